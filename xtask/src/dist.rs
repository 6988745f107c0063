//! `cargo xtask dist`: a bundle as one small executable.

use crate::bundle::{Args, Bundle};
use crate::workspace;
use anyhow::Result;

/// macOS, for one, has no static C library.
const STATIC: bool = cfg!(any(target_os = "linux", windows));

/// Builds the executable, and puts it in place once it is whole.
pub fn run(args: &Args) -> Result<()> {
    let bundle = Bundle::new(&args.target, &args.options)?;
    let output = bundle
        .destination(args, workspace::executable(&workspace::output_dir("dist"), &bundle.name))?;
    let mut flags =
        vec!["-Copt-level=3", "-Ccodegen-units=1", "-Clto", "-Cpanic=abort", "-Cstrip=symbols"];
    flags.extend(STATIC.then_some("-Ctarget-feature=+crt-static"));
    workspace::install(&bundle.compile(&flags)?, &output)?;
    let linking = match (cfg!(target_os = "linux"), std::env::consts::OS) {
        (true, _) => "statically linked".into(),
        (_, system) => format!("for {system} only, and it needs the system's own libraries"),
    };
    println!("{}: {} bytes, {linking}", output.display(), output.metadata()?.len());
    Ok(())
}
