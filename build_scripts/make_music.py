"""Play the game's music into files. Run `python -m build_scripts.make_music` to rewrite assets/music/."""

import argparse
from pathlib import Path

import numpy as np

from build_scripts.sound import band, flac
from build_scripts.sound.pieces import PIECES, Tune

FOLDER = Path(__file__).resolve().parent.parent / "assets" / "music"
LOUDNESS = 0.055  # RMS of a whole piece, as a share of full scale


def render(piece: Tune) -> flac.Samples:
    wave = band.perform(piece)
    return np.asarray(np.rint(wave * 32767 * LOUDNESS / wave.std()), np.int64)


def write_music(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, piece in PIECES.items():
        (folder / f"{name}.flac").write_bytes(flac.encode(render(piece)))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Synthesise the game's music.")
    parser.add_argument("folder", nargs="?", type=Path, default=FOLDER, help="where to write (default: assets/music)")
    write_music(parser.parse_args().folder)
