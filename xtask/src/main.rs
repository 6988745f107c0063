//! x
use clap::Parser;
#[derive(Parser)]
enum C {
    Bundle(xtask::bundle::Args),
    Dist(xtask::bundle::Args),
}
fn main() -> anyhow::Result<()> {
    match C::parse() {
        C::Bundle(a) => xtask::bundle::run(&a),
        C::Dist(a) => xtask::dist::run(&a),
    }
}
