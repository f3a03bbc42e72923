"""morphst's network in PyTorch, with padded batches, as an oracle and as a peer for speed.

Run by itself, it writes the fixtures that the network's tests compare with:

    python benches/peers/neural_torch.py tests/fixtures/neural
"""

import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor

END, UNKNOWN = 0, 1
MARGIN = 2.0
Linear = tuple[Tensor, Tensor]
Block = tuple[str, list[Linear]]
Sentences = Sequence[Sequence[int]]


@dataclass(frozen=True)
class Shape:
    layer: str
    layers: int
    width: int
    hidden: int
    heads: int
    encoders: int
    pieces: Sequence[int]


def padded(sentences: Sentences, filler: int = END) -> tuple[Tensor, Tensor]:
    """The pieces, and where they are real."""
    longest = max(map(len, sentences))
    pieces = torch.tensor([[*each, *[filler] * (longest - len(each))] for each in sentences])
    return pieces, torch.arange(longest) < torch.tensor([len(each) for each in sentences])[:, None]


class Network:
    def __init__(self, shape: Shape, values: Callable[[int, int], Tensor], dropout: float = 0.0) -> None:
        """`values(start, count)` gives a stretch of the weights, in the order of the model file."""
        self.shape, self.values, self.dropout = shape, values, dropout
        self.parameters: list[Tensor] = []
        self.embeddings = [self.take(count, shape.width) for count in shape.pieces]
        self.bias = self.take(shape.pieces[1])
        self.encoders = [self.stack(False) for _ in range(shape.encoders)]
        self.decoder = self.stack(True)
        half = shape.width // 2
        angles = torch.arange(1024)[:, None] * 10_000 ** (-torch.arange(half) / half)
        self.sinusoids = torch.cat([angles.sin(), angles.cos()], 1)

    def take(self, *size: int) -> Tensor:
        start = sum(each.numel() for each in self.parameters)
        self.parameters.append(self.values(start, int(np.prod(size))).view(size).clone().requires_grad_())
        return self.parameters[-1]

    def stack(self, is_decoder: bool) -> list[Block]:
        width, hidden = self.shape.width, self.shape.hidden
        attention = [(width, width), (width, 2 * width), (width, width)]
        sizes = {"self": attention, "across": attention, "feed": [(width, hidden), (hidden, width)]}
        sizes["convolution"] = [(3 * width, 2 * width)]
        first, last = ("self", "feed") if self.shape.layer == "transformer" else ("convolution",) * 2
        kinds = [first, *["across"] * is_decoder, last] * self.shape.layers
        return [(kind, [(self.take(*size), self.take(size[1])) for size in sizes[kind]]) for kind in kinds]

    def split(self, values: Tensor) -> Tensor:
        return values.unflatten(-1, (self.shape.heads, -1)).transpose(1, 2)

    def run(
        self,
        blocks: list[Block],
        pieces: Tensor,
        real: Tensor,
        memory: Tensor | None = None,
        caches: dict[int, list[Tensor]] | None = None,
        start: int = 0,
    ) -> Tensor:
        """`real` is of the source. With `caches`, `pieces` is one step of a beam for each source."""
        width, is_decoder = self.shape.width, memory is not None

        def linear(values: Tensor, layer: Linear) -> Tensor:
            return torch.addmm(layer[1], values.flatten(0, 1), layer[0]).unflatten(0, values.shape[:2])

        state = F.dropout(F.embedding(pieces, self.embeddings[is_decoder]) * width**0.5, self.dropout)
        state = state + self.sinusoids[start : start + pieces.shape[1]]
        for at, (kind, layers) in enumerate(blocks):
            normal = F.layer_norm(state, [width])
            if kind == "feed":
                change = linear(linear(normal, layers[0]).relu_(), layers[1])
            elif kind == "convolution":
                inputs = (normal if is_decoder else normal * real[..., None]).transpose(1, 2)
                kernel = layers[0][0].view(3, width, 2 * width).permute(2, 1, 0)
                gated = F.conv1d(F.pad(inputs, (2, 0) if is_decoder else (1, 1)), kernel, layers[0][1])
                change = F.glu(gated, 1).transpose(1, 2)
            else:
                is_causal, earlier = is_decoder and kind == "self", caches.get(at) if caches else None
                if earlier and kind == "across":
                    seen = earlier
                else:
                    keys = linear(memory if memory is not None and kind == "across" else normal, layers[1])
                    seen = [self.split(half) for half in keys.chunk(2, -1)]
                    seen = (
                        [torch.cat(pair, 2) for pair in zip(earlier, seen, strict=True)] if earlier else seen
                    )
                if caches is not None:
                    caches[at] = seen
                # The hypotheses of a beam are queries of the same source.
                queries = self.split(linear(normal, layers[0]).view(len(seen[0]), -1, width))
                mask = None if is_causal else real[:, None, None]
                mixed = F.scaled_dot_product_attention(
                    queries, *seen, mask, is_causal=is_causal and caches is None
                )
                change = linear(mixed.transpose(1, 2).reshape(normal.shape), layers[2])
            state = state + F.dropout(change, self.dropout)
        return F.layer_norm(state, [width])

    def encode(self, sources: Sequence[Sentences]) -> tuple[Tensor, Tensor]:
        """`sources` has a batch for each encoder."""
        inputs = [padded(batch) for batch in sources]
        outputs = [self.run(blocks, *each) for blocks, each in zip(self.encoders, inputs, strict=True)]
        return torch.cat(outputs, 1), torch.cat([real for _, real in inputs], 1)

    def loss(self, sources: Sequence[Sentences], targets: Sentences) -> tuple[Tensor, Tensor]:
        """The mean label-smoothed loss, and the logits of the real pieces."""
        (memory, real), (labels, labelled) = self.encode(sources), padded(targets)
        output = self.run(self.decoder, F.pad(labels[:, :-1], (1, 0), value=END), real, memory)
        logits = F.linear(output[labelled], self.embeddings[1], self.bias)
        return F.cross_entropy(logits, labels[labelled], label_smoothing=0.1), logits

    def search(self, sources: Sentences, limits: Sequence[int], beam: int) -> list[list[int]]:
        """morphst's beam search for a Transformer, with caches. A sentence leaves the batch when it is done."""
        memory, real = self.encode([sources])
        count, caches = len(sources), dict[int, list[Tensor]]()
        best: list[tuple[float, list[int]]] = [(float("inf"), [])] * count
        live, room, limit = torch.arange(count), torch.full([count], beam), torch.tensor(limits)
        written, costs = torch.full([count, 1], END), torch.zeros(count, 1)
        while len(live):
            step, rivals = written.shape[1] - 1, costs.shape[1]
            output = self.run(self.decoder, written[:, -1:], real, memory, caches, step)
            scores = (
                F.linear(output, self.embeddings[1], self.bias).log_softmax(-1).view(len(live), rivals, -1)
            )
            scores[..., END if step == 0 else UNKNOWN : UNKNOWN + 1] = -torch.inf
            scores[limit[live] <= step, :, UNKNOWN:] = -torch.inf
            totals, choices = (scores - costs[..., None]).flatten(1).topk(beam)
            parents = choices // scores.shape[2] + rivals * torch.arange(len(live))[:, None]
            pieces, is_kept = (
                choices % scores.shape[2],
                (torch.arange(beam) < room[:, None]) & totals.isfinite(),
            )
            is_kept &= totals >= totals[:, :1] - MARGIN
            ends = is_kept & (pieces == END)
            for row, rank in ends.nonzero().tolist():
                found = -float(totals[row, rank]) / (step + 1), written[parents[row, rank], 1:].tolist()
                best[live[row]] = min(best[live[row]], found)
            costs = torch.where(is_kept & ~ends, -totals, torch.inf)
            stays = costs.isfinite().any(1)
            rows, leaves = parents[stays].flatten(), not stays.all()
            for at, cache in caches.items():
                if self.decoder[at][0] == "self" or leaves:
                    caches[at] = [part[rows if self.decoder[at][0] == "self" else stays] for part in cache]
            written = torch.cat([written[rows], pieces[stays].view(-1, 1)], 1)
            live, room, costs, real = live[stays], (room - ends.sum(1))[stays], costs[stays], real[stays]
        return [pieces for _, pieces in best]


def write_fixtures(folder: Path) -> None:
    """Each holds the loss, the logits and the gradients. src/neural/tests.rs has the same inputs."""

    def values(start: int, count: int) -> Tensor:
        return (torch.arange(start, start + count) ** 2 % 1009 / 1009 - 0.5) * 0.5

    sources = [[[2, 3, 4, 5, 0], [6, 0], [3, 1, 7, 0]], [[8, 0], [9, 8, 10, 0], [0]]]
    targets = [[4, 2, 0], [5, 6, 3, 3, 8, 0], [7, 0]]
    for layer, layers, width, heads, encoders in ("transformer", 1, 32, 2, 1), ("convolution", 2, 16, 1, 2):
        network = Network(Shape(layer, layers, width, 24, heads, encoders, (11, 9)), values)
        loss, logits = network.loss(sources[:encoders], targets)
        gradients = torch.autograd.grad(loss, network.parameters)
        np.save(folder / layer, torch.cat([each.detach().flatten() for each in (loss, logits, *gradients)]))


if __name__ == "__main__":
    write_fixtures(Path(sys.argv[1]))
