"""Tells a cue from the same words in a finding's own wording: 'absent bowel sounds'.

A core wording hides the cues within it. Any other leaves them to act on the findings around it, so
that adding a wording changes little of what a trained model sees.
"""

from collections.abc import Sequence
from itertools import takewhile

from workup.text.context.cues import owners_of
from workup.text.matching.automaton import Fit
from workup.text.matching.spans import Phrases, contains, covered, starting
from workup.text.matching.words import Words
from workup.text.roles import DENIES_NEXT
from workup.text.spotting import UNKNOWN, Cue, Target

_MOST_NESTED = 12
"""Findings that may lie within one wording."""
_LIST_AHEAD = 12
_LIST_HEADS = frozenset({"no", "without", "无", "未"})
_LIST_JOINS = frozenset({"or", "nor", "、", "或", "及"})
_ARTICLES = frozenset({"the", "his", "her", "my"})
_LIST_ENDS = frozenset({".", ";", "。", "\n", "but", "with", "伴", "但", "有"})


def mark_lacks(words: Words, targets: Sequence[Target], phrases: Phrases) -> None:
    """Exempt a finding worded as a lack from an earlier negation: 'no fever, unable to walk'."""
    for target in targets if phrases["lacking"] else ():
        listed = target.first > 0 and words.words[target.first - 1].lower() in _LIST_JOINS
        if not (listed or target.denies or target.fit is Fit.NEGATED):
            target.is_assertion |= bool(phrases.starting("lacking", target.first, target.stop))


def without_own_cues(
    words: Words, targets: Sequence[Target], cues: list[Cue], phrases: Phrases
) -> list[Cue]:
    """Confine the cues that end within a wording beyond the core.

    A denial there still denies a finding within the wording: the pain of 'jaundice without pain'.
    """
    owners = owners_of(len(words.words), [target for target in targets if not target.core])
    kept = []
    for cue in cues:
        owner = owners[cue.stop - 1] if cue.roles.is_trigger else None
        if owner is None:
            kept.append(cue)
        elif _is_own_denial(cue, owner, phrases) and not _heads_list(words, cue, owner):
            owner.is_assertion |= cue.first <= owner.first
            for inner in starting(targets, owner.first, owner.stop)[:_MOST_NESTED]:
                if _denies_within(words, cue, inner, owner):
                    inner.modifiers["absent"] = cue
        elif _is_false_pseudo(cue, owner, phrases):
            kept.append(Cue(cue.first, owner.first, DENIES_NEXT))
        elif not (cue.roles.forward and owner.first < cue.first and cue.stop == owner.stop):
            kept.append(cue)  # But not the relative of "taller than her parents".
    return kept


def share_denials(words: Words, targets: Sequence[Target], phrases: Phrases) -> None:
    """Pass on a denial that one finding holds in its own words to another that it also denies.

    That is the 'relieved by rest' of 'not relieved by rest', the drink of 'does not smoke or
    drink', and the 'pain to the arm' of 'no radiation of pain to the arm'.
    """
    for owner in targets:
        for negator in phrases.starting("negating", owner.first, owner.stop - 1):
            cue = Cue(negator.first, negator.stop, DENIES_NEXT)
            if owner.core and owner.fit is not Fit.NEGATED:
                _deny_from(targets, cue.stop, cue, beyond=owner.stop)
            joined = [word.lower() for word in words.words[owner.stop : owner.stop + 2]]
            if owner.denies and joined and (joined[0] in _LIST_JOINS or joined[0] == "of"):
                has_article = joined[-1] in _ARTICLES
                _deny_from(targets, owner.stop + 1 + has_article, cue, beyond=owner.stop)


def _deny_from(targets: Sequence[Target], first: int, cue: Cue, beyond: int) -> None:
    """Deny the findings that start at a word and reach at least so far."""
    for target in starting(targets, first, first + 1)[:_MOST_NESTED]:
        if target.stop >= beyond and not (target.is_assertion or target.denies):
            target.modifiers["absent"] = cue


def drop_descriptions(targets: Sequence[Target]) -> None:
    """Drop a negated negative adjective: 'denies painless jaundice' does not affirm pain."""
    denied = [t for t in targets if t.denies and "absent" in t.modifiers and t.celsius is None]
    named = covered(target for target in targets if not target.denies) if denied else ()
    for target in denied:
        if target.stop in named:
            target.concept, target.denies = UNKNOWN, False


def disregard_own_words(targets: Sequence[Target]) -> None:
    """Keep a cue within a non-core wording from judging it: 'recurrent falls in the past'."""
    for target in (target for target in targets if not target.core):
        for status, cue in list(target.modifiers.items()):
            if contains(target, cue):
                del target.modifiers[status]
        if target.answer and target.answer.stop <= target.stop:
            target.answer = None


def _is_own_denial(cue: Cue, owner: Target, phrases: Phrases) -> bool:
    """Whether a cue denies by a word of the wording, like the 'has no' of 'has no wet diapers'."""
    if not cue.roles.gives("absent"):
        return False
    return cue.first >= owner.first or bool(phrases.starting("lacking", owner.first, cue.stop))


def _is_false_pseudo(cue: Cue, owner: Target, phrases: Phrases) -> bool:
    """Whether 'no relief' denies a finding after all, as in 'no relief with antacids'."""
    opens_with_denial = bool(phrases.starting("lacking", cue.first, owner.first))
    return "pseudo" in cue.roles.kinds and opens_with_denial and not owner.is_assertion


def _denies_within(words: Words, cue: Cue, inner: Target, owner: Target) -> bool:
    if cue.stop == owner.stop:
        return inner.stop <= cue.first
    forward = cue.roles.forward
    adjacent = inner.first == cue.stop or words.words[inner.first - 1].lower() in _LIST_JOINS
    return forward is not None and inner.first >= cue.stop and (adjacent or forward.reach != "next")


def _heads_list(words: Words, cue: Cue, owner: Target) -> bool:
    """Whether a denial goes on past its wording, as in 'no flatus, nausea or vomiting'."""
    if not cue.roles.forward or cue.roles.forward.reach == "next":
        return False
    ahead = map(str.lower, words.words[owner.stop : cue.stop + _LIST_AHEAD])
    own = _LIST_HEADS.intersection(word.lower() for word in words.words[cue.first : cue.stop])
    listed = takewhile(lambda word: word not in own and word not in _LIST_ENDS, ahead)
    return bool(own) and not _LIST_JOINS.isdisjoint(listed)
