"""Writes the networks of resources/graphs/: ONNX graphs that name their weights, but hold none.

Run `pip install onnx`, then `python -m tools.make_onnx_graphs`. A weight has its name from the published model,
and the form that `gameshelf.models.shrink` gives it.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from onnx import TensorProto, helper, numpy_helper

from gameshelf import paths
from gameshelf.models.manifest import CAPTION_NETWORK, PICTURE_NETWORK, SENTENCE_NETWORK, Network

_HEADS = 12
_LAYERS = 12
_KEPT_TOKENS = 97_269  # Of the multilingual vocabulary, by the letters in the manifest.


class OnnxGraph:
    """A transformer, built step by step. Each method adds nodes, and returns the name of their result.

    Values have the axes batch, token and feature.
    """

    def __init__(self, network: Network, width: int, epsilon: float) -> None:
        self.network, self.width, self.epsilon = network, width, epsilon
        self._nodes: list[Any] = []
        self._tensors: dict[str, Any] = {}

    def output(self, name: str, value: str, *shape: int) -> Any:
        self._nodes.append(helper.make_node("Identity", [value], [name]))
        return helper.make_tensor_value_info(name, TensorProto.FLOAT, ["batch", *shape])

    def save(self, given: Any, result: str, *further_outputs: Any) -> None:
        outputs = [self.output("vectors", result, self.width), *further_outputs]
        graph = helper.make_graph(self._nodes, self.network.name, [given], outputs, list(self._tensors.values()))
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
        model = helper.make_model(graph, opset_imports=opsets, ir_version=8)
        paths.resource("graphs", f"{self.network.name}.onnx").write_bytes(model.SerializeToString())

    def op(self, kind: str, *inputs: str, **attributes: object) -> str:
        result = f"{len(self._nodes)}"
        self._nodes.append(helper.make_node(kind, inputs, [result], **attributes))
        return result

    def constant(self, value: int | float | Sequence[int], kind: Any = np.int64) -> str:
        name = f"{np.dtype(kind).name} {value}"
        self._tensors[name] = numpy_helper.from_array(np.array(value, kind), name)
        return name

    def weight(self, name: str, *shape: int, kind: int = TensorProto.FLOAT) -> str:
        tensor = TensorProto(name=name, data_type=kind, dims=shape, data_location=TensorProto.EXTERNAL)
        tensor.external_data.add(key="location", value="given when the graph is loaded")
        self._tensors[name] = tensor
        return name

    def reshape(self, value: str, *shape: int) -> str:
        return self.op("Reshape", value, self.constant(shape))

    def look_up(self, name: str, rows: str, count: int) -> str:
        """Rows of a quantised embedding table."""
        numbers = self.op("Gather", self.weight(name, count, self.width, kind=TensorProto.INT8), rows)
        scales = self.op("Unsqueeze", self.op("Gather", self.weight(f"{name}.scale", count), rows), self.constant([-1]))
        return self.op("Mul", self.op("Cast", numbers, to=TensorProto.FLOAT), scales)

    def rounded(self, value: str) -> tuple[str, str]:
        """Quantises to 8 bits with a scale for each token, so that one large token costs the others no precision."""
        loudest = self.op("ReduceMax", self.op("Abs", value), axes=[-1])
        scale = self.op("Div", self.op("Max", loudest, self.constant(1e-6, np.float32)), self.constant(127, np.float32))
        one, zero = self.constant(1, np.float32), self.constant(128, np.uint8)
        return self.op("QuantizeLinear", self.op("Div", value, scale), one, zero), scale

    def dense(self, name: str, value: tuple[str, str], inputs: int, outputs: int) -> str:
        numbers, scale = value
        matrix = self.op("Transpose", self.weight(f"{name}weight", outputs, inputs, kind=TensorProto.INT8))
        scales = self.constant(1, np.float32), self.weight(f"{name}weight.scale", outputs)
        zero = self.constant(128, np.uint8)
        product = self.op("MatMulIntegerToFloat", numbers, matrix, *scales, zero, domain="com.microsoft")
        return self.op("Add", self.op("Mul", product, scale), self.weight(f"{name}bias", outputs))

    def square(self, name: str, value: tuple[str, str]) -> str:
        return self.dense(name, value, self.width, self.width)

    def norm(self, name: str, value: str) -> str:
        gain, bias = self.weight(f"{name}weight", self.width), self.weight(f"{name}bias", self.width)
        return self.op("LayerNormalization", value, gain, bias, epsilon=self.epsilon)

    def attend(self, queries: str, keys: str, values: str) -> tuple[str, str]:
        """The mixed values, and the share that each head gave to each."""

        def by_head(value: str, *order: int) -> str:
            return self.op("Transpose", self.reshape(value, 0, 0, _HEADS, -1), perm=order)

        scores = self.op("MatMul", by_head(queries, 0, 2, 1, 3), by_head(keys, 0, 2, 3, 1))
        shares = self.op("Softmax", self.op("Mul", scores, self.constant((self.width / _HEADS) ** -0.5, np.float32)))
        mixed = self.op("MatMul", shares, by_head(values, 0, 2, 1, 3))
        return self.reshape(self.op("Transpose", mixed, perm=[0, 2, 1, 3]), 0, 0, -1), shares

    def feed_forward(self, up: str, down: str, value: str, activation: str) -> str:
        wide = self.dense(up, self.rounded(value), self.width, 4 * self.width)
        return self.dense(
            down, self.rounded(self.op(activation, wide, domain="com.microsoft")), 4 * self.width, self.width
        )


def _siglip_layers(graph: OnnxGraph, tokens: str) -> str:
    for number in range(_LAYERS):
        layer = f"encoder.layers.{number}."
        normed = graph.rounded(graph.norm(f"{layer}layer_norm1.", tokens))
        mixed, _ = graph.attend(*(graph.square(f"{layer}self_attn.{each}_proj.", normed) for each in "qkv"))
        tokens = graph.op("Add", tokens, graph.square(f"{layer}self_attn.out_proj.", graph.rounded(mixed)))
        tokens = _siglip_feed_forward(graph, layer, "layer_norm2.", tokens)
    return tokens


def _siglip_feed_forward(graph: OnnxGraph, layer: str, norm: str, tokens: str) -> str:
    normed = graph.norm(layer + norm, tokens)
    return graph.op("Add", tokens, graph.feed_forward(f"{layer}mlp.fc1.", f"{layer}mlp.fc2.", normed, "FastGelu"))


def write_picture_graph() -> None:
    graph = OnnxGraph(PICTURE_NETWORK, 768, 1e-6)
    kernel = graph.weight("embeddings.patch_embedding.weight", 768, 3, 16, 16)
    patches = graph.op("Conv", "given", kernel, graph.weight("embeddings.patch_embedding.bias", 768), strides=[16, 16])
    tokens = graph.op("Transpose", graph.reshape(patches, 0, 0, -1), perm=[0, 2, 1])
    tokens = graph.op("Add", tokens, graph.weight("embeddings.position_embedding.weight", 196, 768))
    tokens = graph.norm("post_layernorm.", _siglip_layers(graph, tokens))

    # One learnt query sums up the patches. Its three projections are published as one matrix.
    def projected(value: str, third: int) -> str:
        together = graph.dense("head.attention.in_proj_", graph.rounded(value), 768, 3 * 768)
        return graph.op("Gather", graph.reshape(together, 0, 0, 3, 768), graph.constant(third), axis=2)

    summed, shares = graph.attend(
        projected(graph.weight("head.probe", 1, 1, 768), 0), projected(tokens, 1), projected(tokens, 2)
    )
    summed = graph.square("head.attention.out_proj.", graph.rounded(summed))
    result = graph.reshape(_siglip_feed_forward(graph, "head.", "layernorm.", summed), 0, -1)
    attention = graph.output("attention", graph.reshape(shares, 0, 0, 14, 14), _HEADS, 14, 14)
    graph.save(helper.make_tensor_value_info("given", TensorProto.FLOAT, ["batch", 3, 224, 224]), result, attention)


def write_caption_graph() -> None:
    graph = OnnxGraph(CAPTION_NETWORK, 768, 1e-6)
    tokens = graph.look_up("embeddings.token_embedding.weight", "given", 32_000)
    tokens = graph.op("Add", tokens, graph.weight("embeddings.position_embedding.weight", 64, 768))
    last = graph.op("Gather", _siglip_layers(graph, tokens), graph.constant(63), axis=1)
    result = graph.square("head.", graph.rounded(graph.norm("final_layer_norm.", last)))
    graph.save(helper.make_tensor_value_info("given", TensorProto.INT64, ["batch", 64]), result)


def write_sentence_graph() -> None:
    """BERT, for a batch of phrases that have equally many tokens."""
    graph = OnnxGraph(SENTENCE_NETWORK, 384, 1e-12)
    tokens = graph.look_up("embeddings.word_embeddings.weight", "given", _KEPT_TOKENS)
    places = graph.weight("embeddings.position_embeddings.weight", 512, 384)
    places = graph.op("Slice", places, graph.constant([0]), graph.op("Shape", "given", start=1))
    kind = graph.op("Gather", graph.weight("embeddings.token_type_embeddings.weight", 2, 384), graph.constant(0))
    tokens = graph.norm("embeddings.LayerNorm.", graph.op("Add", graph.op("Add", tokens, places), kind))
    for number in range(_LAYERS):
        layer, rounded = f"encoder.layer.{number}.", graph.rounded(tokens)
        mixed, _ = graph.attend(
            *(graph.square(f"{layer}attention.self.{each}.", rounded) for each in ("query", "key", "value"))
        )
        tokens = graph.op("Add", tokens, graph.square(f"{layer}attention.output.dense.", graph.rounded(mixed)))
        tokens = graph.norm(f"{layer}attention.output.LayerNorm.", tokens)
        fed = graph.feed_forward(f"{layer}intermediate.dense.", f"{layer}output.dense.", tokens, "Gelu")
        tokens = graph.norm(f"{layer}output.LayerNorm.", graph.op("Add", tokens, fed))
    result = graph.op("ReduceMean", tokens, axes=[1], keepdims=0)
    graph.save(helper.make_tensor_value_info("given", TensorProto.INT64, ["batch", "tokens"]), result)


if __name__ == "__main__":
    write_picture_graph()
    write_caption_graph()
    write_sentence_graph()
