"""Rewrite the cards of shipped models from their recipes, with metrics measured afresh.

python -m models.recipes.remeasure acute-care-bn acute-care-gman --data DIR

Run it after changing the reader or a card's text. Weights and versions stay as they are.
"""

import json
import tempfile
from pathlib import Path

from models.recipes.console import parser
from models.recipes.recipe import MODELS, NAMES, Shipment
from workup.catalog.checkpoint import MANIFEST, read_model
from workup.cli.card import print_measurements
from workup.general.model import NAME as GENERAL
from workup.metrics.rates import finding_rates
from workup.model.options import Resources
from workup.settings import Settings
from workup.training.scored import Scored


def remeasure(name: str, data: Path, resources: Resources) -> None:
    """Replace the description, metrics and finding rates. None of them is in the version's hash."""
    model, path = read_model(MODELS / name, resources), MODELS / name / MANIFEST
    manifest = json.loads(path.read_bytes())
    provenance = manifest["provenance"]
    with tempfile.TemporaryDirectory() as scratch:
        shipment = Shipment(name, data, Path(scratch))
        metrics = shipment.measure(model)
        train = shipment.examples(model, shipment.recipe.train, withhold=False)
        observed = (model.observer.observe(example.case) for example in train)
        provenance["training"]["finding_rates"] = finding_rates(observed, model.schema)
        if dev := shipment.recipe.dev:
            scored = Scored.by(model, shipment.examples(model, dev))
            metrics.append(scored.measurement(provenance["metrics"][-1]["data"]))
    provenance["description"] = shipment.recipe.card.model_dump(mode="json")
    provenance["metrics"] = [measurement.model_dump(mode="json") for measurement in metrics]
    path.write_text(json.dumps(manifest, ensure_ascii=False, indent=1) + "\n", encoding="utf-8")
    print(f"{name}: version {manifest['version']}")
    print_measurements(metrics)


def main() -> None:
    """Measure the models that the command line names."""
    arguments = parser(__doc__)
    arguments.add_argument("names", nargs="+", choices=[name for name in NAMES if name != GENERAL])
    given, resources = arguments.parse_args(), Resources.from_settings(Settings())
    for name in given.names:
        remeasure(name, given.data, resources)


if __name__ == "__main__":
    main()
