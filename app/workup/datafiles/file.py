"""A data file, and the options for reading it."""

import hashlib
from collections.abc import Generator, Mapping
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from workup.case import Setting
from workup.errors import DataError

MAX_LINE_LENGTH = 10_000_000

WRONG_ENCODING = (
    "This is not {encoding} text. Name the file's encoding: --encoding gb18030 for Chinese "
    "Windows, --encoding cp1252 for Western Windows, --encoding utf-16 for Excel's Unicode Text. "
    "All the text files of one command must share it."
)


@dataclass(frozen=True)
class DataFile:
    """A CSV, TSV, xlsx or JSON Lines file, and how to read it."""

    path: Path
    encoding: str = "utf-8"
    sheet: str | None = None
    """Needed only if several sheets of a workbook hold a table."""
    columns: Mapping[str, str] = field(default_factory=dict)
    """The header to read in place of each of these; "" leaves a column out."""
    unlisted_absent: bool = False
    """Whether a finding that a row leaves out is absent, rather than unknown."""
    setting: Setting | None = None
    """Of the rows that give none."""
    values: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """By header, what to read in place of each code; "" is unknown."""
    target: str | None = None
    """The header of the diagnoses, which the file must then have."""
    mapping: Path | None = None
    """The file that `with_mapping` took the columns and values from."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "path", Path(self.path))  # Scripts pass strings.

    @property
    def stated(self) -> dict[str, str]:
        """`columns`, with the target among them."""
        return {**self.columns, **({self.target: "diagnoses"} if self.target else {})}

    def sha256(self) -> str:
        """Hash the bytes, as `sha256sum` does."""
        with self.path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()

    def lines(self) -> Generator[str, None, None]:
        """Yield each line with its ending. Bytes that do not decode come as lone surrogates."""
        try:
            with self.path.open(
                encoding=self.encoding, errors="surrogateescape", newline=""
            ) as file:
                lines = iter(partial(file.readline, MAX_LINE_LENGTH), "")
                for number, line in enumerate(lines, start=1):
                    if len(line) == MAX_LINE_LENGTH:
                        raise self.error(f"A line may hold {MAX_LINE_LENGTH:,} characters.", number)
                    yield line.removeprefix("\ufeff")
        except LookupError:
            raise self.error(
                f"There is no --encoding '{self.encoding}'. Try utf-8, gb18030, cp1252 or utf-16."
            ) from None
        except UnicodeError:
            raise self.error(WRONG_ENCODING.format(encoding=self.encoding)) from None

    def place(self, line: int | None = None) -> str:
        """Name the file, and a line of it, for a message."""
        return self.path.name if line is None else f"{self.path.name}, line {line}"

    def error(self, message: str, line: int | None = None) -> DataError:
        """Make the error that stops the whole file from being read."""
        return DataError(f"{self.place(line)}: {message}")
