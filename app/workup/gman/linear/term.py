"""The linear term: TF-IDF features of a document, each with a weight for every diagnosis.

With a few thousand records it is stronger than the network, and their errors differ. The features
come in blocks, each scaled to its own length so that a long history cannot drown the chief
complaint. Each is counted once more for the kind of record (with or without a chief complaint, of
a child or not), as in Daumé's feature augmentation: the same words mean different things there.
Where the training records name their sources, the likeliest source can be the kind of record.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from workup.gman.inputs.document import SECTIONS, Document
from workup.gman.inputs.vocabulary import Vocabulary, joined, key
from workup.model.arrays import Floats32, Ints, Tensors, under_prefix, with_prefix

_CHIEF_COMPLAINT = SECTIONS.index("chief_complaint")
_PRESENT_ILLNESS = SECTIONS.index("present_illness")
_OPENING = 30
"""The units with which the present illness starts, and usually says what is wrong."""
_BLOCK_LENGTHS = {
    "units": 1.0,
    "pairs": 1.0,
    "stems": 1.0,
    "complaint": 0.55,
    "opening": 0.7,
    "affirmed": 0.7,
    "denied": 0.3,
    "patient": 0.4,
}


class Occurrences(NamedTuple):
    """The F distinct features of one document, and where each occurs.

    Places count the document's units, then its affirmed and its denied nodes, then its patient.
    """

    keys: Ints
    """(3, F): as all records share a feature, and as two narrower kinds of record do."""
    blocks: Ints
    counts: Ints
    features: Ints
    """For each occurrence, like `firsts` and `lasts`: which of the F it is."""
    firsts: Ints
    lasts: Ints

    @classmethod
    def of(cls, document: Document) -> Self:
        """Find them all."""
        keys, firsts, lasts = zip(*_blocks(document), strict=True)
        each_block = np.repeat(np.arange(len(keys)), [len(block) for block in keys])
        shared, features, counts = np.unique(
            joined(np.concatenate(keys), each_block), return_inverse=True, return_counts=True
        )
        blocks = np.empty_like(shared)
        blocks[features] = each_block
        headed = int(_CHIEF_COMPLAINT in document.sections)
        kinds = (headed, 2 + 2 * headed + document.person.child)
        copies = np.stack([shared, *(joined(shared, kind) for kind in kinds)])
        return cls(copies, blocks, counts, features, np.concatenate(firsts), np.concatenate(lasts))

    def within(self, source: int) -> Self:
        """Return the same with a source as the narrowest kind of record."""
        return self._replace(keys=np.stack([*self.keys[:2], joined(self.keys[0], -2 - source)]))


def _blocks(document: Document) -> Iterator[tuple[Ints, Ints, Ints]]:
    """Yield the keys, first places and last places of each of `_BLOCK_LENGTHS`."""
    units, places = document.units, np.arange(len(document.units))
    pairs = joined(units[:-1], units[1:])
    yield units, places, places
    yield pairs, places[:-1], places[1:]
    yield document.stems, places, places
    complaint = places[document.sections == _CHIEF_COMPLAINT]
    for part in (complaint, places[document.sections == _PRESENT_ILLNESS][:_OPENING]):
        starts = part[:-1]
        yield np.r_[units[part], pairs[starts]], np.r_[part, starts], np.r_[part, starts + 1]
    start = len(units)
    for nodes in (document.affirmed, document.denied):
        places = np.arange(start, start + len(nodes))
        yield np.array([key(node) for node in nodes], dtype=np.int64), places, places
        start += len(nodes)
    traits = np.array(document.traits, dtype=np.int64)
    yield traits, np.full_like(traits, start), np.full_like(traits, start)


@dataclass(frozen=True)
class FeatureSpace:
    """The features that a model knows."""

    vocabulary: Vocabulary
    idf: Floats32
    """Inverse document frequencies by number, so 0 for an unknown feature."""

    def weigh(self, occurrences: Occurrences) -> tuple[Ints, Floats32]:
        """Return the features' numbers and values, both (3, F).

        A value is (1 + log count) · idf, scaled so that each block's L2 norm is at most its length.
        """
        numbers, blocks = self.vocabulary.numbers(occurrences.keys), occurrences.blocks
        values = (1 + np.log(occurrences.counts)) * self.idf[numbers]
        norms = np.sqrt([np.bincount(blocks, row**2, len(_BLOCK_LENGTHS)) for row in values])
        scales = np.array(list(_BLOCK_LENGTHS.values())) / norms.clip(min=1)
        return numbers, (values * scales[:, blocks]).astype(np.float32)

    def row(self, occurrences: Occurrences) -> tuple[Ints, Floats32]:
        """Return the numbers and values of the features that the model knows."""
        numbers, values = self.weigh(occurrences)
        return numbers[numbers > 0], values[numbers > 0]


@dataclass(frozen=True)
class LinearTerm:
    """Logits that are a weighted sum of features."""

    space: FeatureSpace
    weights: Floats32
    """(features, L)"""
    bias: Floats32
    source_classifier: "LinearTerm | None" = None
    """Tells which source a record is most like."""

    @classmethod
    def restore(cls, tensors: Tensors) -> Self:
        """Undo `tensors`."""
        sources = under_prefix("sorter", tensors)
        return cls(
            FeatureSpace(Vocabulary(tensors["vocabulary"]), tensors["rarities"]),
            tensors["weights"].astype(np.float32),
            tensors["bias"],
            cls.restore(sources) if sources else None,
        )

    def tensors(self) -> Tensors:
        """Return its arrays for a checkpoint, the weights in half precision."""
        sources = self.source_classifier.tensors() if self.source_classifier else {}
        return {
            "vocabulary": self.space.vocabulary.keys,
            "rarities": self.space.idf,
            "weights": self.weights.astype(np.float16),
            "bias": self.bias,
            **with_prefix("sorter", sources),
        }

    def logits(self, document: Document) -> Floats32:
        """Return (L,)."""
        return self._logits(self._occurrences(document))

    def votes(self, document: Document, directions: Floats32) -> Floats32:
        """Share logits · `directions`, (L, K), out among the units and nodes: (places, K)."""
        occurrences = self._occurrences(document)
        numbers, values = self.space.weigh(occurrences)
        known = numbers > 0
        pulls = np.zeros((*numbers.shape, directions.shape[1]), dtype=np.float32)
        pulls[known] = values[known, None] * (self.weights[numbers[known]] @ directions)
        halves = pulls.sum(0).T / (2 * occurrences.counts)
        places = len(document.units) + len(document.affirmed) + len(document.denied)
        ends = np.r_[occurrences.firsts, occurrences.lasts]
        features = np.tile(occurrences.features, 2)
        votes = [np.bincount(ends, row[features], places)[:places] for row in halves]
        return np.stack(votes, 1).astype(np.float32)

    def _occurrences(self, document: Document) -> Occurrences:
        found = Occurrences.of(document)
        if self.source_classifier is None:
            return found
        return found.within(int(self.source_classifier._logits(found).argmax()))

    def _logits(self, occurrences: Occurrences) -> Floats32:
        numbers, values = self.space.row(occurrences)
        return values @ self.weights[numbers] + self.bias
