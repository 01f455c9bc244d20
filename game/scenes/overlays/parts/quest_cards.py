"""Cards that show the 17 quests with their pictures and rules, for the help and for choosing quests."""

from collections.abc import Callable, Iterable, Iterator

from pygame import FRect

from game.i18n import _
from game.rules import QUESTS
from game.rules.options import QUEST_TILES
from game.rules.quests import FOUR_CORNERS, LOCAL_BUSINESS
from game.scenes.widgets.quest_tile import tile_name, tile_rule, tile_sprite
from game.ui import theme
from game.ui.geometry import across, centred, columns, down, inset
from game.ui.widgets import Label, Panel, Sprite, Widget

MakeBackground = Callable[[FRect, str], Widget]  # Makes a card's background from its area and its quest's key.


def _plain(card: FRect, _key: str) -> Widget:
    return Panel(card, theme.WELL)


def quest_cards(body: FRect, background: MakeBackground = _plain) -> Iterator[Widget]:
    """Yields a card for every quest tile. `background` makes the widget behind each one, which may be clickable."""
    first, second, last = down(body, 0, 0, body.height * 0.44, gap=10)
    families = (
        (first, LOCAL_BUSINESS, _("5 points for each square of this terrain among the eight round your castle.")),
        (second, FOUR_CORNERS, _("5 points for each corner of your kingdom that is of this terrain.")),
    )
    for row, family, rule in families:
        words, cards = across(row, 216, 0, gap=10)
        heading, text = down(inset(words, 2, 6), 30, 0, gap=2)
        [name] = {quest.name for quest in family.values()}
        yield Label(heading, _(name), theme.HEADING)
        yield Label(text, rule, wrap=True, top=True)
        for card, quest in zip(columns(cards, len(family)), family.values(), strict=True):
            picture, label = down(inset(card, 8, 7), 0, 38, gap=2)
            yield background(card, quest.key)
            yield Sprite(centred(picture.center, min(picture.size)), tile_sprite(quest.key))
            yield Label(label, tile_name(quest.key), theme.STRONG.sized(15), "centre", wrap=True)
    others = [key for key in QUEST_TILES if key not in QUESTS or QUESTS[key].terrain is None]
    for card, key in zip(columns(last, len(others)), others, strict=True):
        yield background(card, key)
        yield from _with_its_rule(inset(card, 8), key)


def _with_its_rule(card: FRect, key: str) -> Iterable[Widget]:
    picture, name, rule = down(card, 0, 26, 80, gap=2)
    yield Sprite(centred(picture.center, min(picture.size)), tile_sprite(key))
    yield Label(name, tile_name(key), theme.HEADING.sized(20), "centre")
    yield Label(rule, tile_rule(key), theme.BODY.sized(15), "centre", wrap=True, top=True)
