"""The patient's age and sex: as given or, failing that, as the text states the age."""

import bisect
import re
import unicodedata
from dataclasses import dataclass
from typing import Self, get_args

from workup.case import Patient, Sex

ADULT_AGE = 18
_BANDS = (0.25, 1, 3, 6, 12, ADULT_AGE, 30, 45, 60, 75)
_SEXES = get_args(Sex)
TRAITS = len(_BANDS) + 1 + len(_SEXES)
"""How many age bands and sexes there are."""

_OPENING = 200
"""A text introduces its patient within this many characters. Later ages are other people's."""

_DIGITS = {**{digit: value for value, digit in enumerate("一二三四五六七八九", 1)}, "两": 2}
_DIGIT = f"[{''.join(_DIGITS)}]"
_NUMBER = rf"(?<![\d.])(\d{{1,3}}(?:\.\d)?|{_DIGIT}?十{_DIGIT}?|{_DIGIT})"
_CHILD_WORDS = "宝宝|[男女]宝|孩|患儿|小儿|儿童|儿子|女儿|娃|[婴幼]儿|[男女][婴童]|新生儿|小朋友"
_CHILD = re.compile(_CHILD_WORDS)
_OF_THE_PATIENT = re.compile(r"(?s)(?:.(?<!患儿))*?患者.{0,8}岁")
_GROWN = re.compile(
    "(成人|成年|青年|中年|老年)(?:患者|[男女])|患者[为系是,]?(成人|成年|青年|中年|老年)"
)
_GROWN_AGES = {"青年": 25, "成人": 35, "成年": 35, "中年": 50, "老年": 70}
_AGES = [
    (re.compile(pattern, re.IGNORECASE), years)
    for pattern, years in (
        (rf"(?<![从自十\d]){_NUMBER} ?多?周?岁(?!多?(?:的?时|开始|起病|那年|[以之]?[前后]))", 1),
        (rf"年龄:? ?{_NUMBER}(?![\d.]| ?(?:个|月|天))", 1),
        (rf"(?:{_CHILD_WORDS})子?,?(?:现在|刚|快)?{_NUMBER}个多?月(?![以之]?[前来])", 1 / 12),
        (rf"{_NUMBER}个多?月(?:龄|大?的?(?:{_CHILD_WORDS}))", 1 / 12),
        (rf"^[^.;]{{0,30}}?{_NUMBER}[- ]?(?:(?:years?|yrs?)[- ]old|y/?o)(?![- ]?(?:son|dau))", 1),
        (rf"^[^.;]{{0,30}}?{_NUMBER}[- ]months?[- ]old", 1 / 12),
    )
]


@dataclass(frozen=True, slots=True)
class Person:
    """Who a document is about."""

    age: float | None = None
    sex: Sex | None = None
    child: bool = False
    """Whether the age or the wording shows a child."""

    @classmethod
    def of(cls, patient: Patient, text: str = "") -> Self:
        """Combine `patient` with the text, which counts only where no age is given."""
        opening = unicodedata.normalize("NFKC", text[:_OPENING])
        age = patient.age if patient.age is not None else _stated_age(opening)
        child = age < ADULT_AGE if age is not None else bool(_CHILD.search(opening))
        return cls(age, patient.sex, child)

    @property
    def traits(self) -> list[int]:
        """The numbers of its age band and its sex, where they are known."""
        band = [] if self.age is None else [bisect.bisect_right(_BANDS, self.age)]
        return band + ([len(_BANDS) + 1 + _SEXES.index(self.sex)] if self.sex else [])


def _stated_age(text: str) -> float | None:
    stated = [
        (found.start(1), _value(found[1]) * years)
        for pattern, years in _AGES
        for found in pattern.finditer(text)
    ]
    stated += [
        (found.start(), _GROWN_AGES[found[1] or found[2]]) for found in _GROWN.finditer(text)
    ]
    if _CHILD.search(text) and not _OF_THE_PATIENT.match(text):  # It may be the parent's age.
        stated = [(start, age) for start, age in stated if age < ADULT_AGE]
    return min(stated)[1] if stated else None


def _value(number: str) -> float:
    if number[0].isdigit():
        return float(number)
    tens, ten, ones = number.rpartition("十")
    return (10 * _DIGITS.get(tens, 1) if ten else 0) + _DIGITS.get(ones, 0)
