"""Windows, from Linux: a Windows Python under Wine, and a kernel from MinGW. Run as a module, it runs the tests."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from build_scripts.build_kernel import compiler_flags
from build_scripts.package.targets import CONDA_PYTHON, Target
from build_scripts.package.tools import BuildFailure, Command, cache, require, run
from build_scripts.run import requirements

COMPILER = "x86_64-w64-mingw32-gcc"
TOOLS = {
    "wine": "Debian's wine and wine64",
    "wineserver": "part of Wine",
    COMPILER: "Debian's gcc-mingw-w64-x86-64",
    "micromamba": "from conda-forge, for a Windows Python",
}
# pip judges what a package needs by the system that pip itself runs on.
ONLY_ON_WINDOWS = ["pefile", "pywin32-ctypes", "colorama", "tzdata"]


class Wine(Target):
    def __init__(self) -> None:
        require(TOOLS)
        super().__init__()
        self.system, self.machine = "windows", "x86_64"
        self.prefix = cache() / "windows"
        self.python = self.prefix / "python.exe"
        self.env |= {
            "WINEPREFIX": str(self.prefix / "wine"),
            "WINEPATH": self.native(self.prefix / "Library" / "bin"),
            "WINEDEBUG": "-all,err+all",
            # No dialogs and no menu entries; and Python's own C library, as Wine's lacks some of what NumPy calls.
            "WINEDLLOVERRIDES": "mscoree,mshtml,winedbg.exe,winemenubuilder.exe=;ucrtbase=n,b",
            "LC_ALL": "C.UTF-8",
        }
        self._wine = str(shutil.which("wine"))

    def command(self, program: Path, *arguments: str | Path) -> Command:
        return [self._wine, program, *(self.native(word) if isinstance(word, Path) else word for word in arguments)]

    def native(self, path: Path) -> str:
        return "Z:" + str(path).replace("/", "\\")

    def stage(self, folder: Path) -> Path:
        source = super().stage(folder)
        self._wake()
        return source

    def _wake(self) -> None:
        """Wine's background processes hold the pipes of whoever starts them, so start them with none."""
        for command in (["wineserver", "--persistent=30"], [self._wine, "winecfg", "-v", "win10"]):
            nowhere = subprocess.DEVNULL
            subprocess.run(command, stdin=nowhere, stdout=nowhere, stderr=nowhere, env=self.env, check=False)

    def _requirements(self) -> list[str]:
        linters = ("ruff", "mypy", "import-linter")
        wanted = dict.fromkeys([*requirements("package"), *requirements("test"), *ONLY_ON_WINDOWS])
        return [package for package in wanted if not package.startswith(linters)]

    def _install(self) -> None:
        self._create_conda_python("--platform", "win-64")
        shutil.rmtree(self.prefix / "lib", ignore_errors=True)  # Made in Linux's layout, and mistaken for "Lib".
        (self.prefix / "DLLs" / "_wmi.pyd").unlink()  # It crashes Wine 8, and `platform` does without it.
        wheels = ["--platform", "win_amd64", "--python-version", CONDA_PYTHON, "--only-binary=:all:"]
        packages = self.prefix / "Lib" / "site-packages"
        run([sys.executable, "-m", "pip", "install", "--target", packages, *wheels, *self._requirements()])
        (self.prefix / "wine").mkdir()

    def _compile_kernel(self, source: Path) -> None:
        version, code = CONDA_PYTHON.replace(".", ""), source.parent / "kernel.c"
        run([sys.executable, source / "build_scripts" / "build_kernel.py", "--emit-c", code])
        options = ["-shared", "-static-libgcc", "-s", "-DMS_WIN64", *compiler_flags("mingw32", self.machine)]
        kernel = source / "game" / "ai" / f"_kernel.cp{version}-win_amd64.pyd"
        run(
            [
                COMPILER,
                *options,
                "-I",
                self.prefix / "include",
                code,
                self.prefix / f"python{version}.dll",
                "-o",
                kernel,
            ]
        )


def run_tests(arguments: list[str]) -> None:
    wine = Wine()
    wine.prepare()
    with tempfile.TemporaryDirectory(prefix="kingdomino-") as folder:
        print(wine.run_python("-m", "pytest", "--tb=short", *arguments, cwd=wine.stage(Path(folder))))


if __name__ == "__main__":
    try:
        run_tests(sys.argv[1:])
    except BuildFailure as failure:
        sys.exit(f"test: {failure}")
