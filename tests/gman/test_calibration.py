import numpy as np
import pytest
import torch

from workup.gman.fitting.calibration import calibrate
from workup.gman.fitting.targets import Targets
from workup.model.arrays import sigmoid, softmax


def calibrated(parts, labels, *, exclusive, **options):
    labels = torch.tensor(labels, dtype=torch.float32)
    targets = Targets(labels, torch.ones_like(labels), exclusive)
    return calibrate(parts.astype(np.float32), np.zeros(labels.shape), targets, **options)


@pytest.mark.parametrize("exclusive", [True, False])
def test_an_overconfident_part_is_tempered_and_a_useless_one_dropped(exclusive):
    random = np.random.default_rng(0)
    logits, noise = random.normal(0, 2, (2, 3000, 4))
    chances = (softmax if exclusive else sigmoid)(logits)
    labels = random.multinomial(1, chances) if exclusive else random.random(chances.shape) < chances
    scales, *_ = calibrated(np.stack([4 * logits, noise], 2), labels, exclusive=exclusive)
    assert scales == pytest.approx([0.25, 0], abs=0.05)


def test_a_dev_set_that_is_all_right_does_not_make_the_model_certain():
    labels = np.eye(3)[[0, 1, 2, 0]]
    scales, *_ = calibrated(30 * labels[..., None], labels, exclusive=True)
    assert 0.5 < softmax(30 * scales * labels[0])[0] < 0.99


def test_standardising_narrows_wide_logits_and_never_sharpens_flat_ones():
    random = np.random.default_rng(0)
    logits = random.normal(0, 2, (2000, 20))
    chances = softmax(logits)
    parts = (logits * random.uniform(1, 4, (2000, 1)))[..., None]
    labels = random.multinomial(1, chances)
    plain, narrowed = (
        calibrated(parts, labels, exclusive=True, standardise=flag) for flag in (False, True)
    )
    errors = [abs(softmax(c.logits(parts)) - chances) for c in (plain, narrowed)]
    assert errors[1].mean() < 0.7 * errors[0].mean()
    assert narrowed.logits(parts / 100) == pytest.approx(
        parts / 100 @ narrowed.scales + narrowed.shifts
    )
