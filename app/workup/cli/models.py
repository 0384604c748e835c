"""`workup models`."""

from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from workup.cli import options
from workup.cli.card import print_card
from workup.cli.console import out, print_longest, print_table, progress, warn
from workup.cli.export import exported
from workup.errors import CheckpointError, InputError

if TYPE_CHECKING:
    from workup.catalog.catalog import Catalog, Entry
    from workup.catalog.manifest import Manifest
    from workup.datafiles.examples import Examples
    from workup.datafiles.file import DataFile
    from workup.knowledge.measurements import Quantities

app = typer.Typer()

Reference = Annotated[str, typer.Argument(metavar="NAME", help="NAME or NAME@VERSION.")]


@app.callback(invoke_without_command=True)
def models(context: typer.Context) -> None:
    """List the models and their versions, show a card, roll back, recalibrate or adapt."""
    if context.invoked_subcommand:
        return
    catalog, rows = _catalog(), []
    for name in catalog.names():
        for version in catalog.versions(name):
            try:
                rows.append(_row(catalog, name, version))
            except CheckpointError as error:
                warn(error.message)
    print_table(
        ["Name", "Version", "Current", "Kind", "Text", "Diagnoses", "Cases", "Origin"], rows
    )


@app.command()
def show(
    reference: Reference,
    as_json: Annotated[bool, typer.Option("--json", help="As GET /models/NAME gives it.")] = False,
) -> None:
    """Print a model's card."""
    from workup.catalog.card import Card

    card = Card.of(_catalog(), reference)
    if as_json:
        typer.echo(card.model_dump_json(indent=1).encode())
    else:
        print_card(card)


@app.command()
def use(reference: Annotated[str, typer.Argument(metavar="NAME@VERSION")]) -> None:
    """Make a version the current one. A running server follows at its next request."""
    if not reference.partition("@")[2]:
        raise InputError("Name a version, as in NAME@VERSION. `workup models` lists them.")
    entry = _catalog().make_current(reference)
    out.print(f"{entry.name} now stands for {entry.name}@{entry.manifest.version}.")


@app.command()
def recalibrate(
    reference: Reference,
    data: Annotated[
        Path | None, typer.Option(help="Consecutive, unselected visits with their diagnoses.")
    ] = None,
    rate: Annotated[
        list[str] | None,
        typer.Option(metavar="DIAGNOSIS=RATE", help="A prevalence: 0.05 or 5%. Repeatable."),
    ] = None,
    name: Annotated[str | None, typer.Option(help="Store the result under another name.")] = None,
    diagnoses: options.Aliases = None,
    encoding: options.Encoding = "utf-8",
    sheet: options.Sheet = None,
    column: options.Column = None,
    skip_bad_rows: options.SkipBadRows = False,
    setting: options.Setting = None,
    mapping: options.Mapping = None,
    target: options.Target = None,
) -> None:
    """Move a model to your own prevalence, as a new version, without retraining it."""
    from workup.training import recalibration

    if bool(data) == bool(rate):
        raise InputError("Give either --data, to count the diagnoses in, or --rate.")
    catalog = _catalog()
    model = catalog.load(reference)
    before = model.manifest
    if data:
        file = options.data_file(data, encoding, sheet, column, False, setting, mapping, target)
        examples = _labelled(before, file, diagnoses, skip_bad_rows)
        entry = recalibration.recalibrate_on(catalog, model, examples, data.name, name, warn)
    else:
        rates = {label: _rate(text) for label, text in options.pairs("--rate", rate).items()}
        entry = recalibration.recalibrate(catalog, model, rates, name)
    _print_change(before, entry)


@app.command()
def adapt(
    reference: Reference,
    data: Annotated[
        Path | None, typer.Option(help="Consecutive, unselected visits with their diagnoses.")
    ] = None,
    feedback: Annotated[
        bool, typer.Option("--feedback", help="Use the cases that were confirmed in the record.")
    ] = False,
    name: Annotated[str | None, typer.Option(help="Store the result under another name.")] = None,
    diagnoses: options.Aliases = None,
    encoding: options.Encoding = "utf-8",
    sheet: options.Sheet = None,
    column: options.Column = None,
    skip_bad_rows: options.SkipBadRows = False,
    setting: options.Setting = None,
    mapping: options.Mapping = None,
    target: options.Target = None,
) -> None:
    """Fit the priors and weights of `general` to your own confirmed cases, as a new version."""
    from workup.catalog.catalog import check_name
    from workup.training import adaptation
    from workup.training.recalibration import publish_moved

    if bool(data) == feedback:
        raise InputError("Give either --data or --feedback.")
    catalog = _catalog()
    model = catalog.load(reference)
    check_name(name or model.name)
    with nullcontext(data) if data else exported(model.name) as path:
        file = options.data_file(path, encoding, sheet, column, False, setting, mapping, target)
        quantities = catalog.resources.reader.quantities
        examples = _labelled(model.manifest, file, diagnoses, skip_bad_rows, quantities)
    adapted = adaptation.adapt(model.model, examples, catalog.resources, warn, progress)
    source = ["--data", data.name] if data else ["--feedback"]
    _print_change(model.manifest, publish_moved(catalog, model, adapted, ["adapt", *source], name))
    out.print(f"Check it on other cases: workup evaluate {name or model.name} --data FILE")


def _labelled(
    manifest: "Manifest",
    file: "DataFile",
    aliases: Path | None,
    skip_bad_rows: bool,
    quantities: "Quantities | None" = None,
) -> "Examples":
    """Read every row that has a diagnosis, even one without text or findings."""
    from workup.datafiles.diagnoses import read_diagnoses
    from workup.datafiles.examples import read_examples
    from workup.datafiles.file import DataFile

    return read_examples(
        file,
        manifest.model_schema,
        graph=manifest.graph,
        diagnoses=read_diagnoses(DataFile(aliases, file.encoding), warn) if aliases else (),
        purpose="count",
        skip_bad_rows=skip_bad_rows,
        notify=warn,
        quantities=quantities,
    )


def _print_change(before: "Manifest", entry: "Entry") -> None:
    priors = zip(before.model_schema.diagnoses, before.priors, entry.manifest.priors, strict=True)
    print_longest(
        ["Diagnosis", "Prior before", "Prior now"],
        [(abs(new - old), [d.id, f"{old:.2%}", f"{new:.2%}"]) for d, old, new in priors],
        "that moved less",
    )
    out.print(
        f"\n{entry.name}@{entry.manifest.version} is now the current version of {entry.name}."
    )


def _catalog() -> "Catalog":
    from workup.catalog.catalog import Catalog
    from workup.settings import Settings

    return Catalog(Settings())


def _row(catalog: "Catalog", name: str, version: str) -> list[object]:
    entry = catalog.entry(f"{name}@{version}")
    manifest, schema = entry.manifest, entry.manifest.model_schema
    training = manifest.provenance.training
    made = "recalibrated" if training.recalibrated_from else "trained here"
    return [
        name,
        version,
        "yes" if _is_current(catalog, name, version) else "",
        manifest.kind,
        schema.language or "none",
        len(schema.diagnoses),
        training.cases,
        "shipped" if entry.shipped else made,
    ]


def _is_current(catalog: "Catalog", name: str, version: str) -> bool:
    """Whether a version is current. A damaged current version is no error, so others are listed."""
    current = catalog.find_manifest(name)
    return current is not None and current.version == version


def _rate(text: str) -> float:
    try:
        return float(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
    except ValueError:
        raise InputError("Write each --rate as in pneumonia=0.05 or pneumonia=5%.") from None
