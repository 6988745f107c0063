//! The `maze` program.

fn main() -> std::process::ExitCode {
    gridcore::tools::cli::main::<maze::tools::Options>(env!("CARGO_PKG_VERSION"))
}
