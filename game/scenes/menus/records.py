"""Each person's results."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import compress

from pygame import FRect

from game import ai
from game.i18n import _
from game.play.names import YOU, display_name, is_nameless
from game.progress.stats import Edition, Person, Tally, people
from game.rules import GIANT_SETUPS, SETUPS, Rules
from game.scenes.context import Context
from game.scenes.menus.parts.listing import ListingPage, draw_thumbnail
from game.scenes.scene import choices
from game.table.cast import legible
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.chart import Chart, Series
from game.ui.geometry import across, centred, down, inset, rows
from game.ui.widgets import Button, Label, Painting, Panel, Widget
from game.words import day, decimal, edition_name, level_name, points, setup_name

_NONE = "–"


class RecordsScene(ListingPage):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._people: list[Person] = []
        self._who = 0
        self._edition = Edition()
        self._kind = ""

    def title(self) -> str:
        return _("Records")

    def shown(self) -> None:
        self.read(lambda progress: self.data.catalogue.with_results(people, progress), self._show)

    def _show(self, found: list[Person]) -> None:
        self._people = found
        self._step(0)

    def _step(self, step: int) -> None:
        if self._people:
            self._who = (self._who + step) % len(self._people)
            self._turn_to(self._people[self._who].latest)

    def _turn_to(self, edition: Edition) -> None:
        self._edition = edition
        self._kind = "unaided" if edition in self._people[self._who].unaided else "assisted"

    def _editions(self, row: FRect, person: Person) -> Iterator[Widget]:
        editions = {"-".join(compress(each._fields, each)) or "base": each for each in person.editions}
        names = {key: edition_name(*each) for key, each in editions.items()}
        chosen = next(key for key, each in editions.items() if each == self._edition)
        row = centred(row.center, 240 * len(editions), row.height)
        return choices(row, "edition", names, chosen, lambda key: self._turn_to(editions[key]))

    def listing(self, body: FRect, corner: FRect) -> Iterator[Widget]:
        if not self._people:
            yield from self.nothing(body, _("Finish a game, and your records begin here."))
            return
        person = self._people[self._who]
        tally = (person.unaided if self._kind == "unaided" else person.assisted).get(self._edition, Tally())
        if any(any(each.editions[-1]) for each in self._people):  # For everyone, so that the arrows stay put.
            tabs, body = down(body, 40, 0, gap=10)
            yield from self._editions(tabs, person)
        head, upper, lower = down(body, 66, 270, 0, gap=12)
        back, name, forward, count, kinds = across(inset(head, 12, 9).move(0, -2), 46, 340, 46, 0, 380, gap=10)
        yield Panel(head)
        yield Label(
            name,
            _(YOU) if is_nameless(person.name) else legible(display_name(person.name), self._who + 1),
            theme.TITLE,
            "centre",
        )
        for rect, step, icon in ((back, -1, "left"), (forward, 1, "right")):
            yield Button(
                rect, icon, "", partial(self._step, step), theme.SLIM, icon, enabled=len(self._people) > 1, repeats=True
            )
        words = _("Games: {games} · Wins: {wins}").format(games=tally.games, wins=tally.wins)
        yield Label(count, words, theme.STRONG.sized(21), "centre")
        names = {"unaided": _("Unaided"), "assisted": _("Assisted")}
        yield from choices(kinds, "kind", names, self._kind, partial(setattr, self, "_kind"))
        versus, setups = across(upper, 0, 0, gap=12)
        chart, best = across(lower, 0, 276, gap=12)
        yield from _table(versus, (_("Against"), _("Games"), _("Wins")), _versus(tally))
        yield from _table(setups, (_("Set-up"), _("Games"), _("Best"), _("Mean")), _setups(tally, self._edition))
        yield from _history(chart, tally)
        yield from _best(best, tally)


def _versus(tally: Tally) -> list[Sequence[str]]:
    levels = dict.fromkeys([*ai.LADDER, *tally.against])
    return [(level_name(level), *map(str, tally.against.get(level, (_NONE, _NONE)))) for level in levels]


def _setups(tally: Tally, edition: Edition) -> list[Sequence[str]]:
    def figures(setup: tuple[int, int, int]) -> Sequence[str]:
        scores = tally.setups.get(setup)
        return (str(scores.games), str(scores.best), decimal(scores.mean)) if scores else (_NONE,) * 3

    setups = GIANT_SETUPS if edition.giants else SETUPS
    return [(setup_name(Rules(*setup, giants=edition.giants)), *figures(setup)) for setup in setups]


def _table(panel: FRect, heads: Sequence[str], lines: list[Sequence[str]]) -> Iterator[Widget]:
    yield Panel(panel)
    for index, (row, cells) in enumerate(
        zip(rows(inset(panel, 14, 14), len(lines) + 1, 0), (heads, *lines), strict=True)
    ):
        if index % 2:
            yield Panel(row, theme.WELL)
        for column, (cell, words) in enumerate(
            zip(across(inset(row, 12, 1), 0, *[110] * (len(heads) - 1)), cells, strict=True)
        ):
            style = theme.HEADING if not index else theme.STRONG.sized(19) if column else theme.BODY.sized(18)
            yield Label(cell, words, style, "right" if column else "left")


def _history(panel: FRect, tally: Tally) -> Iterator[Widget]:
    title, plot, dates = down(inset(panel, 22, 14), 32, 0, 20, gap=4)
    results = tally.history
    yield Panel(panel)
    yield Label(title, _("Scores over time"), theme.HEADING)
    if results:
        yield Painting(plot, partial(_draw_scores, [(result.score, result.won) for result in results]))
        first, legend, last = across(dates, 160, 0, 160)
        yield Label(first.move(48, 0), day(results[0].started.astimezone()), theme.NOTE)
        yield Label(legend, _("A crown marks a win."), theme.NOTE, "centre")
        yield Label(last, day(results[-1].started.astimezone()), theme.NOTE, "right")


def _draw_scores(results: list[tuple[int, bool]], canvas: Canvas, rect: FRect) -> None:
    chart = Chart(rect, len(results) - 1, 0, 20 * math.ceil(max(1, *(score for score, _won in results)) / 20))
    chart.draw(canvas, [Series(tuple((x, score) for x, (score, _won) in enumerate(results)), theme.RED_DARK)])
    size = 18 if len(results) < 50 else 9
    for x, (score, won) in enumerate(results):
        if won:
            canvas.sprite("crown", centred(chart.at(x, score), size))
        else:
            canvas.disc(centred(chart.at(x, score), size / 2), theme.RED_DARK)


def _best(panel: FRect, tally: Tally) -> Iterator[Widget]:
    title, picture, score = down(inset(panel, 14, 14), 32, 0, 28, gap=4)
    yield Panel(panel)
    yield Label(title, _("Best kingdom"), theme.HEADING, "centre")
    if best := tally.best:
        yield Painting(centred(picture.center, picture.height), partial(draw_thumbnail, best.summary, best.seat))
        yield Label(score, points(best.score), theme.STRONG.sized(20), "centre")
