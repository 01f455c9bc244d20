import io
import os
import struct
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from build_scripts.package import __main__ as package
from build_scripts.package import bundle, icons, launcher, notices
from build_scripts.package.tools import Failure, run


def size_of(png):
    return pygame.image.load(io.BytesIO(png)).size


def test_the_windows_icon_holds_each_size():
    data = icons.ico()
    entries = list(struct.iter_unpack("<B7xII", data[6 : 6 + 16 * data[4]]))
    assert [width or 256 for width, _, _ in entries] == list(icons.ICO_SIZES)
    assert [size_of(data[start : start + length]) for _, length, start in entries] == [(s, s) for s in icons.ICO_SIZES]


def test_the_macos_icon_holds_each_size():
    data, at, found = icons.icns(), 8, {}
    assert struct.unpack_from(">4sI", data) == (b"icns", len(data))
    while at < len(data):
        kind, length = struct.unpack_from(">4sI", data, at)
        found[kind], at = size_of(data[at + 8 : at + length])[0], at + length
    assert found == icons.ICNS_SIZES


def test_licences_follow_the_libraries_that_are_bundled(tmp_path):
    for name in ("libFLAC-e7.so.14.0.0", "SDL2.dll", "libz.1.dylib", "libstranger.so.1", "math.cpython-312.so"):
        (tmp_path / name).touch()
    found = notices.libraries(tmp_path)
    assert notices.without_licence(found) == ["stranger.so.1"]
    lines = notices.text(found).splitlines()
    assert {"- FLAC", "- pygame-ce", "- The font Lato"} <= set(lines)
    assert "- WavPack" not in lines


def test_every_part_has_its_licence_and_every_licence_its_part():
    assert {part.text for part in notices.PARTS} == {path.stem for path in notices.TEXTS.iterdir()}


@pytest.mark.skipif(sys.platform == "win32", reason="Windows builds its own download")
def test_a_missing_tool_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(sys, "argv", ["package", "--windows"])
    with pytest.raises(SystemExit, match=r"needs wine .*mingw32-gcc"):
        package.main()


def test_a_failed_tool_is_quoted():
    with pytest.raises(Failure, match="status 1:\nout of ink"):
        run([sys.executable, "-c", "exit('out of ink')"])


@pytest.mark.skipif(sys.platform != "linux", reason="desktop entries are Linux's")
def test_the_menu_entry_survives_an_awkward_folder(tmp_path):
    folder, data = tmp_path / 'ș 100% "$x"', tmp_path / "data"
    folder.mkdir()
    for path in (bundle.HERE / "linux").iterdir():
        (folder / path.name).write_bytes(path.read_bytes())
    (folder / "kingdomino.png").touch()
    command, env = ["sh", folder / "add-to-menu.sh"], os.environ | {"XDG_DATA_HOME": str(data)}
    subprocess.run(command, env=env, check=True)
    lines = (data / "applications" / "kingdomino.desktop").read_text(encoding="utf-8").splitlines()
    assert [line for line in lines if "Exec" in line] == [rf'Exec="{tmp_path}/ș 100%% \\"\\$x\\"/kingdomino"']
    subprocess.run([*command, "--remove"], env=env, check=True)
    assert not any(map(Path.is_file, data.rglob("*")))


def test_the_launcher_names_a_missing_file(tmp_path, home, monkeypatch, capsys):
    (tmp_path / "contents.txt").write_text("contents.txt\nSDL2.dll\n")
    boxes = []
    monkeypatch.setattr(launcher, "__file__", str(tmp_path / "launcher.py"))
    monkeypatch.setattr(launcher, "show", boxes.append)
    monkeypatch.setattr(os, "environ", dict(os.environ))
    monkeypatch.setattr(sys, "argv", ["kingdomino"])
    assert launcher.start() == 1
    assert boxes == capsys.readouterr().err.splitlines()
    assert "SDL2.dll is missing" in boxes[0]
    assert "SDL2.dll" in (home / "logs" / "kingdomino.log").read_text(encoding="utf-8")
