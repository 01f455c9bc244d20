"""The licences of all that a download bundles."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from build_scripts.run import ROOT

TEXTS = Path(__file__).parent / "licences"
FONTS = ROOT / "assets" / "fonts"

PREFACE = """\
Kingdomino includes the software and fonts below, unchanged. Each one's licence follows the list.

The libraries under the GNU LGPL are separate files in this download, and you may replace them with your own builds.
The source of pygame-ce, and the scripts that fetch and build the source of its libraries, are at
https://github.com/pygame-community/pygame-ce

Portions of this software are copyright The FreeType Project (www.freetype.org). All rights reserved.
This software is based in part on the work of the Independent JPEG Group.
"""


class Part(NamedTuple):
    title: str
    text: str
    library: str | None = None  # A pattern for its files' names, after any "lib". None: it is always there.


PARTS = (
    Part("Python", "python"),
    Part("pygame-ce", "lgpl-2.1"),
    Part("SDL_gfx, within pygame-ce", "sdl-gfx"),
    Part("sse2neon, within pygame-ce", "sse2neon-h"),
    Part("filelock", "filelock"),
    Part("platformdirs", "platformdirs"),
    Part("PyInstaller's loader", "pyinstaller"),
    Part("SDL", "sdl2"),
    Part("SDL_image", "sdl2-image"),
    Part("SDL_mixer", "sdl2-mixer"),
    Part("SDL_ttf", "sdl2-ttf"),
    Part("FreeType", "freetype"),
    Part("HarfBuzz", "harfbuzz"),
    Part("zlib", "zlib"),
    Part("ALSA", "lgpl-2.1", "asound"),
    Part("Brotli", "brotli", "brotli"),
    Part("FLAC", "flac", "flac"),
    Part("FluidSynth", "lgpl-2.1", "fluidsynth"),
    Part("libffi", "libffi", "ffi"),
    Part("libjpeg", "jpeg", "jpeg"),
    Part("libpng", "png", "png"),
    Part("libsndfile", "lgpl-2.1", "sndfile"),
    Part("libtiff", "tiff", "tiff"),
    Part("libwebp", "webp", "webp|sharpyuv"),
    Part("libxmp", "xmp", "xmp"),
    Part("mpg123", "mpg123", "mpg123"),
    Part("Ogg and Vorbis", "ogg-vorbis", "ogg|vorbis"),
    Part("Opus", "opus", "opus"),
    Part("opusfile", "opusfile", "opusfile"),
    Part("PortMidi", "portmidi", "portmidi"),
    Part("The Visual C++ runtime", "visual-c-runtime", "vcruntime"),
    Part("WavPack", "wavpack", "wavpack"),
)
# The libraries of the parts that are always there. On Windows, some of those are linked into SDL's own files.
_ALWAYS = r"python|sdl2|freetype|harfbuzz|zlib|z\."
_LIBRARY = re.compile(r"lib.*\.so(\.\d+)*|.*\.(dll|dylib)")


def libraries(folder: Path) -> set[str]:
    names = (path.name.lower() for path in folder.rglob("*") if path.is_file())
    return {name.removeprefix("lib") for name in names if _LIBRARY.fullmatch(name)}


def without_licence(names: Iterable[str]) -> list[str]:
    known = "|".join([_ALWAYS, *(part.library for part in PARTS if part.library)])
    return sorted(name for name in names if not re.match(known, name))


def text(names: set[str]) -> str:
    titles: dict[Path, list[str]] = {}
    for part in PARTS:
        if part.library is None or any(re.match(part.library, name) for name in names):
            titles.setdefault(TEXTS / f"{part.text}.txt", []).append(part.title)
    titles |= {path: [f"The font {path.stem.removesuffix('-OFL')}"] for path in sorted(FONTS.glob("*-OFL.txt"))}
    listing = "".join(f"- {title}\n" for group in titles.values() for title in group)
    rule = "=" * 100
    sections = (f"{rule}\n{', '.join(group)}\n{rule}\n\n{path.read_text('utf-8')}" for path, group in titles.items())
    return "\n".join([PREFACE, listing, *sections])
