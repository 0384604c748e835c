"""The pages about the command line, Python and a site's own data say what the code does."""

import ast
import json
import re
import subprocess
from pathlib import Path

import openpyxl
import pytest
import typer

import workup
from tests.documents import DOCS, blocks
from workup.catalog.kinds import KINDS
from workup.cli import app
from workup.datafiles.columns import Columns
from workup.datafiles.file import DataFile


def page(name):
    return (DOCS / name).read_text(encoding="utf-8")


def test_the_analysts_page_runs_as_it_stands(run):
    _, *steps = blocks("own-data.md", "sh")
    for line in "".join(steps).splitlines():
        run(line.removeprefix("workup "))
    assert "By sex and age band" in Path("clinic.html").read_text(encoding="utf-8")
    _, *rows = openpyxl.load_workbook("scored.xlsx").active.values
    assert [row[0] for row in rows] == ["V0401", "V0402", "V0403", "V0404", "V0405"]
    assert [row[2] for row in rows[1:3]] == ["GERD", "Allergic sinusitis"]


def test_every_header_on_the_analysts_page_is_understood():
    columns = Columns(DataFile(Path()), None, ())
    table = page("own-data.md").partition("## What a file may hold")[2]
    rows = re.findall(r"^\| `(\w+)` \| (.*?) \|", table, re.MULTILINE)
    assert len(rows) > 10
    for name, others in rows:
        assert not columns.layout([name]).unused
        for header in others.split(", "):
            assert columns.layout([header]) == columns.layout([name]), header


@pytest.mark.parametrize(
    ("code", "printed"),
    [
        *zip(
            blocks("python.md", "python"),
            ["emergency", "Pneumonia", "low=", "findings.season"],
            strict=True,
        )
    ],
    ids=["route", "assess", "train", "errors"],
)
def test_the_python_page_runs_as_it_stands(run, monkeypatch, tmp_path, capsys, code, printed):
    monkeypatch.chdir(tmp_path)
    exec(code, {})
    assert printed in capsys.readouterr().out


def test_the_knowledge_page_adds_a_condition_and_a_red_flag(run, monkeypatch):
    Path("site").mkdir()
    for number, example in enumerate(blocks("knowledge.md", "yaml")):
        Path(f"site/{number}.yaml").write_text(example, encoding="utf-8")

    printed = []
    for line in "".join(blocks("knowledge.md", "sh")).splitlines():
        if line.startswith("workup "):
            printed.append(run(line.removeprefix("workup ")).stdout)
        elif line.startswith("export "):
            name, _, value = line.removeprefix("export ").partition("=")
            monkeypatch.setenv(name, value.strip('"').replace("$PWD", str(Path.cwd())))
        else:
            subprocess.run(["sh", "-ec", line], check=True)

    answer = json.loads(printed[-1])
    assert "myalgia:" in printed[0]
    assert answer["diagnoses"][0]["id"] == "haff_disease"
    assert "myalgia_after_crayfish" in [reason["rule"] for reason in answer["triage"]["reasons"]]


def test_every_command_and_option_is_documented():
    def names(command, path):
        yield path
        yield from (flag for option in command.params for flag in option.opts if "--" in flag)
        for name, child in getattr(command, "commands", {}).items():
            yield from names(child, f"{path} {name}")

    reference = page("cli.md")
    every = names(typer.main.get_command(app), "workup")
    assert [name for name in every if name not in reference] == []


def test_the_architecture_page_adds_a_kind_of_model(run, monkeypatch):
    (entry,) = blocks("architecture.md", "python")
    monkeypatch.setattr(workup, "__path__", [*workup.__path__, str(DOCS / "examples")])
    for kind, path in ast.literal_eval(f"{{{entry}}}").items():
        monkeypatch.setitem(KINDS, kind, path)

    _, *lines = "".join(blocks("architecture.md", "sh")).splitlines()
    *_, scored = (run(line.removeprefix("workup ")).stdout for line in lines)

    answer = json.loads(scored.splitlines()[1])
    first = answer["diagnoses"][0]
    assert answer["next_findings"]
    assert first["id"] == "Reflux"
    assert first["evidence"][0]["finding"] == "heartburn"
    run("models recalibrate clinic-nb --data recent.csv")
