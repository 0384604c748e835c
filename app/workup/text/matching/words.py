"""Splitting text into the words, numbers, Chinese characters and marks that patterns match."""

import re
from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import accumulate

from opencc import OpenCC

HAN = "\u3400-\u9fff"
"""Chinese characters, as a range for a regular expression."""
HAN_CHARACTER = re.compile(f"[{HAN}]")
LETTERS = "A-Za-zÀ-ÖØ-öø-ɏ"
NUMBER, YEAR, LINE_BREAK = "#", "#year", "\n"
SENTENCE_ENDS = frozenset(".;!?。\n\r")
"""The first characters of the words that end a sentence."""

_FOLDED = {
    **{code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)},
    **dict.fromkeys(map(ord, "\u3000\xa0\u2009\u202f\u200b\ufeff"), ord(" ")),
    **dict.fromkeys(map(ord, "\u2028\u2029\x0b\x0c\x85"), ord("\n")),
    **dict.fromkeys(map(ord, "‐‑‒–—−﹣\x1e"), ord("-")),
    **dict.fromkeys(map(ord, "‘’ʼ´"), ord("'")),
    **dict.fromkeys(map(ord, "º˚"), ord("°")),
    **str.maketrans("﹕∶﹐﹔｡､", "::,;。、"),
}
_ASCII_FOLDED = re.compile("[\x0b\x0c\x1e]")
"""Word's line break, page break and non-breaking hyphen."""
_WORD = re.compile(
    rf"""(
      [{LETTERS}]+(?:'[A-Za-z]+)?
    | [0-9]+(?:\.[0-9]+)?
    | [\r\n]\s*
    | [^\s\ufe0f-]  # U+FE0F only asks for an emoji's colour
    | (?<![A-Za-z0-9])- | -(?![A-Za-z0-9]) | (?<=[0-9])-(?=[0-9])  # any hyphen but in a compound
    | (?<=[{HAN}])[ \t]+(?=[{HAN}])  # in Chinese, a space is punctuation
    )""",
    re.VERBOSE,
)
_BRITISH = re.compile(
    r"(?<=[a-z])[ao](?=e[a-z]{2})|^o(?=e[a-z]{3})|(?<=rrh)o(?=e)|(?<=\w{3}o)u(?=r)"
)
_LONGEST_WORD = 60
_YEAR = re.compile(r"(?:19|20)\d\d")
_ONE_SYLLABLE = re.compile(r"(?:s?qu|[^aeiou]+)[aeiou][^aeiouwxy]")
_NOT_VERBS = frozenset({"severe", "morale", "locale", "rationale", "humane"})
"""Longer words that their final e alone tells from another: severe is not severed."""
_CONTRACTIONS = ("'ll", "'d", "'re", "'m", "'ve")


@dataclass(frozen=True, slots=True)
class Words:
    """A folded text and its words. `text[starts[i]:ends[i]]` is `words[i]`."""

    text: str
    words: list[str]
    starts: list[int]
    ends: list[int]

    @classmethod
    def of(cls, folded: str) -> "Words":
        """Split text that has been through `fold`."""
        pieces = _WORD.split(folded)
        offsets = list(accumulate(map(len, pieces)))
        return cls(folded, pieces[1::2], offsets[:-1:2], offsets[1::2])

    def span(self, first: int, stop: int) -> tuple[int, int]:
        """Return the span of characters that `words[first:stop]` take up."""
        return self.starts[first], self.ends[stop - 1]

    def is_word(self, index: int) -> bool:
        """Whether there is a word or a number at an index, rather than a mark or the end."""
        return index < len(self.words) and self.words[index][0].isalnum()

    def covering(self, start: int, end: int) -> tuple[int, int]:
        """Return `first, stop`: the words that a span of characters touches."""
        return bisect_right(self.ends, start), bisect_left(self.starts, end)


def fold(text: str) -> str:
    """Replace full-width, typographic and Traditional Chinese forms, keeping every offset."""
    if text.isascii() and not _ASCII_FOLDED.search(text):
        return text
    return text.translate(_folded_and_simplified())


@cache
def _folded_and_simplified() -> dict[int, int]:
    """Add OpenCC's simplified form of each character. Taken one by one, none moves an offset."""
    characters = [chr(code) for code in range(ord(HAN[0]), ord(HAN[-1]) + 1)]
    simplified = OpenCC("t2s").convert("\n".join(characters)).split("\n")
    pairs = zip(characters, simplified, strict=True)
    return _FOLDED | {ord(old): ord(new) for old, new in pairs if old != new and new <= HAN[-1]}


def spelling(word: str) -> str:
    """Return a word in lower case, without an apostrophe that people often leave out."""
    word = word.lower()
    return word if word.endswith(_CONTRACTIONS) else word.replace("'", "")


def stem(word: str) -> str:
    """Return what the regular inflections and the British spelling of a word have in common."""
    word = spelling(word)
    if len(word) < 4 or word in _NOT_VERBS:
        return word
    word = _BRITISH.sub("", word)
    if word.endswith(("ies", "ied")) and len(word) > 4:
        return word[:-3] + "y"
    if word.endswith("s") and not word.endswith(("ss", "us", "is")):
        word = word[:-1]
    for suffix in ("ing", "ed"):
        root = word.removesuffix(suffix)
        has_vowel = any(c in "aeiouy" for c in root[:-1] + root[2:])
        if root != word and has_vowel and not word.endswith("eed"):
            return _without_suffix(root)
    return word[:-1] if word.endswith("e") and not _is_short(word[:-1]) else word


def _without_suffix(root: str) -> str:
    """Undo the spelling changes of -ing and -ed: stabb(ing) is stab, and hat(ing) is hate."""
    is_long = len(root) > (4 if root[-1] == "r" else 3)
    if is_long and root[-1] == root[-2] and root[-1] not in "lsfz":
        return root[:-1]
    return root + "e" if _is_short(root) else root


def _is_short(root: str) -> bool:
    """Whether a final e tells two words apart, as in not and note, or spin and spine."""
    return len(root) < 3 or _ONE_SYLLABLE.fullmatch(root) is not None


@lru_cache(maxsize=1 << 15)  # Saves some 4% of the time of the first English notes.
def _word_symbols(word: str) -> tuple[str, ...]:
    named = (stem(word), "=" + spelling(word))
    capitals = word.removesuffix("s").removesuffix("'")
    return (*named, capitals) if capitals.isupper() else named


def symbols(word: str) -> tuple[str, ...]:
    """Return every way in which a pattern can name a word of the text."""
    if word.isspace():
        return (LINE_BREAK if word[0] in "\r\n" else " ",)
    if word[0] in "0123456789":
        return (word, NUMBER, YEAR) if _YEAR.fullmatch(word) else (word, NUMBER)
    if not word[0].isalpha():
        return ("\\" + word,)
    return _word_symbols(word) if len(word) <= _LONGEST_WORD else (word,)
