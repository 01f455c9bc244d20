"""The program's icon in each system's format, drawn from the one SVG."""

import io
import os
import struct
from pathlib import Path

from game.asset_paths import ASSETS

ICO_SIZES = (16, 24, 32, 48, 64, 256)
ICNS_SIZES = {b"ic07": 128, b"ic08": 256, b"ic09": 512}
ICNS_SIZES |= {b"ic11": 32, b"ic12": 64, b"ic13": 256, b"ic14": 512, b"ic10": 1024}  # For Retina screens.


def png(size: int) -> bytes:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pygame

    file = io.BytesIO()
    pygame.image.save(pygame.image.load_sized_svg(ASSETS / "sprites" / "app-icon.svg", (size, size)), file, "png")
    return file.getvalue()


def ico() -> bytes:
    pictures = {size: png(size) for size in ICO_SIZES}
    directory, offset = struct.pack("<3H", 0, 1, len(pictures)), 6 + 16 * len(pictures)
    for size, picture in pictures.items():
        directory += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    return directory + b"".join(pictures.values())


def icns() -> bytes:
    def chunk(kind: bytes, body: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(body)) + body

    return chunk(b"icns", b"".join(chunk(kind, png(size)) for kind, size in ICNS_SIZES.items()))


def write_all(folder: Path) -> None:
    for suffix, data in {"png": png(256), "ico": ico(), "icns": icns()}.items():
        (folder / f"kingdomino.{suffix}").write_bytes(data)
