"""What the server does when it, its database or a model fails."""

import shutil
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import httpx

from tests.api.calls import CASE, LIGHT, answer, problem
from tests.servers import PATIENCE, serve, wait_until
from workup.bundled import bundled

CLIENTS, MOST_REQUESTS = 4, 3_000


@contextmanager
def load(server):
    """Post cases from several clients, until the block ends or the server goes."""
    responses, stop = [], threading.Event()

    def client():
        for _ in range(MOST_REQUESTS):
            try:
                responses.append(server.client.post("/diagnose", json=CASE))
            except httpx.TransportError:
                responses.append(None)
                return
            if stop.wait(0 if responses[-1] and responses[-1].is_success else 0.05):
                return

    with ThreadPoolExecutor(CLIENTS) as pool:
        clients = [pool.submit(client) for _ in range(CLIENTS)]
        try:
            yield responses
        finally:
            stop.set()
    for finished in clients:
        finished.result()


def answered(responses):
    return {response.json()["id"] for response in responses[:] if response and response.is_success}


def recorded(server):
    return {row.id for row in server.query("SELECT id FROM assessments")}


def test_kill_9_under_load_loses_no_answered_record(tmp_path, database_url):
    with serve(tmp_path, database_url=database_url, **LIGHT) as server, load(server) as responses:
        wait_until(lambda: len(responses) > 100)
        server.process.kill()
        wait_until(lambda: None in responses)

    assert len(answered(responses)) > 100
    assert answered(responses) <= recorded(server)


def test_a_postgresql_restart_under_load_gives_only_200s_and_503s(tmp_path, postgresql):
    database_url = postgresql.new_database()
    with serve(tmp_path, database_url=database_url, **LIGHT) as server, load(server) as responses:
        for mode in ("fast", "immediate"):
            goal = len(answered(responses)) + 50
            wait_until(lambda goal=goal: len(answered(responses)) > goal)
            postgresql.stop(mode)
            try:
                wait_until(lambda: server.client.get("/health/ready").status_code == 503)
                refusal = server.client.post("/diagnose", json=CASE)
                answer(server.client.get("/health/live"))
                answer(server.client.get("/models"))
            finally:
                postgresql.start()
            assert problem(refusal, 503)["code"] == "database_unavailable"
            assert refusal.headers["retry-after"]
            wait_until(lambda: server.client.get("/health/ready").is_success)
            answer(server.client.post("/diagnose", json=CASE))

    assert {response and response.status_code for response in responses} == {200, 503}
    assert answered(responses) <= recorded(server)


def test_a_server_that_starts_before_its_database_waits_for_it(tmp_path, postgresql):
    database_url = postgresql.new_database()
    postgresql.stop()
    try:
        with serve(tmp_path, database_url=database_url, **LIGHT) as server:
            problem(server.client.get("/health/ready"), 503)
            assert "Connection refused" in server.log()
            postgresql.start()
            answer(server.client.post("/diagnose", json=CASE))
    finally:
        postgresql.start()


def test_a_request_in_progress_is_finished_at_shutdown(tmp_path):
    def body_that_ends_after_the_signal():
        yield b'{"findings": '
        answer(server.client.get("/health/live"))
        server.process.terminate()
        wait_until(lambda: "Shutting down" in server.log())
        yield b'{"cough": true}}'

    with serve(tmp_path, **LIGHT) as server:
        headers = {"Content-Type": "application/json"}
        content = body_that_ends_after_the_signal()
        served = answer(server.client.post("/diagnose", content=content, headers=headers))
        server.process.wait(PATIENCE)

    assert recorded(server) == {served["id"]}
    assert "Application shutdown complete" in server.log()


def test_a_damaged_checkpoint_or_missing_encoder_spares_the_other_models(tmp_path, catalog):
    version = catalog.entry("respiratory-bn").manifest.version
    for name, file in (("no-weights", "weights.safetensors"), ("no-manifest", "manifest.json")):
        folder = tmp_path / "models" / name
        shutil.copytree(bundled("models") / "respiratory-bn", folder / version)
        (folder / "current").write_text(version)
        (folder / version / file).write_text("damaged")

    with serve(tmp_path, encoder_path=tmp_path / "missing") as server:
        details = {
            name: problem(server.client.post("/diagnose", json=CASE | {"model": name}), 503)[
                "detail"
            ]
            for name in ("no-weights", "no-manifest", "respiratory-fused")
        }
        answer(server.client.post("/diagnose", json=CASE))
        listed = answer(server.client.get("/models"))
        readiness = answer(server.client.get("/health/ready"))

    assert "damaged" in details["no-weights"]
    assert "damaged" in details["no-manifest"]
    assert "WORKUP_ENCODER_PATH" in details["respiratory-fused"]
    assert {model["name"]: model["reason"] for model in listed["unavailable"]} == details
    assert readiness == {"status": "degraded", "unavailable_models": details}
