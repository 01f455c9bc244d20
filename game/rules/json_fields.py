"""Helpers that parse and validate untrusted JSON, with error messages that name the faulty field."""

import json
import math
import re
from collections.abc import Collection
from difflib import get_close_matches
from typing import Any, TypeVar

from game.i18n import N_, _
from game.rules.errors import Unreadable, WrongEncoding

T = TypeVar("T")

MAX_BYTES = 1 << 20
MAX_DEPTH = 32

# An unclosed string matches too; otherwise each of its quotes would start a new scan to the end.
_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[\[\]{}\xa0]', re.DOTALL)
_PICTURE = N_("it is a picture. A game is a .kingdomino file, which Export in Games makes")
_DOCUMENT = N_("it is a formatted document. Save it as plain text")
_OTHER_FILES = {
    **dict.fromkeys((b"\x89PNG", b"\xff\xd8\xff", b"GIF8"), _PICTURE),
    **dict.fromkeys((b"%PDF", b"{\\rtf", b"\xd0\xcf\x11\xe0"), _DOCUMENT),
    b"PK\x03\x04": N_("it is a zip archive or an office document. Unpack it, or save it as plain text"),
    **dict.fromkeys((b"<!", b"<html"), N_("it is a web page. Download the file itself")),
}
_KINDS: dict[type, str] = {
    int: N_("must be a whole number, not {value}"),
    bool: N_("must be true or false, not {value}"),
    str: N_("must be text, not {value}"),
    list: N_("must be a list, not {value}"),
    dict: N_("must be an object, not {value}"),
}


def parse_json(raw: bytes) -> Any:
    """Parses JSON in UTF-8, UTF-16 or UTF-32.

    Raises Unreadable, with a reason that a player can understand. Other encodings are refused, because they cannot be
    told apart reliably.
    """
    if kind := next((kind for start, kind in _OTHER_FILES.items() if raw.startswith(start)), None):
        raise Unreadable("", _(kind))
    if len(raw) > MAX_BYTES:
        raise Unreadable("", _("it is larger than 1 MB"))
    if not raw.strip(b"\0"):
        raise Unreadable("", _("it is empty"))
    try:
        text = raw.decode(json.detect_encoding(raw))
    except UnicodeDecodeError:
        problem = _("its letters are not saved as Unicode. In a text editor, choose Save As, and the encoding UTF-8")
        raise WrongEncoding("", problem) from None
    if not text.strip():
        raise Unreadable("", _("it is empty"))
    try:
        return json.loads(
            _tidied(text), strict=False, parse_float=_finite, parse_constant=_finite, object_pairs_hook=_object
        )
    except json.JSONDecodeError as error:
        raise Unreadable("", _syntax_problem(error)) from None
    except Unreadable:
        raise
    except ValueError:
        raise Unreadable("", _("it holds a number that is too large, or NaN")) from None


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Builds a JSON object, and refuses a key that has two different values, since either could be meant."""
    if len(data := dict(pairs)) < len(pairs):
        for key, value in pairs:
            if value != data[key]:
                raise Unreadable(
                    "", _("the key {value} is written twice, with different values").format(value=shown(key))
                )
    return data


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError(text)
    return number


def _tidied(text: str) -> str:
    """Returns JSON text without the no-break spaces that email adds, or a byte-order or end-of-file mark.

    Raises Unreadable if it is nested too deeply.
    """
    depth = 0

    def tidy(token: re.Match[str]) -> str:
        nonlocal depth
        depth += (token[0] in "[{") - (token[0] in "]}")
        if depth > MAX_DEPTH:
            raise Unreadable("", _("it is nested too deeply"))
        return " " if token[0] == "\N{NO-BREAK SPACE}" else token[0]

    return _TOKEN.sub(tidy, text.strip("\ufeff\x1a"))


def _syntax_problem(error: json.JSONDecodeError) -> str:
    place = error.doc[error.pos : error.pos + 24].partition("\n")[0].strip()
    quoted = "".join(letter if letter.isprintable() else "?" for letter in place) + "…" * (len(place) == 24)
    if not error.doc[error.pos :].strip() or error.msg.startswith("Unterminated"):
        problem = _("it is not valid JSON, and seems cut short (line {line}, column {column})")
    elif place[:1] in tuple("“”„‟«»"):
        problem = _(
            "it has curly quotation marks, and JSON needs straight ones (line {line}, column {column}: {place})"
        )
    else:
        problem = _("it is not valid JSON (line {line}, column {column}: {place})")
    return problem.format(line=error.lineno, column=error.colno, place=quoted)


def plain_key(key: str) -> str:
    return "".join(filter(str.isalnum, key.casefold()))


def normalise_keys(data: dict[str, Any], keys: Collection[str]) -> dict[str, Any]:
    """Returns `data` with its keys respelt as in `keys`, where they differ only in case, spaces or punctuation.

    If a key is also there in its exact spelling, that one is used.
    """
    missing = {plain_key(key): key for key in keys if key not in data}
    return {key if key in keys else missing.pop(plain_key(key), key): value for key, value in data.items()}


def reject_misspelt_key(data: dict[str, Any], key: str, keys: Collection[str], within: str = "") -> None:
    """Raises Unreadable if `key` is missing and an unknown key looks like a misspelling of it.

    Use it for a key whose default would silently change the game.
    """
    others = {plain_key(other): other for other in data if other not in keys}
    if key not in data and (like := get_close_matches(plain_key(key), others, 1, 0.75)):
        problem = _("is missing, and {value} may be a slip for it")
        raise Unreadable(within + key, problem.format(value=shown(others[like[0]])))


def shown(value: object) -> str:
    """Formats a value for an error message, so that it is short and safe to print in a terminal."""
    text = json.dumps(value)
    return text if len(text) <= 40 else f"{text[:37]}..."


def expect(value: object, kind: type[T], field: str) -> T:
    if kind is int and isinstance(value, float) and value.is_integer():
        value = int(value)
    if not isinstance(value, kind) or (kind is int and isinstance(value, bool)):
        raise Unreadable(field, _(_KINDS[kind]).format(value=shown(value)))
    return value


def required(data: dict[str, Any], key: str, kind: type[T], within: str = "") -> T:
    if key not in data:
        raise Unreadable(within + key, _("is missing"))
    return expect(data[key], kind, within + key)


def optional(data: dict[str, Any], key: str, kind: type[T], within: str = "") -> T | None:
    return None if data.get(key) is None else expect(data[key], kind, within + key)


def one_of(text: str, choices: tuple[str, ...], field: str) -> str:
    if (choice := text.strip().lower()) not in choices:
        problem = _("{value} is not one of: {choices}")
        raise Unreadable(field, problem.format(value=shown(text), choices=", ".join(choices)))
    return choice


def between(number: int, least: int, most: int, where: str) -> int:
    if not least <= number <= most:
        problem = _("must be from {least} to {most}, not {value}")
        raise Unreadable(where, problem.format(least=least, most=most, value=shown(number)))
    return number
