"""The whole network: embeddings, a pooling, and one linear layer on text, findings and patient."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn

from workup.gman.inputs.document import TRAITS
from workup.gman.network.batch import Batch, Numbered, batches
from workup.gman.network.gcn import INITIAL_SCALE, FindingEmbeddings, GraphEmbeddings
from workup.gman.network.graphs import Graphs
from workup.gman.network.layers import Classifier, Padded
from workup.gman.network.pooling import POOLINGS
from workup.gman.settings import Design, GmanSettings

_SCORED_AT_ONCE = 64


class Output(NamedTuple):
    """The logits are the sum of the votes and of a term for the patient."""

    logits: Tensor
    """(B, L)"""
    word_votes: Tensor
    """(B, N, L)"""
    finding_votes: Tensor
    """(B, F, L)"""
    attention: Tensor
    """(B, F): α, on the findings."""
    word_attention: Tensor
    """(B, N): β, on the words."""


class Network(nn.Module):
    """logits = W [h_t; h_f; age band; sex] + b, where the design's pooling gives h_t and h_f.

    W is kept as one block for each of its inputs. A case may lack text, findings, age or sex.
    """

    def __init__(
        self,
        design: Design,
        settings: GmanSettings,
        graphs: Graphs,
        vocabulary: int,
        diagnoses: int,
    ) -> None:
        super().__init__()
        self.design = design
        self.settings = settings
        self.words = nn.Embedding(vocabulary, settings.width, padding_idx=0)
        self.words.weight.data *= INITIAL_SCALE
        self.nodes = (
            GraphEmbeddings(graphs, settings.width, diagnoses)
            if design.graph
            else FindingEmbeddings(graphs, settings.width)
        )
        self.pool = POOLINGS[design.pooling](settings, diagnoses)
        self.classify_findings = Classifier(settings.width, diagnoses, settings.dropout)
        self.patient = nn.Linear(TRAITS, diagnoses)
        nn.init.zeros_(self.patient.weight)  # An age or sex that it never sees has no effect.

    def forward(self, batch: Batch) -> Output:
        """Score a batch."""
        vectors = self.words(batch.units)
        if self.design.extended:
            vectors = vectors + self.words(batch.stems)
        findings, traits = batch.findings, batch.traits
        if self.training:
            settings = self.settings
            vectors = vectors * _kept(vectors, settings.dropout) / (1 - settings.dropout)
            vectors = vectors * _kept(batch.units, settings.word_dropout)[..., None]
            findings = findings * _kept(findings, settings.word_dropout)
            traits = traits * _kept(traits, settings.word_dropout)
        nodes = Padded(nn.functional.embedding(findings, self.nodes()), findings > 0)
        word_votes, word_attention, attention = self.pool(Padded(vectors, batch.mask), nodes)
        finding_votes = attention[..., None] * self.classify_findings(nodes.vectors)
        logits = word_votes.sum(1) + finding_votes.sum(1) + self.patient(traits)
        return Output(logits, word_votes, finding_votes, attention, word_attention)

    @torch.inference_mode()
    def logits(self, cases: Sequence[Numbered]) -> Tensor:
        """Score any number of cases: (cases, L), on the CPU."""
        device = self.patient.bias.device
        logits = torch.empty(len(cases), self.patient.out_features)
        for places in batches(cases, range(len(cases)), _SCORED_AT_ONCE):
            logits[places] = self(Batch.of([cases[place] for place in places], device)).logits.cpu()
        return logits


def _kept(like: Tensor, dropout: float) -> Tensor:
    return torch.rand(like.shape, device=like.device) >= dropout
