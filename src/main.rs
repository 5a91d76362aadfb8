//! The `searchlab` command.

fn main() -> std::process::ExitCode {
    searchlab::main(searchlab::Registry::default())
}
