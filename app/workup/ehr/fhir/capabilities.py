"""The CapabilityStatement, and the OperationDefinition of `$diagnose`."""

from importlib.metadata import version
from typing import Any

_REVISED = "2026-12-29"
_INPUTS = (
    ("bundle", 1, "Bundle", "One patient's resources. It may also be the body itself."),
    ("model", 0, "string", "`name` or `name@version`. By default, chosen by the chart."),
    ("encounter", 0, "id", "The id of the Encounter to assess. By default, the latest visit."),
)


def capability_statement(base_url: str) -> dict[str, Any]:
    """Describe the server whose FHIR base is `base_url`."""
    operation = {"name": "diagnose", "definition": operation_definition(base_url)["url"]}
    return {
        "resourceType": "CapabilityStatement",
        "name": "Workup",
        "status": "active",
        "date": _REVISED,
        "kind": "instance",
        "software": {"name": "Workup", "version": version("workup")},
        "implementation": {"description": "Workup, which stores no FHIR resource", "url": base_url},
        "fhirVersion": "4.0.1",
        "format": ["json"],
        "rest": [
            {
                "mode": "server",
                "security": {"description": "An API key, as `Authorization: Bearer <key>`."},
                "resource": [{"type": "OperationDefinition", "interaction": [{"code": "read"}]}],
                "operation": [operation],
            }
        ],
    }


def operation_definition(base_url: str) -> dict[str, Any]:
    """Define `$diagnose`."""
    result = ("return", 1, "RiskAssessment", "Its `probabilityDecimal` is a percentage.")
    parameters = [
        {"name": name, "use": use, "min": least, "max": "1", "documentation": text, "type": kind}
        for use, listed in (("in", _INPUTS), ("out", [result]))
        for name, least, kind, text in listed
    ]
    return {
        "resourceType": "OperationDefinition",
        "id": "diagnose",
        "url": f"{base_url}/OperationDefinition/diagnose",
        "name": "Diagnose",
        "status": "active",
        "kind": "operation",
        "description": "Assess one visit: the differential diagnosis, triage and scores.",
        "affectsState": True,
        "code": "diagnose",
        "system": True,
        "type": False,
        "instance": False,
        "parameter": parameters,
    }
