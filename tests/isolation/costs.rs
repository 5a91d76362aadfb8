//! Costs that are fractions, large or 0, in every command.

use crate::lab::{Lab, OUT, Row, assert_says, rows};
use crate::run;

const ROADS: &str = "0 1 2, 1 9 1.4142135, 0 9 4.5
0 1 0, 1 9 0, 0 9 0.25
0 1 7, 1 9 1000000000, 0 9 1070000000";
const CONFIG: &str = "datasets = ['mine.txt']
domains = ['roads']
strategies = ['astar', 'apart', 'direct']
report = { reference = 'known.csv', latex = true, replays = true }
define.apart = { strategy = 'astar', isolate = true }
define.direct.command = ['echo', '9']";

fn study(known: &str) -> Lab {
    let lab = Lab::empty();
    lab.write("mine.txt", ROADS);
    lab.write("mine.toml", CONFIG);
    lab.write("known.csv", format!("id;cost;proven\n{known}"));
    lab
}

pub fn results_hold_real_costs() {
    let lab = study("1;3.41;true\n2;0;true\n3;1000000007;true");
    run(&lab, "run mine.toml", 0);
    let cells = |row: &Row| ["length", "lower_bound", "h_initial"].map(|column| &*row[column]).join(",");
    let [fraction, free, large] = ["3.414214,3.414214,2", "0,0,0", "1000000007,1000000007,7"];
    assert_eq!(
        lab.runs(OUT).iter().map(cells).collect::<Vec<_>>(),
        [fraction, fraction, "4.500000,,", free, free, "0.250000,,", large, large, "1070000000,,"]
    );
    assert!(rows(&lab.read("results/mine/progress.csv")).iter().any(|row| row["length"] == "3.414214"));
    let summary = rows(&lab.read("results/mine/summary.csv"));
    let figures = |row: usize| ["length_ratio", "ipc_quality", "length_median"].map(|it| &*summary[row][it]);
    assert_eq!([figures(0), figures(2)], [["1", "3", "3.4142"], ["1.07", "1.6933", "4.5"]]);

    // Rows of another build are made again, and held against the stored ones.
    let stored = "results/mine/runs.csv";
    lab.edit(stored, &lab.runs(OUT)[0]["build"], "earlier");
    lab.edit(stored, "3.414214", "3.414215");
    assert_says(&run(&lab, "run mine.toml", 2), "and now gives length 3.414214");
    lab.edit(stored, "3.414215", "3.414214");
    run(&lab, "run mine.toml", 0);
}

pub fn a_reference_agrees_as_far_as_its_digits_go() {
    let lab = study("");
    for (known, status, said) in [
        ("1;3.41421356", 0, ""),
        ("1;3,4", 0, ""),
        ("1;3.41421E+00", 0, ""),
        ("1;3.41420", 1, "claims that length 3.414214 is shortest, but the reference has 3.4142\n"),
        ("1;3", 1, "but the reference has 3\n"),
        ("1;3.42", 1, "solved it in 3.414214, but the reference says that 3.42 is shortest"),
        ("3;1000000006", 1, "but the reference has 1000000006\n"),
        ("3;1000000007.2", 2, "write a whole number"),
        ("2;0.0;true\n1;3,414", 2, "`cost` is \"3,414\"; write a number such as"),
    ] {
        lab.write("known.csv", format!("id;cost;proven\n{known};true"));
        assert_says(&run(&lab, "run mine.toml", status), said);
    }
}

pub fn a_cost_is_not_called_moves() {
    let lab = study("");
    for (command, said) in [
        ("solve --id 1 --hint 1", "Solved at a cost of 3.414214, proven shortest.\nHint: 1\n"),
        ("solve --id 2", "Solved at a cost of 0, proven shortest.\nSolution: 1 9\n"),
        ("verify --id 3 9", "valid: solved at a cost of 1,070,000,000\n"),
        ("solve --id 1 --format json", "\"length\": 3.414214,"),
        ("solve --id 1 --strategy astar --trace trace", "Traced 2 of 2"),
    ] {
        assert_says(&run(&lab, &command.replacen(' ', " mine.txt --domain roads ", 1), 0), said);
    }
    let step = &rows(&lab.read("trace/trace.csv"))[1];
    assert_eq!([&step["g"], &step["h"], &step["priority"][..7]], ["2", "1.414214", "3.41421"]);
}
