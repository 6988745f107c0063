//! `gridcore`: those commands of `cargo xtask` that need no checkout.

fn main() -> std::process::ExitCode {
    xtask::cli::main(xtask::cli::Home::Anywhere)
}
