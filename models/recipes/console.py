"""The command line and the printed tables of recipes and benchmarks."""

import argparse
from collections.abc import Iterable, Sequence
from pathlib import Path


def parser(description: str | None) -> argparse.ArgumentParser:
    """Start a command line that takes the folder of data sets as `--data`."""
    arguments = argparse.ArgumentParser(
        description=description, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    arguments.add_argument(
        "--data", type=_folder, required=True, metavar="DIR", help="the folder of data sets"
    )
    return arguments


def _folder(name: str) -> Path:
    if not any(Path(name).glob("*-*/")):
        raise argparse.ArgumentTypeError(f"{name} is no folder of data sets: see docs/data.md")
    return Path(name)


def markdown_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """Lay out a table for the docs. Floats get three decimals; format other precisions first."""
    return "\n".join(_line(row) for row in [header, ["---"] * len(header), *rows])


def _line(cells: Sequence[object]) -> str:
    texts = (f"{cell:.3f}" if isinstance(cell, float) else str(cell) for cell in cells)
    return "| " + " | ".join(text.replace("|", r"\|") for text in texts) + " |"
