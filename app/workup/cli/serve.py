"""`workup serve`."""

import gc
import os
from typing import Annotated, Any

import typer


def serve(
    host: Annotated[
        str | None,
        typer.Option(help="Any address but loopback needs API keys.", show_default="127.0.0.1"),
    ] = None,
    port: Annotated[int | None, typer.Option(min=0, max=65535, show_default="8000")] = None,
    workers: Annotated[
        int | None,
        typer.Option(min=1, help="Processes, which divide the cores.", show_default="1"),
    ] = None,
) -> None:
    """Serve the API and the clinician's page."""
    # NumPy's and torch's matrices are small here, and requests already run side by side.
    for variable in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS"):
        os.environ.setdefault(variable, "1")
    # Starting makes many objects and little garbage, which by default is looked for every 700.
    gc.set_threshold(10_000)

    from workup.server.run import run
    from workup.service import ServiceSettings

    options: dict[str, Any] = {"host": host, "port": port, "workers": workers}
    run(ServiceSettings(**{name: value for name, value in options.items() if value is not None}))
