"""Confirmed cases, as rows of a training file."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Row

from workup.store import records
from workup.store.database import Database

_PAGE = 500


@dataclass(frozen=True)
class ConfirmedCase:
    """One assessment with its confirmed diagnoses."""

    model: str
    row: dict[str, Any]
    """In the shape of a line of a JSON Lines data file."""
    lacks_text: bool
    """Whether it had text that was not stored."""

    @property
    def usable(self) -> bool:
        """Whether it has any finding or text to learn from."""
        return not self.row.keys().isdisjoint(("findings", "note", "sections"))


def confirmed_cases(database: Database, model: str | None, reader: str) -> Iterator[ConfirmedCase]:
    """Yield the confirmed cases of one model or of all, logging each as read by `reader`."""
    after = 0
    while True:
        with database.read() as connection:
            page = records.confirmed_page(connection, after=after, size=_PAGE, model=model)
        if not page:
            return
        with database.write() as connection:
            records.log_reads(connection, [row.id for row in page], reader, "export")
        yield from map(_case, page)
        after = page[-1].seq


def _case(stored: Row[*tuple[Any, ...]]) -> ConfirmedCase:
    """Where the text was not kept, the findings that were read from it stand in for it."""
    lacks_text = stored.text_length > 0 and stored.texts is None
    sections = dict(stored.texts or {})
    findings = stored.text_findings | stored.findings if lacks_text else stored.findings
    patient = {"age": stored.age, "sex": stored.sex}
    case = {
        "patient": {name: value for name, value in patient.items() if value is not None},
        "findings": {id_: one[0] if len(one) == 1 else one for id_, one in findings.items()},
        "note": sections.pop("note", None),
        "sections": sections,
    }
    given = {name: value for name, value in case.items() if value}
    row = {"id": stored.id, **given, "diagnoses": stored.diagnoses}
    return ConfirmedCase(stored.model, row, lacks_text)
