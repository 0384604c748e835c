"""The records of `acute-care-en`, and the network that gives their codes a meaning."""

import json
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from models.recipes.general.cases import prose
from workup.bayes.spec.network import NetworkSpec, read_spec
from workup.bundled import bundled
from workup.model.schema import Finding
from workup.model.table import TableReader

Record = dict[str, Any]
"""A line of a data file."""

FOLDER = "acute-care-en"
SPEC = bundled("models") / "networks" / "acute-care.yaml"


@cache
def spec() -> NetworkSpec:
    """Return the network."""
    return read_spec(SPEC)


@cache
def findings() -> dict[str, Finding]:
    """Return the source's findings by id. Age and sex are not among them."""
    return {node.id: node.finding() for node in spec().nodes if node.aliases and node.is_finding}


def read_records(data: Path, name: str) -> list[Record]:
    """Read `train`, `test` or `written-cases`, giving each finding as a list under its own id."""
    tables = TableReader(list(findings().values()))
    with (data / FOLDER / f"{name}.jsonl").open(encoding="utf-8") as lines:
        records = [json.loads(line) for line in lines]
    return [
        {key: value for key, value in record.items() if key != "id"}
        | {"findings": tables.read(record.get("findings", {}))}
        for record in records
    ]


def outside_cases(data: Path) -> list[Record]:
    """Return the test cases of `general-en` whose codes fit exactly one of the conditions."""
    codes = {d.id: str(d.icd10) for node in spec().diagnosis_nodes for d in node.diagnoses}
    records = []
    for each in prose(data, "test", ["en"]):
        fitting = [name for name, code in codes.items() if code.startswith(each.prefixes)]
        if len(fitting) == 1:
            records.append({"note": each.case.note, "diagnoses": fitting, "source": each.source})
    return records


def write_records(path: Path, records: Iterable[Record]) -> None:
    """Write JSON Lines."""
    path.write_text("".join(json.dumps(record) + "\n" for record in records), encoding="utf-8")


def completed(record: Record) -> Record:
    """Add what the source leaves out of a record: that every other finding is absent."""
    defaults = {finding.id: (finding.absent,) for finding in findings().values()}
    return record | {"findings": defaults | record["findings"]}


def affirmed(record: Record) -> list[str]:
    """Return the findings that the patient has."""
    return [
        name for name, values in record["findings"].items() if findings()[name].absent not in values
    ]
