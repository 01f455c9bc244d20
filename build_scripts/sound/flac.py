"""Writes mono 16-bit FLAC at 44.1 kHz, with fixed predictors and Rice codes, so that no encoder need be installed."""

import hashlib
import struct
from functools import cache

import numpy as np
from numpy.typing import NDArray

RATE, BLOCK = 44_100, 4096

Samples = NDArray[np.int64]


def encode(samples: Samples) -> bytes:
    """Pads the end with silence, to a whole block."""
    samples = np.pad(samples, (0, -len(samples) % BLOCK))
    shape = RATE << 44 | 15 << 36 | len(samples)
    digest = hashlib.md5(samples.astype("<i2").tobytes(), usedforsecurity=False).digest()
    info = struct.pack(">HH6xQ", BLOCK, BLOCK, shape) + digest
    frames = (_frame(number, block) for number, block in enumerate(samples.reshape(-1, BLOCK)))
    return b"fLaC\x80" + len(info).to_bytes(3) + info + b"".join(frames)


def _frame(number: int, block: Samples) -> bytes:
    # The sync code; 4096 samples at 44.1 kHz; one channel of 16 bits; the number, coded as UTF-8 is.
    head = b"\xff\xf8\xc9\x08" + chr(number).encode()
    frame = head + _crc(head, 8, 0x07) + _subframe(block)
    return frame + _crc(frame, 16, 0x8005)


def _subframe(block: Samples) -> bytes:
    order = min(range(5), key=lambda order: int(np.abs(np.diff(block, order)).sum()))
    errors = np.diff(block, order)
    folded = np.where(errors < 0, -2 * errors - 1, 2 * errors)
    width = min(range(15), key=lambda width: int((folded >> width).sum()) + width * len(folded))
    # One partition. Each code is its high part in zeros, a one, and `width` low bits.
    ends = 10 + np.cumsum((folded >> width) + 1 + width)
    bits = np.zeros(ends[-1], np.uint8)
    bits[6:10] = [width >> bit & 1 for bit in (3, 2, 1, 0)]
    bits[ends - 1 - width] = 1
    for bit in range(width):
        bits[ends - 1 - bit] = folded >> bit & 1
    return bytes([(8 | order) << 1]) + block[:order].astype(">i2").tobytes() + np.packbits(bits).tobytes()


def _crc(data: bytes, bits: int, polynomial: int) -> bytes:
    table, mask, crc = _crc_table(bits, polynomial), (1 << bits) - 1, 0
    for byte in data:
        crc = (crc << 8 & mask) ^ table[crc >> (bits - 8) ^ byte]
    return crc.to_bytes(bits // 8)


@cache
def _crc_table(bits: int, polynomial: int) -> list[int]:
    table = [byte << (bits - 8) for byte in range(256)]
    for _ in range(8):
        table = [(crc << 1 ^ (polynomial if crc >> (bits - 1) else 0)) & ((1 << bits) - 1) for crc in table]
    return table
