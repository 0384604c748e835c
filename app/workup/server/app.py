"""Putting the service and its adapters together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI
from fastapi_offline import FastAPIOffline

from workup import ehr, web
from workup.api.middleware import RequestMiddleware
from workup.api.openapi import complete_openapi
from workup.api.problems import install_error_handlers
from workup.api.routes import assess, knowledge, models, operations, record
from workup.server.drain import Drain
from workup.service import Service, ServiceSettings

_DESCRIPTION = """
Diagnosis posteriors, with reasons, from findings and clinical text in English or Chinese.

The shipped models learnt from simulated or public data and are **not clinically validated**.
"""


def create_app(settings: ServiceSettings | None = None) -> FastAPI:
    """Build the app, with its database migrated and its default model loaded."""
    service = Service(settings or ServiceSettings())

    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        service.start()
        try:
            yield
        finally:
            service.close()

    app = FastAPIOffline(
        title="Workup",
        description=_DESCRIPTION,
        version=version("workup"),
        lifespan=lifespan,
        redoc_url=None,
        # Swagger UI would otherwise have a public validator fetch the schema.
        swagger_ui_parameters={"validatorUrl": None, "tryItOutEnabled": True},
        generate_unique_id_function=lambda route: route.name,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    app.state.service = service
    install_error_handlers(app)
    if seconds := service.settings.drain_seconds:
        app.add_middleware(Drain, seconds)
    app.add_middleware(RequestMiddleware)
    for routes in (assess, record, models, knowledge, operations):
        app.include_router(routes.router)
    ehr.mount(app)
    web.mount(app)
    complete_openapi(app)
    return app
