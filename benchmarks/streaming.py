"""Peak memory of `workup diagnose` on 10,000 rows and on 100,000, which must stay within 1.2 times.

    python -m benchmarks.streaming --data DIR

The rows are those of respiratory-en, repeated, each with its own id. Each note is cut to 60
characters, to save time, and numbered, so that no two are alike.
"""

import csv
import os
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from itertools import cycle, islice
from pathlib import Path

import xlsxwriter

from models.recipes.console import markdown_table, parser

SIZES = 10_000, 100_000
MOST_GROWTH = 1.2
ROUTES = {"csv": "jsonl", "xlsx": "xlsx"}
"""The format of the output, by that of the input."""


def write_cases(source: Path, target: Path, size: int) -> None:
    """Write `size` rows. A workbook is saved as Excel does: shared texts, and a height a row."""
    with source.open(encoding="utf-8", newline="") as file:
        header, *cases = csv.reader(file)
    numbered = enumerate(islice(cycle(cases), size))
    rows = [["id", *header], *([f"V{n}", *c[:-1], f"{c[-1][:60]} Visit {n}."] for n, c in numbered)]
    if target.suffix == ".csv":
        with target.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows(rows)
        return
    with xlsxwriter.Workbook(target) as workbook:
        sheet = workbook.add_worksheet()
        for number, row in enumerate(rows):
            sheet.set_row(number, 30)
            sheet.write_row(number, 0, row)


def measure(arguments: list[str]) -> tuple[float, float]:
    """Run `workup`, and return its peak resident memory in MB and its CPU time in seconds."""
    process = os.posix_spawn(
        sys.executable, [sys.executable, "-m", "workup", *arguments], os.environ
    )
    _, status, usage = os.wait4(process, 0)
    if status:
        sys.exit(f"workup {' '.join(arguments)} failed.")
    bytes_per_unit = 1 if sys.platform == "darwin" else 1024
    return usage.ru_maxrss * bytes_per_unit / 1e6, usage.ru_utime + usage.ru_stime


def main() -> None:
    """Print the table, and fail if memory grows too much."""
    arguments = parser(__doc__)
    arguments.add_argument("--model", default="respiratory-bn")
    given = arguments.parse_args()
    table, growths = [], []
    with tempfile.TemporaryDirectory() as scratch:
        for source, target in ROUTES.items():
            cases, answers = Path(scratch, f"cases.{source}"), Path(scratch, f"answers.{target}")
            runs = []
            for size in SIZES:
                # A child starts from its parent's peak, so this process must stay small.
                with ProcessPoolExecutor(1) as pool:
                    train = given.data / "respiratory-en" / "train.csv"
                    pool.submit(write_cases, train, cases, size).result()
                options = ["--model", given.model, "--no-explain", "--output", str(answers)]
                runs.append(measure(["diagnose", str(cases), *options]))
            (small, _), (large, seconds) = runs
            growths.append(large / small)
            figures = f"{small:.0f} MB", f"{large:.0f} MB", f"{large / small:.2f}"
            table.append([f"{source} to {target}", *figures, f"{SIZES[1] / seconds:,.0f}"])
    header = ["Formats", *(f"{size:,} rows" for size in SIZES), "Ratio", "Rows a CPU second"]
    print(markdown_table(header, table))
    if max(growths) > MOST_GROWTH:
        sys.exit(f"Memory grew more than {MOST_GROWTH} times.")


if __name__ == "__main__":
    main()
