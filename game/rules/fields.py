"""Reading JSON that anyone may have written, with errors that name the field."""

import codecs
import json
import math
import re
from typing import Any, TypeVar

from game.i18n import N_, _
from game.rules.errors import Unreadable

T = TypeVar("T")

MAX_BYTES = 1 << 20
MAX_DEPTH = 32

# An unclosed string matches too; otherwise each of its quotes would start a new scan to the end.
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[\[\]{}]', re.DOTALL)
_KINDS: dict[type, str] = {
    int: N_("must be a whole number, not {value}"),
    bool: N_("must be true or false, not {value}"),
    str: N_("must be text, not {value}"),
    list: N_("must be a list, not {value}"),
    dict: N_("must be an object, not {value}"),
}


def parse_json(raw: bytes) -> Any:
    """JSON in whichever encoding an editor saved it."""
    if len(raw) > MAX_BYTES:
        raise Unreadable("", _("it is larger than 1 MB"))
    text = _decode(raw)
    if not text.strip():
        raise Unreadable("", _("it is empty"))
    _check_depth(text)
    try:
        try:
            return _loads(text)
        except json.JSONDecodeError:
            return _loads(text.replace("\N{NO-BREAK SPACE}", " ").strip("\ufeff\x1a"))  # Mail indents with these.
    except json.JSONDecodeError as error:
        problem = _("it is not valid JSON (line {line}, column {column})")
        raise Unreadable("", problem.format(line=error.lineno, column=error.colno)) from None
    except ValueError:
        raise Unreadable("", _("it holds a number that is too large, or NaN")) from None


def _loads(text: str) -> Any:
    return json.loads(text, strict=False, parse_float=_finite, parse_constant=_finite)


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError(text)
    return number


def _decode(raw: bytes) -> str:
    try:
        return raw.decode(json.detect_encoding(raw))
    except UnicodeDecodeError:
        # Notepad's "ANSI". Only a name can be the worse for a wrong guess.
        return raw.removeprefix(codecs.BOM_UTF8).decode("cp1252", "replace")


def _check_depth(text: str) -> None:
    depth = 0
    for token in _STRING_OR_BRACKET.finditer(text):
        first = text[token.start()]
        depth += (first in "[{") - (first in "]}")
        if depth > MAX_DEPTH:
            raise Unreadable("", _("it is nested too deeply"))


def shown(value: object) -> str:
    """A value for an error message: short, and safe in a terminal."""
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
