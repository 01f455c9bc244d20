"""The colours, text styles, box styles and button styles of the user interface."""

from typing import NamedTuple

INK = "#33261A"
INK_SOFT = "#65503A"
PARCHMENT = "#F4E8CE"
PARCHMENT_LIGHT = "#FBF3DF"
PARCHMENT_DARK = "#E3D1A8"
SAND = "#E2CDA2"
GOLD = "#E9B23C"
GOLD_LIGHT = "#FFDC72"
WOOD = "#553620"
SHADOW = "#160D07"
FELT = "#4B6449"
FELT_DARK = "#3D5541"
FELT_LIGHT = "#738D64"
RED = "#D2453A"
RED_DARK = "#9E2F2C"
GREEN = "#2F6B34"
SKY = "#9FE0FF"

GAP = 8
MARGIN = 2 * GAP
SMALLEST_TEXT = 14


class TextStyle(NamedTuple):
    """The font, size and colour in which text is drawn."""

    font: str
    size: float
    colour: str = INK

    def coloured(self, colour: str) -> "TextStyle":
        return self._replace(colour=colour)

    def sized(self, size: float) -> "TextStyle":
        return self._replace(size=size)


TITLE = TextStyle("Vollkorn-Bold", 32)
HEADING = TextStyle("Vollkorn-Bold", 22)
BODY = TextStyle("Lato-Regular", 17)
STRONG = TextStyle("Lato-Bold", 17)
NOTE = TextStyle("Lato-Regular", 15, INK_SOFT)
SMALL = TextStyle("Lato-Bold", 14)
FIGURE = TextStyle("Lato-Black", 30)


class Skin(NamedTuple):
    """The style of a rounded box: a vertical gradient, a border, and a bottom strip that makes it look raised."""

    top: str | None
    bottom: str | None = None
    radius: float = 10
    border: str | None = None
    border_width: float = 1.5
    lip: str | None = None
    lip_height: float = 4
    opacity: float = 1


PANEL = Skin(PARCHMENT_LIGHT, "#EDDDB9", 14, lip="#B79B63")
CARD = Skin(PARCHMENT_LIGHT, "#EDDDB9", 10, lip="#B79B63", lip_height=3)
GOLD_CARD = Skin("#FFDC72", "#EDB643", 10, lip="#A9772A", lip_height=3)
WELL = Skin("#E6D5AE", radius=10)
HOLLOW = Skin("#24160C", radius=10, border="#7A5A3A", border_width=1, opacity=0.6)
DARK_PANEL = Skin("#4A2F1E", "#2E1E16", 20, border="#7B5A3C", lip="#1A100A", lip_height=6)
BADGE = Skin("#FFE07C", "#EDB23C", 12, border=INK, border_width=2)
TIP = Skin("#2A1D16", radius=9, border=GOLD, border_width=1.2)
ALERT = Skin("#8F2824", radius=9, border=PARCHMENT, border_width=1.5)
FIELD = Skin("#FFFAEC", radius=8, border="#A88E5C")


class ButtonLook(NamedTuple):
    """The style of a button: its box at rest, its box when highlighted, and its label's text."""

    rest: Skin
    lit: Skin
    label: TextStyle


def _look(rest: Skin, top: str, bottom: str, label: TextStyle) -> ButtonLook:
    return ButtonLook(rest, rest._replace(top=top, bottom=bottom), label)


PRIMARY = _look(
    Skin("#FFD966", "#E9A832", 12, "#FFE9A3", 1.2, "#94661F", 5), "#FFE68F", "#F5BB45", TextStyle("Vollkorn-Bold", 24)
)
PLAIN = _look(
    Skin("#FBF1DA", "#EAD9B2", 11, "#C2A972", 1, "#A88C55"), "#FFFBEC", "#FBE7AE", TextStyle("Vollkorn-Bold", 21)
)
QUIET = _look(
    Skin("#63452C", "#4E3420", 10, "#94734C", 1, "#2A1A0E", 3),
    "#7C5836",
    "#634328",
    TextStyle("Lato-Bold", 17, PARCHMENT),
)
SLIM = _look(
    Skin("#FFF8E6", "#EFE0BC", 9, "#B89E68", 1, "#B89E68", 2), "#FFFDF2", "#FBE7AE", TextStyle("Lato-Bold", 16)
)
CHOSEN = _look(Skin("#FFD966", "#EDB23C", 9, INK, 1.5, INK, 2), "#FFE68F", "#F5BB45", TextStyle("Lato-Bold", 16))
