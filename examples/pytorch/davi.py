"""Learns a cost to go for the 15-puzzle by approximate value iteration, as DeepCubeA does (Agostinelli,
McAleer, Shmakov and Baldi, 2019), and searches with it in batched weighted A*.

    python davi.py korf100.csv --minutes 10
    searchlab --plugin davi.py solve korf100.csv --strategy 'wastar(h=davi, weight=1.5, batch=16)'

It needs the packages searchlab and torch. Training sees only the trays' goal, and none of the trays. The
weights are kept in davi.pt, in the working folder.
"""

# mypy: disable-error-code="import-not-found, misc, untyped-decorator"

import argparse
import time
from pathlib import Path

import numpy as np
import searchlab
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

WEIGHTS = Path("davi.pt")
CELLS = 16
LONGEST_WALK = 120
# Each round backs the values up by one move, on new states, so there must be more rounds than moves to go.
STATES_A_ROUND = 20_000
BATCH = 500
LEARNING_RATE = 2e-3


class CostToGo(nn.Module):
    """A residual network over which tile is on which cell."""

    def __init__(self, width: int = 256, blocks: int = 2) -> None:
        super().__init__()
        self.register_buffer("goal", torch.zeros(CELLS, dtype=torch.int64))
        self.first = nn.Linear(CELLS * CELLS, width)
        self.blocks = nn.ModuleList(
            nn.Sequential(nn.ReLU(), nn.Linear(width, width), nn.ReLU(), nn.Linear(width, width))
            for _ in range(blocks)
        )
        self.last = nn.Linear(width, 1)

    def forward(self, states: NDArray[np.int64]) -> Tensor:
        placed = torch.from_numpy(states + CELLS * np.arange(CELLS))
        hidden = self.first(torch.zeros(len(states), CELLS * CELLS).scatter_(1, placed, 1.0))
        for block in self.blocks:
            hidden = hidden + block(hidden)
        return 10 * self.last(hidden.relu()).squeeze(1)

    @torch.no_grad()
    def estimate(self, states: NDArray[np.int64]) -> NDArray[np.float32]:
        return np.asarray(self(states).clamp(min=0))


def backed_up(network: CostToGo, states: searchlab.States) -> Tensor:
    """Bellman's equation: the least of a move's cost plus the estimate after it, and 0 at the goal."""
    edges = states.successors()
    after = np.where(edges.states.is_goal, 0, network.estimate(edges.states.array))
    values = np.where(states.is_goal, 0, np.inf)
    np.minimum.at(values, edges.parent, edges.cost + after)
    return torch.from_numpy(values).float()


def train(network: CostToGo, space: searchlab.Space, seconds: float) -> None:
    optimiser = torch.optim.Adam(network.parameters(), LEARNING_RATE)
    random, began, rounds = np.random.default_rng(1), time.monotonic(), 0
    while (spent := (time.monotonic() - began) / seconds) < 1:
        optimiser.param_groups[0]["lr"] = LEARNING_RATE * (1 - spent)
        lengths = random.integers(1, LONGEST_WALK, STATES_A_ROUND, endpoint=True)
        states = space.walks(lengths, seed=rounds, from_goal=True)
        targets = backed_up(network, states)
        for first in range(0, len(states), BATCH):
            batch = slice(first, first + BATCH)
            loss = nn.functional.mse_loss(network(states.array[batch]), targets[batch])
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
        rounds += 1
        if rounds % 25 == 0:
            print(
                f"round {rounds}, {spent:.0%} of the time: mean {targets.mean():.1f}, loss {loss.item():.3f}"
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("trays", type=Path, help="a file of 15-puzzles, for their goal")
    parser.add_argument("--minutes", type=float, default=10)
    arguments = parser.parse_args()
    space = searchlab.spaces(arguments.trays, "sliding-tile")[0]
    if len(space.instance.goal) != CELLS:
        parser.error(f"the first tray of {arguments.trays} is no 15-puzzle")
    torch.manual_seed(1)
    network = CostToGo()
    network.goal.copy_(torch.from_numpy(space.instance.goal))
    train(network, space, 60 * arguments.minutes)
    torch.save(network.state_dict(), WEIGHTS)


if __name__ == "__main__":
    main()
else:
    # Weights that are loaded here count towards the plugin's digest, so rows of two trainings never mix.
    trained = CostToGo()
    trained.load_state_dict(torch.load(WEIGHTS))
    goal = trained.goal.numpy()
    # A run has one core, as its rivals do.
    torch.set_num_threads(1)

    @searchlab.heuristic("sliding-tile", "davi")
    def davi(instance: searchlab.Instance, states: NDArray[np.int64]) -> object:
        """A cost to go that was learned by value iteration."""
        if not np.array_equal(instance.goal, goal):
            raise ValueError(f"{WEIGHTS} was trained for another goal")
        # The engine would round down.
        return trained.estimate(states).round()
