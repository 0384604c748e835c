"""Splitting a text so that an encoder reads all of it."""

import math
from itertools import pairwise
from typing import NamedTuple

from tokenizers import Tokenizer

_LONG = 5_000


class Window(NamedTuple):
    """A piece of text that an encoder can take whole, and its token ids."""

    text: str
    ids: list[int]


def split_into_windows(text: str, tokenizer: Tokenizer, size: int) -> list[Window]:
    """Cut `text` into near-equal pieces of at most `size` tokens, between words where possible.

    Joined, the pieces are `text`. The tokenizer must neither truncate nor pad.
    """
    # `encode` is quicker to start, but only `encode_batch` lets other threads run meanwhile.
    encoding = tokenizer.encode(text) if len(text) < _LONG else tokenizer.encode_batch([text])[0]
    if len(encoding) <= size:
        return [Window(text, encoding.ids)]
    tokens = [
        (word, start)
        for word, (start, _) in zip(encoding.word_ids, encoding.offsets, strict=True)
        if word is not None
    ]
    room = size - (len(encoding) - len(tokens))
    # A tenth is kept free, since moving a cut back to the start of a word lengthens a piece.
    count = math.ceil(len(tokens) / (0.9 * room))
    cuts = {0, len(text)}
    for piece in range(1, count):
        ideal = piece * len(tokens) // count
        nearby = range(ideal, max(ideal - room // 10, 0), -1)
        cut = next((at for at in nearby if tokens[at][0] != tokens[at - 1][0]), ideal)
        cuts.add(tokens[cut][1] or 1)
    return [
        window
        for start, end in pairwise(sorted(cuts))
        for window in split_into_windows(text[start:end], tokenizer, size)
    ]


def whole_text_tokenizer(definition: str) -> Tokenizer:
    """Build a tokenizer from its JSON, without the truncation and padding saved in it."""
    tokenizer = Tokenizer.from_str(definition)
    tokenizer.no_truncation()
    tokenizer.no_padding()
    return tokenizer
