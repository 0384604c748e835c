"""`workup encoder`: save the sentence encoders for a machine with no internet."""

import shutil
from pathlib import Path
from typing import Annotated

import typer


def encoder(
    folder: Annotated[Path, typer.Argument(help="Where to put them.", file_okay=False)],
) -> None:
    """Save the models' sentence encoders in a folder that WORKUP_ENCODER_PATH can point at."""
    from workup.catalog.catalog import Catalog
    from workup.settings import Settings
    from workup.text.encoder.files import locate

    settings = Settings()
    catalog = Catalog(settings)
    refs = (catalog.entry(name).manifest.encoder for name in catalog.names())
    for name, ref in {ref.name: ref for ref in refs if ref}.items():
        source, _ = locate(ref, settings.encoder_path)
        target = folder / Path(name).name
        if source.resolve() != target.resolve():
            shutil.copytree(source, target, copy_function=shutil.copyfile, dirs_exist_ok=True)
        typer.echo(f"{name}: {target}")
