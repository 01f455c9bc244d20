import wave
from itertools import combinations

import numpy as np
import pygame
import pytest

from build_scripts import make_music, make_sounds
from build_scripts.sound import flac
from build_scripts.sound.pieces import PIECES, Tune, bars
from game.asset_paths import ASSETS
from game.system import sound_device

TERRAINS = ["wheat", "forest", "lake", "grass", "swamp", "mine"]


def read_sound(name):
    with wave.open(str(ASSETS / "sounds" / f"{name}.wav")) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, make_sounds.RATE)
        return np.frombuffer(file.readframes(file.getnframes()), np.int16).astype(int)


def decode(path):
    """As the game's own mixer does."""
    pygame.mixer.init(flac.RATE, -16, 1, allowedchanges=0)
    try:
        return pygame.sndarray.array(pygame.mixer.Sound(path)).astype(int)
    finally:
        pygame.mixer.quit()


def spectrum(samples, rate):
    """Frequencies, and the share of the energy at each."""
    energy = np.abs(np.fft.rfft(samples)) ** 2
    return np.fft.rfftfreq(len(samples), 1 / rate), energy / energy.sum()


@pytest.mark.parametrize("name", make_sounds.RECIPES)
def test_a_sound_matches_the_script(name):
    stored, made = read_sound(name), make_sounds.render(make_sounds.RECIPES[name])
    assert len(stored) == len(made)
    assert np.abs(stored - made).max() <= 1  # sin and exp may round differently on another system


@pytest.mark.parametrize("name", make_sounds.RECIPES)
def test_a_sound_is_audible_and_neither_clicks_nor_clips(name):
    samples = np.abs(read_sound(name))
    assert 0.1 < samples.max() / 32768 < 0.7
    assert samples[:2].max() < 50
    assert samples[-32:].max() < 5


@pytest.mark.parametrize("name", make_sounds.RECIPES)
def test_a_sound_is_bright_on_a_laptop_and_not_shrill(name):
    hertz, share = spectrum(read_sound(name), make_sounds.RATE)
    assert share[hertz < 300].sum() < 0.06
    assert hertz @ share > 675
    assert share[hertz > 6000].sum() < 0.2


def test_each_terrain_has_a_voice_of_its_own_after_the_tap():
    voices = {}
    for terrain in TERRAINS:
        samples = read_sound(f"lay-{terrain}")
        voice = samples[round(0.09 * make_sounds.RATE) :]
        assert 0.08 < (voice**2).sum() / (samples**2).sum() < 0.5, terrain
        hertz, share = spectrum(voice, make_sounds.RATE)
        voices[terrain] = np.histogram(hertz, np.geomspace(250, 16_000, 19), weights=share)[0]
    for first, second in combinations(TERRAINS, 2):
        assert np.minimum(voices[first], voices[second]).sum() < 0.7, (first, second)


def test_the_sounds_are_small_and_all_come_from_the_script():
    files = list((ASSETS / "sounds").glob("*.wav"))
    assert {path.stem for path in files} == set(make_sounds.RECIPES)
    assert sum(path.stat().st_size for path in files) < 1_000_000


@pytest.mark.parametrize("name", PIECES)
def test_a_piece_matches_its_score_and_is_quiet_and_clean(name):
    stored, made = decode(ASSETS / "music" / f"{name}.flac"), make_music.render(PIECES[name])
    assert 0 <= len(stored) - len(made) < flac.BLOCK
    assert np.abs(stored[: len(made)] - made).max() <= 1
    assert np.abs(stored).max() / 32768 < 0.5
    assert np.abs([*made[:100], *made[-100:]]).max() < 5
    hertz, share = spectrum(made[: 1 << 20], flac.RATE)
    assert share[hertz < 300].sum() < 0.2


def test_the_game_plays_every_piece_and_they_are_long_enough_and_small():
    files = list((ASSETS / "music").iterdir())
    assert {path.stem for path in files} == set(PIECES) == set(sound_device.PIECES)
    assert sum(len(decode(path)) for path in files) / flac.RATE > 120
    assert sum(path.stat().st_size for path in files) < 4_000_000


def test_a_bar_of_the_wrong_length_is_refused():
    with pytest.raises(ValueError, match="A5 D5"):
        list(bars(Tune(3, 100, (0,), (("pipe", "D D5:3 | D A5 D5"),))))


def test_the_encoder_loses_nothing_of_silence_noise_or_the_loudest_swing(tmp_path):
    noise = np.random.default_rng(0).integers(-32768, 32768, flac.BLOCK)
    samples = np.concatenate([np.zeros(flac.BLOCK, int), noise, np.tile([32767, -32768], flac.BLOCK // 2)])
    (tmp_path / "trial.flac").write_bytes(flac.encode(samples))
    assert np.array_equal(decode(tmp_path / "trial.flac"), samples)
