"""Running the app on uvicorn, in this process or in several."""

import logging
import logging.config
import multiprocessing
import os
import signal
import sys
import tempfile
import threading
from typing import Any

import uvicorn
from fastapi import FastAPI
from uvicorn.config import STARTUP_FAILURE
from uvicorn.supervisors import Multiprocess

from workup.ehr import EhrSettings
from workup.errors import WorkupError
from workup.interpreter import tune_for_serving
from workup.server.app import create_app
from workup.server.logs import log_config
from workup.server.protocol import BoundedProtocol
from workup.service import ServiceSettings
from workup.service.monitoring.prometheus import SHARED_FOLDER_VARIABLE

GRACE_SECONDS = 25

log = logging.getLogger(__name__)


def run(settings: ServiceSettings) -> None:
    """Serve until told to stop, then finish the requests in progress.

    Several workers each read their settings from the environment, so `settings` may differ from
    it only in `host`, `port` and `workers`.
    """
    options: dict[str, Any] = {
        "host": settings.host,
        "port": settings.port,
        "workers": settings.workers,
        "log_config": log_config(settings.log_level),
        "access_log": False,
        "server_header": False,
        "http": BoundedProtocol,
        "ws": "none",
        "timeout_keep_alive": 75,
        "timeout_graceful_shutdown": GRACE_SECONDS,
        "timeout_worker_healthcheck": 60,
    }
    logging.config.dictConfig(options["log_config"])
    if settings.workers == 1:
        uvicorn.run(_prepare(settings), **options)
        return
    EhrSettings()  # A bad one is best reported here, and once.
    share = settings.threads or max(1, settings.cores // settings.workers)
    if not settings.threads and settings.workers > settings.cores:
        log.warning("Workers beyond the %d cores here add memory and no speed.", settings.cores)
    with tempfile.TemporaryDirectory(prefix="workup-metrics-") as metrics:
        os.environ[SHARED_FOLDER_VARIABLE] = metrics
        os.environ.update(WORKUP_HOST=settings.host, WORKUP_THREADS=str(share))
        config = uvicorn.Config(f"{__name__}:{_worker_app.__name__}", factory=True, **options)
        supervisor = Multiprocess(config, [config.bind_socket()])
        supervisor.run()
    if any(worker.exitcode == STARTUP_FAILURE for worker in supervisor.processes):
        sys.exit(STARTUP_FAILURE)


def _prepare(settings: ServiceSettings) -> FastAPI:
    tune_for_serving()
    logging.captureWarnings(True)
    log.info("Loading %s. Cores for this process: %d.", settings.default_model, settings.cores)
    return create_app(settings)


def _stop_with_parent() -> None:
    """Shut down once the supervisor is gone, however it went, so that the port is given up."""
    if parent := multiprocessing.parent_process():
        parent.join()
        log.warning("The parent process has gone, so this worker is stopping.")
        os.kill(os.getpid(), signal.SIGINT)  # Unlike SIGTERM, it does not drain first.


def _worker_app() -> FastAPI:
    threading.Thread(target=_stop_with_parent, name="workup-parent", daemon=True).start()
    try:
        return _prepare(ServiceSettings())
    except WorkupError as error:
        log.error("%s", error.message)
    except Exception:
        log.exception("The worker cannot start.")
    # After any other status the supervisor would try again for ever, and during an orderly exit it
    # would wait out its health check.
    os._exit(STARTUP_FAILURE)
