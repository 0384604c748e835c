import pytest

from workup.text.reader import Reader


@pytest.fixture(scope="session")
def reader():
    return Reader()
