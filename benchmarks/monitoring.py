"""Time GET /monitoring over a million records, on SQLite or on PostgreSQL.

The records are copies of real answers of every shipped model, spread over a year, and one in ten
answers is confirmed. To keep the database small, a copy holds no answer document, which
monitoring never reads.
"""

import argparse
import math
import statistics
import tempfile
import time
import uuid
from collections import defaultdict
from contextlib import ExitStack
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import cycle, islice
from pathlib import Path

import psutil
from sqlalchemy import insert, literal, select

from models.recipes.console import markdown_table
from tests.databases import find_binaries, running_cluster
from tests.servers import Server, serve
from workup.store import records, tables, tallies
from workup.store.database import Database
from workup.store.records import Confirmation, Record
from workup.store.tables import Instant, assessments, feedback

DAYS = 365
WAITING = 5_000
"""Records added just before the first request, and so not in the sums yet, as on a busy server."""
REPEATS = 10

Originals = list[tuple[Record, Confirmation]]


def answer_examples(server: Server) -> list[str]:
    """Have every model answer the examples on its card, and confirm each leading diagnosis."""
    ids = []
    for model in server.client.get("/models").json()["models"]:
        card = server.client.get(f"/models/{model['name']}").json()
        for case in card["description"]["examples"].values():
            response = server.client.post("/diagnose", json=case | {"model": model["name"]})
            answer = response.raise_for_status().json()
            confirmed = {"diagnoses": [answer["diagnoses"][0]["id"]]}
            path = f"/assessments/{answer['id']}/feedback"
            server.client.post(path, json=confirmed).raise_for_status()
            ids.append(answer["id"])
    return ids


def load_originals(database: Database, ids: list[str]) -> Originals:
    """Read back the rows that the examples left."""
    with database.read() as connection:
        return [(records.find(connection, i), records.confirmation(connection, i)) for i in ids]


def add_day(database: Database, originals: Originals, count: int, moment: datetime) -> None:
    """Record `count` copies at one moment, and confirm a tenth of them."""
    copies = [
        (replace(record, id=str(uuid.uuid4()), created_at=moment, answer="{}"), confirmation)
        for record, confirmation in islice(cycle(originals), count)
    ]
    scores = defaultdict(list)
    with database.write() as connection:
        records.add(connection, [record for record, _ in copies])
        for record, confirmation in copies[: count // 10]:
            records.confirm(connection, replace(confirmation, assessment_id=record.id))
            scores[record.bucket].append(confirmation.counts)
        for bucket, parts in scores.items():
            tallies.add(connection, bucket, tallies.total(parts))


def repeat_day(database: Database, first: datetime, days_later: int) -> None:
    """Copy a day's records, feedback and its sums to a later day, within the database."""
    moment, suffix = first + timedelta(days_later), f"-{days_later}"
    of_first = assessments.c.created_at == first
    stamp = literal(moment, Instant)
    copies = {
        assessments: (of_first, {"id": assessments.c.id + suffix, "created_at": stamp}),
        feedback: (
            feedback.c.assessment_id.in_(select(assessments.c.id).where(of_first)),
            {"assessment_id": feedback.c.assessment_id + suffix},
        ),
        tables.tallies: (tables.tallies.c.day == first.date(), {"day": literal(moment.date())}),
    }
    with database.write() as connection:
        for table, (where, changes) in copies.items():
            columns = {column.name: column for column in table.c if column.name != "seq"} | changes
            rows = select(*columns.values()).where(where)
            connection.execute(insert(table).from_select(list(columns), rows))


def measure(server: Server, path: str) -> list[object]:
    """Return a row of the table."""
    process = psutil.Process(server.process.pid)
    before = sum(process.cpu_times()[:2])
    responses = [server.client.get(path).raise_for_status() for _ in range(REPEATS)]
    cpu = round((sum(process.cpu_times()[:2]) - before) * 1000 / REPEATS)
    times = [round(response.elapsed.total_seconds() * 1000) for response in responses]
    models = responses[-1].json()["models"]
    covered = sum(model["assessments"] for model in models)
    confirmed = sum(model["confirmed"]["cases"] for model in models)
    median = statistics.median_low(times)
    return [f"`{path}`", f"{covered:,}", f"{confirmed:,}", median, max(times), cpu]


def main() -> None:
    """Fill the database and print the table."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--records", type=int, default=1_000_000)
    parser.add_argument("--postgresql", action="store_true", help="start a throwaway cluster")
    options = parser.parse_args()
    with ExitStack() as stack:
        home, settings = Path(stack.enter_context(tempfile.TemporaryDirectory())), {}
        if options.postgresql:
            cluster = stack.enter_context(running_cluster(find_binaries()))
            settings["database_url"] = cluster.new_database()
        with serve(home, **settings) as server:
            ids = answer_examples(server)
        database = stack.enter_context(server.database())
        originals, first = load_originals(database, ids), datetime.now(UTC) - timedelta(DAYS)
        add_day(database, originals, math.ceil(options.records / DAYS), first)
        for days_later in range(1, DAYS):
            repeat_day(database, first, days_later)
        # The examples come first, and nothing is summed past an answer that has not settled.
        time.sleep(tallies.SETTLING_TIME.total_seconds())
        while tallies.fold(database):
            continue
        with serve(home, **settings) as server:
            add_day(database, originals, WAITING, datetime.now(UTC))
            rows = [measure(server, path) for path in ("/monitoring", "/monitoring?days=30")]
    header = ["Request", "Records", "Confirmed", "Median ms", "Slowest ms", "Server CPU ms"]
    print(markdown_table(header, rows))


if __name__ == "__main__":
    main()
