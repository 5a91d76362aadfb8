//! Records the compiler's version, for the manifest of each experiment, and what marks the games' module.

use std::process::Command;
use std::{env, fs};

/// The code that shapes what the games' module is asked and what it answers.
const CALLS: [&str; 8] = [
    "src/play/advice.rs",
    "src/play/calls.rs",
    "src/play/exports.rs",
    "src/play/position.rs",
    "src/puzzles/game.rs",
    "src/puzzles/ball_sort/show/animate.rs",
    "src/puzzles/sudoku/show/animate.rs",
    "src/puzzles/tic_tac_go/show/animate.rs",
];

fn main() {
    let compiler = env::var_os("RUSTC").unwrap_or_else(|| "rustc".into());
    let output = Command::new(compiler).arg("--version").output();
    let version = output.map_or_else(|_| "unknown".into(), |output| output.stdout);
    println!("cargo::rustc-env=SEARCHLAB_COMPILER={}", String::from_utf8_lossy(&version).trim());

    // The standard hasher may differ between the compilers that build the module and the binary.
    let mut digest = 0_u32;
    for file in CALLS {
        println!("cargo::rerun-if-changed={file}");
        let code = fs::read_to_string(file).expect("the package has the file");
        let bytes = code.lines().flat_map(str::bytes);
        digest = bytes.fold(digest, |digest, byte| digest.wrapping_mul(31).wrapping_add(byte.into()));
    }
    println!("cargo::rustc-env=SEARCHLAB_CALLS={digest:08x}");

    println!("cargo::rustc-check-cfg=cfg(games_module)");
    let is_wasm = env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm");
    if is_wasm && env::var_os("CARGO_FEATURE_GAMES").is_some() {
        println!("cargo::rustc-cfg=games_module");
    }
}
