//! `cargo xtask`.

fn main() -> std::process::ExitCode {
    xtask::commands::main(xtask::commands::home::Home::Checkout)
}
