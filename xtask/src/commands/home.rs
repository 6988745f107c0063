//! Whether this program runs in a checkout of the repository, or is installed.

use std::path::PathBuf;
use std::sync::OnceLock;

/// Which of the two programs this is.
#[derive(Clone, Copy, PartialEq)]
pub enum Home {
    /// `cargo xtask`.
    Checkout,
    /// `gridcore`.
    Anywhere,
}

static HOME: OnceLock<Home> = OnceLock::new();

impl Home {
    /// Records this value for the rest of the run.
    pub(super) fn set(self) {
        HOME.get_or_init(|| self);
    }
}

fn is_installed() -> bool {
    HOME.get() == Some(&Home::Anywhere)
}

/// What the user types to run this program.
pub(super) fn invocation() -> &'static str {
    if is_installed() {
        "gridcore"
    } else {
        "cargo xtask"
    }
}

/// The top folder of the checkout.
pub fn checkout() -> PathBuf {
    // The value at run time is still right after a checkout is moved together with its build.
    let here = std::env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from);
    let here =
        here.filter(|dir| dir.ends_with("xtask")).unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    here.parent().expect("xtask is inside the workspace").into()
}

/// A folder for a command's output, in `target` of the checkout or else of the current folder.
pub(super) fn output_dir(name: &str) -> PathBuf {
    let home = Some(checkout()).filter(|root| !is_installed() && root.is_dir());
    home.unwrap_or_default().join("target").join(name)
}
