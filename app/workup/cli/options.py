"""The options of every command that reads a data file."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from workup.errors import InputError

if TYPE_CHECKING:
    from workup.datafiles.file import DataFile

_PANEL = "Reading the file"

Encoding = Annotated[
    str,
    typer.Option(help="Of a text file: gb18030, cp1252, utf-16...", rich_help_panel=_PANEL),
]
Sheet = Annotated[
    str | None,
    typer.Option(help="Of a workbook in which several hold a table.", rich_help_panel=_PANEL),
]
Column = Annotated[
    list[str] | None,
    typer.Option(
        metavar="HEADER=NAME",
        help="Read a column as this field or finding; with no NAME, leave it out. Repeatable.",
        rich_help_panel=_PANEL,
    ),
]
Target = Annotated[
    str | None,
    typer.Option(metavar="HEADER", help="The column of the diagnoses.", rich_help_panel=_PANEL),
]
Mapping = Annotated[
    Path | None,
    typer.Option(
        help="A YAML file that renames columns, leaves them out and decodes their values.",
        rich_help_panel=_PANEL,
    ),
]
UnlistedAbsent = Annotated[
    bool,
    typer.Option(
        "--unlisted-absent",
        help="A finding that a row leaves out is absent, not unknown.",
        rich_help_panel=_PANEL,
    ),
]
Aliases = Annotated[
    Path | None,
    typer.Option(
        "--diagnoses", help="A table of the model's diagnoses (`id`) and your labels (`aliases`)."
    ),
]
SkipBadRows = Annotated[
    bool,
    typer.Option(
        "--skip-bad-rows",
        help="Report rows that cannot be read and go on, instead of stopping.",
        rich_help_panel=_PANEL,
    ),
]
Setting = Annotated[
    Literal["primary_care", "emergency", "hospital"] | None,
    typer.Option(help="Of the rows that give none: picks the priors of `general`."),
]


def pairs(option: str, given: list[str] | None) -> dict[str, str]:
    """Split each `key=value` of a repeatable option."""
    split = [item.rpartition("=") for item in given or ()]
    if not all(key.strip() for key, _, _ in split):
        raise InputError(f"Write {option} as two parts joined by =, as in {option} 'a=b'.")
    return {key.strip(): value.strip() for key, _, value in split}


def data_file(
    path: Path,
    encoding: str,
    sheet: str | None,
    column: list[str] | None,
    unlisted_absent: bool = False,
    setting: Setting = None,
    mapping: Path | None = None,
    target: str | None = None,
) -> "DataFile":
    """Build a `DataFile` from the options for reading one."""
    from workup.datafiles.file import DataFile
    from workup.datafiles.mapping import with_mapping

    columns = pairs("--column", column)
    file = DataFile(path, encoding, sheet, columns, unlisted_absent, setting, target=target)
    return with_mapping(file, mapping) if mapping else file
