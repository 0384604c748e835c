"""The README and the pages under docs/ against the product."""

import json
import os
import re
import shutil
import subprocess

import pytest

from tests.api.calls import CASE, LIGHT, answer, bearer
from tests.databases import BACKENDS
from tests.documents import DOCS, blocks, run_example
from tests.servers import serve
from workup.ehr import EhrSettings
from workup.service import ServiceSettings


def abridges(shown, real):
    if isinstance(shown, dict):
        return all(abridges(value, real[name]) for name, value in shown.items())
    if isinstance(shown, list) and shown:
        return all(any(abridges(item, other) for other in real) for item in shown)
    return shown == (round(real, 2) if isinstance(real, float) else real)


def test_the_readmes_request_gets_the_answer_that_it_shows(server):
    (request,) = (command for command in blocks("../README.md", "sh") if "curl" in command)
    (shown,) = map(json.loads, blocks("../README.md", "json"))

    assert abridges(shown, json.loads(run_example(request, "sh", server)))


@pytest.mark.parametrize(
    "page", [DOCS.parent / "README.md", *sorted(DOCS.glob("*.md"))], ids=lambda p: p.name
)
def test_links_lead_to_files_and_headings_that_exist(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / (path or page.name)
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8").lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).replace(" ", "-") for h in headings]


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
        assert run_example(command, "sh", server).startswith("{")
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


@pytest.mark.parametrize("backend", BACKENDS)
def test_a_live_backup_restores_the_record_the_keys_and_the_secret(backend, request, tmp_path):
    def run(script):
        subprocess.run(["sh", "-ec", script], cwd=tmp_path, env=environment, check=True)

    def record(server):
        case = CASE | {"patient": {"id": "MRN-1"}}
        served = answer(server.client.post("/diagnose", json=case, headers=key))
        return answer(server.client.get(f"/assessments/{served['id']}", headers=key))

    scripts, environment = blocks("operations.md", "sh")[-4:], os.environ | {"HOME": str(tmp_path)}
    if backend == "sqlite":
        if not shutil.which("sqlite3"):
            pytest.skip("The sqlite3 command is not installed.")
        (back_up, restore), old, new = scripts[:2], "", ""
    else:
        cluster = request.getfixturevalue("postgresql")
        (back_up, restore), old, new = scripts[2:], cluster.new_database(), cluster.new_database()
        environment["PATH"] = f"{cluster.binaries}{os.pathsep}{environment['PATH']}"

    with serve(tmp_path / ".workup", database_url=old, **LIGHT) as server:
        key = bearer(server.create_key("lead", "admin"))
        kept = record(server)
        run(f"WORKUP_DATABASE_URL='{old}'\n{back_up}")
        record(server)
        server.process.kill()
    run(f"WORKUP_DATABASE_URL='{new}'\n{restore}")

    with serve(tmp_path / ".workup", database_url=new, **LIGHT) as server:
        assert answer(server.client.get(f"/assessments/{kept['id']}", headers=key)) == kept
        assert record(server)["patient"] == kept["patient"]
        (report,) = answer(server.client.get("/monitoring", headers=key))["models"]
        assert report["assessments"] == 2
