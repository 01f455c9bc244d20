"""Breaks a move into animation steps. Each expansion supplies the steps of its own pieces."""

from collections.abc import Iterator
from dataclasses import replace
from typing import assert_never

from game.rules import Cover, Discard, Keep, Laid, Move, Phase, Pick, Place, Send, SetGem
from game.table.animation.steps import AnimationStep, Glide, Hop, Lay, Slide, TableSnapshot, Toss, dealing
from game.table.draft_row_state import RowSlot, SlotState
from game.table.giants.giant_motion import arrival_step, cover_steps, send_steps
from game.table.treasures.gem_motion import chest_step, gem_step

_OPENING_STEPS = {Phase.GEM: chest_step, Phase.GIANT: arrival_step}  # They show that a domino has brought this phase.


def steps_of(start: TableSnapshot, move: Move, end: TableSnapshot, *, by_hand: bool) -> Iterator[AnimationStep]:
    before, after = start.position, end.position
    seat, slot = before.mover, before.turn
    draft, row_slot = start.draft, start.draft.this[slot]

    def shown_after() -> TableSnapshot:
        """Returns the kingdoms after the move, with the rows as the animation has left them so far."""
        return TableSnapshot(after, draft, start.arrangement, end.skins)

    match move:
        case Pick(number):
            target = next(index for index, free in enumerate(before.next_row) if free.domino.number == number)
            draft = draft.with_this(slot, row_slot._replace(king=False))
            yield AnimationStep(replace(start, draft=draft), Hop(seat, slot, target), 0.34, seat, "", "pick")
            draft = draft.with_next(target, RowSlot(before.next_row[target].domino, seat, True))
        case Place():
            draft = draft.with_this(slot, row_slot._replace(fate=SlotState.LAID))
            heard = max((domino := before.this_row[slot].domino).a, domino.b, key=lambda face: face.crowns)
            lay = Lay(seat, Laid(domino, move), None if by_hand else slot)
            yield AnimationStep(
                replace(start, draft=draft), lay, 0.1 if by_hand else 0.4, seat, "", f"lay-{heard.terrain.name.lower()}"
            )
            glide = Glide(seat, before.kingdoms[seat], lay.laid)
            yield AnimationStep(shown_after(), glide, 0.6 if by_hand else 0.32, seat, scores=True)
        case Cover():
            draft = draft.with_this(slot, row_slot._replace(guest=None))
            yield from cover_steps(replace(start, draft=draft), move)
        case Send():
            yield from send_steps(shown_after(), move, seat)
        case SetGem():
            yield gem_step(start, move, after, by_hand=by_hand)
        case Keep():
            pass
        case Discard():
            draft = draft.with_this(slot, row_slot._replace(fate=SlotState.DISCARDED))
            toss = Toss(before.this_row[slot].domino, slot)
            yield AnimationStep(replace(start, draft=draft), toss, 0.7, seat, "discard")
        case _:
            assert_never(move)
    if after.phase in _OPENING_STEPS and after.phase is not before.phase and after.receiver is None:
        yield _OPENING_STEPS[after.phase](shown_after())
    if after.round != before.round:
        yield AnimationStep(shown_after(), Slide(), 0.4)
        yield from dealing(replace(end, arrangement=start.arrangement))
