"""Models by name: the `shipped` ones, and every version of those that the site has trained.

    <home>/models/<name>/<version>/   a checkpoint
    <home>/models/<name>/current      the version that the bare name stands for

Folders and `current` appear by renaming, so a reader never sees half of one. `current` is read
on every look-up, which is how a running server picks up a new version.
"""

import re
import tempfile
import threading
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import cast

from workup.bundled import bundled
from workup.case import Case
from workup.catalog.checkpoint import (
    MANIFEST,
    read_manifest,
    read_model,
    write_checkpoint,
    write_durably,
)
from workup.catalog.loaded import LoadedModel
from workup.catalog.manifest import Manifest, Provenance
from workup.catalog.safety_net import SafetyNet
from workup.catalog.shipped import superseded
from workup.errors import CheckpointError, InputError, NotFoundError, WorkupError, quote_name
from workup.general.model import NAME as GENERAL
from workup.general.model import General
from workup.model.base import Model
from workup.model.options import Resources
from workup.settings import Settings
from workup.text.language import detect_language

MAX_LOADED = 16
"""Versions kept in memory. Past this, the one loaded first is dropped until it is next needed."""

_NAME = re.compile(r"\w[\w.-]{0,63}")
_VERSION = re.compile(r"[0-9a-f]{1,64}")
_CURRENT = "current"


@dataclass(frozen=True)
class Entry:
    """One version of one model, on disk."""

    name: str
    folder: Path
    manifest: Manifest
    shipped: bool


def check_name(name: str) -> None:
    """Refuse a name that could not be a folder, or part of a URL, everywhere."""
    if not _NAME.fullmatch(name):
        raise InputError(
            "A model's name has up to 64 letters, digits, dots, dashes and underscores, "
            "and does not start with a dot or dash.",
            field="name",
        )


class Catalog:
    """Finds, loads and stores models. A reference is `name` or `name@version`."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._trained = settings.home.expanduser() / "models"
        self._shipped = {
            manifest.parent.name: manifest.parent
            for manifest in bundled("models").glob(f"*/{MANIFEST}")
        }
        self._superseded = {name: superseded(folder) for name, folder in self._shipped.items()}
        self._manifest = lru_cache(maxsize=4 * MAX_LOADED)(read_manifest)
        self._loaded: dict[Path, LoadedModel] = {}
        self._loading = threading.Lock()

    @cached_property
    def resources(self) -> Resources:
        """The reader and encoders that all of its models share."""
        return Resources.from_settings(self._settings)

    @cached_property
    def safety_net(self) -> SafetyNet:
        """The red flags and scores, which look at the cases of all its models."""
        return SafetyNet(self.resources.reader, self.general)

    def names(self) -> list[str]:
        """List every model, in alphabetical order."""
        trained = {pointer.parent.name for pointer in self._trained.glob(f"*/{_CURRENT}")}
        return sorted(trained | set(self._shipped))

    def versions(self, name: str) -> list[str]:
        """List every version of a model, oldest first. A damaged one hides none of the others."""
        if name not in self.names():
            raise self._unknown(name)
        folders = (self._trained / name).glob("[!.]*/")
        trained = sorted(filter(Path.is_dir, folders), key=lambda folder: folder.stat().st_mtime)
        return list(dict.fromkeys([*self._shipped_versions(name), *(f.name for f in trained)]))

    def is_trained(self, name: str) -> bool:
        """Tell whether the site has stored any version of its own under a name."""
        return (self._trained / name).is_dir()

    def entry(self, reference: str) -> Entry:
        """Find a model without loading its weights."""
        name, _, pinned = reference.partition("@")
        if not _NAME.fullmatch(name):
            raise self._unknown(name)
        version = pinned or self._current(name)
        if _VERSION.fullmatch(version) and (self._trained / name / version).is_dir():
            return self._entry(name, self._trained / name / version, shipped=False)
        folder = self._shipped_versions(name).get(version) if version else self._shipped.get(name)
        if folder:
            return self._entry(name, folder, shipped=True)
        known = ", ".join(self.versions(name))
        if not pinned:
            raise CheckpointError(
                f"{self._trained / name / _CURRENT} is damaged: it names no version of the model. "
                f"Run `workup models use {name}@VERSION` with one of: {known}.",
                field="model",
            )
        raise NotFoundError(
            f"The model '{name}' has no version {quote_name(version)}. It has: {known}.",
            field="model",
        )

    def find_manifest(self, reference: str) -> Manifest | None:
        """Return a model's manifest, or None if that version is gone or damaged."""
        try:
            return self.entry(reference).manifest
        except WorkupError:
            return None

    def shipped(self, name: str) -> Entry:
        """Find the latest shipped version of a name, whichever the site has made current."""
        return self._entry(name, self._shipped[name], shipped=True)

    def load(self, reference: str) -> LoadedModel:
        """Return a model that is ready to assess cases, loading it if this is its first use."""
        return self._load(self.entry(reference))

    def general(self) -> General:
        """Return the site's `general`, or the shipped one if that is damaged or of another kind."""
        with suppress(CheckpointError, NotFoundError):
            entry = self.entry(GENERAL)
            if entry.manifest.kind == GENERAL:
                return cast("General", self._load(entry).model)
        return cast("General", self._load(self.shipped(GENERAL)).model)

    def choose(self, case: Case) -> str:
        """Return the model that a case names, or else the site's default for such a case.

        `routing.route` may still hand a case that names none to `general`.
        """
        return case.model or str(getattr(self._settings, _default_setting(case)))

    def is_settled(self, case: Case) -> bool:
        """Tell whether the case or the site named the model that `choose` returns."""
        return bool(case.model) or _default_setting(case) in self._settings.model_fields_set

    def publish(self, name: str, kind: str, model: Model, provenance: Provenance) -> Entry:
        """Store a model as the current version of `name`. Earlier versions stay."""
        check_name(name)
        home = self._trained / name
        home.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=home, prefix=".") as scratch:
            draft = Path(scratch, "draft")
            draft.mkdir()
            version = write_checkpoint(draft, kind, model, provenance).version
            if (home / version).is_dir():
                for file in draft.iterdir():
                    file.replace(home / version / file.name)
                self._manifest.cache_clear()
            else:
                draft.rename(home / version)
        return self.make_current(f"{name}@{version}")

    def make_current(self, reference: str) -> Entry:
        """Let the bare name stand for the version in `reference`."""
        entry = self.entry(reference)
        home = self._trained / entry.name
        home.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=home, prefix=".") as scratch:
            pointer = Path(scratch, "pointer")
            is_latest = entry.folder == self._shipped.get(entry.name)
            write_durably(pointer, b"" if is_latest else entry.manifest.version.encode())
            pointer.replace(home / _CURRENT)
        return entry

    def _load(self, entry: Entry) -> LoadedModel:
        if loaded := self._loaded.get(entry.folder):
            return loaded
        with self._loading:
            if entry.folder not in self._loaded:
                model = read_model(entry.folder, self.resources)
                if len(self._loaded) >= MAX_LOADED:
                    del self._loaded[next(iter(self._loaded))]
                self._loaded[entry.folder] = LoadedModel(
                    entry.name, entry.manifest, model, self.safety_net, self._shipped_as(entry)
                )
            return self._loaded[entry.folder]

    def _shipped_versions(self, name: str) -> dict[str, Path]:
        """Return the folders of a name's shipped checkpoints by version, oldest first."""
        if (latest := self._shipped.get(name)) is None:
            return {}
        return self._superseded[name] | {self._manifest(latest).version: latest}

    def _shipped_as(self, entry: Entry) -> str | None:
        if entry.shipped:
            return entry.name
        origin = entry.manifest.provenance.training.recalibrated_from
        names = self._shipped if origin else ()
        return next((name for name in names if origin in self._shipped_versions(name)), None)

    def _current(self, name: str) -> str:
        """Return the current version, or "" for the shipped one, whichever this release ships."""
        pointer = f"{self._trained}/{name}/{_CURRENT}"  # On every request, so without pathlib.
        try:
            with open(pointer, encoding="ascii", errors="replace") as file:  # noqa: PTH123
                return file.read().strip()
        except (FileNotFoundError, NotADirectoryError):
            return ""
        except OSError as error:
            raise CheckpointError(f"{pointer} cannot be read ({error.strerror}).") from None

    def _entry(self, name: str, folder: Path, *, shipped: bool) -> Entry:
        return Entry(name, folder, self._manifest(folder), shipped)

    def _unknown(self, name: str) -> NotFoundError:
        return NotFoundError(
            f"There is no model {quote_name(name)}. Choose from: {', '.join(self.names())}.",
            field="model",
        )


def _default_setting(case: Case) -> str:
    texts = case.texts
    if detect_language("\n".join(texts.values())) == "zh":
        return "default_model_zh"
    return "default_model_sections" if texts.keys() - {"note"} else "default_model"
