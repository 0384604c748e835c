"""Words and n-grams are known by their hashes, so look-ups are array operations."""

import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

import numpy as np

from workup.model.arrays import Ints

_MULTIPLIER = 0x5851F42D4C957F2D


def key(text: str) -> int:
    """Hash a string, the same in every process."""
    return zlib.crc32(text.encode(errors="surrogatepass"))


def joined(first: Ints, second: Ints | int) -> Ints:
    """Hash ordered pairs of keys."""
    return first * _MULTIPLIER + second + 1


@dataclass(frozen=True)
class Vocabulary:
    """Sorted keys, numbered from 1. Number 0 stands for every other key."""

    keys: Ints

    @classmethod
    def count(cls, documents: Iterable[Ints], most: int) -> tuple[Self, Ints]:
        """Keep the `most` commonest keys that two documents share, with how many have each."""
        distinct = np.concatenate([np.unique(keys) for keys in documents])
        keys, counts = np.unique(distinct, return_counts=True)
        commonest = np.sort(np.argsort(-counts, kind="stable")[:most])
        kept = commonest[counts[commonest] > 1]
        return cls(keys[kept]), counts[kept]

    def __len__(self) -> int:
        return len(self.keys) + 1

    def numbers(self, keys: Ints) -> Ints:
        """Look up each key, by binary search."""
        if not len(self.keys):
            return np.zeros_like(keys)
        places = np.searchsorted(self.keys, keys).clip(max=len(self.keys) - 1)
        return np.where(self.keys[places] == keys, places + 1, 0)
