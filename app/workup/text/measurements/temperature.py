"""Finds body temperatures, which alone among measurements need no label: 101F, 39,4, 38度5.

The registry converts them, and says which are a fever.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from workup.knowledge.measurements import Subject, shipped_quantities
from workup.text.matching.numerals import read_numeral
from workup.text.matching.spans import BY_FIRST
from workup.text.matching.words import Words
from workup.text.spotting import Target

TEMPERATURE, FEVER = "temperature", "fever"

_VALUE = r"(?:3[4-9]|4[0-3]|9[3-9]|10\d)(?:\.\d{1,2}|,\d(?![\d天日次周岁个]))?"
_UNIT = r"""(?:
    [ ]?(?P<unit>℃|℉|°[ ]?[cf]?(?![a-z])|[cf](?![a-z/])|celsius|centigrade|fahrenheit|摄氏度|度
         |deg(?:rees?)?\b(?:[ ](?:celsius|centigrade|fahrenheit|[cf]\b))?)
    (?P<tenths>(?<=度)[0-9一二三四五六七八九](?![\d天日次周岁个小点直般些多下]))?
)"""
_READING = re.compile(
    rf"""(?=[1349])(?<![\d./])(?P<low>{_VALUE})(?:[ ]?(?:[-~至到]|to)[ ]?(?P<high>{_VALUE}))?
    (?![\d])(?![.,]\d\d\d){_UNIT}?
    | (?P<tens>三十[六七八九]|四十一?)(?:度|点)
      (?P<digit>[一二三四五六七八九](?![天日次直般些下]))?度?""",
    re.VERBOSE | re.IGNORECASE,
)
_LABEL = re.compile(
    r"""(?:(?<![a-z])(?P<name>t|tm|t-?max|temp(?:erature)?s?)|(?P<name_zh>体温|腋温|肛温|耳温|额温|温度)
        |(?:but|then|\bs?he)[ ](?=spik)|thermometer
        |(?:fevers?|febrile|pyrexia)(?:[^.;\n]{1,30}(?=max|peak|up to))?|[烧热])
    (?:[\s:=()~<>≥.-]|of|is|was|to|at|up|max(?:imum)?|around|about|approx(?:imately)?|over|above
       |reach(?:ed|ing)?|peak(?:ed|ing|s)?|spik(?:ed|ing|es)|measured|recorded|as|high|today|now
       |yes|said|read|showed
       |oral(?:ly)?|rectal|tympanic|axillary|ranging|from|between|has|been|,(?=最高)
       |[最高达到至为是在约了有峰值可波动于升测得大概都]){0,14}$""",
    re.VERBOSE | re.IGNORECASE,
)
_OTHER_UNIT = re.compile(
    r"[ -]?(?:[%/天日次岁周个年月斤号小分]|(?:y|yo|yrs?|years?|h|hrs?|hours?|d|days?|min|minutes"
    r"|weeks?|bpm|mg|ml|kg|mm|cm|mmhg)\b)",
    re.IGNORECASE,
)
_HOUR = re.compile(r"\d:$")
_GOES_ON = re.compile(r" ?[+×x*] ?\d|[ ↑↓]*[a-z]{1,4}/[a-z]", re.IGNORECASE)
_NOT_THE_BODY = re.compile(
    r"(?:室温|水温|气温|室内|天气|空调|抬高|旋转|屈曲|外展|room|outside|weather|water|ambient|flexion"
    r"|extension|abduction|rotation|angle|axis|bed)[^.,;。\n]{0,16}$",
    re.IGNORECASE,
)
_ANGLE_OR_WEATHER = re.compile(
    r" ?(?:的?[温热]?水|角|(?:of )?(?:flexion|extension|angle|outside|weather|heat|water)\b)"
)
_LOOK_BACK = 48
_SENTENCE_ENDS = frozenset(".;。!?")
_READING_REACH = 12
"""Words between 'fever' and the temperature that it is given."""


class Temperature(NamedTuple):
    """A reading, from its label (if it has one) to its unit."""

    start: int
    end: int
    celsius: float


def temperatures(folded: str) -> Iterator[Temperature]:
    """Yield the body temperatures in a text. Of a range, the upper end counts."""
    for match in _READING.finditer(folded):
        start, end = match.span()
        before = folded[max(0, start - _LOOK_BACK) : start]
        label = _LABEL.search(before)
        if not _is_body_temperature(match, before, labelled=label is not None):
            continue
        if label and (label["name"] or label["name_zh"]):
            start -= len(before) - label.start()
        for celsius in shipped_quantities()[TEMPERATURE].readings(_value(match)).values():
            yield Temperature(start, end, round(celsius, 1))


def fever_target(first: int, stop: int, celsius: float, *, chinese: bool) -> Target:
    """Return the finding that a reading makes: a fever, or the absence of one."""
    subject = Subject(language="zh" if chinese else "en")
    fever = shipped_quantities()[TEMPERATURE].judge(celsius, subject).findings[FEVER]
    return Target(first, stop, FEVER, denies=not fever, celsius=celsius, is_assertion=True)


def counts_something_else(folded: str, start: int, end: int) -> bool:
    """Whether a bare number is an age, a size or a time: 38岁, 39×23mm, 11:39."""
    is_minutes = _HOUR.search(folded, max(0, start - 2), start)
    return bool(is_minutes or _OTHER_UNIT.match(folded, end) or _GOES_ON.match(folded, end))


def _is_body_temperature(match: re.Match[str], before: str, *, labelled: bool) -> bool:
    text, end = match.string, match.end()
    if _NOT_THE_BODY.search(before) or _ANGLE_OR_WEATHER.match(text, end):
        return False
    unit = (match["unit"] or "").lower()
    if match["tens"]:
        return True
    if not unit:
        return labelled and not _OTHER_UNIT.match(text, end)
    is_fahrenheit = _value(match) > 50
    if unit.endswith(("f", "℉", "fahrenheit")):
        # "38F" and "95 F with cough" give an age and a sex.
        return is_fahrenheit and (
            labelled or unit != "f" or _value(match) >= 100 or "." in match[0]
        )
    if unit.endswith(("c", "℃", "celsius", "centigrade", "度")):
        return not is_fahrenheit
    return True


def _value(match: re.Match[str]) -> float:
    whole = match["tens"] or match["high"] or match["low"]
    tenths = match["digit"] or match["tenths"] or "0"
    return read_numeral(whole.replace(",", ".")) + read_numeral(tenths) / 10


def join_readings(words: Words, targets: list[Target]) -> list[Target]:
    """Make one finding of a judged 'fever' and the temperature next to it, if the two agree."""
    joined: list[Target] = []
    last: Target | None = None
    for target in targets:
        if target.concept == FEVER:
            if last and _belong_together(words, last, target):
                if last.celsius is not None:
                    last.first, last.stop, last.cue = target.first, target.stop, target.cue
                last.celsius = last.celsius or target.celsius
                last.grade = last.grade or target.grade
                continue
            last = target
        joined.append(target)
    return sorted(joined, key=BY_FIRST)


def _belong_together(words: Words, earlier: Target, later: Target) -> bool:
    return (
        (earlier.celsius is None) != (later.celsius is None)
        and earlier.status == later.status
        and later.first - earlier.stop <= _READING_REACH
        and _SENTENCE_ENDS.isdisjoint(words.words[earlier.stop : later.first])
    )
