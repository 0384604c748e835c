"""The fast path: mean-pooled BERT encoders on ONNX Runtime."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
import safetensors.numpy

from workup.text.encoder.bert_graph import BertGraph, saturation_probe
from workup.text.encoder.encoder import Precision, Vectors
from workup.text.encoder.windows import Window, whole_text_tokenizer

_PACK = 128
"""Short texts share a run up to this many tokens; past it, attention costs more than it saves."""
_APART = np.float32(-1e9)
_CPU = ["CPUExecutionProvider"]


def is_supported(folder: Path) -> bool:
    """Tell whether the folder holds a plain BERT with mean pooling and nothing after it."""
    needed = ("modules.json", "model.safetensors", "tokenizer.json", "sentence_bert_config.json")
    if not all((folder / name).is_file() for name in needed):
        return False
    modules = _read(folder / "modules.json")
    steps = [module["type"].rpartition(".")[2] for module in modules]
    if steps not in (["Transformer", "Pooling"], ["Transformer", "Pooling", "Normalize"]):
        return False
    config = _read(folder / "config.json")
    pooling = _read(folder / modules[1]["path"] / "config.json")
    modes = [name for name, on in pooling.items() if name.startswith("pooling_mode_") and on]
    return (
        (pooling.get("pooling_mode") == "mean" or modes == ["pooling_mode_mean_tokens"])
        and config["model_type"] == "bert"
        and config["hidden_act"] == "gelu"
        and config.get("position_embedding_type", "absolute") == "absolute"
        and config.get("dtype", config.get("torch_dtype")) != "bfloat16"
        and not _read(folder / "sentence_bert_config.json").get("do_lower_case")
    )


class OnnxRuntime:
    """Runs one caller's texts at a time, so that no answer depends on another request."""

    def __init__(self, folder: Path, precision: Precision, threads: int) -> None:
        config = _read(folder / "config.json")
        self.tokenizer = whole_text_tokenizer((folder / "tokenizer.json").read_text("utf-8"))
        self.window: int = min(
            _read(folder / "sentence_bert_config.json").get("max_seq_length")
            or _read(folder / "tokenizer_config.json")["model_max_length"],
            config["max_position_embeddings"],
        )
        self.dimension: int = config["hidden_size"]
        if precision == "int8" and not _int8_is_exact():
            precision = "float32"
        weights = safetensors.numpy.load_file(folder / "model.safetensors")
        self._session = _start(BertGraph(config, weights, precision), threads)

    def run(self, windows: Sequence[Window]) -> Vectors:
        """Return (windows, dimension): the sum of each window's token states."""
        return np.concatenate([self._run(pack) for pack in _packs(windows)])

    def _run(self, pack: list[list[int]]) -> Vectors:
        lengths = [len(ids) for ids in pack]
        owner = np.repeat(np.arange(len(pack)), lengths)
        starts = np.cumsum([0, *lengths[:-1]])
        inputs = {
            "ids": np.array([[token for ids in pack for token in ids]], np.int64),
            "positions": (np.arange(len(owner)) - starts[owner])[None].astype(np.int64),
            "bias": (owner[:, None] != owner)[None, None] * _APART,
        }
        states: Vectors = self._session.run(None, inputs)[0][0]
        return np.add.reduceat(states, starts)


def _packs(windows: Sequence[Window]) -> Iterator[list[list[int]]]:
    pack: list[list[int]] = []
    tokens = 0
    for window in windows:
        if pack and tokens + len(window.ids) > _PACK:
            yield pack
            pack, tokens = [], 0
        pack.append(window.ids)
        tokens += len(window.ids)
    yield pack


def _int8_is_exact() -> bool:
    session = onnxruntime.InferenceSession(saturation_probe(), providers=_CPU)
    return bool(np.allclose(session.run(None, {})[0], 1))


def _start(graph: BertGraph, threads: int) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    # Between runs, idle threads must leave the cores to the rest of the request.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    # Memory plans are kept for each input length, so they would grow with traffic.
    options.enable_mem_pattern = False
    values = [onnxruntime.OrtValue.ortvalue_from_numpy(t) for t in graph.tensors.values()]
    options.add_external_initializers(list(graph.tensors), values)
    return onnxruntime.InferenceSession(graph.serialize(), options, _CPU)


def _read(path: Path) -> Any:  # noqa: ANN401
    return json.loads(path.read_bytes())
