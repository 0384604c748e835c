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


def ship(
    folder: Path, kind: str, model: Model, provenance: Provenance, *, keep: bool = True
) -> Manifest:
    """Save `model` in `folder`. The checkpoint that it replaces is superseded, if `keep`."""
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as draft:
        manifest = write_checkpoint(Path(draft), kind, model, provenance)
        earlier = superseded(folder)
        old = read_manifest(folder).version if (folder / MANIFEST).exists() else manifest.version
        if keep and old != manifest.version:
            number = max((int(each.name[:2]) for each in earlier.values()), default=0) + 1
            _copy(folder, folder / _SUPERSEDED / f"{number:02}-{old}")
        _copy(Path(draft), folder)
    if manifest.version in earlier:  # It is the latest again.
        shutil.rmtree(earlier[manifest.version])
    return manifest


def _copy(source: Path, target: Path) -> None:
    target.mkdir(parents=True, exist_ok=True)
    for name in (WEIGHTS, MANIFEST):
        shutil.copyfile(source / name, target / name)
