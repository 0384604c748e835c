"""The checkpoints that come with Workup. A released version stays, so that it can be pinned.

<root>/<name>/                            the checkpoint that the bare name stands for
<root>/<name>/superseded/<nn>-<version>/  an earlier one, numbered from the oldest
"""

import shutil
import tempfile
from pathlib import Path

from workup.catalog.checkpoint import MANIFEST, WEIGHTS, read_manifest, write_checkpoint
from workup.catalog.manifest import Manifest, Provenance
from workup.model.base import Model

_SUPERSEDED = "superseded"


def superseded(folder: Path) -> dict[str, Path]:
    """Return the folders of a shipped model's earlier checkpoints by version, oldest first."""
    return {each.name.partition("-")[2]: each for each in sorted(folder.glob(f"{_SUPERSEDED}/*-*"))}


def ship(folder: Path, kind: str, model: Model, provenance: Provenance) -> Manifest:
    """Save `model` in `folder`, keeping the checkpoint that it replaces."""
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as draft:
        manifest = write_checkpoint(Path(draft), kind, model, provenance)
        earlier = superseded(folder)
        old = read_manifest(folder).version if (folder / MANIFEST).exists() else manifest.version
        if old != manifest.version and old not in earlier:
            _copy(folder, folder / _SUPERSEDED / f"{len(earlier) + 1:02}-{old}")
        _copy(Path(draft), folder)
    return manifest


def _copy(source: Path, target: Path) -> None:
    target.mkdir(parents=True, exist_ok=True)
    for name in (WEIGHTS, MANIFEST):
        shutil.copyfile(source / name, target / name)
