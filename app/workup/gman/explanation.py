"""Why a document got its answer: highlights, attention on findings, and evidence."""

from collections.abc import Sequence

import numpy as np

from workup.assessment import Evidence, Highlight, Mention
from workup.gman.inputs.document import Document
from workup.gman.inputs.vocabulary import Floats
from workup.gman.scorer import Scorer, Trace, log_odds
from workup.model.base import Probabilities
from workup.model.schema import Schema

_LEADING = 5
_MOST_HIGHLIGHTS = 30
_FAINTEST_HIGHLIGHT = 0.15
_SLIGHTEST_EFFECT = 0.01
_CLUES_BY_LENGTH = ((60, 64), (120, 32), (300, 16), (1_000, 8), (3_000, 5), (22_000, 4))
"""(units, clues). Each costs a pass over the text, so a long text gets only its strongest."""
_FEWEST_CLUES = 3


def attention(document: Document, trace: Trace) -> dict[Mention, float]:
    """Give each affirming mention the attention on its finding."""
    return {
        mention: min(1.0, sum(trace.attention[node] for node in clue.fact.nodes))
        for clue, _ in document.clues
        if not clue.fact.denied
        for mention in clue.mentions
    }


class Explanation:
    """The reasons for one document's leading diagnoses."""

    def __init__(self, scorer: Scorer, schema: Schema, document: Document, trace: Trace) -> None:
        self._scorer, self._schema, self._document = scorer, schema, document
        self._logits, self._unit_attention = trace.logits, trace.unit_attention
        self._leading = np.argsort(-trace.logits, kind="stable")[:_LEADING]
        votes = scorer.votes(document, trace, self._directions())
        self._words = np.zeros((len(document.words), len(self._leading)), dtype=np.float32)
        np.add.at(self._words, document.owners, votes[: len(document.units)])
        self._clues = self._share_out(votes[len(document.units) :])

    def highlights(self) -> list[Highlight]:
        """Return the words that add most to the log-odds of the first diagnosis, in text order.

        A word's weight is its attention times what the attended features say for that diagnosis,
        plus its part of the linear term and of any finding that it names. With the setting
        `highlights=attention` it is the attention alone, as the paper shows it.
        """
        votes, words = self._words[:, 0], self._document.words
        if self._scorer.network.recipe.highlights == "attention":
            votes = np.zeros_like(votes)
            np.add.at(votes, self._document.owners, self._unit_attention)
        found: dict[int, Highlight] = {}
        strongest = 0.0
        for place in np.argsort(-votes, kind="stable").tolist():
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

    def evidence(self) -> dict[str, list[Evidence]]:
        """Score the case again without each finding, and report the change in log-odds."""
        document, exclusive = self._document, self._schema.exclusive
        length = len(document.units)
        most = next((n for units, n in _CLUES_BY_LENGTH if length <= units), _FEWEST_CLUES)
        places = np.argsort(-self._strengths(), kind="stable")[:most].tolist()
        without = self._scorer.logits([document.without(place) for place in places])
        effects = log_odds(self._logits, exclusive=exclusive) - log_odds(
            without, exclusive=exclusive
        )
        return {
            self._schema.diagnoses[diagnosis].id: self._listed(places, effects[:, diagnosis])
            for diagnosis in self._leading
        }

    def _listed(self, places: Sequence[int], effects: Probabilities) -> list[Evidence]:
        clues = (self._document.clues[place][0] for place in places)
        evidence = [
            Evidence(
                finding=clue.fact.finding.id, value=clue.value, source=clue.source, effect=effect
            )
            for clue, effect in zip(clues, effects.tolist(), strict=True)
            if abs(effect) >= _SLIGHTEST_EFFECT
        ]
        return sorted(evidence, key=lambda item: -abs(item.effect))

    def _directions(self) -> Floats:
        """Return the gradient of each leading diagnosis's log-odds by the logits: (L, leading)."""
        own = np.arange(len(self._logits))[:, None] == self._leading
        directions: Floats = own.astype(np.float32)
        if self._schema.exclusive:
            rivals = np.where(own, -np.inf, self._logits[:, None])
            directions -= np.exp(rivals - np.logaddexp.reduce(rivals))
        return directions

    def _share_out(self, node_votes: Floats) -> Floats:
        """Hand the nodes' votes to the clues that imply them, and on to those clues' words."""
        document = self._document
        places = {node: place for place, node in enumerate(document.affirmed + document.denied)}
        implied = [
            [places[node] for fact in clue.implied for node in fact.nodes if node in places]
            for clue, _ in document.clues
        ]
        sharers = np.bincount([place for each in implied for place in each], minlength=len(places))
        shares = node_votes / sharers.clip(min=1)[:, None]
        totals = np.zeros((len(implied), len(self._leading)), dtype=np.float32)
        for total, nodes, (_, words) in zip(totals, implied, document.clues, strict=True):
            share = shares[nodes].sum(0)
            total[:] = share + self._words[words].sum(0)
            self._words[words] += share / max(1, len(words))
        return totals

    def _strengths(self) -> Floats:
        """Rank the clues by their votes, those on the first diagnoses counting most."""
        ranks = np.arange(1, len(self._leading) + 1, dtype=np.float32)
        strengths: Floats = (np.abs(self._clues) / ranks).sum(1)
        return strengths
