"""The pages under docs/ against the product."""

import json
import re
import subprocess
from pathlib import Path

from workup.ehr import EhrSettings
from workup.service import ServiceSettings

DOCS = Path(__file__).parents[2] / "docs"


def blocks(page, language):
    text = (DOCS / page).read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


def test_the_settings_page_lists_exactly_the_variables_with_their_defaults():
    page = (DOCS / "settings.md").read_text(encoding="utf-8")
    listed = dict(re.findall(r"^\| `WORKUP_(\w+)` \| (.*?) \|", page, re.MULTILINE))
    fields = ServiceSettings.model_fields | EhrSettings.model_fields

    assert listed.keys() == {name.upper() for name in fields}
    for name, field in fields.items():
        if isinstance(field.default, str | int | float):
            assert listed[name.upper()] == f"`{field.default}`".lower()


def test_the_api_pages_commands_run_as_they_stand(server):
    commands = blocks("api.md", "sh")

    for command in commands:
        script = command.replace("http://127.0.0.1:8000", server.url)
        script = script.replace("curl ", "curl --fail --noproxy '*' ")
        assert subprocess.check_output(["sh", "-ec", script]).startswith(b"{")
    assert commands


def test_the_api_pages_error_is_a_real_one(server):
    (shown,) = map(json.loads, blocks("api.md", "json"))
    headers = {"X-Request-ID": shown["request_id"]}
    case = {"model": "respiratory-bn", "findings": {"season": "tepid"}}

    real = server.client.post("/diagnose", json=case, headers=headers)

    assert real.json() | {"title": shown["title"]} == shown


def test_the_audit_query_finds_who_read_a_patients_records(each_server):
    case = {"note": "Cough.", "patient": {"id": "audited"}}
    served = each_server.client.post("/diagnose", json=case).json()
    patient = each_server.client.get(f"/assessments/{served['id']}").json()["patient"]
    (query,) = blocks("operations.md", "sql")

    rows = each_server.query(re.sub("'.*'", ":hash", query), hash=patient["id_hash"])

    assert [row[1:] for row in rows] == [("local", "read", served["id"])]
