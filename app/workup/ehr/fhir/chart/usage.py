"""Which resources an assessment used, and why each of the others was not used."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from workup.assessment import Caution, WarningCode
from workup.ehr.fhir.chart.entries import Chart, Entry
from workup.ehr.fhir.chart.resources import (
    RESOURCE_TYPES,
    Binary,
    Medication,
    OperationOutcome,
    Resource,
)


@dataclass
class ChartWarning:
    """A warning for the caller, and the resources that it is about."""

    code: WarningCode
    reason: str
    routine: bool
    """Whether it is true of nearly every chart, and so not worth a clinician's attention."""
    entries: dict[Entry[Resource], None] = field(default_factory=dict)

    @property
    def caution(self) -> Caution:
        """The warning to record. It counts the resources, whose ids could identify the patient."""
        types = Counter(entry.resource.resource_type for entry in self.entries)
        counts = ", ".join(f"{name} × {count}" for name, count in types.items())
        return Caution(code=self.code, message=self.reason + (f" ({counts})." if counts else "."))


class UsageReport:
    """Collects what becomes `RiskAssessment.basis`, and the warnings about other resources."""

    def __init__(self) -> None:
        self.basis: dict[Entry[Resource], None] = {}
        self._warnings: dict[str, ChartWarning] = {}

    def __iter__(self) -> Iterator[ChartWarning]:
        return iter(self._warnings.values())

    def copy(self) -> "UsageReport":
        """Return an independent copy."""
        other = UsageReport()
        other.basis = dict(self.basis)
        other._warnings = {r.reason: replace(r, entries=dict(r.entries)) for r in self}
        return other

    @property
    def unread(self) -> str:
        """The warnings about possible evidence that could not be read, as one text."""
        lost = (one for one in self if one.code == "input_ignored" and not one.routine)
        return " ".join(warning.caution.message for warning in lost)

    def use(self, entry: Entry[Resource]) -> None:
        """Add a resource to the basis."""
        self.basis[entry] = None

    def ignore(self, entry: Entry[Resource], reason: str, *, routine: bool = True) -> None:
        """Record why a resource, or part of it, was not used."""
        self.warn("input_ignored", reason, entry, routine=routine)

    def warn(
        self, code: WarningCode, reason: str, *entries: Entry[Resource], routine: bool = False
    ) -> None:
        """Record a warning. Those with the same reason are merged."""
        warning = self._warnings.setdefault(reason, ChartWarning(code, reason, routine))
        warning.entries.update(dict.fromkeys(entries))

    def has_warning(self, entry: Entry[Resource]) -> bool:
        """Tell whether any warning is about this resource."""
        return any(entry in warning.entries for warning in self)

    def warn_of_unused(self, chart: Chart) -> None:
        """Give a reason for each resource that is neither in the basis nor in a warning."""
        for entry in chart.entries:
            resource, kind = entry.resource, entry.resource.resource_type
            if entry in self.basis or self.has_warning(entry):
                continue
            if isinstance(resource, OperationOutcome) and resource.failed:
                self.warn("truncated", "The chart reports an error, and may lack entries", entry)
            elif kind not in RESOURCE_TYPES or kind == "OperationOutcome":
                self.ignore(entry, "Not used: Workup does not read this type of resource")
            elif resource.is_void:
                self.ignore(entry, "Not used: entered in error, cancelled or yet to happen")
            elif resource.modifier_extension:
                reason = "Not used: a modifierExtension may change its meaning"
                self.ignore(entry, reason, routine=False)
            elif isinstance(resource, Binary):
                self.ignore(entry, "Not used: it is not the content of a note that was read")
            elif isinstance(resource, Medication):
                self.ignore(entry, "Not used: the knowledge has no use for it")
            else:
                self.ignore(entry, "Not used: not part of the visit that was assessed")
