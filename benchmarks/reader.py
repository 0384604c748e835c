"""Scores the reader on `negation-en` and `findings-zh`, and times it.

python -m benchmarks.reader --data DIR [--split train]
"""

import csv
import json
import time
from collections.abc import Hashable, Iterable, Set
from pathlib import Path
from statistics import median
from typing import Any

from models.recipes import console
from models.recipes.train_tagger import is_held_out
from workup.case import MAX_TEXT_LENGTH, Case
from workup.model.shown import shown
from workup.text.reader import Reader

Row = dict[str, Any]


def load(path: Path) -> list[Row]:
    """Read a JSON Lines file."""
    with path.open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def scores(found: Set[Hashable], true: Set[Hashable]) -> tuple[int, float, float, float]:
    """Return the number of true items, and the precision, recall and F1."""
    right = len(found & true)
    return len(true), right / len(found), right / len(true), 2 * right / (len(found) + len(true))


def english_context(reader: Reader, rows: list[Row]) -> Iterable[tuple[object, ...]]:
    """Score the status that `Reader.judge` gives each labelled span."""
    statuses = [reader.judge(row["text"], [(row["start"], row["end"])])[0].status for row in rows]
    labels = {
        "absent": ("negated", True),
        "historical": ("temporality", "historical"),
        "hypothetical": ("temporality", "not particular"),
    }
    for status, (column, value) in labels.items():
        found = {index for index, given in enumerate(statuses) if given == status}
        true = {index for index, row in enumerate(rows) if row[column] == value}
        yield f"English `{status}`", *scores(found, true)


def chinese_spans(reader: Reader, rows: list[Row]) -> tuple[object, ...]:
    """Score the mentions that every model is shown. Both offsets must be right."""
    found = {
        (index, mention.start, mention.end)
        for index, row in enumerate(rows)
        for mention in shown(reader.read(Case(note=row["text"])), (), reader)
    }
    true = {(index, *span) for index, row in enumerate(rows) for span in row["spans"]}
    return "Chinese symptom spans", *scores(found, true)


def milliseconds(reader: Reader, cases: Iterable[Case]) -> float:
    """Return the median processor time of reading each case once."""
    times = []
    for case in cases:
        start = time.thread_time()
        reader.read(case)
        times.append(time.thread_time() - start)
    return 1000 * median(times)


def speed(data: Path) -> Iterable[tuple[object, ...]]:
    """Time a fresh reader on distinct texts, and on long ones."""
    start = time.thread_time()
    reader = Reader()
    yield "Loading the lexicons", 1000 * (time.thread_time() - start)
    with (data / "respiratory-en" / "train.csv").open(encoding="utf-8", newline="") as table:
        notes = [row["note"] for row in csv.DictReader(table) if row["note"]]
    yield "A `respiratory-en` note", milliseconds(reader, (Case(note=note) for note in notes))
    cases = (Case(note=row["note"]) for row in load(data / "general-en" / "train.jsonl"))
    yield "A `general-en` case", milliseconds(reader, cases)
    records = [Case(sections=row["sections"]) for row in load(data / "inpatient-zh" / "test.jsonl")]
    yield "An `inpatient-zh` record", milliseconds(reader, records)
    texts = {
        "English": " ".join(notes),
        "Chinese": "".join(text for record in records for text in record.texts.values()),
    }
    for language, text in texts.items():
        for length in (MAX_TEXT_LENGTH // 10, MAX_TEXT_LENGTH):
            case = Case(note=(text * 4)[:length])
            yield f"{length:,} characters of {language}", milliseconds(reader, [case] * 3)


def main() -> None:
    """Print the tables of docs/results.md."""
    parser = console.parser(__doc__)
    parser.add_argument(
        "--split",
        choices=("test", "train"),
        default="test",
        help="of the Chinese `train`, only the part that the tagger never saw is scored",
    )
    options = parser.parse_args()
    reader = Reader()
    english = load(options.data / "negation-en" / f"{options.split}.jsonl")
    chinese = load(options.data / "findings-zh" / f"{options.split}.jsonl")
    if options.split == "train":
        chinese = [row for index, row in enumerate(chinese) if is_held_out(index)]
    rows = [*english_context(reader, english), chinese_spans(reader, chinese)]
    print(console.markdown_table(("Task", "Spans", "Precision", "Recall", "F1"), rows), end="\n\n")
    print(console.markdown_table(("Work", "Processor time, ms"), speed(options.data)))


if __name__ == "__main__":
    main()
