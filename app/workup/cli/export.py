"""`workup export`."""

import getpass
import json
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, BinaryIO

import typer

from workup.cli.console import err, warn
from workup.errors import InputError


def export(
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", help="A .jsonl file.", show_default="standard output"),
    ] = None,
    model: Annotated[str | None, typer.Option(help="Only the cases of this model.")] = None,
) -> None:
    """Write the confirmed cases as JSON Lines, for `workup train` and `workup evaluate`."""
    from workup.service.records.export import confirmed_cases
    from workup.service.settings import open_record

    written: Counter[str] = Counter()
    without_text = unusable = 0
    with open_record() as database, _destination(output) as file:
        for case in confirmed_cases(database, model, reader=f"shell:{_user()}"):
            without_text += case.lacks_text
            if case.usable:
                file.write(f"{json.dumps(case.row, ensure_ascii=False)}\n".encode())
                written[case.model] += 1
            else:
                unusable += 1
    err.print(f"Confirmed cases written: {written.total()}.")
    if model and not written and not unusable:
        warn(f"No confirmed case is of a model named '{model}'. Give its name without a version.")
    if without_text:
        warn(
            f"Cases whose text was not stored: {without_text}. The findings that were read from "
            "it stand in for it. Set WORKUP_STORE_TEXT=true to keep text from now on."
        )
    if unusable:
        warn(f"Of those, left out, having no recorded finding either: {unusable}.")
    if len(written) > 1:
        warn(f"The cases are of several models ({', '.join(written)}). Choose one with --model.")


@contextmanager
def exported(model: str) -> Iterator[Path]:
    """Yield a private file of a model's confirmed cases, which lasts as long as the block."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "feedback.jsonl")
        export(path, model)
        if not path.stat().st_size:
            raise InputError(f"The record has no confirmed case of '{model}' to learn from.")
        yield path


@contextmanager
def _destination(path: Path | None) -> Iterator[BinaryIO]:
    from workup.datafiles.output import replacing

    if path is None:
        yield sys.stdout.buffer
        return
    if path.suffix.lower() not in (".jsonl", ".ndjson"):
        raise InputError("The export is JSON Lines. Give --output a name that ends in .jsonl.")
    with replacing(path) as draft, draft.open("wb") as file:
        yield file


def _user() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # A container's user may have no name.
        return "unknown"
