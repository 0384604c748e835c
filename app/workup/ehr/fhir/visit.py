"""Which visit a chart is assessed for, and what belongs to it."""

from dataclasses import dataclass
from functools import cached_property

from workup.ehr.fhir.chart import Chart, Entry
from workup.ehr.fhir.datatypes import Moment
from workup.ehr.fhir.resources import Condition, Document, Encounter, Event, Observation

MARGIN_DAYS = 1
"""Triage comes before a visit's recorded start, and its note is often written after its end."""
RECENT_DAYS = 21
"""How long an acute complaint lasts, and so how long an Encounter that nobody closed does."""


@dataclass(frozen=True)
class Visit:
    """An encounter, a stretch of time, or both."""

    chart: Chart
    key: str | None = None
    start: Moment | None = None
    days: float = 0

    @cached_property
    def time(self) -> Moment:
        """Its start, or the present if the chart does not date it."""
        return self.start or Moment.now()

    @property
    def encounter(self) -> Entry[Encounter] | None:
        """The Encounter, if it was sent."""
        return next((entry for entry in self.chart.of(Encounter) if entry.key == self.key), None)

    def holds(self, event: Event, *, lead_days: float = MARGIN_DAYS) -> bool:
        """Tell whether the event is linked to this visit or happened at its time.

        One with neither a date nor a link was sent to be assessed, so it belongs.
        """
        links = _links(self.chart, event)
        if self.key in links:
            return True
        time = event.time or _start_of(self.chart, links)
        if time is None:
            return not (links and self.key)
        return -lead_days < time.days_after(self.time) < self.days + MARGIN_DAYS

    def is_over_by(self, time: Moment) -> bool:
        """Tell whether something at this time is too late to be part of the visit."""
        return self.start is not None and time.days_after(self.start) >= self.days + MARGIN_DAYS


def find_visit(chart: Chart, encounter_id: str | None = None, now: Moment | None = None) -> Visit:
    """Return the named encounter, or else the latest visit that the chart shows.

    That is the latest Encounter, unless a note or a bedside observation is later still. `now` is
    when the chart was put together: the visit's time, if nothing in it gives one.
    """
    if encounter_id:
        named = _of_encounter(chart, chart.key(f"Encounter/{encounter_id}"))
        if named.start or named.encounter:
            return named if named.start else _after(named, now)
    encounters = list(chart.of(Encounter))
    dated = [(e.resource.period.start, e.key) for e in encounters if e.resource.period.start]
    under_way = [e.key for e in encounters if _is_open(e.resource) and not e.resource.period.start]
    if under_way or not dated:
        keys = under_way or [entry.key for entry in encounters]
        return _after(_of_encounter(chart, keys[-1]) if keys else Visit(chart), now)
    return _after(_of_encounter(chart, max(dated)[1]), now)


def _of_encounter(chart: Chart, key: str) -> Visit:
    entry = Visit(chart, key).encounter
    if entry and (start := entry.resource.period.start):
        end = entry.resource.period.end
        open_days = RECENT_DAYS if _is_open(entry.resource) else 0
        return Visit(chart, key, start, max(end.days_after(start), 0) if end else open_days)
    times = [time for time, event in _contacts(chart) if key in _links(chart, event)]
    if not times:
        return Visit(chart, key)
    return Visit(chart, key, min(times), max(times).days_after(min(times)))


def _after(visit: Visit, now: Moment | None) -> Visit:
    """Date a visit that has no date, or move on to a later one that has no Encounter."""
    chart = visit.chart
    loose = [
        (time, event)
        for time, event in _contacts(chart)
        if not any(map(chart.resolve, _links(chart, event)))
    ]
    if loose:
        time, event = max(loose, key=lambda contact: contact[0])
        if visit.start is None or visit.is_over_by(time):
            kept = visit.key if visit.start is None else None
            return Visit(chart, kept or min(_links(chart, event), default=None), time)
    if visit.start:
        return visit
    return Visit(chart, visit.key, now or _latest_complaint(chart, visit.key))


def _contacts(chart: Chart) -> list[tuple[Moment, Event]]:
    """List what shows that the patient was seen. A laboratory result may come days later."""
    events: list[Event] = [entry.resource for entry in chart.of(Document)]
    events += (
        entry.resource
        for entry in chart.of(Observation)
        if not any(category.is_any("laboratory") for category in entry.resource.category)
    )
    return [(event.time, event) for event in events if event.time]


def _latest_complaint(chart: Chart, key: str | None) -> Moment | None:
    """Date a chart by its Conditions, unless an undated note or observation is the visit."""
    events = [entry.resource for entry in chart.of(Event)]
    if key is None and not all(event.time for event in events):
        return None
    standing = (e for e in events if not (isinstance(e, Condition) and e.ended_by(None)))
    linked = (event for event in standing if key is None or key in _links(chart, event))
    return max((event.time for event in linked if event.time), default=None)


def _is_open(encounter: Encounter) -> bool:
    return encounter.status in ("arrived", "triaged", "in-progress")


def _links(chart: Chart, event: Event) -> set[str]:
    return {chart.key(link.reference) for link in event.encounters if link.reference}


def _start_of(chart: Chart, keys: set[str]) -> Moment | None:
    resources = (entry.resource for entry in map(chart.resolve, keys) if entry)
    starts = (resource.period.start for resource in resources if isinstance(resource, Encounter))
    return max(filter(None, starts), default=None)
