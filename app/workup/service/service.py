"""The service behind every transport."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from functools import cached_property, partial
from typing import TypeVar, TypeVarTuple

from workup.assessment import Assessment, Caution
from workup.case import LENIENT_FIELDS, Case, Language
from workup.catalog.catalog import Catalog
from workup.catalog.loaded import LoadedModel
from workup.curation.beliefs import Beliefs, ConditionBook, Matches
from workup.errors import (
    ForbiddenError,
    InputError,
    StoreError,
    TooLargeError,
    WorkupError,
)
from workup.service.auth.access import Access
from workup.service.auth.caller import Caller, current_caller
from workup.service.auth.rate import RateLimiter
from workup.service.coded import with_codes
from workup.service.findings import Findings, FindingsRequest, read_findings
from workup.service.housekeeping import Housekeeping
from workup.service.model_cards import Found, ModelCards, Search, ServedCard
from workup.service.models import ModelList, Models
from workup.service.monitoring import metrics
from workup.service.monitoring.readiness import WriteCheck
from workup.service.monitoring.report import Monitoring, monitor
from workup.service.records import cards, revisions
from workup.service.records import lookup as recorded
from workup.service.records.batches import commit_in_parts
from workup.service.records.case_list import CaseList, CaseQuery, list_cases
from workup.service.records.hashing import Hasher
from workup.service.records.lookup import Feedback, RecordedAssessment, RecordedFeedback
from workup.service.records.recorder import Answered, Draft, Idempotency, Recorder
from workup.service.records.repeats import is_card_new
from workup.service.settings import ServiceSettings, is_loopback
from workup.service.workers import Lane
from workup.store import claims
from workup.store.cards import CardOutcome
from workup.translation import Translator
from workup.translation.translator import Document

LONG_TEXT = 10_000
"""Characters past which work goes to the long lane."""

T = TypeVar("T")
Args = TypeVarTuple("Args")


class Service:
    """Assesses and records cases. Its coroutines share one event loop, and never block it."""

    def __init__(self, settings: ServiceSettings) -> None:
        """Migrate the database and load the default model. Either may be away for now."""
        self.settings = settings
        self.catalog = Catalog(settings)
        self._reader = self.catalog.resources.reader
        self.translator = Translator(self.catalog)
        self._database = database = settings.open_database()
        self.access = Access(database, exposed=not is_loopback(settings.host))
        self._rate = RateLimiter(settings.rate_limit)
        self._models = Models(self.catalog, settings)
        self._cards = ModelCards(self.catalog)
        self._hasher = Hasher(database, settings.hash_secret)
        self._recorder = Recorder(
            database, self.catalog, self._hasher, store_text=settings.store_text
        )
        self._housekeeping = Housekeeping(database, self._models, settings.retention_days)
        self._short = Lane("short", threads=settings.cores + 1, queue_size=settings.queue_size)
        self._long = Lane("long", threads=1, queue_size=settings.queue_size // 4)
        self._batches = Lane("batches", threads=1, queue_size=settings.queue_size // 4)
        self._lookups = Lane("lookups", threads=4, queue_size=settings.queue_size)
        self._writes = WriteCheck(database)
        with suppress(StoreError):
            self.access.refresh()
        _ = self.catalog.safety_net  # A malformed rule stops the start, and not each request.
        self._models.warm(settings.default_model)

    def start(self) -> None:
        """Begin the background work."""
        self._housekeeping.start(self.catalog.names() if self.settings.preload else [])

    def close(self) -> None:
        """Finish the cases that have begun and let go of the database."""
        self._housekeeping.stop()
        for lane in (self._short, self._long, self._batches, self._lookups):
            lane.close()
        self._database.close()

    def admit(self, caller: Caller) -> None:
        """Count a request against an authenticated caller's rate limit."""
        current_caller.set(caller)
        self._rate.take(caller.name)

    async def run(self, work: Callable[[*Args], T], *args: *Args, size: int = 0) -> T:
        """Run blocking work on about `size` characters, in the lane for work of that size."""
        return await (self._long if size > LONG_TEXT else self._short).run(work, *args)

    async def diagnose(
        self,
        case: Case,
        caller: Caller,
        *,
        channel: str = "api",
        warnings: Sequence[Caution] = (),
        idempotency_key: str | None = None,
        language: Language | None = None,
    ) -> Assessment:
        """Assess a case and return the answer, with any further `warnings`, once it is recorded."""
        work = partial(self._diagnose, case, caller, idempotency_key, language, channel, warnings)
        return await self.run(lambda: Assessment.model_validate_json(work()), size=_size(case))

    async def diagnose_json(
        self,
        case: Case,
        caller: Caller,
        idempotency_key: str | None,
        language: Language | None = None,
    ) -> bytes:
        """Do as `diagnose` does, and return the answer as JSON."""
        return await self.run(
            self._diagnose, case, caller, idempotency_key, language, size=_size(case)
        )

    async def diagnose_batch(
        self,
        cases: Sequence[object],
        caller: Caller,
        idempotency_key: str | None = None,
        language: Language | None = None,
    ) -> list[bytes | WorkupError]:
        """Assess cases given as JSON values. Each gets its answer as JSON, or else its error."""
        if len(cases) > self.settings.max_batch:
            message = f"Send at most {self.settings.max_batch} cases in a batch."
            raise TooLargeError(message, field="cases")

        def attempt(case: object) -> Draft | WorkupError:
            if not isinstance(case, dict):
                return InputError("Give each case as a JSON object.", field="cases")
            try:
                return self._recorder.draft(self._assess(Case.parse(case), caller), caller, "api")
            except WorkupError as error:
                return error

        def commit(drafts: list[Draft | WorkupError]) -> list[bytes | WorkupError]:
            if self._database.is_sqlite:
                results = commit_in_parts(self._recorder, cases, drafts, caller, idempotency_key)
            else:
                retry = Idempotency(idempotency_key, cases) if idempotency_key else None
                results = self._recorder.commit(drafts, caller, retry)
            return [
                self.translator.json(each, language) if isinstance(each, bytes) else each
                for each in results
            ]

        return await self._batches.run(commit, await self._batches.run_in_turns(attempt, cases))

    async def findings(
        self, request: FindingsRequest, language: Language | None = None
    ) -> Findings:
        """Read text without diagnosing it. Nothing is recorded."""
        size = _size(request) + sum(abs(end - start) for start, end in request.spans or ())
        work = partial(read_findings, self._reader, request)
        return await self.run(self._in, language, work, size=size)

    async def model_for(self, case: Case) -> LoadedModel:
        """Return the model that would assess a case."""
        return await self.run(self._models.for_case, case, size=_size(case))

    async def models(self, language: Language | None = None) -> ModelList:
        """List the models."""
        return await self._short.run(self._in, language, self._models.summarize)

    async def card(
        self,
        reference: str,
        *,
        full: bool = False,
        brief: bool = False,
        language: Language | None = None,
    ) -> ServedCard:
        """Describe a model, given as `name` or `name@version`."""
        work = partial(self._cards.card, reference, full=full, brief=brief)
        return await self._short.run(self._in, language, work)

    async def search(self, reference: str, search: Search, language: Language | None) -> Found:
        """Search a model's findings and diagnoses."""
        work = partial(self._cards.search, reference, search)
        return await self._short.run(self._in, language, work)

    async def conditions(self, query: str, limit: int, language: Language | None) -> Matches:
        """Search the knowledge's conditions."""
        return await self._short.run(self._in, language, lambda: self._book.search(query, limit))

    async def condition(self, name: str, language: Language | None) -> Beliefs:
        """Say what the knowledge holds of a condition."""
        return await self._short.run(self._in, language, lambda: self._book.beliefs(name))

    async def check_ready(self) -> dict[str, str]:
        """Raise a `StoreError` unless writes work. Return the reasons of failing models."""
        failures = self._models.failures()
        metrics.UNAVAILABLE_MODELS.set(len(failures))
        await self._writes.check()
        await self.access.check_keys()
        return failures

    async def assessment(
        self, assessment_id: str, caller: Caller, language: Language | None = None
    ) -> RecordedAssessment:
        """Return a recorded answer, and log the read."""
        work = partial(recorded.read_assessment, self._database, assessment_id, caller)
        return await self._lookups.run(self._in, language, work)

    async def cases(
        self, query: CaseQuery, caller: Caller, language: Language | None = None
    ) -> CaseList:
        """List a caller's cases, and log the reads."""
        work = partial(list_cases, self._database, self.catalog, query, caller)
        return await self._lookups.run(self._in, language, work)

    async def confirm(
        self, assessment_id: str, feedback: Feedback, caller: Caller
    ) -> RecordedFeedback:
        """Record what a case turned out to be."""
        confirm = partial(recorded.confirm, self._database, self.catalog)
        return await self._lookups.run(confirm, assessment_id, feedback, caller)

    async def monitoring(
        self, caller: Caller, days: int | None = None, language: Language | None = None
    ) -> Monitoring:
        """Report on every caller's answers, which only an admin may see."""
        if caller.role != "admin":
            raise ForbiddenError("Monitoring covers every caller's records. Use an admin key.")
        work = partial(monitor, self._database, self.catalog, days)
        return await self._lookups.run(self._in, language, work)

    async def claim_token(self, issuer: str, jti: str, expires_at: datetime) -> bool:
        """Use up a one-time token. False if any replica has seen it before."""

        def work() -> bool:
            digest = self._hasher.of_json(issuer, jti)
            with self._database.write() as connection:
                return claims.claim_token(connection, digest, expires_at)

        return await self._lookups.run(work)

    async def is_card_new(self, card: str, occasion: object) -> bool:
        """Tell whether this is the first card for an occasion, which is any JSON value."""
        return await self._lookups.run(is_card_new, self._database, self._hasher, card, occasion)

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

    def _diagnose(
        self,
        case: Case,
        caller: Caller,
        idempotency_key: str | None,
        language: Language | None,
        channel: str = "api",
        warnings: Sequence[Caution] = (),
    ) -> bytes:
        draft = self._recorder.draft(self._assess(case, caller, warnings), caller, channel)
        retry = Idempotency(idempotency_key, {channel: _as_sent(case)}) if idempotency_key else None
        (result,) = self._recorder.commit([draft], caller, retry)
        if isinstance(result, WorkupError):
            raise result
        return self.translator.json(result, language)

    def _assess(self, case: Case, caller: Caller, warnings: Sequence[Caution] = ()) -> Answered:
        route, revised = with_codes(self._models.route(case)), None
        answer = route.conclude()
        if case.revises is not None:
            revised = revisions.revised(self._database, case.revises, caller)
            warnings = warnings if revised else [*warnings, revisions.UNUSABLE]
        if warnings:
            answer = answer.model_copy(update={"warnings": [*answer.warnings, *warnings]})
        return Answered(case, route.model.model.schema, route.observation, answer, revised)

    def _in(self, language: Language | None, work: Callable[[], Document]) -> Document:
        return self.translator.document(work(), language)

    @cached_property
    def _book(self) -> ConditionBook:
        return ConditionBook(self._reader)


def _as_sent(case: Case) -> dict[str, object]:
    """Leave out the unused fields that the first release lacked, so a retry outlasts an upgrade."""
    return case.model_dump(exclude={name for name in LENIENT_FIELDS if getattr(case, name) is None})


def _size(case: Case) -> int:
    return sum(map(len, case.texts.values()))
