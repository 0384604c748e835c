"""The resources of one request, with the references between them resolved."""

import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Generic, TypeVar

from workup.ehr.fhir.chart.resources import RESOURCE_TYPES, Bundle, Resource, parse
from workup.errors import InputError, TooLargeError

MAX_RESOURCES = 20_000
MAX_BUNDLE_DEPTH = 3

_TYPE_AND_ID = re.compile(r"(?:^|/)([A-Z][A-Za-z]{1,40}/[^/?#]+)(?:/_history/[^/]+)?$")

R = TypeVar("R", bound=Resource)
R_co = TypeVar("R_co", bound=Resource, covariant=True)


@dataclass(frozen=True, eq=False)
class Entry(Generic[R_co]):
    """A resource, with its FHIRPath in the request and its `fullUrl`."""

    resource: R_co
    path: str
    full_url: str = ""

    @property
    def reference(self) -> str | None:
        """`Type/id`, or else the `fullUrl`. None if it has neither."""
        resource = self.resource
        relative = f"{resource.resource_type}/{resource.id}" if resource.id else None
        return relative or self.full_url.strip() or None

    @property
    def key(self) -> str:
        """Its identity in the chart, which `Chart.key` gives for any reference to it."""
        return self.reference or self.path


class Chart:
    """The resources of one request. An exact duplicate is kept once."""

    def __init__(self) -> None:
        self.entries: list[Entry[Resource]] = []
        self._by_address: dict[str, Entry[Resource]] = {}
        self._element_count = itertools.count(1)

    def add_bundle(self, data: object, path: str, depth: int = 1) -> Bundle:
        """Add every resource of a Bundle, and of the Bundles in it."""
        if depth > MAX_BUNDLE_DEPTH:
            raise InputError(f"Nest Bundles at most {MAX_BUNDLE_DEPTH} deep.", field=path)
        entries = data.get("entry") if isinstance(data, dict) else None
        if isinstance(entries, list) and len(self.entries) + len(entries) > MAX_RESOURCES:
            raise TooLargeError(
                f"Send at most {MAX_RESOURCES:,} resources: one visit's are enough.", field=path
            )
        bundle = parse(Bundle, data, path, self._element_count)
        for index, entry in enumerate(bundle.entry):
            inner = f"{path}.entry[{index}].resource"
            if entry.resource and entry.resource.get("resourceType") == "Bundle":
                self.add_bundle(entry.resource, inner, depth + 1)
            elif entry.resource is not None:
                self.add(entry.resource, inner, entry.full_url)
        return bundle

    def add(self, data: object, path: str, full_url: str = "") -> None:
        """Add one resource. A malformed one is an `InputError`."""
        name = data.get("resourceType") if isinstance(data, dict) else None
        kind = RESOURCE_TYPES.get(name, Resource) if isinstance(name, str) else Resource
        entry = Entry(parse(kind, data, path, self._element_count), path, full_url)
        duplicate = self._by_address.get(entry.key)
        if duplicate and duplicate.resource == entry.resource:
            entry = duplicate
        else:
            self.entries.append(entry)
        uuid = entry.resource.id and f"urn:uuid:{entry.resource.id}"
        for address in filter(None, (entry.key, uuid, _relative(full_url))):
            self._by_address.setdefault(address, entry)
        if full_url:
            self._by_address[full_url] = entry

    def of(self, kind: type[R]) -> Iterator[Entry[R]]:
        """Yield the entries of one type, except those that are void or have a modifierExtension."""
        for entry in self.entries:
            resource = entry.resource
            if (
                isinstance(resource, kind)
                and not resource.is_void
                and not resource.modifier_extension
            ):
                yield entry  # type: ignore[misc]

    def resolve(self, reference: str) -> Entry[Resource] | None:
        """Return the resource that a relative, absolute, versioned or `urn:` reference means."""
        return self._by_address.get(reference) or self._by_address.get(_relative(reference))

    def key(self, reference: str) -> str:
        """Normalise a reference, so that two to one resource are equal even if it was not sent."""
        entry = self.resolve(reference)
        return entry.key if entry else _relative(reference)


def _relative(reference: str) -> str:
    match = _TYPE_AND_ID.search(reference)
    return match[1] if match else reference
