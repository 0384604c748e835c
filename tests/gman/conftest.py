import pytest

from tests.gman.records import records, train


@pytest.fixture(scope="package")
def english(resources):
    return train(resources, records())


@pytest.fixture(scope="package")
def shipped(catalog):
    return catalog.load("primary-care-zh")
