//! `gridcore`: the commands of `cargo xtask` that work without a checkout of this repository.

fn main() -> std::process::ExitCode {
    xtask::commands::main(xtask::commands::home::Home::Anywhere)
}
