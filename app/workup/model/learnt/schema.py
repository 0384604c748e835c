"""Working out a model's inputs and outputs from its training data."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from workup.case import Example, Language
from workup.errors import DataError
from workup.model.learnt.columns import learn_findings
from workup.model.learnt.labels import diagnosis_from_label
from workup.model.options import FitOptions
from workup.model.schema import Diagnosis, Finding, Schema, TextRule
from workup.model.shown import shown
from workup.model.table import Index, fold
from workup.text.reader import Reader
from workup.text.reading import Reading
from workup.text.spotting import UNKNOWN

_BANDS = 5
"""GMAN takes each band of a number as a finding of its own, so they are few."""
_FEWEST_CASES = 2
_MOST_ALIASES = 8


def learn_schema(examples: Sequence[Example], options: FitOptions, reader: Reader) -> Schema:
    """Take the diagnoses from the labels, and the findings from the columns and the text."""
    readings = [reader.read(row.case) for row in options.progress(examples, "Listing the findings")]
    language = options.language or commoner_language(
        Counter(r.language for r in readings if r.passages)
    )
    tabular = options.findings or learn_findings(examples, reader, _BANDS)
    concepts = _concepts(readings, tabular, reader, language)
    diagnoses, exclusive = learn_diagnoses(examples, options.diagnoses)
    return Schema(
        diagnoses=diagnoses,
        exclusive=exclusive,
        findings=(*tabular, *concepts),
        language=language,
    )


def commoner_language(counts: Counter[Any]) -> Language:
    """Return the commoner of the two languages, given how many texts are in each."""
    if counts["other"] > counts["en"] + counts["zh"]:
        raise DataError(
            "Most of the text seems to be in neither English nor Chinese, which are the "
            "languages that Workup reads. If it is in one of them, state the language."
        )
    return "zh" if counts["zh"] > counts["en"] else "en"


def learn_diagnoses(
    examples: Sequence[Example], described: Sequence[Diagnosis]
) -> tuple[tuple[Diagnosis, ...], bool]:
    """Return the diagnoses that the labels name, and whether they exclude each other."""
    exclusive = all(len(set(row.diagnoses)) == 1 and not row.unlabelled for row in examples)
    labels = sorted({label for example in examples for label in example.diagnoses})
    if len(labels) < 1 + exclusive:
        raise DataError("The data must have cases of at least two diagnoses to tell apart.")
    index = Index(described)
    diagnoses = []
    for label in labels:
        bare, given = diagnosis_from_label(label), index.get(label)
        known = {"id": label, "icd10": given.icd10 or bare.icd10} if given else {}
        diagnoses.append((given or bare).model_copy(update=known))
    return tuple(diagnoses), exclusive


def _concepts(
    readings: Sequence[Reading], tabular: Sequence[Finding], reader: Reader, language: Language
) -> Iterator[Finding]:
    """Make a finding of each concept that the text affirms and no tabular finding stands for."""
    cases: Counter[str] = Counter()
    wordings: dict[str, Counter[str]] = defaultdict(Counter)
    for reading in readings:
        core = shown(reading, (), reader)
        affirmed = [m for m in core if m.status == "present" and m.concept != UNKNOWN]
        cases.update({mention.concept for mention in affirmed})
        for mention in affirmed:
            wordings[mention.concept][fold(mention.text)] += 1
    index = Index(tabular)
    taken = {rule.concept for finding in tabular for rule in finding.reads} | {
        reader.concept(name)
        for finding in tabular
        if not finding.reads
        for name in finding.spellings
    }
    for concept in sorted(cases):
        if cases[concept] >= _FEWEST_CASES and concept not in taken and not index.get(concept):
            name, english, chinese = (reader.name(concept, each) for each in (language, "en", "zh"))
            common = wordings[concept].most_common(_MOST_ALIASES)
            yield Finding(
                id=concept,
                name=name,
                name_en=english if english != name else None,
                name_zh=chinese if chinese not in (name, english) else None,
                aliases=tuple(
                    wording
                    for wording, count in common
                    if count >= _FEWEST_CASES and wording != fold(name) and wording.isalpha()
                ),
                reads=(TextRule(concept=concept),),
            )
