"""Measures the triage: on emergency visits, on the model-written cases, and its cost."""

import time
import timeit
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path

import numpy as np

from benchmarks.triage.written import LEVELS, written
from models.recipes.console import markdown_table, parser
from models.recipes.triage.visits import Visit, sample, weighed
from workup.case import Case, Preferences
from workup.catalog.catalog import Catalog
from workup.general.model import NAME
from workup.settings import Settings

_Judged = Sequence[tuple[Visit, bool]]
_GROUPS: Mapping[str, Callable[[Mapping[str, str]], bool]] = {
    "All": lambda _: True,
    "Under 18": lambda row: 0 <= _age(row) < 18,
    "18 to 44": lambda row: 18 <= _age(row) < 45,
    "45 to 64": lambda row: 45 <= _age(row) < 65,
    "65 and over": lambda row: _age(row) >= 65,
    "Female": lambda row: row["sex"] == "female",
    "Male": lambda row: row["sex"] == "male",
}


def _age(row: Mapping[str, str]) -> float:
    return float(row["age"] or -1)


def _level(case: Case, catalog: Catalog) -> str:
    general = catalog.load(NAME)
    check = general.check(general.observe(case))
    return check.screening.triage.level if check else "unknown"


def _shares(judged: _Judged) -> Iterator[str]:
    """Yield the share that is flagged of the critical visits, and then of the others."""
    for critical in (True, False):
        flags = [flagged for visit, flagged in judged if visit.is_critical == critical]
        yield f"{np.mean(flags):.1%} of {len(flags):,}"


def on_visits(data: Path, split: str, others: int | None, catalog: Catalog) -> str:
    """Tabulate who is an `emergency`, beside the nurses' levels, and by age and sex."""
    judged = [(v, _level(v.case, catalog) == "emergency") for v in sample(data, split, others)]
    rated = [(visit, flagged) for visit, flagged in judged if visit.row["nurse_level"]]
    rows = {name: [each for each in judged if has(each[0].row)] for name, has in _GROUPS.items()}
    rows["With a nurse's level"] = rated
    for most in (2, 3):
        flags = [(visit, float(visit.row["nurse_level"]) <= most) for visit, _ in rated]
        rows[f"The same, by the nurses: levels 1 to {most}"] = flags
    header = "Visits", "Critical visits flagged", "Other visits flagged"
    return markdown_table(header, ([name, *_shares(each)] for name, each in rows.items()))


def on_written(catalog: Catalog) -> str:
    """Tabulate the model-written cases that get a right level."""
    right = defaultdict(list)
    for case in written():
        level = _level(Case(note=case.note), catalog)
        right[case.style, case.label].append(level in LEVELS[case.label])
    rows = ([*key, f"{sum(each)} of {len(each)}"] for key, each in right.items())
    return markdown_table(("Style", "Label", "Right"), rows)


def cost(catalog: Catalog) -> str:
    """Time the screening of the model-written notes, once they are read and weighed."""
    screener = catalog.safety_net.screener
    inputs = [weighed(Case(note=case.note), catalog) for case in written()]

    def screen_all() -> None:
        for each in inputs:
            screener.screen(screener.facts(*each), Preferences(), is_informed=True)

    seconds = min(timeit.repeat(screen_all, timer=time.process_time, repeat=3, number=1))
    each_ms = seconds / len(inputs) * 1000
    return f"Red flags and scores take {each_ms:.2f} ms of CPU a note."


def main() -> None:
    """Print the figures."""
    arguments = parser(__doc__)
    arguments.add_argument("--split", choices=("train", "test"), default="test")
    arguments.add_argument("--others", type=int, help="sample so many visits that are not critical")
    options, catalog = arguments.parse_args(), Catalog(Settings())
    print(on_written(catalog), cost(catalog), sep="\n\n", end="\n\n")
    print(on_visits(options.data, options.split, options.others, catalog))


if __name__ == "__main__":
    main()
