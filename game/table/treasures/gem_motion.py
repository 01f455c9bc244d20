"""Animates a chest opening on a block that has found a treasure, and a gem moving from the offer to its block."""

import math
from dataclasses import dataclass

from game.rules import Gem, Phase, Position, SetGem
from game.table.animation.steps import AnimationStep, PieceMotion, TableSnapshot
from game.table.layout.table_layout import Layout
from game.table.treasures import chests, offer_tray
from game.table.treasures.badge_layout import GEM_SIZE
from game.table.treasures.gem_images import gem_sprite
from game.ui import shapes
from game.ui.canvas import Canvas
from game.ui.geometry import centred
from game.ui.tween import arc, ease_out, mix, mix_rects, mix_spots, overshoot, part, smooth

_SPARKS = 6
_FLYING_SIZE = 72


@dataclass(frozen=True)
class OpenChests(PieceMotion):
    """The animation of a chest springing up and opening on each block that has just found a treasure."""

    phase = Phase.GEM

    def draw(self, canvas: Canvas, layout: Layout, position: Position, progress: float) -> None:
        grid, opened = layout.grid(position.kingdoms[position.mover], position.mover), part(progress, 0.45, 1)
        chests.outline_blocks(canvas, grid, position.treasures_found)
        for block in position.treasures_found:
            rect = chests.chest_rect(grid, block)
            chest = shapes.sprite("chest-open" if opened else "chest", *canvas.pixels(rect).size)
            canvas.stamp(chest, rect.center, zoom=mix(0.3, 1, overshoot(part(progress, 0, 0.4))) + 0.25 * arc(opened))
            for spark in range(_SPARKS if opened else 0):
                angle, far = math.pi * (spark + 0.5) / _SPARKS, rect.width * 1.2 * ease_out(opened)
                at = rect.centerx + far * math.cos(angle), rect.centery - far * math.sin(angle)
                canvas.sprite("sparkle", centred(at, rect.width * 0.4), arc(opened))


@dataclass(frozen=True)
class TakeGem(PieceMotion):
    """The animation of a gem flying from the offer to its block, while the chest refills the offer."""

    phase = Phase.GEM
    move: SetGem
    refill: tuple[Gem, ...]

    def draw(self, canvas: Canvas, layout: Layout, position: Position, progress: float) -> None:
        grid, t = layout.grid(position.kingdoms[position.mover], position.mover), smooth(progress)
        cards, taken = offer_tray.card_rects(layout.offer), position.supply.offer.index(self.move.gem)
        offer_tray.draw_pile(canvas, layout.offer, position.supply.face_down - len(self.refill))
        kept = [(gem, cards[index]) for index, gem in enumerate(position.supply.offer) if index != taken]
        for (gem, start), end in zip(kept, cards, strict=False):
            offer_tray.draw_card(canvas, gem, mix_rects(start, end, t))
        for gem, end in zip(self.refill, cards[len(kept) :], strict=False):
            centre = mix_spots(offer_tray.pile_rect(layout.offer).center, end.center, t)
            offer_tray.draw_card(canvas, gem, end.move_to(center=centre), mix(0.3, 1, t))
        chests.draw_open_chests(canvas, grid, position.treasures_found)
        centre = mix_spots(cards[taken].center, chests.block_rect(grid, self.move.block).center, t)
        image = shapes.sprite(gem_sprite(self.move.gem), canvas.px(_FLYING_SIZE), canvas.px(_FLYING_SIZE))
        size = mix(mix(cards[taken].width / 2, grid.cell * GEM_SIZE, t), _FLYING_SIZE, arc(t))
        canvas.stamp(image, centre, zoom=size / _FLYING_SIZE)


def chest_step(after: TableSnapshot) -> AnimationStep:
    return AnimationStep(after, OpenChests(), 0.6, after.position.mover, "chest")


def gem_step(before: TableSnapshot, move: SetGem, after: Position, *, by_hand: bool) -> AnimationStep:
    motion = TakeGem(move, after.supply.shown[len(before.position.supply.shown) :])
    return AnimationStep(before, motion, 0.4 if by_hand else 0.8, before.position.mover, "", "gem", scores=True)
