"""An error as a FHIR OperationOutcome."""

from typing import Literal

from fastapi import Response

from workup.api.problems import Problem
from workup.ehr.output import Output

MEDIA_TYPE = "application/fhir+json"

_ISSUE_TYPES = {
    401: "login",
    403: "forbidden",
    404: "not-found",
    405: "not-supported",
    408: "timeout",
    409: "conflict",
    413: "too-long",
    415: "not-supported",
    429: "throttled",
    500: "exception",
    503: "transient",
}


class Details(Output):
    """What is wrong and how to put it right. It never quotes clinical text."""

    text: str


class Issue(Output):
    """One error."""

    severity: Literal["error"] = "error"
    code: str
    details: Details
    diagnostics: str
    expression: list[str] | None = None


class OperationOutcome(Output):
    """A FHIR R4 OperationOutcome."""

    resource_type: Literal["OperationOutcome"] = "OperationOutcome"
    issue: list[Issue]


def outcome_response(problem: Problem) -> Response:
    """Render a problem for a FHIR client."""
    in_bundle = problem.field and problem.field.startswith(("Bundle", "Parameters"))
    issue = Issue(
        code=_ISSUE_TYPES.get(problem.status, "invalid"),
        details=Details(text=problem.detail),
        diagnostics=f"{problem.detail} (request {problem.request_id})",
        expression=[str(problem.field)] if in_bundle else None,
    )
    return OperationOutcome(issue=[issue]).response(problem.status, MEDIA_TYPE)
