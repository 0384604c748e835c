"""Compares the clinical scores with the labels of `measurements-en`.

python -m benchmarks.scores --data DIR [--split train] [--misses]
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

from benchmarks.reader import Row, load
from models.recipes import console
from workup.assessment import Score
from workup.case import Case
from workup.catalog.catalog import Catalog
from workup.catalog.routing import route
from workup.settings import Settings

TOLERANCE = 0.01
"""How far a formula may be from its label, for the rounding of units. Points must be equal."""


class Outcome(NamedTuple):
    """What became of one labelled score."""

    case: str
    name: str
    labelled: float
    score: Score | None
    """None if the patient is outside its population."""

    @property
    def is_exact(self) -> bool:
        """Whether the value is the label's."""
        if self.score is None or self.score.value is None:
            return False
        tolerance = TOLERANCE if self.score.unit else 0
        return math.isclose(self.score.value, self.labelled, rel_tol=tolerance)

    @property
    def is_in_range(self) -> bool:
        """Whether the missing items allow the label."""
        limits = self.score and self.score.range
        return self.is_exact or bool(limits and limits[0] <= self.labelled <= limits[1])

    def __str__(self) -> str:
        items = self.score.items if self.score else []
        points = ", ".join(f"{item.id} {item.points:g}" for item in items if item.points)
        value = self.score.value if self.score else "left out"
        return f"{self.case} {self.name}: {value} for {self.labelled:g} ({points})"


def outcomes(catalog: Catalog, rows: list[Row]) -> Iterator[Outcome]:
    """Send each note to `general`, asking for its labelled scores by id."""
    for row in rows:
        if labels := row["scores"]:
            case = Case.parse({"note": row["note"], "model": "general", "scores": list(labels)})
            answer = route(case, catalog, catalog.load).conclude()
            scores = {score.id: score for score in answer.scores}
            for name, labelled in labels.items():
                yield Outcome(row["id"], name, labelled, scores.get(name))


def _line(name: str, results: list[Outcome]) -> tuple[object, ...]:
    exact = sum(result.is_exact for result in results)
    in_range = sum(result.is_in_range for result in results)
    left_out = sum(result.score is None for result in results)
    return name, len(results), exact, f"{exact / len(results):.0%}", in_range, left_out


def main() -> None:
    """Print the table of docs/results.md."""
    parser = console.parser(__doc__)
    parser.add_argument("--split", choices=("train", "test"), default="test")
    parser.add_argument("--misses", action="store_true", help="list the scores that differ")
    arguments = parser.parse_args()
    rows = load(arguments.data / "measurements-en" / f"{arguments.split}.jsonl")
    results = list(outcomes(Catalog(Settings()), rows))
    for result in results:
        if arguments.misses and not result.is_exact:
            print(result)
    table = [
        _line(f"`{name}`", [result for result in results if result.name == name])
        for name in sorted({result.name for result in results})
    ]
    header = ("Score", "Labels", "Exact", "Share", "Within `range`", "Outside the population")
    print(console.markdown_table(header, [*table, _line("All", results)]))


if __name__ == "__main__":
    main()
