//! The pages' JavaScript. It is written as modules, which a browser will not load from `file://`.

const SVG: &str = include_str!("scripts/svg.js");
const PLAYER: &str = include_str!("scripts/player.js");

/// One line a puzzle, under the name that its `Animation` gives.
const DRAWINGS: &[(&str, &str)] = &[
    ("ball-sort", include_str!("scripts/drawings/ball-sort.js")),
    ("sudoku", include_str!("scripts/drawings/sudoku.js")),
    ("tic-tac-go", include_str!("scripts/drawings/tic-tac-go.js")),
];

/// One classic script that plays a page's frames with this drawing. The modules come to share a
/// scope, so each keeps an `import` to one line, renames nothing, and avoids the others' names.
pub(super) fn joined(drawing: &str) -> Option<String> {
    let (_, drawing) = DRAWINGS.iter().find(|(name, _)| *name == drawing)?;
    let lines =
        [SVG, drawing, PLAYER].into_iter().flat_map(str::lines).filter(|line| !line.starts_with("import "));
    let body: Vec<_> = lines.map(|line| line.strip_prefix("export ").unwrap_or(line)).collect();
    Some(format!("\"use strict\";\n{}\nmount(draw);\n", body.join("\n")))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::report::text::distinct;

    #[test]
    fn no_module_hides_a_function_of_another() {
        for (name, _) in DRAWINGS {
            let script = joined(name).unwrap();
            let functions =
                script.lines().filter_map(|line| line.strip_prefix("function ")?.split('(').next());
            let functions: Vec<_> = functions.collect();
            assert!(functions.contains(&"draw"), "{name}");
            assert_eq!(distinct(functions.clone()), functions, "{name}");
        }
    }
}
