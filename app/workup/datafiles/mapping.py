"""A YAML file that says how to read the columns of a site's table."""

from dataclasses import replace
from pathlib import Path

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError

from workup.case import input_error
from workup.datafiles.file import DataFile
from workup.errors import InputError

_NULLS = ("null", "~")


class _Mapping(BaseModel):
    model_config = ConfigDict(extra="forbid")

    target: str | None = None
    columns: dict[str, str] = {}
    leave_out: list[str] = []
    values: dict[str, dict[str, str]] = {}


def with_mapping(file: DataFile, path: Path) -> DataFile:
    """Read a data file as a mapping file says, but for what `file` itself states."""
    try:
        with path.open("rb") as source:
            # The base loader leaves `no`, `on` and `01` as the words that they are.
            mapping = _Mapping.model_validate(yaml.load(source, yaml.BaseLoader) or {})  # noqa: S506
    except OSError as error:
        raise InputError(f"{path} cannot be read ({error.strerror}).") from None
    except yaml.YAMLError as error:
        reason = " ".join(str(error).split())
        raise InputError(f"{path.name} is not valid YAML in UTF-8: {reason}") from None
    except ValidationError as error:
        raise InputError(
            f"{path.name}: {input_error(error).message}. "
            f"A mapping has: {', '.join(_Mapping.model_fields)}."
        ) from None
    columns = _without_nulls(mapping.columns) | dict.fromkeys(mapping.leave_out, "")
    values = {header: _without_nulls(codes) for header, codes in mapping.values.items()}
    return replace(
        file,
        columns={**columns, **file.columns},
        values={**values, **file.values},
        target=file.target or mapping.target or None,
        mapping=path,
    )


def _without_nulls(words: dict[str, str]) -> dict[str, str]:
    return {key: "" if word in _NULLS else word for key, word in words.items()}
