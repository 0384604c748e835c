"""FHIR and CDS Hooks: the two ways in which an EHR reaches the service."""

from fastapi import FastAPI

from workup.api.problems import render_errors
from workup.ehr.cds import access
from workup.ehr.cds.routes import router as cds_router
from workup.ehr.cds.tokens import Issuers
from workup.ehr.fhir.outcome import outcome_response
from workup.ehr.fhir.routes import router as fhir_router
from workup.ehr.settings import EhrSettings

__all__ = ["EhrSettings", "mount"]


def mount(app: FastAPI) -> None:
    """Add the routes, as the `WORKUP_*` variables set them up."""
    app.state.ehr_settings = settings = EhrSettings()
    app.state.cds_issuers = Issuers(settings.cds_issuers)
    app.include_router(fhir_router)
    app.include_router(cds_router)
    render_errors(app, fhir_router.prefix, outcome_response)
    render_errors(app, cds_router.prefix, access.error_response)
    if settings.cds_origins:
        app.add_middleware(access.CdsCors, origins=settings.cds_origins)
