"""Check the shipped `primary-care-zh`: accuracy, faithfulness, scope and style.

python -m benchmarks.gman.shipped --data DIR
"""

import random
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
import yaml

from benchmarks.gman.scores import score
from models.recipes.console import markdown_table, parser
from workup.assessment import Assessment
from workup.case import Case
from workup.catalog.catalog import Catalog
from workup.catalog.loaded import LoadedModel
from workup.datafiles.examples import read_examples
from workup.datafiles.file import DataFile
from workup.settings import Settings
from workup.text.tokens import tokenize

Span = tuple[str, int, int]

_NAME = "primary-care-zh"
_DELETED_WORDS = (1, 3, 5)
_CHILDRENS = ("小儿", "新生儿")


def check_shipped(model: LoadedModel, data: Path) -> str:
    """Measure the model on the test splits and on the model-written probes."""
    test = read_examples(DataFile(data / _NAME / "test.jsonl"))
    cases = [example.case for example in test]
    inpatients = [row.case for row in read_examples(DataFile(data / "inpatient-zh/test.jsonl"))]
    probes = yaml.safe_load(Path(__file__).with_name("probes.yaml").read_bytes())
    labels = [diagnosis.id for diagnosis in model.model.schema.diagnoses]
    probabilities = model.model.predict([model.observe(case) for case in cases])
    scores = score(test, labels, probabilities, exclusive=True)
    adults = [model.assess({"sections": sections}) for sections in probes["formal_adults"]]
    as_children = sum(answer.diagnoses[0].id.startswith(_CHILDRENS) for answer in adults)
    unrelated = [Case(note=note) for note in probes["unrelated"]]
    written_up = [
        Case(sections=sections) for sections in probes["formal_adults"] + probes["full_records"]
    ]
    rows = [
        *((name, scores[name]) for name in ("top-1", "top-3", "macro-F1", "ECE")),
        *(
            (
                f"Fall in the first probability, deleting {count} word(s)",
                _falls(model, cases, count),
            )
            for count in _DELETED_WORDS
        ),
        ("`out_of_scope`: its own test split", _flagged(model, cases)),
        ("`out_of_scope`: inpatient-zh", _flagged(model, inpatients)),
        ("`out_of_scope`: unrelated probes", _flagged(model, unrelated)),
        ("`out_of_scope`: formal probes of illnesses that it knows", _flagged(model, written_up)),
        ("Formal adult probes given a child's diagnosis", f"{as_children} of {len(adults)}"),
    ]
    return markdown_table(["Check", "Result"], rows)


def _falls(model: LoadedModel, cases: Sequence[Case], count: int) -> str:
    """Compare deleting the most highlighted words with deleting as many at random."""
    chooser, falls = random.Random(0), []
    for case in cases:
        answer = model.assess(case)
        ranked = sorted(answer.highlights, key=lambda highlight: -highlight.weight)[:count]
        words = [
            (field, token.start, token.end)
            for field, text in case.texts.items()
            for token in tokenize(text)
            if token.text.isalnum()
        ]
        if len(words) > 2 * count:
            highlighted = [(word.section, word.start, word.end) for word in ranked]
            at_random = chooser.sample(words, len(highlighted))
            falls.append([_fall(model, case, answer, spans) for spans in (highlighted, at_random)])
    top, chance = np.mean(falls, axis=0)
    return f"{top:.3f} highlighted, {chance:.3f} random: {top / chance:.1f} times"


def _fall(model: LoadedModel, case: Case, answer: Assessment, spans: Iterable[Span]) -> float:
    texts = case.texts
    for field, start, end in sorted(spans, reverse=True):
        texts[field] = texts[field][:start] + texts[field][end:]
    first = answer.diagnoses[0]
    after = model.assess({"note": texts.pop("note", None), "sections": texts, "explain": False})
    return first.probability - next(d.probability for d in after.diagnoses if d.id == first.id)


def _flagged(model: LoadedModel, cases: Sequence[Case]) -> str:
    answers = (model.assess(case.model_copy(update={"explain": False})) for case in cases)
    flagged = sum(any(w.code == "out_of_scope" for w in answer.warnings) for answer in answers)
    return f"{flagged} of {len(cases)} ({flagged / len(cases):.1%})"


if __name__ == "__main__":
    folder = parser(__doc__).parse_args().data
    print(check_shipped(Catalog(Settings()).load(_NAME), folder))
