import shlex
import shutil

import pytest
from typer.testing import CliRunner

from tests.sharing import shared_parts  # noqa: F401
from tests.training.files import EXAMPLES
from workup.cli import app


@pytest.fixture
def run(tmp_path, monkeypatch, shared_parts):  # noqa: F811
    """Run a command line in a copy of the example files, with a home of its own."""
    bytecode = shutil.ignore_patterns("__pycache__")  # Of the example kind, once it is imported.
    monkeypatch.chdir(shutil.copytree(EXAMPLES, tmp_path / "docs" / "examples", ignore=bytecode))
    monkeypatch.setenv("WORKUP_HOME", str(tmp_path / "home"))

    def run(line, status=0):
        result = CliRunner().invoke(app, shlex.split(line), catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    return run
