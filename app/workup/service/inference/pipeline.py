"""The one path from a case to its answer, for JSON, batches, FHIR and CDS Hooks alike."""

from collections.abc import Sequence
from dataclasses import dataclass

from workup.assessment import Caution
from workup.case import Case
from workup.errors import InputError, WorkupError
from workup.service.auth.caller import Caller
from workup.service.inference.coded import triage
from workup.service.models.registry import ModelRegistry
from workup.service.records.drafts import Draft, Drafter
from workup.service.records.revisions import find_revised
from workup.store.database import Database


@dataclass(frozen=True)
class Pipeline:
    """Assesses cases, and drafts their records for a `Recorder`. Threads may share it."""

    models: ModelRegistry
    database: Database
    drafter: Drafter

    def assess(
        self, case: Case, caller: Caller, channel: str = "api", warnings: Sequence[Caution] = ()
    ) -> Draft:
        """Answer a case, adding the transport's own `warnings`."""
        # Read the case, and route it to the model that is to answer.
        route = self.models.route(case)

        # Triage it, and assess it with that model.
        answer = route.model.conclude(case, route.observation, triage(route))

        # Draft its record, as a revision if it names an earlier answer of the caller's.
        revised, unused = find_revised(self.database, case, caller)
        answer = answer.model_copy(update={"warnings": [*answer.warnings, *warnings, *unused]})
        return self.drafter.draft(route, answer, caller, channel, revised)

    def try_assess(self, sent: object, caller: Caller) -> Draft | WorkupError:
        """Validate and answer one JSON value of a batch, or else return its error."""
        if not isinstance(sent, dict):
            return InputError("Give each case as a JSON object.", field="cases")
        try:
            return self.assess(Case.parse(sent), caller)
        except WorkupError as error:
            # Their frames would hold the whole batch in a cycle, until a full garbage collection.
            error.__traceback__ = error.__context__ = error.__cause__ = None
            return error
