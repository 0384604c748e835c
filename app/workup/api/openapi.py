"""Finishing the OpenAPI document."""

from typing import Any

from fastapi import FastAPI

from workup.api.problems import Problem, problem_responses

_FASTAPI_ERROR = "HTTPValidationError"


def complete_openapi(app: FastAPI) -> None:
    """Have the app describe its bodies and errors as they really are."""
    generate = app.openapi

    def openapi() -> dict[str, Any]:
        return app.openapi_schema or _complete(generate())

    app.openapi = openapi  # type: ignore[method-assign]


def _complete(document: dict[str, Any]) -> dict[str, Any]:
    """Move the bodies' `$defs` to the components, and put problems in place of FastAPI's errors."""
    schemas = document["components"]["schemas"]
    schemas.setdefault(Problem.__name__, Problem.model_json_schema(mode="serialization"))
    for unused in (_FASTAPI_ERROR, "ValidationError"):
        schemas.pop(unused, None)
    for path in document["paths"].values():
        for operation in path.values():
            for content in operation.get("requestBody", {}).get("content", {}).values():
                for name, schema in content["schema"].pop("$defs", {}).items():
                    schemas.setdefault(name, schema)
            if _FASTAPI_ERROR in str(operation["responses"].get("422")):
                operation["responses"]["422"] = problem_responses(422)[422]
    return document
