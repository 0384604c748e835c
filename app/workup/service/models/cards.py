"""A model's card as it is served, and a search of the lists that are too long to send."""

from contextlib import suppress
from datetime import UTC, datetime
from functools import lru_cache

from pydantic import BaseModel, ConfigDict, Field

from workup.case import Name
from workup.catalog.card import Card
from workup.catalog.catalog import MAX_LOADED, Catalog
from workup.curation.lookup import NameSearch, findings_read
from workup.errors import WorkupError
from workup.general.model import NAME as GENERAL
from workup.model.schema import Diagnosis, Finding

_MOST_FOUND = 12


class Version(BaseModel):
    """One version of a model."""

    version: str
    created_at: datetime | None = Field(description="Null for the one that came with Workup.")
    current: bool = Field(description="Whether the bare name stands for it.")


class ServedCard(Card):
    """All that is known of one version of a model, and its place among the others."""

    diagnosis_count: int
    history: list[Version] = Field(description="The readable versions, oldest first.")
    origin: str | None = Field(
        description="`name@version` of the model that it was recalibrated from, if that is here."
    )


class Search(BaseModel):
    """What to look for among a model's findings and diagnoses."""

    model_config = ConfigDict(extra="forbid")

    query: Name = Field("", description="Part of a name, an ICD-10 code, or a finding's wording.")
    ids: list[Name] = Field([], max_length=1_000, description="Findings to return, if it has them.")


class Found(BaseModel):
    """The best matches, the best first."""

    findings: list[Finding]
    diagnoses: list[Diagnosis]


class ModelCards:
    """Describes the catalog's models without loading their weights."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._searches = lru_cache(maxsize=MAX_LOADED)(self._new_searches)

    def card(self, reference: str, full: bool, brief: bool) -> ServedCard:
        """Return a card. A `brief` one of `general` lists no findings or diagnoses."""
        card = Card.of(self._catalog, reference, full)
        unlisted: dict[str, list[object]] = {"diagnoses": [], "findings": []}
        return ServedCard.model_validate(
            {
                **vars(card),
                **(unlisted if brief and card.kind == GENERAL else {}),
                "diagnosis_count": len(card.diagnoses),
                "history": self._history(card),
                "origin": self._origin(card),
            }
        )

    def search(self, reference: str, search: Search) -> Found:
        """Find findings and diagnoses by name, and findings by any wording that is read as them."""
        entry = self._catalog.entry(reference)
        findings, diagnoses = self._searches(f"{entry.name}@{entry.manifest.version}")
        read = findings_read(self._catalog.resources.reader, search.query)
        matches = findings.find(search.query, also=read)[:_MOST_FOUND]
        by_id = {finding.id: finding for finding in (*matches, *findings.of(search.ids))}
        return Found(
            findings=list(by_id.values()),
            diagnoses=diagnoses.find(search.query)[:_MOST_FOUND],
        )

    def _new_searches(self, reference: str) -> tuple[NameSearch[Finding], NameSearch[Diagnosis]]:
        schema = self._catalog.entry(reference).manifest.model_schema
        return NameSearch(schema.findings), NameSearch(schema.diagnoses)

    def _history(self, card: Card) -> list[Version]:
        current, history = self._catalog.find_manifest(card.name), []
        for version in card.versions:
            with suppress(WorkupError):
                entry = self._catalog.entry(f"{card.name}@{version}")
                made = datetime.fromtimestamp(entry.folder.stat().st_mtime, UTC)
                is_current = current is not None and version == current.version
                created_at = None if entry.shipped else made
                history.append(Version(version=version, created_at=created_at, current=is_current))
        return history

    def _origin(self, card: Card) -> str | None:
        version = card.training.recalibrated_from
        names = (card.name, *self._catalog.names()) if version else ()
        references = (f"{name}@{version}" for name in names)
        return next((each for each in references if self._catalog.find_manifest(each)), None)
