"""Merging the labels that have too few cases to learn from."""

from collections import Counter
from collections.abc import Mapping, Sequence

from workup.case import Example
from workup.datafiles.labels import code_of

OTHER = "Other (rare)"


def pooled_labels(examples: Sequence[Example], fewest: int) -> dict[str, str]:
    """Map each label to a class of at least `fewest` cases.

    That is the label itself, or else its ICD-10 category, or else `OTHER`.
    """
    counts = Counter(label for example in examples for label in example.diagnoses)
    broader = {
        label: label if count >= fewest else (code_of(label) or "")[:3] or OTHER
        for label, count in counts.items()
    }
    totals = Counter(broader[label] for label in counts.elements())
    return {label: name if totals[name] >= fewest else OTHER for label, name in broader.items()}


def relabelled(examples: Sequence[Example], labels: Mapping[str, str]) -> list[Example]:
    """Apply a map from `pooled_labels`. A label not in it goes to its category or to `OTHER`."""
    names = set(labels.values())

    def pooled(label: str) -> str:
        category = (code_of(label) or "")[:3]
        return labels.get(label) or (category if category in names else OTHER)

    return [
        example.model_copy(
            update={"diagnoses": tuple(dict.fromkeys(map(pooled, example.diagnoses)))}
        )
        for example in examples
    ]
