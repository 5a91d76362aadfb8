//! Records the compiler's version, for the manifest of each experiment.

use std::env;
use std::process::Command;

fn main() {
    let compiler = env::var_os("RUSTC").unwrap_or_else(|| "rustc".into());
    let output = Command::new(compiler).arg("--version").output();
    let version = output.map_or_else(|_| "unknown".into(), |output| output.stdout);
    println!("cargo::rustc-env=SEARCHLAB_COMPILER={}", String::from_utf8_lossy(&version).trim());
    println!("cargo::rerun-if-changed=build.rs");
}
