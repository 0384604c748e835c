"""Reads a misspelt clinical word as the word that was meant, and leaves every real word alone."""

import dataclasses
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Set
from functools import cache, lru_cache

from spellchecker import SpellChecker

from workup.text.matching.words import Words, stem, symbols

_SHORTEST, _LONGEST = 4, 24
_SHORTEST_BY_SOUND = 6
_SOUNDS = re.compile(r"(?P<f>ph)|(?P<s>z|c(?=[eiy]))|(?P<k>c[hk]?)|(?P<a>[aeiouy]+)|(?<=r)h")
_DOUBLED = re.compile(r"(.)\1+")
_TITLES = frozenset({"dr", "mr", "mrs", "ms", "miss", "prof"})


class Speller:
    """Corrects to a closed list of words. Threads can share one.

    A word is corrected if neither the lexicon nor an English dictionary has it, and it begins like
    a listed word and is one edit from it or sounds like it. A choice of two leaves it as it is.
    """

    def __init__(self, meant: Iterable[str], known: Set[str]) -> None:
        """Take the words to correct to, and the symbols that the lexicon's patterns hold."""
        self._known = known
        self._by_deletion: dict[str, list[str]] = defaultdict(list)
        self._by_sound: dict[str, list[str]] = defaultdict(list)
        for word in meant:
            self._by_sound[_sound(word)].append(word)
            for shorter in {word, *_without_a_letter(word)}:
                self._by_deletion[shorter].append(word)
        self._meant = lru_cache(maxsize=1 << 15)(self._find)  # Saves 3% on English, or more.

    def corrected(self, words: Words) -> Words:
        """Return the words with the misspelt ones replaced. Their offsets stay."""
        spelled = words.words
        misspelt = set(
            filter(self._meant, {word for word in spelled if _SHORTEST <= len(word) <= _LONGEST})
        )
        if not misspelt:
            return words
        fixed = [
            self._meant(word) if word in misspelt and not _is_name(spelled, index) else word
            for index, word in enumerate(spelled)
        ]
        return dataclasses.replace(words, words=fixed)

    def _find(self, spelled: str) -> str:
        """Return the word that was meant, or nothing."""
        word = spelled.lower()
        if not (word.isascii() and word.isalpha()):
            return ""
        if spelled.isupper() and len(word) < _SHORTEST_BY_SOUND:
            return ""  # An abbreviation.
        near = {
            meant
            for shorter in (word, *_without_a_letter(word))
            for meant in self._by_deletion.get(shorter, ())
            if meant[0] == word[0] and _is_one_edit(word, meant)
        }
        if not near and len(word) >= _SHORTEST_BY_SOUND:
            near = {m for m in self._by_sound.get(_sound(word), ()) if _shares_letters(word, m)}
        if len(set(map(stem, near))) != 1 or not self._known.isdisjoint(symbols(spelled)):
            return ""
        return "" if word in _dictionary() else min(near)


@cache
def _dictionary() -> SpellChecker:
    """Load the English dictionary, when a word first looks misspelt."""
    return SpellChecker(language="en")


def _without_a_letter(word: str) -> Iterator[str]:
    return (word[:index] + word[index + 1 :] for index in range(len(word)))


def _is_one_edit(word: str, meant: str) -> bool:
    """Whether a letter was added, lost, changed or swapped, in words that share a shorter form."""
    if len(word) != len(meant):
        return True
    wrong = [n for n, (one, other) in enumerate(zip(word, meant, strict=True)) if one != other]
    return len(wrong) <= 1 or (len(wrong) == 2 and sorted(word) == sorted(meant))


def _sound(word: str) -> str:
    """Return a word's consonants as they sound, with one mark for each run of vowels."""
    return _DOUBLED.sub(
        r"\1", _SOUNDS.sub(lambda match: match.lastgroup or "", word.removesuffix("e"))
    )


def _shares_letters(word: str, meant: str) -> bool:
    letters, others = (set(each.replace("z", "s")) for each in (word, meant))
    return word[0] == meant[0] and len(letters ^ others) <= 2


def _is_name(words: list[str], index: int) -> bool:
    """Whether a capital marks a name, rather than the start of a statement."""
    if index == 0 or not words[index].istitle():
        return False
    before = [word.lower() for word in words[max(0, index - 2) : index]]
    return before[-1].isalpha() or (before[-1] == "." and before[0] in _TITLES)
