"""Lets the learned tagger add to what the lexicon finds in Chinese text, and correct its edges."""

import re

from workup.text.matching.spans import BY_FIRST, starting
from workup.text.matching.words import HAN_CHARACTER, Words
from workup.text.measurements.temperature import fever_target, temperatures
from workup.text.spotting import UNKNOWN, Target
from workup.text.tagger import shipped_tagger

_DENIAL = re.compile("[不无没未否]")
_NOT_FOUND = re.compile("无(?![力神法])|未[见及触扪闻]")
"""Denials that the tagger takes into a span, as in 甲状腺无肿大."""
_PUNCTUATION = re.compile(r"[,;:。、!?\s\u3040-\u30ff]")
_RULE = re.compile("超过|高于|低于|大于|小于|不到|以上|以下|以内|如果")
_NEAR = 6


def has_chinese(text: str) -> bool:
    """Whether a text has a Chinese character."""
    return not text.isascii() and HAN_CHARACTER.search(text) is not None


def with_tagged(words: Words, targets: list[Target]) -> list[Target]:
    """Merge the tagger's spans into the lexicon's targets, which are in text order.

    The lexicon decides the concept, and its terms stand whatever the tagger says. The exceptions
    are ambiguous, so the tagger must agree: a term of one character (烧 is also to cook), and a
    threshold such as 超过38.5度, which is mostly advice on when to give a medicine.
    The tagger was trained beside the core findings, so it neither sees nor changes the others.
    """
    non_core = [target for target in targets if not target.core]
    targets = [target for target in targets if target.core]
    confirmed: set[Target] = set()
    added = []
    hints = [words.span(target.first, target.stop) for target in targets]
    for start, end in shipped_tagger().spans(words.text, hints):
        first, stop = words.covering(start, end)
        text = words.text[start:end]
        if first == stop or _PUNCTUATION.search(text):
            continue
        met = [target for target in starting(targets, first - 12, stop) if target.stop > first]
        confirmed.update(met)
        solid = [target for target in met if not _is_one_character(words, target)] or met
        if not met:
            added += _new_finding(text, first, stop)
        elif len(solid) == 1 or all(target.concept == "fever" for target in solid):
            main = solid[-1]
            if first <= main.first and main.stop <= stop and _can_widen(words, main, start, end):
                main.first, main.stop = first, stop
                confirmed.difference_update(t for t in met if t is not main)
    kept = [t for t in targets if t in confirmed or not _is_ambiguous(words, t)]
    return sorted(kept + added + non_core, key=BY_FIRST)


def _new_finding(text: str, first: int, stop: int) -> list[Target]:
    """Make a finding of a span that only the tagger found: a bare '38.5', or unlisted words."""
    for reading in temperatures("体温" + text):
        return [fever_target(first, stop, reading.celsius, chinese=True)]
    if not has_chinese(text):
        return []
    return [Target(first, stop, UNKNOWN, denies=bool(_NOT_FOUND.search(text)))]


def _can_widen(words: Words, target: Target, start: int, end: int) -> bool:
    """Whether the words that would join a term hold no denial."""
    own_start, own_end = words.span(target.first, target.stop)
    text = words.text
    return not (_DENIAL.search(text, start, own_start) or _NOT_FOUND.search(text, own_end, end))


def _is_one_character(words: Words, target: Target) -> bool:
    return target.stop - target.first == 1 and bool(HAN_CHARACTER.match(words.words[target.first]))


def _is_ambiguous(words: Words, target: Target) -> bool:
    if target.celsius is None:
        return _is_one_character(words, target)
    start, end = words.span(target.first, target.stop)
    return bool(_RULE.search(words.text, max(0, start - _NEAR), end + 2))
