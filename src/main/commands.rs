//! The `quarto-lab` program, for a terminal: the commands, and the window too.

fn main() -> std::process::ExitCode {
    quarto_lab::cli::main()
}
