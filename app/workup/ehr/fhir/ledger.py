"""What became of each resource, so that none is dropped in silence."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from workup.assessment import Caution, WarningCode
from workup.ehr.fhir.chart import Chart, Entry
from workup.ehr.fhir.resources import KINDS, Binary, Medication, OperationOutcome, Resource


@dataclass
class Remark:
    """One thing to tell the caller, and the resources that it is about."""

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


class Ledger:
    """Keeps the resources that an answer rests on, and the reason why any other was left out."""

    def __init__(self) -> None:
        self.basis: dict[Entry[Resource], None] = {}
        self._remarks: dict[str, Remark] = {}

    def __iter__(self) -> Iterator[Remark]:
        return iter(self._remarks.values())

    def copy(self) -> "Ledger":
        """Return one that goes on from here by itself."""
        other = Ledger()
        other.basis = dict(self.basis)
        other._remarks = {r.reason: replace(r, entries=dict(r.entries)) for r in self}
        return other

    @property
    def unread(self) -> str:
        """Say what might have been evidence but could not be read, if anything."""
        lost = (remark for remark in self if remark.code == "input_ignored" and not remark.routine)
        return " ".join(remark.caution.message for remark in lost)

    def use(self, entry: Entry[Resource]) -> None:
        """Note that the answer rests on a resource."""
        self.basis[entry] = None

    def ignore(self, entry: Entry[Resource], reason: str, *, routine: bool = True) -> None:
        """Note why a resource, or part of it, was not used."""
        self.remark("input_ignored", reason, entry, routine=routine)

    def remark(
        self, code: WarningCode, reason: str, *entries: Entry[Resource], routine: bool = False
    ) -> None:
        """Note anything else that the caller should know."""
        remark = self._remarks.setdefault(reason, Remark(code, reason, routine))
        remark.entries.update(dict.fromkeys(entries))

    def has_remark(self, entry: Entry[Resource]) -> bool:
        """Tell whether anything has been said of a resource."""
        return any(entry in remark.entries for remark in self)

    def close(self, chart: Chart) -> None:
        """Account for the resources that nothing has spoken of."""
        for entry in chart.entries:
            resource = entry.resource
            if entry in self.basis or self.has_remark(entry):
                continue
            if isinstance(resource, OperationOutcome) and resource.failed:
                self.remark("truncated", "The chart reports an error, and may lack entries", entry)
            elif resource.resource_type not in KINDS or isinstance(resource, OperationOutcome):
                self.ignore(entry, "Not used: Workup does not read this type of resource")
            elif resource.void:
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
