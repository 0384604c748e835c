"""The narrative of a C-CDA document, which is the part that its author attests."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from workup.ehr.documents.markup import TextCollector, check_depth
from workup.ehr.documents.sections import SectionContext, SectionText
from workup.errors import InputError

_V3 = "{urn:hl7-org:v3}"


def cda_parts(content: str) -> list[SectionText]:
    """Return the text of each section. A document type declaration is refused."""
    try:
        root = fromstring(content.lstrip(), forbid_dtd=True)
    except DefusedXmlException:
        raise InputError("the XML has a document type declaration") from None
    except (ParseError, LookupError, ValueError):
        raise InputError("the XML is not well-formed") from None
    body = root.find(f"{_V3}component/{_V3}structuredBody")
    if root.tag != f"{_V3}ClinicalDocument" or body is None:
        raise InputError("the XML is not a C-CDA document with a structured body")
    return list(_sections(body, SectionContext(), 0))


def _sections(parent: Element, outer: SectionContext, depth: int) -> Iterator[SectionText]:
    for section in parent.iterfind(f"{_V3}component/{_V3}section"):
        check_depth(depth)
        codes = [code.get("code", "") for code in section.iterfind(f"{_V3}code")]
        place = outer.enter(codes, section.findtext(f"{_V3}title", ""))
        lines = TextCollector()
        for narrative in section.iterfind(f"{_V3}text"):
            _write(narrative, lines)
        yield place.part(lines.close())
        yield from _sections(section, place, depth + 1)


def _write(element: Element, lines: TextCollector) -> None:
    tag = element.tag.removeprefix(_V3)
    lines.start(tag, element.attrib)
    lines.data(element.text or "")
    for child in element:
        _write(child, lines)
        lines.data(child.tail or "")
    lines.end(tag)
