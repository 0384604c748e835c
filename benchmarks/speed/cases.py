"""The requests that the benchmark sends."""

import csv
import json
import re
from itertools import cycle
from pathlib import Path

from benchmarks.speed.load import Body

_TABULAR = ("season", "dysp", "cough", "nasal")


def respiratory(data: Path, split: str) -> list[Body]:
    """Return each distinct note of a split once, with its season and tabular symptoms."""
    with (data / "respiratory-en" / f"{split}.csv").open(encoding="utf-8", newline="") as file:
        rows = {row["note"]: row for row in csv.DictReader(file) if row["note"]}
    return [
        {"note": note, "findings": {name: row[name] for name in _TABULAR if row[name]}}
        for note, row in rows.items()
    ]


def records(path: Path, model: str) -> list[Body]:
    """Return the lines of a JSON Lines file as requests to `model`."""
    lines = map(json.loads, path.read_text(encoding="utf-8").splitlines())
    fields = ("patient", "findings", "sections")
    return [{"model": model} | {name: line.get(name) for name in fields} for line in lines]


def unexplained(bodies: list[Body]) -> list[Body]:
    """Return the same requests with `"explain": false`."""
    return [body | {"explain": False} for body in bodies]


def long_note(bodies: list[Body], length: int) -> str:
    """Join the texts of several requests into one note of `length` characters.

    It has no colon, since a heading such as "Plan:" would keep the rest from being read.
    """
    texts = cycle(body.get("note") or body["sections"]["present_illness"] for body in bodies)
    note = ""
    while len(note) < length:
        note += f"{next(texts)} "
    return re.sub("[:：]", ",", note[:length])
