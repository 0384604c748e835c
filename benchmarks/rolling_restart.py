"""Restart three replicas in turn, behind a proxy and under load, as a Kubernetes rollout does.

    python -m benchmarks.rolling_restart

It needs PostgreSQL's programs. The replicas share one database and start together on an empty one.
Nothing is retried, by the proxy or by the clients, and it fails if one request or record is lost.
"""

import random
import socket
import sys
import tempfile
import threading
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from socketserver import BaseRequestHandler, ThreadingTCPServer

import httpx

from models.recipes.console import markdown_table
from tests.databases import find_binaries, running_cluster
from tests.servers import PATIENCE, Server, wait_until

REPLICAS, CLIENTS = 3, 8
DRAIN_SECONDS = 10
"""As in deploy/kubernetes."""
NOTICE_SECONDS = 2
"""For which the proxy goes on sending new connections to a replica that has had SIGTERM."""
CASE = {"model": "general", "note": "Fever and a productive cough for three days."}
_THINKING_SECONDS = 0.05


class Proxy(ThreadingTCPServer):
    """Like kube-proxy, it gives each connection to one replica for as long as it stays open."""

    daemon_threads = True

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Relay)
        self.endpoints: list[Server] = []


class _Relay(BaseRequestHandler):
    server: Proxy

    def handle(self) -> None:
        port = httpx.URL(random.choice(self.server.endpoints).url).port
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)) as replica:
            threading.Thread(target=_pipe, args=[self.request, replica], daemon=True).start()
            _pipe(replica, self.request)


def _pipe(source: socket.socket, target: socket.socket) -> None:
    with suppress(OSError):
        while chunk := source.recv(2**16):
            target.sendall(chunk)
        target.shutdown(socket.SHUT_WR)


@contextmanager
def load(url: str, key: str) -> Iterator[tuple[list[str], Counter[str]]]:
    """Post over kept-alive connections until the block ends. Yield the ids and the failures."""
    ids: list[str] = []
    failures: Counter[str] = Counter()
    stop, headers = threading.Event(), {"Authorization": f"Bearer {key}"}

    def send() -> None:
        with httpx.Client(headers=headers, timeout=PATIENCE, trust_env=False) as client:
            while not stop.wait(_THINKING_SECONDS):
                try:
                    ids.append(client.post(url, json=CASE).raise_for_status().json()["id"])
                except httpx.HTTPError as error:
                    failures[f"{type(error).__name__}: {error}"] += 1

    with ThreadPoolExecutor(CLIENTS) as pool:
        clients = [pool.submit(send) for _ in range(CLIENTS)]
        try:
            yield ids, failures
        finally:
            stop.set()
    for client in clients:
        client.result()


def rehearse(home: Path, database_url: str, stack: ExitStack) -> bool:
    """Print what happened, and tell whether all went well."""

    def launch() -> Server:
        settings = {"drain_seconds": DRAIN_SECONDS, "default_model": "general"}
        replica = Server(home, database_url=database_url, **settings)
        stack.callback(replica.stop)
        stack.callback(replica.process.kill)
        return replica

    def admit(replica: Server) -> None:
        replica.wait_until_live()
        wait_until(lambda: replica.client.get("/health/ready").is_success)
        proxy.endpoints.append(replica)

    proxy = stack.enter_context(Proxy())
    threading.Thread(target=proxy.serve_forever, daemon=True).start()
    stack.callback(proxy.shutdown)
    first = [launch() for _ in range(REPLICAS)]
    for replica in first:
        admit(replica)
    url, key = f"http://127.0.0.1:{proxy.server_address[1]}/diagnose", first[0].create_key("load")
    with load(url, key) as (ids, failures):
        for old in first:
            admit(launch())
            old.process.terminate()
            time.sleep(NOTICE_SECONDS)
            proxy.endpoints.remove(old)
            old.process.wait(PATIENCE)
        time.sleep(NOTICE_SECONDS)
    recorded = {row.id for row in first[0].query("SELECT id FROM assessments")}
    lost, extra = set(ids) - recorded, recorded - set(ids)
    figures = {
        "Answered": len(ids),
        "Failed": failures.total(),
        "Answered and not recorded": len(lost),
        "Recorded and not answered": len(extra),
        **failures,
    }
    print(markdown_table(["Requests", "Count"], figures.items()))
    return bool(ids) and not (failures or lost or extra)


def main() -> None:
    """Run the rehearsal on a PostgreSQL of its own."""
    binaries = find_binaries() or sys.exit("PostgreSQL is not installed.")
    with (
        tempfile.TemporaryDirectory() as home,
        running_cluster(binaries) as cluster,
        ExitStack() as stack,
    ):
        if not rehearse(Path(home), cluster.new_database(), stack):
            sys.exit("A request failed, or the record is not whole.")


if __name__ == "__main__":
    main()
