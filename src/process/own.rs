//! How this program starts itself again.

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::OnceLock;
use std::{env, io};

static EMBEDDED: OnceLock<(Vec<OsString>, PathBuf)> = OnceLock::new();

/// For searchlab within another program, such as Python. `command` must pass further arguments on to
/// [`main_with_args`](crate::main_with_args), and `library` is the file that the `build` column hashes. Only the first call counts.
pub fn embed_in(command: Vec<OsString>, library: PathBuf) {
    EMBEDDED.get_or_init(|| (command, library));
}

/// The file of our machine code. On Linux this is the running binary, even if a rebuild has replaced its file.
pub(crate) fn own_code() -> io::Result<PathBuf> {
    let running = PathBuf::from("/proc/self/exe");
    match EMBEDDED.get() {
        Some((_, library)) => Ok(library.clone()),
        None if running.exists() => Ok(running),
        None => env::current_exe(),
    }
}

/// The command for a child of this process, with its only argument.
pub(crate) fn own_command(flag: &str) -> io::Result<Vec<OsString>> {
    Ok([command_or(own_code)?, vec![flag.into()]].concat())
}

/// The command for another machine that has our files.
pub(crate) fn remote_command() -> io::Result<Vec<OsString>> {
    command_or(env::current_exe)
}

fn command_or(binary: fn() -> io::Result<PathBuf>) -> io::Result<Vec<OsString>> {
    EMBEDDED.get().map_or_else(|| Ok(vec![binary()?.into()]), |(command, _)| Ok(command.clone()))
}
