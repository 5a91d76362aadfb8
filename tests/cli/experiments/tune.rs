use crate::lab::{Lab, assert_says, column, rows};

const CONFIG: &str = r#"name = "mine"
datasets = ["boards.jsonl"]
strategies = ["first", "own(weight=[2, 5])", "greedy", "novelty"]
limits = { expansions = 1500 }
report = { measure = "expanded" }
[define.own]
strategy = "wastar(reopen=false)"
"#;

/// How many instances each strategy of this config solves.
fn run_with(lab: &Lab, config: &str) -> Vec<usize> {
    lab.write("mine.toml", config);
    lab.run(&[]);
    let summary = rows(&lab.read("results/mine/summary.csv"));
    column(&summary, "solved").iter().map(|count| count.parse().unwrap()).collect()
}

/// The answers on one line of the table's scores.
fn said(table: &str, name: &str) -> usize {
    let line = table.lines().find(|line| line.contains(name)).unwrap();
    line.split_whitespace().nth(1).unwrap().parse().unwrap()
}

#[test]
fn the_tuned_table_runs_as_it_stands_and_answers_as_many_as_it_says() {
    let boards = include_str!("../../../datasets/tic-tac-go.jsonl").lines().step_by(4);
    let lab = Lab::with("boards.jsonl", &boards.collect::<Vec<_>>().join("\n"), CONFIG);
    lab.run(&[]);
    let printed = lab.exits(0, &["tune", "results/mine", "--members", "2"]);
    assert_says(&printed.err, "left out first: ");
    assert!(!printed.out.split("[define.tuned]").last().unwrap().contains("own"), "{}", printed.out);

    let solved = run_with(&lab, &(CONFIG.replace("\"first\"", "\"first\", \"tuned\"") + &printed.out));
    let said = |name| said(&printed.out, name);
    assert_eq!(Some(&said("Best single")), solved[2..].iter().max());
    assert!((said("Best single")..=said("Virtual best")).contains(&solved[1]), "{solved:?} {}", printed.out);
}

#[test]
fn under_a_memory_limit_the_tuned_table_answers_what_it_promises_and_no_fewer_than_one_strategy() {
    let lab = Lab::empty();
    let generate = "generate tic-tac-go --difficulty medium --count 40 --seed 3 --out boards.jsonl";
    lab.exits(0, &generate.split(' ').collect::<Vec<_>>());
    let config = "datasets = ['boards.jsonl']\nstrategies = ['greedy', 'novelty', 'diving', 'curious']\n\
                  limits = { expansions = 5000, memory = '400KiB' }\nreport = { measure = 'expanded' }\n";
    run_with(&lab, config);
    let table = lab.exits(0, &["tune", "results/mine"]).out;
    let solved = run_with(&lab, &(config.replace("['greedy'", "['tuned', 'greedy'") + &table));
    assert!(solved[0] >= said(&table, "Tuned portfolio"), "{solved:?} {table}");
    assert_eq!(solved.iter().max(), Some(&solved[0]), "{table}");
}

#[test]
fn too_few_runs_are_refused_with_the_cause() {
    let lab = Lab::new();
    lab.run(&[]);
    assert_says(&lab.refusal(&["tune", "results/mine"]), "cross-validation needs 10 instances");
    assert_says(&lab.refusal(&["tune", "results/mine", "--domain", "sudoku"]), "has no such runs");
    assert_says(&lab.refusal(&["tune", "nowhere"]), "name a folder that `searchlab run` wrote");
}
