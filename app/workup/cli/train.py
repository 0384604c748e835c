"""`workup train`."""

import json
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from workup.cli import options
from workup.cli.console import out, print_table, progress, warn

if TYPE_CHECKING:
    from workup.model.schema import Schema


def train(
    data: Annotated[Path, typer.Option(help="Cases with diagnoses: CSV, TSV, xlsx or JSON Lines.")],
    name: Annotated[str, typer.Option(help="A name that is in use gets a new version.")],
    kind: Annotated[
        str,
        typer.Option(help="gman; or, with --network, bn, bn-gen-text, bn-discr-text or bn-fused."),
    ] = "gman",
    dev: Annotated[
        Path | None, typer.Option(help="Cases to stop on. A GMAN otherwise holds some out.")
    ] = None,
    network: Annotated[
        Path | None,
        typer.Option(help="A YAML spec, a BIF or GeNIe file, or a shipped spec's name."),
    ] = None,
    diagnoses: Annotated[
        Path | None, typer.Option(help="A table of the labels' names, ICD-10 codes and severity.")
    ] = None,
    encoder: Annotated[
        str | None, typer.Option(help="A sentence-transformers model, by name or folder.")
    ] = None,
    seed: Annotated[int, typer.Option(help="The same seed gives the same checkpoint.")] = 0,
    language: Annotated[
        Literal["en", "zh"] | None, typer.Option(help="Of the text. Worked out by default.")
    ] = None,
    card: Annotated[
        Path | None, typer.Option(help="A YAML file with the model's intended use and limits.")
    ] = None,
    settings: Annotated[
        list[str] | None,
        typer.Option(
            "--set", metavar="KEY=VALUE", help="Change a setting of the kind. Repeatable."
        ),
    ] = None,
    encoding: options.Encoding = "utf-8",
    sheet: options.Sheet = None,
    column: options.Column = None,
    unlisted_absent: options.UnlistedAbsent = False,
    skip_bad_rows: options.SkipBadRows = False,
    mapping: options.Mapping = None,
    target: options.Target = None,
    test_share: Annotated[
        float | None, typer.Option(help="Leave this share of the rows out, and measure on them.")
    ] = None,
    split_by: Annotated[
        list[str] | None,
        typer.Option(metavar="HEADER", help="The patient's id, or the visit's date. Repeatable."),
    ] = None,
    pool_rare: Annotated[
        int | None, typer.Option(metavar="N", help="Merge the labels that have under N cases.")
    ] = None,
) -> None:
    """Train a model on your own cases and make it the current version of its name."""
    from workup.catalog.catalog import Catalog
    from workup.cli.card import print_measurements
    from workup.datafiles.file import DataFile
    from workup.model.options import FitOptions
    from workup.settings import Settings
    from workup.training.fitting import fit
    from workup.training.job import Job, read_description

    catalog = Catalog(Settings())
    file = options.data_file(data, encoding, sheet, column, unlisted_absent, None, mapping, target)
    job = Job(
        name=name,
        kind=kind,
        data=file,
        dev=replace(file, path=dev) if dev else None,
        diagnoses=DataFile(diagnoses, encoding) if diagnoses else None,
        options=FitOptions(
            seed=seed,
            network=network,
            encoder=encoder or FitOptions.encoder,
            language=language,
            settings={key: _setting(v) for key, v in options.pairs("--set", settings).items()},
            progress=progress,
        ),
        description=read_description(card),
        skip_bad_rows=skip_bad_rows,
        test_share=test_share,
        split_by=tuple(split_by or ()),
        pool_rare=pool_rare,
    )
    model, provenance = fit(job, catalog.resources, warn, _print_columns)
    entry = catalog.publish(name, kind, model, provenance)
    out.print(
        f"Trained {name}@{entry.manifest.version} on {provenance.training.cases:,} cases. "
        f"It is now the current version of {name}."
    )
    out.print(_what_it_does(model.schema))
    print_measurements(provenance.metrics)
    out.print(f"Check it on other cases: workup evaluate {name} --data FILE --report report.html")


def _print_columns(columns: list[tuple[str, str]]) -> None:
    print_table(["Column", "Read as"], columns)
    out.print()


def _what_it_does(schema: "Schema") -> str:
    """State the language and exclusivity that were inferred, which one odd row can decide."""
    text = {"en": "English", "zh": "Chinese", None: "no"}[schema.language]
    holds = "exactly one holds" if schema.exclusive else "any number can hold"
    return f"It reads {text} text. Of its diagnoses ({len(schema.diagnoses)}), {holds}."


def _setting(text: str) -> object:
    """Read lists and null as JSON. The kind's own recipe converts the rest."""
    try:
        return json.loads(text) if text.startswith(("[", "{")) or text == "null" else text
    except ValueError:
        return text
