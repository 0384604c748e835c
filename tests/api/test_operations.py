import json
import logging
import sys

import psutil
import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.api.calls import CASE, LIGHT, answer
from tests.servers import PATIENCE, Server, serve, wait_until
from workup.server.logs import JsonFormatter
from workup.settings import Settings


def assessments_counted(server):
    text = server.client.get("/metrics", headers={"Connection": "close"}).text
    samples = (
        sample for family in text_string_to_metric_families(text) for sample in family.samples
    )
    return sum(sample.value for sample in samples if sample.name == "workup_assessments_total")


def test_each_request_has_one_json_line_under_its_id(server):
    response = server.client.get("/models/respiratory-bn", headers={"X-Request-ID": "trace-1"})
    wait_until(lambda: "trace-1" in server.log())

    lines = [json.loads(line) for line in server.log().splitlines()]
    (line,) = [line for line in lines if line.get("request_id") == "trace-1"]
    assert (line["method"], line["route"], line["status"]) == ("GET", "/models/{name}", 200)
    assert response.headers["x-request-id"] == "trace-1"


def test_a_request_id_that_could_be_free_text_is_replaced(server):
    response = server.client.post("/diagnose", json=CASE, headers={"X-Request-ID": "has a cough"})

    identifier = response.headers["x-request-id"]
    (line,) = wait_until(lambda: [line for line in server.log().splitlines() if identifier in line])
    assert "cough" not in identifier
    assert json.loads(line)["caller"] == "local"
    assert response.headers["cache-control"] == "no-store"


def test_an_exception_is_logged_without_its_message():
    try:
        int("a note")
    except ValueError:
        record = logging.makeLogRecord({"msg": "Failed.", "exc_info": sys.exc_info()})

    line = JsonFormatter().format(record)

    assert "a note" not in line
    assert json.loads(line)["exception"] == "ValueError"
    assert __file__ in json.loads(line)["traceback"][0]


@pytest.mark.parametrize("method", ["GET", "HEAD"])
def test_health_checks_answer_a_load_balancer(server, method):
    for path in ("/health/live", "/health/ready"):
        assert server.client.request(method, path).status_code == 200


def test_the_server_holds_no_outbound_connection(server):
    answer(server.client.post("/diagnose", json={"note": "Cough and fever."}))

    sockets = psutil.Process(server.process.pid).net_connections()

    assert {connection.laddr.port for connection in sockets} == {server.client.base_url.port}


@pytest.mark.parametrize("workers", [1, 2])
def test_a_server_that_cannot_start_says_why_and_fails(tmp_path, workers):
    server = Server(tmp_path, workers=workers, database_url="mysql://localhost/workup")
    try:
        assert server.process.wait(PATIENCE) != 0
    finally:
        server.stop()

    assert "Give WORKUP_DATABASE_URL as" in server.log()
    assert "Traceback" not in server.log()


def test_workers_divide_the_cores_and_pool_their_metrics(tmp_path):
    with serve(tmp_path, workers=2, threads="", **LIGHT) as server:
        wait_until(lambda: server.log().count("Application startup complete") == 2)
        for _ in range(40):
            answer(server.client.post("/diagnose", json=CASE, headers={"Connection": "close"}))

        assert {assessments_counted(server) for _ in range(10)} == {40}
        share = max(1, Settings(threads=None).cores // 2)
        assert server.log().count(f"Cores for this process: {share}.") == 2
