"""Making a finding of each column of the training data: a number, a category, or yes and no."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

import numpy as np

from workup.case import Example, GivenQuantity
from workup.errors import DataError, InputError, quote_name
from workup.knowledge.measurements import Subject
from workup.knowledge.units import parse_unit
from workup.model.given import MeasurementReader
from workup.model.schema import Finding, TextRule, Value
from workup.model.table import as_number, band_names, fold, is_placeholder, is_unknown, truth
from workup.text.reader import Reader

MOST_VALUES = 30
"""Of a category."""
MOSTLY = 0.8
"""The share of a column's cells that must be of a kind for the column to be."""
_MOST_LISTED_VALUES = 300
"""Of a column that holds lists, such as the sites of a pain."""
_MOST_CODES = 8
"""Up to this many different digits, such as 1 and 2, are the codes of a category."""
_TAILS = (0.01, 0.03, 0.97, 0.99)
_FEWEST_IN_TAIL = 5
_WORD_BREAK = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")
_FILLER = re.compile(
    r"\b(?:count|level|value|result|body|initial|(?:at |on )?(?:entry|admission|triage))\b"
)
_PERCENT = re.compile(r"\b(?:perc|pct|percentage)$")
_HEADER_UNIT = re.compile(r"[(\[（](.+)[)\]）] *$")

_Cells = Counter[object]


def learn_findings(examples: Sequence[Example], reader: Reader, bands: int) -> tuple[Finding, ...]:
    """Make the findings, dividing each number into about as many `bands`, equally filled."""
    names: dict[str, str] = {}
    cells: dict[str, _Cells] = defaultdict(Counter)
    listed = set()
    for example in examples:
        for name, given in example.case.findings.items():
            name = names.setdefault(fold(name), name)
            words = given if isinstance(given, list) else [given]
            listed |= {name} if len(words) > 1 else set()
            cells[name].update(
                word if isinstance(word, GivenQuantity) else _text(word) for word in words
            )
    learner = _Learner(reader, bands)
    return tuple(
        f for name, own in cells.items() for f in learner.findings(name, own, name in listed)
    )


def cut_points(numbers: Mapping[float, int], bands: int) -> tuple[float, ...]:
    """Choose where bands start, from how often each number occurs. Rare extremes get their own."""
    ordered = sorted(numbers)
    if len(ordered) <= bands:
        return tuple(ordered[1:] or ordered)
    values = np.repeat(ordered, [numbers[number] for number in ordered])
    tails = [share for share in _TAILS if min(share, 1 - share) * len(values) >= _FEWEST_IN_TAIL]
    cuts = np.quantile(values, [*np.arange(1, bands) / bands, *tails], method="higher")
    digits = 3 + max(0, int(np.log10(np.abs(values).max() / np.ptp(values) + 1e-9)))
    rounded = {float(f"{cut:.{digits}g}") for cut in cuts}
    return tuple(sorted(cut for cut in rounded if cut > ordered[0])) or (ordered[1],)


def _text(word: object) -> str:
    return "" if word is None else fold(word) if isinstance(word, float) else str(word).strip()


class _Learner:
    def __init__(self, reader: Reader, bands: int) -> None:
        self._reader, self._bands = reader, bands
        self._measurements = MeasurementReader(reader.quantities)
        self._taken: set[str] = set()

    def findings(self, name: str, cells: _Cells, listed: bool) -> Iterator[Finding]:
        known = Counter({c: n for c, n in cells.items() if not is_unknown(c)})
        filled = Counter({c: n for c, n in known.items() if not is_placeholder(c)})
        if not listed and all(truth(cell) is not None for cell in filled):
            concept = self._reader.concept(name) or self._reader.concept(spaced(name))
            reads = (TextRule(concept=concept),) if concept else ()
            yield Finding(id=name, name=name, reads=reads, inferred=True)
            return
        numbers = Counter[float]()
        for cell, count in filled.items():
            if (number := as_number(cell)) is not None:
                numbers[number] += count
        if not listed and numbers.total() >= MOSTLY * filled.total():
            measurement, unit = self._unit(name, numbers)
            is_code = len(numbers) <= _MOST_CODES and all(n in range(10) for n in numbers)
            if measurement or not is_code:
                yield self._banded(name, numbers, measurement, unit)
                return
        elif measured := self._with_units(name, filled):
            for quantity, values in measured.items():
                own = name if len(measured) == 1 else quantity
                yield self._banded(own, values, quantity, self._reader.quantities[quantity].unit)
            return
        yield _category(name, filled, listed)

    def _banded(
        self, name: str, numbers: Counter[float], measurement: str | None, unit: str | None
    ) -> Finding:
        bands = cut_points(numbers, self._bands)
        self._taken |= {measurement} if measurement else set()
        return Finding(
            id=name,
            name=name,
            role="background",
            values=tuple(Value(id=band, name=band) for band in band_names(bands)),
            absent=None,
            bands=bands,
            measurement=measurement,
            unit=unit,
            inferred=True,
        )

    def _unit(self, name: str, numbers: Counter[float]) -> tuple[str | None, str | None]:
        """Name the measurement and unit of a column of bare numbers, unless either is in doubt."""
        measurement = self._named(name)
        if measurement is None or measurement in self._taken:
            return None, None
        quantity = self._reader.quantities[measurement]
        if (stated := _HEADER_UNIT.search(name)) and (unit := parse_unit(stated[1])):
            return (None, None) if quantity.convert(1, unit) is None else (measurement, stated[1])
        fitting = Counter[str]()
        for number, count in numbers.items():
            fitting.update({quantity.usual_units[u]: count for u in quantity.readings(number)})
        ranked = [*fitting.most_common(2), ("", 0), ("", 0)]
        is_clear = ranked[0][1] >= MOSTLY * numbers.total() and ranked[0][1] > ranked[1][1]
        return (measurement, ranked[0][0]) if is_clear else (None, None)

    def _named(self, header: str) -> str | None:
        """Find the measurement that a header such as `WBCCount` or `CRP on admission` names."""
        words = fold(spaced(header))
        bare = _PERCENT.sub("percent", fold(_FILLER.sub(" ", words)))
        quantities = self._reader.quantities.items()
        short = [name for name, quantity in quantities if bare in map(fold, quantity.short)]
        named = filter(None, map(self._measurements.id_of, (header, words, bare)))
        return next(named, short[0] if len(short) == 1 else None)

    def _with_units(self, name: str, cells: _Cells) -> dict[str, Counter[float]]:
        """Read a measurement whose cells hold their units, or the two of a blood pressure."""
        if not self._measurements.id_of(name):
            return {}
        values: dict[str, Counter[float]] = defaultdict(Counter)
        for cell, count in cells.items():
            with suppress(InputError):
                given = cell if isinstance(cell, GivenQuantity) else str(cell)
                for result in self._measurements.read({name: given}, Subject()).results:
                    values[result.measurement.id][result.measurement.value] += count
        is_read = any(each.total() >= MOSTLY * cells.total() for each in values.values())
        return values if is_read and self._taken.isdisjoint(values) else {}


def spaced(name: str) -> str:
    """Put spaces into a header such as `WBCCount`."""
    return _WORD_BREAK.sub(" ", name)


def _category(name: str, cells: _Cells, listed: bool) -> Finding:
    words = sorted({fold(cell): str(cell) for cell in reversed(cells)}.values())
    most = _MOST_LISTED_VALUES if listed else MOST_VALUES
    if len(words) > most:
        raise DataError(
            f"The finding {quote_name(name)} has {len(words)} different values that are not "
            f"numbers, and at most {most} can be learnt. Group them, read the column as text, or "
            "leave it out."
        )
    return Finding(
        id=name,
        name=name,
        role="background",
        values=tuple(Value(id=word, name=word) for word in words),
        absent=next((word for word in words if truth(word) is False and fold(word) != "f"), None),
        multiple=listed,
        inferred=True,
    )
