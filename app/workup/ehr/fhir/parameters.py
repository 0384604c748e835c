"""The input parameters of the `$diagnose` operation."""

from typing import Any, Literal, NamedTuple

from workup.case import Name
from workup.ehr.fhir.chart.datatypes import Element
from workup.ehr.fhir.chart.resources import parse
from workup.errors import InputError


class _Parameter(Element):
    name: Literal["bundle", "model", "encounter"]
    resource: dict[str, Any] | None = None
    value_string: Name = ""
    value_id: Name = ""
    value_code: Name = ""


class _Parameters(Element):
    parameter: tuple[_Parameter, ...] = ()


class DiagnoseParameters(NamedTuple):
    """A Bundle, and the model and the visit that it is to be assessed for."""

    bundle: object
    model: str | None
    encounter: str | None
    path: str = "Bundle"
    """The Bundle's FHIRPath in the body."""


def read_parameters(
    body: dict[str, Any], model: str | None, encounter: str | None
) -> DiagnoseParameters:
    """Read a Parameters resource or a bare Bundle. `model` and `encounter` are the query's."""
    if body.get("resourceType") != "Parameters":
        return DiagnoseParameters(body, model, encounter)
    given: dict[str, Any] = {"model": model, "encounter": encounter}
    for index, one in enumerate(parse(_Parameters, body, "Parameters").parameter):
        path, is_bundle = f"Parameters.parameter[{index}]", one.name == "bundle"
        value = one.resource if is_bundle else one.value_string or one.value_id or one.value_code
        if not value or given.get(one.name):
            form = "resource" if is_bundle else "valueString"
            raise InputError(f"Give `{one.name}` once, as a `{form}`.", field=path)
        given[one.name] = value
        if is_bundle:
            given["path"] = f"{path}.resource"
    if "bundle" not in given:
        raise InputError("Give the parameter `bundle`.", field="Parameters.parameter")
    return DiagnoseParameters(**given)
