"""The log: one JSON object a line, on standard error."""

import logging
import traceback
from datetime import UTC, datetime
from typing import Any

import pydantic_core

from workup.api.problems import request_id


class JsonFormatter(logging.Formatter):
    """Shows an exception's type and frames but not its message, which may quote a note."""

    def format(self, record: logging.LogRecord) -> str:
        """Return the line for a record."""
        line = {
            "time": datetime.fromtimestamp(record.created, UTC),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage(),
            "request_id": request_id.get(),
            **getattr(record, "fields", {}),
        }
        if record.exc_info and (error := record.exc_info[1]):
            frames = traceback.extract_tb(error.__traceback__)
            line["exception"] = type(error).__name__
            line["traceback"] = [f"{f.filename}:{f.lineno} in {f.name}" for f in frames]
        shown = {name: value for name, value in line.items() if value is not None}
        return pydantic_core.to_json(shown).decode()


def log_config(level: str) -> dict[str, Any]:
    """Configure logging. Libraries are heard from warnings up, since they log URLs below that."""
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"json": {"()": f"{__name__}.JsonFormatter"}},
        "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "json"}},
        "root": {"level": "WARNING", "handlers": ["stderr"]},
        "loggers": {name: {"level": level.upper()} for name in ("workup", "uvicorn.error")},
    }
