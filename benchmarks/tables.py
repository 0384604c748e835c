"""Train on each table of `hospital-tables`, and print its cross-validated accuracy.

python -m benchmarks.tables --data DIR

The columns that are known only after the diagnosis are left out.
"""

from collections.abc import Iterator
from pathlib import Path

from models.recipes.console import markdown_table, parser
from workup.datafiles.file import DataFile
from workup.model.options import Resources
from workup.settings import Settings
from workup.training.fitting import fit
from workup.training.job import Job

_APPENDICITIS_OUTCOMES = ("TreatmentGroupBinar", "AppendicitisComplications")
_KTAS_OUTCOMES = (
    "KTAS_RN",
    "Diagnosis in ED",
    "Disposition",
    "Error_group",
    "Length of stay_min",
    "KTAS duration_min",
    "mistriage",
)
_KTAS_CODES = {
    "Sex": {"1": "female", "2": "male"},
    "Injury": {"1": "no", "2": "yes"},
    "KTAS_expert": dict.fromkeys("123", "urgent") | dict.fromkeys("45", "not urgent"),
}
_FIGURES = {
    "Workup": "top1",
    "Logistic regression": "top1.logistic_regression",
    "Majority class": "top1.majority",
}


def tables(folder: Path) -> Iterator[DataFile]:
    """Yield each table, with what `--mapping` would say of it."""
    yield DataFile(
        folder / "appendicitis.csv",
        target="DiagnosisByCriteria",
        columns=dict.fromkeys(_APPENDICITIS_OUTCOMES, ""),
    )
    yield DataFile(
        folder / "ktas.csv",
        target="KTAS_expert",
        columns={"BT": "temperature", "Chief_complain": "chief_complaint"}
        | dict.fromkeys(_KTAS_OUTCOMES, ""),
        values=_KTAS_CODES,
    )


def main() -> None:
    """Print the table of docs/results.md."""
    data, resources = parser(__doc__).parse_args().data, Resources.from_settings(Settings())
    rows = []
    for file in tables(data / "hospital-tables"):
        _, provenance = fit(Job(file.path.stem, "gman", file), resources)
        (crossed,) = provenance.metrics
        rows.append([file.path.stem, crossed.cases, *map(crossed.values.get, _FIGURES.values())])
    print(markdown_table(["Table", "Rows", *_FIGURES], rows))


if __name__ == "__main__":
    main()
