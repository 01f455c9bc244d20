"""The rules worked out a second way, on a plain grid, sharing no code with the rules core.

A land maps (x, y) to a face such as "F1", with "CC" at (0, 0) and a "*" after a face for each giant on it.
A gem adds a "+" for each of its crowns on that square, and an "x" for its skull.
A domino is known by what is printed on its back: "27", or "C".
"""

from itertools import product

STEPS = ((1, 0), (-1, 0), (0, 1), (0, -1))
# Each gem's top row and bottom row.
GEMS = {
    "yellow": (("++", ""), ("", "+")),
    "green": (("++", "+"), ("", "")),
    "pink": (("+", "+"), ("+", "")),
    "blue": (("+++", ""), ("", "x")),
    "red": (("+", "++"), ("", "")),
    "joker": (("", ""), ("", "+")),
}
COLOURS = set(GEMS) - {"joker"}


def placements(land, faces, size):
    found = set()
    spans = (range(max(axis) - size + 1, min(axis) + size) for axis in zip(*land, strict=True))
    for x, y, (dx, dy) in product(*spans, STEPS):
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


def printed_crowns(face):
    return 0 if face == "CC" else int(face[1]) - face.count("*")


def crowns(face):
    return printed_crowns(face) + face.count("+")


def groups(land):
    """Each region as its faces. Labels spread until they settle."""
    label = {square: square for square in land if land[square] != "CC"}
    before = None
    while label != before:
        before = dict(label)
        for (x, y), (dx, dy) in product(label, STEPS):
            if land.get((x + dx, y + dy), "..")[0] == land[x, y][0]:
                label[x, y] = min(label[x, y], label[x + dx, y + dy])
    return [[land[square] for square in label if label[square] == own] for own in set(label.values())]


def quest(land, name):
    kind, _, terrain = name.partition(":")
    xs, ys = zip(*land, strict=True)
    corners = [(x, y) for x, y in land if x in (min(xs), max(xs)) and y in (min(ys), max(ys))]
    if terrain:
        squares = corners if kind == "four_corners" else [(x, y) for x, y in land if abs(x) < 2 and abs(y) < 2]
        return 5 * sum(land[square][0] == terrain[0].upper() for square in squares)
    if kind == "lost_corner":
        return 20 * ((0, 0) in corners)
    if kind == "bleak_king":
        return 10 * sum(
            faces[0][0] in "WFLG" and len(faces) > 4 and not any(map(crowns, faces)) for faces in groups(land)
        )
    lines = []
    for (x, y), (dx, dy) in product(sorted(land), ((1, 0), (0, 1), (1, 1), (1, -1))):
        line = {(x + step * dx, y + step * dy) for step in range(3)}
        if all(crowns(land.get(square, "CC")) for square in line) and all(len(line & other) < 2 for other in lines):
            lines.append(line)
    return 10 * len(lines)


def merit(land, rules):
    """The total, the largest region and the crowns."""
    regions = groups(land)
    scoring = [faces for faces in regions if "x" not in "".join(faces)]
    total = sum(len(faces) * crowns(face) for faces in scoring for face in faces)
    total += 10 * (rules.middle_kingdom and all(max(axis) + min(axis) == 0 for axis in zip(*land, strict=True)))
    total += 5 * (rules.harmony and len(land) == rules.size**2)
    total += sum(quest(land, name) for name in rules.quests)
    return total, max(map(len, regions), default=0), sum(crowns(face) for faces in scoring for face in faces)


def rank(label):
    return (1, int(label)) if label.isdigit() else (0, label)


def square_of(text):
    return tuple(map(int, text.split(",")))


def cover(seat, land):
    if moves := {f"giant {x},{y}" for (x, y), face in land.items() if printed_crowns(face)}:
        move = yield seat, moves
        land[square_of(move.split()[1])] += "*"


def send(seat, lands):
    rivals = [rival for rival, land in enumerate(lands) if rival != seat and any(map(printed_crowns, land.values()))]
    if moves := {f"send {x},{y} {rival}" for (x, y), face in lands[seat].items() if "*" in face for rival in rivals}:
        move = yield seat, moves | {"keep"}
        if move != "keep":
            _, square, rival = move.split()
            lands[seat][square_of(square)] = lands[seat][square_of(square)].replace("*", "", 1)
            yield from cover(int(rival), lands[int(rival)])


def patchworks(land):
    """The top left squares of the blocks with four terrains."""
    letters = {(x, y): {land.get((x + dx, y + dy), "CC")[0] for dx in (0, 1) for dy in (0, 1)} for x, y in land}
    return {square for square, found in letters.items() if len(found - {"C"}) == 4}


def has_five(gems):
    return any({colour if gem == "joker" else gem for gem in gems} == COLOURS for colour in COLOURS)


def dig(seat, land, blocks, pile, held):
    """The first two gems of `pile` are the offer."""
    while blocks and pile and not has_five(held):
        move = yield seat, {f"gem {gem} {x},{y} {turn}" for gem in pile[:2] for x, y in blocks for turn in range(4)}
        _, gem, block, turn = move.split()
        picture, (x, y) = GEMS[gem], square_of(block)
        for _ in range(int(turn)):
            picture = tuple(zip(*picture[::-1], strict=True))
        for dx, dy in product((0, 1), repeat=2):
            land[x + dx, y + dy] += picture[dy][dx]
        blocks.remove((x, y))
        pile.remove(gem)
        held.append(gem)


def turns(rules, deck, opening, lands, dominoes, pile=()):
    """Referees a game: yields the seat to move and its legal moves, and is sent the move that was made."""
    count = 6 if (rules.players, rules.size) == (2, 5) else 12
    rows = [sorted(deck[n * rules.row : (n + 1) * rules.row], key=rank) for n in range(count)]
    if rules.giants:
        kept = {2: (0, 1, 3, 4), 3: (0, 2, 4), 4: (0, 1, 3, 4), 5: range(5)}[rules.players]
        rows = [[row[place] for place in kept] for row in rows]
    kings = [(None, seat) for seat in opening]
    pile, held = list(pile), [[] for _ in lands]
    for row in [*rows, []]:
        claims = {}
        for label, seat in kings:
            if label:
                move = yield seat, placements(lands[seat], dominoes[label], rules.size)
                before = patchworks(lands[seat])
                for square, face in zip(move.split()[1:], dominoes[label], strict=False):
                    lands[seat][square_of(square)] = face
                yield from dig(seat, lands[seat], patchworks(lands[seat]) - before, pile, held[seat])
                if has_five(held[seat]):
                    yield None, set()
                if move == "discard":
                    row, claims = ([], {}) if rules.sudden_end else (row, claims)
                elif label.isalpha():
                    yield from cover(seat, lands[seat])
                elif int(label) > 48:
                    yield from send(seat, lands)
            if row:
                move = yield seat, {f"pick {free}" for free in row if free not in claims}
                claims[move.split()[1]] = seat
        kings = [(label, claims[label]) for label in row if label in claims]
        if not kings:
            break
    yield None, set()
