"""Why a document got its answer: highlights, attention on findings, and evidence."""

from collections.abc import Callable

import numpy as np

from workup.assessment import Evidence, Highlight, Mention
from workup.gman.inputs.document import Document
from workup.gman.scorer import Scorer, Trace
from workup.model.arrays import Floats, Floats32, descending
from workup.model.explanation import LEADING, rank_evidence
from workup.model.schema import Schema

_MOST_HIGHLIGHTS = 30
_FAINTEST_HIGHLIGHT = 0.15
_LEAST_EFFECT = 0.01
_OCCLUDED_BY_LENGTH = ((60, 64), (120, 32), (300, 16), (1_000, 8), (3_000, 5), (22_000, 4))
"""(units, findings to occlude). Each costs a pass over the text, so a long one gets few."""
_FEWEST_OCCLUDED = 3


def attention(document: Document, trace: Trace) -> dict[Mention, float]:
    """Give each affirming mention the attention on its finding."""
    return {
        mention: min(1.0, sum(trace.attention[node] for node in group.assertion.nodes))
        for group, _ in document.groups
        if not group.assertion.denied
        for mention in group.mentions
    }


class Explanation:
    """The reasons for one document's leading diagnoses."""

    def __init__(self, scorer: Scorer, schema: Schema, document: Document, trace: Trace) -> None:
        self._scorer, self._schema, self._document = scorer, schema, document
        self._logits, self._unit_attention = trace.logits, trace.unit_attention
        self._leading = descending(trace.logits)[:LEADING]
        votes = scorer.votes(document, trace, self._directions())
        self._words = np.zeros((len(document.words), len(self._leading)), dtype=np.float32)
        np.add.at(self._words, document.owners, votes[: len(document.units)])
        self._groups = self._share_out(votes[len(document.units) :])

    def highlights(self) -> list[Highlight]:
        """Return the words that add most to the log-odds of the first diagnosis, in text order.

        A word's weight is its attention times what the attended features say for that diagnosis,
        plus its part of the linear term and of any finding that it names. With the setting
        `highlights=attention` it is the attention alone, as the paper shows it.
        """
        votes, words = self._words[:, 0], self._document.words
        if self._scorer.network.settings.highlights == "attention":
            votes = np.zeros_like(votes)
            np.add.at(votes, self._document.owners, self._unit_attention)
        found: dict[int, Highlight] = {}
        strongest = 0.0
        for place in descending(votes):
            word, vote = words[place], float(votes[place])
            if len(found) == _MOST_HIGHLIGHTS or vote <= _FAINTEST_HIGHLIGHT * strongest:
                break
            if word.passage and any(map(str.isalnum, word.text)):
                strongest = strongest or vote
                found[place] = Highlight(
                    section=word.passage.field,
                    start=word.start,
                    end=word.end,
                    text=word.text,
                    weight=vote / strongest,
                    method="attention",
                )
        return [found[place] for place in sorted(found)]

    def evidence(self, log_odds: Callable[[Floats], Floats]) -> dict[str, list[Evidence]]:
        """Score the case again without each of its strongest findings.

        `log_odds` turns logits into each diagnosis's log-odds.
        """
        document, length = self._document, len(self._document.units)
        most = next((n for units, n in _OCCLUDED_BY_LENGTH if length <= units), _FEWEST_OCCLUDED)
        places = descending(self._strengths())[:most]
        without = self._scorer.logits([document.without(place) for place in places])
        clues = [document.groups[place][0].clue() for place in places]
        scored = log_odds(np.vstack([self._logits, without]))
        return rank_evidence(clues, self._schema.diagnoses, scored, _LEAST_EFFECT, most=None)

    def _directions(self) -> Floats32:
        """Return the gradient of each leading diagnosis's log-odds by the logits: (L, leading)."""
        own = np.arange(len(self._logits))[:, None] == self._leading
        directions: Floats32 = own.astype(np.float32)
        if self._schema.exclusive:
            rivals = np.where(own, -np.inf, self._logits[:, None])
            directions -= np.exp(rivals - np.logaddexp.reduce(rivals))
        return directions

    def _share_out(self, node_votes: Floats32) -> Floats32:
        """Hand the nodes' votes to the groups that imply them, and on to those groups' words."""
        document = self._document
        places = {node: place for place, node in enumerate(document.affirmed + document.denied)}
        implied = [
            [
                places[node]
                for assertion in group.implied
                for node in assertion.nodes
                if node in places
            ]
            for group, _ in document.groups
        ]
        sharers = np.bincount([place for each in implied for place in each], minlength=len(places))
        shares = node_votes / sharers.clip(min=1)[:, None]
        totals = np.zeros((len(implied), len(self._leading)), dtype=np.float32)
        for total, nodes, (_, words) in zip(totals, implied, document.groups, strict=True):
            share = shares[nodes].sum(0)
            total[:] = share + self._words[words].sum(0)
            self._words[words] += share / max(1, len(words))
        return totals

    def _strengths(self) -> Floats32:
        """Rank the groups by their votes, those on the first diagnoses counting most."""
        ranks = np.arange(1, len(self._leading) + 1, dtype=np.float32)
        strengths: Floats32 = (np.abs(self._groups) / ranks).sum(1)
        return strengths
