"""A scripted HTTP server on loopback, to stand for a FHIR server or a proxy."""

import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Stub(ThreadingHTTPServer):
    """`routes` maps a path, without its query, to a JSON body or to a function of the handler."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.reset()

    def reset(self):
        self.routes, self.requests = {}, []

    @property
    def paths(self):
        return [request.path for request in self.requests]


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.server.requests.append(self)
        answer = self.server.routes.get(self.path.partition("?")[0])
        with suppress(ConnectionError):
            if callable(answer):
                answer(self)
            else:
                self.reply(200 if answer else 404, json.dumps(answer).encode())

    def do_POST(self):
        self.do_GET()

    def reply(self, status, body=b"", content_type="application/fhir+json", **headers):
        self.send_response(status)
        headers |= {"Content-Type": content_type, "Content-Length": len(body)}
        for name, value in headers.items():
            self.send_header(name.replace("_", "-"), str(value))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@contextmanager
def stub_server():
    with Stub() as stub:
        threading.Thread(target=stub.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield stub
        finally:
            stub.shutdown()
