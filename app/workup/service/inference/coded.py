"""Triage and scope for a case from a chart, whose codes may be findings that its model lacks."""

from dataclasses import replace

from workup.case import Case
from workup.catalog.loaded import LoadedModel
from workup.catalog.routing import Route
from workup.catalog.safety_net import SafetyCheck
from workup.model.observation import Observation, Observer


class CodedCase(Case):
    """A case that was made from a chart."""

    coded: dict[str, bool] = {}  # noqa: RUF012
    """The knowledge's findings that its coded entries affirm or deny."""


def triage(route: Route) -> SafetyCheck | None:
    """Return the safety net's check of a routed case. That of a `CodedCase` counts its codes."""
    if not isinstance(route.case, CodedCase):
        return route.check or route.model.check(route.observation)
    observation, reader = route.observation, route.model.model.observer.statements
    # A season, which every dated chart has, says nothing of the patient.
    table = {
        f: values for f, values in observation.table.items() if any(reader.concepts({f: values}))
    }
    given = _given(route.case, route.model, observation)
    return route.model.check(replace(observation, table=table), given)


def is_outside(case: CodedCase, model: LoadedModel) -> bool:
    """Tell whether a chart is out of a model's scope, or codes only symptoms that the model lacks.

    The scope is judged by the threshold for notes. The one for screening is for callers who fill
    in the model's table on purpose, which a chart does not.
    """
    observation, observer = model.observe(case), model.model.observer
    concepts = observer.statements.reader.concepts
    is_ill = any(present and concepts[f].kind != "history" for f, present in case.coded.items())
    if is_ill and not _has_symptom(observer, observation):
        return True
    check = model.check(replace(observation, table={}), _given(case, model, observation))
    return check is not None and check.outside


def _has_symptom(observer: Observer, observation: Observation) -> bool:
    given = ((observer.tables.findings.get(f), values) for f, values in observation.table.items())
    said = ((statement.finding, statement.values) for statement in observation.statements)
    return any(f and f.role == "symptom" and values != (f.absent,) for f, values in (*given, *said))


def _given(case: CodedCase, model: LoadedModel, observation: Observation) -> dict[str, bool]:
    """Merge the table and the codes, less the findings that only the note affirms or grades."""
    given = model.model.observer.given(observation)
    for finding, present in case.coded.items():
        given[finding] = (
            present or given.get(finding, False) or observation.measured.get(finding, False)
        )
    affirmed = (m for m in observation.reading.mentions if m.status == "present")
    worded = {m.concept for m in affirmed if m.grade or not given.get(m.concept)}
    return {finding: present for finding, present in given.items() if finding not in worded}
