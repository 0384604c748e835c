import json
import socket
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import suppress

import pytest

from tests.api.calls import CASE, JSON, LIGHT, answer, bearer, problem
from tests.servers import serve
from workup.server.protocol import MAX_HEAD_BYTES
from workup.store import tallies

BODY_LIMIT = 100_000


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    limits = {"max_body_bytes": BODY_LIMIT, "max_batch": 200, "rate_limit": 6, "queue_size": 0}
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


def test_headers_are_taken_up_to_the_limit_and_cut_off_past_it(small):
    def send(size, end):
        head = b"GET /health/live HTTP/1.1\r\nHost: localhost\r\nCookie: ".ljust(size, b"x")
        with socket.create_connection(("127.0.0.1", small.client.base_url.port), 30) as client:
            with suppress(ConnectionError):
                client.sendall(head + end)
            return client.recv(12)

    assert send(MAX_HEAD_BYTES - 4, b"\r\n\r\n") == b"HTTP/1.1 200"
    assert send(2 * MAX_HEAD_BYTES, b"") == b"HTTP/1.1 400"


def test_a_batch_is_taken_up_to_the_limit(small, headers):
    def post(size):
        return small.client.post("/diagnose/batch", json={"cases": [CASE] * size}, headers=headers)

    assert len(answer(post(200))["results"]) == 200
    assert problem(post(201), 413)["field"] == "cases"


def test_a_caller_past_the_rate_is_told_how_long_to_wait(small, headers):
    responses = [small.client.post("/diagnose", json=CASE, headers=headers) for _ in range(20)]

    assert [response.status_code for response in responses[:6]] == [200] * 6
    refused = next(response for response in responses if response.is_error)
    assert problem(refused, 429)["code"] == "rate_limited"
    assert 1 <= int(refused.headers["retry-after"]) <= 10
    answer(small.client.get("/health/ready"))


def test_work_past_the_queue_is_told_to_come_back(small, headers):
    def post():
        return small.client.post("/diagnose/batch", json={"cases": [CASE]}, headers=headers)

    with ThreadPoolExecutor(2) as pool, small.database() as database, database.write() as stalling:
        tallies.lock(stalling)
        responses = as_completed([pool.submit(post), pool.submit(post)])
        refused = next(responses).result()

    answer(next(responses).result())
    assert problem(refused, 503)["code"] == "overloaded"
    assert refused.headers["retry-after"] == "1"
