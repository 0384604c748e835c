"""Assessing every row of a file, one at a time, so that memory does not grow with the file."""

from collections.abc import Generator
from contextlib import closing, suppress
from dataclasses import dataclass

from workup.assessment import Assessment
from workup.case import Case
from workup.catalog.catalog import Catalog
from workup.catalog.loaded import LoadedModel
from workup.catalog.routing import route
from workup.datafiles.file import DataFile
from workup.datafiles.grid import Record
from workup.datafiles.notices import Notify, log_warning
from workup.datafiles.rows import RowReader, count_rows
from workup.errors import DataError, InputError, NotFoundError
from workup.general.model import NAME as GENERAL
from workup.model.schema import Schema

_DECIDING_FIELDS = ("model", "note", "sections.")


@dataclass(frozen=True, slots=True)
class Result:
    """The assessment of one row, or its error."""

    line: int
    id: str
    """The row's own, or else its line, as in "line 12"."""
    outcome: Assessment | DataError


class Batch:
    """One file to score. Without `model`, each row goes where the service would send it."""

    def __init__(
        self,
        catalog: Catalog,
        file: DataFile,
        model: str | None = None,
        *,
        explain: bool = True,
        notify: Notify = log_warning,
    ) -> None:
        self._catalog, self._file, self._model = catalog, file, model
        self._explain, self._notify = explain, notify
        self._schema = _heading_schema(catalog, model)
        # Each name is looked up once, so that retraining meanwhile cannot mix versions in a file.
        self._chosen: dict[str, tuple[LoadedModel, RowReader]] = {}

    def count(self) -> int:
        """Count the rows, without assessing them."""
        return count_rows(self._file, self._schema)

    def results(self) -> Generator[Result, None, None]:
        """Yield a result for each row, in order. Only a fault of the whole file is raised."""
        rows = self._rows(self._schema)
        with closing(rows.records()) as records:
            for record in records:
                row_id = rows.word(record, "id") or f"line {record.line}"
                yield Result(record.line, row_id, self._assess(rows, record, row_id))

    def _assess(self, rows: RowReader, record: Record, row_id: str) -> Assessment | DataError:
        try:
            model, rows = self._choose(rows, record)
        except DataError as error:
            return error
        except NotFoundError as error:
            return rows.bad_row(record, error)
        try:
            if self._may_move(rows, record):
                model, rows = self._better_reader(model, rows, record)
            rows.report_unused(record, labelled=False, by=model.name)
            case = rows.case(record)
            changes = {
                "explain": case.explain and self._explain,
                "model": self._model or case.model,
            }
            answer = route(case.model_copy(update=changes), self._catalog, self._load).conclude()
            return answer.model_copy(update={"id": row_id})
        except DataError as error:
            return error
        except InputError as error:
            return rows.bad_row(record, InputError(error.message))

    def _may_move(self, rows: RowReader, record: Record) -> bool:
        return not (
            self._model or self._catalog.is_settled(rows.case(record, only=_DECIDING_FIELDS))
        )

    def _better_reader(
        self, model: LoadedModel, rows: RowReader, record: Record
    ) -> tuple[LoadedModel, RowReader]:
        """Read a row as `general` does if it has findings that only `general` knows."""
        self._load(GENERAL)
        general, wider = self._chosen[GENERAL]
        with suppress(InputError):
            own, known = rows.used(record), wider.used(record)
            if own < known or (own <= known and not _reads(rows, record)):
                wider.case(record)
                return general, wider
        return model, rows

    def _choose(self, rows: RowReader, record: Record) -> tuple[LoadedModel, RowReader]:
        reference = self._model or self._catalog.choose(rows.case(record, only=_DECIDING_FIELDS))
        self._load(reference)
        return self._chosen[reference]

    def _load(self, reference: str) -> LoadedModel:
        if reference not in self._chosen:
            model = self._catalog.load(reference)
            self._chosen[reference] = model, self._rows(model.model.schema)
        return self._chosen[reference][0]

    def _rows(self, schema: Schema) -> RowReader:
        quantities = self._catalog.resources.reader.quantities
        return RowReader(self._file, schema, self._notify, quantities=quantities)


def _heading_schema(catalog: Catalog, model: str | None) -> Schema:
    """Return the schema by which to find the header, with every finding that it may name."""
    schema = catalog.entry(model or catalog.choose(Case())).manifest.model_schema
    if model or catalog.is_settled(Case()):
        return schema
    wider = catalog.entry(GENERAL).manifest.model_schema.findings
    own = {finding.id for finding in schema.findings}
    findings = (*schema.findings, *(finding for finding in wider if finding.id not in own))
    return schema.model_copy(update={"findings": findings})


def _reads(rows: RowReader, record: Record) -> bool:
    try:
        rows.case(record)
    except DataError:
        return False
    return True
