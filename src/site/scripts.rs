//! The pages' JavaScript. It is written as modules, which a browser will not load from `file://`.

macro_rules! embedded {
    ($($path:literal,)*) => { [$(($path, include_str!(concat!("scripts/", $path)))),*] };
}

pub(super) const MODULES: &[(&str, &str)] = &embedded![
    "svg.js",
    "focus.js",
    "page.js",
    "player.js",
    "drawings/ball-sort.js",
    "drawings/sudoku.js",
    "drawings/tic-tac-go.js",
    "play/backgrounds.js",
    "play/calls.js",
    "play/chooser.js",
    "play/guide.js",
    "play/idle.js",
    "play/inputs.js",
    "play/interruption.js",
    "play/module.js",
    "play/outcome.js",
    "play/paste.js",
    "play/records.js",
    "play/remark.js",
    "play/round.js",
    "play/scoring.js",
    "play/shelf.js",
    "play/sounds.js",
    "play/stopwatch.js",
    "play/storage.js",
    "play/table.js",
    "play/unfinished.js",
    "play/unstarted.js",
    "play/waiting.js",
    "play/worker.js",
    "play/games/ball-sort.js",
    "play/games/sudoku.js",
    "play/games/tic-tac-go.js",
];

/// One classic script that plays a page's frames with this drawing. The modules come to share a
/// scope, so each keeps an `import` to one line, renames nothing, and avoids the others' names.
pub(super) fn joined(drawing: &str) -> Option<String> {
    let module = |path: &str| MODULES.iter().find(|(own, _)| *own == path).map(|(_, text)| *text);
    let paths = ["svg.js", "focus.js", "page.js", &format!("drawings/{drawing}.js"), "player.js"];
    let modules: Vec<_> = paths.into_iter().map(module).collect::<Option<_>>()?;
    let lines = modules.into_iter().flat_map(str::lines).filter(|line| !line.starts_with("import "));
    let body: Vec<_> = lines.map(|line| line.strip_prefix("export ").unwrap_or(line)).collect();
    Some(format!("\"use strict\";\n{}\nmount(draw);\n", body.join("\n")))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::distinct;

    #[test]
    fn no_module_hides_a_function_of_another() {
        for name in MODULES.iter().filter_map(|(path, _)| path.strip_prefix("drawings/")?.strip_suffix(".js"))
        {
            let script = joined(name).unwrap();
            let functions =
                script.lines().filter_map(|line| line.strip_prefix("function ")?.split('(').next());
            let functions: Vec<_> = functions.collect();
            assert!(functions.contains(&"draw"), "{name}");
            assert_eq!(distinct(functions.clone()), functions, "{name}");
        }
    }
}
