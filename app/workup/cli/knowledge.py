"""`workup knowledge`."""

from typing import Annotated

import typer

from workup.cli.console import out, warn
from workup.errors import NotFoundError

app = typer.Typer(
    no_args_is_help=True, help="Check, search or compile the knowledge, WORKUP_KNOWLEDGE included."
)

_MOST_CONDITIONS = 15


@app.command()
def check() -> None:
    """Find duplicates, dangling ids, missing translations and wordings that two findings claim."""
    from workup.catalog.catalog import Catalog
    from workup.curation.checking import faults
    from workup.curation.compiling import stale_warning
    from workup.settings import Settings

    catalog = Catalog(Settings())
    reader = catalog.resources.reader
    found = faults(reader)
    for kind, message in found:
        typer.echo(f"{kind}: {message}")
    typer.echo(f"Faults in knowledge {reader.knowledge.version}: {len(found) or 'none'}.")
    if not found and (stale := stale_warning(catalog)):
        warn(stale)
    raise typer.Exit(1 if found else 0)


@app.command()
def show(
    word: Annotated[str, typer.Argument(help="An id, a name, a code or a wording.")],
) -> None:
    """Print what is known of a finding, measurement, condition, red flag or score."""
    import yaml

    from workup.curation.lookup import conditions_with, look_up
    from workup.knowledge.files import split_items
    from workup.model.options import Resources
    from workup.settings import Settings

    reader = Resources.from_settings(Settings()).reader
    entries, linked = look_up(reader, word), conditions_with(reader)
    if not entries:
        raise NotFoundError("The knowledge has no entry with that id, name, code or wording.")
    for file, registry, name, fields in entries:
        flowing = {
            key: "; ".join(split_items(value)) if isinstance(value, str) else value
            for key, value in fields.items()
        }
        text = yaml.safe_dump({registry: {name: flowing}}, sort_keys=False, allow_unicode=True)
        typer.echo(f"# {file}\n{text}", nl=False)
        if registry == "concepts" and (shares := linked.pop(name, None)):
            leading = sorted(shares, key=shares.__getitem__, reverse=True)[:_MOST_CONDITIONS]
            listing = ", ".join(f"{condition} {shares[condition]:g}%" for condition in leading)
            typer.echo(f"# Conditions that list it: {len(shares)}. Most often: {listing}")
        typer.echo()


@app.command("compile")
def compile_(
    name: Annotated[str, typer.Option(help="Store the model under another name.")] = "general",
) -> None:
    """Build a new version of `general` from the knowledge."""
    from workup.catalog.catalog import Catalog
    from workup.curation.compiling import compile_general, refit_warning
    from workup.settings import Settings

    catalog = Catalog(Settings())
    refit = refit_warning(catalog, name)
    entry = compile_general(catalog, name)
    conditions = len(entry.manifest.model_schema.diagnoses)
    out.print(
        f"{name}@{entry.manifest.version}, with {conditions:,} conditions, "
        f"is now the current version of {name}."
    )
    if refit:
        warn(refit)
