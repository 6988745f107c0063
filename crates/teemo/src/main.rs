//! The `teemo` program.

fn main() -> std::process::ExitCode {
    gridcore::tools::cli::main::<teemo::tools::Options>(env!("CARGO_PKG_VERSION"))
}
