"""The description of a training run, and the command line that repeats it."""

import json
import shlex
from dataclasses import dataclass, field
from pathlib import Path

from workup.catalog.manifest import Description
from workup.datafiles.file import DataFile
from workup.datafiles.yaml_file import read_yaml
from workup.model.options import FitOptions
from workup.text.encoder import DEFAULT_ENCODER


@dataclass(frozen=True)
class Job:
    """One training run."""

    name: str
    kind: str
    data: DataFile
    dev: DataFile | None = None
    diagnoses: DataFile | None = None
    """A table of names and codes for the labels."""
    options: FitOptions = field(default_factory=FitOptions)
    description: Description = field(default_factory=Description)
    skip_bad_rows: bool = False
    test_share: float | None = None
    """Of the rows, to leave out of training and measure on."""
    split_by: tuple[str, ...] = ()
    """The headers of the patient's id or the date, where they are not recognised."""
    pool_rare: int | None = None
    """Labels with fewer cases than this are merged."""

    def command(self) -> str:
        """Write the equivalent `workup train`. Cards are public, so it names no folders."""
        options, data = self.options, self.data
        encoder = Path(options.encoder).name if Path(options.encoder).exists() else options.encoder
        pairs = [
            ("--kind", self.kind),
            ("--data", data.path.name),
            ("--name", self.name),
            ("--dev", self.dev and self.dev.path.name),
            ("--network", options.network and options.network.name),
            ("--diagnoses", self.diagnoses and self.diagnoses.path.name),
            ("--encoder", encoder if encoder != DEFAULT_ENCODER else None),
            ("--seed", str(options.seed)),
            ("--language", options.language),
            ("--encoding", data.encoding if data.encoding != DataFile.encoding else None),
            ("--sheet", data.sheet),
            ("--target", data.target),
            ("--mapping", data.mapping and data.mapping.name),
            ("--test-share", self.test_share and str(self.test_share)),
            *(("--split-by", header) for header in self.split_by),
            ("--pool-rare", self.pool_rare and str(self.pool_rare)),
            *(("--column", f"{header}={name}") for header, name in data.columns.items()),
            *(("--set", f"{key}={_plain(value)}") for key, value in options.settings.items()),
        ]
        flags = {"--unlisted-absent": data.unlisted_absent, "--skip-bad-rows": self.skip_bad_rows}
        words = [word for flag, value in pairs if value for word in (flag, value)]
        return shlex.join(["workup", "train", *words, *filter(flags.get, flags)])


def _plain(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str)


def read_description(card: str | Path | None) -> Description:
    """Read the YAML file that says what a model is for. Without one, return the default."""
    return read_yaml(Path(card), Description, "card") if card else Description()
