import pytest
import searchlab
from conftest import DATASETS, FAR_TRAY, solve


def weighted(g, h, weight):
    return g + weight * h


def test_a_priority_searches_as_the_built_in_of_the_same_order():
    searchlab.priority("mine", weight=2.0)(weighted)
    mine, built_in = solve(["mine(weight=3, h=manhattan)", "wastar(weight=3, h=manhattan)"], FAR_TRAY)
    assert (mine["solution"], mine["expanded"]) == (built_in["solution"], built_in["expanded"])
    assert (mine["suboptimality"], mine["lower_bound"], mine["optimal"]) == (None, None, False)


def test_options_keep_their_types_and_costs_are_the_users_numbers():
    calls = []

    @searchlab.priority("mine", depth=3, ratio=0.5, eager=True, mode="a")
    def mine(g, h, **options):
        calls.append((h, repr(options)))
        return -g

    (row,) = searchlab.solve(DATASETS / "grid.scen", "mine(depth=4, eager=no, mode=b)", ids=[1])
    assert calls[0][0] == pytest.approx(row["h_initial"])
    assert calls[0][1] == "{'depth': 4, 'ratio': 0.5, 'eager': False, 'mode': 'b'}"
    with pytest.raises(searchlab.Error, match="whole number"):
        solve("mine(depth=1.5)")


def test_a_declared_factor_is_promised_and_checked():
    searchlab.priority("true", weight=2, within="weight")(weighted)
    searchlab.priority("false", weight=2, within="weight")(lambda g, h, weight: h)
    assert solve("true(weight=1.5, h=manhattan)")[0]["suboptimality"] == 1.5
    with pytest.warns(searchlab.FailedCheck, match="but bfs solved it"):
        solve(["bfs", "false(weight=1.01, h=manhattan)"], FAR_TRAY)


def test_it_joins_a_portfolio():
    searchlab.priority("mine", weight=2.0, reopen=False)(weighted)
    (row,) = solve("portfolio(members=[mine(weight=5), bfs], h=manhattan)", FAR_TRAY)
    assert row["outcome"] == "solved" and "plugin=mine@" in row["options"]


@pytest.mark.parametrize("value", [float("nan"), None, (1, 2)])
def test_a_priority_that_is_no_number_gives_an_error_row(value):
    searchlab.priority("bad")(lambda g, h: value)
    with pytest.warns(searchlab.FailedCheck, match=r"test_priorities.py, line \d+: it returned .* a number"):
        assert solve("bad(h=manhattan)")[0]["outcome"] == "error"


@pytest.mark.parametrize(
    "options", [{"batch": 2}, {"W": 2}, {"weight": [2]}, {"other": 2}, {"weight": 2, "within": "w"}]
)
def test_bad_options_are_refused(options):
    with pytest.raises(searchlab.Error):
        searchlab.priority("bad", **options)(weighted)
