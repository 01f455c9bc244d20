"""The licences of all that a download bundles."""

import re
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from build_scripts.package import sources
from build_scripts.run import ROOT

TEXTS = Path(__file__).parent / "licences"
FONTS = ROOT / "assets" / "fonts"

PREFACE = """\
Kingdomino includes the software and fonts below, unchanged, and renamed subsets of the fonts for its browser page.
Each one's licence follows the list.

The libraries under the GNU LGPL are separate files in this download, and you may replace them with your own builds.
The list gives each one's version, and the archive of its source that is published beside this download.
The scripts that build pygame-ce's libraries are at
https://github.com/pygame-community/pygame-ce

Portions of this software are copyright The FreeType Project (www.freetype.org). All rights reserved.
This software is based in part on the work of the Independent JPEG Group.
"""


class LicensedComponent(NamedTuple):
    title: str
    text: str
    library: str | None = None  # A pattern for its files' names, after any "lib". None: it is always there.
    source: sources.Source | None = None  # Only the LGPL asks for it.

    @property
    def entry(self) -> str:
        if not (source := self.source):
            return f"- {self.title}\n"
        return f"- {self.title} {source.version}, under the GNU LGPL: {source.file_name}, from\n  {source.url}\n"


PARTS = (
    LicensedComponent("Python", "python"),
    LicensedComponent("pygame-ce", "lgpl-2.1", source=sources.PYGAME),
    LicensedComponent("SDL_gfx, within pygame-ce", "sdl-gfx"),
    LicensedComponent("sse2neon, within pygame-ce", "sse2neon-h"),
    LicensedComponent("filelock", "filelock"),
    LicensedComponent("msgspec", "msgspec"),
    LicensedComponent("platformdirs", "platformdirs"),
    LicensedComponent("Segno", "segno"),
    LicensedComponent("wakepy", "wakepy"),
    LicensedComponent("Jeepney, on Linux", "jeepney"),
    LicensedComponent("websockets", "websockets"),
    LicensedComponent("python-zeroconf", "zeroconf", source=sources.ZEROCONF),
    LicensedComponent("ifaddr", "ifaddr"),
    LicensedComponent("truststore", "truststore"),
    LicensedComponent("PyNaCl", "pynacl"),
    LicensedComponent("libsodium, within PyNaCl", "libsodium"),
    LicensedComponent("cffi", "cffi"),
    LicensedComponent("MiniUPnPc", "miniupnpc"),
    LicensedComponent("PyInstaller's loader", "pyinstaller"),
    LicensedComponent("SDL", "sdl2"),
    LicensedComponent("SDL_image", "sdl2-image"),
    LicensedComponent("SDL_mixer", "sdl2-mixer"),
    LicensedComponent("SDL_ttf", "sdl2-ttf"),
    LicensedComponent("FreeType", "freetype"),
    LicensedComponent("HarfBuzz", "harfbuzz"),
    LicensedComponent("SQLite", "sqlite"),
    LicensedComponent("zlib", "zlib"),
    LicensedComponent("Brotli", "brotli", "brotli"),
    LicensedComponent("Expat", "expat", "expat"),
    LicensedComponent("FLAC", "flac", "flac"),
    LicensedComponent("FluidSynth", "lgpl-2.1", "fluidsynth", sources.FLUIDSYNTH),
    LicensedComponent("libffi", "libffi"),
    LicensedComponent("libjpeg", "jpeg", "jpeg"),
    LicensedComponent("libpng", "png", "png"),
    LicensedComponent("libsndfile", "lgpl-2.1", "sndfile", sources.SNDFILE),
    LicensedComponent("libtiff", "tiff", "tiff"),
    LicensedComponent("libwebp", "webp", "webp|sharpyuv"),
    LicensedComponent("libxmp", "xmp", "xmp"),
    LicensedComponent("mpg123", "mpg123", "mpg123", sources.MPG123),
    LicensedComponent("Ogg and Vorbis", "ogg-vorbis", "ogg|vorbis"),
    LicensedComponent("OpenSSL", "openssl", "ssl|crypto"),
    LicensedComponent("Opus", "opus", "opus"),
    LicensedComponent("opusfile", "opusfile", "opusfile"),
    LicensedComponent("PortMidi", "portmidi", "portmidi"),
    LicensedComponent("The Visual C++ runtime", "visual-c-runtime", "vcruntime"),
    LicensedComponent("WavPack", "wavpack", "wavpack"),
)
# The libraries of the parts that are always there. On Windows, some of those are linked into SDL's own files.
_ALWAYS = r"ffi|miniupnpc|python|sdl2|freetype|harfbuzz|sqlite3|zlib|z\."
_LIBRARY = re.compile(r"lib.*\.so(\.\d+)*|.*\.(dll|dylib)")


def libraries(folder: Path) -> dict[str, Path]:
    files = {path.name.lower(): path for path in folder.rglob("*") if path.is_file()}
    return {name.removeprefix("lib"): path for name, path in files.items() if _LIBRARY.fullmatch(name)}


def of_another_version(found: Mapping[str, Path]) -> list[str]:
    """The libraries that the sources we offer do not build. Each holds its version as a C string."""
    return sorted(
        name
        for part in PARTS
        for name, path in found.items()
        if part.source and part.library and re.match(part.library, name)
        if not re.search(rb"[^\d.]%b\0" % re.escape(part.source.version).encode(), path.read_bytes())
    )


def without_licence(names: Iterable[str]) -> list[str]:
    known = "|".join([_ALWAYS, *(part.library for part in PARTS if part.library)])
    return sorted(name for name in names if not re.match(known, name))


def text(names: Collection[str]) -> str:
    titles: dict[Path, list[str]] = {}
    listing = ""
    for part in PARTS:
        if part.library is None or any(re.match(part.library, name) for name in names):
            titles.setdefault(TEXTS / f"{part.text}.txt", []).append(part.title)
            listing += part.entry
    for path in sorted(FONTS.glob("*-OFL.txt")):
        titles[path] = [title := f"The font {path.stem.removesuffix('-OFL')}"]
        listing += f"- {title}\n"
    rule = "=" * 100
    sections = (f"{rule}\n{', '.join(group)}\n{rule}\n\n{path.read_text('utf-8')}" for path, group in titles.items())
    return "\n".join([PREFACE, listing, *sections])
