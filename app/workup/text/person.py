"""Reads the patient's age and sex from the way that a text introduces them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from workup.case import Language, Patient, Sex
from workup.knowledge.measurements import Subject
from workup.knowledge.units import plain
from workup.text.ages import in_years
from workup.text.chinese import has_chinese
from workup.text.matching.numerals import CHINESE_NUMERAL, ENGLISH_NUMERAL, read_numeral
from workup.text.matching.words import fold

ADULT_AGE = 18
OPENING = 300
"""A text introduces its patient within this many characters. Later ages are other people's."""
_OLDEST = 130
_NEWBORN = 0.02
_BANDS = {
    "age_under_2": 2,
    "age_2_to_5": 6,
    "age_6_to_17": ADULT_AGE,
    "age_18_to_39": 40,
    "age_40_to_59": 60,
    "age_60_and_over": _OLDEST + 1,
}

_SHORTHAND = {"m/o": "months", "/12": "months", "/52": "weeks"}
"""Units that only a note uses. In a table's cell, 6/12 may be a date."""

_N = rf"(?<![\w.])(?=[\defnost])(?P<n>\d{{1,3}}(?:\.\d)?|{ENGLISH_NUMERAL})"
_ZH = rf"(?<![\d.])(?P<n>\d{{1,3}}(?:\.\d)?|{CHINESE_NUMERAL})"
_FEMALE = "woman|female|girl|lady|daughter|wife|mother|mom|mum|sister|grandmother|grandma|aunt"
_MALE = "man|male|boy|gentleman|guy|son|husband|father|dad|brother|grandfather|grandpa|uncle"
_KIN = (
    "son|daughter|child|kid|baby|toddler|wife|husband|partner|mother|mom|mum|father|dad|sister"
    "|brother|sibling|grand[a-z]+|aunt|uncle|cousin|niece|nephew|friend"
)
_ZH_CHILD = "宝宝|[男女]宝|孩|患儿|小儿|儿童|儿子|女儿|娃|[婴幼]儿|[男女][婴童]|新生儿|小朋友"
_ENDS_AGE = r"(?= ?(?:[,;)\n]|\.(?!\d)|$)| (?:and|with|who|now|but|years?\b(?! ago))\b)"
_NUMBER = re.compile(_N)
_AGES = [
    re.compile(pattern)
    for pattern in (
        rf"{_N}[- ]*(?P<unit>years?|yrs?|y|months?|mos?|weeks?|wks?|days?|hours?|/12|/52)"
        r"[- ]*(?:old|of age)",
        rf"{_N}[- ]?(?:y[/.]?o\.?|y|yrs?|years?)[ ,]*(?=(?:[mf]|{_FEMALE}|{_MALE})\b)",
        rf"{_N}[- ]?y[/.]?o\b",
        rf"{_N}[- ]?(?P<unit>months?|mo|m/o|wks?|/12|/52) ?(?=(?:[mf]|boy|girl|male|female)\b)",
        rf"(?:^|(?<=\n)|(?<=: )|(?<=pt )|(?<=\ba ))(?!\d+\.){_N} ?/?"
        r"(?=[mf]\b(?!/| (?:fever|temp|cath|foley|tube|fall|drop|high|tall)))",
    )
]
_AGE_IN_PROSE = re.compile(
    rf"\b(?:aged?|i'?m|i am|s?he'?s|s?he is|who is|who's|(?:{_KIN})(?: is|,)?|turned|[mf],?"
    rf"|(?:fe)?male,?|(?:wo)?man(?:,| of)?|lady of|patient of):? (?:only |just )?{_N}"
    rf"(?: (?P<unit>months|weeks|days)(?! (?:ago|pregnant|post|late)))?{_ENDS_AGE}"
)
_AGES_ZH = [
    re.compile(pattern)
    for pattern in (
        rf"(?<![从自十\d]){_ZH} ?多?周?岁(?:(?P<half>半)|零?(?P<months>\d\d?)个?月)?"
        r"(?!多?(?:的?时|开始|起病|那年|初潮|结婚|绝经|[以之]?[前后]))",
        rf"年龄:? ?{_ZH}(?![\d.]| ?(?:个|月|天))",
        rf"(?:{_ZH_CHILD}|[男女]性?|年龄:?)子?[, ]*(?:现在|刚|快|出?生后)?{_ZH} ?"
        r"(?P<unit>个多?月|(?:月|天|日|小时)(?=[,.。;、大龄 \n]))(?![以之]?[前来])",
        rf"{_ZH}(?P<unit>个?多?月|天|日)(?:龄|大?的?(?:{_ZH_CHILD}))",
    )
]
_STAGES = {
    r"newborn|neonate|新生儿|早产儿|足月儿": _NEWBORN,
    r"infant|(?:my|our|the|a) baby|婴儿|[男女]婴": 0.5,
    r"toddler": 2,
    r"teenager|adolescent": 15,
    r"young (?:man|woman|adult|male|female|lady)|青年(?:患者|[男女])|患者[为系是,]?青年": 25,
    r"成[人年](?:患者|[男女])|患者[为系是,]?成[人年]": 35,
    r"middle[- ]aged|中年(?:患者|[男女])|患者[为系是,]?中年": 50,
    r"elderly|老年(?:患者|[男女])|患者[为系是,]?老年": 70,
}
_STAGE = re.compile("|".join(f"({pattern})" for pattern in _STAGES))
_CHILD = re.compile(rf"{_ZH_CHILD}|^[^.]*\b(?:my|our|a|the) (?:child|kid|little one|boy|girl)\b")
_OF_THE_PATIENT = re.compile(r"(?s)(?:.(?<!患儿))*?患者.{0,8}岁|\W*(?:基本信息:)?[男女]性?\W*\d")
_NOT_NOW = re.compile(
    r"(?:\b(?:at|since|until|by|from|before|after)(?: the)?|\bwhen|\bwas|died|diagnosed"
    r"|(?:born|delivered)[^.]* (?:to|by) an?(?: [a-z]+)?"
    r"|\b(?:t|tmax|temp[a-z]*|fever|vs|vitals):) $"
    r"|(?:父亲|母亲|其[父母]|丈夫|妻子|爱人|[兄弟姐妹哥])[^,。;]{0,3}$"
)
_THEIRS = re.compile(rf"\b(?:(?P<mine>my|our)|her|his|their) (?:(?:{_KIN})\b[^.;\d]{{0,12}})?$")
_BROUGHT = re.compile(
    r"(?:\b(?:brings?|brought|presents with|comes with)(?: in)?"
    r"|^an? (?:[a-z]+ )?(?:mother|father|parent)\b[^.\d]{0,60}) (?:her|his|their) "
)
_SPEAKER_IS_ILL = re.compile(
    r"\b(?:gave (?:it to )?me|i(?: now| also)? (?:have|feel|caught|got)(?! (?:given|tried|to))"
    r"|i'?ve (?:got|had|been)(?! giving)|now i)\b"
)
_SEX_AFTER = re.compile(
    rf"[ ,/]*(?:(?P<female>f)\b|(?P<male>m)\b|(?:[a-z-]+,? ){{0,3}}?"
    rf"(?:(?P<female_word>{_FEMALE}|primigravida|gravida|g\dp\d)|(?P<male_word>{_MALE}))\b)"
)
_NOT_AN_ADJECTIVE = re.compile(r"\b(?:with|by|and|whose|is|has|was|her|his|to|for|from)\b")
_SEX = re.compile(
    r"(?P<female>(?:sex|gender)\W{1,3}f|\b(?:woman|female|girl|lady)\b|^f\b"
    r"|^my (?:daughter|wife|m[ou]m|mother)\b"
    r"|(?<![子儿1-9一二两三男])女(?![儿婿朋友方])|^我?家?女儿|[孕产]妇)"
    r"|(?P<male>(?:sex|gender)\W{1,3}m|\b(?:man|male|boy|gentleman)\b|^m\b|^my (?:son|husband|dad"
    r"|father)\b|(?<![1-9一二两三])男(?![朋友方女])|^我?家?儿子)"
)
_LONGEST_SEX = 16
_SOMEONE_ELSE = re.compile(
    r"\b(?:with|by|to|from)(?: an?| one| her| his| another)?(?: \w+)?(?: \d+[- ]years?[- ]old,?)? $"
)
_SEXES: dict[str, Sex] = {"female": "female", "male": "male"}
_PARTNER = re.compile(r" (?:partner|friend|cousin|relative|pattern|colleague)")
_PRONOUN = re.compile(r"(?:^|[.;] |\n)(?:(?P<female>she)|(?P<male>he))\b")
_HAS_KIN = re.compile(rf"\b(?:{_KIN})\b")
_BIRTH = re.compile(
    r"\b(?:delivers|delivered|(?:gives|gave|given) birth to) (?:an?|her) (?:[\w.,()'-]+ ){0,6}?"
    r"(?:(?P<female>girl|daughter|female)|(?P<male>boy|son|male)|baby|infant|newborn|neonate|child)"
    r"\b(?: (?:(?P<female_word>girl)|(?P<male_word>boy))\b)?"
)
_AFTER_BIRTH = re.compile(
    r"\b(?:(?P<baby>(?:the|her) (?:newborn|neonate|infant|baby|child|boy|girl)|he|his)"
    r"|(?P<either>she|her)|(?P<mother>the (?:woman|patient|mother)|uter(?:us|ine)|lochia|breasts?"
    r"|postpartum|vaginal bleeding|perine(?:um|al)))\b"
)
_BIRTH_STORY = 1500


class Stated(NamedTuple):
    """Where a text gives an age or a sex."""

    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Person:
    """Who a text is about. Whatever it does not say is None."""

    age: float | None = None
    sex: Sex | None = None
    typical_age: float | None = None
    """The age or, failing that, one typical of a word such as "toddler" or "elderly"."""
    child: bool = False
    """Whether the age or the wording shows a child."""
    age_at: Stated | None = None
    sex_at: Stated | None = None

    def overruled_by(self, patient: Patient) -> "Person":
        """Return this person with whatever `patient` gives in place of what was read."""
        sex = patient.sex or self.sex
        if patient.age is None:
            return Person(self.age, sex, self.typical_age, self.child)
        return Person(patient.age, sex, patient.age, patient.age < ADULT_AGE)

    @property
    def findings(self) -> dict[str, Stated]:
        """Its age band and sex as findings of the lexicon, with where the text gives them."""
        found: dict[str, Stated] = {}
        if self.age is not None and self.age_at:
            found[next(name for name, below in _BANDS.items() if self.age < below)] = self.age_at
        if self.sex and self.sex_at:
            found[self.sex] = self.sex_at
        return found

    def subject(self, language: str | None) -> Subject:
        """Return what the interpretation of this person's values depends on."""
        convention: Language = "zh" if language == "zh" else "en"
        return Subject(self.typical_age, self.sex, self.child, convention)


def read_person(text: str) -> Person:
    """Read the patient's age and sex from the opening of a text."""
    opening = plain(fold(text[:OPENING]))
    ages = sorted(_ages(opening), key=lambda age: (not age.brought, age.at.start))
    if (birth := _BIRTH.search(opening)) and (baby := _baby(text, birth)):
        return baby
    child = bool(_CHILD.search(opening))
    if child and has_chinese(opening) and not _OF_THE_PATIENT.match(opening):
        ages = [age for age in ages if age.years < ADULT_AGE]  # It may be the parent's.
    age, age_at = (ages[0].years, ages[0].at) if ages else (None, None)
    typical = _typical_age(opening, child=child) if age is None else age
    sex, sex_at = None, None
    if word := _sex(opening, age_at):
        group = word.lastgroup or ""
        sex = _SEXES[group.removesuffix("_word")]
        sex_at = None if word.re is _PRONOUN else Stated(*word.span(group))  # "She" is no finding.
    child = child if typical is None else typical < ADULT_AGE
    return Person(age, sex, typical, child, age_at, sex_at)


def _baby(text: str, birth: re.Match[str]) -> Person | None:
    """Return the baby of 'a woman delivers a boy', if the story goes on about it and ends on it."""
    group = birth.lastgroup
    sex = _SEXES[group.removesuffix("_word")] if group else None
    story = plain(fold(text[:_BIRTH_STORY]))
    about: list[str | None] = []
    for word in _AFTER_BIRTH.finditer(story, birth.end()):
        if word.lastgroup != "either":
            about.append(word.lastgroup)
        elif about[-1:] != ["baby"] or sex != "female":  # Otherwise "she" may be either of them.
            about.append("mother")
    if about[-1:] != ["baby"] or 2 * about.count("baby") <= len(about):
        return None
    ages = (age for age in _ages(story[:OPENING]) if age.years < 1)
    years, at, _ = next(ages, (None, None, False))
    sex_at = Stated(*birth.span(group)) if group else None
    return Person(years, sex, _NEWBORN if years is None else years, True, at, sex_at)


def _typical_age(text: str, *, child: bool) -> float | None:
    stage = _STAGE.search(text)
    if stage is None or _SOMEONE_ELSE.search(text, 0, stage.start()):
        return None
    typical = list(_STAGES.values())[(stage.lastindex or 1) - 1]
    return None if child and typical >= ADULT_AGE else typical


class _Age(NamedTuple):
    years: float
    at: Stated
    brought: bool
    """Whether it is that of someone who was brought, or is spoken for, by another."""


def _ages(text: str) -> Iterator[_Age]:
    for match in _age_matches(text):
        start, number = match.start(), match.start("n")
        if _NOT_NOW.search(text, 0, start) or (years := _years(match)) > _OLDEST:
            continue
        brought = False
        if theirs := _THEIRS.search(text, 0, number):
            if theirs["mine"]:
                brought = "." not in text[:start] and not _SPEAKER_IS_ILL.search(text)
            else:
                brought = any(b.end() > theirs.start() for b in _BROUGHT.finditer(text))
            if not brought:
                continue
        yield _Age(years, Stated(number, len(text[: match.end()].rstrip(" ,/"))), brought)


def _age_matches(text: str) -> Iterator[re.Match[str]]:
    """Yield every wording of an age. Each of `_AGES` is tried at the start of each number."""
    numbers = [number.start() for number in _NUMBER.finditer(text)]
    for pattern in _AGES:
        yield from filter(None, (pattern.match(text, start) for start in numbers))
    for pattern in [_AGE_IN_PROSE] if text.isascii() else [_AGE_IN_PROSE, *_AGES_ZH]:
        yield from pattern.finditer(text)


def _years(match: re.Match[str]) -> float:
    parts = match.groupdict()
    unit = (parts.get("unit") or "years").replace("多", "")  # 3个多月 is a little over 3 months.
    unit = _SHORTHAND.get(unit, unit)
    years = in_years(read_numeral(match["n"]), unit, half=bool(parts.get("half")))
    return years + in_years(int(parts.get("months") or 0), "months")


def _sex(text: str, age: Stated | None) -> re.Match[str] | None:
    """Take the word beside the age, then one in the introduction, and then a pronoun."""
    beside = _SEX_AFTER.match(text, age.end) if age else None
    if beside and not _NOT_AN_ADJECTIVE.search(beside[0]):
        return beside
    introduction = (age.end if age else 0) + 40
    for match in _SEX.finditer(text, 0, introduction + _LONGEST_SEX):
        others = _SOMEONE_ELSE.search(text, 0, match.start()) or _PARTNER.match(text, match.end())
        if match.start() < introduction and not others:
            return match
    pronoun = _PRONOUN.search(text)
    return pronoun if pronoun and not _HAS_KIN.search(text, 0, pronoun.start()) else None
