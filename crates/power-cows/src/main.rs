//! The command line of the solver.

fn main() -> std::process::ExitCode {
    search_core::cli::main::<power_cows::PowerCows>()
}
