"""Reading the examples in the docs, and running them against a test's server."""

import re
import subprocess
import sys
from pathlib import Path

DOCS = Path(__file__).parents[1] / "docs"


def blocks(page, language):
    text = (DOCS / page).read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


def run_example(example, language, server):
    script = example.replace("http://127.0.0.1:8000", server.url)
    script = script.replace("Client()", f"Client({server.url!r})")
    script = script.replace("curl ", "curl --fail --noproxy '*' ")
    program = ["sh", "-ec"] if language == "sh" else [sys.executable, "-c"]
    return subprocess.check_output([*program, script], encoding="utf-8")
