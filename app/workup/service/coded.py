"""Lets the safety net see what a chart's codes say, though the answering model may not take it."""

from dataclasses import replace

from workup.case import Case
from workup.catalog.loaded import LoadedModel
from workup.catalog.routing import Route
from workup.model.observation import Observation, Observer


class CodedCase(Case):
    """A case that was made from a chart."""

    coded: dict[str, bool] = {}  # noqa: RUF012
    """The knowledge's findings that its coded entries affirm or deny."""


def with_codes(route: Route) -> Route:
    """Have the triage, the scores and the scope of a `CodedCase` take its codes into account."""
    if not isinstance(route.case, CodedCase):
        return route
    observation, reader = route.observation, route.model.model.observer.statements
    # A season, which every dated chart has, says nothing of the patient.
    table = {
        f: values for f, values in observation.table.items() if any(reader.concepts({f: values}))
    }
    given = _given(route.case, route.model, observation)
    return replace(route, check=route.model.check(replace(observation, table=table), given))


def is_outside(case: CodedCase, model: LoadedModel) -> bool:
    """Tell whether a chart lies outside a model's list, or has coded complaints but none of its.

    It is judged as a note is: to fill in a model's table is to screen for its diagnoses, but a
    chart fills it in unasked.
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
    """Join the table and the codes. Neither hides what a note affirms, or its severity."""
    given = model.model.observer.given(observation)
    for finding, present in case.coded.items():
        given[finding] = (
            present or given.get(finding, False) or observation.measured.get(finding, False)
        )
    affirmed = (m for m in observation.reading.mentions if m.status == "present")
    worded = {m.concept for m in affirmed if m.grade or not given.get(m.concept)}
    return {finding: present for finding, present in given.items() if finding not in worded}
