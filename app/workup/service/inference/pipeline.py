"""The one path from a case to its answer, for JSON, batches, FHIR and CDS Hooks alike."""

from collections.abc import Sequence
from dataclasses import dataclass

from workup.assessment import Caution
from workup.case import Case, Language
from workup.errors import InputError, WorkupError
from workup.service.auth.caller import Caller
from workup.service.inference.coded import triage
from workup.service.models.registry import ModelRegistry
from workup.service.records import revisions
from workup.service.records.drafts import Draft, Drafter, Result
from workup.service.records.idempotency import Idempotency
from workup.service.records.recorder import Recorder
from workup.service.workers import Steps
from workup.store.database import Database
from workup.translation import Translator


@dataclass(frozen=True)
class Submission:
    """One request's cases, and how they are to be answered and recorded."""

    cases: Sequence[object]
    """Each is a `Case`, or a JSON value that has yet to be validated."""
    caller: Caller
    idempotency: Idempotency | None
    language: Language | None
    channel: str = "api"
    warnings: Sequence[Caution] = ()
    """The transport's own, to add to each answer."""
    is_batch: bool = False
    """In a batch, a case that fails gets its error as its result. Otherwise the error is raised."""


@dataclass(frozen=True)
class Pipeline:
    """Answers cases. Threads may share it."""

    models: ModelRegistry
    database: Database
    drafter: Drafter
    recorder: Recorder
    translator: Translator

    def diagnose(self, request: Submission) -> Steps[list[Result]]:
        """Give each case its answer as JSON, or else its error, once the answers are recorded."""
        drafts: list[Draft | WorkupError] = []
        for sent in request.cases:
            yield  # Between two cases, the worker pool may give another request a turn.
            try:
                # Read the case, and route it to the model that is to answer.
                case = _parse(sent)
                route = self.models.route(case)

                # Triage it, and assess it with that model.
                answer = route.model.conclude(case, route.observation, triage(route))

                # Draft its record, as a revision if it names an earlier answer of the caller's.
                revised, warnings = revisions.find_revised(self.database, case, request.caller)
                warnings = [*answer.warnings, *request.warnings, *warnings]
                answer = answer.model_copy(update={"warnings": warnings})
                draft = self.drafter.draft(route, answer, request.caller, request.channel, revised)
                drafts.append(draft)
            except WorkupError as error:
                if not request.is_batch:
                    raise
                drafts.append(error)

        # Record the answers. A retry gets those of its first sending instead.
        results = self.recorder.commit(request.cases, drafts, request.caller, request.idempotency)
        return [
            self.translator.json(result, request.language) if isinstance(result, bytes) else result
            for result in results
        ]


def _parse(sent: object) -> Case:
    if isinstance(sent, Case):
        return sent
    if not isinstance(sent, dict):
        raise InputError("Give each case as a JSON object.", field="cases")
    return Case.parse(sent)
