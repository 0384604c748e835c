"""A YAML file that says how to read the columns of a site's table."""

from dataclasses import replace
from pathlib import Path

import yaml
from pydantic import BaseModel, ConfigDict

from workup.datafiles.file import DataFile
from workup.datafiles.yaml_file import read_yaml

_NULLS = ("null", "~")


class _Mapping(BaseModel):
    model_config = ConfigDict(extra="forbid")

    target: str | None = None
    columns: dict[str, str] = {}
    leave_out: list[str] = []
    values: dict[str, dict[str, str]] = {}


def with_mapping(file: DataFile, path: Path) -> DataFile:
    """Add the columns, values and target of a mapping file to `file`, whose own take precedence."""
    # The base loader leaves `no`, `on` and `01` as the words that they are.
    mapping = read_yaml(path, _Mapping, "mapping", yaml.BaseLoader)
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
