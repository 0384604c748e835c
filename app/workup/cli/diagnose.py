"""`workup diagnose`."""

import signal
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from workup.cli import options
from workup.cli.console import complain, err, progress, warn
from workup.cli.failures import Status

if TYPE_CHECKING:
    from workup.training.batch import Result


def diagnose(
    file: Annotated[Path, typer.Argument(help="Cases: CSV, TSV, xlsx or JSON Lines.")],
    model: Annotated[
        str | None, typer.Option(help="NAME or NAME@VERSION. By default, as the service chooses.")
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option(
            help="A .jsonl, .csv, .tsv or .xlsx file. By default, JSON Lines on standard output."
        ),
    ] = None,
    explain: Annotated[
        bool, typer.Option(help="Work out evidence and highlights, which takes longer.")
    ] = True,
    encoding: options.Encoding = "utf-8",
    sheet: options.Sheet = None,
    column: options.Column = None,
    unlisted_absent: options.UnlistedAbsent = False,
    setting: options.Setting = None,
    mapping: options.Mapping = None,
) -> None:
    """Assess every row of a file. A bad row gets an error in its place, and exit status 1."""
    from workup.catalog.catalog import Catalog
    from workup.curation.compiling import stale_warning
    from workup.datafiles.notices import counted
    from workup.datafiles.output import refuse_overwriting
    from workup.general.model import NAME as GENERAL
    from workup.settings import Settings
    from workup.training.batch import Batch
    from workup.training.results import json_line, open_results

    catalog = Catalog(Settings())
    if stale := stale_warning(catalog):
        warn(stale)
    data = options.data_file(file, encoding, sheet, column, unlisted_absent, setting, mapping)
    batch = Batch(catalog, replace(data, target=None), model, explain=explain, notify=warn)
    with closing(batch.results()) as results:
        if output is None:
            rows, bad = _write(results, lambda result: sys.stdout.buffer.write(json_line(result)))
            sys.stdout.flush()
        else:
            refuse_overwriting(output, [file])
            manifest = catalog.entry(model).manifest if model else None
            known = manifest.model_schema.diagnoses if manifest and manifest.kind != GENERAL else ()
            with _tidy_on_sigterm(), open_results(output, [d.id for d in known]) as write:
                shown = _with_bar(results, batch.count()) if err.is_terminal else results
                rows, bad = _write(shown, write)
            err.print(f"Wrote {counted(rows, 'row')} to {output}.")
    if not rows:
        warn(f"{file.name} has no rows under its header.")
    if bad:
        complain(f"{bad:,} of {counted(rows, 'row')} could not be assessed. See `error` in each.")
        if bad == rows and not model:
            err.print("If the default model is not the one for this file, name one with --model.")
        raise typer.Exit(Status.BAD_ROWS)


def _write(results: Iterable["Result"], write: Callable[["Result"], object]) -> tuple[int, int]:
    """Write each result, and count all of them and the bad ones."""
    from workup.datafiles.notices import Repeats

    rows, bad, errors = 0, 0, Repeats()
    for result in results:
        write(result)
        rows += 1
        if isinstance(result.outcome, Exception):
            bad += 1
            errors.add(str(result.outcome))
    for message in errors:
        complain(message)
    return rows, bad


def _with_bar(results: Iterator["Result"], count: int) -> Iterator["Result"]:
    for _, result in zip(progress(range(count), "Assessing"), results, strict=False):
        yield result
    yield from results


@contextmanager
def _tidy_on_sigterm() -> Iterator[None]:
    """Let `kill` unwind as Ctrl-C does, which removes the draft of the output."""
    previous = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, previous)
