//! Costs that are fractions, large or 0, in every command.

use std::fs;

use super::{Folder, Row};

const ROADS: &str = "0 1 2, 1 9 1.4142135, 0 9 4.5
0 1 0, 1 9 0, 0 9 0.25
0 1 7, 1 9 1000000000, 0 9 1070000000";
const CONFIG: &str = "datasets = ['mine.txt']
domains = ['roads']
strategies = ['astar', 'apart', 'direct']
report = { reference = 'known.csv', latex = true, replays = true }
define.apart = { strategy = 'astar', isolate = true }
define.direct.command = ['echo', '9']";

fn study(known: &str) -> Folder {
    let known = format!("id;cost;proven\n{known}");
    Folder::with(&[("mine.txt", ROADS), ("mine.toml", CONFIG), ("known.csv", &known)])
}

pub fn results_hold_real_costs() {
    let folder = study("1;3.41;true\n2;0;true\n3;1000000007;true");
    folder.run("run mine.toml", 0);
    let cells = |row: &Row| ["length", "lower_bound", "h_initial"].map(|column| &*row[column]).join(",");
    let [fraction, free, large] = ["3.414214,3.414214,2", "0,0,0", "1000000007,1000000007,7"];
    assert_eq!(
        folder.rows("results/mine/runs.csv").iter().map(cells).collect::<Vec<_>>(),
        [fraction, fraction, "4.500000,,", free, free, "0.250000,,", large, large, "1070000000,,"]
    );
    assert!(folder.rows("results/mine/progress.csv").iter().any(|row| row["length"] == "3.414214"));
    let summary = folder.rows("results/mine/summary.csv");
    let figures = |row: usize| ["length_ratio", "ipc_quality", "length_median"].map(|it| &*summary[row][it]);
    assert_eq!([figures(0), figures(2)], [["1", "3", "3.4142"], ["1.07", "1.6933", "4.5"]]);

    // Rows of another build are made again, and held against the stored ones.
    let (path, rows) = (folder.0.path().join("results/mine/runs.csv"), folder.rows("results/mine/runs.csv"));
    let stored = fs::read_to_string(&path).unwrap().replace(&rows[0]["build"], "earlier");
    fs::write(&path, stored.replace("3.414214", "3.414215")).unwrap();
    assert!(folder.run("run mine.toml", 2).contains("and now gives length 3.414214"));
    fs::write(&path, stored).unwrap();
    folder.run("run mine.toml", 0);
}

pub fn a_reference_agrees_as_far_as_its_digits_go() {
    let folder = study("");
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
        fs::write(folder.0.path().join("known.csv"), format!("id;cost;proven\n{known};true")).unwrap();
        let printed = folder.run("run mine.toml", status);
        assert!(printed.contains(said), "{known}: {printed}");
    }
}

pub fn a_cost_is_not_called_moves() {
    let folder = study("");
    for (command, said) in [
        ("solve --id 1 --hint 1", "Solved at a cost of 3.414214, proven shortest.\nHint: 1\n"),
        ("solve --id 2", "Solved at a cost of 0, proven shortest.\nSolution: 1 9\n"),
        ("verify --id 3 9", "valid: solved at a cost of 1,070,000,000\n"),
        ("solve --id 1 --format json", "\"length\": 3.414214,"),
        ("solve --id 1 --strategy astar --trace trace", "Traced 2 of 2"),
    ] {
        let printed = folder.run(&(command.replacen(' ', " mine.txt --domain roads ", 1)), 0);
        assert!(printed.contains(said), "{command}: {printed}");
    }
    let step = &folder.rows("trace/trace.csv")[1];
    assert_eq!([&step["g"], &step["h"], &step["priority"][..7]], ["2", "1.414214", "3.41421"]);
}
