import json
import re
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from threading import Event

from tests.servers import WORKUP, serve, wait_until

TRAIN = "train --kind bn --network network.yaml --diagnoses diagnoses.csv --name clinic --data"


def train(run, data, more=""):
    return re.search(r"clinic@(\w+)", run(f"{TRAIN} {data} {more}").stdout)[1]


def listed(run):
    rows = [line.split() for line in run("models").stdout.splitlines()]
    return [(row[1], row[2] == "yes") for row in rows if row[0] == "clinic"]


def test_retraining_adds_a_version_and_an_old_one_can_come_back(run):
    old, new = train(run, "earlier.csv"), train(run, "recent.csv", "--set smoothing=2")
    assert listed(run) == [(old, False), (new, True)]
    answer = run(f"diagnose today.csv --model clinic@{old}").stdout.splitlines()[0]
    assert json.loads(answer)["model"]["version"] == old
    assert "--set smoothing=2" in run("models show clinic").stdout
    run(f"models use clinic@{old}")
    assert listed(run) == [(old, True), (new, False)]


def test_a_card_says_what_was_not_assessed(run):
    assert "(5), exactly one holds" in run(f"{TRAIN} earlier.csv").stdout
    card = run("models show clinic").stdout
    assert "Intended use\nNot assessed." in card
    assert "Accuracy: not assessed." in card
    train(run, "earlier.csv", "--card card.yaml --dev recent.csv")
    card = json.loads(run("models show clinic --json").stdout)
    assert card["description"]["not_for"] == "Any decision about a patient."
    figures = json.loads(run("evaluate clinic --data recent.csv --json").stdout)
    assert card["metrics"][0]["values"]["top1"] == figures["top1"] < figures["top3"]


def test_recalibrating_from_labels_alone_or_from_a_percentage(run):
    Path("labels.csv").write_text("id,pneu\n" + "".join(f"{n},{int(n < 2)}\n" for n in range(24)))
    assert "10.00%" in run("models recalibrate respiratory-bn --data labels.csv").stdout
    assert "7.50%" in run("models recalibrate respiratory-bn --rate Pneumonia=7.5%").stdout
    assert "either --data" in run("models recalibrate respiratory-bn", status=2).stderr


def test_recalibrating_counts_a_sites_own_labels(run):
    Path("labels.csv").write_text("diagnoses\n" + "CAP\n" * 2 + "none\n" * 22)
    Path("aliases.csv").write_text("id,aliases\npneu,CAP\n")
    line = "models recalibrate respiratory-bn --data labels.csv"
    assert "No row has any" in run(line, status=2).stderr
    assert "10.00%" in run(f"{line} --diagnoses aliases.csv").stdout


def test_the_summary_lists_only_the_diagnoses_that_have_cases(run):
    result = run("evaluate acute-care-bn --data recent.csv --diagnoses diagnoses.csv")
    rows = result.stdout.partition("ROC AUC\n")[2].splitlines()
    assert len(rows) == 5
    assert rows[0].startswith("Viral pharyngitis")
    assert "no case of 44" in result.stderr


def test_a_damaged_version_hides_no_other(run, tmp_path):
    old, new = train(run, "earlier.csv"), train(run, "recent.csv")
    (tmp_path / "home" / "models" / "clinic" / new / "manifest.json").write_text("{")
    assert "damaged" in run("diagnose today.csv --model clinic", status=3).stderr
    assert listed(run) == [(old, False)]


def test_an_interrupted_training_leaves_the_old_version(run):
    old = train(run, "earlier.csv")
    endless = ["--set", "epochs=100000", "--set", "patience=100000"]
    command = [*WORKUP, "train", "--data", "earlier.csv", "--name", "clinic", *endless]
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)  # A background job ignores it.
    with subprocess.Popen(
        command, stderr=subprocess.PIPE, encoding="utf-8", preexec_fn=heed
    ) as process:
        assert any(re.search(r"\d+/\d+ \d:\d\d:\d\d", line) for line in process.stderr)
        process.send_signal(signal.SIGINT)
        assert "Traceback" not in process.stderr.read()
    assert process.returncode == 130
    assert listed(run) == [(old, True)]


def test_a_running_server_follows_retraining_with_no_failed_request(run, tmp_path):
    old, seen, done = train(run, "earlier.csv"), [], Event()

    def ask(server):
        while not done.wait(0.01):
            case = {"model": "clinic", "findings": {"fever": True}}
            answer = server.client.post("/diagnose", json=case).raise_for_status()
            seen.append(answer.json()["model"]["version"])

    with serve(tmp_path / "home") as server, ThreadPoolExecutor() as pool:
        asking = pool.submit(ask, server)
        try:
            wait_until(lambda: seen or asking.done())
            new = train(run, "recent.csv")
            wait_until(lambda: new in seen or asking.done())
        finally:
            done.set()
        asking.result()
    assert list(dict.fromkeys(seen)) == [old, new]


def test_general_is_adapted_to_a_file_and_its_card_prints_briefly(run):
    assert "no confirmed case" in run("models adapt general --feedback", status=2).stderr
    Path("a.csv").write_text("Note,ICD10\nFever and a cough,J18.1\nAn itchy rash,L50.9\n")
    assert len(run("models adapt general --data a.csv --name ours").stdout.splitlines()) < 30
    card = run("models show ours").stdout
    assert "--data a.csv" in card
    assert len(card.splitlines()) < 120
