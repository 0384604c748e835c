"""Training data made ready: split, restyled and read into documents."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Self

from workup.case import Example
from workup.errors import InputError, quote_name
from workup.gman.fitting.restyle import Restyler
from workup.gman.fitting.targets import Targets
from workup.gman.inputs.document import Document, make_document
from workup.gman.settings import Design, GmanSettings
from workup.model.observation import Observer
from workup.model.options import Progress
from workup.text.reader import Reader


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


def restyled(
    examples: Sequence[Example], settings: GmanSettings, reader: Reader, seed: int
) -> Iterator[tuple[Example, float]]:
    """Yield the copies that the settings ask for, each with its weight."""
    restyler = Restyler(reader, seed)
    for weights, rewrite in (
        (settings.formal_copies, restyler.formal),
        (settings.lay_copies, restyler.lay),
    ):
        for source, weight in weights.items():
            originals = [example for example in examples if example.source == source]
            if not originals:
                raise InputError(f"No training case has the source {quote_name(source)} to copy.")
            for example in originals:
                case = rewrite(example.case, reader.read(example.case))
                yield example.model_copy(update={"case": case}), weight
