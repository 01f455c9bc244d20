"""The location of the assets (pictures, sounds and translations) that ship with the game."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent

# A wheel and a download carry the assets inside the package; a checkout keeps them beside it.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"
