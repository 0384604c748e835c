import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import special
from sklearn.metrics import mutual_info_score

from workup.model.arrays import log_odds
from workup.model.questions import counted_questions, information
from workup.model.schema import Diagnosis, Finding, Schema


@given(st.lists(st.lists(st.integers(1, 50), min_size=3, max_size=3), min_size=2, max_size=5))
def test_information_is_scikit_learns_mutual_information(rows):
    counts = np.array(rows)
    sizes = counts.sum(1)
    bits = information(sizes / sizes.sum(), counts / sizes[:, None]).sum()
    assert bits * np.log(2) == pytest.approx(mutual_info_score(None, None, contingency=counts))


@pytest.mark.parametrize(("exclusive", "bits"), [(True, 1), (False, 2)])
def test_a_finding_that_settles_a_toss_up_is_worth_a_bit_for_each_diagnosis(exclusive, bits):
    schema = Schema(
        diagnoses=[Diagnosis(id=name, name=name) for name in "ab"],
        exclusive=exclusive,
        findings=[Finding(id=name, name=name) for name in ("idle", "telling")],
        language="en",
    )
    within = np.array([[0.3, 1], [0.3, 0]], dtype=np.float32)
    likelihoods = np.stack([within, within[::-1]])
    (only,) = counted_questions(schema, likelihoods, np.array([0.5, 0.5]), known=())
    assert (only.id, only.information) == ("telling", pytest.approx(bits, abs=1e-5))


@given(st.lists(st.floats(-900, 900), min_size=2, max_size=6))
def test_log_odds_are_exact_however_near_certainty(values):
    rivals = [special.logsumexp(np.delete(values, place)) for place in range(len(values))]
    assert log_odds(np.array(values)) == pytest.approx(np.subtract(values, rivals), abs=1e-9)
