"""Takes the manual's pictures from the running game: `python -m build_scripts.manual_pictures`.

The `selftest` command saves a screenshot of each screen. This script runs it with no window, and stores a small copy of
each screenshot that the manual uses in `docs/pictures/`.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pygame

ROOT = Path(__file__).resolve().parent.parent
PICTURES = ROOT / "docs" / "pictures"
WIDTH = 960  # Pixels. A JPEG of this width is under 200 KB, and the game's text can still be read in it.

# Each picture's name in the manual, and the name under which `selftest` saves it.
SCREENSHOTS = {
    "menu": "menu",
    "new-game": "setup",
    "first-pick": "opening",
    "placing": "placement",
    "region": "draft",
    "score": "scoring",
    "giant": "giant",
    "quest": "quest",
    "treasure": "treasure",
    "campaign": "campaign",
    "review": "review",
    "analysis": "analysis",
    "records": "records",
    "trophies": "room-trophies",
    "with-friends": "friends",
}


def take_screenshots(folder: Path) -> None:
    """Runs the self-test in English. It uses a data folder of its own, so the player's games are not touched."""
    command = [sys.executable, "-m", "game", "selftest", "--lang", "en", "--screenshots", str(folder)]
    subprocess.run(command, cwd=ROOT, env=os.environ | {"SDL_VIDEODRIVER": "dummy"}, check=True)


def save_small_copy(screenshot: Path, picture: Path) -> None:
    image = pygame.image.load(screenshot)
    height = round(image.height * WIDTH / image.width)
    pygame.image.save(pygame.transform.smoothscale(image, (WIDTH, height)), picture)


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        take_screenshots(folder)
        for picture_name, screenshot_name in SCREENSHOTS.items():
            picture = PICTURES / f"{picture_name}.jpg"
            save_small_copy(folder / f"{screenshot_name}.png", picture)
            print(f"{picture.relative_to(ROOT)}: {picture.stat().st_size // 1000} KB")


if __name__ == "__main__":
    main()
