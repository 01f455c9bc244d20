import pytest

from game import ai
from game.ai import weights
from game.rules import Rules
from tests.ai.engines import needs_kernel
from tests.support import random_game

SHIPPED = weights.FOLDER / weights.file_name(5)
DAMAGE = {
    "empty": lambda raw: b"",
    "cut short": lambda raw: raw[:-2],
    "one bit": lambda raw: raw[:5000] + bytes([raw[5000] ^ 1]) + raw[5001:],
    "another version": lambda raw: raw[:7] + b"1" + raw[8:],
    "another shape of the same length": lambda raw: weights.packed(raw[16:], {"rows": (len(raw[16:]) // 2,)}),
}


def test_each_network_stays_small():
    assert max(path.stat().st_size for path in weights.FOLDER.iterdir()) < 1_500_000
    assert max(path.stat().st_size for path in weights.FOLDER.iterdir() if "treasures" not in path.name) < 1_250_000


def test_an_earlier_network_gets_zeros_for_the_inputs_that_it_lacks():
    small, large = {"rows": (1, 2), "context": (2, 1)}, {"rows": (2, 2), "context": (2, 2)}
    assert weights.resized(b"aabbccdd", small, large) == b"aabb\0\0\0\0cc\0\0dd\0\0"
    assert weights.resized(weights.resized(b"aabbccdd", small, large), large, small) == b"aabbccdd"


def test_the_format_is_pinned():
    assert weights.packed(b"\x01\x00\xff\xff", {"rows": (1, 2)}) == b"KDVALUE2" + bytes.fromhex(
        "0f2e6a1d 86aade27 0100ffff"
    )


@needs_kernel
@pytest.mark.parametrize("damage", [*DAMAGE, "missing"])
@pytest.mark.parametrize("level", ai.LADDER)
def test_bad_weights_are_named_and_never_played_with(level, damage, tmp_path, monkeypatch):
    monkeypatch.setattr(weights, "FOLDER", tmp_path)
    if damage in DAMAGE:
        (tmp_path / SHIPPED.name).write_bytes(DAMAGE[damage](SHIPPED.read_bytes()))
    with pytest.raises(
        ai.WeightsError, match=f"value-5x5.bin {'is damaged' if damage in DAMAGE else 'cannot be read'}"
    ):
        ai.choose(random_game(Rules(), 1, moves=0).position, level, 0)
