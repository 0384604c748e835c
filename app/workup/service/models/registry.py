"""Loading and listing models, so that one which fails is reported and spares the others."""

import gc
import logging
import time
from dataclasses import dataclass

from pydantic import BaseModel, Field

from workup.case import Case
from workup.catalog.card import CardSummary
from workup.catalog.catalog import Catalog
from workup.catalog.loaded import LoadedModel
from workup.catalog.routing import Route, route
from workup.errors import CheckpointError, EncoderError, WorkupError
from workup.settings import Settings

_RETRY_SECONDS = 10
_SETTINGS = {"en": "default_model", "zh": "default_model_zh", "sections": "default_model_sections"}
_WARM_UP_NOTES = {"en": "Cough and fever. No chest pain.", "zh": "咳嗽，发热三天，无胸痛。"}

log = logging.getLogger(__name__)


class UnavailableModel(BaseModel):
    """A model that cannot answer for now."""

    name: str
    reason: str


class Defaults(BaseModel):
    """The models that answer a case that names none."""

    en: str
    zh: str = Field(description="For Chinese text.")
    sections: str = Field(description="For English `sections`.")


class ModelList(BaseModel):
    """The models that a request can name."""

    models: list[CardSummary]
    defaults: Defaults
    chosen_by_site: list[str] = Field(description="Those of `defaults` that the site has set.")
    unavailable: list[UnavailableModel] = Field(
        description="Those whose checkpoint cannot be read, or that failed to load when last tried."
    )


@dataclass(frozen=True)
class _Failure:
    kind: type[WorkupError]
    message: str
    retry_at: float


class ModelRegistry:
    """Loads the catalog's models. A failure is cached for a while, since each attempt is slow."""

    def __init__(self, catalog: Catalog, settings: Settings) -> None:
        self._catalog = catalog
        self._defaults = Defaults(
            **{use: getattr(settings, name) for use, name in _SETTINGS.items()}
        )
        self._chosen = [use for use, name in _SETTINGS.items() if name in settings.model_fields_set]
        self._failures: dict[str, _Failure] = {}

    def load(self, reference: str) -> LoadedModel:
        """Return a model, given as `name` or `name@version`."""
        failure = self._failures.get(reference)
        if failure and time.monotonic() < failure.retry_at:
            raise failure.kind(failure.message, field="model")
        try:
            loaded = self._catalog.load(reference)
        except (CheckpointError, EncoderError) as error:
            self._remember(reference, error)
            raise
        self._failures.pop(reference, None)
        return loaded

    def route(self, case: Case) -> Route:
        """Read a case, and choose the model that is to answer it."""
        return route(case, self._catalog, self.load)

    def warm(self, reference: str) -> None:
        """Load a model and run it once, so that its first caller pays for neither."""
        try:
            loaded = self.load(reference)
            loaded.assess(Case(note=_WARM_UP_NOTES[loaded.model.schema.language or "en"]))
        except WorkupError as error:
            self._remember(reference, error)
        # A model stays for good, and walking its objects would make each full collection a pause.
        gc.freeze()

    def failures(self) -> dict[str, str]:
        """Give the reason for each model that failed to load when it was last tried."""
        return {name: failure.message for name, failure in self._failures.copy().items()}

    def summarize(self) -> ModelList:
        """List the models, without loading any."""
        summaries, reasons = [], self.failures()
        for name in self._catalog.names():
            try:
                summaries.append(CardSummary.of(self._catalog, name))
            except WorkupError as error:
                reasons[name] = error.message
        unavailable = [UnavailableModel(name=name, reason=why) for name, why in reasons.items()]
        return ModelList(
            models=summaries,
            defaults=self._defaults,
            chosen_by_site=self._chosen,
            unavailable=unavailable,
        )

    def _remember(self, reference: str, error: WorkupError) -> None:
        if self.failures().get(reference) != error.message:
            log.error("The model %s cannot be used. %s", reference, error.message)
        retry_at = time.monotonic() + _RETRY_SECONDS
        self._failures[reference] = _Failure(type(error), error.message, retry_at)
