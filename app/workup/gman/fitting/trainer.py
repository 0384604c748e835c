"""Gradient descent with early stopping, on a GPU where there is one."""

import copy
import math
import random
from collections.abc import Iterator, Sequence

import torch
from torch.optim.swa_utils import get_ema_multi_avg_fn

from workup.gman.fitting.targets import Targets
from workup.gman.network.batch import Batch, Numbered, batches
from workup.gman.network.network import Network
from workup.model.options import Progress

_FEWEST_BATCHES = 48
"""In an epoch. A small data set is cut into smaller batches, to get as many updates."""
_SMALLEST_BATCH = 4
_BATCHES_SORTED_TOGETHER = 12
_SCALES = (0.5, 0.7, 1.0, 1.4)
"""An epoch is judged at the best of these, since the logits are calibrated afterwards."""


def train_network(
    network: Network,
    train: tuple[Sequence[Numbered], Targets],
    dev: tuple[Sequence[Numbered], Targets],
    seed: int,
    progress: Progress,
) -> Network:
    """Minimise the cross-entropy with AdamW, and return the epoch with the lowest dev loss.

    What is judged and returned is the moving average w' ← d w' + (1 - d) w of the weights, where
    d = min(`averaging`, t / (t + 10)) at step t. With `averaging` 0, it equals the weights.
    """
    settings, (cases, targets) = network.settings, train
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    network.patient.bias.data = targets.prior_logits()
    average = copy.deepcopy(network).to(device).eval()
    weights, averaged = list(network.to(device).parameters()), list(average.parameters())
    optimizer = torch.optim.AdamW(weights, settings.learning_rate, fused=True)
    size = min(settings.batch_size, max(_SMALLEST_BATCH, len(cases) // _FEWEST_BATCHES))
    shuffler = random.Random(seed)
    best, best_loss, best_epoch, steps = average, math.inf, 0, 0
    for epoch in progress(range(settings.epochs), "Training the network"):
        for places in _shuffled_batches(cases, size, shuffler):
            logits = network(Batch.of([cases[place] for place in places], device)).logits
            optimizer.zero_grad()
            (targets[places].loss(logits.cpu()) / size).backward()  # type: ignore[no-untyped-call]
            torch.nn.utils.clip_grad_norm_(weights, 5.0, foreach=True)
            optimizer.step()
            steps += 1
            decay = min(settings.averaging, steps / (steps + 10))
            get_ema_multi_avg_fn(decay)(averaged, weights, steps)  # type: ignore[no-untyped-call]
        loss = _dev_loss(average, *dev)
        if loss <= best_loss:
            best, best_loss, best_epoch = copy.deepcopy(average), loss, epoch
        elif epoch - best_epoch >= settings.patience:
            break
    return best.cpu()


def _shuffled_batches(
    cases: Sequence[Numbered], size: int, shuffler: random.Random
) -> Iterator[list[int]]:
    order = shuffler.sample(range(len(cases)), len(cases))
    pool = size * _BATCHES_SORTED_TOGETHER
    groups = [
        group
        for start in range(0, len(order), pool)
        for group in batches(cases, order[start : start + pool], size)
    ]
    return iter(shuffler.sample(groups, len(groups)))


def _dev_loss(network: Network, cases: Sequence[Numbered], targets: Targets) -> float:
    logits = network.logits(cases)
    return min(targets.loss(scale * logits).item() for scale in _SCALES)
