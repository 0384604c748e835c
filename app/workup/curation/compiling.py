"""Turns the knowledge into a version of `general`."""

from typing import cast

from workup.catalog.catalog import Catalog, Entry, check_name
from workup.catalog.manifest import Description, Provenance, Training
from workup.general.model import NAME, General
from workup.knowledge.files import SHIPPED

COMMAND = "workup knowledge compile"
_STALE = (
    "The current `general` was compiled from other knowledge than is now loaded. "
    f"Check that WORKUP_KNOWLEDGE is set as you meant, and run `{COMMAND}`."
)


def provenance(description: Description, knowledge_version: str) -> Provenance:
    """Describe a model that was compiled, and has not been measured."""
    training = Training(command=COMMAND, seed=0, data_sha256=knowledge_version, cases=0)
    return Provenance(description=description, training=training)


def compile_general(catalog: Catalog, name: str = NAME) -> Entry:
    """Compile the shipped and the site's knowledge, and make that the current version of `name`.

    Raises:
        SpecError: The knowledge is malformed, or refers to something that does not exist.
    """
    check_name(name)
    latest = catalog.shipped(NAME).manifest.version
    shipped = catalog.load(f"{NAME}@{latest}")  # This checks the rules too.
    model = General.compile(catalog.resources, cast("General", shipped.model))
    version = catalog.resources.reader.knowledge.version
    return catalog.publish(
        name, NAME, model, provenance(shipped.manifest.provenance.description, version)
    )


def stale_warning(catalog: Catalog) -> str | None:
    """Return what to tell the user if the current `general` is not the knowledge as it stands."""
    reader = catalog.resources.reader
    has_own = not all(path.is_relative_to(SHIPPED) for path in reader.knowledge.files)
    if not (has_own or catalog.is_trained(NAME)):
        return None  # Comparing takes a second or two, and a release's own files agree.
    refit = refit_warning(catalog)
    if catalog.general().is_compiled_from(reader, is_fitted=bool(refit)):
        return None
    return f"{_STALE} {refit}" if refit else _STALE


def refit_warning(catalog: Catalog, name: str = NAME) -> str | None:
    """Return what compiling would undo, if a name's current version was fitted at the site."""
    manifest = catalog.find_manifest(name)
    if manifest is None or not manifest.provenance.training.recalibrated_from:
        return None
    return (
        f"{name}@{manifest.version} was fitted to your cases, and a newly compiled version "
        "is not. Adapt or recalibrate that again, or go back with "
        f"`workup models use {name}@{manifest.version}`."
    )
