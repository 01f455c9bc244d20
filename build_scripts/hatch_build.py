"""The hatchling hook that compiles the AI's kernel. If that cannot be done, the game installs without it."""

import runpy
import shutil
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class KernelHook(BuildHookInterface):  # type: ignore[type-arg]
    _scratch: str | None = None

    def _builder(self) -> dict[str, Any]:
        return runpy.run_path(str(Path(self.root, "build_scripts", "build_kernel.py")))

    def dependencies(self) -> list[str]:
        """pip installs these into the environment that it makes for the build, and then deletes."""
        return list(self._builder()["missing_requirements"]())

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        builder = self._builder()
        try:
            if version == "editable":
                builder["build"]()
                return
            self._scratch = tempfile.mkdtemp()
            kernel = builder["build"](Path(self._scratch))
        except builder["BuildError"] as error:
            self.app.display_warning(f"The top opponents will be weaker, because {error}")
            return
        build_data["force_include"][str(kernel)] = f"game/ai/{kernel.name}"
        build_data.update(pure_python=False, infer_tag=True)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if self._scratch:
            shutil.rmtree(self._scratch, ignore_errors=True)
