"""One spelling for each diagnosis, however the rows of a file write it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from workup.model.schema import Diagnosis
from workup.model.table import Index, fold
from workup.training.notices import Notify, listing, quoted

_NO_DIAGNOSIS = frozenset({"none", "no diagnosis", "无"})
_OTHER_SEPARATORS = re.compile(r"[,，、|/+]")


def label_key(label: str) -> str:
    """Reduce a label to a form that ignores case, width, spacing and a full stop."""
    return fold(label).replace(" ", "").rstrip(".。")


def says_none(label: str) -> bool:
    """Tell whether a label only says that there is no diagnosis."""
    return fold(label) in _NO_DIAGNOSIS


class KnownLabels:
    """Finds a diagnosis by its id, a name, an alias, or an ICD-10 code that only it has."""

    def __init__(self, diagnoses: Sequence[Diagnosis]) -> None:
        self.index = Index(diagnoses)
        sharing = Counter(_code_key(diagnosis.icd10 or "") for diagnosis in diagnoses)
        self._by_code = {
            _code_key(diagnosis.icd10): diagnosis
            for diagnosis in diagnoses
            if diagnosis.icd10 and sharing[_code_key(diagnosis.icd10)] == 1
        }
        self._by_key = {label_key(diagnosis.id): diagnosis for diagnosis in diagnoses}

    def get(self, label: str) -> str | None:
        """Return the id that `label` stands for, if any."""
        found = (
            self.index.get(label)
            or self._by_key.get(label_key(label))
            or self._by_code.get(_code_key(label))
        )
        return found.id if found else None


def _code_key(code: str) -> str:
    return label_key(code).replace(".", "")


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
