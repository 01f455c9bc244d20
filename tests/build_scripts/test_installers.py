"""The Windows installer, the Mac's app and disk image, and the list of what a download must be able to import."""

import plistlib
import re
import shutil
import subprocess
import sys
from contextlib import nullcontext
from pathlib import Path

import pytest

from build_scripts.package import imports, installer, launcher, macos, notices, texts
from build_scripts.package.tools import BuildFailure
from build_scripts.run import ROOT
from game import i18n


def test_the_installer_speaks_every_language_of_the_game():
    script = installer.languages()
    assert script.count("MUI_LANGUAGE") == len(i18n.languages()), "add NSIS's name for it to installer.LANGUAGES"
    assert script.startswith("!insertmacro MUI_LANGUAGE English\n")
    assert 'LangString Install ${LANG_ROMANIAN} "Instalează"\n' in script
    assert "version ${VERSION} will take its place.$\\r$\\n" in script
    assert i18n.language() == "en"


def test_the_script_uses_each_text_and_no_other():
    assert set(re.findall(r"\$\((\w+)\)", installer.SCRIPT.read_text(encoding="utf-8"))) == set(texts.INSTALLER)


def test_a_translation_stays_text_in_the_script():
    assert installer.escaped('"$INSTDIR"\n') == '$\\"$$INSTDIR$\\"$\\r$\\n'


def test_only_the_games_own_files_are_deleted(tmp_path):
    (tmp_path / "_internal").mkdir()
    (tmp_path / "Kingdomino.exe").touch()
    commands = {line.strip() for line in installer.file_commands(tmp_path).splitlines()[1:-1]}
    assert commands == {'RMDir /r "$INSTDIR\\_internal"', 'Delete "$INSTDIR\\Kingdomino.exe"'}


@pytest.mark.skipif(not shutil.which("makensis"), reason="NSIS is not installed")
def test_the_installer_compiles_with_no_warning(tmp_path):
    (folder := tmp_path / "the game").mkdir()
    (folder / "Kingdomino.exe").write_bytes(b"MZ")
    build = "from build_scripts.package.installer import *; build(*map(Path, sys.argv[1:]))"
    subprocess.run([sys.executable, "-c", build, folder, tmp_path], cwd=ROOT, check=True)  # It opens its own display.
    (setup,) = tmp_path.glob("kingdomino-*-windows-x86_64-setup.exe")
    assert b'level="asInvoker"' in setup.read_bytes()


def test_the_mac_app_may_use_the_local_network_and_owns_its_files():
    plist = plistlib.loads(plistlib.dumps(macos.INFO_PLIST))
    assert plist["NSBonjourServices"] == ["_kingdomino._tcp"]
    assert "network" in plist["NSLocalNetworkUsageDescription"]
    (exported,) = plist["UTExportedTypeDeclarations"]
    assert exported["UTTypeTagSpecification"]["public.filename-extension"] == ["kingdomino"]
    ranks = {kind["LSItemContentTypes"][0]: kind["LSHandlerRank"] for kind in plist["CFBundleDocumentTypes"]}
    assert ranks == {exported["UTTypeIdentifier"]: "Owner", "public.json": "Alternate"}


def test_the_mac_asks_for_the_network_in_the_players_language(tmp_path):
    macos.translate_info_plist(tmp_path)
    strings = plistlib.loads((tmp_path / "Contents/Resources/ro.lproj/InfoPlist.strings").read_bytes())
    assert "rețeaua" in strings["NSLocalNetworkUsageDescription"]


@pytest.mark.skipif(sys.platform == "win32", reason="it makes a symbolic link")
@pytest.mark.parametrize(
    ("failures", "tries", "is_made"),
    [(["Resource busy"] * 2, 3, True), (["Resource busy"] * 99, macos.HDIUTIL_TRIES, False), (["No space"], 1, False)],
)
def test_a_disk_image_is_tried_again_only_while_the_disk_is_busy(failures, tries, is_made, tmp_path, monkeypatch):
    links = []

    def run(command):
        if command[0] == "hdiutil":
            links.append(Path(command[command.index("-srcfolder") + 1], "Applications").readlink())
            if len(links) <= len(failures):
                raise BuildFailure(failures[0])
            command[-1].touch()

    monkeypatch.setattr(macos, "run", run)
    monkeypatch.setattr(macos.time, "sleep", lambda seconds: None)
    with nullcontext() if is_made else pytest.raises(BuildFailure, match=failures[0]):
        macos.make_disk_image(tmp_path / macos.APP, tmp_path / "game.dmg")
    assert links == [Path("/Applications")] * tries
    assert (tmp_path / "game.dmg").exists() == is_made


def test_the_trial_loads_the_libraries_that_the_game_imports_late():
    needed = imports.needed()
    assert {"truststore", "zeroconf.asyncio.AsyncZeroconf", "game.commands.serve"} <= set(needed)
    assert not any(name.startswith("game.ai.kernel") for name in needed)


def test_a_new_dependency_joins_the_trial(tmp_path):
    (tmp_path / "pyproject.toml").write_text("[project]\ndependencies = [\"Import_Linter[ui]>=2; os_name != 'x'\"]")
    (tmp_path / "game").mkdir()
    with pytest.raises(BuildFailure, match="import-linter is a dependency"):
        imports.needed(tmp_path)
    (tmp_path / "game" / "late.py").write_text("import os\ndef late():\n    from importlinter import cli")
    assert imports.needed(tmp_path) == ["game.late", "importlinter.cli"]


def test_every_dependency_has_a_licence_notice():
    titles = " ".join(part.title for part in notices.PARTS).lower()
    assert [name for name in imports.dependencies() if name not in titles] == []


@pytest.mark.parametrize(("names", "status"), [("json.loads os.path", 0), ("json no_such_library.part", 1)])
def test_the_launcher_names_a_library_that_it_cannot_load(names, status, capsys):
    assert launcher.try_imports(names.split()) == status
    assert ("cannot load no_such_library.part" in capsys.readouterr().err) == bool(status)
