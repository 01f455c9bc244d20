"""Compiles the AI's kernel: `python build_scripts/build_kernel.py`.

The kernel's modules are joined into one, Cython turns that into C, and setuptools finds the system's compiler.
If there is none, the C goes to the compiler in PyPI's `ziglang`, which `run.py` and `pip install` fetch for the build.
With `--emit-c FILE` it stops after the C, for a cross-compiler; `compiler_flags` says what that should be given.
"""

import argparse
import ast
import os
import platform
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from collections.abc import Callable
from functools import partial
from graphlib import TopologicalSorter
from importlib.util import find_spec
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent / "game" / "ai"
SOURCES = PACKAGE / "kernel"
SOURCE_PACKAGE = "game.ai.kernel."
MODULE = "game.ai._kernel"
HEADERS = Path(sysconfig.get_path("include"))

ZIG = "ziglang==0.17.1"  # Pinned, because `compile_with_zig_on_windows` depends on the layout of its files.
ZIG_PLATFORMS = ("win-amd64", "linux-x86_64", "linux-aarch64", "macosx")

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


def compile_with_system_compiler(source: Path) -> Path:
    """Returns the extension, which is written below the source's folder."""
    from setuptools import Distribution, Extension
    from setuptools.command.build_ext import build_ext
    from setuptools.errors import BaseError, CCompilerError

    class Build(build_ext):  # type: ignore[misc]
        def build_extensions(self) -> None:
            self.extensions[0].extra_compile_args = compiler_flags(self.compiler.compiler_type, platform.machine())
            super().build_extensions()

    command = Build(Distribution({"ext_modules": [Extension(MODULE, [str(source)])]}))
    command.build_lib = command.build_temp = str(source.parent)
    try:
        command.ensure_finalized()
        command.run()
    except (BaseError, CCompilerError, OSError) as error:
        raise BuildError(f"the C compiler failed: {error}") from error
    return Path(command.get_ext_fullpath(MODULE))


def has_system_compiler() -> bool:
    """Tries it, since Microsoft's compiler is not on the path, and a Mac has a `cc` even when it has no compiler."""
    with tempfile.TemporaryDirectory() as scratch:
        source = Path(scratch, "probe.c")
        source.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit__kernel(void) { return NULL; }\n", "ascii")
        try:
            compile_with_system_compiler(source)
        except BuildError:
            return False
    return True


def missing_requirements() -> list[str]:
    """What to install from PyPI before `build`: a compiler, if the system has none and ziglang's would work here."""
    can_use_zig = sysconfig.get_platform().startswith(ZIG_PLATFORMS) and (HEADERS / "Python.h").is_file()
    return [ZIG] if can_use_zig and not has_system_compiler() else []


def run_zig(zig: Path, scratch: Path, *arguments: str | Path) -> None:
    caches = dict.fromkeys(("ZIG_GLOBAL_CACHE_DIR", "ZIG_LOCAL_CACHE_DIR"), str(scratch / "cache"))
    try:
        subprocess.run([zig / "zig", *arguments], env=os.environ | caches, cwd=scratch, check=True)
    except OSError as error:
        raise BuildError(f"ziglang's C compiler could not start: {error}") from error
    except subprocess.CalledProcessError as error:
        raise BuildError(f"ziglang's C compiler ended with status {error.returncode}") from error


def compile_with_zig(zig: Path, source: Path) -> Path:
    """`zig` is the folder of the ziglang package. Returns the extension, which is written beside the source."""
    extension = source.with_suffix(".so")
    # Without -mcpu, zig uses every instruction of this processor.
    flags = ["-shared", "-fPIC", "-s", "-mcpu=baseline", *compiler_flags("zig", platform.machine())]
    if sys.platform == "darwin":
        flags += ["-undefined", "dynamic_lookup"]
    run_zig(zig, source.parent, "cc", *flags, "-I", HEADERS, source, "-o", extension)
    return extension


def compile_with_zig_on_windows(zig: Path, source: Path) -> Path:
    """Runs zig's compiler and linker one by one, because `zig cc` locks its cache in a way that Wine lacks.

    The kernel needs no start-up code, so it links straight to Python and to Windows's own C library.
    """
    code, extension = source.with_suffix(".o"), source.with_suffix(".pyd")
    includes = [f"-isystem{zig / 'lib' / folder}" for folder in ("include", "libc/include/any-windows-any")]
    flags = ["--target=x86_64-windows-gnu", "-nostdinc", "-DMS_WIN64=", "-DNDEBUG", *compiler_flags("zig", "amd64")]
    run_zig(zig, source.parent, "clang", *flags, *includes, "-I", HEADERS, "-c", source, "-o", code)

    python = Path(sys.base_prefix, "libs", f"python{sysconfig.get_config_var('py_version_nodot')}.lib")
    system = [Path(os.environ["SYSTEMROOT"], "System32", name) for name in ("ucrtbase.dll", "ntdll.dll")]
    flags = ["-lldmingw", "-dll", "-noentry", "-auto-import:no", f"-out:{extension}"]
    for mingw_name, windows_name in {"___chkstk_ms": "__chkstk", "vsnprintf": "_vsnprintf"}.items():
        flags += [f"-include:{windows_name}", f"-alternatename:{mingw_name}={windows_name}"]
    run_zig(zig, source.parent, "lld-link", *flags, code, python, *system)
    return extension


def choose_compiler() -> Callable[[Path], Path]:
    if not (HEADERS / "Python.h").is_file():
        raise BuildError("this Python has no C headers (install python3-dev, or python3-devel on Fedora)")
    if has_system_compiler():
        return compile_with_system_compiler
    if (package := find_spec("ziglang")) and package.origin:
        compiler = compile_with_zig_on_windows if sys.platform == "win32" else compile_with_zig
        return partial(compiler, Path(package.origin).parent)
    raise BuildError("no C compiler works on this computer")


def build(folder: Path = PACKAGE) -> Path:
    """Puts the extension into `folder` in one step, so that nobody imports half of it. Raises BuildError."""
    compiler = choose_compiler()
    target = folder / f"_kernel{sysconfig.get_config_var('EXT_SUFFIX')}"
    with tempfile.TemporaryDirectory() as scratch:
        source = Path(scratch, "_kernel.c")
        emit_c(source)
        part = target.with_name(f"_kernel.{os.getpid()}.part")
        shutil.copy(compiler(source), part)
        part.replace(target)
    return target


def main() -> None:
    parser = argparse.ArgumentParser(description="Compile the AI's kernel in place.")
    parser.add_argument("--emit-c", type=Path, metavar="FILE", help="write the C source, and compile nothing")
    parser.add_argument("--requirements", action="store_true", help="print what pip must install first, if anything")
    options = parser.parse_args()
    try:
        if options.requirements:
            print(*missing_requirements())
        elif options.emit_c:
            emit_c(options.emit_c.resolve())
        else:
            print(build().name)  # A pipe on Windows may lack a letter of the folder.
    except BuildError as error:
        sys.exit(f"build_kernel: {error}")


if __name__ == "__main__":
    main()
