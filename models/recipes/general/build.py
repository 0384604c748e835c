"""Compiles `general` and measures it for its card."""

from pathlib import Path

from models.recipes.general import accuracy
from models.recipes.recipe import read_recipe
from workup.catalog.manifest import Description, Provenance
from workup.curation.compiling import provenance
from workup.general.model import General
from workup.model.options import Resources


def build_general(name: str, data: Path, resources: Resources) -> tuple[General, Provenance]:
    """Compile the knowledge as it stands, and print how it scores on the test splits."""
    model = General.compile(resources)
    sets = accuracy.case_sets(model, data, "test")
    results, ablations = accuracy.results(model, sets), accuracy.ablations(model, sets)
    print(accuracy.table(results), accuracy.table(ablations), sep="\n\n", end="\n\n")
    card = Description.model_validate(read_recipe(name)["card"])
    metrics = [each.measurement(about) for about, each in (results | ablations).items()]
    known = provenance(card, resources.reader.knowledge.version)
    return model, known.model_copy(update={"metrics": metrics})
