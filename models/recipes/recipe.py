"""Reads `models/recipes/<name>.yaml`: the data, settings and card of a shipped model."""

from pathlib import Path
from pkgutil import resolve_name
from typing import Any

import yaml
from pydantic import BaseModel, ConfigDict, Field

from workup.bundled import bundled
from workup.case import Example, Language
from workup.catalog.manifest import Description, Measurement
from workup.cli.console import progress, warn
from workup.datafiles.examples import read_examples
from workup.datafiles.file import DataFile
from workup.model.base import Model
from workup.model.options import FitOptions
from workup.text.encoder import DEFAULT_ENCODER
from workup.training.job import Job
from workup.training.scored import Scored

MODELS = bundled("models")
NAMES = sorted(path.stem for path in MODELS.glob("recipes/*.yaml"))


def read_recipe(name: str) -> dict[str, Any]:
    """Return a recipe as written. That of `general`, which is compiled, has only a card."""
    return yaml.safe_load((MODELS / "recipes" / f"{name}.yaml").read_bytes())


class Recipe(BaseModel):
    """How one shipped model is trained. Data files are named from the folder of data sets."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    kind: str
    train: Path
    dev: Path | None = None
    test: Path | dict[str, Path] = Field({}, description="One file, or several by description.")
    diagnoses: Path | None = None
    network: str | None = Field(None, description="A file in models/networks.")
    seed: int = 0
    encoder: str = DEFAULT_ENCODER
    language: Language | None = None
    settings: dict[str, Any] = {}
    unlisted_absent: bool = False
    withheld: frozenset[str] = Field(frozenset(), description="Findings hidden in the test cases.")
    prepare: str | None = Field(
        None,
        description="`module:function`. It is given the folder of data sets and a scratch folder "
        "to write derived files in, where data files are then looked for first.",
    )
    card: Description


class Shipment:
    """One recipe, with the folders that its files are in."""

    def __init__(self, name: str, data: Path, scratch: Path) -> None:
        self.name = name
        self.recipe = Recipe.model_validate(read_recipe(name))
        self._data, self._scratch = data, scratch
        if self.recipe.prepare:
            resolve_name(self.recipe.prepare)(data, scratch)

    def job(self) -> Job:
        """Restate the recipe as `workup train` would take it."""
        recipe = self.recipe
        return Job(
            name=self.name,
            kind=recipe.kind,
            data=self._file(recipe.train),
            dev=self._file(recipe.dev) if recipe.dev else None,
            diagnoses=self._file(recipe.diagnoses) if recipe.diagnoses else None,
            options=FitOptions(
                seed=recipe.seed,
                network=MODELS / "networks" / recipe.network if recipe.network else None,
                encoder=recipe.encoder,
                language=recipe.language,
                settings=recipe.settings,
                progress=progress,
            ),
            description=recipe.card,
        )

    def tests(self) -> dict[str, Path]:
        """Return the test files by description."""
        tests = self.recipe.test
        return {f"Test split of {tests.parent.name}": tests} if isinstance(tests, Path) else tests

    def examples(self, model: Model, path: Path, *, withhold: bool = True) -> list[Example]:
        """Read a file as the model is tested on it or, with nothing withheld, trained."""
        read = read_examples(self._file(path), model.schema, graph=model.graph(), notify=warn)
        return [self._withhold(example) if withhold else example for example in read]

    def measure(self, model: Model) -> list[Measurement]:
        """Score the test files."""
        withheld = sorted(self.recipe.withheld)
        suffix = f", with {' and '.join(withheld)} withheld from the table" if withheld else ""
        return [
            Scored.by(model, self.examples(model, path), progress).measurement(about + suffix)
            for about, path in self.tests().items()
        ]

    def _file(self, path: Path) -> DataFile:
        folder = self._scratch if (self._scratch / path).exists() else self._data
        return DataFile(folder / path, unlisted_absent=self.recipe.unlisted_absent)

    def _withhold(self, example: Example) -> Example:
        kept = {k: v for k, v in example.case.findings.items() if k not in self.recipe.withheld}
        return example.model_copy(
            update={"case": example.case.model_copy(update={"findings": kept})}
        )
