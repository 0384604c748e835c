"""Scores the reading of vital signs and laboratory values on `measurements-en` and `-zh`.

python -m benchmarks.measurements --data DIR [--split train] [--misses] [--sample 100]
"""

import random
from collections.abc import Iterator
from typing import NamedTuple

from benchmarks.reader import Row, load
from models.recipes import console
from workup.case import Case
from workup.text.reader import Reader

TARGETS = {"en": 0.93, "zh": 0.95}
TOLERANCE = 0.02
_CONTEXT = 50


class Outcome(NamedTuple):
    """What became of one labelled value."""

    case: str
    quantity: str
    labelled: float
    read: bool
    used: bool


def outcomes(reader: Reader, rows: list[Row]) -> Iterator[Outcome]:
    """Look for each labelled value among those read, within the tolerance."""
    for row in rows:
        found = reader.read(Case(note=row["note"])).measurements
        for name, value in row["measurements"].items():
            near = [m for m in found if m.id == name and abs(m.value - value) <= TOLERANCE * value]
            yield Outcome(row["id"], name, value, bool(near), any(m.used for m in near))


def sample(reader: Reader, rows: list[Row], size: int) -> list[str]:
    """Draw values, each with the text around it, for someone to judge."""
    lines = []
    for row in rows:
        note = row["note"]
        for m in reader.read(Case(note=note)).measurements:
            start, end = m.start or 0, m.end or 0
            around = f"{note[max(0, start - _CONTEXT) : start]}«{m.text}»{note[end : end + 20]}"
            lines.append(f"{m.id} = {m.value:g} {m.unit} | {' '.join(around.split())}")
    return random.Random(0).sample(lines, min(size, len(lines)))


def main() -> None:
    """Print the table of docs/results.md."""
    parser = console.parser(__doc__)
    parser.add_argument("--split", choices=("train", "test"), default="test")
    parser.add_argument("--misses", action="store_true", help="list the values that were not read")
    parser.add_argument("--sample", type=int, default=0, help="list so many values per language")
    arguments = parser.parse_args()
    reader, table = Reader(), []
    for language, target in TARGETS.items():
        name = f"measurements-{language}"
        rows = load(arguments.data / name / f"{arguments.split}.jsonl")
        results = list(outcomes(reader, rows))
        read, used = (
            sum(flags) / len(results) for flags in zip(*(r[3:] for r in results), strict=True)
        )
        table.append((f"`{name}`", len(results), read, f"{target:.2f}", used))
        misses = [f"{r.case} {r.quantity} {r.labelled:g}" for r in results if not r.read]
        for line in [
            *(misses if arguments.misses else ()),
            *sample(reader, rows, arguments.sample),
        ]:
            print(line)
    print(console.markdown_table(("Data", "Values", "Read", "Target", "Read and used"), table))


if __name__ == "__main__":
    main()
