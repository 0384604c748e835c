"""The disease hierarchy: each diagnosis in its place in the WHO's ICD-10 tree."""

from collections.abc import Sequence

import simple_icd_10 as icd

from workup.model.learnt.labels import who_code
from workup.model.schema import Diagnosis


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
