"""Words and n-grams are known by their hashes, so look-ups are array operations."""

import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Floats = NDArray[np.float32]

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
        """Look up each key. Only one whose slot another key holds has to be searched for."""
        if not len(self.keys):
            return np.zeros_like(keys)
        numbers: Ints = self._slots[keys & (len(self._slots) - 1)].astype(np.int64)
        displaced = (numbers > 0) & (self.keys[numbers - 1] != keys)
        sought = keys[displaced]
        places = np.searchsorted(self.keys, sought).clip(max=len(self.keys) - 1)
        numbers[displaced] = np.where(self.keys[places] == sought, places + 1, 0)
        return numbers

    @cached_property
    def _slots(self) -> NDArray[np.int32]:
        """By the low bits of a key, the number of one that has them. Most slots are empty."""
        slots = np.zeros(4 << len(self).bit_length(), np.int32)
        slots[self.keys & (len(slots) - 1)] = np.arange(1, len(self))
        return slots
