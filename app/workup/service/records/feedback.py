"""Feedback: mapping confirmed diagnoses onto a model's list, and scoring its answer by them."""

import json
import re
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from operator import attrgetter

from pydantic import BaseModel, ConfigDict, Field

from workup.case import Name
from workup.catalog.catalog import Catalog
from workup.errors import InputError
from workup.model.schema import Diagnosis
from workup.model.table import Index, fold
from workup.service.auth.caller import Caller
from workup.service.monitoring import counts
from workup.service.records.lookup import RecordedFeedback, find_visible
from workup.store import records, tallies
from workup.store.database import Database
from workup.store.records import Confirmation, Record
from workup.store.tallies import Counts

_ICD10 = re.compile(r"([a-z][0-9][0-9a-z])(?:\.?([0-9a-z]{1,4}))?")
"""The form of a code, which national editions extend to seven characters."""
_UNSPECIFIED = ".9"


class Feedback(BaseModel):
    """What a case turned out to be."""

    model_config = ConfigDict(extra="forbid")

    diagnoses: list[Name] = Field(
        max_length=1_000,
        fail_fast=True,
        description="Ids or names of the model's diagnoses, or any ICD-10 codes. Empty for none.",
    )


def confirm(
    database: Database, catalog: Catalog, assessment_id: str, feedback: Feedback, caller: Caller
) -> RecordedFeedback:
    """Record a case's confirmed diagnoses, in place of any that were confirmed before."""
    record = find_visible(database, assessment_id, caller)
    named = StoredAnswer(catalog, record)
    confirmed = named.resolve(feedback.diagnoses)
    with database.write() as connection:
        tallies.lock(connection)
        latest = records.latest(connection, record.case_id) or record
        answer = named if latest.id == record.id else StoredAnswer(catalog, latest)
        confirmed = answer.restate(confirmed, named)
        score = answer.score(confirmed)
        confirmation = Confirmation(latest.id, datetime.now(UTC), caller.name, confirmed, score)
        earlier = records.confirmation(connection, latest.id)
        withdrawn = counts.negated(earlier.counts) if earlier else {}
        records.confirm(connection, confirmation)
        tallies.add(connection, latest.bucket, tallies.total([score, withdrawn]))
    return RecordedFeedback.model_validate(vars(confirmation))


class StoredAnswer:
    """A recorded answer and its model's diagnoses. If the model is gone, the listed ones serve.

    A confirmed diagnosis is an id of the model's, or else an ICD-10 code.
    """

    def __init__(self, catalog: Catalog, record: Record) -> None:
        self.answer = json.loads(record.answer)
        diagnoses: Sequence[Diagnosis]
        if manifest := catalog.find_manifest(f"{record.model}@{record.version}"):
            diagnoses = manifest.model_schema.diagnoses
        else:
            listed = self.answer["diagnoses"]
            diagnoses = [Diagnosis(id=d["id"], name=d["name"], icd10=d["icd10"]) for d in listed]
        self.diagnoses = {diagnosis.id: diagnosis for diagnosis in diagnoses}

    def resolve(self, labels: Sequence[str]) -> list[str]:
        """Map labels to ids of diagnoses, or else to codes.

        An id wins over a name, and a name over a code.
        """
        ids: dict[str, list[str]] = {}
        for attribute in ("icd10", "name_zh", "name_en", "name", "id"):
            spellings: dict[str, list[str]] = {}
            for diagnosis in self.diagnoses.values():
                if spelling := getattr(diagnosis, attribute):
                    spellings.setdefault(fold(spelling), []).append(diagnosis.id)
            ids |= spellings
        resolved = []
        for index, label in enumerate(labels):
            matches = ids.get(fold(label), [])
            if len(matches) == 1:
                resolved += matches
            elif code := _as_code(label):
                resolved.append(self._of_code(code))
            else:
                raise self._refusal(index, label, matches)
        return list(dict.fromkeys(resolved))

    def restate(self, confirmed: Sequence[str], earlier: "StoredAnswer") -> list[str]:
        """Map diagnoses that were confirmed for an `earlier` answer onto this one's model."""

        def restated(label: str) -> str:
            code = earlier.diagnoses[label].icd10 if label in earlier.diagnoses else _as_code(label)
            if label in self.diagnoses and self.diagnoses[label].icd10 == code:
                return label
            return self._of_code(code) if code else label

        return list(dict.fromkeys(map(restated, confirmed)))

    def score(self, confirmed: Sequence[str]) -> Counts:
        """Return what a confirmation adds to the sums."""
        ranked = {each["id"]: each["probability"] for each in self.answer["diagnoses"]}
        listed = {
            label: max(
                self._counted_as_right(label), key=lambda each: ranked.get(each, 0), default=None
            )
            for label in confirmed
        }
        hits = set(filter(None, listed.values()))
        scored = counts.of_confirmation(ranked, hits, exclusive=self.answer["exclusive"])
        return {**scored, **{f"lacking:{label}": 1 for label, own in listed.items() if not own}}

    def _of_code(self, code: str) -> str:
        """Return the one diagnosis that a code is, or is a kind of. Failing that, the code."""
        coded = [d for d in self.diagnoses.values() if d.icd10 and code.startswith(d.icd10)]
        longest = max((len(str(each.icd10)) for each in coded), default=0)
        closest = [each.id for each in coded if len(str(each.icd10)) == longest]
        return closest[0] if len(closest) == 1 else code

    def _counted_as_right(self, label: str) -> Iterator[str]:
        """Yield the diagnoses that count as right. An unspecified one stands for its category."""
        if label in self.diagnoses:
            yield label
            return
        for diagnosis in self.diagnoses.values():
            own = diagnosis.icd10
            if own and (own.startswith(label) or label.startswith(own.removesuffix(_UNSPECIFIED))):
                yield diagnosis.id

    def _refusal(self, index: int, label: str, matches: Sequence[str]) -> InputError:
        fitting = [each for each in self.diagnoses.values() if each.id in matches or not matches]
        choices = Index(sorted(fitting, key=attrgetter("id"))).choices(label)
        return InputError(
            f"diagnoses.{index}: Give an ICD-10 code, or one of the model's diagnoses: {choices}. "
            "If it was none of them, send an empty list.",
            field=f"diagnoses.{index}",
        )


def _as_code(label: str) -> str | None:
    match = _ICD10.fullmatch(fold(label))
    return ".".join(filter(None, match.groups())).upper() if match else None
