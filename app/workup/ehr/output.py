"""The base classes of FHIR and CDS Hooks responses."""

from fastapi import Response
from pydantic import BaseModel, ConfigDict
from pydantic.alias_generators import to_camel


class Output(BaseModel):
    """JSON that Workup sends. Both standards forbid nulls, so a None is left out."""

    model_config = ConfigDict(
        alias_generator=to_camel, validate_by_name=True, serialize_by_alias=True, frozen=True
    )

    def response(self, status: int = 200, media_type: str = "application/json") -> Response:
        """Return it as the body of a response."""
        return Response(self.model_dump_json(exclude_none=True), status, media_type=media_type)


class OutputCoding(Output):
    """A code."""

    system: str
    version: str | None = None
    code: str
    display: str | None = None
