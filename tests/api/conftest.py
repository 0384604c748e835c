import pytest

from tests.databases import BACKENDS, database_url, new_database_url, postgresql
from tests.servers import serve

__all__ = ["database_url", "postgresql"]


@pytest.fixture(scope="package", params=BACKENDS)
def each_server(request, tmp_path_factory):
    """An open server with the default settings, on each database."""
    if request.param == "sqlite":
        yield request.getfixturevalue("server")
        return
    home = tmp_path_factory.mktemp("home")
    with serve(home, database_url=new_database_url(request, home)) as server:
        yield server


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    """An open server with the default settings."""
    with serve(tmp_path_factory.mktemp("home")) as server:
        yield server
