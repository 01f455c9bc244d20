"""Compiles the AI's kernel: `python build_scripts/build_kernel.py`.

The kernel's modules are joined into one, Cython turns that into C, and setuptools finds the system's compiler.
With `--emit-c FILE` it stops after the C, for a cross-compiler; `compiler_flags` says what that should be given.
"""

import argparse
import ast
import os
import platform
import shutil
import sys
import sysconfig
import tempfile
from graphlib import TopologicalSorter
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent / "game" / "ai"
SOURCES = PACKAGE / "kernel"
SOURCE_PACKAGE = "game.ai.kernel."
MODULE = "game.ai._kernel"

DIRECTIVES = {
    "language_level": 3,
    "infer_types": True,
    "cdivision": True,
    "boundscheck": False,
    "wraparound": False,
    "initializedcheck": False,
    "auto_pickle": False,
}


class BuildError(Exception):
    pass


class Joiner(ast.NodeTransformer):
    """Rewrites the little that keeps the sources ordinary, typed Python modules, and that Cython cannot take."""

    def __init__(self) -> None:
        self.constants: dict[str, int] = {}

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | None:
        return None if (node.module or "").startswith(SOURCE_PACKAGE) else node

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        kind, name = ast.unparse(node.annotation), ast.unparse(node.target)
        if kind == "Final" and node.value:
            self.constants[name] = eval(ast.unparse(node.value), {}, self.constants)
            return None
        self.generic_visit(node)
        is_struct = kind == "Any" and node.value
        return ast.copy_location(ast.Assign([node.target], node.value), node) if is_struct and node.value else node

    def visit_Name(self, node: ast.Name) -> ast.AST:
        return ast.Constant(self.constants[node.id]) if node.id in self.constants else node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        # A function without the GIL never raises, and its callers need not check.
        if "cython.nogil" in map(ast.unparse, node.decorator_list):
            node.decorator_list.append(ast.parse("cython.exceptval(check=False)", mode="eval").body)
        return self.generic_visit(node)


def joined_source() -> str:
    modules = {
        ".".join(path.relative_to(SOURCES).with_suffix("").parts): ast.parse(path.read_bytes())
        for path in sorted(SOURCES.rglob("[a-z]*.py"))
    }
    imports = {
        name: [
            node.module.removeprefix(SOURCE_PACKAGE)
            for node in module.body
            if isinstance(node, ast.ImportFrom) and node.module and node.module.startswith(SOURCE_PACKAGE)
        ]
        for name, module in modules.items()
    }
    joiner = Joiner()
    statements = [
        node for name in TopologicalSorter(imports).static_order() for node in joiner.visit(modules[name]).body
    ]
    return "\n".join(dict.fromkeys(map(ast.unparse, statements))) + "\n"


def emit_c(target: Path) -> None:
    from Cython.Compiler.Main import compile_single
    from Cython.Compiler.Options import CompilationOptions, default_options

    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "_kernel.py")
        source.write_text(joined_source(), encoding="utf-8")
        options = CompilationOptions(  # type: ignore[no-untyped-call]
            default_options, output_file=str(target), include_path=[str(SOURCES)], compiler_directives=DIRECTIVES
        )
        if compile_single(str(source), options, MODULE).num_errors:  # type: ignore[no-untyped-call]
            raise BuildError("Cython could not translate the kernel")


def compiler_flags(compiler: str, machine: str) -> list[str]:
    """`popcnt`, from 2008, is the only instruction asked for beyond the 64-bit baseline."""
    if compiler == "msvc":
        return ["/O2"]
    return ["-O3", "-g0", "-fwrapv", *(["-mpopcnt"] if machine.lower() in ("x86_64", "amd64") else [])]


def build(folder: Path = PACKAGE) -> Path:
    """Puts the extension into `folder` in one step, so that nobody imports half of it. Raises BuildError."""
    from setuptools import Distribution, Extension
    from setuptools.command.build_ext import build_ext
    from setuptools.errors import BaseError, CCompilerError

    class Build(build_ext):  # type: ignore[misc]
        def build_extensions(self) -> None:
            self.extensions[0].extra_compile_args = compiler_flags(self.compiler.compiler_type, platform.machine())
            super().build_extensions()

    target = folder / f"_kernel{sysconfig.get_config_var('EXT_SUFFIX')}"
    with tempfile.TemporaryDirectory() as scratch:
        source = Path(scratch, "_kernel.c")
        emit_c(source)
        command = Build(Distribution({"ext_modules": [Extension(MODULE, [str(source)])]}))
        command.build_lib = command.build_temp = scratch
        try:
            command.ensure_finalized()
            command.run()
        except (BaseError, CCompilerError, OSError) as error:
            raise BuildError(f"the C compiler failed: {error}") from error
        part = target.with_name(f"_kernel.{os.getpid()}.part")
        shutil.copy(command.get_ext_fullpath(MODULE), part)
        part.replace(target)
    return target


def main() -> None:
    parser = argparse.ArgumentParser(description="Compile the AI's kernel in place.")
    parser.add_argument("--emit-c", type=Path, metavar="FILE", help="write the C source, and compile nothing")
    options = parser.parse_args()
    try:
        if options.emit_c:
            emit_c(options.emit_c.resolve())
        else:
            print(build())
    except BuildError as error:
        sys.exit(f"build_kernel: {error}")


if __name__ == "__main__":
    main()
