"""Which model answers a case that names none."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from workup.assessment import Assessment
from workup.case import Case
from workup.catalog.catalog import Catalog
from workup.catalog.loaded import LoadedModel
from workup.catalog.safety_net import SafetyCheck
from workup.errors import InputError
from workup.general.model import NAME
from workup.model.observation import Observation


@dataclass(frozen=True, slots=True)
class Route:
    """A case, read once, and the model that is to answer it."""

    case: Case
    model: LoadedModel
    observation: Observation
    check: SafetyCheck | None = None
    """What the safety net made of it, if choosing the model took that."""

    def conclude(self) -> Assessment:
        """Run the model."""
        return self.model.conclude(self.case, self.observation, self.check)


def route(case: Case, catalog: Catalog, load: Callable[[str], LoadedModel]) -> Route:
    """Send a case to the model that it names, or else to the default for such a case.

    Unless the site chose that default, `general` takes over a case that lies outside the default's
    list or has findings that the default lacks, provided that it knows all of the case's findings.
    """
    chosen, may_move = load(catalog.choose(case)), not catalog.is_settled(case)
    try:
        observation = chosen.observe(case)
    except InputError as error:
        if case.model or not case.findings:
            raise
        if may_move and (moved := _to_general(case, load(NAME), None)):
            return moved
        message = f"{error.message} The case names no `model`, so '{chosen.name}' was chosen."
        raise InputError(message, field=error.field) from None
    if not may_move:
        return Route(case, chosen, observation)
    check = chosen.check(observation)
    moved = _to_general(case, load(NAME), observation) if check and check.outside else None
    return moved or Route(case, chosen, observation, check)


def _to_general(case: Case, general: LoadedModel, earlier: Observation | None) -> Route | None:
    with suppress(InputError):
        if general.manifest.kind == NAME:
            return Route(case, general, general.observe(case, earlier.reading if earlier else None))
    return None
