"""Rebuild the GMAN paper's comparison, with a linear baseline and the extended model.

python -m benchmarks.gman --data DIR

Each run leaves a file in --results and is not repeated, so an interrupted benchmark resumes.
Empty that folder after changing the code.
"""

import sys
from dataclasses import replace
from pathlib import Path

from benchmarks.gman.runs import CODIESP, PRIMARY_CARE, TFIDF, DataSet, RememberingReader, run
from benchmarks.gman.tables import ROWS, tables
from models.recipes.console import parser
from workup.model.options import Resources
from workup.settings import Settings


def main() -> None:
    """Do the runs that are missing, a seed at a time, and print the tables."""
    arguments = parser(__doc__)
    arguments.add_argument("--results", type=Path, default=Path("build/gman"), metavar="DIR")
    arguments.add_argument("--seeds", type=int, default=3, help="how many; 0 only prints")
    arguments.add_argument("--kinds", nargs="+", choices=ROWS, default=list(ROWS))
    sets = [PRIMARY_CARE, CODIESP]
    arguments.add_argument("--sets", nargs="+", choices=sets, default=sets)
    given = arguments.parse_args()
    given.results.mkdir(parents=True, exist_ok=True)
    resources = replace(Resources.from_settings(Settings()), reader=RememberingReader())
    data_sets = [DataSet(given.data / name) for name in given.sets]
    for seed in range(given.seeds):
        for data in data_sets:
            for kind in given.kinds:
                if kind != TFIDF or seed == 0:
                    print(f"{data.folder.name}: {kind}, seed {seed}", file=sys.stderr)
                    run(data, kind, seed, resources, given.results)
    print(*tables(given.results), sep="\n\n")


if __name__ == "__main__":
    main()
