import ast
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


@pytest.mark.skipif(sys.platform == "win32", reason="only Unix compilers are named by CC")
def test_a_missing_compiler_is_a_build_error_and_leaves_nothing(tmp_path, monkeypatch):
    monkeypatch.setenv("CC", str(tmp_path / "no-compiler"))
    monkeypatch.setattr(build_kernel, "emit_c", Path.touch)
    with pytest.raises(build_kernel.BuildError, match="C compiler"):
        build_kernel.build(tmp_path)
    assert list(tmp_path.iterdir()) == []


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
