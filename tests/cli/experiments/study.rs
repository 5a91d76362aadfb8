//! One config for several datasets, each with its own ids, reference and options.

use serde_json::{Value, json};

use crate::lab::{BOARDS, Lab, OUT, RUN, Row, assert_says, assert_says_all, column, rows};

const STUDY: &str = r#"strategies = ["astar", "wastar(weight=2)"]
limits = { expansions = 2000, time = "100s" }

[[dataset]]
path = "trays.jsonl"
ids = [2, "4-6"]
reference = "trays.csv"
options = { h = "linear-conflict" }

[[dataset]]
path = "tubes.jsonl"
domain = "ball-sort-single"
options = { h = "blind" }
"#;
const TUBES: &str = r#"{"id": "a", "capacity": 2, "tubes": [["red", "blue"], ["blue", "red"], []]}
{"id": "4", "capacity": 2, "tubes": [["red", "red"], ["blue"], ["blue"]]}
"#;

/// Twelve trays, of which the study selects four, and two levels.
fn study() -> Lab {
    let lab = Lab::empty();
    let trays =
        lab.exits(0, &["generate", "sliding-tile", "--side", "3", "--walk", "12", "--count", "12"]).out;
    let numbered = trays.lines().zip(1..).map(|(line, id)| {
        let mut tray: Value = serde_json::from_str(line).unwrap();
        tray["id"] = json!(id.to_string());
        format!("{tray}\n")
    });
    lab.write("trays.jsonl", numbered.collect::<String>());
    lab.write("trays.csv", "id,moves,proven\n1,40,false\n2,40,false\n4,40,false\n");
    lab.write("tubes.jsonl", TUBES);
    lab.write("mine.toml", STUDY);
    lab
}

fn option<'a>(row: &'a Row, name: &str) -> &'a str {
    row["options"].split("; ").find_map(|pair| pair.strip_prefix(&format!("{name}="))).unwrap_or_default()
}

/// The value of an option in the rows of one strategy, for each dataset.
fn values(runs: &[Row], strategy: &str, name: &str) -> String {
    let own = runs.iter().filter(|row| row["strategy"] == strategy);
    let mut values: Vec<_> = own.map(|row| format!("{} {}", row["dataset"], option(row, name))).collect();
    values.dedup();
    values.join(", ")
}

/// The instances that summary.csv counts for `astar` on the trays, and how many of them were not run.
fn counted(lab: &Lab, folder: &str) -> [u32; 2] {
    let summary = rows(&lab.read(&format!("{folder}/summary.csv")));
    let line = summary.iter().find(|row| row["dataset"] == "trays" && row["strategy"] == "astar").unwrap();
    ["instances", "not_run"].map(|name| line[name].parse().unwrap())
}

fn give_to_another_build(lab: &Lab, folder: &str) {
    lab.edit(&format!("{folder}/runs.csv"), &lab.runs(folder)[0]["build"], "older");
}

#[test]
fn each_dataset_has_its_own_domain_ids_reference_and_options_under_the_same_labels() {
    let lab = study();
    let forecast = lab.exits(0, &[RUN, &["--dry-run"]].concat()).out;
    let trays =
        "trays as sliding-tile with h=linear-conflict: 4 instances, of which the reference covers 2\n";
    assert_says_all(&forecast, &["12 runs", trays, "tubes as ball-sort-single with h=blind: 2 instances\n"]);
    lab.run(&[]);
    let runs = lab.runs(OUT);
    assert_eq!(column(&runs, "instance").join(""), "44aa22445566");
    for strategy in ["astar", "wastar(weight=2)"] {
        assert_eq!(values(&runs, strategy, "h"), "tubes blind, trays linear-conflict");
    }
    assert_eq!(counted(&lab, OUT), [4, 0]);

    let alone =
        ["solve", "trays.jsonl", "--id", "5", "--strategy", "astar(h=linear-conflict)", "--format", "csv"];
    let alone = rows(&lab.exits(0, &alone).out).remove(0);
    assert!(["expanded", "h_initial", "options"].iter().all(|&name| alone[name] == runs[8][name]));
}

#[test]
fn an_option_holds_for_each_strategy_that_takes_it_and_does_not_set_it() {
    let lab = study();
    let config = "strategies = ['bfs', 'wastar', 'wastar(weight=5, h=manhattan)', 'mine', 'theirs']\n\
                  define = { mine = { strategy = 'wastar', weight = 4 }, theirs = { command = ['true'] } }\n\
                  [[dataset]]\npath = 'trays.jsonl'\nids = [1]\noptions = { h = 'linear-conflict', weight = 3 }";
    lab.write("mine.toml", config);
    lab.run(&[]);
    let runs = lab.runs(OUT);
    let set: Vec<_> =
        runs.iter().map(|row| [&row["strategy"], option(row, "weight"), option(row, "h")]).collect();
    assert_eq!(
        set,
        [
            ["bfs", "", "linear-conflict"],
            ["mine", "4", "linear-conflict"],
            ["theirs", "", ""],
            ["wastar", "3", "linear-conflict"],
            ["wastar(weight=5, h=manhattan)", "5", "manhattan"],
        ]
    );
}

#[test]
fn members_and_isolated_runs_search_with_the_datasets_heuristic() {
    let lab = study();
    let strategies =
        "'portfolio(members=[astar])', 'apart']\ndefine.apart = { strategy = 'astar', isolate = true }";
    lab.edit("mine.toml", "\"wastar(weight=2)\"]", strategies);
    lab.run(&[]);
    let runs = lab.runs(OUT);
    for runs in runs.chunks(3) {
        assert!(runs.iter().all(|row| row["expanded"] == runs[0]["expanded"]), "{runs:?}");
    }
    assert_eq!(column(&runs[..6], "h_initial"), ["0"; 6]);
}

#[test]
fn a_datasets_model_reaches_only_the_portfolios_that_have_a_use_for_it() {
    let lab = Lab::new();
    lab.write("net.safetensors", include_bytes!("../../../experiments/mlp.safetensors"));
    let strategies = "strategies = ['portfolio(members=[ranked])', 'portfolio(members=[astar])']";
    let table = "[[dataset]]\npath = 'boards.jsonl'\noptions.model = 'net.safetensors'";
    lab.write("mine.toml", format!("{strategies}\n{table}"));
    lab.run(&[]);
    let runs = lab.runs(OUT);
    assert_eq!([&runs[0], &runs[1]].map(|row| option(row, "model")), ["none", "net.safetensors"]);
}

#[test]
fn an_isolated_run_ignores_the_option_of_another_puzzle() {
    let config =
        "datasets = ['boards.jsonl', 'trays.txt']\nstrategies = ['astar(prune=false)']\nisolate = true";
    let lab = Lab::with("boards.jsonl", BOARDS, config);
    lab.write("trays.txt", "1 0 2 3 4 5 6 7 8\n");
    lab.run(&[]);
    assert_eq!(lab.runs("results/mine")[0]["length"], "1");
}

#[test]
fn a_mistake_in_a_table_is_refused_with_its_line_and_cause() {
    let lab = study();
    for (old, new, line, cause) in [
        ("ids =", "id =", 6, "did you mean `ids`?"),
        ("path = \"trays.jsonl\"\n", "", 4, "missing field `path`"),
        ("trays.jsonl", "trys.jsonl", 5, "trys.jsonl: no such file"),
        ("\"4-6\"", "\"4-60\"", 6, "no instance has the id `60`; the nearest is `12`"),
        ("\"4-6\"", "\"6-4\"", 6, "runs backwards"),
        ("\"4-6\"", "\"4..6\"", 6, "a range is of two whole numbers"),
        ("\"4-6\"", "4.5", 6, "4.5 is no id"),
        ("[2, \"4-6\"]", "[]", 6, "it selects nothing"),
        ("[2, \"4-6\"]", "[5]", 7, "a length for none of the instances"),
        ("trays.csv", "lost.csv", 7, "[[dataset]]: the reference"),
        ("linear-conflict", "linear", 8, "did you mean `linear-conflict`?"),
        ("h = \"blind\"", "wieght = 2", 13, "no strategy on `tubes` takes it: unknown option `wieght`"),
        ("h = \"blind\"", "h = \"blind\", H = \"blind\"", 13, "given twice"),
        ("h = \"blind\"", "reopen = 7", 13, "with its dataset's reopen=7"),
        ("h = \"linear-conflict\"", "weight = 0.5 }\n[define.mine]\nstrategy = 'wastar' #", 8, "weight=0.5"),
        ("weight=2", "weight=0.5", 1, "wastar(weight=0.5)"),
        ("options = { h = \"blind\" }", "h = 'blind'", 13, "goes in `options`"),
        ("[[dataset]]", "[[datasets]]", 4, "write [[dataset]]"),
        ("ball-sort-single", "sokoban", 12, "cannot be read as sokoban: tubes.jsonl"),
        ("ball-sort-single", "balls", 12, "did you mean `ball-sort`?"),
        ("domain =", "name = \"../up\"\ndomain =", 12, "letters, digits"),
        ("domain =", "repeats = 2\ndomain =", 12, "move it above the first [table]"),
        ("tubes.jsonl", "trays.jsonl", 11, "a `name` of its own"),
    ] {
        lab.write("mine.toml", STUDY.replacen(old, new, 1));
        let message = lab.refusal(RUN);
        assert_says_all(&message, &[&format!("mine.toml, line {line}"), cause]);
    }
    lab.write("mine.toml", "strategies = ['astar']\n[dataset]\npath = 'trays.jsonl'");
    assert_says(&lab.refusal(RUN), "in double brackets");
    assert!(!lab.path("results").exists());
}

#[test]
fn one_file_makes_several_datasets_with_names_and_options_of_their_own() {
    let lab = study();
    let again =
        "[[dataset]]\npath = 'trays.jsonl'\nname = 'weak'\nids = ['1-2']\noptions = { h = 'manhattan' }";
    lab.write("mine.toml", format!("{STUDY}{again}"));
    lab.run(&[]);
    assert_eq!(values(&lab.runs(OUT), "astar", "h"), "tubes blind, trays linear-conflict, weak manhattan");
    assert_says(&lab.run(&[]), "Every run is already done");

    // Another build's rows are checked under each dataset's own options.
    give_to_another_build(&lab, OUT);
    let before = lab.runs(OUT);
    assert_says(&lab.run(&[]), "Checking the rows of another build");
    assert_eq!(lab.runs(OUT), before);
}

#[test]
fn a_changed_option_stops_the_command_in_any_build_until_its_rows_are_redone() {
    for is_rebuilt in [false, true] {
        let lab = study();
        lab.run(&[]);
        if is_rebuilt {
            give_to_another_build(&lab, OUT);
        }
        let before = lab.runs(OUT);
        lab.edit("mine.toml", "linear-conflict", "manhattan");
        assert_says(&lab.refusal(RUN), "`astar` had h=linear-conflict, and now has h=manhattan on `trays`");
        lab.edit("mine.toml", "\"astar\", ", "");
        let rerun = [RUN, &["--rerun", "wastar(weight=2)"]].concat();
        assert_says(&lab.refusal(&rerun), "`astar` ran on `trays` before the dataset's `h` changed");
        assert_eq!(lab.runs(OUT), before);

        lab.edit("mine.toml", "strategies = [", "strategies = ['astar', ");
        lab.exits(0, &[&rerun[..], &["--rerun", "astar"]].concat());
        assert_eq!(values(&lab.runs(OUT), "astar", "h"), "tubes blind, trays manhattan");
        assert_eq!(lab.runs("results/mine/previous-1"), before);
    }
}

#[test]
fn the_report_follows_the_ids_and_no_row_is_lost_or_made_twice() {
    let lab = study();
    lab.run(&[]);
    lab.edit("mine.toml", "\"4-6\"", "\"4-8\"");
    assert_says(&lab.run(&[]), "12 already done, 4 to run");
    let wide = lab.runs(OUT);
    assert_eq!(counted(&lab, OUT), [6, 0]);

    lab.edit("mine.toml", "\"4-8\"", "5");
    assert_says(&lab.run(&[]), "4 instances of trays outside its `ids`");
    assert_eq!((counted(&lab, OUT), lab.runs(OUT)), ([2, 0], wide.clone()));
    lab.exits(0, &["report", OUT, OUT, "--out", "merged"]);
    assert_eq!((counted(&lab, "merged"), lab.runs("merged")), (counted(&lab, OUT), wide.clone()));

    lab.edit("mine.toml", "[2, 5]", "[2, \"4-8\"]");
    assert_says(&lab.run(&[]), "Every run is already done");
    assert_eq!((counted(&lab, OUT), lab.runs(OUT)), ([6, 0], wide));
}

#[test]
fn shards_merge_into_the_whole_study_after_its_ids_have_come_and_gone() {
    let lab = study();
    lab.run(&[]);
    for (ids, count) in [("[2, \"4-6\"]", 4), ("[2, 6]", 2), ("[2, \"4-6\"]", 4)] {
        lab.write("mine.toml", STUDY.replace("[2, \"4-6\"]", ids));
        _ = ["1", "2", "3"].map(|index| lab.run(&["--shard", &format!("{index}/3"), "--out", index]));
        lab.exits(0, &["report", "1", "2", "3", "--out", "merged"]);
        assert_eq!(lab.untimed("merged"), lab.untimed(OUT));
        assert_eq!(counted(&lab, "merged"), [count, 0]);
    }
    for flags in [&["--id", "6"][..], &[]] {
        let again = lab.run(&[flags, &["--shard", "1/3", "--out", "1"]].concat());
        assert!(!again.contains("to run") && lab.manifest("1")["planned"][1].is_object(), "{again}");
    }
}

#[test]
fn the_jobs_of_slurm_make_the_same_study_with_or_without_id() {
    let lab = study();
    lab.write("mine.toml", format!("{STUDY}[slurm]\nshards = 2"));
    lab.fake("sbatch");
    let call =
        |args: &[&str], task| _ = lab.exits_with(&[("PATH", "bin"), ("SLURM_ARRAY_TASK_ID", task)], 0, args);
    for (flags, runs, count) in [(&["--id", "5"][..], 2, 1), (&[], 12, 4)] {
        call(&[RUN, &["--slurm"], flags].concat(), "");
        ["1", "2"].iter().for_each(|task| call(&["slurm-job", "task", OUT], task));
        call(&["slurm-job", "merge", OUT], "");
        assert_eq!((lab.runs(OUT).len(), counted(&lab, OUT)), (runs, [count, 0]));
    }
    lab.run(&["--out", "local"]);
    assert_eq!(lab.untimed(OUT), lab.untimed("local"));
    assert_eq!(lab.manifest(OUT)["report"], lab.manifest("local")["report"]);
}

#[test]
fn folders_merge_only_if_what_a_dataset_sets_is_true_of_all_its_rows_in_any_build() {
    let lab = study();
    let make = |out, strategies, options| {
        let table = format!("[[dataset]]\npath = 'trays.jsonl'\nids = [1]\noptions = {{ {options} }}");
        let define = "define.mine = { strategy = 'greedy', h = 'manhattan' }";
        lab.write("mine.toml", format!("strategies = [{strategies}]\n{define}\n{table}"));
        lab.run(&["--out", out]);
    };
    make("strong", "'astar'", "h = 'linear-conflict'");
    make("usual", "'astar', 'xdp'", "h = 'pdb'");
    make("plain", "'xup'", "");
    make("own", "'xup(h=manhattan)', 'mine'", "");
    give_to_another_build(&lab, "strong");
    let clash = "`trays` sets h=linear-conflict in strong, but `astar` ran on it with h=pdb in usual";
    assert_says(&lab.refusal(&["report", "strong", "usual"]), clash);
    for [a, b] in [["strong", "usual"], ["strong", "plain"], ["plain", "strong"]] {
        let message = lab.refusal(&["report", a, b]);
        assert_says_all(&message, &["sets h=linear-conflict in strong", "another `name`"]);
    }
    for (a, b, h) in [("plain", "usual", "pdb"), ("own", "strong", "linear-conflict")] {
        lab.exits(0, &["report", a, b, "--out", h]);
        assert_says(&lab.read(&format!("{h}/report.md")), &format!("The dataset sets h={h}."));
    }
    lab.exits(0, &["diff", "strong", "usual", "--ignore-time"]);
}

#[test]
fn the_ranker_is_evaluated_on_the_selection_and_id_keeps_that() {
    let lab = Lab::new();
    let config = "strategies = ['bfs']\n[ranker]\n[[dataset]]\npath = 'boards.jsonl'\nids = ['near']";
    lab.write("mine.toml", config);
    let evaluated = |flags| {
        lab.run(flags);
        lab.manifest(OUT)["ranker"].clone()
    };
    let narrow = evaluated(&[]);
    lab.edit("mine.toml", "'near'", "'near', 'far'");
    let wide = evaluated(&[]);
    assert!(narrow[0].is_object() && wide[0].is_object() && wide[1].is_null() && narrow != wide);
    lab.edit("mine.toml", "'bfs'", "'bfs', 'astar'");
    assert_eq!(evaluated(&["--id", "near"]), wide);
}

#[test]
fn tune_spells_out_what_a_member_would_not_get_from_its_dataset() {
    let lab = study();
    let config = "strategies = ['wastar', 'xdp']\nreport = { measure = 'expanded' }\n\
                  [[dataset]]\npath = 'trays.jsonl'\noptions = { h = 'manhattan', weight = 3 }\n";
    lab.write("mine.toml", config);
    lab.run(&[]);
    let table = lab.exits(0, &["tune", OUT]).out;
    assert_says(table.split("[define.tuned]").last().unwrap(), "(weight=3)\"");
    lab.write("mine.toml", format!("{config}[[dataset]]\npath = 'tubes.jsonl'"));
    lab.run(&[]);
    assert_says(&lab.refusal(&["tune", OUT]), "left out wastar: the datasets give it different options");
}

#[test]
fn id_makes_only_its_runs_in_the_datasets_that_have_it() {
    let lab = study();
    lab.run(&["--id", "5"]);
    assert_eq!((column(&lab.runs(OUT), "instance"), counted(&lab, OUT)), (vec!["5"; 2], [1, 0]));
    assert_says(&lab.read("results/mine/report.md"), "The reference covers 0 of 1 instance.");
    assert_says(&lab.run(&["--id", "4", "--id", "5"]), "2 already done, 4 to run");
    assert_says(&lab.run(&[]), "6 already done, 6 to run");
    assert_says(
        &lab.refusal(&[RUN, &["--id", "3"]].concat()),
        "within the config's `ids`: no instance has the id `3`",
    );
}

#[test]
fn id_loses_nothing_that_is_stored_of_other_instances() {
    let lab = study();
    lab.write("mine.toml", format!("{STUDY}[report]\nreplays = true"));
    lab.run(&[]);
    let (before, stored) = (lab.runs(OUT), lab.manifest(OUT));
    assert!(!lab.run(&["--id", "5", "--rerun", "astar"]).contains("no longer asks for"));
    let (after, replaced) = (lab.runs(OUT), lab.runs("results/mine/previous-1"));
    assert_eq!(column(&replaced, "instance"), ["5"]);
    assert!(after.len() == 12 && before.iter().all(|row| after.contains(row) || replaced.contains(row)));
    assert!(["report", "datasets", "instances"].iter().all(|&key| lab.manifest(OUT)[key] == stored[key]));
    assert_eq!(counted(&lab, OUT), [4, 0]);
}

#[test]
fn a_name_alone_names_the_only_variant_as_a_family() {
    let lab = study();
    lab.write("mine.toml", format!("{STUDY}[report]\nnames = {{ astar = 'A*', wastar = 'WA*' }}"));
    lab.run(&[]);
    let shown = &lab.manifest(OUT)["report"];
    assert_eq!(shown["names"], json!({"astar": "A*"}));
    assert_eq!(shown["families"], json!({"wastar(weight=2)": "WA*"}));
    lab.edit("mine.toml", "'WA*'", "'WA*', 'wastar(weight=2.0)' = 'Twice'");
    lab.run(&[]);
    assert_eq!(lab.manifest(OUT)["report"]["names"]["wastar(weight=2)"], "Twice");
}

#[test]
fn merged_folders_keep_every_folders_references_names_and_replays() {
    let lab = study();
    lab.write("tubes.csv", "id,moves,proven\na,3,true\n");
    let head = |strategies| format!("strategies = {strategies}\n[report]\nreplays = true\n");
    let trays = "[[dataset]]\npath = 'trays.jsonl'\nreference = 'trays.csv'\nids";
    for (out, config) in [
        (
            "a",
            head("['astar', 'bfs']") + &format!("strategies = ['astar']\nnames.astar = 'A*'\n{trays} = [1]"),
        ),
        ("b", head("['astar']") + &format!("names.astar = 'Other'\n{trays} = [2, 3]")),
        (
            "c",
            head("['xdp(weight=2)']")
                + "names.xdp = 'XDP'\nlatex = true\nreference = 'tubes.csv'\n[[dataset]]\npath = 'tubes.jsonl'",
        ),
    ] {
        lab.write("mine.toml", config);
        lab.run(&["--out", out]);
    }
    let err = lab.exits(0, &["report", "a", "b", "c", "--out", "all"]).err;
    assert_says(&err, "table of b differs from an earlier folder's, which decides: the name of astar.");
    let shown = &lab.manifest("all")["report"];
    assert_eq!(shown["strategies"], json!(["astar", "xdp(weight=2)"]));
    assert_eq!(shown["names"], json!({"astar": "A*"}));
    assert_eq!(shown["families"], json!({"xdp(weight=2)": "XDP"}));
    assert_eq!(shown["latex"], true);
    let page = lab.read("all/report.md");
    assert_says_all(&page, &["covers 2 of 3 instances", "covers 1 of 2 instances"]);
    for page in ["1-1", "1-2", "1-3", "2-1", "2-2"] {
        assert!(lab.path(&format!("all/replays/{page}.html")).exists(), "{page}");
    }
}

#[test]
fn tune_and_diff_pass_over_the_rows_outside_the_ids() {
    let lab = study();
    lab.edit("mine.toml", "[2, \"4-6\"]", "['1-12']");
    _ = ["wide", OUT].map(|out| lab.run(&["--out", out]));
    assert_says(&lab.exits(0, &["tune", OUT]).out, "on 14 instances");
    lab.edit("mine.toml", "1-12", "1-9");
    lab.run(&[]);
    assert_says(&lab.exits(0, &["tune", OUT]).out, "on 11 instances");

    let diff = ["diff", "wide", OUT, "--ignore-time"];
    let out = lab.exits(1, &diff).out;
    assert_eq!(out.matches("→ outside `ids`").count(), 6, "{out}");
    assert!(out.contains("Widen") && !out.contains("searchlab run"), "{out}");
    assert_eq!(column(&rows(&lab.read("results/diff/diff.csv")), "new"), ["outside_ids"; 6]);
    assert_says(&lab.exits(0, &[&diff[..], &["--allow-missing"]].concat()).err, "`ids` leave out 6 runs");
}

#[test]
fn a_dataset_with_rows_keeps_its_reference_and_replays_while_it_is_not_run() {
    let lab = study();
    let whole = format!("report.replays = true\n{STUDY}");
    lab.write("mine.toml", &whole);
    lab.run(&[]);
    let stored = lab.manifest(OUT)["report"].clone();
    lab.edit("mine.toml", "[2, \"4-6\"]", "[2]");
    lab.run(&["--id", "a"]);
    assert_eq!(lab.manifest(OUT)["report"], stored);

    let tables: Vec<_> = whole.split("[[dataset]]").collect();
    lab.write("mine.toml", [tables[0], tables[2]].join("[[dataset]]").replace("\"astar\"", "'astar', 'bfs'"));
    lab.run(&[]);
    assert_says(&lab.read("results/mine/report.md"), "The reference covers 2 of 4 instances.");
    assert_eq!(lab.manifest(OUT)["report"]["replays"][1], stored["replays"][0]);
    lab.edit("mine.toml", "replays = true", "replays = false");
    lab.run(&[]);
    let shown = &lab.manifest(OUT)["report"];
    assert_eq!([&shown["reference"], &shown["replays"]], [&stored["reference"], &Value::Null]);

    lab.write("mine.toml", STUDY.replace("reference = \"trays.csv\"", ""));
    lab.run(&[]);
    assert!(lab.manifest(OUT)["report"]["reference"].is_null());
}

#[test]
fn the_warning_of_a_bad_count_leaves_out_the_rest_of_the_note() {
    let lab = study();
    let program = "define.theirs.command = ['echo', 'expanded: many']";
    lab.write("mine.toml", format!("datasets = ['trays.jsonl']\nstrategies = ['theirs']\n{program}"));
    assert_says(&lab.run(&["--id", "1"]), "`expanded: many`; print a whole number in digits alone.");
    assert_says(&lab.runs(OUT)[0]["note"], "alone; goal: ");
}

#[test]
fn a_merge_has_the_ids_of_all_its_folders() {
    let lab = study();
    for ids in ["1-3", "4-8"] {
        let table = format!("[[dataset]]\npath = 'trays.jsonl'\nids = ['{ids}']");
        lab.write("mine.toml", format!("strategies = ['astar']\n{table}"));
        lab.run(&["--out", ids]);
    }
    lab.exits(0, &["report", "1-3", "4-8", "--out", "all"]);
    let stored = &lab.manifest("all")["datasets"][0];
    assert_eq!([&stored["instances"], &stored["ids"]], [&json!(8), &json!(["1-3", "4-8"])]);
}
