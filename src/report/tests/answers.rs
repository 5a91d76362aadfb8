use super::*;
use crate::results::{Given, Known, Reference};

/// `b` takes half the time of `a`, but twice the expansions, and ends where `a` only finds its first solution.
fn rivals(instances: u32) -> Vec<Row> {
    let rows = (1..=instances).flat_map(|number| {
        let row = |strategy, time_ms: f64, expanded, first| Row {
            expanded: u64::from(number) * expanded,
            first_expanded: Some(u64::from(number) * first),
            peak_bytes: 100,
            ..solved(&number.to_string(), strategy, 10, time_ms * f64::from(number))
        };
        [row("a", 2.0, 10, 1), row("b", 1.0, 20, 20)]
    });
    rows.collect()
}

fn says(written: &Written, lines: &[&str]) {
    let summary = &written.report.summary;
    lines.iter().for_each(|line| assert!(summary.lines().any(|own| own == *line), "{line} in\n{summary}"));
}

#[test]
fn the_answers_name_a_winner_only_where_it_is_no_chance() {
    says(
        &Written::from_rows(rivals(4)),
        &[
            "Fastest: Not ranked – too few instances to tell.",
            "Significant differences: Not known – too few instances to tell.",
        ],
    );
    says(
        &Written::from_rows(rivals(12)),
        &[
            "Solved most: a; b – 12 of 12 each.",
            "Fastest: b – 5.29 ms.",
            "Significantly better: b – in total time than a.",
            "Least memory: A tie of a; b – 100 B.",
            "Hardest: instance 12 – answered by 2 of 2.",
        ],
    );
}

#[test]
fn timing_noise_names_no_winner_and_no_other_hardest_instance() {
    for shift in [0.95, 1.05] {
        let mut rows = rivals(30);
        for (number, pair) in (1..).zip(rows.chunks_mut(2)) {
            pair[0].time_ms = f64::from(if shift < 1.0 { number } else { 31 - number });
            pair[1].time_ms = pair[0].time_ms * shift;
        }
        let written = Written::from_rows(rows);
        says(&written, &["Hardest: instance 30 – answered by 2 of 2."]);
        assert!(written.report.summary.contains("Fastest: A tie of a; b – "));
        let page = written.file("report.md");
        assert!(page.contains("| b | tie (within noise) |") && !page.contains(" ms**"), "{page}");
    }
}

#[test]
fn wall_times_that_a_busy_machine_has_stretched_tie_unless_threads_explain_them() {
    let fastest = |options: &str| {
        let rows = rivals(12).into_iter().map(|row| Row { cpu_ms: 1.0, options: options.into(), ..row });
        Written::from_rows(rows.collect()).report.summary
    };
    assert!(fastest("").contains("Fastest: A tie of a; b – 5.29 ms to 10.6 ms, within noise."));
    assert!(fastest("threads=2").contains("Fastest: b – 5.29 ms."));
}

#[test]
fn a_lead_that_missing_runs_could_overturn_is_not_called() {
    let rows = vec![solved("1", "a", 5, 1.0), solved("2", "a", 5, 1.0), solved("1", "b", 5, 1.0)];
    says(&Written::from_rows(rows), &["Solved most: Not ranked – the missing runs could change it."]);
}

#[test]
fn the_measure_leads_and_decides_speed_ups_and_tests() {
    let written = Written::counted(None, Presentation::default(), rivals(6));
    assert_eq!(written.summary("b", ["measure", "speedup", "speedup_first"]), ["expanded", "0.5", "0.05"]);
    assert_eq!(
        written.file("tests.csv").lines().nth(1),
        Some("puzzle,set,b,a,expanded,6,0.03125,0.03125,0,0,worse,-1,0.5,0.5,0.5")
    );
    assert_has(
        &written.file("report.md"),
        &[":**\n\n- Least expanded: **a** – 29.9.", "| a | 6 | **29.9** | **2.99** | 5.99 ms |"],
    );
}

#[test]
fn the_reference_gives_true_suboptimality_and_fails_what_contradicts_it() {
    let [eight, five, eleven] = [8, 5, 11].map(|length| Given::Exact(length.into()));
    let known = [Known::Shortest(eight), Known::AtMost(five), Known::Shortest(eleven), Known::Unsolvable];
    let reference = Reference {
        domain: "puzzle".into(),
        dataset: "set".into(),
        known: (1..).map(|id: u32| id.to_string()).zip(known).collect(),
    };
    let shown = Presentation { reference: vec![reference], ..Presentation::default() };
    let report = |rows| Written::shown_as(shown.clone(), rows);
    let honest = report(vec![solved("1", "a", 10, 1.0)]);
    assert_eq!(honest.summary("a", ["length_ratio", "ipc_quality"]), ["1.25", "0.8"]);
    assert!(honest.report.problems.is_empty() && honest.file("report.md").contains("Length / shortest"));

    let claiming = |id| Row { optimal: true, ..solved(id, "a", 10, 1.0) };
    assert_eq!(
        report(["1", "2", "3", "4"].map(claiming).into()).report.problems,
        [
            "a on 1 (puzzle / set) claims that length 10 is shortest, but the reference has 8",
            "a on 2 (puzzle / set) claims that length 10 is shortest, but the reference has 5",
            "a on 3 (puzzle / set) solved it in 10, but the reference says that 11 is shortest",
            "a on 4 (puzzle / set) solved it in 10, but the reference says that it is unsolvable",
        ]
    );
}

#[test]
fn a_latex_column_has_one_unit_and_a_name_may_hold_maths() {
    let names = [("a", r"A$^*_\varepsilon$ 5$"), ("b", "探 Aε≤2")]
        .map(|(label, name)| (label.into(), name.into()))
        .into();
    let rows = vec![solved("1", "a", 5, 0.5), solved("1", "b", 5, 1500.0), solved("1", "$c$", 5, 20.0)];
    let written = Written::shown_as(Presentation { names, latex: true, ..Presentation::default() }, rows);
    assert_has(
        &written.file("charts/puzzle-set.table.tex"),
        &[
            r"Time\\(ms)",
            r"A$^*_\varepsilon$ 5\$ &",
            r"A$\varepsilon$$\leq$2 &",
            r"\$c\$ &",
            "& 0.500 &",
            "& 1,500.000 &",
        ],
    );
    assert!(written.chart("cactus").contains("A*ε 5$"));
    assert_has(&written.report.warnings.concat(), &["cannot set these characters of the LaTeX tables: 探."]);
}
