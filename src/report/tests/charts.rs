use super::*;

const WEIGHTS: [&str; 6] = ["1.1", "1.25", "1.5", "2", "3", "5"];

/// A baseline and five families of six, on eight instances. Low weights run into the limit on the last two.
fn study() -> Vec<Row> {
    let families = ["wastar", "xdp", "xup", "focal", "ees"].into_iter().zip(1..);
    let members = families.flat_map(|(name, cost)| {
        (1..).zip(WEIGHTS).map(move |(step, weight)| {
            (format!("{name}(weight={weight})"), format!("algorithm={name}; weight={weight}"), step, cost)
        })
    });
    let strategies = [("astar".into(), "algorithm=astar".into(), 0, 9)].into_iter().chain(members);
    let rows = strategies.flat_map(|(label, options, step, cost): (String, String, u32, u64)| {
        (1..=8).map(move |instance: u32| {
            let (id, expanded) = (instance.to_string(), cost * u64::from(instance * (70 - 10 * step)));
            let row = match instance > 6 && step < 3 {
                true => Row { expanded: 10_000, ..ended(&id, &label, Outcome::ExpansionLimit) },
                false => Row { expanded, ..solved(&id, &label, 20 + instance * step, expanded as f64) },
            };
            Row { options: options.as_str().into(), ..row }
        })
    });
    rows.collect()
}

fn written(report: Presentation, rows: Vec<Row>) -> Written {
    Written::counted(Some(10_000), report, rows)
}

fn on_paper(inches: [f64; 2], rows: Vec<Row>) -> Written {
    written(Presentation { pdf: true, figure_inches: Some(inches), ..Presentation::default() }, rows)
}

/// With a space between lines.
fn lettering(svg: &str) -> String {
    Vec::from_iter(svg.lines().filter(|line| !line.starts_with('<'))).join(" ")
}

#[test]
fn every_pdf_of_a_large_study_has_the_figure_size_and_the_page_ignores_it() {
    let (paper, page) = (on_paper([3.25, 2.375], study()), written(Presentation::default(), study()));
    assert_eq!(paper.report.warnings, [""; 0]);
    assert!(page.charts().len() >= 10);
    for svg in page.charts() {
        assert_eq!(paper.file(&svg), page.file(&svg));
        let [pdf, caption] = [".pdf", ".caption.tex"].map(|extension| svg.replace(".svg", extension));
        let bytes = fs::read(paper.out.path().join(&pdf)).unwrap();
        assert!(String::from_utf8_lossy(&bytes).contains("/MediaBox [0 0 234 171]"), "{pdf}");
        for file in [svg, pdf, caption] {
            assert!(paper.file("index.html").contains(&format!("<a href=\"{file}\">")), "{file}");
        }
    }
}

#[test]
fn a_chart_that_cannot_fit_has_no_pdf_and_names_a_size_that_does() {
    let rows = || (0..24).map(|number| solved("1", &format!("strategy-{number}"), 5, 1.0)).collect();
    let has_pdf = |written: &Written| written.charts().iter().any(|file| file.ends_with("coverage.pdf"));
    let small = on_paper([3.0, 1.5], rows());
    let warning =
        small.report.warnings.iter().find(|it| it.starts_with("puzzle-set.coverage.pdf is left out"));
    let height = warning.unwrap().split(" in)").next().unwrap().rsplit(' ').next().unwrap();
    assert!(!has_pdf(&small) && !small.charts().concat().contains("coverage.caption"));
    assert!(small.file("index.html").contains("A PDF needs 7.62 × "));
    assert!(has_pdf(&on_paper([3.0, height.parse().unwrap()], rows())));
}

#[test]
fn a_caption_has_the_title_scope_and_cautions_as_latex() {
    let row = |strategy, space: &str| Row {
        dataset: "50% a_b".into(),
        options: format!("space={space}").into(),
        ..solved("1", strategy, 5, 1.0)
    };
    let written = on_paper([3.5, 2.5], vec![row("\\a", "x&y"), row("b", "z")]);
    let caption = written.file("charts/puzzle-50-a-b.speed-up.caption.tex");
    assert_eq!(
        caption,
        r"% searchlab chart puzzle-50-a-b.speed-up.caption.tex
Speed-up in nodes expanded (puzzle / 50\% a\_b).
Right of 1$\times$ is better than \textbackslash{}a.
Over 1 instance, solved or not.
Node counts come from different spaces, and compare only within a letter.
A: space=x\&y. B: space=z.%
"
    );
}

#[test]
fn a_sweep_has_its_baseline_its_mean_its_bounds_and_the_sizes_of_its_common_sets() {
    let plain = written(Presentation::default(), study());
    let effort = plain.chart("sweep-weight.expanded");
    let texts =
        ["astar (baseline)", "capped geometric mean", "lower bound", "95% intervals", "the limit, 10k"];
    assert_has(&lettering(&effort), &texts);
    // Its line and the legend's, and its band.
    assert_eq!(effort.matches(r##"stroke-dasharray="14 4" stroke="#0072B2""##).count(), 2);
    assert_eq!(effort.matches(r#"opacity="0.12""#).count(), 1);
    assert_eq!(
        effort.matches(r#"<polyline fill="none" opacity="0.75""#).count(),
        30,
        "a bar for each member"
    );
    let quality = lettering(&plain.chart("sweep-weight.length-ratio"));
    assert!(quality.contains("6 at 1.1, 6 at 1.25, 8 at 1.5, 8 at 2, 8 at 3, 8 at 5."), "{quality}");
    assert!(!quality.contains("lower bound"));

    let member =
        written(Presentation { baseline: Some("xdp(weight=2)".into()), ..Presentation::default() }, study());
    assert!(!member.chart("sweep-weight.expanded").contains("baseline"));
}

#[test]
fn a_weak_strategy_moves_no_point_of_the_others() {
    let weak = (1..=8).map(|instance| match instance {
        1 => Row { expanded: 9000, ..solved("1", "yielding", 22, 1.0) },
        _ => Row { expanded: 10_000, ..ended(&instance.to_string(), "yielding", Outcome::ExpansionLimit) },
    });
    let [without, with] = [study(), study().into_iter().chain(weak).collect()]
        .map(|rows| written(Presentation::default(), rows));
    for name in ["sweep-weight.expanded", "sweep-weight.length-ratio", "sweep-weight.solved"] {
        assert_eq!(without.chart(name), with.chart(name), "{name}");
    }
    let speed_ups = |written: &Written| {
        let chart = written.chart("speed-up");
        Vec::from_iter(chart.lines().filter(|line| line.starts_with(['≥', '≈'])).take(30).map(String::from))
    };
    assert_eq!((speed_ups(&without).len(), speed_ups(&without)), (30, speed_ups(&with)));
}

#[test]
fn a_narrow_legend_is_by_family_unless_a_marker_would_stand_for_two_values() {
    let legend =
        |rows| lettering(&written(Presentation::default(), rows).file("charts/phone/puzzle-set.cactus.svg"));
    assert!(
        legend(study()).ends_with("Virtual best astar ees focal wastar xdp xup weight 1.1 1.25 1.5 2 3 5")
    );
    let uneven = study().into_iter().filter(|row| row.strategy != "xdp(weight=1.1)");
    assert!(legend(uneven.collect()).contains("xdp(weight=1.25)"));
}
