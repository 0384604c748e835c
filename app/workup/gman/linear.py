"""The linear term: TF-IDF features of a document, each with a weight for every diagnosis.

With a few thousand records it is stronger than the network, and their errors differ. The features
come in blocks, each scaled to its own length so that a long history cannot drown the chief
complaint. Each is counted once more for the kind of record (with or without a chief complaint, of
a child or not), as in Daumé's feature augmentation: the same words mean different things there.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from workup.gman.document import SECTIONS, Document
from workup.gman.vocabulary import Floats, Ints, Vocabulary, joined, key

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
    """Every occurrence of a feature in one document.

    Places count the document's units, then its affirmed and its denied nodes, then its patient.
    """

    keys: Ints
    blocks: Ints
    firsts: Ints
    lasts: Ints

    @classmethod
    def of(cls, document: Document) -> Self:
        """Find them all."""
        keys, firsts, lasts = zip(*_blocks(document), strict=True)
        blocks = np.repeat(np.arange(len(keys)), [len(block) for block in keys])
        shared = joined(np.concatenate(keys), blocks)
        headed = int(_CHIEF_COMPLAINT in document.sections)
        contexts = (headed, 2 + 2 * headed + document.person.child)
        return cls(
            np.concatenate([shared, *(joined(shared, context) for context in contexts)]),
            np.concatenate([blocks + copy * len(keys) for copy in range(3)]),
            np.concatenate(3 * firsts),
            np.concatenate(3 * lasts),
        )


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
    traits = np.array(document.person.traits, dtype=np.int64)
    yield traits, np.full_like(traits, start), np.full_like(traits, start)


class Features(NamedTuple):
    """A sparse row."""

    numbers: Ints
    values: Floats
    owners: Ints
    """For each occurrence, its place in `numbers`."""


@dataclass(frozen=True)
class FeatureSpace:
    """The features that a model knows."""

    vocabulary: Vocabulary
    rarities: Floats
    """Inverse document frequencies by number, so 0 for an unknown feature."""

    def features(self, occurrences: Occurrences) -> Features:
        """Weigh the occurrences by sublinear TF-IDF, block by block."""
        keys, owners, counts = np.unique(occurrences.keys, return_inverse=True, return_counts=True)
        numbers = self.vocabulary.numbers(keys)
        blocks = np.empty_like(keys)
        blocks[owners] = occurrences.blocks
        values = (1 + np.log(counts)) * self.rarities[numbers]
        norms = np.sqrt(np.bincount(blocks, values**2, 3 * len(_BLOCK_LENGTHS))).clip(min=1)
        lengths = np.tile(list(_BLOCK_LENGTHS.values()), 3)
        return Features(numbers, (values * (lengths / norms)[blocks]).astype(np.float32), owners)


@dataclass(frozen=True)
class LinearTerm:
    """Logits that are a weighted sum of features."""

    space: FeatureSpace
    weights: Floats
    """(features, L)"""
    bias: Floats

    def logits(self, document: Document) -> Floats:
        """Return (L,)."""
        features = self.space.features(Occurrences.of(document))
        known = features.numbers > 0
        return features.values[known] @ self.weights[features.numbers[known]] + self.bias

    def votes(self, document: Document, directions: Floats) -> Floats:
        """Share logits · `directions`, (L, K), out among the units and nodes: (places, K)."""
        occurrences = Occurrences.of(document)
        numbers, values, owners = self.space.features(occurrences)
        each = (values / np.bincount(owners))[:, None] * (self.weights[numbers] @ directions)
        places = len(document.units) + len(document.affirmed) + len(document.denied)
        ends = np.r_[occurrences.firsts, occurrences.lasts]
        halves = np.tile(each[owners] / 2, (2, 1))
        votes = [np.bincount(ends, column, places)[:places] for column in halves.T]
        return np.stack(votes, 1).astype(np.float32)
