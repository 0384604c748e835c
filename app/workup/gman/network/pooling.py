"""The ways to pool words and findings, which is where the paper's models differ.

Each takes the words and the findings, and returns every word's share of the logits, (B, N, L),
and the weights of the findings, (B, F).
"""

import torch
from torch import Tensor, nn

from workup.gman.network.layers import (
    Attention,
    Classifier,
    Grams,
    Padded,
    Recurrent,
    attend,
    evenly,
    weighted_sum,
)
from workup.gman.recipe import Recipe

Pooled = tuple[Tensor, Tensor]


class _Convolutional(nn.Module):
    def __init__(self, recipe: Recipe, diagnoses: int) -> None:
        super().__init__()
        self.grams = Grams(recipe.width, recipe.kernels)
        self.classify = Classifier(self.grams.size, diagnoses, recipe.dropout)


class MaxPooling(_Convolutional):
    """CNN (Yang et al. 2018): each kernel's strongest response."""

    def forward(self, words: Padded, findings: Padded) -> Pooled:
        """Pool."""
        strongest, places = (self.grams(words.vectors) * words.mask[..., None]).max(1)
        shares = strongest[..., None] * self.classify.weights(len(strongest))
        votes = shares.new_zeros(*words.mask.shape, shares.shape[2])
        votes = votes.scatter_add(1, places[..., None].expand_as(shares), shares)
        return votes, evenly(findings.mask)


class RecurrentPooling(nn.Module):
    """BiGRU (Choi et al. 2016): the mean state."""

    def __init__(self, recipe: Recipe, diagnoses: int) -> None:
        super().__init__()
        self.recurrent = Recurrent(recipe.width, recipe.recurrent_units, recipe.recurrent_window)
        self.classify = Classifier(self.recurrent.size, diagnoses, recipe.dropout)

    def forward(self, words: Padded, findings: Padded) -> Pooled:
        """Pool."""
        votes = self.classify(self.recurrent(words))
        return evenly(words.mask)[..., None] * votes, evenly(findings.mask)


class AttentionPooling(_Convolutional):
    """ACNN (Girardi et al. 2018): attention on the n-grams, with nothing to guide it."""

    def __init__(self, recipe: Recipe, diagnoses: int) -> None:
        super().__init__(recipe, diagnoses)
        self.attention = Attention(self.grams.size, None, recipe.width)

    def forward(self, words: Padded, findings: Padded) -> Pooled:
        """Pool."""
        grams = self.grams(words.vectors)
        weights = self.attention(grams, words.mask)
        return weights[..., None] * self.classify(grams), evenly(findings.mask)


class LabelwisePooling(_Convolutional):
    """CAML (Mullenbach et al. 2018): each diagnosis has its own attention."""

    def __init__(self, recipe: Recipe, diagnoses: int) -> None:
        super().__init__(recipe, diagnoses)
        self.scores = nn.Linear(self.grams.size, diagnoses, bias=False)

    def forward(self, words: Padded, findings: Padded) -> Pooled:
        """Pool."""
        grams = self.grams(words.vectors)
        weights = attend(self.scores(grams), words.mask[..., None])
        return weights * self.classify(grams), evenly(findings.mask)


class MutualPooling(_Convolutional):
    """The paper's: the text guides attention on the findings, which then guide it on the text."""

    def __init__(self, recipe: Recipe, diagnoses: int) -> None:
        super().__init__(recipe, diagnoses)
        self.recurrent = Recurrent(recipe.width, recipe.recurrent_units, recipe.recurrent_window)
        self.text_guided = Attention(recipe.width, self.recurrent.size, recipe.width)
        self.finding_guided = Attention(self.grams.size, recipe.width, recipe.width)

    def forward(self, words: Padded, findings: Padded) -> Pooled:
        """Pool."""
        gist = weighted_sum(evenly(words.mask), self.recurrent(words))
        on_findings = self.text_guided(findings.vectors, findings.mask, gist)
        grams = self.grams(words.vectors)
        guide = weighted_sum(on_findings, findings.vectors)
        on_words = self.finding_guided(grams, words.mask, guide)
        return on_words[..., None] * self.classify(grams), on_findings


class ParallelPooling(_Convolutional):
    """Attentive pooling (dos Santos et al. 2016): both attentions from one table of affinities."""

    def __init__(self, recipe: Recipe, diagnoses: int) -> None:
        super().__init__(recipe, diagnoses)
        self.affinity = nn.Linear(recipe.width, self.grams.size, bias=False)

    def forward(self, words: Padded, findings: Padded) -> Pooled:
        """Pool."""
        grams = self.grams(words.vectors)
        affinities = torch.bmm(grams, self.affinity(findings.vectors).transpose(1, 2)).tanh()
        affinities = affinities.masked_fill(~(words.mask[..., None] & findings.mask[:, None]), -1)
        on_words = attend(affinities.amax(2), words.mask)
        return on_words[..., None] * self.classify(grams), attend(affinities.amax(1), findings.mask)


POOLINGS = {
    "max": MaxPooling,
    "recurrent": RecurrentPooling,
    "attention": AttentionPooling,
    "labelwise": LabelwisePooling,
    "mutual": MutualPooling,
    "parallel": ParallelPooling,
}
