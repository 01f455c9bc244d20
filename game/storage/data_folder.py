"""The folders that hold the player's data, exported games and saved pictures."""

import os
from pathlib import Path

import platformdirs

VARIABLE = "KINGDOMINO_HOME"


def home() -> Path:
    return _chosen() or platformdirs.user_data_path("kingdomino", appauthor=False)


def documents() -> Path:
    """Returns the folder to which games are exported."""
    return _shared("exports", platformdirs.user_documents_path())


def pictures() -> Path:
    return _shared("pictures", platformdirs.user_pictures_path())


def download_folders() -> list[Path]:
    """Returns the folders in which a player is likely to have left a file, with the game's own first."""
    usual = platformdirs.user_documents_path(), platformdirs.user_downloads_path(), platformdirs.user_desktop_path()
    return [documents(), *(() if _chosen() else usual)]


def _chosen() -> Path | None:
    named = os.environ.get(VARIABLE)
    return Path(os.path.expanduser(named)).absolute() if named else None  # noqa: PTH111 (Path's raises on "~x")


def _shared(name: str, usual: Path) -> Path:
    return home() / name if _chosen() else usual / "Kingdomino"
