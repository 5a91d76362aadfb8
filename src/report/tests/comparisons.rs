use std::process::Command;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::results::Reported;

const LIMIT: u64 = 1000;

/// A run for each count, which is unanswered if it is 0.
fn runs(label: &str, options: &str, counts: impl IntoIterator<Item = u64>) -> Vec<Row> {
    let row = |(number, expanded): (u32, u64)| {
        let id = number.to_string();
        let row = match expanded {
            0 => Row { expanded: 7, ..ended(&id, label, Outcome::GaveUp) },
            _ => Row { expanded, ..solved(&id, label, 40 - label.len() as u32, 1.0) },
        };
        Row { options: options.into(), ..row }
    };
    (1..).zip(counts).map(row).collect()
}

fn report(limit: Option<u64>, rows: &[Vec<Row>]) -> Written {
    Written::counted(limit, Presentation { latex: true, ..Presentation::default() }, rows.concat())
}

/// At weight 3, `w` is the better only on the two instances that `a` and those at weight 1 solve too.
fn study() -> Vec<Vec<Row>> {
    let twelve = |easy, hard| [easy; 2].into_iter().chain([hard; 10]);
    let member = |name: &str, weight, easy, hard| {
        runs(
            &format!("{name}(h=x, weight={weight})"),
            &format!("algorithm={name}; weight={weight}"),
            twelve(easy, hard),
        )
    };
    let lone = runs("a(h=x)", "algorithm=a", twelve(1, 0));
    vec![
        lone,
        member("w", 1, 10, 0),
        member("w", 3, 10, 640),
        member("ee", 1, 10, 0),
        member("ee", 3, 20, 20),
    ]
}

#[test]
fn a_weak_strategy_does_not_change_what_is_said_of_the_others() {
    let [with, without] = [0, 1].map(|from| report(Some(LIMIT), &study()[from..]));
    assert_eq!(with.file("sweep.csv"), without.file("sweep.csv"));
    let columns = ["instances", "solved", "capped", "common"];
    assert_eq!(with.cells("sweep.csv", "w(h=x, weight=3)", columns), ["12", "12", "320", "12"]);
    // 10 twice and 1,000 ten times.
    assert_eq!(with.cells("sweep.csv", "w(h=x, weight=1)", columns), ["12", "2", "464.158883", "2"]);
    assert_has(
        &with.file("report.md"),
        &[
            "- Least expanded: **ee(weight=3)** – 20.",
            "- Best at equal weight: **ee at 3** – a tie at 1 of 2 values.",
            "| 1 | ≥464 (2) | ≥464 (2) |\n| 3 | **20** (12) | 320 (12) |",
            "| 3 | **1.000** | 1.043 | 12 |",
            "Names leave out h=x.",
        ],
    );
    let table = with.file("charts/puzzle-set.sweep-weight.tex");
    assert_has(&table, &[r"1 & $\geq$464.2 {\scriptsize(2)} &", r"3 & \textbf{20.0}"]);
}

#[test]
fn a_close_tie_is_bold_like_the_best_and_a_far_one_underlined() {
    let counts = [("a", [100, 100]), ("b", [90, 120]), ("c", [40, 400]), ("d", [900, 900])];
    let written = report(None, &counts.map(|(label, two)| runs(label, "", two.repeat(6))));
    assert_has(
        &written.file("report.md"),
        &[
            "A tie of a; b; c – 100 to 126.",
            "a | 12 | **100** |",
            "b | 12 | **104** |",
            "<ins>126</ins>",
            "d | 12 | 900 |",
        ],
    );
}

#[test]
fn with_no_limit_an_unanswered_run_counts_as_the_greatest_on_its_instance() {
    let written = report(None, &[runs("a", "", [2, 0, 0]), runs("b", "", [9, 196, 0])]);
    // The cube root of 2 × 196 × 7.
    assert_eq!(written.cells("overview.csv", "a", ["instances", "solved", "capped"]), ["3", "1", "14"]);
}

#[test]
fn an_instance_that_only_one_side_answered_outweighs_any_other() {
    let rows =
        [runs("a", "", [1, 1].into_iter().chain([0; 11])), runs("b", "", [999; 12].into_iter().chain([0]))];
    let written = report(Some(LIMIT), &rows);
    let columns = ["pairs", "only_strategy", "only_baseline", "verdict", "p"];
    // Of the 4,096 ways to sign the ranks, four give the two least or fewer to one side.
    assert_eq!(written.cells("tests.csv", "b", columns), ["12", "10", "0", "better", "0.001953125"]);
    // The capped mean favours the other, so neither is the best.
    assert_has(&written.report.summary, &["Least expanded: Not ranked – the means and the tests disagree."]);
}

#[test]
fn less_effort_with_far_fewer_answers_is_not_called_better() {
    let rows = [runs("a", "", [500; 60]), runs("b", "", [1; 52].into_iter().chain([0; 8]))];
    let written = report(Some(LIMIT), &rows);
    assert_eq!(written.cells("tests.csv", "b", ["verdict", "only_baseline"]), ["mixed", "8"]);
    let summary = written.report.summary;
    assert!(summary.contains("b – ≥2.51, with 52 of 60 solved.") && !summary.contains("better"), "{summary}");
}

#[test]
fn a_run_that_the_other_limit_stopped_makes_no_lower_bound() {
    let page = |measure| {
        let stopped = Row { time_ms: 4.0, expanded: LIMIT, ..ended("2", "a", Outcome::ExpansionLimit) };
        let limits = Limits { time_ms: Some(1e4), expansions: Some(LIMIT), memory_bytes: None };
        let report = Presentation { measure, ..Presentation::default() };
        let manifest = Manifest { limits, report, ..Manifest::default() };
        Written::of(manifest, [runs("a", "", [10]), vec![stopped]].concat()).file("report.md")
    };
    assert_has(
        &page(Measure::Time),
        &["| a | 1 | ≈100 ms | ≥100 |", "The expansion limit stopped 1 run early"],
    );
    assert!(page(Measure::Expanded).contains("| a | 1 | ≥100 | ≥2 ms |"));
}

#[test]
fn a_program_gains_nothing_by_being_free_of_the_expansion_limit() {
    let program = |label, counts: [u64; 8], reported: u64| {
        let reported = || Reported { expanded: Some(reported), generated: None };
        let rows = runs(label, "algorithm=command; command=[]", counts);
        rows.into_iter().map(|row| Row { reported: reported(), ..row }).collect()
    };
    let mut ours = runs("a(h=x)", "", [5, 0, 0, 0, 0, 0, 0, 0]);
    ours[1..].iter_mut().for_each(|row| row.outcome = Outcome::ExpansionLimit);
    let rows = [ours, runs("b(h=x)", "", [9; 8]), program("far", [1; 8], 5000), program("quits", [0; 8], 3)];
    let written = report(Some(LIMIT), &rows);
    assert_eq!(written.cells("tests.csv", "far", ["verdict"]), ["not comparable"]);
    assert_eq!(written.cells("overview.csv", "quits", ["capped"]), ["5000"]);
    assert!(written.report.summary.contains("Least expanded: b – 9."), "{}", written.report.summary);
}

#[test]
fn equal_ratios_tie_in_counts_and_in_times() {
    let pairs = [(6, 12), (6, 12), (6, 12), (7, 14), (7, 14), (5, 10), (14, 28), (20, 10)];
    let mut rows = [runs("a", "", pairs.map(|pair| pair.0)), runs("b", "", pairs.map(|pair| pair.1))];
    assert_eq!(report(None, &rows).cells("tests.csv", "b", ["p"]), ["0.0703125"]);

    let thirds = [0.1, 0.3, 0.7, 0.009, 1.1, 2.3, 0.017, 0.123];
    for (place, time) in thirds.into_iter().enumerate() {
        (rows[usize::from(place == 0)][place].time_ms, rows[usize::from(place > 0)][place].time_ms) =
            (time, 3.0 * time);
    }
    assert_eq!(Written::from_rows(rows.concat()).cells("tests.csv", "b", ["p"]), ["0.0703125"]);
}

#[test]
fn the_baseline_the_named_pairs_and_the_families_are_each_tested_once() {
    let pairs = vec![["w(h=x, weight=1)", "w(h=x, weight=3)"].map(String::from)];
    let shown = Presentation { baseline: Some("ee(h=x, weight=3)".into()), pairs, ..Presentation::default() };
    let tests =
        Written::counted(Some(LIMIT), shown, study().concat()).file("tests.csv").replace("h=x, weight=", "");
    let tested: Vec<_> =
        tests.lines().skip(1).map(|line| line.split(',').skip(2).take(2).collect::<String>()).collect();
    let expected = [
        "a(h=x)\"ee(3)\"",
        "\"ee(1)\"\"ee(3)\"",
        "\"w(1)\"\"ee(3)\"",
        "\"w(3)\"\"ee(3)\"",
        "\"w(3)\"\"w(1)\"",
        "\"w(1)\"\"ee(1)\"",
    ];
    assert_eq!(tested, expected);
}

#[test]
fn the_overview_gives_a_name_one_row_whatever_options_its_datasets_share() {
    let on = |dataset: &str, name, count| {
        let rows = runs(&format!("{name}(h={dataset})"), "", [count; 8]);
        rows.into_iter().map(|row| Row { dataset: dataset.into(), ..row }).collect()
    };
    let families = ["a(h=x)", "a(h=y)"].map(|label| (label.into(), "A*".into())).into();
    let rows: [Vec<_>; 4] = [on("x", "a", 5), on("x", "b", 50), on("y", "a", 0), on("y", "b", 9)];
    let shown = Presentation { families, latex: true, ..Presentation::default() };
    let written = Written::counted(Some(LIMIT), shown, rows.concat());
    let page = written.file("report.md");
    assert!(page.contains("| A\\* | **5** (8) | ≥1k (0) |\n| b | 50 (8) | **9** (8) |"), "{page}");
    assert!(written.file("charts/overview.tex").contains(r"$\geq$1,000 {\scriptsize(0)}"));
    assert_eq!(written.cells("overview.csv", "a(h=y)", ["dataset", "solved", "capped"]), ["y", "0", "1000"]);
}

/// Reads pairs of counts, 0 for no answer, and prints p. Fractions keep equal ratios equal.
const SCIPY: &str = "
import json, math, sys
from fractions import Fraction
from scipy.stats import wilcoxon
for pairs in json.loads(sys.argv[1]):
    size = lambda a, b: math.log(Fraction(max(a, b), min(a, b))) if a and b else 1000
    sign = lambda a, b: 1 if (a or math.inf) < (b or math.inf) else -1
    print(wilcoxon([sign(a, b) * size(a, b) for a, b in pairs if a != b]).pvalue)
";

#[test]
#[ignore = "needs SciPy"]
fn p_is_scipys_on_seeded_counts_with_many_ties() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let (mut cases, mut ours) = (Vec::new(), Vec::new());
    for (instances, most) in
        [8, 12, 15, 30, 50, 60, 200].into_iter().flat_map(|n| [4, 12, 900].map(|most| (n, most)))
    {
        let mut counts = |most: u64| (0..instances).map(|_| random.next_u64() % most).collect::<Vec<_>>();
        let [own, base] = [most, most * 3 / 2].map(&mut counts);
        let written = report(Some(LIMIT), &[runs("a", "", base.clone()), runs("b", "", own.clone())]);
        ours.push(written.cells("tests.csv", "b", ["p"])[0].parse::<f64>().unwrap());
        cases.push(own.into_iter().zip(base).collect::<Vec<_>>());
    }
    let scipy = Command::new("python3")
        .args(["-c", SCIPY, &serde_json::to_string(&cases).unwrap()])
        .output()
        .unwrap();
    assert!(scipy.status.success(), "{}", String::from_utf8_lossy(&scipy.stderr));
    let theirs: Vec<f64> =
        String::from_utf8(scipy.stdout).unwrap().lines().map(|p| p.parse().unwrap()).collect();
    assert_eq!(theirs.len(), ours.len());
    for ((ours, theirs), case) in ours.iter().zip(theirs).zip(cases) {
        assert!((ours / theirs - 1.0).abs() < 1e-9, "{ours} for {theirs} on {case:?}");
    }
}
