import json
import shutil
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from workup.bundled import bundled
from workup.case import Case
from workup.catalog import checkpoint
from workup.catalog.card import Card
from workup.catalog.catalog import Catalog
from workup.catalog.shipped import ship
from workup.errors import CheckpointError, InputError, NotFoundError
from workup.settings import Settings

CASE = {"findings": {"season": "cold", "cough": "yes"}}


@pytest.fixture
def site(tmp_path, resources):
    catalog = Catalog(Settings(home=tmp_path))
    catalog.resources = resources
    return catalog


@pytest.fixture
def publish(site, catalog):
    """Publish the shipped plain network with another prior for pneumonia."""
    shipped = catalog.load("respiratory-bn")

    def publish(prior, name="ward"):
        model = shipped.model.with_priors(np.array([prior, 0.2]))
        return site.publish(name, "bn", model, shipped.manifest.provenance)

    return publish


def test_retraining_adds_a_version_and_keeps_the_old_one(site, publish):
    old, new = (publish(prior).manifest.version for prior in (0.1, 0.3))
    assert Card.of(site, "ward").versions == [old, new]
    assert site.load("ward").ref.version == new
    assert site.load(f"ward@{old}").assess(CASE).model.version == old
    site.make_current(f"ward@{old}")
    assert site.load("ward").ref.version == old


def test_the_same_content_is_the_same_version(site, publish):
    assert publish(0.1).manifest.version == publish(0.1).manifest.version
    assert len(site.versions("ward")) == 1


def test_a_shipped_model_can_be_shadowed_and_brought_back(site, publish):
    shipped = site.entry("respiratory-bn").manifest.version
    assert not publish(0.1, "respiratory-bn").shipped
    assert site.make_current(f"respiratory-bn@{shipped}").shipped
    assert site.entry("respiratory-bn").manifest.version == shipped


def test_a_shipped_version_still_answers_after_later_ones_ship(catalog, tmp_path, monkeypatch):
    first, models = catalog.load("respiratory-bn"), tmp_path / "shipped"
    shutil.copytree(bundled("models") / first.name, models / first.name)
    (models / "general").symlink_to(bundled("models") / "general")
    later = [first.model.with_priors(np.array([prior, 0.2])) for prior in (0.1, 0.3, 0.3)]
    second, third, _ = (
        ship(models / first.name, "bn", model, first.manifest.provenance).version for model in later
    )
    monkeypatch.setattr("workup.catalog.catalog.bundled", lambda _: models)
    upgraded = Catalog(Settings(home=tmp_path / "home"))
    upgraded.resources = catalog.resources

    pinned = f"{first.name}@{first.ref.version}"
    assert upgraded.versions(first.name) == [first.ref.version, second, third]
    assert upgraded.entry(first.name).manifest.version == third
    before, after = first.assess(CASE), upgraded.load(pinned).assess(CASE)
    assert after.model_dump(exclude={"id"}) == before.model_dump(exclude={"id"})
    assert upgraded.make_current(pinned).shipped
    assert upgraded.entry(first.name).manifest.version == first.ref.version


def test_readers_never_see_half_a_publication(site, publish):
    publish(0.05)
    with ThreadPoolExecutor(1) as pool:
        publishing = pool.submit(lambda: [publish(prior / 100) for prior in range(10, 20)])
        while not publishing.done():
            site.load("ward").assess(CASE)
    assert site.load("ward").ref.version == publishing.result()[-1].manifest.version


def test_an_interrupted_save_leaves_nothing_behind(site, publish, monkeypatch):
    first = publish(0.1)
    write = checkpoint.write_durably

    def stop_at_the_manifest(path, content):
        if path.name == checkpoint.MANIFEST:
            raise KeyboardInterrupt
        write(path, content)

    monkeypatch.setattr(checkpoint, "write_durably", stop_at_the_manifest)
    with pytest.raises(KeyboardInterrupt):
        publish(0.3)
    assert {path.name for path in first.folder.parent.iterdir()} == {"current", first.folder.name}


def edit_manifest(**changes):
    def edit(folder):
        path = folder / checkpoint.MANIFEST
        path.write_text(json.dumps(json.loads(path.read_bytes()) | changes))

    return edit


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda folder: (folder / checkpoint.WEIGHTS).write_bytes(b"cut"), "damaged"),
        (lambda folder: (folder / checkpoint.WEIGHTS).unlink(), "damaged"),
        (lambda folder: (folder / checkpoint.MANIFEST).write_text("{"), "not valid JSON"),
        (lambda folder: (folder / checkpoint.MANIFEST).write_text("[]"), "damaged"),
        (lambda folder: (folder / checkpoint.MANIFEST).unlink(), "damaged"),
        (edit_manifest(config={}), "does not match the hash"),
        (edit_manifest(priors=[0.5, 0.5]), "does not match the hash"),
        (edit_manifest(schema=None), "missing or invalid fields"),
        (edit_manifest(format=99), "newer Workup: it has format 99"),
        (edit_manifest(kind="future"), "newer Workup: it has kind 'future'"),
    ],
)
def test_a_damaged_or_newer_checkpoint_gets_a_clear_error(publish, tmp_path, damage, message):
    damage(publish(0.1).folder)
    with pytest.raises(CheckpointError, match=message):
        Catalog(Settings(home=tmp_path)).load("ward")


@pytest.mark.parametrize(
    "reference", ["nothing", "", "../models/ward", "ward@ffff", "ward@../ward", "ward@current"]
)
def test_an_unknown_reference_lists_what_there_is(site, publish, reference):
    version = publish(0.1).manifest.version
    with pytest.raises(NotFoundError, match=version if "@" in reference else "ward"):
        site.entry(reference)


@pytest.mark.parametrize("name", ["../up", ".hidden", "a@b", "two words", "", "x" * 65])
def test_a_name_that_is_not_safe_as_a_folder_is_refused(publish, name):
    with pytest.raises(InputError, match="name"):
        publish(0.1, name)


@pytest.mark.parametrize(
    ("case", "setting"),
    [
        ({"note": "Cough for two days."}, "default_model"),
        (CASE, "default_model"),
        ({"note": "咳嗽两天"}, "default_model_zh"),
        ({"sections": {"chief_complaint": "咳嗽两天"}}, "default_model_zh"),
        ({"sections": {"chief_complaint": "Cough"}}, "default_model_sections"),
    ],
)
def test_the_default_model_follows_the_text_and_the_settings(case, setting):
    catalog = Catalog(Settings(**{setting: "ours"}))
    assert catalog.choose(Case.parse(case)) == "ours"
    assert catalog.choose(Case.parse(case | {"model": "named"})) == "named"
