"""The Settings overlay."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game import i18n
from game.i18n import _
from game.scenes.framework.scene import Sheet, choices
from game.ui import theme
from game.ui.geometry import across, centred, columns, down, rows
from game.ui.widgets import Button, Label, Slider, Toggle, Widget


class SettingsScene(Sheet):
    """The overlay for language, motion, sound, display and playing aids. Each change takes effect at once."""

    size = (1280, 720)

    def title(self) -> str:
        return _("Settings")

    def hidden(self) -> None:
        self.settings.save()

    def content(self, body: FRect) -> Iterator[Widget]:
        general, aids = across(body, 380, 0, gap=32)
        yield from self._general(general)
        title, grid = down(aids, 30, 0)
        yield Label(title, _("Help at the table"), theme.HEADING)
        switches = {
            "legal_spots": (_("Legal spots"), _("Mark where the domino in hand can go.")),
            "auto_turn": (_("Turn by itself"), _("The domino turns to the way round that fits.")),
            "live_scores": (_("Live scores"), _("Show everyone's points during the game.")),
            "region_tips": (_("Region sums"), _("Point at a region to see its squares × crowns.")),
            "fit_preview": (
                _("Will it fit?"),
                _("Point at a domino in a row to see where it fits, and what it gains."),
            ),
            "pencil": (_("Pencil"), _("With two kings, click your second domino to sketch it in.")),
            "auto_moves": (_("Moves with no choice"), _("They make themselves.")),
            "bonus_warnings": (_("Bonus warnings"), _("Show how each bonus stands, and warn before one is lost.")),
            "mark_holes": (_("Dead squares"), _("Mark the squares that can never be filled.")),
            "mark_last_move": (_("Last moves"), _("Outline the domino that each player laid last.")),
            "unseen_panel": (_("Dominoes not yet seen"), _("Click the deck to see what may still come.")),
            "enlarge_rivals": (_("Enlarge kingdoms"), _("Click a rival's kingdom to see it large.")),
            "confirm_placement": (_("Confirm with a click"), _("Lay a domino only on a second click.")),
        }
        *cells, last = (cell for row in rows(grid, 7, 2) for cell in columns(row, 2))
        for cell, (key, (name, note)) in zip(cells, switches.items(), strict=False):
            yield self._toggle(cell, key, name, note)
        yield Button(
            centred(last.center, last.width - 16, 50), "backups", _("Back up and restore"), self.go.backups, icon="box"
        )

    def _general(self, room: FRect) -> Iterator[Widget]:
        settings = self.settings
        parts = iter(down(room, 30, 44, 6, 30, 44, 6, 30, 40, 40, 40, 6, 30, 40, 40, gap=6))
        yield Label(next(parts), _("Language"), theme.HEADING)
        yield from self._languages(next(parts))
        next(parts)
        yield Label(next(parts), _("Motion"), theme.HEADING)
        motions = {"normal": _("Normal"), "fast": _("Fast"), "none": _("None")}
        yield from choices(next(parts), "motion", motions, settings.motion, partial(self._set, "motion"))
        next(parts)
        yield Label(next(parts), _("Sound"), theme.HEADING)
        for key, name in (("volume", _("Effects")), ("music_volume", _("Music"))):
            label, slider, figure = across(next(parts), 84, 0, 60, gap=2)
            yield Label(label, name, theme.STRONG)
            yield Slider(slider, key, getattr(settings, key), 100, partial(self._set_volume, key), 5)
            yield Label(figure, f"{getattr(settings, key)}%", theme.STRONG, "right")
        yield self._toggle(next(parts), "muted", _("Mute"))
        next(parts)
        yield Label(next(parts), _("Screen"), theme.HEADING)
        yield self._toggle(next(parts), "large_text", _("Larger text"))
        yield Toggle(next(parts), "fullscreen", _("Full screen"), "", settings.fullscreen, self.devices.set_fullscreen)

    def _languages(self, rect: FRect) -> Iterator[Widget]:
        names, spoken = i18n.languages(), i18n.language()
        if len(names) <= 3:
            yield from choices(rect, "language", names, spoken, self._set_language)
        else:
            following = [*names, *names][list(names).index(spoken) + 1]
            yield Button(rect, "language", names[spoken], partial(self._set_language, following), theme.SLIM, "right")

    def _toggle(self, rect: FRect, key: str, name: str, note: str = "") -> Toggle:
        return Toggle(rect, key, name, note, getattr(self.settings, key), partial(self._set, key))

    def _set(self, key: str, value: object) -> None:
        setattr(self.settings, key, value)
        self.settings.save()

    def _set_volume(self, key: str, volume: int) -> None:
        setattr(self.settings, key, volume)
        self.settings.muted = False
        if key == "volume":
            self.devices.play_sound("lay")

    def _set_language(self, code: str) -> None:
        i18n.set_language(code)
        self._set("language", code)
