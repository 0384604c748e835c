"""Binds the answers of a form to their findings: 'Fever: no', 'cough +', '发热(-)'."""

from itertools import pairwise

from workup.text.context.cues import Event
from workup.text.matching.words import Words
from workup.text.roles import Role, combine_roles
from workup.text.spotting import Cue, Target

_FILLERS = frozenset(':-=?|([*" ._…')
_CLOSED = frozenset(")]】☐☑☒")
_MOST_FILLERS = 60
_MOST_NESTED = 4
_SIGNS_APART = 200
_ALTERNATIVES = (["/"], ["、"], ["or"], [","], ["及"], ["或"])
_DENIES_LIST = combine_roles(frozenset({Role("list", "absent")}))


def bind_answers(words: Words, events: list[Event]) -> list[Event]:
    """Set `answer` on the findings that have one, and return the events without those cues."""
    rest: list[Event] = []
    labels: list[Target] = []
    edge = 0  # Where the question ends.
    prefixed = None  # In "(-) fever (+) cough" each sign comes first. Where the last one ends.
    for index, event in enumerate(events):
        if isinstance(event, Target):
            if labels and not _continues(words, labels, event):
                labels = []
            if event.first != prefixed:
                # A finding within a longer one leaves the question open to the end of that.
                edge = max(edge, event.stop) if labels else event.stop
                labels.append(event)
            rest.append(event)
            continue
        asks = bool(labels) and _prolongs_question(words, edge, event)
        is_prefix = _is_prefix(words, event)
        if (
            labels
            and not (is_prefix and prefixed is not None)
            and not _is_dash(words, event)
            and _answers(words, edge, event, events[index + 1 : index + 6])
        ):
            for label in _asked_together(words, labels, event):
                label.answer = event
            if not event.roles.mark and not asks:
                labels = []
                continue
        elif is_prefix:
            event = _as_prefix(words, event, after_another=prefixed is not None)
            prefixed = event.stop
        edge = event.stop if asks else edge
        if event.roles.mark in ("stop", "line"):
            prefixed = None
        rest.append(event)
    return rest


def _is_dash(words: Words, cue: Cue) -> bool:
    """Whether a hyphen stands apart at the end of a line, with no plus near to make it a minus."""
    if words.words[cue.first : cue.stop] != ["-"]:
        return False
    text, start = words.text, words.starts[cue.first]
    following = text[start + 1 : start + 4].lstrip(" ")
    stands_apart = text[start - 1] == " " and following.startswith(("\r", "\n"))
    return stands_apart and "+" not in text[max(0, start - _SIGNS_APART) : start + _SIGNS_APART]


def _prolongs_question(words: Words, edge: int, cue: Cue) -> bool:
    """Whether a cue is the middle of 'Fever in the last week: no' or 'Fever: pt denies'."""
    if "asks" not in cue.roles.kinds:
        return False
    gap = _gap(words, edge, cue)
    in_form = gap == [":"] or words.words[cue.stop : cue.stop + 1] in ([":"], ["?"])
    return in_form and _FILLERS.issuperset(gap)


def _gap(words: Words, edge: int, cue: Cue) -> list[str]:
    """Return the words from an edge to a cue, or a NUL if that is backwards or far."""
    return words.words[edge : cue.first] if 0 <= cue.first - edge <= _MOST_FILLERS else ["\0"]


def _is_prefix(words: Words, cue: Cue) -> bool:
    """Whether a cue is a sign that could belong to the word after it."""
    is_sign = not cue.roles.mark and not words.words[cue.stop - 1].isalpha()
    return is_sign and cue.roles.forward is not None and words.is_word(cue.stop)


def _as_prefix(words: Words, sign: Cue, *, after_another: bool) -> Cue:
    """Let the sign of '(-) fever, chills' head a list, unless it may answer the word before it."""
    opens = after_another or sign.first == 0 or not words.is_word(sign.first - 1)
    if opens and words.words[sign.first : sign.stop] == ["(", "-", ")"]:
        return Cue(sign.first, sign.stop, _DENIES_LIST)
    return sign


def is_query(words: Words, mark: Cue) -> bool:
    """Tell the query in 'cough ?pneumonia' from the question 'Fever? Cough.'."""
    end = words.ends[mark.first]
    following = words.text[end : end + 1]
    return following.isalpha() and following.isascii()


def _continues(words: Words, labels: list[Target], target: Target) -> bool:
    end = max(label.stop for label in labels[-_MOST_NESTED:])
    return target.first < end or words.words[end : min(target.first, end + 2)] in _ALTERNATIVES


def _asked_together(words: Words, labels: list[Target], answer: Cue) -> list[Target]:
    """Return the labels that share an answer. Commas join only a list: 'A, B, C: none'."""
    commas = [
        n
        for n, (earlier, label) in enumerate(pairwise(labels), 1)
        if label.first > earlier.first and words.words[label.first - 1] == ","
    ]
    before = words.words[labels[0].first - 1] if labels[0].first else "."
    opens_field = before in ".;:-*" or before.isspace()
    has_colon = ":" in words.words[labels[-1].stop : answer.stop]
    if not commas or (len(commas) > 1 and opens_field and has_colon):
        return labels
    return labels[commas[-1] :]


def _answers(words: Words, edge: int, cue: Cue, ahead: list[Event]) -> bool:
    """Whether a cue is the answer in 'Fever: no', rather than the start of 'Cough: no sputum'."""
    if not _can_answer(cue) or not _follows(words, edge, cue):
        return False
    if cue.roles.mark:
        return not is_query(words, cue)
    if words.words[cue.stop - 1] in _CLOSED:
        return True
    following = words.words[cue.stop : cue.stop + 4]
    if not words.is_word(cue.stop):
        return following[:1] != [":"]
    only_answers = cue.roles.forward is None and not cue.roles.denial
    if words.is_word(cue.first) and (
        only_answers or (":" in _gap(words, edge, cue) and ":" in following)
    ):
        return True
    return _is_next_field(words, cue, ahead)


def _follows(words: Words, edge: int, cue: Cue) -> bool:
    """Whether only the punctuation of a form lies between a finding and a cue."""
    between = _gap(words, edge, cue)
    if between == [","] or (between[-1:] and between[-1][0] in "\r\n"):
        stands_alone = words.is_word(cue.first) and not words.is_word(cue.stop)
        return stands_alone and (between == [","] or between[:-1] in ([":"], ["?"]))
    return between.count(".") != 1 and _FILLERS.issuperset(between)


def _can_answer(cue: Cue) -> bool:
    return cue.roles.backward is not None and cue.roles.backward.reach == "previous"


def _is_next_field(words: Words, cue: Cue, ahead: list[Event]) -> bool:
    """Whether another finding with an answer of its own follows, as in 'fever no cough yes'."""
    if not ahead or not isinstance(ahead[0], Target) or ahead[0].first != cue.stop:
        return False
    answer = next((event for event in ahead if isinstance(event, Cue)), None)
    if answer is None or answer.first != ahead[0].stop:
        return False
    if answer.roles.mark == "colon":
        return True
    if _can_answer(answer) and _is_attached(words, cue) and _is_attached(words, answer):
        return True  # "Fever- SOB- Cough+"
    # "cough no fever no chills" denies what follows each 'no'.
    return _can_answer(answer) and (answer.roles != cue.roles or not words.is_word(answer.stop))


def _is_attached(words: Words, cue: Cue) -> bool:
    """Whether a cue is a sign written hard against the word before it."""
    return not words.is_word(cue.first) and words.ends[cue.first - 1] == words.starts[cue.first]
