//! `cargo xtask dist`: a bundle as one small executable.

use super::bundle::{deliver, Packing};
use crate::bundler::Bundle;
use anyhow::{ensure, Result};

/// Other systems, such as macOS, have no static C library.
const STATIC: bool = cfg!(any(target_os = "linux", windows));

/// Builds the executable in a temporary folder, and copies it only if the build succeeds.
pub(super) fn run(args: &Packing) -> Result<()> {
    let file = args.claim("dist", std::env::consts::EXE_SUFFIX)?;
    let bundle = Bundle::new(&args.target, &args.options)?;
    let crates = bundle.other_crates()?.join(", ");
    ensure!(
        crates.is_empty(),
        "dist cannot link other crates, and the program uses {crates}; use `cargo build --release`"
    );
    let mut flags =
        vec!["-Copt-level=3", "-Ccodegen-units=1", "-Clto", "-Cpanic=abort", "-Cstrip=symbols"];
    flags.extend(STATIC.then_some("-Ctarget-feature=+crt-static"));
    let executable = bundle.compile(&flags)?;
    let linking = match std::env::consts::OS {
        "linux" => "statically linked".into(),
        system => format!("for {system} only, and it needs the system's own libraries"),
    };
    let bytes = std::fs::read(&executable)?;
    deliver(file.as_ref(), &bytes, &format!("{} bytes, {linking}", bytes.len()))?;
    if let Some(file) = file.filter(|file| !file.is_device()) {
        std::fs::set_permissions(file.path(), executable.metadata()?.permissions())?;
    }
    Ok(())
}
