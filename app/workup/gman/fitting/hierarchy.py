"""The disease hierarchy: each diagnosis in its place in the WHO's ICD-10 tree."""

import re
import unicodedata
from collections.abc import Sequence

import simple_icd_10 as icd

from workup.model.schema import Diagnosis

_CODE = re.compile(r"([A-Z]\d\d)\.?(\d{0,2})")
_LABEL_CODE = re.compile(
    r"^[A-Z]\d\d(?:\d[\dA-Z]{0,3})?$|(?<![A-Z\d])[A-Z]\d\d\.[\dX][\dA-Z]*", re.IGNORECASE
)


def who_code(code: str) -> str | None:
    """Return the nearest WHO code at or above a WHO, ICD-10-CM or national one."""
    found = _CODE.match(unicodedata.normalize("NFKC", code).strip().upper())
    if not found:
        return None
    category, digits = found.groups()
    for candidate in (f"{category}.{digits}", f"{category}.{digits[:1]}", category):
        if not candidate.endswith(".") and icd.is_valid_item(candidate):
            return candidate
    return None


def diagnosis_from_label(label: str) -> Diagnosis:
    """Make a diagnosis of a bare label, which may be or hold its own code: `J18.9 Pneumonia`."""
    found = _LABEL_CODE.search(label)
    if not found or not who_code(found[0]):
        return Diagnosis(id=label, name=label)
    name = icd.get_description(label) if who_code(label) == label else label
    return Diagnosis(id=label, name=name, icd10=found[0].upper())


def disease_tree(diagnoses: Sequence[Diagnosis]) -> list[tuple[int, int]]:
    """Return (child, parent) pairs. The diagnoses are numbered first, then their ancestors.

    A diagnosis with a WHO code takes that code's place in the tree. One with a finer code, or
    with the code of an earlier diagnosis, hangs below it; one with none stands alone.
    """
    codes = [who_code(diagnosis.icd10 or "") for diagnosis in diagnoses]
    numbers: dict[str, int] = {}
    for number, (diagnosis, code) in enumerate(zip(diagnoses, codes, strict=True)):
        if code and code.replace(".", "") == str(diagnosis.icd10).upper().replace(".", ""):
            numbers.setdefault(code, number)
    size = len(diagnoses)
    edges = set()
    for child, code in enumerate(codes):
        for ancestor in [code, *icd.get_ancestors(code)] if code else []:
            if ancestor not in numbers:
                numbers[ancestor], size = size, size + 1
            if numbers[ancestor] != child:
                edges.add((child, numbers[ancestor]))
            child = numbers[ancestor]
    return sorted(edges)
