"""The keys with which a kingdom's squares can be typed."""

from game.play.game_night.painted_kingdom import Paint, PaintedKingdom, Piece, box_of
from game.rules import Face, Rules, Terrain

# The terrains keep the letters of the notation in every language, and the palette shows them.
KEYS: dict[str, Paint] = {**{each.value: Face(each, 0) for each in Terrain}, "C": Piece.CASTLE, "X": Piece.GAP}
GIANT_KEY, INSERT_KEY, REMOVE_KEY = "*", "+", "-"


def after_key(kingdom: PaintedKingdom, key: str, rules: Rules) -> PaintedKingdom:
    """Returns the kingdom after one typed character, which is unchanged if that means nothing here.

    A letter fills the cursor's square, and a digit puts crowns on the square just filled.
    """
    if paint := KEYS.get(key.upper()):
        return kingdom.stamped(paint)
    if key.isdecimal():
        crowned = kingdom.with_crowns(int(key))
        return crowned if crowned.last and crowned.faces.get(crowned.last) in box_of(rules) else kingdom
    if key == GIANT_KEY and rules.giants:
        return kingdom.with_giant()
    if key == INSERT_KEY:
        return kingdom.with_blank_inserted()
    return kingdom.with_square_removed() if key == REMOVE_KEY else kingdom
