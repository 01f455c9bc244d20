"""The systems that we build for, each with a Python of its own to freeze."""

import os
import platform
import shutil
import sys
from pathlib import Path

from build_scripts.package.tools import Command, cache, run
from build_scripts.run import ROOT, StepStamp, requirements, say

CONDA_PYTHON = "3.12"
NEWEST_GLIBC = (2, 28)
SOURCES = ("game", "assets", "build_scripts", "tests", "docs", "pyproject.toml", "README.md", "CHANGELOG.md", "LICENSE")


class Target:
    """The system that this runs on."""

    def __init__(self) -> None:
        self.system = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
        self.machine = platform.machine().lower().replace("amd64", "x86_64")
        self.env = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
        # conda-forge builds for a far older glibc than a Linux distribution builds its own Python for.
        self._conda = self.system == "linux" and shutil.which("micromamba") is not None
        self.prefix = cache() / ("conda" if self._conda else "venv")
        self.python = self.prefix / ("Scripts/python.exe" if self.system == "windows" else "bin/python")

    def command(self, program: Path, *arguments: str | Path) -> Command:
        return [program, *arguments]

    def native(self, path: Path) -> str:
        """A path as the target's programs write it."""
        return str(path)

    def run_python(self, *arguments: str | Path, cwd: Path | None = None) -> str:
        return run(self.command(self.python, *arguments), env=self.env, cwd=cwd)

    def prepare(self) -> None:
        stamp = StepStamp(
            self.prefix / "build.stamp", self._requirements(), CONDA_PYTHON, NEWEST_GLIBC, sys.version_info[:2]
        )
        if not (self.python.exists() and stamp.is_current()):
            say(f"Setting up a Python for {self.system} in {self.prefix} (only this once) ...")
            shutil.rmtree(self.prefix, ignore_errors=True)
            self._install()
            stamp.write()

    def stage(self, folder: Path) -> Path:
        """A copy of the sources with this target's kernel, so that the checkout is left as it is."""
        source = folder / "source"
        shutil.copytree(
            ROOT,
            source,
            ignore=lambda parent, names: [
                name
                for name in names
                if name.startswith(("__pycache__", "_kernel.", "node_modules"))
                or (Path(parent) == ROOT and name not in SOURCES)
            ],
        )
        say("Compiling the kernel ...")
        self._compile_kernel(source)
        return source

    def _requirements(self) -> list[str]:
        return requirements("package")

    def _install(self) -> None:
        if self._conda:
            self._create_conda_python()
            # pip would take wheels for this computer's glibc, as PyNaCl has them. PEP 600 defines this way to limit it.
            (self.prefix / "lib" / f"python{CONDA_PYTHON}" / "site-packages" / "_manylinux.py").write_text(
                f"def manylinux_compatible(major, minor, arch):\n    return (major, minor) <= {NEWEST_GLIBC}\n"
            )
        else:
            run([sys.executable, "-m", "venv", self.prefix])
        self.run_python("-m", "pip", "install", *self._requirements())

    def _create_conda_python(self, *options: str) -> None:
        where = ["--prefix", str(self.prefix), "--override-channels", "--channel", "conda-forge"]
        run(["micromamba", "create", "--yes", *where, *options, f"python={CONDA_PYTHON}", "pip"])

    def _compile_kernel(self, source: Path) -> None:
        # conda's own link command would have the kernel look for libraries in this computer's build cache.
        env = self.env | ({"LDSHARED": "gcc -shared"} if self._conda else {})
        run(self.command(self.python, source / "build_scripts" / "build_kernel.py"), env=env)
