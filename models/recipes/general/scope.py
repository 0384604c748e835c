"""Choose when a case lies outside a released model's list.

python -m models.recipes.general.scope --data DIR

A model's threshold is the mass that all but a few of its own training cases reach.
"""

import random
import tempfile
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from models.recipes.console import parser
from models.recipes.fitted import write_regression
from models.recipes.recipe import Shipment
from workup.case import Case, Example
from workup.catalog.catalog import Catalog
from workup.catalog.loaded import LoadedModel
from workup.catalog.safety_net import SCOPE, scope_key
from workup.settings import Settings

DEFAULTS = {"respiratory-fused": "en", "acute-care-gman": "en", "primary-care-zh": "zh"}
"""The models that answer by default, with their languages."""
_FALSE_ALARMS = 0.015
"""The share of its own cases that is given up. The model's own scope test takes a few more."""
_MOVED = 0.1
"""The same, of the respiratory notes without their tables. Some say nothing of the airways."""
_MOST_CASES = 1000


def own_examples(model: LoadedModel, data: Path, split: str) -> list[Example]:
    """Return a seeded sample of the cases that a model was trained or tested on."""
    with tempfile.TemporaryDirectory() as scratch:
        shipment = Shipment(model.name, data, Path(scratch))
        recipe = shipment.recipe
        paths = [recipe.dev or recipe.train] if split == "train" else shipment.tests().values()
        own = [each for path in paths for each in shipment.examples(model.model, path)]
    return random.Random(0).sample(own, min(len(own), _MOST_CASES))


def masses(catalog: Catalog, model: LoadedModel, own: Iterable[Case]) -> dict[str, list[float]]:
    """Return what `general` gives a model's list in each case with a complaint, by threshold."""
    reached = defaultdict(list)
    for case in own:
        observation = model.model.observer.observe(case)
        check = model.check(observation)
        if check and check.differential.is_informed:
            mass = catalog.safety_net.mass(check.differential, model.model.schema)
            reached[scope_key("", model.model, observation)].append(mass)
    return reached


def fit(catalog: Catalog, data: Path) -> None:
    """Write the thresholds. Models with the same list share them."""
    thresholds = {}
    for model in map(catalog.load, DEFAULTS):
        examples = own_examples(model, data, "train")
        own = [example.case for example in examples]
        if not model.model.schema.exclusive:
            notes = (example.case.note for example in examples if example.diagnoses)
            own += (Case(note=note) for note in notes if note)
        listed = _diagnoses(catalog, model.name)
        for suffix, reached in masses(catalog, model, own).items():
            is_note_alone = not suffix and not model.model.schema.exclusive
            least = float(np.quantile(reached, _MOVED if is_note_alone else _FALSE_ALARMS))
            thresholds |= {
                n + suffix: least for n in catalog.names() if _diagnoses(catalog, n) == listed
            }
    write_regression(
        SCOPE, "Each model's own training cases", thresholds, "models.recipes.general.scope"
    )


def _diagnoses(catalog: Catalog, name: str) -> set[str]:
    return {diagnosis.id for diagnosis in catalog.entry(name).manifest.model_schema.diagnoses}


def main() -> None:
    """Fit the thresholds to the shipped models."""
    fit(Catalog(Settings()), parser(__doc__).parse_args().data)


if __name__ == "__main__":
    main()
