"""One spelling for each diagnosis, however the rows of a file write it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache

from workup.datafiles.notices import Notify, listing, quoted
from workup.model.schema import Diagnosis
from workup.model.table import Index, fold

_NO_DIAGNOSIS = frozenset({"none", "no diagnosis", "无"})
_OTHER_SEPARATORS = re.compile(r"[,，、|/+]")
_CODE = re.compile(r"([a-z]\d[\dab])\.?([\dx][\da-z]{0,5})?(?![\da-z])")
_WHOLE_LEVEL = re.compile(r"^(\d\d?)[.,]0$")
_CATEGORY = 3
"""The characters of an ICD-10 code before its dot."""


def label_key(label: str) -> str:
    """Reduce a label, ignoring case, width, spacing, a full stop and the .0 of 4.0."""
    return _WHOLE_LEVEL.sub(r"\1", fold(label).replace(" ", "").rstrip(".。"))


def says_none(label: str) -> bool:
    """Tell whether a label only says that there is no diagnosis."""
    return fold(label) in _NO_DIAGNOSIS


def code_of(label: str) -> str | None:
    """Return the ICD-10 code that a label is or starts with, in capitals and with no dot."""
    text = fold(label)
    found = _CODE.match(text)
    # "B12 deficiency" and "T21 syndrome" are names.
    if found and (found[2] or not text[found.end() :].strip(" .*†")):
        return f"{found[1]}{found[2] or ''}".upper()
    return None


class KnownLabels:
    """Finds diagnoses by id, name, alias, or their place in the ICD-10 hierarchy."""

    def __init__(self, diagnoses: Sequence[Diagnosis]) -> None:
        self.index = Index(diagnoses)
        self._by_key = {label_key(diagnosis.id): diagnosis for diagnosis in diagnoses}
        self._by_category: dict[str, dict[str, str]] = defaultdict(dict)
        for diagnosis in diagnoses:
            if code := label_key(diagnosis.icd10 or "").replace(".", "").upper():
                self._by_category[code[:_CATEGORY]][diagnosis.id] = code
        self.fitting = cache(self._fitting)
        """Return the id of every diagnosis that a label may stand for."""

    def get(self, label: str) -> str | None:
        """Return the id that `label` stands for, if there is just one."""
        fitting = self.fitting(label)
        return fitting[0] if len(fitting) == 1 else None

    def _fitting(self, label: str) -> tuple[str, ...]:
        if named := self.index.get(label) or self._by_key.get(label_key(label)):
            return (named.id,)
        code = code_of(label)
        return _nearest(code, self._by_category.get(code[:_CATEGORY], {})) if code else ()


def _nearest(code: str, category: Mapping[str, str]) -> tuple[str, ...]:
    """Return the diagnoses of an ICD-10 category that match a code.

    Those are the ones at or below it, else the nearest above it, else the ones that share its
    fourth character, else any where either code is "unspecified" (.9).
    """
    below = [name for name, own in category.items() if own.startswith(code)]
    above = [name for name, own in category.items() if code.startswith(own)]
    deepest = max((len(category[name]) for name in above), default=0)
    return tuple(
        below
        or [name for name in above if len(category[name]) == deepest]
        or [name for name, own in category.items() if own[:4] == code[:4]]
        or [name for name, own in category.items() if "9" in (own[3:4], code[3:4])]
    )


def commonest_spellings(labels: Iterable[str], notify: Notify) -> dict[str, str]:
    """Map each label to the commonest of those that differ from it only in case or spacing."""
    spellings: dict[str, Counter[str]] = defaultdict(Counter)
    for label in labels:
        spellings[label_key(label)][label] += 1
    merged = {
        label: counts.most_common(1)[0][0] for counts in spellings.values() for label in counts
    }
    if changed := [f"{quoted(old)} as {quoted(new)}" for old, new in merged.items() if old != new]:
        notify(f"Labels that differ only in case or spacing are one: {listing(changed)}.")
    return merged


def joined_labels(labels: Iterable[str]) -> list[str]:
    """Find labels such as "flu, asthma" that are other labels joined by the wrong separator."""
    known = {label_key(label): label for label in labels}
    return [
        label
        for key, label in known.items()
        if len(parts := _OTHER_SEPARATORS.split(key)) > 1 and all(part in known for part in parts)
    ]
