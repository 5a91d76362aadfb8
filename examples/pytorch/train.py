"""Trains a network in PyTorch on the decisions of `searchlab ranker export`, and saves it as a model.

    searchlab ranker export boards.jsonl --out decisions.safetensors
    python train.py decisions.safetensors model.safetensors
    searchlab ranker eval others.jsonl --model model.safetensors

It needs the packages torch and safetensors. docs/networks.md describes both files.
"""

# mypy: disable-error-code="import-not-found, misc"

import argparse
import json
from pathlib import Path

import torch
from safetensors import safe_open
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

Decisions = dict[str, Tensor]


def pooled(cells: Tensor, floor: Tensor) -> Tensor:
    """Each channel's mean over the floor, and then its largest value. Walls hold 0."""
    return torch.cat([cells.sum((2, 3)) / floor.sum((2, 3)), cells.amax((2, 3))], dim=1)


def run_head(layers: nn.ModuleList, inputs: Tensor) -> Tensor:
    for layer in layers[:-1]:
        inputs = layer(inputs).relu()
    return layers[-1](inputs).squeeze(-1)


class Block(nn.Module):
    def __init__(self, channels: int) -> None:
        super().__init__()
        self.pool = nn.Linear(2 * channels, channels)
        self.first = nn.Conv2d(channels, channels, 3, padding=1)
        self.second = nn.Conv2d(channels, channels, 3, padding=1)

    def forward(self, stream: Tensor, floor: Tensor) -> Tensor:
        outer = stream.relu() * floor
        shift = self.pool(pooled(outer, floor))[:, :, None, None]
        return stream + self.second((self.first(outer) + shift).relu() * floor)


class Network(nn.Module):
    """searchlab finds the layers by these names. Their widths and their number are free."""

    def __init__(self, planes: int, values: int, channels: int, blocks: int) -> None:
        super().__init__()
        self.stem = nn.Conv2d(planes, channels, 3, padding=1)
        self.blocks = nn.ModuleList(Block(channels) for _ in range(blocks))
        self.policy = nn.ModuleList([nn.Linear(3 * channels + values, channels), nn.Linear(channels, 1)])
        self.value = nn.ModuleList([nn.Linear(2 * channels, channels), nn.Linear(channels, 1)])

    def forward(self, decisions: Decisions) -> tuple[Tensor, Tensor]:
        """Each move's score, and each state's ln(1 + the moves left)."""
        floor = decisions["floor"].float()
        stream = self.stem(decisions["planes"] / 255)
        for block in self.blocks:
            stream = block(stream, floor)
        top = stream.relu() * floor
        by_square = top.flatten(2).transpose(1, 2)
        seen = by_square[torch.arange(len(top))[:, None, None], decisions["cells"].long()].flatten(2)
        scores = run_head(self.policy, torch.cat([seen, decisions["values"]], dim=2))
        return scores, run_head(self.value, pooled(top, floor))


def loss_of(network: Network, decisions: Decisions) -> Tensor:
    scores, value = network(decisions)
    of_all = scores.masked_fill(decisions["right"] < 0, -torch.inf).logsumexp(1)
    of_right = scores.masked_fill(decisions["right"] < 1, -torch.inf).logsumexp(1)
    return (of_all - of_right + (value - decisions["left"].log1p()) ** 2).mean()


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("decisions", type=Path)
    parser.add_argument("model", type=Path)
    parser.add_argument("--channels", type=int, default=32)
    parser.add_argument("--blocks", type=int, default=2)
    parser.add_argument("--epochs", type=int, default=10)
    parser.add_argument("--scores", type=Path, help="also write each decision's scores, as JSON")
    arguments = parser.parse_args()

    torch.manual_seed(1)
    decisions = load_file(arguments.decisions)
    with safe_open(arguments.decisions, "pt") as file:
        header = json.loads(file.metadata()["searchlab_decisions"])
    network = Network(len(header["planes"]), len(header["features"]), arguments.channels, arguments.blocks)
    optimiser = torch.optim.AdamW(network.parameters(), lr=3e-3)
    for epoch in range(1, arguments.epochs + 1):
        losses = []
        for batch in torch.randperm(len(decisions["left"])).split(64):
            loss = loss_of(network, {name: tensor[batch] for name, tensor in decisions.items()})
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            losses.append(loss.item())
        print(f"Epoch {epoch}: loss {sum(losses) / len(losses):.3f}")

    # With "int8", searchlab is faster, and its scores are only close to PyTorch's.
    header["precision"] = "f32"
    save_file(network.state_dict(), arguments.model, metadata={"searchlab": json.dumps(header)})
    if arguments.scores:
        scores, _ = network(decisions)
        rows = [row[right >= 0].tolist() for row, right in zip(scores, decisions["right"], strict=True)]
        arguments.scores.write_text(json.dumps([[round(score, 5) for score in row] for row in rows]) + "\n")


if __name__ == "__main__":
    main()
