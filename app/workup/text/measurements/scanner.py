"""Pairs the labels in a passage with their amounts."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from operator import itemgetter

from workup.knowledge.measurements import BLOOD, Quantities, Quantity, Range, Subject
from workup.knowledge.units import PLUS, Unit, parse_unit, plain, unit_at
from workup.text.measurements.amounts import Amount, amount_at
from workup.text.measurements.labels import Label, Labels, Meaning, Use
from workup.text.measurements.links import links
from workup.text.measurements.specimens import Specimens
from workup.text.measurements.values import Value, values_of

_NOT_MEASURED = re.compile(
    r"(?:\b(?:goals?|targets?|targeting|aim(?:ing)?|maintain|keep|titrated?|threshold|hold for"
    r"|cut-?off|(?:normal|reference) (?:range|value)s?(?: for| of)|if|unless|lost|los[se]"
    r"|gain(?:ed)?|lift(?:ed|ing)?|change in)\b[a-z ]{0,22}"
    r"|(?:目标|保持|如果|若|补充?|口服|静滴)[^,。;\d]{0,4})$"
)
_EARLIER = re.compile(
    r"\b(?P<en>baseline|usual(?:ly)?|previous(?:ly)?|prior)\b[a-z ]{0,16}$"
    r"|(?P<zh>平时|平素|既往)[^,。;]{0,4}$"
)
_AMOUNT_BEFORE = re.compile(
    r"(?=[\d+t])(?<![a-z\d./+])(?<!\d,)"
    r"(?:\d[\d.,]{0,7}(?:[-/+]\d{1,3})?[ -]?(?:[%+]|[a-z]{1,7}(?: 10)?|out of 10|周)?"
    r"|\d ?(?:'|ft|feet|foot) ?\d\d? ?(?:\"|in|inches)?|\+{1,4}|trace)"
    r"(?:'s?)?(?: \([^()]{1,14}\))?[ -]?(?:of )?$"
)
_DATE = re.compile(r"\d+/\d+/\d|(?:(?<=\bon )|(?<=since )|(?<=until )|(?<=dated ))\d+/\d")
_PER = re.compile(r" ?(?=/|per )")
_LIST_LINK = re.compile(r",? and ?| ?[,/、和及与] ?")
_NEXT_LABEL = re.compile(
    rf"(?: ?\([^()\n]{{1,9}}\)|\))?(?:{_LIST_LINK.pattern}|[ \t|]+)(?:serum |body )?"
)
_BEFORE_SLASH = re.compile(r"[\d.]{1,8}(?=/\d)")
_HEADER_END = re.compile(r"(?: ?\([^()\n]{1,9}\))?[ \t|]*\n(?:[-|: ]{5,200}\n)?")
_ROW = re.compile(r"[^\n]{1,200}(?![^\n])")
_CELL = re.compile(r"[^\s|]+")
_DIGIT = re.compile(r"[\d+±]|neg|pos|trace|nil|none|absent|[阴阳]性|微量|-[),;。、]|-$|\(一")
_PER_FIELD, _BILLIONS = parse_unit("/[HPF]"), parse_unit("10*9/L")
_REACH, _NEIGHBOUR_GAP, _LONGEST_LIST, _LONGEST_LINK = 48, 14, 12, 100


class Scanner:
    """Finds the values in passages. Threads can share one."""

    def __init__(self, quantities: Quantities) -> None:
        self._quantities = quantities
        self._labels = Labels(quantities)

    def scan(self, folded: str, subject: Subject) -> list[Value]:
        """Return the values in a passage that has been through `fold`, in text order."""
        text = plain(folded)
        if not _DIGIT.search(text):
            return []
        values = list(_Scan(self._quantities, text, subject).over(list(self._labels.find(text))))
        return [
            value
            for index, value in enumerate(values)
            if not value.needs_neighbour or _has_neighbour(values, index)
        ]


def _has_neighbour(values: list[Value], index: int) -> bool:
    own = values[index]
    near = values[max(0, index - 1) : index] + values[index + 1 : index + 2]
    others = (other for other in near if other.quantity != own.quantity)
    gaps = [max(other.start - own.end, own.start - other.end) for other in others]
    repeated = any(other.quantity == own.quantity and other.start == own.start for other in near)
    return not repeated and min(gaps, default=math.inf) <= _NEIGHBOUR_GAP


class _Scan:
    """One reading of a passage, from left to right."""

    def __init__(self, quantities: Quantities, text: str, subject: Subject) -> None:
        self._quantities = quantities
        self._text = text
        self._subject = subject
        self._taken = 0
        """Where the last amount that belongs to a label ends."""
        self._next_amount: float = -1
        self._specimens = Specimens(text)
        self._waiting: list[Label] = []
        """The labels of a list whose values are yet to come: `AST and ALT were 45 and 60`."""
        self._chinese = subject.language == "zh"
        self._conventional = "mg/dl" in text

    def over(self, labels: Sequence[Label]) -> Iterator[Value]:
        """Yield the values of a passage's labels."""
        for label, limit in zip(labels, _limits(labels, len(self._text)), strict=True):
            if label.end <= self._taken:
                continue
            self._specimens.reach(label)
            values = self._leading(label, limit) if label.start >= self._taken else None
            if values is None and label.meaning.shared_by:
                values = self._counted(label)
            if values is None and label.meaning.after:
                values = self._trailing(label)
            if values is None:
                self._specimens.note(label)
            yield from values or ()

    def _leading(self, label: Label, limit: int) -> list[Value] | None:
        """Read the value after a label. None if the label has none."""
        text, meaning = self._text, label.meaning
        if not (meaning.before or meaning.other):
            return None
        earlier = self._waiting[-_LONGEST_LIST:] if self._continues(label) else []
        self._waiting = [*earlier, label]
        if len(self._waiting) > 1 and (tabled := self._columns()):
            return tabled
        if not self._has_amount_near(label.end):
            return None
        for link in links(text, label.end, limit):
            if len(self._waiting) > 1 and (listed := self._listed(link.end)):
                return listed
            if len(self._waiting) > 1 and text[label.start - 1] == "/":
                return None  # One number for "AST/ALT" is their ratio.
            amount = amount_at(text, link.end, pair=self._takes_pair(meaning))
            if amount is None or (link.loose and amount.unit == PLUS):
                continue
            if meaning.other:
                self._taken = amount.end
                return []
            amount = replace(amount, bound=link.bound) if link.bound else amount
            return self._values(label.start, amount.end, meaning, amount, loose=link.loose)
        return None

    def _has_amount_near(self, position: int) -> bool:
        if self._next_amount < position:
            found = _DIGIT.search(self._text, position)
            self._next_amount = found.start() if found else math.inf
        return self._next_amount - position <= _LONGEST_LINK

    def _continues(self, label: Label) -> bool:
        """Whether a label goes on a list, or a table's header, of those without values so far."""
        start = self._waiting[-1].end if self._waiting else label.start
        return start < label.start and bool(_NEXT_LABEL.fullmatch(self._text, start, label.start))

    def _columns(self) -> list[Value]:
        """Read the rows under a header of labels. A column to their left is skipped."""
        text, header, values = self._text, self._waiting, list[Value]()
        end = _HEADER_END.match(text, header[-1].end)
        row = _ROW.match(text, end.end()) if end else None
        while row and len(cells := list(_CELL.finditer(text, *row.span()))) >= len(header):
            found = len(values)
            for label, cell in zip(header, cells[-len(header) :], strict=True):
                if amount := _amount_in(cell, pair=self._takes_pair(label.meaning)):
                    values += self._values(*cell.span(), label.meaning, amount) or ()
            row = _ROW.match(text, row.end() + 1) if len(values) > found else None
        return values

    def _takes_pair(self, meaning: Meaning) -> bool:
        names = (*meaning.before, *meaning.after)
        return meaning.other or any(self._quantities[name].over for name in names)

    def _listed(self, start: int) -> list[Value]:
        """Read as many amounts as there are labels waiting. The last one's unit serves the rest."""
        text, amounts = self._text, list[Amount]()
        for _ in self._waiting:
            slashed = _BEFORE_SLASH.match(text, start)
            amount = _amount_in(slashed) if slashed else amount_at(text, start)
            if amount is None:
                return []
            amounts.append(amount)
            link = _LIST_LINK.match(text, amount.end)
            start = link.end() if link else len(text)
        values: list[Value] = []
        for label, amount in zip(self._waiting, amounts, strict=True):
            shared = replace(amount, unit=amount.unit or amounts[-1].unit)
            values += self._values(label.start, amount.end, label.meaning, shared) or ()
        return values

    def _counted(self, label: Label) -> list[Value] | None:
        """Read a count whose label stands inside it: `50 WBC/hpf`, `500 leukocytes per mm3`."""
        per = _PER.match(self._text, label.end)
        found = unit_at(self._text, per.end()) if per else None
        before = self._amount_before(label) if found else None
        if found is None or before is None:
            return None
        amount = amount_at(before[0].rstrip(), 0)
        if amount is None or amount.unit:
            return None
        return self._values(before.start(), found[1], label.meaning, replace(amount, unit=found[0]))

    def _amount_before(self, label: Label) -> re.Match[str] | None:
        window = max(self._taken, label.start - _REACH)
        return _AMOUNT_BEFORE.search(self._text, window, label.start)

    def _trailing(self, label: Label) -> list[Value] | None:
        """Read the value before a label: `173 cm tall`, `3+ protein`."""
        before = self._amount_before(label)
        if before is None or _DATE.match(self._text, before.start()):
            return None
        amount = amount_at(self._text, before.start(), pair=self._takes_pair(label.meaning))
        if amount is None or amount.unit is None:
            return None
        meaning = Meaning(label.meaning.after, shared_by=label.meaning.shared_by)
        return self._values(amount.start, max(label.end, amount.end), meaning, amount)

    def _values(
        self, start: int, end: int, meaning: Meaning, amount: Amount, *, loose: bool = False
    ) -> list[Value] | None:
        """Convert an amount for the quantity that fits it best, or return None if none does."""
        before = self._text[max(self._taken, start - _REACH) : start]
        if _NOT_MEASURED.search(before):
            self._taken = end
            return []
        named = [
            (name, use)
            for name, use in self._candidates(meaning, amount)
            if self._suits(self._quantities[name], use, amount, loose=loose)
        ]
        if not named:
            return None
        fits = [(name, use, *fit) for name, use in named if (fit := self._fit(name, amount))]
        if not fits:
            sure = [name for name, use in named if use == "labels" and not loose]
            return [Value(start, end, sure[0], None)] if sure else None
        name, use, unit, _ = max(fits, key=lambda fit: self._preference(fit[0], fit[3]))
        if self._quantities[name].specimen == BLOOD:
            self._specimens.current = BLOOD
        if use != "beside":  # A surer label may follow the unit: "178 cm tall".
            self._taken, self._waiting = end, []
        earlier = (cue["en"] or cue["zh"]) if (cue := _EARLIER.search(before)) else ""
        telling = amount.unit or (amount.decimal and self._quantities[name].unit != "%")
        alone = use == "beside" or (use == "short" and not telling)
        return [
            replace(value, start=start, end=end, earlier=earlier, needs_neighbour=alone)
            for value in values_of(self._quantities, name, amount, unit)
        ]

    def _candidates(self, meaning: Meaning, amount: Amount) -> Iterator[tuple[str, Use]]:
        """Yield the quantities that a label can name in the specimen at hand."""
        specimen = self._specimens.current
        graded = amount.unit == PLUS and amount.number > 1 and not self._chinese
        if specimen == BLOOD and (graded or amount.unit == _PER_FIELD):
            specimen = "urine"
        borrowed = specimen != BLOOD and (
            specimen in meaning.shared_by or (specimen == "other" and bool(meaning.shared_by))
        )
        if specimen == "urine" and amount.unit == _BILLIONS:
            specimen, borrowed = BLOOD, False
        for name, use in meaning.before.items():
            own = self._quantities[name].specimen
            anywhere = use != "within" and own not in meaning.shared_by
            if own == specimen or (not borrowed if own == BLOOD else anywhere):
                yield name, use

    def _suits(self, quantity: Quantity, use: Use, amount: Amount, *, loose: bool) -> bool:
        """Whether an amount is of a kind that the label can take, be it plausible or not."""
        if use == "pairs":
            return amount.over is not None
        if use == "beside" and amount.unit:
            value = quantity.convert(amount.number, amount.unit)
            return value is not None and (quantity.likely or quantity.plausible).holds(value)
        if amount.unit is None:
            graded = PLUS in quantity.usual_units
            bare = use != "vague" and not graded
            is_digit = not amount.decimal and amount.number < 10
            if use == "short" and is_digit and quantity.unit == "%":
                return False  # L4 is a vertebra.
            return bare and (not loose or amount.over is not None)
        return quantity.convert(1, amount.unit) is not None

    def _fit(self, name: str, amount: Amount) -> tuple[Unit, float] | None:
        """Return the unit that an amount is in, and its value, if that is plausible."""
        quantity = self._quantities[name]
        if amount.unit:
            value = quantity.convert(amount.number, amount.unit)
            fits = value is not None and quantity.plausible.holds(value)
            return (amount.unit, value) if value is not None and fits else None
        readings = list(quantity.readings(amount.number, assume=not self._chinese).items())
        if len(readings) < 2:
            return readings[0] if readings else None
        if self._chinese:
            return readings[-1 if quantity.unit == "%" else 0]
        normal = quantity.normal_range(self._subject)
        if amount.printed and normal:
            limit = amount.printed.high if math.isfinite(amount.printed.high) else amount.number
            return min(readings, key=lambda r: _distance(quantity.convert(limit, r[0]), normal))
        if self._conventional or normal is None:
            return readings[-1] if normal else readings[0]
        values = sorted(value for _, value in readings)
        if values[0] < normal.low and values[-1] > normal.high:
            return max(readings, key=itemgetter(1)) if amount.decimal else None
        return min(readings, key=lambda reading: _distance(reading[1], normal))

    def _preference(self, name: str, value: float) -> tuple[bool, bool]:
        """Rank the quantities that one label names. In Chinese, `N 0.85` is a share."""
        quantity = self._quantities[name]
        likely = (quantity.likely or quantity.plausible).holds(value)
        return likely, self._chinese and quantity.unit == "%"


def _limits(labels: Sequence[Label], end: int) -> list[int]:
    """Return, for each label, where the next one that surely names a quantity starts."""
    limits = []
    for label in reversed(labels):
        limits.append(end)
        if label.meaning.other or "labels" in label.meaning.before.values():
            end = label.start
    return limits[::-1]


def _amount_in(cell: re.Match[str], *, pair: bool = False) -> Amount | None:
    """Read an amount that cannot take in the text after it."""
    amount = amount_at(cell[0], 0, pair=pair)
    return amount and replace(amount, start=cell.start(), end=cell.start() + amount.end)


def _distance(value: float | None, normal: Range) -> float:
    """Return the factor by which a value lies outside a range."""
    return max(normal.low / value, value / normal.high, 1) if value else math.inf
