"""Compile the shipped knowledge into `models/general/`. It needs no data.

python -m models.recipes.general.compile

The card keeps its figures, and says which version they are of. `ship` measures them again.
"""

import tempfile
from pathlib import Path
from typing import cast

from models.recipes.recipe import MODELS
from workup.catalog.checkpoint import read_manifest, read_model, write_checkpoint
from workup.catalog.shipped import ship, superseded
from workup.curation.compiling import provenance
from workup.general.model import NAME, General
from workup.model.options import Resources
from workup.settings import Settings


def recompile(folder: Path, resources: Resources) -> str:
    """Bring the checkpoint in `folder` up to date, and return its version.

    A release is always measured, so a checkpoint that this wrote is a draft, and is not kept.
    """
    earlier, manifest = cast("General", read_model(folder, resources)), read_manifest(folder)
    model, old = General.compile(resources, earlier), manifest.provenance
    with tempfile.TemporaryDirectory() as scratch:
        version = write_checkpoint(Path(scratch), NAME, model, old).version
    if version == manifest.version:
        return version
    if released := superseded(folder).get(version):  # The change was taken back.
        new = read_manifest(released).provenance
    else:
        stale = f"The metrics are of version {manifest.version}, before the knowledge last changed."
        training = provenance(old.description, resources.reader.knowledge.version).training
        training = training.model_copy(update={"warnings": old.training.warnings or [stale]})
        new = old.model_copy(update={"training": training})
    return ship(folder, NAME, model, new, keep=not old.training.warnings).version


if __name__ == "__main__":
    shipped_only = Settings(knowledge=None, lexicons=None)
    print(f"version {recompile(MODELS / NAME, Resources.from_settings(shipped_only))}")
