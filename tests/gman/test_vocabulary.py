import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from workup.gman.inputs.vocabulary import Vocabulary

KEYS = st.integers(-20, 20)


@settings(derandomize=True)
@given(st.sets(KEYS), st.lists(KEYS))
def test_a_known_key_gets_its_rank_and_any_other_gets_zero(known, asked):
    ranks = {key: rank for rank, key in enumerate(sorted(known), 1)}
    vocabulary = Vocabulary(np.array(sorted(known), np.int64))

    numbers = vocabulary.numbers(np.array(asked, np.int64))

    assert numbers.tolist() == [ranks.get(key, 0) for key in asked]
