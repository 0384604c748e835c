"""A checkpoint is a folder with `manifest.json` and `weights.safetensors`. Nothing is pickled."""

import hashlib
import json
import os
from pathlib import Path
from typing import Any

import numpy as np
import safetensors.numpy

from workup.catalog.kinds import KINDS, model_class
from workup.catalog.manifest import FORMAT, Manifest, Provenance
from workup.errors import CheckpointError
from workup.model.base import Model, State
from workup.model.options import Resources

MANIFEST = "manifest.json"
WEIGHTS = "weights.safetensors"
VERSION_LENGTH = 12

_VERSIONED_FIELDS = ("kind", "encoder", "priors", "schema", "config")


def write_checkpoint(folder: Path, kind: str, model: Model, provenance: Provenance) -> Manifest:
    """Save `model` in `folder`, which must exist."""
    state = model.state()
    tensors = {name: np.asarray(tensor, order="C") for name, tensor in state.tensors.items()}
    weights = safetensors.numpy.save(tensors)
    manifest = Manifest(
        kind=kind,
        version="",
        encoder=state.encoder,
        provenance=provenance,
        priors=model.priors.tolist(),
        graph=model.graph(),
        model_schema=state.schema,
        config=state.config,
    )
    document = manifest.model_dump(mode="json")
    document["version"] = _version(document, weights)
    write_durably(folder / WEIGHTS, weights)
    text = json.dumps(document, ensure_ascii=False, indent=1, allow_nan=False)
    write_durably(folder / MANIFEST, f"{text}\n".encode())
    return Manifest.model_validate(document)


def write_durably(path: Path, content: bytes) -> None:
    """Write a file that is whole on disk before anything is renamed to point at it."""
    with path.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def read_manifest(folder: Path) -> Manifest:
    """Read a checkpoint's manifest without touching its weights."""
    return _parse(folder, _read_document(folder))


def read_model(folder: Path, resources: Resources) -> Model:
    """Load a checkpoint, having checked its content against its version."""
    document = _read_document(folder)
    manifest = _parse(folder, document)
    try:
        weights = (folder / WEIGHTS).read_bytes()
    except OSError as error:
        raise _damaged(folder, f"{WEIGHTS} cannot be read ({error.strerror})") from None
    if _version(document, weights) != manifest.version:
        raise _damaged(folder, "its content does not match the hash in its manifest")
    tensors = safetensors.numpy.load(weights)
    state = State(manifest.model_schema, manifest.config, tensors, manifest.encoder)
    try:
        return model_class(manifest.kind).restore(state, resources)
    except (KeyError, ValueError) as error:
        raise _damaged(folder, f"it lacks parts of a model of kind '{manifest.kind}'") from error


def _version(document: dict[str, Any], weights: bytes) -> str:
    """Hash the JSON as stored, so that fields added by later releases change no version."""
    content = json.dumps([document.get(name) for name in _VERSIONED_FIELDS], sort_keys=True)
    return hashlib.sha256(content.encode() + weights).hexdigest()[:VERSION_LENGTH]


def _read_document(folder: Path) -> dict[str, Any]:
    try:
        document = json.loads((folder / MANIFEST).read_bytes())
    except OSError as error:
        raise _damaged(folder, f"{MANIFEST} cannot be read ({error.strerror})") from None
    except ValueError:
        raise _damaged(folder, f"{MANIFEST} is not valid JSON") from None
    if not isinstance(document, dict) or not isinstance(document.get("format"), int):
        raise _damaged(folder, f"{MANIFEST} states no format")
    if document["format"] > FORMAT:
        raise _too_new(folder, f"format {document['format']}, and this release reads {FORMAT}")
    return document


def _parse(folder: Path, document: dict[str, Any]) -> Manifest:
    try:
        manifest = Manifest.model_validate(document)
    except ValueError:
        raise _damaged(folder, f"{MANIFEST} has missing or invalid fields") from None
    if manifest.kind not in KINDS:
        raise _too_new(folder, f"kind '{manifest.kind}', which this release does not know")
    return manifest


def _damaged(folder: Path, reason: str) -> CheckpointError:
    return CheckpointError(
        f"The checkpoint in {folder} is damaged: {reason}. Restore it from a backup or retrain it."
    )


def _too_new(folder: Path, detail: str) -> CheckpointError:
    return CheckpointError(
        f"The checkpoint in {folder} is from a newer Workup: it has {detail}. Upgrade Workup."
    )
