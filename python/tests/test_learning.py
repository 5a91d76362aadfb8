"""The calls of examples/pytorch/davi.py, with a table in place of its network."""

import numpy as np
import pytest
import searchlab
from conftest import JUGS, TRAY, define


def test_value_iteration_learns_the_exact_cost_to_go():
    stacks = ["3 5 1 4 2", "2 4 1 5 3", "5 1 3 2 4"]
    space, table, random = searchlab.spaces(stacks, "pancakes")[0], np.zeros(5**5), np.random.default_rng(1)

    def places(states):
        return states @ 5 ** np.arange(5)

    for seed in range(8):
        states = space.walks(random.integers(0, 10, 3000), seed=seed, from_goal=True)
        edges = states.successors()
        after = np.where(edges.states.is_goal, 0, table[places(edges.states.array)])
        values = np.where(states.is_goal, 0, np.inf)
        np.minimum.at(values, edges.parent, edges.cost + after)
        table[places(states.array)] = values

    searchlab.heuristic("pancakes", "learned")(lambda instance, states: table[places(states)])
    learned = searchlab.solve(stacks, "wastar(h=learned, weight=1.5, batch=4)", "pancakes")
    shortest = [row["length"] for row in searchlab.solve(stacks, "bfs", "pancakes")]
    assert [row["h_initial"] for row in learned] == [row["length"] for row in learned] == shortest


def test_walks_are_seeded_and_take_no_step_back():
    (space,) = searchlab.spaces(TRAY, "sliding-tile-heavy", blank_first=True)
    walked = space.walks([0, *[2] * 50], seed=7, from_goal=True)
    assert list(walked.is_goal) == [True] + [False] * 50
    assert np.array_equal(walked.array, space.walks([0, *[2] * 50], seed=7, from_goal=True).array)
    assert not np.array_equal(walked.array, space.walks([0, *[2] * 50], seed=8, from_goal=True).array)
    assert np.array_equal(walked[~walked.is_goal][::2].array, walked.array[1::2])
    assert walked[0].successors().states.array.shape == (0, 9)
    assert sorted(space.start.successors().cost) == [3, 4, 5, 6]


def test_a_domain_of_ones_own_walks_forwards_only():
    define(JUGS)
    (space,) = searchlab.spaces("3 5 4", "jugs")
    assert space.instance.goal == 4 and space.start.successors().states.array == [(3, 0), (0, 0), (0, 0)]
    assert space.walks([200] * 20, seed=1).is_goal.any()
    with pytest.raises(searchlab.Error, match="cannot be reversed"):
        space.walks([1], seed=1, from_goal=True)


def test_an_unknown_option_is_refused():
    with pytest.raises(searchlab.Error, match="colour"):
        searchlab.spaces(TRAY, options="colour=red", blank_first=True)
