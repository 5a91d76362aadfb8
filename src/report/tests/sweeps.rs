use super::*;
use crate::report::{Merged, Section, Shortest};
use crate::results::{Facts, Metric, Plot, Quantity};

/// Two families of three weights, of which one is a default, and a strategy that belongs to neither.
fn rows() -> Vec<Row> {
    let strategies = [
        ("a(weight=10)", "algorithm=a; weight=10; h=x", 14),
        ("a", "algorithm=a; weight=2; h=x", 12),
        ("a(weight=1)", "algorithm=a; weight=1; h=x", 10),
        ("a(h=y, weight=1)", "algorithm=a; weight=1; h=y", 10),
        ("a(h=y, weight=3)", "algorithm=a; weight=3; h=y", 11),
        ("b", "algorithm=b; weight=3; h=x", 20),
    ];
    let rows = strategies.into_iter().flat_map(|(label, options, length)| {
        ["1", "2"]
            .map(|id| Row { options: options.into(), ..solved(id, label, length, 100.0 / f64::from(length)) })
    });
    rows.collect()
}

#[test]
fn strategies_that_differ_in_one_number_make_a_family_with_no_setting() {
    let written = Written::from_rows(rows());
    let table = written.file("sweep.csv");
    let starts: Vec<_> =
        table.lines().map(|line| line.split(',').take(6).collect::<Vec<_>>().join(",")).collect();
    assert_eq!(
        starts,
        [
            "domain,dataset,family,option,value,solved",
            "puzzle,set,a,weight,1,2",
            "puzzle,set,a,weight,2,2",
            "puzzle,set,a,weight,10,2",
            "puzzle,set,a(h=y),weight,1,2",
            "puzzle,set,a(h=y),weight,3,2",
        ]
    );
    assert!(written.file("report.md").contains("| 3 | – | 1.100 | 2 |"));
    for name in ["sweep-weight.solved", "sweep-weight.time", "sweep-weight.length-ratio", "pareto"] {
        assert!(written.chart(name).contains("a(h=y)"), "{name}");
    }
    let scatters = written.charts().into_iter().filter(|name| name.contains("scatter-time"));
    assert_eq!(scatters.collect::<Vec<_>>(), ["charts/puzzle-set.scatter-time.6-b.svg"]);
}

#[test]
fn a_family_has_one_colour() {
    let merged = Merged::read(&[stored(Manifest::default(), rows())]).unwrap();
    let sections = Section::split(&merged, &Shortest::of(&merged.rows, &[]), &merged.shown);
    for series in &sections[0].series {
        let family = ["a(h=y", "b"].iter().position(|start| series.strategy.starts_with(start));
        assert_eq!(series.colour, Some(family.map_or(0, |family| family + 1)), "{}", series.strategy);
    }
}

#[test]
fn a_plot_takes_any_option_or_attribute() {
    let plots = [
        ("h", Quantity::LengthRatio),
        ("size", Quantity::Solved),
        ("shortest", Quantity::Metric(Metric::Time)),
    ];
    let report =
        Presentation { plots: plots.map(|(x, y)| Plot { x: x.into(), y }).into(), ..Presentation::default() };
    let attributes = [("size".into(), [("1".into(), 17.0), ("2".into(), 19.0)].into())].into();
    let instances =
        vec![Facts { domain: "puzzle".into(), dataset: "set".into(), attributes, ..Facts::default() }];
    let written = Written::of(Manifest { report, instances, ..Manifest::default() }, rows());
    let says = |chart: &str, text: &str| written.chart(chart).lines().any(|line| line == text);
    assert!(says("plot-h.length-ratio", "y") && says("plot-h.length-ratio", "a(weight=1)"));
    assert!(says("plot-size.solved", "19") && says("plot-size.solved", "Solved (%)"));
    assert!(says("plot-shortest-known-length.time", "10"));
}
