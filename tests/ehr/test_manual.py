"""The examples in the docs run as they stand."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

DOCS = Path(__file__).parents[2] / "docs"


@pytest.mark.parametrize(
    ("page", "language", "printed"),
    [
        ("fhir.md", "sh", ['"status":"final"']),
        ("cds-hooks.md", "sh", ["Possible diagnosis: "]),
        ("client.md", "python", ["Pneumonia: ", "findings.season"]),
    ],
)
def test_each_example_runs(server, page, language, printed):
    text = (DOCS / page).read_text(encoding="utf-8").replace("http://127.0.0.1:8000", server.url)
    text = text.replace("Client()", f"Client({server.url!r})").replace(
        "curl ", "curl --noproxy '*' "
    )
    examples = re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)
    program = "sh" if language == "sh" else sys.executable
    for example, expected in zip(examples, printed, strict=True):
        assert expected in subprocess.check_output([program, "-c", example], encoding="utf-8")
