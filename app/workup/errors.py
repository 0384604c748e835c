"""Every error that Workup raises on purpose.

    WorkupError
    ├── InputError            a case, option or request cannot be used as it is
    │   ├── DataError         the same, in a data file
    │   ├── SpecError         a network spec or lexicon is wrong or intractable
    │   └── TooLargeError     past a stated limit
    ├── NotFoundError         no such model, version, record or key
    ├── ConflictError         contradicts something already stored
    ├── AuthenticationError   no valid credentials
    ├── ForbiddenError        valid credentials that do not allow this
    ├── RateLimitError        this caller must slow down
    ├── CheckpointError       a checkpoint is damaged or from a newer release
    └── UnavailableError      worth trying again later
        ├── EncoderError      the sentence encoder cannot be loaded
        ├── StoreError        the database cannot be reached
        └── OverloadedError   the queue is full

A message says what is wrong and how to put it right. It never quotes clinical text, so it is
safe to log and to send to the caller.
"""

import re

_PLAIN_NAME = re.compile(r"[\w.@-]{1,64}")


def quote_name(name: str) -> str:
    """Quote a caller's name for a field, finding or model, unless it may be free text."""
    return f"'{name}'" if _PLAIN_NAME.fullmatch(name) else "(name not shown)"


class WorkupError(Exception):
    """The root of the tree. `field` is the dotted path of the input at fault, if there is one."""

    def __init__(self, message: str, *, field: str | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.field = field


class InputError(WorkupError):
    """A case, option or request cannot be used as it is."""


class DataError(InputError):
    """A data file, or a row of it, cannot be used as it is."""


class SpecError(InputError):
    """A network spec or lexicon is wrong or intractable."""


class TooLargeError(InputError):
    """The input is past a stated limit."""


class NotFoundError(WorkupError):
    """There is no such model, version, record or key."""


class ConflictError(WorkupError):
    """The request contradicts something already stored."""


class AuthenticationError(WorkupError):
    """The caller gave no valid credentials."""


class ForbiddenError(WorkupError):
    """The caller's credentials do not allow this."""


class RateLimitError(WorkupError):
    """The caller must wait `retry_after` seconds."""

    def __init__(self, message: str, *, retry_after: float) -> None:
        super().__init__(message)
        self.retry_after = retry_after


class CheckpointError(WorkupError):
    """A checkpoint is damaged, or was written by a newer release."""


class UnavailableError(WorkupError):
    """Something that the answer depends on is missing for now."""


class EncoderError(UnavailableError):
    """The sentence encoder cannot be loaded."""


class StoreError(UnavailableError):
    """The database cannot be reached."""


class OverloadedError(UnavailableError):
    """More work is waiting than the queue holds."""
