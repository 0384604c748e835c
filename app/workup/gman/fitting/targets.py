"""The known diagnoses of some cases, and the loss of logits against them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import torch
from torch import Tensor
from torch.nn import functional

from workup.case import Example
from workup.model.schema import Schema


@dataclass(frozen=True)
class Targets:
    """Both tensors are (cases, diagnoses)."""

    labels: Tensor
    weights: Tensor
    """0 where a row says nothing of a diagnosis."""
    exclusive: bool

    @classmethod
    def of(cls, examples: Sequence[Example], weights: Sequence[float], schema: Schema) -> Self:
        """Lay out the examples' diagnoses in the schema's order."""
        ids = [diagnosis.id for diagnosis in schema.diagnoses]
        labels = torch.tensor([[name in row.diagnoses for name in ids] for row in examples])
        known = torch.tensor([[name not in row.unlabelled for name in ids] for row in examples])
        return cls(
            labels.view(-1, len(ids)).float(),
            known.view(-1, len(ids)) * torch.tensor(weights).float()[:, None],
            schema.exclusive,
        )

    def __len__(self) -> int:
        return len(self.labels)

    def __getitem__(self, rows: list[int] | slice) -> Self:
        return replace(self, labels=self.labels[rows], weights=self.weights[rows])

    def priors(self) -> Tensor:
        """Return each diagnosis's share of the cases, which is never quite 0 or 1."""
        counts = (self.labels * self.weights).sum(0).double() + 0.5
        return counts / (counts.sum() if self.exclusive else self.weights.sum(0) + 1)

    def prior_logits(self) -> Tensor:
        """Return the logits that give `priors`."""
        return (self.priors().log() if self.exclusive else self.priors().logit()).float()

    def loss(self, logits: Tensor) -> Tensor:
        """Return the cross-entropy, summed over the cases."""
        if self.exclusive:
            return -(self.weights * self.labels * logits.log_softmax(1)).sum()
        return functional.binary_cross_entropy_with_logits(
            logits, self.labels, self.weights, reduction="sum"
        )
