"""Builds the downloads for this system, tries them, and puts each in dist/ with its SHA-256 sum."""

import argparse
import hashlib
import shutil
import sys
import tempfile
from pathlib import Path

from build_scripts.package import bundle, debian, installer, notices, sources
from build_scripts.package.targets import NEWEST_GLIBC, Target
from build_scripts.package.tools import BuildFailure, require
from build_scripts.package.trial import unpacked
from build_scripts.package.wine import Wine
from build_scripts.run import ROOT, say

MAX_ARCHIVE_BYTES = 35_000_000
MAX_INSTALLER_BYTES = 30_000_000

TOOLS = {
    "linux": {"gcc": "a C compiler", "objdump": "from binutils", "strip": "from binutils", "xz": "from xz-utils"},
    "macos": dict.fromkeys(("cc", "codesign", "ditto", "hdiutil"), "run xcode-select --install"),
    "windows": {"makensis": "from NSIS, or Debian's nsis"},
}


def build(target: Target, work: Path, options: argparse.Namespace) -> Path:
    target.prepare()
    source = target.stage(work)
    say("Freezing the game ...")
    folder, archive = bundle.freeze(target, source), work / bundle.archive_name(target)
    bundle.pack(target, folder, archive)
    if faults := shortcomings(target, folder, archive):
        message = f"not fit to release: {'; '.join(faults)}"
        if options.release:
            raise BuildFailure(message)
        say(f"This download is {message}.")
    say("Trying the download ...")
    with unpacked(target, archive) as trial:
        trial.check()
        if options.time:
            frozen, plain = trial.start_up_seconds(source)
            say(f"Start-up: {frozen:.2f} s, and {plain:.2f} s from source ({frozen / plain:.2f} times).")
    if target.system == "windows":
        publish_windows_installer(target, source, folder, options)
    if target.system == "linux":
        publish_debian_package(folder, work, options)
    return publish(archive)


def publish_windows_installer(target: Target, source: Path, folder: Path, options: argparse.Namespace) -> None:
    say("Making and trying the installer ...")
    setup = installer.build(folder, source.parent)
    check_installer_size(setup, options)
    installer.check(target, source, setup)
    print(publish(setup))


def publish_debian_package(folder: Path, work: Path, options: argparse.Namespace) -> None:
    if not (options.release or shutil.which("dpkg-deb")):
        say("No Debian package is made, because this system has no dpkg-deb.")
        return
    say("Making and trying the Debian package ...")
    package = debian.build(folder, work)
    check_installer_size(package, options)
    debian.check(package)
    print(publish(package))


def check_installer_size(path: Path, options: argparse.Namespace) -> None:
    say(f"{path.name} is {path.stat().st_size / 1e6:.1f} MB.")
    if options.release and path.stat().st_size > MAX_INSTALLER_BYTES:
        raise BuildFailure(f"not fit to release: {path.name} is larger than {MAX_INSTALLER_BYTES / 1e6:.0f} MB")


def shortcomings(target: Target, folder: Path, archive: Path) -> list[str]:
    libraries = notices.libraries(folder)
    faults = [f"we have no licence for {name}" for name in notices.without_licence(libraries)]
    faults += [f"{name} is not the version in sources.py" for name in notices.of_another_version(libraries)]
    size = archive.stat().st_size
    whole = sum(path.lstat().st_size for path in folder.rglob("*") if not path.is_dir())
    say(f"The archive is {size / 1e6:.1f} MB, and unpacks to {whole / 1e6:.1f} MB.")
    if size > MAX_ARCHIVE_BYTES:
        faults.append(f"it is larger than {MAX_ARCHIVE_BYTES / 1e6:.0f} MB")
    if target.system == "linux":
        glibc = bundle.glibc_needed(folder)
        say(f"It needs glibc {'.'.join(map(str, glibc))}.")
        if glibc > NEWEST_GLIBC:
            faults.append("it will not start on an older Linux (install micromamba, and build again)")
    return faults


def publish(archive: Path) -> Path:
    """Only an archive that has passed gets here, and it appears whole or not at all."""
    final = ROOT / "dist" / archive.name
    final.parent.mkdir(exist_ok=True)
    part = final.with_suffix(".part")
    try:
        shutil.copy(archive, part)
        part.replace(final)
    finally:
        part.unlink(missing_ok=True)
    digest = hashlib.sha256(archive.read_bytes()).hexdigest()
    Path(f"{final}.sha256").write_bytes(f"{digest}  {final.name}\n".encode())
    return final


def publish_sources() -> None:
    with tempfile.TemporaryDirectory(prefix="kingdomino-") as work:
        for part in notices.PARTS:
            if part.source:
                print(publish(sources.fetch(part.source, Path(work))))


def main() -> None:
    parser = argparse.ArgumentParser(prog="run.py package", description=__doc__)
    parser.add_argument("--windows", action="store_true", help="build for Windows; on Linux, this uses Wine")
    parser.add_argument("--release", action="store_true", help="fail if it is too large, too new or lacks a licence")
    parser.add_argument("--time", action="store_true", help="also time its start-up, beside the source's")
    parser.add_argument("--sources", action="store_true", help="build nothing, and fetch the LGPL libraries' sources")
    options = parser.parse_args()
    try:
        if options.sources:
            return publish_sources()
        target = Wine() if options.windows and sys.platform != "win32" else Target()
        require(TOOLS.get(target.system, {}))
        with tempfile.TemporaryDirectory(prefix="kingdomino-") as work:
            print(build(target, Path(work).resolve(), options))
    except (BuildFailure, OSError) as failure:
        sys.exit(f"package: {failure}")
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
