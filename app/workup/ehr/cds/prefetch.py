"""Putting a chart together from what the EHR prefetched and what can be fetched."""

import asyncio
import base64
import re
from collections.abc import Mapping
from http import HTTPStatus
from typing import Any, NamedTuple

import pydantic_core
from starlette.exceptions import HTTPException

from workup.ehr.cds.fetch import BadSearchError, FhirServer
from workup.ehr.cds.messages import HookCall
from workup.ehr.dependencies import BYTES_PER_CHARACTER
from workup.ehr.documents.attachments import is_readable
from workup.ehr.fhir.chart import Chart
from workup.ehr.fhir.datatypes import Moment
from workup.ehr.fhir.ledger import Ledger
from workup.ehr.fhir.notes import current_notes, find_content
from workup.ehr.fhir.resources import DocumentReference, Encounter, Event, OperationOutcome
from workup.ehr.fhir.subject import Subject, find_subject
from workup.ehr.fhir.visit import MARGIN_DAYS, Visit, find_visit
from workup.errors import InputError, UnavailableError
from workup.service import Service

_OBSERVATIONS = "Observation?patient={{context.patientId}}&category=%s&_sort=-date&_count=%d"
TEMPLATES = {
    "patient": "Patient/{{context.patientId}}",
    "encounter": "Encounter/{{context.encounterId}}",
    "encounters": "Encounter?patient={{context.patientId}}&_sort=-date&_count=50",
    "conditions": "Condition?patient={{context.patientId}}&_count=200",
    "vitals": _OBSERVATIONS % ("vital-signs", 100),
    "labs": _OBSERVATIONS % ("laboratory", 100),
    "habits": _OBSERVATIONS % ("social-history", 50),
    "exams": _OBSERVATIONS % ("exam,survey", 50),
    "notes": "DocumentReference?patient={{context.patientId}}&_sort=-date&_count=20",
    "medications": "MedicationRequest?patient={{context.patientId}}&status=active&_count=100",
    "allergies": "AllergyIntolerance?patient={{context.patientId}}",
}
MAX_PAGES = 5
MAX_BINARIES = 20

_ALL_OBSERVATIONS = "observations"
"""The key of a search with no category, which stands for those that have one."""
_CATEGORIES = ("vitals", "labs", "habits", "exams")
_MEDICINES = ("medications", "allergies")
_REQUIRED = ("patient", "conditions", "vitals", "labs", "notes")
_TIMELESS = ("conditions", "habits", *_MEDICINES)
"""The searches whose old entries count too."""
_SORT = "&_sort=-date"
_TOKEN = re.compile(r"\{\{context\.(\w+)}}")
_BINARY = re.compile(r"(?:^|/)Binary/([^/?#]+)(?:/_history/[^/?#]+)?$")

Fetched = tuple[str, bytes] | UnavailableError


class _Rest(NamedTuple):
    """The pages of a search that have not been read."""

    url: str
    before: Moment | None
    """They hold nothing later than this, if the search is seen to be newest first."""


class Gathering:
    """The chart for one call. What is missing is never taken to mean that there is none."""

    def __init__(self, call: HookCall, server: FhirServer, service: Service, size: int) -> None:
        self._call = call
        self._server = server
        self._service = service
        self._sent = size
        self._chart = Chart()
        self._rests: dict[str, _Rest] = {}
        self._unread: set[str] = set()
        self.ledger = Ledger()

    @property
    def size(self) -> int:
        """The work that the chart means, for `Service.run`."""
        return self._sent + self._server.received // BYTES_PER_CHARACTER

    async def gather(self) -> tuple[Subject, Visit]:
        """Return the patient and the visit, with as much of the chart as bears on it."""
        run = self._service.run
        missing = await run(self._add_prefetched, size=self.size)
        visit = await run(self._add_pages, await self._fetch(missing), size=self.size)
        for _ in range(MAX_PAGES - 1):
            if wanted := self._wanted(visit):
                visit = await run(self._add_pages, await self._fetch(wanted), size=self.size)
        for key in self._wanted(visit):
            self._cut_short(key, f"at most {MAX_PAGES} pages are read")
        binaries = await self._fetch(await run(_binaries, visit, size=self.size))
        return await run(self._finish, binaries, size=self.size), visit

    async def _fetch(self, addresses: Mapping[str, str]) -> dict[str, Fetched]:
        async def fetch(address: str) -> Fetched:
            try:
                return await self._server.get(address)
            except BadSearchError as error:
                return await fetch(address.replace(_SORT, "")) if _SORT in address else error
            except UnavailableError as error:
                return error

        results = await asyncio.gather(*map(fetch, addresses.values()))
        return dict(zip(addresses, results, strict=True))

    def _add_prefetched(self) -> dict[str, str]:
        """Add what the EHR sent, and return the address of what is still needed."""
        prefetch, context = self._call.prefetch, self._call.context
        had = {"encounter"} if context.encounter_id is None else set()
        for key in (key for key in (*TEMPLATES, _ALL_OBSERVATIONS) if key in prefetch):
            try:
                if prefetch[key] is not None and key not in had:
                    self._add(key, prefetch[key], f"prefetch.{key}")
                had.add(key)
            except UnavailableError as error:
                if key not in ("encounter", _ALL_OBSERVATIONS):
                    self._do_without(key, error)
                    had.add(key)
        if prefetch.keys() - TEMPLATES.keys() - {_ALL_OBSERVATIONS}:
            reason = "Prefetch keys that /cds-services does not list were not used"
            self.ledger.remark("input_ignored", reason, routine=True)
        if _ALL_OBSERVATIONS in had:
            if had.isdisjoint(_MEDICINES):
                reason = "Medicines and allergies were not read, as the EHR did not prefetch them"
                self.ledger.remark("input_ignored", reason, routine=True)
            had.update(_CATEGORIES, _MEDICINES)
        if self._has_encounter():
            had.update(("encounter", "encounters"))
        tokens = {"patientId": context.patient_id, "encounterId": context.encounter_id or ""}
        missing = (key for key in TEMPLATES if key not in had)
        return {key: _TOKEN.sub(lambda token: tokens[token[1]], TEMPLATES[key]) for key in missing}

    def _add_pages(self, fetched: Mapping[str, Fetched]) -> Visit:
        """Add a page of each search, and return the visit that the chart now shows."""
        for key, page in fetched.items():
            is_first = self._rests.pop(key, None) is None
            if is_first and key == "encounters" and self._has_encounter():
                continue
            try:
                self._add_fetched(key, page)
            except UnavailableError as error:
                if not is_first:
                    self._cut_short(key, error.message)
                elif key != "encounter":
                    self._do_without(key, error)
        whole = "encounters" not in (*self._rests, *self._unread)
        return find_visit(self._chart, self._call.context.encounter_id, Moment.now(), whole=whole)

    def _do_without(self, key: str, error: UnavailableError) -> None:
        if key in _REQUIRED:
            raise HTTPException(
                HTTPStatus.PRECONDITION_FAILED,
                f"`{key}` could not be had, as {error.message}. Prefetch all that "
                "/cds-services lists, or give a `fhirServer` that the site lists.",
            ) from None
        self._cut_short(key, error.message)

    def _has_encounter(self) -> bool:
        """Tell whether the Encounter that the call names has been read."""
        named = self._call.context.encounter_id
        return named is not None and self._chart.resolve(f"Encounter/{named}") is not None

    def _add_fetched(self, key: str, page: Fetched) -> None:
        if isinstance(page, UnavailableError):
            raise page
        try:
            self._add(key, pydantic_core.from_json(page[1], allow_inf_nan=False), key)
        except (ValueError, InputError):
            raise UnavailableError("the FHIR server's answer could not be read") from None

    def _add(self, key: str, data: Any, path: str) -> None:  # noqa: ANN401
        chart, first, url = self._chart, len(self._chart.entries), None
        kind = data.get("resourceType") if isinstance(data, dict) else None
        if kind == "OperationOutcome":
            raise UnavailableError("the EHR gave an OperationOutcome in its place")
        if kind == "Bundle":
            url = chart.add_bundle(data, path).next_page
        else:
            chart.add(data, path)
        page = [entry.resource for entry in chart.entries[first:]]
        if any(isinstance(one, OperationOutcome) and one.failed for one in page):
            raise UnavailableError("the search reports an error")
        if url:
            starts = (one.period.start for one in page if isinstance(one, Encounter))
            times = list(filter(None, (*starts, *(e.time for e in page if isinstance(e, Event)))))
            in_order = len(set(times)) > 1 and times == sorted(times, reverse=True)
            self._rests[key] = _Rest(url, times[-1] if in_order and key not in _TIMELESS else None)

    def _wanted(self, visit: Visit) -> dict[str, str]:
        """Return the next page of each search that has not yet gone back past the visit."""
        return {
            key: rest.url
            for key, rest in self._rests.items()
            if (rest.before is None or visit.time.days_after(rest.before) < MARGIN_DAYS)
            and not (key == "encounters" and self._has_encounter())
        }

    def _cut_short(self, key: str, reason: str) -> None:
        self._unread.add(key)
        reason = f"Some of the chart's {key} were not read, as {reason}"
        self.ledger.remark("truncated", reason, routine=key == "exams")  # Many EHRs have none.

    def _finish(self, binaries: Mapping[str, Fetched]) -> Subject:
        for url, fetched in binaries.items():
            try:
                self._chart.add(_binary(fetched), "Binary", url)
            except (UnavailableError, InputError) as error:
                self.ledger.remark("input_ignored", f"A note was not fetched, as {error.message}")
        return find_subject(self._chart, f"Patient/{self._call.context.patient_id}")


def _binaries(visit: Visit) -> dict[str, str]:
    """Return the address of each readable note of the visit that came without its content."""
    urls = []
    for note in (entry.resource for entry in current_notes(visit)):
        if isinstance(note, DocumentReference):
            forms = [c.attachment for c in note.content if is_readable(c.attachment.content_type)]
            urls += [
                form.url
                for form in forms
                if form.content_type == forms[0].content_type
                and _BINARY.search(form.url)
                and find_content(form, note, visit.chart) is None
            ]
    return {url: url for url in urls[:MAX_BINARIES]}


def _binary(fetched: Fetched) -> object:
    """Return a Binary resource. A server may send its content bare, whatever it was asked for."""
    if isinstance(fetched, UnavailableError):
        raise fetched
    content_type, body = fetched
    if "json" not in content_type:
        data = base64.b64encode(body).decode()
        return {"resourceType": "Binary", "contentType": content_type or None, "data": data}
    try:
        resource = pydantic_core.from_json(body)
    except ValueError:
        resource = None
    if not isinstance(resource, dict) or resource.get("resourceType") != "Binary":
        raise UnavailableError("the FHIR server's answer is not a Binary")
    return resource
