//! `gridcore`: those commands of `cargo xtask` that need no checkout.

fn main() -> std::process::ExitCode {
    xtask::commands::main(xtask::commands::home::Home::Anywhere)
}
