//! The `scurry` command.

fn main() -> std::process::ExitCode {
    scurry::main()
}
