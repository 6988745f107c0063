//! The `die` program.

fn main() -> std::process::ExitCode {
    gridcore::tools::cli::main::<die::tools::Options>(env!("CARGO_PKG_VERSION"))
}
