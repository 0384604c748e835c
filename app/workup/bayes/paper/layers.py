"""The paper's feed-forward classifiers: what trains one, and running one without torch."""

from dataclasses import dataclass

import numpy as np

from workup.model.arrays import Floats, Ints, Tensors


@dataclass(frozen=True)
class Task:
    """A node's classifiers, one for each configuration of its parents, and their training rows."""

    name: str
    inputs: Floats
    """(rows, width)"""
    truth: Floats
    """(rows, states), with zeros in a row that does not count."""
    cells: Ints
    """(rows,): which classifier each row trains."""
    configurations: int
    hidden: int = 0
    """The width of the hidden layer, or 0 for none."""
    dropout: float = 0


def logits(tensors: Tensors, name: str, inputs: Floats) -> Floats:
    """Return g(x) = [0; W2 ReLU(W1 x + b1) + b2], or [0; W x + b] with no hidden layer.

    `inputs` is (rows, width), and the result (rows, configurations, states). With the first logit
    fixed at 0, the softmax over two states is the paper's sigmoid.
    """
    values = inputs[None]
    if f"hidden.weight.{name}" in tensors:
        values = values @ tensors[f"hidden.weight.{name}"] + tensors[f"hidden.bias.{name}"]
        values = np.maximum(values, 0)
    values = values @ tensors[f"output.weight.{name}"] + tensors[f"output.bias.{name}"]
    return np.pad(values.transpose(1, 0, 2), ((0, 0), (0, 0), (1, 0)))
