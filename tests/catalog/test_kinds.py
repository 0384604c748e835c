"""A kind that breaks the contract of `Model` is refused before anything is stored."""

import numpy as np
import pytest

from tests.training.files import EXAMPLES
from workup.catalog.kinds import KINDS, model_class
from workup.datafiles.file import DataFile
from workup.errors import InputError
from workup.model.base import Prediction, State, StoredModel
from workup.model.learnt.schema import learn_schema
from workup.training.fitting import fit
from workup.training.job import Job


class Unfinished(StoredModel):
    priors = np.full(5, 0.2)

    @classmethod
    def fit(cls, train, dev, options, resources):
        return cls(State(learn_schema(train, options, resources.reader), {}, {}), resources)


def register(monkeypatch, kind):
    monkeypatch.setattr(f"{__name__}.Unfinished", kind)
    monkeypatch.setitem(KINDS, "own", f"{__name__}:Unfinished")


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_is_whole(kind):
    assert issubclass(model_class(kind), StoredModel)


def test_missing_methods_are_named(monkeypatch):
    register(monkeypatch, Unfinished)
    with pytest.raises(InputError, match="must define assess, with_priors"):
        model_class("own")


@pytest.mark.parametrize(
    ("probabilities", "message"),
    [
        ([0.6] * 5, "sum to 3"),
        ([[0.2] * 5], r"shape \(1, 5\)"),
        ([0.25] * 4, r"shape \(4,\)"),
        ([np.nan] * 5, "from 0 to 1"),
        ([1.4, -0.1, -0.1, -0.1, -0.1], "from 0 to 1"),
    ],
)
def test_what_is_no_probability_is_refused(monkeypatch, resources, probabilities, message):
    class Faulty(Unfinished):
        with_priors = None

        def assess(self, observation, *, explain):
            return Prediction(np.array(probabilities))

    register(monkeypatch, Faulty)
    with pytest.raises(InputError, match=f"Faulty.assess .*{message}"):
        fit(Job("own", "own", DataFile(EXAMPLES / "earlier.csv")), resources)
