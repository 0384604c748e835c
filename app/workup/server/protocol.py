"""HTTP/1.1 with a limit on a request's head, which httptools would buffer without end."""

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

MAX_HEAD_BYTES = 2**20


class BoundedProtocol(HttpToolsProtocol):
    """Closes a connection whose request line and headers go on past the limit."""

    _head_bytes: int | None = None
    """Of the head in progress, not counting the read in which it began."""

    def data_received(self, data: bytes) -> None:
        """Parse what has arrived."""
        if self._head_bytes is not None:
            self._head_bytes += len(data)
        super().data_received(data)
        if (self._head_bytes or 0) > MAX_HEAD_BYTES:
            self.send_400_response(f"Send at most {MAX_HEAD_BYTES} bytes of headers.")

    def on_message_begin(self) -> None:
        """Start counting."""
        self._head_bytes = 0
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        """Stop counting."""
        self._head_bytes = None
        super().on_headers_complete()
