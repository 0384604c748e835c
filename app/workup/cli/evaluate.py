"""`workup evaluate`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from workup.cli import options
from workup.cli.console import err, out, print_table, progress, warn

if TYPE_CHECKING:
    from workup.training.evaluation import Estimate, Evaluation


def evaluate(
    name: Annotated[str, typer.Argument(help="The model: NAME or NAME@VERSION.")],
    data: Annotated[Path, typer.Option(help="Cases with diagnoses: CSV, TSV, xlsx or JSON Lines.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print every figure as JSON.")] = False,
    report: Annotated[
        Path | None, typer.Option(help="Write a self-contained .html page for a meeting to read.")
    ] = None,
    diagnoses: options.Aliases = None,
    encoding: options.Encoding = "utf-8",
    sheet: options.Sheet = None,
    column: options.Column = None,
    unlisted_absent: options.UnlistedAbsent = False,
    skip_bad_rows: options.SkipBadRows = False,
    setting: options.Setting = None,
    mapping: options.Mapping = None,
    target: options.Target = None,
    add_to_card: Annotated[
        bool, typer.Option("--add-to-card", help="Put the result on the model's card.")
    ] = False,
) -> None:
    """Measure a model on cases whose diagnoses you know."""
    from workup.catalog.catalog import Catalog
    from workup.datafiles.file import DataFile
    from workup.settings import Settings
    from workup.training import evaluating

    catalog = Catalog(Settings())
    entry = catalog.entry(name)
    if add_to_card:
        evaluating.check_card(entry)
    evaluation = evaluating.evaluate(
        catalog.load(f"{entry.name}@{entry.manifest.version}"),
        options.data_file(data, encoding, sheet, column, unlisted_absent, setting, mapping, target),
        report=report,
        diagnoses=DataFile(diagnoses, encoding) if diagnoses else None,
        skip_bad_rows=skip_bad_rows,
        notify=warn,
        progress=progress,
    )
    if as_json:
        typer.echo(json.dumps(evaluation.document(), ensure_ascii=False, indent=1).encode())
    else:
        _print_summary(evaluation)
    if report:
        err.print(f"Wrote {report}.")
    if add_to_card:
        evaluating.add_to_card(entry, evaluation)
        err.print(f"Added the result to the card of {entry.name}@{entry.manifest.version}.")


def _print_summary(evaluation: "Evaluation") -> None:
    model = evaluation.model
    out.print(f"{model.name}@{model.version} on {evaluation.cases:,} cases\n")
    print_table(
        ["Metric", "Value (95% interval)"],
        ([name, _shown(estimate)] for name, estimate in evaluation.metrics.items()),
    )
    if plain := evaluation.baselines:
        out.print()
        print_table(
            ["Baseline", plain.metric],
            [
                ["The majority class", _figure(plain.majority)],
                [f"Logistic regression, {plain.manner}", _figure(plain.logistic_regression)],
            ],
        )
    if evaluation.mean_unlisted is not None:
        out.print(
            f"\nNot on its list, and so missed: {evaluation.outside_cases / evaluation.cases:.1%} "
            f"of the cases. Its mean `unlisted`: {evaluation.mean_unlisted:.1%}."
        )
    out.print()
    print_table(
        ["Diagnosis", "Cases", "Average precision", "ROC AUC"],
        (
            [result.id, result.positives, _shown(result.average_precision), _shown(result.roc_auc)]
            for result in sorted(evaluation.diagnoses, key=lambda result: -result.positives)
            if result.positives
        ),
    )


def _figure(value: float | None) -> str:
    return "not assessed" if value is None else f"{value:.3f}"


def _shown(estimate: "Estimate") -> str:
    if estimate.value is None:
        return "not assessed"
    interval = "" if estimate.low is None else f" ({estimate.low:.3f} to {estimate.high:.3f})"
    return f"{estimate.value:.3f}{interval}"
