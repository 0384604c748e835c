"""Which visit a chart is assessed for, and what belongs to it."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from workup.ehr.fhir.chart.datatypes import Moment, Reference
from workup.ehr.fhir.chart.entries import Chart, Entry
from workup.ehr.fhir.chart.resources import Condition, Document, Encounter, Event, Observation

MARGIN_DAYS = 1
"""Triage comes before a visit's recorded start, and its note is often written after its end."""
RECENT_DAYS = 21
"""How long an acute complaint lasts, and so how long an Encounter that nobody closed does."""
LONGEST_STAY_DAYS = 365
"""Past this, an admission that is still open is one that nobody closed."""

Timing = Literal["current", "perhaps_current", "old", "ended", "later"]


@dataclass(frozen=True)
class Visit:
    """The visit to assess: its Encounter's key, its start and length in days, or both."""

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

    def includes(self, event: Event, *, lead_days: float = MARGIN_DAYS) -> bool:
        """Tell whether the event is linked to this visit or happened at its time.

        An event with neither a date nor a link is included, since it was sent to be assessed.
        """
        links = _links(self.chart, event)
        if self.key in links:
            return True
        time = event.time or _start_of(self.chart, links)
        if time is None:
            return not (links and self.key)
        return -lead_days < time.days_after(self.time) < self.days + MARGIN_DAYS

    def timing(self, condition: Condition) -> Timing:
        """Place a Condition in time. One dated by a bare month or year is `perhaps_current`."""
        time = condition.time
        long_standing = condition.onset_age and not condition.encounter.reference
        recent = self.includes(condition, lead_days=RECENT_DAYS) and not long_standing
        if not recent and time and self.is_over_by(time):
            return "later"
        if condition.ended_by(self.start):
            return "ended"
        if recent:
            return "current"
        is_near = time and self.time.days_after(time) - time.uncertainty_days < RECENT_DAYS
        return "perhaps_current" if is_near and not long_standing else "old"

    def began(self, time: Moment | None, encounter: Reference) -> bool:
        """Tell whether something with this date and Encounter reference began at the visit."""
        if encounter.reference:
            return self.chart.key(encounter.reference) == self.key
        return time is not None and time.days_after(self.time) > -MARGIN_DAYS

    def is_over_by(self, time: Moment) -> bool:
        """Tell whether something at this time is too late to be part of the visit."""
        return self.start is not None and time.days_after(self.start) >= self.days + MARGIN_DAYS


def find_visit(
    chart: Chart, encounter_id: str | None = None, now: Moment | None = None, *, whole: bool = True
) -> Visit:
    """Return the named encounter, or else the latest visit that the chart shows.

    That is the latest Encounter, unless a note or a bedside observation is later still. `now`
    dates the visit if nothing in the chart does. If the named Encounter is missing, the latest
    visit replaces it only if the chart has the `whole` list of Encounters.
    """
    if encounter_id:
        named = _of_encounter(chart, chart.key(f"Encounter/{encounter_id}"), is_named=True)
        if named.start or named.encounter or not whole:
            return named if named.start else _latest_from(named, now)
    encounters = list(chart.of(Encounter))
    dated = [(e.resource.period.start, e.key) for e in encounters if e.resource.period.start]
    under_way = [e.key for e in encounters if e.resource.is_open and not e.resource.period.start]
    if under_way or not dated:
        keys = under_way or [entry.key for entry in encounters]
        return _latest_from(_of_encounter(chart, keys[-1]) if keys else Visit(chart), now)
    return _latest_from(_of_encounter(chart, max(dated)[1]), now)


def _of_encounter(chart: Chart, key: str, *, is_named: bool = False) -> Visit:
    entry = Visit(chart, key).encounter
    times = [time for time, event in _contact_events(chart) if key in _links(chart, event)]
    if entry and (start := entry.resource.period.start):
        encounter, end = entry.resource, entry.resource.period.end
        if end or not encounter.is_open:
            return Visit(chart, key, start, max((end or start).days_after(start), 0))
        days = max([start, *times]).days_after(start) + RECENT_DAYS
        starts = (other.resource.period.start or start for other in chart.of(Encounter))
        if encounter.is_stay or (is_named and max(starts) <= start):
            days = max(days, LONGEST_STAY_DAYS)
        return Visit(chart, key, start, days)
    if not times:
        return Visit(chart, key)
    return Visit(chart, key, min(times), max(times).days_after(min(times)))


def _latest_from(visit: Visit, now: Moment | None) -> Visit:
    """Return a later visit that has no Encounter, if there is one, or else this one, dated."""
    chart = visit.chart
    loose = [
        (time, event)
        for time, event in _contact_events(chart)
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


def _contact_events(chart: Chart) -> list[tuple[Moment, Event]]:
    """List the dated notes and Observations, except laboratory results, which may come late."""
    events: list[Event] = [entry.resource for entry in chart.of(Document)]
    observations = (entry.resource for entry in chart.of(Observation))
    events += (o for o in observations if not any(c.is_any("laboratory") for c in o.category))
    return [(event.time, event) for event in events if event.time]


def _latest_complaint(chart: Chart, key: str | None) -> Moment | None:
    """Date a chart by its Conditions, unless an undated note or observation is the visit."""
    events = [entry.resource for entry in chart.of(Event)]
    if key is None and not all(event.time for event in events):
        return None
    active = (e for e in events if not (isinstance(e, Condition) and e.ended_by(None)))
    linked = (event for event in active if key is None or key in _links(chart, event))
    return max((event.time for event in linked if event.time), default=None)


def _links(chart: Chart, event: Event) -> set[str]:
    return {chart.key(link.reference) for link in event.encounters if link.reference}


def _start_of(chart: Chart, keys: set[str]) -> Moment | None:
    resources = (entry.resource for entry in map(chart.resolve, keys) if entry)
    starts = (resource.period.start for resource in resources if isinstance(resource, Encounter))
    return max(filter(None, starts), default=None)
