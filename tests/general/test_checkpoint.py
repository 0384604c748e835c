"""The shipped checkpoint and its card."""

import shutil

import numpy as np

from models.recipes.general.compile import recompile
from workup.catalog.card import Card
from workup.catalog.checkpoint import read_manifest
from workup.catalog.shipped import superseded
from workup.general.model import General
from workup.model.options import Resources
from workup.text.reader import Reader

RECOMPILE = "After changing models/knowledge, run `python -m models.recipes.general.compile`."


def test_the_checkpoint_is_the_knowledge_compiled(general, resources):
    shipped, compiled = general.model.state(), General.compile(resources, general.model).state()
    assert compiled.schema == shipped.schema, RECOMPILE
    assert compiled.config == shipped.config, RECOMPILE
    for name in compiled.tensors.keys() - {"neighbours"}:  # Ties may fall otherwise on another CPU.
        np.testing.assert_allclose(
            compiled.tensors[name], shipped.tensors[name], atol=1e-3, err_msg=f"{name}. {RECOMPILE}"
        )


def test_the_card_lists_every_condition_but_only_the_commonest_findings(catalog):
    card, full = Card.of(catalog, "general"), Card.of(catalog, "general", full=True)
    assert len(card.diagnoses) >= 1500
    assert all(diagnosis.name_zh and diagnosis.icd10 for diagnosis in card.diagnoses)
    assert "fever" in {finding.id for finding in card.findings}
    assert len(card.findings) < 100 < card.finding_count == len(full.findings)
    assert "model-written" in card.description.validation
    assert {"avey", "medqa", "emergency"} <= {measurement.data for measurement in card.metrics}


def test_recompiling_keeps_the_release_and_no_draft(catalog, resources, tmp_path):
    old = catalog.shipped("general")
    folder = shutil.copytree(old.folder, tmp_path / "general")
    (tmp_path / "own").mkdir()

    def edited(female):
        (tmp_path / "own" / "own.yaml").write_text(f"conditions: {{gout: {{female: {female}}}}}")
        return recompile(folder, Resources(Reader(tmp_path / "own"), resources.encoders))

    first, second = edited(31), edited(32)
    provenance = read_manifest(folder).provenance
    assert len({old.manifest.version, first, second}) == 3
    assert first not in superseded(folder)
    assert superseded(folder)
    assert provenance.metrics == old.manifest.provenance.metrics
    assert provenance.training.warnings[0].startswith("The metrics are of version")
