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
from workup.ehr.fhir.chart.datatypes import Moment
from workup.ehr.fhir.chart.entries import Chart
from workup.ehr.fhir.chart.resources import DocumentReference, Encounter, Event, OperationOutcome
from workup.ehr.fhir.chart.subject import Subject, find_subject
from workup.ehr.fhir.chart.usage import UsageReport
from workup.ehr.fhir.chart.visit import MARGIN_DAYS, Visit, find_visit
from workup.ehr.fhir.mapping.notes import current_notes, find_content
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
"""The prefetch key of an Observation search with no category. It replaces `_CATEGORIES`."""
_CATEGORIES = ("vitals", "labs", "habits", "exams")
_MEDICINES = ("medications", "allergies")
_REQUIRED = ("patient", "conditions", "vitals", "labs", "notes")
_HISTORY_SEARCHES = ("conditions", "habits", *_MEDICINES)
"""The searches whose entries matter however old they are, so that paging goes on."""
_SORT = "&_sort=-date"
_TOKEN = re.compile(r"\{\{context\.(\w+)}}")
_BINARY = re.compile(r"(?:^|/)Binary/([^/?#]+)(?:/_history/[^/?#]+)?$")

FetchResult = tuple[str, bytes] | UnavailableError


class _NextPage(NamedTuple):
    """The link to a search's next page."""

    url: str
    before: Moment | None
    """The oldest time read so far, if the results are sorted newest first."""


class ChartLoader:
    """Loads the chart for one call. Data that cannot be had is a 412 or a warning, never "none"."""

    def __init__(self, call: HookCall, server: FhirServer, service: Service, size: int) -> None:
        self._call = call
        self._server = server
        self._service = service
        self._sent = size
        self._chart = Chart()
        self._next_pages: dict[str, _NextPage] = {}
        self._unread: set[str] = set()
        self.usage = UsageReport()

    @property
    def size(self) -> int:
        """The bytes sent and fetched, as a `size` for `Service.run`."""
        return self._sent + self._server.received // BYTES_PER_CHARACTER

    async def load(self) -> tuple[Subject, Visit]:
        """Fetch what was not prefetched, and return the patient and the visit."""
        run = self._service.run
        missing = await run(self._add_prefetched, size=self.size)
        visit = await run(self._add_pages, await self._fetch(missing), size=self.size)
        for _ in range(MAX_PAGES - 1):
            if wanted := self._pages_to_fetch(visit):
                visit = await run(self._add_pages, await self._fetch(wanted), size=self.size)
        for key in self._pages_to_fetch(visit):
            self._warn_truncated(key, f"at most {MAX_PAGES} pages are read")
        binaries = await self._fetch(await run(_binaries, visit, size=self.size))
        return await run(self._finish, binaries, size=self.size), visit

    async def _fetch(self, addresses: Mapping[str, str]) -> dict[str, FetchResult]:
        async def fetch(address: str) -> FetchResult:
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
        available = {"encounter"} if context.encounter_id is None else set()
        for key in (key for key in (*TEMPLATES, _ALL_OBSERVATIONS) if key in prefetch):
            try:
                if prefetch[key] is not None and key not in available:
                    self._add(key, prefetch[key], f"prefetch.{key}")
                available.add(key)
            except UnavailableError as error:
                if key not in ("encounter", _ALL_OBSERVATIONS):
                    self._handle_missing(key, error)
                    available.add(key)
        if prefetch.keys() - TEMPLATES.keys() - {_ALL_OBSERVATIONS}:
            reason = "Prefetch keys that /cds-services does not list were not used"
            self.usage.warn("input_ignored", reason, routine=True)
        if _ALL_OBSERVATIONS in available:
            if available.isdisjoint(_MEDICINES):
                reason = "Medicines and allergies were not read, as the EHR did not prefetch them"
                self.usage.warn("input_ignored", reason, routine=True)
            available.update(_CATEGORIES, _MEDICINES)
        if self._has_encounter():
            available.update(("encounter", "encounters"))
        tokens = {"patientId": context.patient_id, "encounterId": context.encounter_id or ""}
        missing = (key for key in TEMPLATES if key not in available)
        return {key: _TOKEN.sub(lambda token: tokens[token[1]], TEMPLATES[key]) for key in missing}

    def _add_pages(self, fetched: Mapping[str, FetchResult]) -> Visit:
        """Add a page of each search, and return the visit that the chart now shows."""
        for key, page in fetched.items():
            is_first = self._next_pages.pop(key, None) is None
            if is_first and key == "encounters" and self._has_encounter():
                continue
            try:
                self._add_fetched(key, page)
            except UnavailableError as error:
                if not is_first:
                    self._warn_truncated(key, error.message)
                elif key != "encounter":
                    self._handle_missing(key, error)
        whole = "encounters" not in (*self._next_pages, *self._unread)
        return find_visit(self._chart, self._call.context.encounter_id, Moment.now(), whole=whole)

    def _handle_missing(self, key: str, error: UnavailableError) -> None:
        if key in _REQUIRED:
            raise HTTPException(
                HTTPStatus.PRECONDITION_FAILED,
                f"`{key}` could not be had, as {error.message}. Prefetch all that "
                "/cds-services lists, or give a `fhirServer` that the site lists.",
            ) from None
        self._warn_truncated(key, error.message)

    def _has_encounter(self) -> bool:
        """Tell whether the Encounter that the call names has been read."""
        named = self._call.context.encounter_id
        return named is not None and self._chart.resolve(f"Encounter/{named}") is not None

    def _add_fetched(self, key: str, page: FetchResult) -> None:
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
            self._next_pages[key] = _NextPage(
                url, times[-1] if in_order and key not in _HISTORY_SEARCHES else None
            )

    def _pages_to_fetch(self, visit: Visit) -> dict[str, str]:
        """Return the next page of each search that has not yet gone back past the visit."""
        return {
            key: page.url
            for key, page in self._next_pages.items()
            if (page.before is None or visit.time.days_after(page.before) < MARGIN_DAYS)
            and not (key == "encounters" and self._has_encounter())
        }

    def _warn_truncated(self, key: str, reason: str) -> None:
        self._unread.add(key)
        reason = f"Some of the chart's {key} were not read, as {reason}"
        self.usage.warn("truncated", reason, routine=key == "exams")  # Many EHRs have none.

    def _finish(self, binaries: Mapping[str, FetchResult]) -> Subject:
        for url, fetched in binaries.items():
            try:
                self._chart.add(_binary(fetched), "Binary", url)
            except (UnavailableError, InputError) as error:
                self.usage.warn("input_ignored", f"A note was not fetched, as {error.message}")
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


def _binary(fetched: FetchResult) -> object:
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
