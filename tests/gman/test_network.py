import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from torch.nn import functional

from tests.gman.records import KINDS
from workup.catalog.kinds import model_class
from workup.gman.network.batch import Batch, Numbered
from workup.gman.network.graphs import Graphs
from workup.gman.network.layers import Grams, Padded, Recurrent
from workup.gman.network.network import Network
from workup.gman.settings import GmanSettings

GRAPHS = Graphs(nodes=["a", "b", "c"], hierarchy=[(0, 3), (1, 3)], causes=[(0, 1, 1.0)])
RECIPE = GmanSettings(width=8, kernels=4, recurrent_units=4, recurrent_window=5)


def numbered(units, findings=(), traits=()):
    units, findings = (np.array(each, dtype=np.int64) for each in (units, findings))
    return Numbered(units, units[::-1], findings, list(traits))


def network(kind):
    torch.manual_seed(0)
    built = Network(model_class(kind).design, RECIPE, GRAPHS, vocabulary=10, diagnoses=3).eval()
    for weight in built.parameters():
        weight.data *= 3
    return built


cases = st.builds(
    numbered,
    st.lists(st.integers(0, 9), max_size=14),
    st.lists(st.integers(0, 3), max_size=3),
    st.lists(st.integers(0, 13), max_size=2),
)


@pytest.mark.parametrize("kind", KINDS)
@settings(max_examples=20)
@given(st.lists(cases, min_size=2, max_size=4))
def test_a_case_scores_the_same_alone_as_in_a_padded_batch(kind, batch):
    scoring = network(kind)
    together = scoring(Batch.of(batch)).logits
    assert together.isfinite().all()
    alone = torch.cat([scoring(Batch.of([case])).logits for case in batch])
    torch.testing.assert_close(together, alone, atol=1e-4, rtol=1e-4)


@pytest.mark.parametrize("length", [1, 7, 8200])
def test_the_grams_are_convolutions_of_widths_3_4_and_5(length):
    torch.manual_seed(0)
    grams, vectors = Grams(width=2, kernels=3), torch.randn(1, length, 2)
    weight = grams.kernels.weight.view(3, 3, 5, 2).transpose(2, 3)
    bias = grams.kernels.bias.view(3, 3)
    channels = [
        functional.conv1d(
            functional.pad(vectors.transpose(1, 2), (before, after)),
            weight[n, :, :, 2 - before : 3 + after],
            bias[n],
        )
        for n, (before, after) in enumerate([(1, 1), (1, 2), (2, 2)])
    ]
    torch.testing.assert_close(grams(vectors), torch.cat(channels, 1).transpose(1, 2).relu())


def test_the_recurrent_layer_is_a_bidirectional_gru():
    torch.manual_seed(0)
    ours, plain = Recurrent(3, 2, window=100), torch.nn.GRU(3, 2, bidirectional=True)
    reverse = {f"{name}_reverse": value for name, value in ours.backwards.state_dict().items()}
    plain.load_state_dict(ours.forwards.state_dict() | reverse)
    vectors = torch.randn(1, 9, 3)
    states = ours(Padded(vectors, torch.arange(9)[None] < 6))
    torch.testing.assert_close(states[0, :6], plain(vectors[0, :6])[0])


def test_the_text_guides_the_findings_and_the_findings_guide_the_text():
    gman = network("gman-paper")
    base, other_text, other_findings = (
        gman(Batch.of([numbered(units, findings)]))
        for units, findings in [([1, 2, 3], [1, 2]), ([7, 8, 9], [1, 2]), ([1, 2, 3], [3])]
    )
    assert base.attention.sum().item() == pytest.approx(1)
    assert not torch.allclose(base.attention, other_text.attention, atol=1e-5)
    assert not torch.allclose(base.word_attention, other_findings.word_attention, atol=1e-5)


@pytest.mark.parametrize("kind", KINDS)
def test_the_weights_of_a_cases_words_sum_to_one_and_skip_its_padding(kind):
    batch = Batch.of([numbered([1, 2, 3, 4], [1]), numbered([5, 6]), numbered([], [2])])
    weights = network(kind)(batch).word_attention
    assert weights.sum(1).tolist() == pytest.approx([1, 1, 0])
    assert not weights[~batch.mask].any()
