import os
import subprocess
from pathlib import Path

from tests.servers import WORKUP


def test_the_saved_encoder_serves_a_machine_with_no_cache_and_no_internet(run, tmp_path):
    assert "all-MiniLM-L6-v2" in run("encoder encoders").stdout
    assert not any(path.is_symlink() for path in Path("encoders").rglob("*"))
    offline = {"HF_HUB_OFFLINE": "1", "HF_HUB_CACHE": str(tmp_path / "empty")}
    environment = {**os.environ, **offline, "WORKUP_ENCODER_PATH": "encoders"}
    Path("a.csv").write_text("note\nFever and a cough for three days.\n")
    line = ["diagnose", "a.csv", "--model", "respiratory-fused"]
    there = subprocess.run([*WORKUP, *line], env=environment, capture_output=True, check=True)
    assert b'"probability"' in there.stdout


def test_saving_into_the_folder_in_use_leaves_it_whole(run, monkeypatch):
    run("encoder encoders")
    before = {path: path.stat().st_size for path in Path("encoders").rglob("*")}
    monkeypatch.setenv("WORKUP_ENCODER_PATH", "encoders")
    run("encoder encoders")
    assert {path: path.stat().st_size for path in Path("encoders").rglob("*")} == before
