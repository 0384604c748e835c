import subprocess
import sys
import time

import pytest

from tests.ehr.stubs import stub_server
from tests.servers import serve
from workup import errors
from workup.case import Case
from workup.client import Client

CASE = {"findings": {"season": "cold", "cough": True}}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serve(tmp_path_factory.mktemp("client"), default_model="respiratory-bn") as server:
        server.key = server.create_key("tests")
        yield server


@pytest.fixture
def client(server):
    with Client(server.url, api_key=server.key) as client:
        yield client


@pytest.fixture
def proxy():
    with stub_server() as stub:
        yield stub


@pytest.fixture
def waits(monkeypatch):
    """The pauses between attempts, which are noted and not taken."""
    noted = []
    monkeypatch.setattr("workup.client.time", type("Time", (), {"sleep": noted.append}))
    return noted


def test_a_case_is_assessed_confirmed_and_read_back(client):
    answer = client.diagnose(CASE)
    assert answer.diagnoses == client.diagnose(Case.parse(CASE)).diagnoses
    assert answer.diagnoses[0].id == "inf"
    assert client.confirm(answer.id, ["J18.9"]) == ["pneu"]
    assert client.assessment(answer.id)["feedback"]["diagnoses"] == ["pneu"]


def test_a_bad_case_in_a_batch_has_its_error_in_its_place(client):
    good, bad = client.diagnose_batch([CASE, {"findings": {"cough": "loud"}}])
    assert good.model.name == "respiratory-bn"
    assert (type(bad), bad.field) == (errors.InputError, "findings.cough")


def test_findings_and_models(client):
    note = {"note": "咳嗽. Denies chest pain."}
    assert [(m.text, m.status) for m in client.findings(note)] == [
        ("咳嗽", "present"),
        ("chest pain", "absent"),
    ]
    assert [m.text for m in client.findings(note, spans=[(17, 21)])] == ["pain"]
    assert "respiratory-bn" in [model["name"] for model in client.models()]
    assert "cough" in [finding["id"] for finding in client.model("respiratory-bn")["findings"]]


def test_errors_carry_the_servers_remedy(server, client, waits):
    with pytest.raises(errors.InputError, match=r"It accepts: .*cough.*\(request \w+\)"):
        client.diagnose({"findings": {"cuogh": True}})
    with pytest.raises(errors.InputError, match="NaN"):
        client.diagnose({"findings": {"cough": float("nan")}})
    for name in ("absent", "..", "../monitoring"):
        with pytest.raises(errors.NotFoundError):
            client.model(name)
    with Client(server.url) as keyless, pytest.raises(errors.AuthenticationError, match="API key"):
        keyless.diagnose(CASE)
    with pytest.raises(errors.InputError, match="http://"):
        Client("127.0.0.1:8000")
    assert waits == []


def test_a_lost_answer_is_asked_for_again_and_recorded_once(server, proxy, waits):
    answers = []

    def lose_the_first_answer(request):
        names = ("Authorization", "Content-Type", "Idempotency-Key")
        headers = {name: request.headers[name] for name in names}
        answers.append(server.client.post("/diagnose", content=request.body, headers=headers))
        if len(answers) > 1:
            request.reply(200, answers[-1].content, "application/json")

    proxy.routes["/workup/diagnose"] = lose_the_first_answer
    with Client(f"{proxy.url}/workup", api_key=server.key) as client:
        answer = client.diagnose(CASE)
    assert [one.json()["id"] for one in answers] == [answer.id] * 2
    assert len(waits) == 1


def test_retry_after_is_kept_to_and_a_long_one_is_left_to_the_caller(proxy, waits):
    with Client(proxy.url, retries=2) as client:
        proxy.routes["/models"] = lambda request: request.reply(503, b"<html>", Retry_After=7)
        with pytest.raises(errors.UnavailableError, match="503"):
            client.models()
        proxy.routes["/models"] = lambda request: request.reply(429, Retry_After=600)
        with pytest.raises(errors.RateLimitError) as raised:
            client.models()
    assert (waits, raised.value.retry_after, len(proxy.requests)) == ([7, 7], 600, 4)


def test_a_server_that_does_not_answer_times_out(proxy):
    proxy.routes["/models"] = lambda _: time.sleep(1)
    with (
        Client(proxy.url, timeout=0.05, retries=0) as client,
        pytest.raises(errors.UnavailableError, match="Timeout"),
    ):
        client.models()


def test_importing_it_loads_no_model_library():
    code = "import sys, workup.client; print({'torch', 'numpy', 'fastapi'} & sys.modules.keys())"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
