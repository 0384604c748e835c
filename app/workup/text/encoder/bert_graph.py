"""A BERT encoder as an ONNX graph, built straight from its safetensors file.

Building needs neither torch nor transformers, so there is no export step and no converted file to
cache. On one core, all-MiniLM-L6-v2 in int8 starts in 0.3 s and embeds a note's clauses in 5 ms;
sentence-transformers takes 7.5 s, with its import, and 36 ms. The fused operators are ONNX
Runtime's own (docs/ContribOperators.md in its repository).

The graph reads several texts laid end to end, with no padding:

    ids        (1, tokens)               token ids
    positions  (1, tokens)               each token's place in its own text
    bias       (1, 1, tokens, tokens)    0 within a text, very negative between texts
    → states   (1, tokens, width)
"""

from collections.abc import Mapping
from functools import reduce
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import NodeProto, TensorProto, ValueInfoProto, helper, numpy_helper

from workup.text.encoder.encoder import Precision

Tensors = dict[str, NDArray[Any]]

_FUSED = "com.microsoft"
_INT8_PRODUCT = "DynamicQuantizeMatMul"
_LEVELS = 127
_ROTATION = reduce(np.kron, [np.array([[1, 1], [1, -1]]) / np.sqrt(2)] * 5).astype(np.float32)


class BertGraph:
    """The graph, and apart from it the tensors that it names, so that none is copied into it."""

    def __init__(self, config: Mapping[str, Any], weights: Tensors, precision: Precision) -> None:
        self.tensors: Tensors = {}
        self._config = config
        self._weights = weights
        self._precision = precision
        self._nodes: list[NodeProto] = []
        states = self._embeddings()
        for layer in range(config["num_hidden_layers"]):
            states = self._layer(states, f"encoder.layer.{layer}")

    def serialize(self) -> bytes:
        """Return the ONNX model, with `tensors` declared as external data."""
        inputs = [
            helper.make_tensor_value_info("ids", TensorProto.INT64, [1, "tokens"]),
            helper.make_tensor_value_info("positions", TensorProto.INT64, [1, "tokens"]),
            helper.make_tensor_value_info("bias", TensorProto.FLOAT, [1, 1, "tokens", "tokens"]),
        ]
        return _model(self._nodes, inputs, [_external(*item) for item in self.tensors.items()])

    def _embeddings(self) -> str:
        words = self._take("embeddings.word_embeddings.weight")
        places = self._take("embeddings.position_embeddings.weight")
        segment = self._take("embeddings.token_type_embeddings.weight")[0]
        return self._add_and_normalise(
            self._node("Gather", [self._tensor(words), "ids"]),
            self._node("Gather", [self._tensor(places + segment), "positions"]),
            "embeddings.LayerNorm",
        )

    def _layer(self, states: str, layer: str) -> str:
        projections = [f"{layer}.attention.self.{part}" for part in ("query", "key", "value")]
        attended = self._node(
            "MultiHeadAttention",
            [*self._linears(states, *projections), "", "", "bias"],
            domain=_FUSED,
            num_heads=self._config["num_attention_heads"],
        )
        states = self._output_block(attended, states, f"{layer}.attention.output")
        hidden = self._linears(states, f"{layer}.intermediate.dense")
        activated = self._node("Gelu", hidden, domain=_FUSED)
        return self._output_block(activated, states, f"{layer}.output")

    def _output_block(self, hidden: str, residual: str, block: str) -> str:
        [output] = self._linears(hidden, f"{block}.dense")
        return self._add_and_normalise(output, residual, f"{block}.LayerNorm")

    def _add_and_normalise(self, left: str, right: str, norm: str) -> str:
        parameters = [self._take(f"{norm}.weight"), self._take(f"{norm}.bias")]
        return self._node(
            "LayerNormalization",
            [self._node("Add", [left, right]), *map(self._tensor, parameters)],
            epsilon=self._config["layer_norm_eps"],
        )

    def _linears(self, states: str, *names: str) -> list[str]:
        """Apply each of the named linear layers, y = x Wᵀ + b, to x of (1, tokens, width).

        In int8 it is computed as y = (x H)(W H)ᵀ + b, where H is block diagonal with orthonormal
        32 × 32 Hadamard blocks. H Hᵀ = I, so the product is the same, and a few outlying channels
        no longer set the rounding step. On 3,057 clauses that lifts the least cosine with float32
        from 0.971 to 0.994 in the same time, and cuts the worst error of `respiratory-fused`'s
        detectors from 1.37 to 0.67 in log-odds, within their screening margin of 1.
        """
        layers = [(self._take(f"{name}.weight"), self._take(f"{name}.bias")) for name in names]
        width, block = layers[0][0].shape[1], len(_ROTATION)
        if self._precision == "float32" or width % block:
            return [self._in_float32(states, weight.T, bias) for weight, bias in layers]
        blocks = self._reshape(states, [-1, block])
        rotated = self._node("MatMul", [blocks, self._tensor(_ROTATION)])
        states = self._reshape(rotated, [1, -1, width])
        return [
            self._in_int8(
                states, (weight.reshape(-1, block) @ _ROTATION).reshape(-1, width).T, bias
            )
            for weight, bias in layers
        ]

    def _in_float32(self, states: str, weight: NDArray[Any], bias: NDArray[Any]) -> str:
        product = self._node("MatMul", [states, self._tensor(weight)])
        return self._node("Add", [product, self._tensor(bias)])

    def _in_int8(self, states: str, weight: NDArray[Any], bias: NDArray[Any]) -> str:
        """Apply `weight`, (inputs, outputs), as round(W_j / s_j) with s_j = max |W_j| / 127.

        The operator quantises `states` itself.
        """
        steps = np.maximum(np.abs(weight).max(axis=0), np.float32(1e-12)) / _LEVELS
        levels = np.rint(weight / steps).astype(np.int8)
        inputs = [states, self._tensor(levels), self._tensor(steps), "", self._tensor(bias)]
        return self._node(_INT8_PRODUCT, inputs, domain=_FUSED)

    def _reshape(self, states: str, shape: list[int]) -> str:
        return self._node("Reshape", [states, self._node("Constant", [], value_ints=shape)])

    def _take(self, name: str) -> NDArray[np.float32]:
        return np.asarray(self._weights.pop(name), np.float32)

    def _tensor(self, tensor: NDArray[Any]) -> str:
        name = f"tensor{len(self.tensors)}"
        self.tensors[name] = np.asarray(tensor, order="C")
        return name

    def _node(
        self, operator: str, inputs: list[str], domain: str = "", **attributes: float | list[int]
    ) -> str:
        output = f"node{len(self._nodes)}"
        node = helper.make_node(operator, inputs, [output], domain=domain)
        node.attribute.extend(helper.make_attribute(*item) for item in attributes.items())
        self._nodes.append(node)
        return output


def saturation_probe() -> bytes:
    """Return a model whose output is 1 if this processor's int8 products are exact.

    x86 processors without VNNI add pairs of products in 16 bits, which large ones overflow.
    """
    size = 64
    constants: Tensors = {
        "states": np.ones((4, size), np.float32),
        "weight": np.full((size, size), _LEVELS, np.int8),
        "steps": np.full(size, 1 / (_LEVELS * size), np.float32),
    }
    node = helper.make_node(_INT8_PRODUCT, list(constants), ["out"], domain=_FUSED)
    return _model([node], [], [numpy_helper.from_array(t, name) for name, t in constants.items()])


def _model(
    nodes: list[NodeProto], inputs: list[ValueInfoProto], tensors: list[TensorProto]
) -> bytes:
    output = helper.make_tensor_value_info(nodes[-1].output[0], TensorProto.FLOAT, None)
    graph = helper.make_graph(nodes, "encoder", inputs, [output], tensors)
    opsets = [helper.make_opsetid("", 17), helper.make_opsetid(_FUSED, 1)]
    return bytes(helper.make_model(graph, opset_imports=opsets, ir_version=8).SerializeToString())


def _external(name: str, tensor: NDArray[Any]) -> TensorProto:
    declared = TensorProto(
        name=name,
        data_type=helper.np_dtype_to_tensor_dtype(tensor.dtype),
        dims=tensor.shape,
        data_location=TensorProto.EXTERNAL,
    )
    declared.external_data.add(key="location", value="memory")
    return declared
