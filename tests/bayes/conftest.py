import pytest

from tests.bayes import clinic
from workup.catalog.kinds import model_class
from workup.model.options import FitOptions


@pytest.fixture(scope="session")
def train(tmp_path_factory, resources):
    """Train a kind on the simulated clinic, or on other examples and another spec."""

    def train(kind, examples=None, spec=clinic.SPEC, seed=0, **settings):
        path = tmp_path_factory.mktemp("spec") / "network.yaml"
        path.write_text(spec, "utf-8")
        options = FitOptions(seed, path, settings=settings)
        examples = clinic.visits(160) if examples is None else examples
        return model_class(kind).fit(examples, [], options, resources)

    return train
