import json
import socket
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.api.calls import CASE, JSON, LIGHT, answer, bearer, problem
from tests.servers import serve

BODY_LIMIT = 100_000


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    limits = {"max_body_bytes": BODY_LIMIT, "max_batch": 200, "rate_limit": 20, "queue_size": 0}
    with serve(tmp_path_factory.mktemp("home"), **LIGHT, **limits) as server:
        yield server


@pytest.fixture
def headers(small, request):
    """A key of the test's own, so that each has its own rate limit."""
    return bearer(small.create_key(request.node.name[:64])) | JSON


def test_a_body_is_taken_up_to_the_limit_whole_or_in_chunks(small, headers):
    def post(size, chunked):
        body = json.dumps(CASE).encode().ljust(size)
        content = iter([body[:1000], body[1000:]]) if chunked else body
        return small.client.post("/diagnose", content=content, headers=headers)

    for chunked in (False, True):
        answer(post(BODY_LIMIT, chunked))
        assert str(BODY_LIMIT) in problem(post(BODY_LIMIT + 1, chunked), 413)["detail"]


def test_a_large_body_is_refused_before_it_has_all_been_sent(small, headers):
    chunk = f"{BODY_LIMIT + 1:x}\r\n{' ' * (BODY_LIMIT + 1)}\r\n"
    for framing, start in (
        ("Content-Length: 999999999", ""),
        ("Transfer-Encoding: chunked", chunk),
    ):
        head = ["POST /diagnose HTTP/1.1", "Host: localhost", *map(": ".join, headers.items())]
        with socket.create_connection(("127.0.0.1", small.client.base_url.port), 30) as client:
            client.sendall("\r\n".join([*head, framing, "", start]).encode())
            assert client.recv(12) == b"HTTP/1.1 413"


def test_a_batch_is_taken_up_to_the_limit(small, headers):
    def post(size):
        return small.client.post("/diagnose/batch", json={"cases": [CASE] * size}, headers=headers)

    assert len(answer(post(200))["results"]) == 200
    assert problem(post(201), 413)["field"] == "cases"


def test_a_caller_past_the_rate_is_told_how_long_to_wait(small, headers):
    responses = [small.client.post("/diagnose", json=CASE, headers=headers) for _ in range(30)]

    assert [response.status_code for response in responses[:20]] == [200] * 20
    refused = next(response for response in responses if response.is_error)
    assert problem(refused, 429)["code"] == "rate_limited"
    assert 1 <= int(refused.headers["retry-after"]) <= 3
    answer(small.client.get("/health/ready"))


def test_work_past_the_queue_is_told_to_come_back(small, headers):
    def post(_):
        cases = [{"note": "Cough and a blocked nose, but no dyspnea. " * 10}] * 200
        return small.client.post("/diagnose/batch", json={"cases": cases}, headers=headers)

    with ThreadPoolExecutor(6) as pool:
        responses = list(pool.map(post, range(6)))

    assert {response.status_code for response in responses} == {200, 503}
    refused = next(response for response in responses if response.is_error)
    assert problem(refused, 503)["code"] == "overloaded"
    assert refused.headers["retry-after"] == "1"
