"""Trains the reader's Chinese symptom tagger on `findings-zh/train.jsonl`.

python -m models.recipes.train_tagger --data DIR
"""

import json
import random
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from huggingface_hub import hf_hub_download
from safetensors import safe_open
from safetensors.numpy import load as load_bytes
from safetensors.numpy import save
from torch import nn
from torch.nn import functional

from models.recipes import console
from workup.text.finder import Finder
from workup.text.lexicon import Lexicon
from workup.text.matching.words import Words, fold
from workup.text.tagger import (
    DILATIONS,
    TAGS,
    WEIGHTS,
    Codes,
    Span,
    Tagger,
    code_points,
    look_up,
    tag_spans,
)

BERT = "google-bert/bert-base-chinese"
WIDTH, PAIR_WIDTH = 112, 16
EPOCHS = 12
BATCH = 1536
"""Characters in a step. Sentences are joined into one stream, so nothing is padded."""
LEARNING_RATE = 4e-3


class Sentence(NamedTuple):
    """A folded sentence, its labelled spans and the lexicon's."""

    text: str
    spans: list[Span]
    hints: list[Span]


def is_held_out(index: int) -> bool:
    """Hold out one run of 50 sentences in 16, so that most dialogues stay on one side."""
    return index // 50 % 16 == 0


class Network(nn.Module):
    """The network that `Tagger` runs."""

    def __init__(self, characters: Codes, pairs: Codes) -> None:
        super().__init__()
        self.known = characters, pairs
        self.weights = nn.ParameterDict(
            {
                "character_vectors": pretrained_vectors(characters),
                "hint_vectors": 0.1 * torch.randn(len(TAGS), WIDTH),
                "pair_vectors": 0.05 * torch.randn(len(pairs), PAIR_WIDTH),
                "pair_projection": torch.randn(PAIR_WIDTH, WIDTH) / PAIR_WIDTH**0.5,
                "output": 0.05 * torch.randn(WIDTH, len(TAGS)),
                "output_bias": torch.zeros(len(TAGS)),
            }
        )
        for layer in range(len(DILATIONS)):
            self.weights[f"kernel_{layer}"] = 0.03 * torch.randn(3, WIDTH, WIDTH)
            self.weights[f"bias_{layer}"] = torch.zeros(WIDTH)

    def forward(
        self, characters: torch.Tensor, pairs: torch.Tensor, hints: torch.Tensor
    ) -> torch.Tensor:
        """Score the tags, with dropout: (length,) rows in, (length, tags) out."""
        weights = self.weights
        characters = characters * (torch.rand(len(characters)) > 0.06)
        pairs = pairs * (torch.rand(len(pairs)) > 0.5)
        hidden = functional.embedding(characters, weights["character_vectors"])
        hidden = hidden + functional.embedding(hints, weights["hint_vectors"])
        pair_vectors = functional.embedding(pairs, weights["pair_vectors"])
        hidden = functional.dropout(hidden + pair_vectors @ weights["pair_projection"], 0.2)
        for layer, dilation in enumerate(DILATIONS):
            padded = functional.pad(hidden, (0, 0, dilation, dilation))
            window = torch.cat((padded[: -2 * dilation], hidden, padded[2 * dilation :]), dim=1)
            mixed = window @ weights[f"kernel_{layer}"].flatten(0, 1) + weights[f"bias_{layer}"]
            hidden = hidden + mixed.relu() * (torch.rand(WIDTH) > 0.1) / 0.9
        return functional.dropout(hidden, 0.2) @ weights["output"] + weights["output_bias"]

    def export(self) -> dict[str, Any]:
        """Return the tensors of the weights file, row by row, as safetensors assumes."""
        tensors = {
            name: value.detach().half().contiguous().numpy() for name, value in self.weights.items()
        }
        return {**tensors, "characters": self.known[0], "pairs": self.known[1]}


def load(path: Path) -> list[Sentence]:
    """Read the sentences, and note what the lexicon finds in each."""
    finder = Finder(Lexicon.load())
    sentences = []
    with path.open(encoding="utf-8") as lines:
        for row in map(json.loads, lines):
            words = Words.of(fold(row["text"]))
            listed, _ = finder.listed(words)
            hints = [words.span(target.first, target.stop) for target in listed if target.core]
            sentences.append(Sentence(words.text, list(map(tuple, row["spans"])), hints))
    return sentences


def stream(sentences: Sequence[Sentence]) -> tuple[str, Codes, Codes]:
    """Join sentences with line breaks. Return the text, the lexicon's tags and the true ones."""
    return (
        "".join(sentence.text + "\n" for sentence in sentences),
        np.concatenate([tag_spans(len(s.text) + 1, s.hints) for s in sentences]),
        np.concatenate([tag_spans(len(s.text) + 1, s.spans) for s in sentences]),
    )


def pretrained_vectors(characters: Codes) -> torch.Tensor:
    """Return the principal components of the characters' vectors in Chinese BERT."""
    lines = Path(hf_hub_download(BERT, "vocab.txt")).read_text(encoding="utf-8").split("\n")
    rows = {token: row for row, token in enumerate(lines)}
    with safe_open(hf_hub_download(BERT, "model.safetensors"), "pt") as weights:
        table = weights.get_tensor("bert.embeddings.word_embeddings.weight")
    vectors = table[[rows.get(chr(max(code, 0)).lower(), rows["[UNK]"]) for code in characters]]
    components = torch.linalg.svd(vectors - vectors.mean(0), full_matrices=False).U[:, :WIDTH]
    return 0.4 * components / components.std() + 0.05 * torch.randn_like(components)


def frequent(codes: Codes, least: int) -> Codes:
    """Return the codes seen at least so often, sorted, after a row for all others."""
    values, counts = np.unique(codes, return_counts=True)
    return np.concatenate(([-1], values[counts >= least]))


def span_f1(tagger: Tagger, sentences: Sequence[Sentence]) -> float:
    """Score the tagger alone, before its spans are merged with the lexicon's."""
    found = {(i, *s) for i, x in enumerate(sentences) for s in tagger.spans(x.text, x.hints)}
    true = {(i, *span) for i, x in enumerate(sentences) for span in x.spans}
    return 2 * len(found & true) / (len(found) + len(true))


def train(sentences: list[Sentence], held_out: Sequence[Sentence], seed: int) -> Network:
    """Fit the network, printing the held-out score after each epoch."""
    torch.manual_seed(seed)
    shuffler = random.Random(seed)
    text, _, _ = stream(sentences)
    characters, pairs = code_points(text)
    network = Network(frequent(characters, 3), frequent(pairs, 10))
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    starts = range(0, len(text) - BATCH, BATCH)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimizer, LEARNING_RATE, EPOCHS * len(starts), pct_start=0.1, anneal_strategy="linear"
    )
    for epoch in range(EPOCHS):
        shuffler.shuffle(sentences)
        text, *tags = stream(sentences)
        columns = (*map(look_up, network.known, code_points(text)), *tags)
        for start in starts:
            *inputs, true = (torch.from_numpy(column[start : start + BATCH]) for column in columns)
            with torch.autocast("cpu", torch.bfloat16):
                loss = functional.cross_entropy(network(*inputs), true)
            optimizer.zero_grad()
            loss.backward()
            optimizer.step()
            schedule.step()
        score = span_f1(Tagger(load_bytes(save(network.export()))), held_out)
        print(f"epoch {epoch + 1}: held-out span F1 {score:.4f}", flush=True)
    return network


def main() -> None:
    """Train, and write the weights."""
    parser = console.parser(__doc__)
    parser.add_argument("--output", type=Path, default=WEIGHTS)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    torch.set_num_threads(1)
    sentences = load(options.data / "findings-zh" / "train.jsonl")
    network = train(
        [sentence for index, sentence in enumerate(sentences) if not is_held_out(index)],
        [sentence for index, sentence in enumerate(sentences) if is_held_out(index)],
        options.seed,
    )
    options.output.write_bytes(save(network.export()))


if __name__ == "__main__":
    main()
