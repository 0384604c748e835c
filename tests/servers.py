"""A real `workup serve` process on loopback, for tests."""

import os
import socket
import subprocess
import sys
import time
from contextlib import closing, contextmanager

import httpx
import sqlalchemy

from workup.service import ServiceSettings
from workup.service.auth import keys

PATIENCE = 180
"""Seconds to wait for anything. It is never used up unless a test fails, even on a busy machine."""
WORKUP = (sys.executable, "-m", "workup")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_until(condition, seconds=PATIENCE):
    """Return the first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Still waiting after {seconds} seconds."
        time.sleep(0.1)
    return value


class Server:
    """Keywords become `WORKUP_*` variables. Servers that share a `home` are replicas."""

    def __init__(self, home, **settings):
        home.mkdir(parents=True, exist_ok=True)
        self.home, port = home, free_port()
        settings = {"home": home, "port": port, "preload": "false", "threads": 1} | settings
        self.environment = os.environ | {
            f"WORKUP_{name.upper()}": str(value) for name, value in settings.items()
        }
        self.url = f"http://127.0.0.1:{settings['port']}"
        self.client = httpx.Client(base_url=self.url, timeout=PATIENCE, trust_env=False)
        self._settings = ServiceSettings(
            home=home,
            database_url=settings.get("database_url"),
            database_password_file=settings.get("database_password_file"),
        )
        self._log = home / f"server-{port}.log"
        with self._log.open("wb") as log:
            self.process = subprocess.Popen(
                [*WORKUP, "serve"], env=self.environment, stdout=log, stderr=log
            )

    def wait_until_live(self):
        wait_until(self._is_live)

    def stop(self):
        self.client.close()
        self.process.terminate()
        try:
            self.process.wait(PATIENCE)
        finally:
            self.process.kill()
            self.process.wait()

    def log(self):
        return self._log.read_text(encoding="utf-8")

    def run(self, *arguments):
        """Run a `workup` command with this server's settings."""
        command = [*WORKUP, *map(str, arguments)]
        return subprocess.run(command, env=self.environment, capture_output=True, encoding="utf-8")

    def create_key(self, name, role="client"):
        with self.database() as database:
            return keys.create_key(database, name, role)

    def revoke_key(self, name):
        with self.database() as database:
            keys.revoke_key(database, name)

    def query(self, sql, **parameters):
        with self.database() as database, database.read() as connection:
            return connection.execute(sqlalchemy.text(sql), parameters).all()

    def database(self):
        return closing(self._settings.open_database())

    def _is_live(self):
        assert self.process.poll() is None, f"The server stopped:\n{self.log()}"
        try:
            return self.client.get("/health/live").is_success
        except httpx.TransportError:
            return False


@contextmanager
def serve(home, **settings):
    server = Server(home, **settings)
    try:
        server.wait_until_live()
        yield server
    finally:
        server.stop()


@contextmanager
def background(command, folder):
    """Run another program in `folder`, which gets its log too, until the block ends."""
    with (
        (folder / f"{command[0]}.log").open("wb") as log,
        subprocess.Popen(command, cwd=folder, stdout=log, stderr=log) as process,
    ):
        try:
            yield process
        finally:
            process.kill()
