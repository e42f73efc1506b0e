//! The `quarto-lab` program.

fn main() -> std::process::ExitCode {
    quarto_lab::cli::main()
}
