"""Ages, ids and lists, as people type them into a cell."""

import math
import re

from workup.errors import InputError
from workup.model.table import fold, is_placeholder, is_unknown
from workup.text.ages import UNITS_PER_YEAR, in_years

_NUMBER = r"\d{1,5}(?:[.,]\d+)?|\.\d+"
_UNIT = "|".join(map(re.escape, UNITS_PER_YEAR))
_AGE_PART = re.compile(rf"({_NUMBER})[ -]?({_UNIT})(半)?[ .,-]*")
_AGE = re.compile(rf"(?:{_AGE_PART.pattern}){{1,4}}(?:old)?")
# A lone "54m" may be a man, but after years it is months.
_MONTHS_AFTER_YEARS = re.compile(r"(?<=y)( ?\d+ ?)m$")

_WHOLE_NUMBER = re.compile(r"(\d+)[.,]0+")
_INVISIBLE = re.compile(r"[\x00-\x1f\u200b\ufeff]")
_KEPT_AS_TEXT = re.compile(r'="(.*)"')
_ROUNDED = re.compile(r"\d[.,]\d+E\+\d+")
_SEPARATORS = re.compile(r"[;；\r\n]")
_PRINTED_LIST = re.compile(r"""\[\s*(?:(?:'[^']*'|"[^"]*")\s*(?:,\s*)?)*\]""")
_PRINTED_ITEM = re.compile(r"""'([^']*)'|"([^"]*)\"""")


def is_empty(cell: object) -> bool:
    """Tell whether a cell is blank, null, or the NaN that pandas writes for null."""
    return cell is None or cell == "" or (isinstance(cell, float) and math.isnan(cell))


def read_age(cell: object) -> object:
    """Read `54`, `2,5`, `54岁`, `6 months` or `3岁2个月` as years. `Case` checks the range."""
    if not isinstance(cell, str):
        return cell
    if is_unknown(cell) or is_placeholder(cell):
        return None
    text = _MONTHS_AFTER_YEARS.sub(r"\1mo", fold(cell))
    if re.fullmatch(rf"(?:{_NUMBER})(?:e[+-]?\d\d?)?", text):
        return _number(text)
    if not _AGE.fullmatch(text):
        raise InputError(
            "Give the age in years, as in 54 or 0.5, or with its unit, as in 6 months or 54岁.",
            field="patient.age",
        )
    return sum(
        in_years(_number(number), unit, half=bool(half))
        for number, unit, half in _AGE_PART.findall(text)
    )


def read_sex(cell: object) -> object:
    """Tidy a word for `Case` to read. Numbers are refused: systems disagree on what 1 means."""
    if is_unknown(cell):
        return None
    word = fold(cell).removesuffix(".")
    if word.isdigit():
        raise InputError(
            "Write female or male, F or M, 女 or 男, not a code; or decode it with --mapping.",
            field="patient.sex",
        )
    return word


def read_setting(cell: object) -> object:
    """Spell `Primary care` as a case does. Any other word is left for the answer to warn of."""
    return fold(cell).replace(" ", "_") if isinstance(cell, str) else cell


def read_count(cell: object) -> object:
    """Read a whole number that a table holds as text. Any other cell is returned unchanged."""
    word = read_value(cell)
    return int(word) if isinstance(word, str) and re.fullmatch("[0-9]{1,9}", word) else cell


def _number(text: str) -> float:
    return float(text.replace(",", "."))


def read_value(cell: object) -> object:
    """Drop a full stop, and undo the `1.0` that pandas makes of a column of numbers and gaps."""
    if not isinstance(cell, str) or is_placeholder(cell):
        return cell
    whole = _WHOLE_NUMBER.fullmatch(cell.strip())
    return whole[1] if whole else cell.strip().rstrip(".。")


def read_word(cell: object) -> str:
    """Read an id or a label. `12.0` in JSON is 12, and `="007"`, written for Excel, is 007."""
    if isinstance(cell, float) and cell.is_integer():
        cell = int(cell)
    text = " ".join(_INVISIBLE.sub(" ", str(cell)).split())
    kept = _KEPT_AS_TEXT.fullmatch(text)
    return kept[1] if kept else text


def was_rounded(identifier: str) -> bool:
    """Tell whether Excel took a long id for a number and dropped its last digits."""
    return _ROUNDED.fullmatch(identifier) is not None


def read_list(cell: object) -> list[object]:
    """Split `a; b`, or the `['a', 'b']` that pandas writes. Commas are part of many names."""
    if isinstance(cell, list):
        return cell
    if not isinstance(cell, str):
        return [] if is_empty(cell) else [cell]
    if _PRINTED_LIST.fullmatch(cell.strip()):
        return [single or double for single, double in _PRINTED_ITEM.findall(cell)]
    return [item.strip() for item in _SEPARATORS.split(cell) if item.strip()]
