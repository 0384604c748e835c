"""Build a shipped model from `models/recipes/<name>.yaml`, measure it, and write `models/<name>/`.

python -m models.recipes.ship respiratory-fused --data DIR

The checkpoint that it replaces goes to `superseded/` there. Delete it if it was never released.
"""

import tempfile
from pathlib import Path

from models.recipes.console import parser
from models.recipes.general.build import build_general
from models.recipes.recipe import MODELS, NAMES, Shipment, read_recipe
from workup.catalog.manifest import Provenance
from workup.catalog.shipped import ship
from workup.cli.card import print_measurements
from workup.cli.console import warn
from workup.general.model import NAME as GENERAL
from workup.model.base import Model
from workup.model.options import Resources
from workup.settings import Settings
from workup.training.fitting import fit


def train(name: str, data: Path, resources: Resources) -> tuple[Model, Provenance]:
    """Train a model by its recipe, and print how it scores on the test files."""
    with tempfile.TemporaryDirectory() as scratch:
        shipment = Shipment(name, data, Path(scratch))
        model, provenance = fit(shipment.job(), resources, warn)
        metrics = [*shipment.measure(model), *provenance.metrics]
    print_measurements(metrics)
    return model, provenance.model_copy(update={"metrics": metrics})


def main() -> None:
    """Ship the model that the command line names."""
    arguments = parser(__doc__)
    arguments.add_argument("name", choices=NAMES)
    arguments.add_argument("--output", type=Path, help="another folder to write the checkpoint in")
    given, resources = arguments.parse_args(), Resources.from_settings(Settings())
    kind = read_recipe(given.name)["kind"]
    build = build_general if kind == GENERAL else train
    model, provenance = build(given.name, given.data, resources)
    folder = given.output or MODELS / given.name
    print(f"{folder}: version {ship(folder, kind, model, provenance).version}")


if __name__ == "__main__":
    main()
