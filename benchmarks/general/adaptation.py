"""Adapt `general` on more and more emergency visits, and score each result on other visits.

python -m benchmarks.general.adaptation --data DIR
"""

import random
from pathlib import Path

from models.recipes.console import markdown_table, parser
from models.recipes.general import cases
from workup.case import Example
from workup.catalog.catalog import Catalog
from workup.general.model import NAME
from workup.settings import Settings
from workup.training.adaptation import adapt
from workup.training.scored import Scored

_SIZES = (0, 500, 5_000, 66_000)
_TEST_VISITS = 2_000


def visits(data: Path, split: str, count: int) -> list[Example]:
    """Sample the visits that have a code. Their setting is left out, as a site's own would be."""
    rows = [row for row in cases.visits(data, split) if row["icd10"]]
    return [
        Example(
            case=cases.emergency(row).case.model_copy(update={"setting": None}),
            diagnoses=(row["icd10"],),
        )
        for row in random.Random(0).sample(rows, min(count, len(rows)))
    ]


def main() -> None:
    """Print the table of docs/results.md."""
    data, catalog = parser(__doc__).parse_args().data, Catalog(Settings())
    general = catalog.load(NAME).model
    train, test = visits(data, "train", max(_SIZES)), visits(data, "test", _TEST_VISITS)
    rows = []
    for size in _SIZES:
        scored = Scored.by(
            adapt(general, train[:size], catalog.resources) if size else general, test
        )
        figures = map(scored.headline().get, ("top1", "top3", "top5"))
        rows.append([f"{len(train[:size]):,}", *figures, f"{scored.unlisted:.2f}"])
    print(markdown_table(["Visits", "Top-1", "Top-3", "Top-5", "Mean `unlisted`"], rows))
    print(f"The true share of unlisted diagnoses is {1 - scored.truth.any(1).mean():.2f}.")


if __name__ == "__main__":
    main()
