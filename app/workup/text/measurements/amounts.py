"""Reads an amount as it is written: `14,000/mm3`, `88/54`, `3+`, `5 ft 10 in`, `4.2 (3.5-5.0)`."""

import re
from dataclasses import dataclass, replace

from workup.knowledge.measurements import Range
from workup.knowledge.units import PLUS, Unit, parse_unit, unit_at

_N = r"(?:\d{1,3}(?:,\d{3})+(?![\d.])|\d{1,7}(?:\.\d{1,6})?|\.\d{1,6})"
_NUMBER = re.compile(
    r"(?P<bound>[<>]=? ?)?"
    r"(?P<number>[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?(?!\d)|[1-9]\d{0,2} \d00(?= ?(?:/ ?[mu]|i?u/))"
    r"|\d{1,3},\d\d?(?![\d.,/天日次周岁个月年])(?! ?(?:days?|weeks?|hours?)\b)"
    r"|\d{1,7}(?:\.\d{1,6})?|\.\d{1,6})(?!\d)"
)
_RANGE_TO = re.compile(rf" ?(?:-{{1,2}}|~|to|至|到) ?({_N})(?!\d)")
_OVER = re.compile(
    r"(?: ?mm ?hg)? ?(?:/|over|and(?= \d+ ?mm ?hg)) ?"
    r"(\d{1,3})(?:[-~]\d{2,3})?(?!\d|/(?!mm ?hg)|\.\d)"
)
_BEFORE_UNIT = re.compile(r"'?s\b|[ ↑↓]*(?:[hl] )?(?:\n\n?|-(?=[a-z])|\((?=[^()\d]{1,8}\)))?")
_INCHES = re.compile(
    r" ?(?:'|′|-?(?:ft\.?|feet|foot))"
    r"(?:[ ,-]*(\d\d?(?:\.\d)?)(?: ?(?:\"|''|″|”|in(?:ch(?:es)?)?\b))?)?"
)
_OUNCES = re.compile(r",? ?(\d\d?) ?(?:oz|ounces?)\b")
_DAYS = re.compile(r"\+([0-6])(?!\d)")
_COMA_SCALE = re.compile(r"e([1-4])[ ,+]*v([1-5])[ ,+]*m([1-6])")
_GRADE = re.compile(
    r"(?P<count>[1-4]) ?\+(?![\d+])|\+(?P<after>[1-4])(?![\d.])"
    r"|(?P<signs>\+{1,4})(?:[-~](?P<most>\+{2,4}))?(?![\d/-])"
    r"|(?P<trace>trace\b|±|\+/?-|弱阳性|微量)|(?P<one>positive\b|pos\b|阳性)"
    r"|(?P<none>(?:negative|neg|nil|none|absent)\b(?! for)|阴性|(?<=\()[-一](?=\))|-(?=[,;。、]|$))"
)
_OF_SOMETHING_ELSE = re.compile(
    r"[:/^]\d|\.\d|[a-z]?\+(?!/)|(?:st|nd|rd|th)\b"
    r"|[ -]?(?:[%°×]|x\b|(?:[mun]?g|mcg|ml|l|mmol|meq|tab(?:let)?s?|times|fold|[hdy]|yo|[ap]m"
    r"|(?:hour|hr|day|week|month|year|yr|dose|episode|cup|drink|liter|litre)s?|percentile)\b)"
    r"|[ ]?多?(?:[天日年月岁号片粒支袋级期度倍例余种点时个]|小时|毫[克升]|单位)"
)
_PRINTED = re.compile(
    r"[ ↑↓]*(?:[hl] )?(?:[(\[]|[,;]? ?(?=normal|ref|参考|正常))[ ]?"
    r"(?P<word>(?:(?:normal|reference|ref|range|values?|interval|limits?|levels?|is|of|nr|rr|nv|rv"
    r"|nl|n)\b|[ .,:=]|参考|正常|范围|区间|值|为){0,8})"
    rf"(?:(?P<low>{_N}) ?%? ?(?:-|~|to|至) ?(?P<high>{_N})"
    rf"|(?:<=?|up to|less than|below) ?(?P<most>{_N})|>=? ?(?P<least>{_N}))(?!\d)[ ]?"
)
_DOTTED_THOUSANDS = re.compile(r"[1-9]\d{0,2}\.\d00")
_PER_MICROLITRE = parse_unit("/uL")
_CLOSE = re.compile(r" ?[)\]]")
_INCH, _OUNCE = Unit("length", 2.54), Unit("mass", 0.45359237 / 16)


@dataclass(frozen=True, slots=True)
class Amount:
    """A number with whatever belongs to it. Of a range, the upper end counts."""

    start: int
    end: int
    number: float
    unit: Unit | None = None
    over: float | None = None
    """The second number of a pair, such as a blood pressure."""
    bound: int = 0
    """-1 after `<`, and 1 after `>`."""
    decimal: bool = False
    printed: Range | None = None
    """The reference range beside it, in its unit."""


def amount_at(text: str, start: int, *, pair: bool = False) -> Amount | None:
    """Return the amount at a position, unless it counts something else, like days or tablets."""
    if grade := _GRADE.match(text, start):
        closed = text[start - 1 : start] == "(" and text.startswith(")", grade.end())
        return Amount(start, grade.end() + closed, _grade(grade), PLUS)
    if scale := _COMA_SCALE.match(text, start):
        return Amount(start, scale.end(), sum(map(int, scale.groups())))
    match = _NUMBER.match(text, start)
    return _numeric(text, match, pair=pair) if match else None


def _numeric(text: str, match: re.Match[str], *, pair: bool) -> Amount | None:
    start = match.start()
    number, end = _number(match["number"]), match.end()
    if feet := _INCHES.match(text, end) if number < 8 else None:
        return Amount(start, feet.end(), 12 * number + float(feet[1] or 0), _INCH)
    if (upper := _RANGE_TO.match(text, end)) and _number(upper[1]) > number:
        number, end = _number(upper[1]), upper.end()
    over = None
    if pair and (second := _OVER.match(text, end)):
        over, end = float(second[1]), second.end()
    elif days := _DAYS.match(text, end):
        number, end = number + int(days[1]) / 7, days.end()
    unit, end = _unit(text, end)
    if unit is None and _OF_SOMETHING_ELSE.match(text, end):
        return None
    if unit and unit.dimension == "mass" and (ounces := _OUNCES.match(text, end)):
        number, end = number + int(ounces[1]) * _OUNCE.scale / unit.scale, ounces.end()
    if unit == _PER_MICROLITRE and _DOTTED_THOUSANDS.fullmatch(match["number"]):
        number *= 1000
    bound = {"<": -1, ">": 1}.get((match["bound"] or " ")[0], 0)
    amount = Amount(start, end, number, unit, over, bound, "." in match["number"])
    return _with_printed_range(text, amount)


def _number(text: str) -> float:
    whole, _, last = text.rpartition(",")
    if whole and len(last) < 3:
        return float(f"{whole}.{last}")
    return float(text.replace(",", "").replace(" ", ""))


def _grade(match: re.Match[str]) -> float:
    if digit := match["count"] or match["after"]:
        return int(digit)
    if match["signs"]:
        return len(match["most"] or match["signs"])
    return 0.5 if match["trace"] else 1 if match["one"] else 0


def _unit(text: str, end: int) -> tuple[Unit | None, int]:
    gap = _BEFORE_UNIT.match(text, end)
    assert gap  # noqa: S101  It matches the empty string.
    if gap[0].endswith("s") and text[end - 1] == "0":  # "In the 80s"
        return None, gap.end()
    found = unit_at(text, end if gap[0].endswith("s") else gap.end())
    if found is None or ("\n" in gap[0] and "/" not in text[end : found[1]]):
        return None, end
    unit, stop = found
    return unit, stop + (gap[0].endswith("(") and text.startswith(")", stop))


def _with_printed_range(text: str, amount: Amount) -> Amount:
    match = _PRINTED.match(text, amount.end)
    if not match:
        return amount
    unit, end = unit_at(text, match.end()) or (None, match.end())
    close = _CLOSE.match(text, end)
    if not (close or match["word"].strip()):
        return amount
    low, high = match["low"] or match["least"], match["high"] or match["most"]
    limits = Range(_number(low) if low else 0, _number(high) if high else float("inf"))
    if limits.low >= limits.high or (unit and amount.unit and unit != amount.unit):
        return amount
    end = close.end() if close else end
    return replace(amount, end=end, unit=amount.unit or unit, printed=limits)
