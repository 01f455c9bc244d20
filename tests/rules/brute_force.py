"""The rules worked out a second way, on a plain grid, sharing no code with the rules core."""

from itertools import product

STEPS = ((1, 0), (-1, 0), (0, 1), (0, -1))


def placements(land, faces, size):
    """`land` maps (x, y) to a face such as "F1", with "CC" at (0, 0)."""
    found = set()
    for x, y, (dx, dy) in product(range(-size, size + 1), range(-size, size + 1), STEPS):
        halves = {(x, y): faces[0], (x + dx, y + dy): faces[1]}
        if any(square in land for square in halves):
            continue
        touching = (
            land.get((hx + sx, hy + sy), "..")[0] in ("C", face[0])
            for (hx, hy), face in halves.items()
            for sx, sy in STEPS
        )
        if any(touching) and all(max(axis) - min(axis) < size for axis in zip(*land, *halves, strict=True)):
            found.add(f"place {x},{y} {x + dx},{y + dy}")
    return found or {"discard"}


def merit(land, rules):
    """The total, the largest region and the crowns. Labels spread until they settle."""
    label = {square: square for square in land if land[square] != "CC"}
    for _ in label:
        for (x, y), (dx, dy) in product(label, STEPS):
            if land.get((x + dx, y + dy), "..")[0] == land[x, y][0]:
                label[x, y] = min(label[x, y], label[x + dx, y + dy])
    sizes = {square: sum(other == own for other in label.values()) for square, own in label.items()}
    total = sum(sizes[square] * int(land[square][1]) for square in label)
    total += 10 * (rules.middle_kingdom and all(max(axis) + min(axis) == 0 for axis in zip(*land, strict=True)))
    total += 5 * (rules.harmony and len(land) == rules.size**2)
    return total, max(sizes.values(), default=0), sum(int(land[square][1]) for square in label)


def turns(rules, deal, lands, dominoes):
    """Referees a game: yields the seat to move and its legal moves, and is sent the move that was made."""
    used = {2: 48 if rules.size == 7 else 24, 3: 12 * rules.row, 4: 48}[rules.players]
    rows = [sorted(deal.deck[start : start + rules.row]) for start in range(0, used, rules.row)]
    kings = [(None, seat) for seat in deal.opening]
    for row in [*rows, []]:
        claims = {}
        for number, seat in kings:
            if number:
                move = yield seat, placements(lands[seat], dominoes[number], rules.size)
                for square, face in zip(move.split()[1:], dominoes[number], strict=False):
                    lands[seat][tuple(map(int, square.split(",")))] = face
                if move == "discard" and rules.sudden_end:
                    row, claims = [], {}
            if row:
                move = yield seat, {f"pick {free}" for free in row if free not in claims}
                claims[int(move.split()[1])] = seat
        kings = sorted(claims.items())
        if not kings:
            break
    yield None, set()
