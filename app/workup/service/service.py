"""The service that every transport calls."""

import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from functools import cached_property, partial
from typing import TypeVar, TypeVarTuple

from workup.assessment import Caution
from workup.case import Case, Language
from workup.catalog.catalog import Catalog
from workup.curation.beliefs import ConditionBook
from workup.curation.compiling import stale_warning
from workup.errors import ForbiddenError, StoreError, TooLargeError, WorkupError
from workup.service.auth.access import AccessControl
from workup.service.auth.caller import Caller
from workup.service.housekeeping import Housekeeping
from workup.service.inference.pipeline import Pipeline
from workup.service.models.cards import ModelCards
from workup.service.models.registry import ModelRegistry
from workup.service.monitoring import prometheus
from workup.service.monitoring.readiness import WriteCheck
from workup.service.monitoring.report import Monitoring, monitor
from workup.service.records import cards
from workup.service.records.case_list import CaseList, CaseQuery, list_cases
from workup.service.records.drafts import Drafter, Result
from workup.service.records.feedback import Feedback, confirm
from workup.service.records.hashing import Hasher
from workup.service.records.idempotency import case_request
from workup.service.records.lookup import RecordedAssessment, RecordedFeedback, read_assessment
from workup.service.records.recorder import Recorder
from workup.service.settings import ServiceSettings, is_loopback
from workup.service.workers import WorkerPool
from workup.store import claims
from workup.store.cards import CardOutcome
from workup.translation import Translator
from workup.translation.translator import Document

LONG_TEXT = 10_000
"""Characters past which work goes to the pool for long work."""

log = logging.getLogger(__name__)

T = TypeVar("T")
Args = TypeVarTuple("Args")


class Service:
    """Runs each operation on a worker pool, so that the one event loop is never blocked."""

    def __init__(self, settings: ServiceSettings) -> None:
        """Migrate the database and load the default model. It starts even if either fails."""
        self.settings = settings
        self.catalog = catalog = Catalog(settings)
        self.models = ModelRegistry(catalog, settings)
        self.translator = Translator(catalog)
        self._database = database = settings.open_database()
        self.access = AccessControl(
            database, exposed=not is_loopback(settings.host), rate_limit=settings.rate_limit
        )
        self._hasher = hasher = Hasher(database, settings.hash_secret)
        self._pipeline = Pipeline(self.models, database, Drafter(hasher, settings.store_text))
        self._recorder = Recorder(database, catalog, hasher)
        self.model_cards = ModelCards(catalog)
        self._write_check = WriteCheck(database)
        self._housekeeping = Housekeeping(database, self.models, settings.retention_days)

        queue_size = settings.queue_size
        self._short = WorkerPool("short", threads=settings.cores + 1, queue_size=queue_size)
        self._long = WorkerPool("long", threads=1, queue_size=queue_size // 4)
        self._batches = WorkerPool("batches", threads=1, queue_size=queue_size // 4)
        self._lookups = WorkerPool("lookups", threads=4, queue_size=queue_size)

        with suppress(StoreError):
            self.access.refresh()
        _ = catalog.safety_net  # A malformed rule stops the start, and not each request.
        if stale := stale_warning(catalog):
            log.warning(stale)
        self.models.warm(settings.default_model)

    def start(self) -> None:
        """Begin the background work."""
        self._housekeeping.start(self.catalog.names() if self.settings.preload else [])

    def close(self) -> None:
        """Finish the cases that have begun, and close the database."""
        self._housekeeping.stop()
        for pool in (self._short, self._long, self._batches, self._lookups):
            pool.close()
        self._database.close()

    async def check_ready(self) -> dict[str, str]:
        """Raise a `StoreError` unless writes work. Return the reasons of failing models."""
        failures = self.models.failures()
        prometheus.UNAVAILABLE_MODELS.set(len(failures))
        await self._write_check.check()
        await self.access.current_keys()  # It also makes a first key, if one is due.
        return failures

    async def run(self, work: Callable[[*Args], T], *args: *Args, size: int = 0) -> T:
        """Run blocking work that takes about as long as reading `size` characters of a note."""
        return await (self._long if size > LONG_TEXT else self._short).run(work, *args)

    async def run_translated(
        self,
        language: Language | None,
        work: Callable[[*Args], Document],
        *args: *Args,
        size: int = 0,
    ) -> Document:
        """Do as `run` does, and translate the result on the same thread."""
        return await self.run(lambda: self.translator.document(work(*args), language), size=size)

    @cached_property
    def conditions(self) -> ConditionBook:
        """The knowledge's conditions. Built on first use, so ask for it within `run`."""
        return ConditionBook(self.catalog.resources.reader)

    # Cases

    async def diagnose(
        self,
        case: Case,
        caller: Caller,
        idempotency_key: str | None = None,
        language: Language | None = None,
        *,
        channel: str = "api",
        warnings: Sequence[Caution] = (),
    ) -> bytes:
        """Return a case's answer as JSON, with any further `warnings`, once it is recorded."""

        def work() -> bytes:
            draft = self._pipeline.assess(case, caller, channel, warnings)
            sent = case_request(case, channel) if idempotency_key else None
            (result,) = self._recorder.commit([draft], caller, idempotency_key, sent)
            if isinstance(result, WorkupError):
                raise result
            return self.translator.json(result, language)

        return await self.run(work, size=case.text_length)

    async def diagnose_batch(
        self,
        cases: Sequence[object],
        caller: Caller,
        idempotency_key: str | None = None,
        language: Language | None = None,
    ) -> list[Result]:
        """Assess cases given as JSON values. Each gets its answer as JSON, or else its error."""
        if len(cases) > self.settings.max_batch:
            message = f"Send at most {self.settings.max_batch} cases in a batch."
            raise TooLargeError(message, field="cases")
        assess = partial(self._pipeline.try_assess, caller=caller)
        drafts = await self._batches.map_in_turns(assess, cases)

        def commit() -> list[Result]:
            return [
                self.translator.json(result, language) if isinstance(result, bytes) else result
                for result in self._recorder.commit_batch(drafts, caller, idempotency_key, cases)
            ]

        # As a job of its own, it does not begin if the caller hung up during the last turn.
        return await self._batches.run(commit)

    # The record

    async def assessment(
        self, assessment_id: str, caller: Caller, language: Language | None = None
    ) -> RecordedAssessment:
        """Return a recorded answer, and log the read."""
        work = partial(read_assessment, self._database, assessment_id, caller)
        return await self._look_up(language, work)

    async def cases(
        self, query: CaseQuery, caller: Caller, language: Language | None = None
    ) -> CaseList:
        """List a caller's cases, and log the reads."""
        work = partial(list_cases, self._database, self.catalog, query, caller)
        return await self._look_up(language, work)

    async def confirm(
        self, assessment_id: str, feedback: Feedback, caller: Caller
    ) -> RecordedFeedback:
        """Record what a case turned out to be."""
        work = partial(confirm, self._database, self.catalog, assessment_id, feedback, caller)
        return await self._lookups.run(work)

    async def monitoring(
        self, caller: Caller, days: int | None = None, language: Language | None = None
    ) -> Monitoring:
        """Report on every caller's answers, which only an admin may see."""
        if caller.role != "admin":
            raise ForbiddenError("Monitoring covers every caller's records. Use an admin key.")
        return await self._look_up(language, partial(monitor, self._database, self.catalog, days))

    # CDS Hooks

    async def claim_token(self, issuer: str, jti: str, expires_at: datetime) -> bool:
        """Use up a one-time token. False if any replica has seen it before."""

        def work() -> bool:
            digest = self._hasher.of_json(issuer, jti)
            with self._database.write() as connection:
                return claims.claim_token(connection, digest, expires_at)

        return await self._lookups.run(work)

    async def is_card_new(self, card: str, occasion: object) -> bool:
        """Tell whether this is the first card for an occasion, which is any JSON value."""
        work = partial(cards.is_card_new, self._database, self._hasher, card, occasion)
        return await self._lookups.run(work)

    async def record_cards(
        self, assessment_id: str, card_ids: Sequence[str], *, shown: bool
    ) -> None:
        """Record the alerts that an answer led to, and whether a clinician got them."""
        await self._lookups.run(cards.record_cards, self._database, assessment_id, card_ids, shown)

    async def record_card_outcomes(self, outcomes: Sequence[CardOutcome], caller: Caller) -> None:
        """Record what clinicians did with cards. A comment is clinical text."""
        if not self.settings.store_text:
            outcomes = [replace(outcome, comment=None) for outcome in outcomes]
        await self._lookups.run(cards.record_outcomes, self._database, outcomes, caller)

    async def _look_up(self, language: Language | None, work: Callable[[], Document]) -> Document:
        return await self._lookups.run(lambda: self.translator.document(work(), language))
