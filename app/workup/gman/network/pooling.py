"""The ways to pool words and findings, which is where the models of section 4.1 differ.

Each takes the (B, N, E) words and the (B, F, E) findings. Y is the n-gram features of `Grams`.
"""

from typing import NamedTuple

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
from workup.gman.settings import GmanSettings


class Pooled(NamedTuple):
    """Each case's weights sum to 1, or to 0 if it has nothing to weigh."""

    word_votes: Tensor
    """(B, N, L): each word's term in the logits."""
    on_words: Tensor
    """(B, N)"""
    on_findings: Tensor
    """(B, F)"""


class _Convolutional(nn.Module):
    def __init__(self, settings: GmanSettings, diagnoses: int) -> None:
        super().__init__()
        self.grams = Grams(settings.width, settings.kernels)
        self.classify = Classifier(self.grams.size, diagnoses, settings.dropout)


class MaxPooling(_Convolutional):
    """CNN (Yang et al. 2018): h_t = max_i Y_i, for each kernel."""

    def forward(self, words: Padded, findings: Padded) -> Pooled:
        """Weigh a word by the share of the kernels that peak on it, and the findings evenly."""
        strongest, places = (self.grams(words.vectors) * words.mask[..., None]).max(1)
        shares = strongest[..., None] * self.classify.weights(len(strongest))
        votes = shares.new_zeros(*words.mask.shape, shares.shape[2])
        votes = votes.scatter_add(1, places[..., None].expand_as(shares), shares)
        peaks = votes.new_zeros(words.mask.shape).scatter_add(1, places, torch.ones_like(strongest))
        return Pooled(votes, peaks * words.mask / self.grams.size, evenly(findings.mask))


class RecurrentPooling(nn.Module):
    """BiGRU (Choi et al. 2016): h_t = mean_i BiGRU(X)_i."""

    def __init__(self, settings: GmanSettings, diagnoses: int) -> None:
        super().__init__()
        self.recurrent = Recurrent(
            settings.width, settings.recurrent_units, settings.recurrent_window
        )
        self.classify = Classifier(self.recurrent.size, diagnoses, settings.dropout)

    def forward(self, words: Padded, findings: Padded) -> Pooled:
        """Weigh both the words and the findings evenly."""
        weights, states = evenly(words.mask), self.recurrent(words)
        return Pooled(weights[..., None] * self.classify(states), weights, evenly(findings.mask))


class AttentionPooling(_Convolutional):
    """ACNN (Girardi et al. 2018): β = softmax_i(vᵀ tanh(W Y_i + b)), h_t = Σ_i β_i Y_i."""

    def __init__(self, settings: GmanSettings, diagnoses: int) -> None:
        super().__init__(settings, diagnoses)
        self.attention = Attention(self.grams.size, None, settings.width)

    def forward(self, words: Padded, findings: Padded) -> Pooled:
        """Weigh the words by β, and the findings evenly."""
        grams = self.grams(words.vectors)
        weights = self.attention(grams, words.mask)
        return Pooled(weights[..., None] * self.classify(grams), weights, evenly(findings.mask))


class LabelwisePooling(_Convolutional):
    """CAML (Mullenbach et al. 2018): for diagnosis l, β_l = softmax_i(u_lᵀ Y_i)."""

    def __init__(self, settings: GmanSettings, diagnoses: int) -> None:
        super().__init__(settings, diagnoses)
        self.scores = nn.Linear(self.grams.size, diagnoses, bias=False)

    def forward(self, words: Padded, findings: Padded) -> Pooled:
        """Weigh the words by the mean of β over the diagnoses, and the findings evenly."""
        grams = self.grams(words.vectors)
        weights = attend(self.scores(grams), words.mask[..., None])
        return Pooled(weights * self.classify(grams), weights.mean(2), evenly(findings.mask))


class MutualPooling(_Convolutional):
    """Mutual attention (section 3.3): the text guides it on the findings, then they on the text.

    Text-guided attention, Eqs. 5 to 9:

        h = mean_i BiGRU(X)_i
        α = softmax_j(v1ᵀ tanh(W6 [f_j; h] + b3)),      h_f = Σ_j α_j f_j

    Finding-guided attention, Eqs. 10 to 13:

        β = softmax_i(v2ᵀ tanh(W7 [Y_i; h_f] + b4)),    h_t = Σ_i β_i Y_i
    """

    def __init__(self, settings: GmanSettings, diagnoses: int) -> None:
        super().__init__(settings, diagnoses)
        self.recurrent = Recurrent(
            settings.width, settings.recurrent_units, settings.recurrent_window
        )
        self.text_guided = Attention(settings.width, self.recurrent.size, settings.width)
        self.finding_guided = Attention(self.grams.size, settings.width, settings.width)

    def forward(self, words: Padded, findings: Padded) -> Pooled:
        """Weigh the words by β and the findings by α."""
        gist = weighted_sum(evenly(words.mask), self.recurrent(words))
        on_findings = self.text_guided(findings.vectors, findings.mask, gist)
        grams = self.grams(words.vectors)
        guide = weighted_sum(on_findings, findings.vectors)
        on_words = self.finding_guided(grams, words.mask, guide)
        return Pooled(on_words[..., None] * self.classify(grams), on_words, on_findings)


class ParallelPooling(_Convolutional):
    """Attentive pooling (dos Santos et al. 2016): both attentions from one matrix of affinities.

    G_ij = tanh(Y_iᵀ U f_j),    β = softmax_i(max_j G_ij),    α = softmax_j(max_i G_ij)
    """

    def __init__(self, settings: GmanSettings, diagnoses: int) -> None:
        super().__init__(settings, diagnoses)
        self.affinity = nn.Linear(settings.width, self.grams.size, bias=False)

    def forward(self, words: Padded, findings: Padded) -> Pooled:
        """Weigh the words by β and the findings by α."""
        grams = self.grams(words.vectors)
        affinities = torch.bmm(grams, self.affinity(findings.vectors).transpose(1, 2)).tanh()
        affinities = affinities.masked_fill(~(words.mask[..., None] & findings.mask[:, None]), -1)
        on_words = attend(affinities.amax(2), words.mask)
        on_findings = attend(affinities.amax(1), findings.mask)
        return Pooled(on_words[..., None] * self.classify(grams), on_words, on_findings)


POOLINGS = {
    "max": MaxPooling,
    "recurrent": RecurrentPooling,
    "attention": AttentionPooling,
    "labelwise": LabelwisePooling,
    "mutual": MutualPooling,
    "parallel": ParallelPooling,
}
