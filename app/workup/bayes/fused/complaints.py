"""Which clauses of a note may be a complaint, and so are worth showing to a detector.

An encoder sees the subject of a clause and hardly what is said of it: "no cough" is much like
"cough", and "the chest feels fine" much like "the chest feels sore".
"""

import re

from workup.bayes.text.notes import Note
from workup.text.tokens import tokenize

_ABOUT_NOW = ("present", "uncertain")
_EXAMINATIONS = ("physical_exam", "supplementary_exam")
_FEWEST_WORDS = 3
"""A shorter clause is a fragment of a list: the "dry" of "skin warm, dry" is no cough."""
_HEALTHY = re.compile(
    r"\b(?:normal(?:ly)?|good|fine|ok(?:ay)?|clear|unremarkable|healthy|intact|patent|wnl|nad)\b",
    re.IGNORECASE,
)


def worth_embedding(note: Note) -> list[int]:
    """Return the clauses in which no finding is denied, past, supposed or someone else's."""
    mentions, clauses = note.mentions, note.clauses
    barred = {clauses.holding(mention) for mention in mentions if mention.status not in _ABOUT_NOW}
    return [
        clause
        for clause in range(len(clauses.texts))
        if clause not in barred and clauses.passage(clause).section != "past_history"
    ]


def complaints(note: Note, clauses: list[int]) -> list[int]:
    """Keep the clauses that may be a complaint of the patient's, today. This reads them again."""
    texts, unsure = note.clauses.texts, _unsure(note)
    clauses = [
        clause
        for clause in clauses
        if note.clauses.passage(clause).section not in _EXAMINATIONS
        and not _HEALTHY.search(texts[clause])
        and (clause in unsure or len(tokenize(texts[clause])) >= _FEWEST_WORDS)
    ]
    statuses = note.clauses.judge(note.findings.reader, clauses)
    return [c for c, status in zip(clauses, statuses, strict=True) if status in _ABOUT_NOW]


def undecided(note: Note, clauses: list[int]) -> list[str]:
    """Return clauses without the words that the reader has ruled on, since those hint at nothing.

    They are the words of a statement ("pain on breathing" is no dyspnea), and a finding's name that
    the reader passed over ("glandular fever"). A mention that it found uncertain stays.
    """
    unsure = _unsure(note)
    texts = note.clauses.without(clauses, [statement.mention for statement in note.statements])
    return [
        text if clause in unsure else note.findings.names.sub("", text)
        for clause, text in zip(clauses, texts, strict=True)
    ]


def _unsure(note: Note) -> set[int]:
    return {note.clauses.holding(one) for one in note.mentions if one.status == "uncertain"}
