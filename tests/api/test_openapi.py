import re
import subprocess
import sys

from tests.api.calls import answer


def test_the_docs_page_needs_no_other_host(server):
    page = server.client.get("/docs").text

    assert "://" not in page
    assets = re.findall(r'(?:src|href)="([^"]+)"', page)
    assert len(assets) >= 2
    assert all(server.client.get(asset).is_success for asset in assets)


def test_the_docs_page_can_authorize(server):
    document = answer(server.client.get("/openapi.json"))

    assert document["components"]["securitySchemes"]["ApiKey"]["scheme"] == "bearer"
    assert document["paths"]["/diagnose"]["post"]["security"] == [{"ApiKey": []}]


def test_every_example_runs_as_it_stands(server):
    paths = answer(server.client.get("/openapi.json"))["paths"]
    first_answer = None
    for path in ("/diagnose", "/diagnose/batch", "/findings", "/assessments/{id}/feedback"):
        examples = paths[path]["post"]["requestBody"]["content"]["application/json"]["examples"]
        for example in examples.values():
            url = path.format(id=first_answer and first_answer["id"])
            served = answer(server.client.post(url, json=example["value"]))
            first_answer = first_answer or served
            assert all(not result["warnings"] for result in served.get("results", []))
            assert not served.get("warnings")


def test_schemathesis_finds_no_server_error_and_no_mismatch(each_server, tmp_path):
    checks = [
        "not_a_server_error",
        "status_code_conformance",
        "content_type_conformance",
        "response_headers_conformance",
        "response_schema_conformance",
    ]
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{each_server.url}/openapi.json"]
    options = ["--seed=1", "--max-examples=15", "--no-color"]
    patience = ["--request-timeout=120", "--suppress-health-check=all"]

    done = subprocess.run(
        [*command, *options, *patience, f"--checks={','.join(checks)}"],
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )

    assert done.returncode == 0, done.stdout + done.stderr


def test_the_schema_of_card_counts_keeps_its_released_name(server):
    schemas = server.client.get("/openapi.json").json()["components"]["schemas"]

    reference = schemas["ModelReport"]["properties"]["cards"]["$ref"]
    assert reference == "#/components/schemas/workup__service__monitoring__Cards"
