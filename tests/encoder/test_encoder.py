import json
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import safetensors.numpy
from hypothesis import given
from hypothesis import strategies as st

from workup.errors import EncoderError
from workup.settings import Settings
from workup.text.encoder import DEFAULT_ENCODER, EncoderRef, Encoders
from workup.text.encoder.files import locate
from workup.text.encoder.windows import split_into_windows

NOTES = [
    "Fever of 39.4 °C for three days. Denies chest pain.",
    "Pt c/o SOB x 3 d, afebrile.",
    "咳嗽三天 🤒",
    "",
    "Knee replaced in 2015, with a good recovery. " * 80,
]


@pytest.fixture(scope="module")
def encoder(resources):
    return resources.encoders.open(EncoderRef())


@pytest.fixture(scope="module")
def on_torch():
    return Encoders(Settings(encoder_runtime="torch")).open(EncoderRef()).embed(NOTES)


@pytest.fixture
def copy(tmp_path):
    folder, _ = locate(EncoderRef(), Settings().encoder_path)
    return shutil.copytree(folder, tmp_path / "encoders" / "all-MiniLM-L6-v2")


def run_python(code, **variables):
    environment = {**os.environ, **variables}
    return subprocess.run(
        [sys.executable, "-c", code], env=environment, capture_output=True, text=True, check=True
    ).stdout


def test_the_fast_path_equals_sentence_transformers(encoder, on_torch):
    assert type(encoder.runtime).__name__ == "OnnxRuntime"
    np.testing.assert_allclose(encoder.embed(NOTES), on_torch, atol=1e-5)


def test_int8_stays_close_to_sentence_transformers(resources, on_torch):
    vectors = resources.encoders.open(EncoderRef(precision="int8")).embed(NOTES)
    assert (vectors * on_torch).sum(axis=1).min() > 0.995


def test_a_text_embeds_the_same_alone_as_among_others(encoder):
    alone = np.concatenate([encoder.embed([note]) for note in NOTES])
    np.testing.assert_allclose(encoder.embed(NOTES), alone, atol=1e-5)


def test_other_threads_do_not_change_an_embedding(resources):
    encoder = resources.encoders.open(EncoderRef(precision="int8"))
    expected = [encoder.embed([note]) for note in NOTES[:3]] * 10
    with ThreadPoolExecutor(6) as pool:
        found = list(pool.map(encoder.embed, [[note] for note in NOTES[:3]] * 10))
    np.testing.assert_array_equal(found, expected)


def test_embeddings_have_the_recorded_scale(resources):
    vectors = resources.encoders.open(EncoderRef(scale=8.9)).embed(NOTES)
    np.testing.assert_allclose(np.linalg.norm(vectors, axis=1), 8.9, rtol=1e-5)


def test_the_end_of_a_long_note_is_read(encoder):
    history = NOTES[-1]
    plain, feverish, fever = encoder.embed([history, history + NOTES[0] * 8, NOTES[0]])
    assert feverish @ fever > plain @ fever + 0.05


@given(
    st.lists(
        st.sampled_from(["cough", " ", "\n", "pneumonitis", "发热", "🤒", "é", "-"]), max_size=200
    ),
    st.integers(8, 40),
)
def test_windows_fit_and_lose_nothing(encoder, pieces, size):
    text = "".join(pieces)
    windows = split_into_windows(text, encoder.runtime.tokenizer, size)
    assert "".join(window.text for window in windows) == text
    assert all(len(window.ids) <= size for window in windows)


@pytest.mark.parametrize("point_at", ["the encoder", "its parent"])
def test_a_local_folder_stands_in_for_the_download(encoder, copy, point_at):
    folder = copy if point_at == "the encoder" else copy.parent
    assert locate(encoder.ref, folder)[0] == copy
    local = Encoders(Settings(encoder_path=folder)).open(encoder.ref)
    np.testing.assert_allclose(local.embed(NOTES[:1]), encoder.embed(NOTES[:1]), atol=1e-6)


def test_another_encoder_in_the_folder_is_refused(encoder, copy):
    weights = safetensors.numpy.load_file(copy / "model.safetensors")
    table = "embeddings.word_embeddings.weight"
    safetensors.numpy.save_file(
        {**weights, table: weights[table][::-1].copy()}, copy / "model.safetensors"
    )
    with pytest.raises(EncoderError, match=r"is not the .* that this model was trained on"):
        Encoders(Settings(encoder_path=copy)).open(encoder.ref)


def test_a_damaged_encoder_gets_a_clear_error(copy):
    (copy / "model.safetensors").write_bytes(b"cut short")
    with pytest.raises(EncoderError, match="damaged or incomplete"):
        Encoders(Settings(encoder_path=copy)).open(EncoderRef())


def test_an_empty_folder_names_the_setting(tmp_path):
    with pytest.raises(EncoderError, match=r"WORKUP_ENCODER_PATH .* holds no encoder"):
        Encoders(Settings(encoder_path=tmp_path)).open(EncoderRef())


def test_an_encoder_that_the_fast_path_cannot_take_runs_on_torch(encoder, copy):
    pooling = copy / "1_Pooling" / "config.json"
    modes = {"pooling_mode_mean_tokens": False, "pooling_mode_cls_token": True}
    pooling.write_text(json.dumps(json.loads(pooling.read_text()) | modes))
    other = Encoders(Settings()).open(EncoderRef(name=str(copy)))
    assert type(other.runtime).__name__ == "TorchRuntime"
    assert 0.2 < (other.embed(NOTES[:1]) @ encoder.embed(NOTES[:1]).T).item() < 0.99


def test_a_failed_download_says_how_to_use_a_folder(tmp_path):
    message = run_python(
        "from workup.text.encoder.files import *\n"
        "try: locate(EncoderRef(), None)\n"
        "except EncoderError as error: print(error)",
        HF_HUB_CACHE=str(tmp_path),
        HF_HUB_OFFLINE="1",
    )
    assert f"hf download {DEFAULT_ENCODER}" in message
    assert "WORKUP_ENCODER_PATH" in message


def test_the_fast_path_needs_no_torch_and_starts_no_telemetry(encoder, tmp_path):
    """With telemetry on, ONNX Runtime keeps a device identifier under the home folder."""
    folder, _ = locate(encoder.ref, Settings().encoder_path)
    imported = run_python(
        "import os, sys\n"
        "os.environ.pop('ORT_DISABLE_TELEMETRY')\n"
        "from workup.settings import Settings\n"
        "from workup.text.encoder import *\n"
        "Encoders(Settings()).open(EncoderRef())\n"
        "print({'torch', 'transformers'} & set(sys.modules))",
        HOME=str(tmp_path),
        XDG_CACHE_HOME=str(tmp_path),
        WORKUP_ENCODER_PATH=str(folder),
    )
    assert imported.strip() == "set()"
    assert list(tmp_path.iterdir()) == []
