import pytest

from tests.sharing import shared_parts  # noqa: F401
from tests.training.files import EXAMPLES
from workup.catalog.catalog import Catalog
from workup.datafiles.file import DataFile
from workup.model.options import FitOptions
from workup.settings import Settings
from workup.training.fitting import fit
from workup.training.job import Job


@pytest.fixture
def site(tmp_path, resources, shared_parts):  # noqa: F811
    """A catalog to publish in."""
    catalog = Catalog(Settings(home=tmp_path / "home"))
    catalog.resources = resources
    return catalog


@pytest.fixture
def clinic(site):
    """A small network with exclusive diagnoses, trained on the example visits."""
    job = Job(
        "clinic",
        "bn",
        DataFile(EXAMPLES / "earlier.csv"),
        diagnoses=DataFile(EXAMPLES / "diagnoses.csv"),
        options=FitOptions(network=EXAMPLES / "network.yaml"),
    )
    site.publish(job.name, job.kind, *fit(job, site.resources))
    return site.load(job.name)
