"""`workup keys`."""

from datetime import datetime
from typing import Annotated

import typer

from workup.cli.console import err, print_table

app = typer.Typer(help="Make, list and revoke API keys.", no_args_is_help=True)

KeyName = Annotated[str, typer.Argument(help="Who or what uses the key. It appears in the record.")]


@app.command()
def create(
    name: KeyName,
    admin: Annotated[
        bool, typer.Option("--admin", help="Let it read every record, and monitoring.")
    ] = False,
) -> None:
    """Make a key and print it. From the first key on, every clinical route needs one."""
    from workup.service.auth.keys import create_key
    from workup.service.settings import open_record

    with open_record() as database:
        print(create_key(database, name, "admin" if admin else "client"))
    err.print("Keep this key: only its hash is stored. Send it as `Authorization: Bearer <key>`.")


@app.command("list")
def list_() -> None:
    """List the keys, revoked ones too."""
    from workup.service.auth.keys import list_keys
    from workup.service.settings import open_record

    with open_record() as database:
        keys = list_keys(database)
    rows = [[key.name, key.role, _minute(key.created_at), _minute(key.revoked_at)] for key in keys]
    print_table(["Name", "Role", "Created (UTC)", "Revoked (UTC)"], rows)


@app.command()
def revoke(name: KeyName) -> None:
    """Revoke a key, on every replica at once."""
    from workup.service.auth.keys import revoke_key
    from workup.service.settings import open_record

    with open_record() as database:
        revoke_key(database, name)
    err.print(f"Revoked '{name}'.")


def _minute(moment: datetime | None) -> str:
    return f"{moment:%Y-%m-%d %H:%M}" if moment else ""
