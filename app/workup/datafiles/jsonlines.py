"""JSON Lines: each line is a record whose keys are its headers."""

from collections.abc import Generator
from contextlib import closing
from typing import Any

import pydantic_core

from workup.datafiles.file import WRONG_ENCODING, DataFile
from workup.datafiles.grid import Record, undecoded

_NESTED = ("patient", "sections")
_ONE_A_LINE = "Write each case as one JSON object on a line of its own."


def json_records(file: DataFile) -> Generator[Record, None, None]:
    """Read a record from each line that is not blank."""
    with closing(file.lines()) as lines:
        for number, line in enumerate(lines, start=1):
            if number == 1 and "\0" in line[:4]:
                raise file.error(WRONG_ENCODING.format(encoding=file.encoding))
            if number == 1 and (line.strip() == "{" or line.lstrip().startswith("[")):
                raise file.error(f"This is one JSON document, not JSON Lines. {_ONE_A_LINE}")
            if line.strip():
                yield _record(file, number, line)


def _record(file: DataFile, number: int, line: str) -> Record:
    if undecoded(line):
        return Record(number, (), (), WRONG_ENCODING.format(encoding=file.encoding))
    try:
        document = pydantic_core.from_json(line.strip(), cache_strings="keys")
    except ValueError as error:
        reason = str(error).replace("line 1 column", "character")
        return Record(number, (), (), f"The line is not valid JSON ({reason}). {_ONE_A_LINE}")
    if not isinstance(document, dict):
        return Record(number, (), (), f"The line is not a JSON object. {_ONE_A_LINE}")
    cells: list[tuple[str, Any]] = []
    for key, value in document.items():
        if key in _NESTED and isinstance(value, dict):
            cells += [(f"{key}.{name}", inner) for name, inner in value.items()]
        elif key in _NESTED and value is not None:
            problem = f"`{key}` must be an object, with a field for each of its parts."
            return Record(number, ("id",), (document.get("id"),), problem)
        elif key not in _NESTED:
            cells.append((key, value))
    return Record(number, tuple(key for key, _ in cells), [value for _, value in cells])
