//! Reports for papers, and `diff`.

use std::collections::BTreeMap;
use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::process::Command;

use crate::lab::{BOARDS, CONFIG, Lab, assert_says, column, passes_in_node, rows};

const PAPER: &str = r#"
[report]
strategies = ["WAstar(weight=2.0)", "bfs"]
names = { "wastar(weight=2)" = "[W] a_b & 50%" }
baseline = "bfs"
figure_size = ["8.5cm", 2.5]
pdf = true
latex = true
"#;
const IDS: [&str; 3] = ["</script><script>", "=1+1", "a_b & 50%"];

/// Has run three strategies, and shows two.
fn paper() -> Lab {
    let lab = Lab::new();
    lab.write("mine.toml", CONFIG.replace("\"bfs\",", "\"bfs\", \"dfs\",") + PAPER);
    lab.exits(0, &["run", "mine.toml"]);
    lab
}

/// `BOARDS` under other ids.
fn boards_named(ids: [&str; 3]) -> String {
    ["near", "far", "walled"].iter().zip(ids).fold(BOARDS.to_owned(), |text, (old, id)| text.replace(old, id))
}

/// Has the boards' ids and the dataset's name in `IDS`, and a copy of the results in `bad` with an error on each.
fn awkward() -> Lab {
    let lab = Lab::empty();
    lab.write("=<i>a_b & 50%.jsonl", boards_named(IDS));
    lab.write("mine.toml", CONFIG.replace("boards", "=<i>a_b & 50%") + PAPER);
    lab.exits(0, &["run", "mine.toml", "--out", "good"]);
    lab.write("bad/manifest.json", lab.read("good/manifest.json"));
    let runs = lab.read("good/runs.csv").replace("bfs,1,solved,true", "bfs,1,error,false");
    lab.write(
        "bad/runs.csv",
        runs.replace("bfs,1,solved", "bfs,1,error").replace("bfs,1,unsolvable", "bfs,1,error"),
    );
    lab
}

/// Everything in a folder and its `charts`, by name.
fn files(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let entries = [folder.to_owned(), folder.join("charts")]
        .into_iter()
        .flat_map(|folder| fs::read_dir(folder).unwrap());
    let files = entries.map(Result::unwrap).filter(|entry| entry.path().is_file());
    files.map(|entry| (entry.file_name().into_string().unwrap(), fs::read(entry.path()).unwrap())).collect()
}

#[test]
fn the_report_table_picks_orders_and_names_the_strategies() {
    let lab = paper();
    let summary = rows(&lab.read("results/mine/summary.csv"));
    assert_eq!(column(&summary, "strategy"), ["wastar(weight=2)", "bfs"]);
    assert_eq!(column(&summary, "baseline"), ["bfs", "bfs"]);
    assert_says(&lab.read("results/mine/report.md"), "Run but not shown: dfs");
    assert_says(&lab.read("results/mine/charts/tic-tac-go-boards.table.tex"), r"{[}W] a\_b \& 50\% & 2 &");
    let pdf = lab.bytes("results/mine/charts/tic-tac-go-boards.cactus.pdf");
    assert_says(&String::from_utf8_lossy(&pdf), "/MediaBox [0 0 240.948 180]");
}

#[test]
fn named_pairs_take_the_place_of_the_scatter_plots_against_the_baseline() {
    let lab = paper();
    lab.edit("mine.toml", "pdf = true", "pairs = [['wastar(weight=2.0)', 'bfs']]");
    lab.exits(0, &["run", "mine.toml"]);
    let names: Vec<_> =
        files(&lab.path("results/mine")).into_keys().filter(|name| name.contains("scatter")).collect();
    assert_eq!(
        names,
        ["nodes", "time"].map(|kind| format!("tic-tac-go-boards.scatter-{kind}.2-bfs.against-1.svg"))
    );
}

#[test]
fn a_merge_shows_what_each_folder_shows() {
    let lab = paper();
    lab.write("plain.toml", CONFIG.replace("\"bfs\", \"wastar(weight=2)\"", "\"greedy\""));
    lab.exits(0, &["run", "plain.toml", "--out", "plain"]);
    let printed = lab.exits(0, &["report", "plain", "results/mine"]);
    let summary = rows(&lab.read("results/merged/summary.csv"));
    assert_eq!(column(&summary, "strategy"), ["greedy", "wastar(weight=2)", "bfs"]);
    ["[W] a_b & 50%", "results/merged/index.html"].iter().for_each(|part| assert_says(&printed.out, part));
    assert_says(&lab.refusal(&["report", "nowhere"]), "manifest.json: not found; name a folder that");
}

#[test]
#[ignore = "needs TeX Live"]
fn pdflatex_sets_every_table_figure_and_caption_within_a_column() {
    let lab = Lab::empty();
    ["a_b & 50%.jsonl", "[#1]~^.jsonl"].iter().for_each(|name| lab.write(name, BOARDS));
    let config = r#"datasets = ["*.jsonl"]
strategies = ["bfs", "astar", "wastar(weight=[1.5, 2])", "focal(weight=[1.5, 2])", "anytime-wastar"]
limits = { expansions = 3, time = "60s" }
[report]
names = { bfs = "[B] {_} \\ é", astar = "A*ε≤2", focal = 'A$^*_\varepsilon$' }
measure = "expanded"
figure_size = ["8.5cm", "6cm"]
pdf = true
latex = true
"#;
    lab.write("mine.toml", config);
    lab.exits(0, &["run", "mine.toml", "--out", "."]);
    let floats = files(&lab.path("")).into_keys().filter(|name| name.ends_with(".tex")).map(|name| {
        let content = match name.strip_suffix(".caption.tex") {
            Some(chart) => {
                format!(r"\includegraphics{{charts/{chart}.pdf}}\caption{{\protect\input{{charts/{name}}}}}")
            }
            None => format!(r"\input{{charts/{name}}}"),
        };
        format!("\\begin{{figure}}{content}\\end{{figure}}\\clearpage\n")
    });
    let floats: String = floats.collect();
    for expected in ["overview.tex", ".table.tex", ".sweep-weight.tex", ".sweep-weight.expanded.caption.tex"]
    {
        assert_says(&floats, expected);
    }
    let preamble = r"\documentclass{article}\usepackage{booktabs,graphicx}\textwidth=8.5cm\sloppy";
    lab.write("paper.tex", format!("{preamble}\\begin{{document}}\n{floats}\\end{{document}}\n"));
    let mut pdflatex = Command::new("pdflatex");
    let set = pdflatex
        .args(["-halt-on-error", "-interaction=nonstopmode", "paper"])
        .current_dir(lab.path(""))
        .output();
    let (status, log) = (set.expect("pdflatex is installed").status, lab.read("paper.log"));
    assert!(status.success() && !log.contains("Overfull") && !log.contains("Missing character"), "{log}");
}

#[test]
fn changing_the_report_table_runs_nothing_and_leaves_no_stale_file() {
    let lab = paper();
    let runs = lab.read("results/mine/runs.csv");
    lab.edit("mine.toml", PAPER, "");
    assert_says(&lab.exits(0, &["run", "mine.toml"]).out, "dfs");
    assert_eq!(lab.read("results/mine/runs.csv"), runs);
    assert!(
        !files(&lab.path("results/mine")).keys().any(|name| name.ends_with(".pdf") || name.ends_with(".tex"))
    );
}

#[test]
fn a_mistake_in_the_report_table_is_refused_with_its_line() {
    let changed = [
        ("baseline", "basline", "line 11: unknown key of [report] `basline`; did you mean `baseline`?"),
        ("= \"bfs\"", "= \"dfs\"", "line 11: [report]: unknown strategy of this experiment `dfs`"),
        (", \"bfs\"]\nnames", "]\nnames", "the baseline `bfs` is not shown"),
        ("\"WAstar(weight=2.0)\"", "\"bfs\"", "`bfs` is listed twice"),
        ("\"[W] a_b & 50%\"", "\"x\", bfs = \"x\"", "is empty or taken"),
        ("8.5cm", "8.5mm", "line 12: [report]: `figure_size` is a width of 3 to 20 in"),
        ("2.5]", "nan]", "`figure_size` is"),
    ];
    let added = [
        ("pairs = ['bfs', 'wastar(weight=2)']", "line 13: [report]: each of `pairs` is two"),
        ("pairs = [['bfs', 'BFS']]", "two different strategies"),
        ("pairs = [['bfs', 'dfs']]", "line 13: [report]: unknown strategy of this experiment `dfs`"),
        ("measure = 'expaned'", "line 13: [report]: unknown measure `expaned`; did you mean `expanded`?"),
        ("plot = [{ x = 'wieght', y = 'time' }]", "unknown option or attribute `wieght`; did you mean"),
        ("plot = [{ x = 'size', y = 'speed' }]", "unknown quantity for `y` `speed`"),
        ("reference = 'none.csv'", "line 13: [report]: the reference none.csv: cannot read it"),
    ];
    for (old, new, message) in
        changed.into_iter().chain(added.map(|(new, message)| ("pdf = true", new, message)))
    {
        let lab = Lab::new();
        lab.write("mine.toml", CONFIG.to_owned() + &PAPER.replace(old, new));
        assert_says(&lab.refusal(&["run", "mine.toml"]), message);
    }
}

/// Whether a folder's three stored files rebuild all of it and no more, elsewhere and in another locale.
fn is_rebuilt(folder: &Path) -> bool {
    let lab = Lab::empty();
    for name in ["runs.csv", "progress.csv", "manifest.json"] {
        lab.write(name, fs::read(folder.join(name)).unwrap());
    }
    let rebuilt = lab.command(&["report", "."]).env("TZ", "Asia/Tokyo").env("LC_ALL", "de_DE.UTF-8").output();
    assert!(rebuilt.unwrap().status.success());
    let contents = |folder: &Path| (files(folder), fs::read_dir(folder).unwrap().count());
    contents(folder) == contents(&lab.path(""))
}

#[test]
fn stored_results_rebuild_every_file_byte_for_byte_from_anywhere() {
    assert!(is_rebuilt(&paper().path("results/mine")));
}

/// Any other file, such as a page of replays or a set of earlier results, might show a board that is not ours.
#[test]
fn the_committed_sample_is_what_its_three_stored_files_rebuild_and_no_more() {
    // A published package has no reports.
    let reports = Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/reports"));
    let is_current = !reports.exists() || is_rebuilt(&reports.join("sample"));
    assert!(is_current, "run `searchlab report reports/sample`, and remove any other file");
}

#[test]
fn awkward_ids_stay_text_in_every_output() {
    let lab = awkward();
    let printed =
        lab.exits(1, &["report", "bad"]).err + &lab.exits(1, &["diff", "good", "bad", "--out", "bad"]).out;
    IDS.iter().for_each(|id| assert_eq!(printed.matches(&format!("bfs on {id} (")).count(), 3, "{printed}"));
    for (name, content) in files(&lab.path("bad")) {
        let text = String::from_utf8_lossy(&content);
        match name.rsplit('.').next().unwrap() {
            "html" | "svg" | "md" => assert!(!text.contains("<script>") && !text.contains("<i>"), "{name}"),
            "csv" => assert!(!text.contains(",=") && !text.contains("\n="), "{name}"),
            "tex" => assert!(!text.contains("a_b") && !text.contains("50%"), "{name}"),
            _ => {}
        }
    }
    assert_says(&lab.read("bad/report.md"), r"bfs on a\_b \& 50% (");
    assert_says(&lab.read("bad/diff.csv"), ",'=1+1,bfs,");
}

#[test]
fn diff_passes_a_rerun_and_fails_lost_coverage() {
    let lab = Lab::new();
    lab.exits(0, &["run", "mine.toml", "--out", "old"]);
    lab.exits(0, &["run", "mine.toml", "--out", "same"]);
    assert_says(
        &lab.exits(0, &["diff", "old", "same", "--ignore-time"]).out,
        "No regression.\nDetails: results/diff/diff.html",
    );
    assert_says(&lab.read("results/diff/diff-charts/tic-tac-go-boards.time.svg"), "before and after");

    lab.edit("mine.toml", "1000", "1");
    lab.exits(0, &["run", "mine.toml", "--out", "worse"]);
    let printed = lab.exits(1, &["diff", "old", "worse"]);
    assert_says(&printed.out, "bfs on far (tic-tac-go / boards): ");
    assert_says(&printed.err, "The limits were");
    assert_says(&lab.exits(0, &["diff", "worse", "old", "--ignore-time"]).out, "Gained coverage");

    lab.write("mine/diff.html", "my page");
    assert_says(&lab.refusal(&["diff", "old", "same", "--out", "mine"]), "searchlab did not write");
    assert_says(&lab.refusal(&["diff", "old", "nowhere"]), "name a folder that `searchlab run` wrote");
}

#[test]
#[ignore = "needs Chromium"]
fn the_instance_table_shows_ids_as_text_and_sorts_in_a_browser() {
    let lab = awkward();
    let click_twice = r#"<script type="module">
        for (const _ of [1, 2]) document.querySelectorAll(".instances th button")[4].click();
        document.body.replaceChildren([...document.querySelectorAll(".instances tbody th")].map((cell) => cell.textContent).join("|"));
    </script></body>"#;
    let choose_length =
        r#"<script type="module">document.querySelector("select").selectedIndex = 2;</script>"#;
    lab.edit("good/index.html", "</body>", &format!("{choose_length}{click_twice}"));
    // Chromium's sandbox does not start for root.
    let is_root = lab.path("good").metadata().unwrap().uid() == 0;
    let browser = Command::new("chromium")
        .args(["--headless", "--host-resolver-rules=MAP * ~NOTFOUND", "--dump-dom"])
        .args(is_root.then_some("--no-sandbox"))
        .arg(format!("--user-data-dir={}", lab.path("profile").display()))
        .arg(lab.path("good/index.html"))
        .output();
    let page = String::from_utf8(browser.expect("chromium is installed").stdout).unwrap();
    // Longest first, after the board that has no solution.
    assert_says(&page, "<body>a_b &amp; 50%|=1+1|&lt;/script&gt;&lt;script&gt;");
}

#[test]
#[ignore = "needs Chromium, and `npm install`"]
fn a_report_answers_on_its_first_screen_in_a_browser() {
    assert!(passes_in_node(&["report"]));
}

#[test]
fn a_reference_finds_ids_that_a_spreadsheet_has_made_numbers() {
    let lab = Lab::new();
    lab.write("mine.toml", format!("{CONFIG}[report]\nreference = 'known.csv'\n"));
    let with = |ids: [&str; 3], rows: &str| {
        lab.write("boards.jsonl", boards_named(ids));
        lab.write("known.csv", format!("id;moves;proven\n{rows}"));
        ["run", "mine.toml", "--fresh"]
    };
    let printed = lab.exits(1, &with(["007", "1.10", "x"], "7;2;true\n1,1;4;true"));
    assert_says(&printed.err, "on 007 (tic-tac-go / boards) solved it in 1, but the reference says that 2");
    assert_says(&printed.out, "The reference covers 2 of 3 instances.");
    assert_says(&lab.exits(0, &["run", "mine.toml", "--dry-run"]).out, "of which the reference covers 2");
    // The file itself tells these two apart, so its `7` is an instance that the dataset lacks.
    assert_says(&lab.exits(0, &with(["007", "b", "c"], "7;2;true\n007;1;true")).out, "covers 1 of 3");
    assert_says(&lab.refusal(&with(["007", "07", "c"], "7;1;true")), "could be \"007\" or \"07\"");
}

#[test]
fn a_reference_is_read_as_a_spreadsheet_saves_it_and_refused_where_it_is_doubtful() {
    let lab = Lab::new();
    lab.write("mine.toml", format!("{CONFIG}[report]\nreference = 'known.csv'\n"));
    let with = |text: &str| lab.write("known.csv", text);
    with("Known lengths\r\nID;Proven;Moves\r\nnear;TRUE;1,0\r\nwalled;TRUE;unsolvable\r\nother;FALSE;7\r\n");
    lab.exits(0, &["run", "mine.toml"]);
    assert_says(&lab.read("results/mine/report.md"), "The reference covers 2 of 3 instances.");
    for (text, cause) in [
        ("id,moves\nnear,1\n", "needs a header with the columns id, moves and proven"),
        ("id,moves,proven\nnear,1,true\nnear,2,true\n", "line 3: the id \"near\" has another length above"),
        ("id,moves,proven\nnear,one,true\n", "`moves` is \"one\""),
        ("id,moves,proven\nnear,1,perhaps\n", "`proven` is \"perhaps\""),
        ("domain,id,moves,proven\nsokoban,near,1,true\n", "a length for none of the instances"),
    ] {
        with(text);
        assert_says(&lab.refusal(&["run", "mine.toml"]), cause);
    }
    with("id,moves,proven\nnear,1,true\n");
    lab.write("more.jsonl", BOARDS);
    lab.edit("mine.toml", "boards.jsonl", "*.jsonl");
    assert_says(
        &lab.refusal(&["run", "mine.toml"]),
        "in more than one dataset; say which in a `dataset` column",
    );
}
