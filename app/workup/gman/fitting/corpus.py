"""Training data made ready: split, restyled and read into documents."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Self

from workup.case import Example
from workup.errors import InputError, quote_name
from workup.gman.fitting.restyle import Restyler
from workup.gman.fitting.targets import Targets
from workup.gman.inputs.document import Document, make_document
from workup.gman.settings import Design, Recipe
from workup.model.observation import Observer
from workup.model.options import Progress
from workup.text.reader import Reader

_DEV_SHARE = 0.15
_MOST_HELD_OUT = 2_000


@dataclass(frozen=True)
class Corpus:
    """Documents with their diagnoses."""

    documents: list[Document]
    targets: Targets

    @classmethod
    def read(
        cls,
        weighted: Sequence[tuple[Example, float]],
        observer: Observer,
        design: Design,
        progress: Progress,
    ) -> Self:
        """Read each example, keeping only what training needs of it."""
        read = (
            make_document(observer.observe(example.case), observer, extended=design.extended)
            for example, _ in progress(weighted, "Reading the cases")
        )
        documents = [replace(document, words=()) for document in read]
        examples, weights = zip(*weighted, strict=True)
        return cls(documents, Targets.of(examples, weights, observer.schema))


def hold_out(examples: Sequence[Example], seed: int) -> tuple[list[Example], list[Example]]:
    """Split off a dev set in proportion to the diagnoses, leaving each some training cases.

    If no diagnosis has a case to spare, the training cases stand in for it.
    """
    counts = Counter(label for example in examples for label in example.diagnoses)
    shuffled = random.Random(seed).sample(list(examples), len(examples))
    shuffled.sort(key=lambda example: min(((counts[d], d) for d in example.diagnoses), default=()))
    every = max(round(1 / _DEV_SHARE), len(examples) // _MOST_HELD_OUT)
    train, dev = [], []
    for place, example in enumerate(shuffled, 1):
        if place % every == 0 and all(counts[label] > 2 for label in example.diagnoses):
            dev.append(example)
            counts.subtract(example.diagnoses)
        else:
            train.append(example)
    return train, dev or train


def restyled(
    examples: Sequence[Example], recipe: Recipe, reader: Reader, seed: int
) -> Iterator[tuple[Example, float]]:
    """Yield the copies that the recipe asks for, each with its weight."""
    restyler = Restyler(reader, seed)
    for weights, rewrite in (
        (recipe.formal_copies, restyler.formal),
        (recipe.lay_copies, restyler.lay),
    ):
        for source, weight in weights.items():
            originals = [example for example in examples if example.source == source]
            if not originals:
                raise InputError(f"No training case has the source {quote_name(source)} to copy.")
            for example in originals:
                case = rewrite(example.case, reader.read(example.case))
                yield example.model_copy(update={"case": case}), weight
