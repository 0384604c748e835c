"""Compile the shipped knowledge into `models/general/`. It needs no data.

python -m models.recipes.general.compile

The card keeps its figures, and says which version they are of. `ship` measures them again.
"""

from pathlib import Path
from typing import cast

from models.recipes.recipe import MODELS
from workup.catalog.checkpoint import read_manifest, read_model
from workup.catalog.shipped import ship
from workup.curation.compiling import provenance
from workup.general.model import NAME, General
from workup.model.options import Resources
from workup.settings import Settings


def recompile(folder: Path, resources: Resources) -> str:
    """Replace the checkpoint in `folder`, and return the new version."""
    earlier, manifest = cast("General", read_model(folder, resources)), read_manifest(folder)
    model, old = General.compile(resources, earlier), manifest.provenance
    training = provenance(old.description, resources.reader.knowledge.version).training
    stale = f"The metrics are of version {manifest.version}, before the knowledge last changed."
    training = training.model_copy(update={"warnings": old.training.warnings or [stale]})
    return ship(folder, NAME, model, old.model_copy(update={"training": training})).version


if __name__ == "__main__":
    shipped_only = Settings(knowledge=None, lexicons=None)
    print(f"version {recompile(MODELS / NAME, Resources.from_settings(shipped_only))}")
