"""Training the paper's classifiers in torch. Serving never imports this module."""

from collections.abc import Sequence
from typing import Any

import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional

from workup.bayes.paper.layers import Task
from workup.bayes.settings import NeuralSettings
from workup.model.options import FitOptions

_CLIP = 5


class _Layer(nn.Module):
    """A linear layer for each configuration, applied to all rows in one product."""

    def __init__(self, copies: int, inputs: int, outputs: int, random: torch.Generator) -> None:
        super().__init__()
        bound = inputs**-0.5
        self.weight, self.bias = (
            nn.Parameter(
                torch.empty(copies, rows, outputs).uniform_(-bound, bound, generator=random)
            )
            for rows in (inputs, 1)
        )

    def forward(self, values: Tensor) -> Tensor:
        """Map (rows, inputs) to (copies, rows, outputs)."""
        return values @ self.weight + self.bias


class _Classifiers(nn.Module):
    """One node's classifiers, holding their training rows. Dropout precedes every layer."""

    inputs: Tensor
    truth: Tensor
    cells: Tensor

    def __init__(self, task: Task, random: torch.Generator) -> None:
        super().__init__()
        copies, width, states = task.configurations, task.inputs.shape[1], task.truth.shape[1]
        self.hidden = _Layer(copies, width, task.hidden, random) if task.hidden else None
        self.output = _Layer(copies, task.hidden or width, states - 1, random)
        self.register_buffer("inputs", torch.tensor(task.inputs, dtype=torch.float32))
        self.register_buffer("truth", torch.tensor(task.truth, dtype=torch.float32))
        self.register_buffer("cells", torch.tensor(task.cells))
        self._keep = 1 - task.dropout
        self._random = random

    def forward(self, rows: Tensor) -> Tensor:
        """Return the negative log-likelihood of these rows, summed."""
        values = self._drop(self.inputs[rows])
        if self.hidden is not None:
            values = self._drop(self._own(self.hidden(values), rows).relu())
        logits = functional.pad(self._own(self.output(values), rows), (1, 0))
        return -(self.truth[rows] * logits.log_softmax(1)).sum()

    def _own(self, by_configuration: Tensor, rows: Tensor) -> Tensor:
        return by_configuration[self.cells[rows], torch.arange(len(rows), device=rows.device)]

    def _drop(self, values: Tensor) -> Tensor:
        if self._keep == 1:
            return values
        kept = torch.rand(values.shape, generator=self._random).to(values.device) < self._keep
        return values * kept / self._keep


def descend(
    tasks: Sequence[Task], settings: NeuralSettings, options: FitOptions
) -> dict[str, NDArray[Any]]:
    """Maximise the likelihood of Eq. 10 with Adam. Return the weights that `layers.logits` reads.

    As in the authors' code, the loss is summed over a batch and gradients are clipped by value.
    """
    device = "cuda" if torch.cuda.is_available() else "cpu"
    random = torch.Generator().manual_seed(options.seed)
    modules = nn.ModuleList(_Classifiers(task, random) for task in tasks).to(device)
    optimiser = torch.optim.Adam(
        modules.parameters(), settings.learning_rate, weight_decay=settings.weight_decay, fused=True
    )
    for _ in options.progress(range(settings.epochs), "Training classifiers"):
        order = torch.randperm(len(tasks[0].truth), generator=random).to(device)
        for rows in torch.split(order, settings.batch_size):
            optimiser.zero_grad()
            torch.autograd.backward([module(rows) for module in modules])
            nn.utils.clip_grad_value_(modules.parameters(), _CLIP)
            optimiser.step()
    return {
        f"{part}.{task.name}": weights.detach().cpu().numpy()
        for task, module in zip(tasks, modules, strict=True)
        for part, weights in module.named_parameters()
    }
