"""The ICD-10 codes that labels hold."""

import re
import unicodedata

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
