"""What a final diagnosis stands for in a model's list, and how an answer scores against it."""

import json
import re
from collections.abc import Iterator, Sequence
from operator import attrgetter

from workup.catalog.catalog import Catalog
from workup.errors import CheckpointError, InputError, NotFoundError
from workup.model.schema import Diagnosis
from workup.model.table import Index, fold
from workup.service.monitoring import counts
from workup.store.records import Record
from workup.store.tallies import Counts

_ICD10 = re.compile(r"([a-z][0-9][0-9a-z])(?:\.?([0-9a-z]{1,4}))?")
"""The form of a code, which national editions extend to seven characters."""
_UNSPECIFIED = ".9"


class Confirmable:
    """One answer, with its model's diagnoses or, if that is gone, those that it listed.

    A confirmed diagnosis is an id of the model's, or else an ICD-10 code.
    """

    def __init__(self, catalog: Catalog, record: Record) -> None:
        self.answer = json.loads(record.answer)
        diagnoses: Sequence[Diagnosis]
        try:
            manifest = catalog.entry(f"{record.model}@{record.version}").manifest
            diagnoses = manifest.model_schema.diagnoses
        except (CheckpointError, NotFoundError):
            listed = self.answer["diagnoses"]
            diagnoses = [Diagnosis(id=d["id"], name=d["name"], icd10=d["icd10"]) for d in listed]
        self.diagnoses = {diagnosis.id: diagnosis for diagnosis in diagnoses}

    def resolve(self, labels: Sequence[str]) -> list[str]:
        """Return what labels stand for. An id wins over a name, and a name over a code."""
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

    def restate(self, confirmed: Sequence[str], earlier: "Confirmable") -> list[str]:
        """Say in this model's terms what was confirmed of another answer to the same case."""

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
            label: max(self._fitting(label), key=lambda each: ranked.get(each, 0), default=None)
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

    def _fitting(self, label: str) -> Iterator[str]:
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
