"""Reads a YAML file that a user wrote, with errors that say what to correct."""

from pathlib import Path
from typing import TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from workup.case import input_error
from workup.errors import InputError

_Document = TypeVar("_Document", bound=BaseModel)


def read_yaml(
    path: Path,
    document: type[_Document],
    noun: str,
    loader: type[yaml.SafeLoader | yaml.BaseLoader] = yaml.SafeLoader,
) -> _Document:
    """Read and validate a file. `noun` names its kind in the error that lists its fields."""
    try:
        with path.open("rb") as file:
            return document.model_validate(yaml.load(file, loader) or {})  # noqa: S506
    except OSError as error:
        raise InputError(f"{path} cannot be read ({error.strerror}).") from None
    except yaml.YAMLError as error:
        reason = " ".join(str(error).split())
        raise InputError(f"{path.name} is not valid YAML in UTF-8: {reason}") from None
    except ValidationError as error:
        raise InputError(
            f"{path.name}: {input_error(error).message}. "
            f"A {noun} has: {', '.join(document.model_fields)}."
        ) from None
