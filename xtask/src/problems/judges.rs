//! What we know about each judge: how it compares outputs, its memory limits, and its languages.

use super::Leniency;
use gridcore::tools::cli;

/// How a judge checks the solutions of one problem.
#[derive(Clone, Copy, Default)]
pub struct Judging {
    /// Which outputs the judge accepts.
    pub leniency: Leniency,
    /// The memory limit in bytes, if it is known.
    pub memory: Option<u64>,
    /// Whether the judge rejects a route with more steps than the board has cells.
    pub(super) limits_routes: bool,
}

struct Row {
    /// How the problem's name begins.
    prefix: &'static str,
    flags: &'static str,
    mebibytes: Option<u64>,
    limits_routes: bool,
}

const fn row(prefix: &'static str, flags: &'static str, mebibytes: Option<u64>) -> Row {
    Row { prefix, flags, mebibytes, limits_routes: false }
}

/// The first row whose prefix matches is used.
const JUDGES: [Row; 9] = [
    Row { limits_routes: true, ..row("cses-1194", "--any-route", Some(512)) },
    row("cses-", "", Some(512)),
    row("hdu-1253", "--no-extra-blanks", Some(32)),
    row("hdu-", "--no-extra-blanks", None),
    row("kattis-", "--any-spacing --any-case", None),
    row("luogu-p1443", "--any-spacing", None),
    row("sdut-3526", "--any-blank-lines", Some(64)),
    row("sdut-", "--any-blank-lines", None),
    row("zoj-", "--no-extra-blanks", None),
];

/// How the names begin on the judges that have no Rust, or only a Rust that is too old for a
/// bundle.
const WITHOUT_RUST: [&str; 4] = ["hdu-", "poj-", "sdut-", "uva-"];

/// Whether the judge that calls a problem `name` is known to refuse a Rust bundle.
pub(crate) fn refuses_rust(name: &str) -> bool {
    WITHOUT_RUST.iter().any(|prefix| name.starts_with(prefix))
}

impl Judging {
    /// For the problem that a judge calls `name`, such as `hdu-1242`.
    pub(super) fn of(name: &str) -> Judging {
        let Some(row) = JUDGES.iter().find(|row| name.starts_with(row.prefix)) else {
            return Judging::default();
        };
        let words: Vec<_> = row.flags.split_whitespace().map(String::from).collect();
        Judging {
            leniency: cli::parse(&words).expect("our own flags are well-formed"),
            memory: row.mebibytes.map(|count| count << 20),
            limits_routes: row.limits_routes,
        }
    }
}
