"""The authenticated caller of a request."""

from contextvars import ContextVar
from dataclasses import dataclass

from workup.store.keys import Role


@dataclass(frozen=True)
class Caller:
    """An authenticated party. Its name goes into the record of all that it does."""

    name: str
    role: Role = "client"

    def may_see(self, owner: str) -> bool:
        """Tell whether it may read and annotate a record that `owner` made."""
        return self.role == "admin" or self.name == owner


LOCAL = Caller("local", "admin")
"""The caller of requests from the server's own machine, until the first key is made."""

current_caller: ContextVar[Caller | None] = ContextVar("current_caller", default=None)
"""The caller of the request in progress, once admitted, for its line in the log."""
