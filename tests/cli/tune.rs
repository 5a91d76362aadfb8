use crate::lab::{Lab, assert_says, column, rows};

const CONFIG: &str = r#"name = "mine"
datasets = ["boards.jsonl"]
strategies = ["first", "own(weight=[2, 5])", "greedy", "novelty"]
limits = { expansions = 1500 }
report = { measure = "expanded" }
[define.own]
strategy = "wastar(reopen=false)"
"#;

#[test]
fn the_tuned_table_runs_as_it_stands_and_answers_as_many_as_it_says() {
    let lab = Lab::empty();
    let boards = include_str!("../../datasets/tic-tac-go.jsonl").lines().step_by(4);
    lab.write("boards.jsonl", boards.collect::<Vec<_>>().join("\n"));
    lab.write("mine.toml", CONFIG);
    lab.exits(0, &["run", "mine.toml"]);
    let printed = lab.exits(0, &["tune", "results/mine", "--members", "2"]);
    assert_says(&printed.err, "left out first: ");
    assert!(!printed.out.split("[define.tuned]").last().unwrap().contains("own"), "{}", printed.out);

    lab.write("mine.toml", CONFIG.replace("\"first\"", "\"first\", \"tuned\"") + &printed.out);
    lab.exits(0, &["run", "mine.toml"]);
    let summary = rows(&lab.read("results/mine/summary.csv"));
    let solved: Vec<usize> = column(&summary, "solved").iter().map(|count| count.parse().unwrap()).collect();
    let said = |name| {
        let line = printed.out.lines().find(|line| line.contains(name)).unwrap();
        line.split_whitespace().nth(1).unwrap().parse::<usize>().unwrap()
    };
    assert_eq!(Some(&said("Best single")), solved[2..].iter().max());
    assert!((said("Best single")..=said("Virtual best")).contains(&solved[1]), "{solved:?} {}", printed.out);
}

#[test]
fn too_few_runs_are_refused_with_the_cause() {
    let lab = Lab::new();
    lab.exits(0, &["run", "mine.toml"]);
    assert_says(&lab.refusal(&["tune", "results/mine"]), "cross-validation needs 10 instances");
    assert_says(&lab.refusal(&["tune", "results/mine", "--domain", "sudoku"]), "has no such runs");
    assert_says(&lab.refusal(&["tune", "nowhere"]), "name a folder that `searchlab run` wrote");
}
