"""Where the data folders that ship with Workup are."""

from pathlib import Path
from typing import Literal

_PACKAGE = Path(__file__).parent


def bundled(name: Literal["models", "migrations"]) -> Path:
    """Return a folder that a wheel carries inside the package, and a checkout at its top."""
    packaged = _PACKAGE / name
    return packaged if packaged.is_dir() else _PACKAGE.parents[1] / name
