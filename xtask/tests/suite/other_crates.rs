//! A program that uses gridcore beside other crates.

use crate::{expect, folder_with, read};
use tempfile::TempDir;
use xtask::bundler::Bundle;
use xtask::commands::home::checkout;

const PROGRAM: &str = r#"#[macro_use]
extern crate reader;
use gridcore::prelude::*;

fn main() {
    let map = Grid::from_rows(rows!());
    // A variable is no use of the crate with the same name.
    let spare = flood::distances(&map, &SIDES, map.find('S'), |&cell| cell != '#');
    print!("{}", other_name::twice(spare.cost_to(map.find_one('E')).unwrap()));
}"#;

fn manifest(name: &str, rest: &str) -> String {
    format!("[package]\nname = '{name}'\nversion = '1.2.3'\nedition = '2021'\n{rest}")
}

/// A Cargo package whose dependencies are in its own folders, so that no test needs the network.
fn package() -> TempDir {
    let dependencies = format!(
        "[dependencies]
        gridcore = {{ path = '{}' }}
        reader = {{ path = 'reader' }}
        other_name = {{ path = 'small-sums', package = 'small-sums' }}
        spare = {{ path = 'spare' }}",
        checkout().join("crates/gridcore").display()
    );
    folder_with(&[
        ("Cargo.toml", &manifest("contest", &dependencies)),
        ("src/lib.rs", "pub const MINE: u8 = 1;"),
        ("src/bin/a.rs", PROGRAM),
        ("src/bin/typo.rs", "fn main() {\n let _: u8 = other_name::twice(1);\n}"),
        ("src/bin/own.rs", "fn main() { print!(\"{}\", contest::MINE) }"),
        ("reader/Cargo.toml", &manifest("reader", "[dependencies]\ninner = { path = '../inner' }")),
        (
            "reader/src/lib.rs",
            "pub use inner::ROWS;
            #[macro_export] macro_rules! rows { () => { $crate::ROWS.map(str::chars) } }",
        ),
        ("inner/Cargo.toml", &manifest("inner", "")),
        ("inner/src/lib.rs", r#"pub static ROWS: [&str; 2] = ["S#E", "..."];"#),
        ("small-sums/Cargo.toml", &manifest("small-sums", "")),
        ("small-sums/src/lib.rs", "pub fn twice(n: u64) -> u64 { 2 * n }"),
        ("spare/Cargo.toml", &manifest("spare", "")),
        ("spare/src/lib.rs", ""),
    ])
}

#[test]
fn other_crates_are_left_to_the_judge_and_named() {
    let folder = package();
    let said = expect(&folder, "bundle src/bin/a.rs -o out.rs", 0, &[]);
    let (_, crates) = said.split_once("the judge must have these crates: ").unwrap();
    assert_eq!(
        crates.trim_end().replace(" (from a folder on your computer)", ""),
        "reader 1.2.3, small-sums 1.2.3 (as other_name)"
    );
    let text = read(folder.path().join("out.rs"));
    assert!(text.starts_with(PROGRAM) && !text.contains("fn twice") && !text.contains("mod maze"));
    let bundle = Bundle::new(&folder.path().join("src/bin/a.rs"), &[]).unwrap();
    assert_cmd::Command::new(bundle.compile(&[]).unwrap()).assert().stdout("8");

    expect(&folder, "bundle src/bin/typo.rs", 2, &["mismatched types", "typo.rs:2:"]);
    expect(&folder, "bundle src/bin/own.rs", 2, &["uses the crate contest"]);
    expect(&folder, "dist src/bin/a.rs", 2, &["cargo build --release"]);
    std::fs::write(folder.path().join("inner/src/lib.rs"), "not Rust").unwrap();
    expect(&folder, "bundle src/bin/a.rs", 2, &["cannot build the dependencies", "inner"]);
}

#[test]
fn a_bundle_has_the_gridcore_that_the_package_names() {
    let dependency = "[dependencies]\ngridcore = { path = 'copy' }";
    let folder = folder_with(&[
        ("Cargo.toml", &manifest("contest", dependency)),
        ("src/main.rs", "fn main() { print!(\"{}\", gridcore::grid::MAX_CELLS) }"),
        ("copy/Cargo.toml", &manifest("gridcore", "")),
        ("copy/src/lib.rs", "pub mod grid;"),
        ("copy/src/grid.rs", "pub const MAX_CELLS: usize = 7;"),
    ]);
    let bundle = Bundle::new(&folder.path().join("src/main.rs"), &[]).unwrap();
    assert_cmd::Command::new(bundle.compile(&[]).unwrap()).assert().stdout("7");
}
