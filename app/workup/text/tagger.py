"""A small learned tagger that finds Chinese symptom wordings which no lexicon could list.

It is a dilated convolutional network over characters, character pairs and the lexicon's matches,
trained by `models/recipes/train_tagger.py` on the symptom spans of IMCS-21 (Chen et al., 2022)
and CMDD (Lin et al., 2019).
"""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file

WEIGHTS = Path(__file__).with_name("tagger.safetensors")
DILATIONS = (1, 2, 4, 8, 1)
TAGS = "OBMES"
"""Outside a span, its beginning, middle or end, or a span of a single character."""

_SPAN = re.compile("S|BM*E")
_CHUNK = 2048
"""Characters tagged at once, so that memory does not grow with the text."""
_MARGIN = sum(DILATIONS) + 1

Codes = NDArray[np.int64]
Span = tuple[int, int]


def tag_spans(length: int, spans: Iterable[Span]) -> Codes:
    """Return each character's place in `TAGS`."""
    tags = np.zeros(length, np.int64)
    for start, end in spans:
        own = "S" if end - start == 1 else "B" + "M" * (end - start - 2) + "E"
        tags[start:end] = [TAGS.index(tag) for tag in own]
    return tags


def code_points(text: str) -> tuple[Codes, Codes]:
    """Return a number for each character, and for each pair that a character ends."""
    characters = np.frombuffer(text.encode("utf-32-le", "replace"), np.uint32).astype(np.int64)
    return characters, np.concatenate(([0], characters[:-1] << 21 | characters[1:]))


def look_up(known: Codes, codes: Codes) -> Codes:
    """Return each code's row in the sorted `known`, whose row 0 stands for all unknown codes."""
    rows = np.searchsorted(known, codes).clip(max=len(known) - 1)
    return np.where(known[rows] == codes, rows, 0)


class Tagger:
    """Runs the network in numpy. Threads can share one."""

    def __init__(self, weights: Mapping[str, NDArray[np.generic]]) -> None:
        self._characters = weights["characters"].astype(np.int64)
        self._pairs = weights["pairs"].astype(np.int64)
        self._weights = {k: v.astype(np.float32) for k, v in weights.items() if v.dtype.kind == "f"}

    def spans(self, folded: str, hints: Iterable[Span]) -> list[Span]:
        """Return the spans of the symptoms in a text, given those that the lexicon found."""
        text = f"\n{folded}\n"
        hinted = np.pad(tag_spans(len(folded), hints), 1)
        tags = []
        for start in range(0, len(text), _CHUNK):
            margin = min(start, _MARGIN)
            window = slice(start - margin, start + _CHUNK + _MARGIN)
            chunk = self._tags(text[window], hinted[window])
            tags.append(chunk[margin : margin + _CHUNK])
        return [match.span() for match in _SPAN.finditer("".join(tags)[1:-1])]

    def _tags(self, text: str, hinted: Codes) -> str:
        """Return one letter of `TAGS` for each character.

        The hidden states h are (characters, width). A layer with dilation d computes
        h_t += relu(h_(t-d) L + h_t C + h_(t+d) R + b), and the output layer scores the tags.
        """
        weights = self._weights
        characters, pairs = code_points(text)
        hidden = weights["character_vectors"][look_up(self._characters, characters)]
        hidden += weights["pair_vectors"][look_up(self._pairs, pairs)] @ weights["pair_projection"]
        hidden += weights["hint_vectors"][hinted]
        for layer, dilation in enumerate(DILATIONS):
            left, centre, right = weights[f"kernel_{layer}"]
            mixed = hidden @ centre + weights[f"bias_{layer}"]
            mixed[dilation:] += hidden[:-dilation] @ left
            mixed[:-dilation] += hidden[dilation:] @ right
            hidden += np.maximum(mixed, 0)
        scores = hidden @ weights["output"] + weights["output_bias"]
        return "".join(map(TAGS.__getitem__, scores.argmax(axis=1).tolist()))


@cache
def shipped_tagger() -> Tagger:
    """Load the shipped weights, on first use."""
    return Tagger(load_file(WEIGHTS))
