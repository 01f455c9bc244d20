import ast
import os
import shutil
import sys
from collections import Counter
from pathlib import Path

import pytest

from build_scripts import build_kernel
from build_scripts.hatch_build import KernelHook


def test_the_joined_modules_share_no_name():
    names = Counter(
        ast.unparse(getattr(node, "target", None) or node.targets[0]) if hasattr(node, "value") else node.name
        for path in build_kernel.SOURCES.rglob("*.py")
        for node in ast.parse(path.read_bytes()).body
        if isinstance(node, ast.FunctionDef | ast.ClassDef | ast.Assign | ast.AnnAssign)
    )
    assert [name for name, count in names.items() if count > 1] == []


def test_joining_leaves_literals_and_no_import_of_itself():
    source = build_kernel.joined_source()
    assert "game.ai.kernel." not in source
    assert "land=Bits[6]" in source


@pytest.mark.parametrize(
    ("compiler", "machine", "popcnt"), [("unix", "x86_64", True), ("unix", "arm64", False), ("msvc", "AMD64", False)]
)
def test_flags_suit_the_compiler_and_never_this_processor(compiler, machine, popcnt):
    flags = build_kernel.compiler_flags(compiler, machine)
    assert ("-mpopcnt" in flags) == popcnt
    assert not any("native" in flag or "avx" in flag.lower() for flag in flags)


@pytest.fixture
def no_compiler(tmp_path, monkeypatch):
    monkeypatch.setenv("CC", str(tmp_path / "no-compiler"))
    monkeypatch.setenv("DISTUTILS_USE_SDK", "1")  # On Windows, setuptools then looks only on the path.
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(build_kernel, "emit_c", Path.touch)


@pytest.mark.usefixtures("no_compiler")
def test_a_missing_compiler_is_a_build_error_and_leaves_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr(build_kernel, "find_spec", lambda name: None)
    with pytest.raises(build_kernel.BuildError, match="C compiler"):
        build_kernel.build(tmp_path)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("platform", "fetched"),
    [("win-amd64", True), ("linux-x86_64", True), ("macosx-11.0-arm64", True), ("win32", False), ("freebsd-14", False)],
)
def test_pip_is_asked_for_ziglang_only_where_it_works(platform, fetched, monkeypatch):
    monkeypatch.setattr(build_kernel, "has_system_compiler", lambda: False)
    monkeypatch.setattr(build_kernel.sysconfig, "get_platform", lambda: platform)
    assert build_kernel.missing_requirements() == [build_kernel.ZIG] * fetched


@pytest.mark.usefixtures("no_compiler")
def test_the_hook_asks_pip_for_a_compiler():
    hook = KernelHook(str(build_kernel.PACKAGE.parents[1]), {}, None, None, "", "wheel")
    assert hook.dependencies() == [build_kernel.ZIG]


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("cc") or "CC" in os.environ, reason="needs cc")
def test_nothing_is_fetched_when_the_system_has_a_compiler():
    assert build_kernel.missing_requirements() == []


def test_missing_headers_are_named_and_no_compiler_is_fetched_in_vain(tmp_path, monkeypatch):
    monkeypatch.setattr(build_kernel, "HEADERS", tmp_path)
    assert build_kernel.missing_requirements() == []
    with pytest.raises(build_kernel.BuildError, match="python3-dev"):
        build_kernel.build(tmp_path)


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in for zig is a shell script")
@pytest.mark.usefixtures("no_compiler")
def test_ziglang_compiles_for_any_processor_and_its_failure_is_a_build_error(tmp_path, monkeypatch):
    (package := tmp_path / "ziglang").mkdir()
    (package / "__init__.py").touch()
    (zig := package / "zig").write_text('#!/bin/sh\nfor output; do :; done\necho "$@" > "$output"\n')
    zig.chmod(0o755)
    monkeypatch.syspath_prepend(tmp_path)
    assert "-mcpu=baseline" in build_kernel.build(tmp_path).read_text().split()
    zig.write_text("#!/bin/sh\nexit 3\n")
    with pytest.raises(build_kernel.BuildError, match="status 3"):
        build_kernel.build(tmp_path)


@pytest.mark.parametrize("compiles", [True, False])
def test_a_wheel_holds_the_kernel_only_if_it_compiled(compiles, tmp_path):
    (tmp_path / "build_scripts").mkdir()
    outcome = "return folder / '_kernel.so'" if compiles else "raise BuildError('no compiler')"
    builder = f"class BuildError(Exception): pass\ndef build(folder): {outcome}\n"
    (tmp_path / "build_scripts" / "build_kernel.py").write_text(builder, encoding="utf-8")
    hook, data = KernelHook(str(tmp_path), {}, None, None, "", "wheel"), {"force_include": {}, "pure_python": True}
    hook.initialize("standard", data)
    hook.finalize("standard", data, "")
    assert list(data["force_include"].values()) == ["game/ai/_kernel.so"] * compiles
    assert data["pure_python"] != compiles
