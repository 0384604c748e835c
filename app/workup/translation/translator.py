"""Putting a message, an answer or a model's card into a language."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

import pydantic_core
from pydantic import BaseModel

from workup.case import Language
from workup.catalog.catalog import MAX_LOADED, Catalog
from workup.translation.phrasebook import Phrasebook
from workup.translation.sources import known_pairs, model_pairs, written_pairs

_DISPLAYED = frozenset({"name", "message", "band", "summary", "validation", "reason"})
_VERBATIM = frozenset({"model", "examples", "encoder", "mentions", "highlights"})
_AS_THE_CASE = ("triage", "scores")
"""The parts of an answer that are in Chinese if the case is. Nothing else ever needs English."""

Document = TypeVar("Document", bound=BaseModel)


class Translator:
    """Translates words for display, and never an id, a code or clinical text. Threads may share it.

    A language of None asks for nothing. Words that have no translation are left as they are.
    """

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._names_of = lru_cache(maxsize=MAX_LOADED)(self._own_names)
        pairs = [pair for pair in known_pairs(catalog.resources.reader) if pair[0] != pair[1]]
        written = list(written_pairs())
        capitalised = [(english.capitalize(), chinese) for english, chinese in pairs]
        self._books = {
            "zh": Phrasebook([*written, *pairs, *capitalised]),
            "en": Phrasebook((chinese, english) for english, chinese in [*written, *pairs]),
        }

    def text(self, text: str, language: Language | None) -> str:
        """Translate one message or name."""
        return self._books[language](text) if language else text

    def document(self, document: Document, language: Language | None) -> Document:
        """Translate an answer, or anything else that is sent as JSON."""
        if language is None:
            return document
        return document.model_validate_json(self.json(pydantic_core.to_json(document), language))

    def json(self, document: bytes, language: Language | None) -> bytes:
        """Do as `document` does, to a JSON object."""
        if language is None or (language == "en" and document.isascii()):
            return document
        whole = pydantic_core.from_json(document)
        book, model = self._books[language], whole.get("model", whole)
        if language == "en":
            _translate([whole.get(name) for name in _AS_THE_CASE], book)
        else:
            own = self._names_of(model["name"], model["version"]) if "version" in model else {}
            _translate(whole, lambda text: own.get(text) or book(text))
        return pydantic_core.to_json(whole)

    def _own_names(self, name: str, version: str) -> dict[str, str]:
        manifest = self._catalog.find_manifest(f"{name}@{version}")
        return dict(model_pairs(manifest.model_schema)) if manifest else {}


def _translate(value: object, book: Callable[[str], str]) -> None:
    """Translate in place. Whatever has a `name_zh` takes that, and keeps its English as well."""
    if isinstance(value, list):
        for item in value:
            _translate(item, book)
    elif isinstance(value, dict):
        english = value.get("name")
        for field, part in value.items():
            if field in _DISPLAYED and isinstance(part, str):
                is_model = field == "name" and "version" in value
                value[field] = part if is_model else value.get(f"{field}_zh") or book(part)
            elif field not in _VERBATIM:
                _translate(part, book)
        if "name_en" in value and value["name"] != english:
            value["name_en"] = value["name_en"] or english
