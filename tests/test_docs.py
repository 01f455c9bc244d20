"""The manual's links, pictures and source paths all lead to something that exists."""

import re
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest

ROOT = Path(__file__).resolve().parent.parent
DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(DOCS.rglob("*.md"))]

CODE_BLOCK = re.compile(r"^ *```.*?^ *```", re.MULTILINE | re.DOTALL)
CODE_SPAN = re.compile(r"`([^`]+)`")
LINK = re.compile(r"\]\(([^)\s]+)[^)]*\)")
HEADING = re.compile(r"^#+ +(.+)$", re.MULTILINE)
SOURCE_PATH = re.compile(r"(?<![\w/.-])(?:game|assets|tests|build_scripts)/[\w/.*-]*")
SCRIPT_MODULE = re.compile(r"-m\s+(build_scripts(?:\.\w+)+)")
PLACEHOLDER = re.compile(r"[A-Z]{2,}")  # Such as KEY in `assets/sprites/trophies/KEY.svg`.

for_each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())


def prose_of(page: Path) -> str:
    """Returns a page without its code blocks, whose examples may name files that the reader is going to create."""
    return CODE_BLOCK.sub("", page.read_text(encoding="utf-8"))


def anchors_of(page: Path) -> set[str]:
    """Returns the anchors that GitHub gives to a page's headings. A repeated heading gets a number."""
    anchors: set[str] = set()
    for heading in HEADING.findall(prose_of(page)):
        anchor = first = re.sub(r"[^\w -]", "", heading.strip().lower()).replace(" ", "-")
        repeats = 0
        while anchor in anchors:
            repeats += 1
            anchor = f"{first}-{repeats}"
        anchors.add(anchor)
    return anchors


def links_of(page: Path) -> list[tuple[Path, str]]:
    """Returns the file and the anchor of each relative link and picture. The anchor may be empty."""
    urls = map(urlsplit, LINK.findall(CODE_SPAN.sub("", prose_of(page))))
    return [
        ((page.parent / unquote(url.path)).resolve() if url.path else page, unquote(url.fragment))
        for url in urls
        if not url.scheme
    ]


def source_exists(path: str) -> bool:
    """Whether a path exists. One with a star or a placeholder must match at least one file."""
    return any(ROOT.glob(PLACEHOLDER.sub("*", path).rstrip("/")))


@for_each_page
def test_every_link_and_picture_resolves(page: Path) -> None:
    broken = [
        f"{file}#{anchor}"
        for file, anchor in links_of(page)
        if not file.exists() or (anchor and anchor not in anchors_of(file))
    ]
    assert broken == []


@for_each_page
def test_every_source_path_exists(page: Path) -> None:
    paths = [path for span in CODE_SPAN.findall(prose_of(page)) for path in SOURCE_PATH.findall(span)]
    assert [path for path in paths if not source_exists(path)] == []


@for_each_page
def test_every_script_that_a_page_runs_exists(page: Path) -> None:
    scripts = [name.replace(".", "/") for name in SCRIPT_MODULE.findall(page.read_text(encoding="utf-8"))]
    assert [name for name in scripts if not (source_exists(f"{name}.py") or source_exists(name))] == []


def test_the_readme_lists_every_page() -> None:
    readme, *others = PAGES
    assert set(others) - {file for file, _anchor in links_of(readme)} == set()


def test_every_picture_is_used() -> None:
    used = {file for page in PAGES for file, _anchor in links_of(page)}
    assert set((DOCS / "pictures").glob("[!.]*")) - used == set()
