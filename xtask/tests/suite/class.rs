//! `judge` on a class's folder: every student gets a row, and no student affects another's row.
#![cfg(unix)]

use crate::{expect, folder_with, read};
use itertools::Itertools;
use std::os::unix::fs::{symlink, PermissionsExt};
use tempfile::TempDir;

const RIGHT: &str = "#!/bin/sh\nread a b; echo $((a + b))";
const ALWAYS_3: &str = "#!/bin/sh\necho 3";

/// Two tests in `t`, and these files in `class`. As on a USB drive, all have execute permission.
fn class(files: &[(&str, &str)]) -> TempDir {
    let folder =
        folder_with(&[("t/1.in", "1 2"), ("t/1.out", "3"), ("t/2.in", "2 2"), ("t/2.out", "4")]);
    for (name, text) in files {
        let path = folder.path().join("class").join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, text).unwrap();
        std::fs::set_permissions(path, PermissionsExt::from_mode(0o755)).unwrap();
    }
    folder
}

#[test]
fn every_entry_gets_one_row() {
    let folder = class(&[
        ("007/a", ALWAYS_3),
        ("=1+1/a", RIGHT),
        ("built/main.rs", "mod part; fn main() { println!(\"{}\", part::FOUR) }"),
        ("built/part.rs", "pub const FOUR: u8 = 4;"),
        ("built/main", RIGHT),
        ("crlf/a", "#!/bin/sh\r\necho 3\r\n"),
        ("empty/.DS_Store", ""),
        ("exe/a.exe", "MZ\0\0"),
        ("killer/a", "#!/bin/sh\nkill -9 $PPID"),
        ("object/a.o", "\x7fELF\0\0\0\0\0\0\0\0\0\0\0\0\x01\0"),
        ("remembers/a", "#!/bin/sh\nif [ -e seen ]; then echo 4; else echo 3; fi; touch seen"),
        ("twice/a", RIGHT),
        ("twice/b", ALWAYS_3),
        ("typo.rs", "fn main() { missing() }"),
        ("zipped/work.zip", "PK"),
        ("张三/a", RIGHT),
    ]);
    symlink("nowhere", folder.path().join("class/link.cpp")).unwrap();
    let screen = expect(&folder, "judge --tests t --against class --grades g.csv", 1, &[]);
    let table = screen.lines().take_while(|line| !line.is_empty()).collect_vec();
    // A heading, 14 entries, and a second solution of one of them.
    assert_eq!(table.len(), 1 + 14 + 1, "{screen}");

    let grades = read(folder.path().join("g.csv"));
    let grades = grades.strip_prefix('\u{feff}').unwrap();
    let rows: Vec<_> =
        csv::Reader::from_reader(grades.as_bytes()).into_records().try_collect().unwrap();
    let expected = [
        ("'007", "1", "WA on 2.in", ""),
        ("'=1+1", "2", "", ""),
        ("built", "1", "WA on 1.in", ""),
        ("crlf", "", "", "Windows line end"),
        ("empty", "", "", "empty"),
        ("exe", "", "", "no source"),
        ("killer", "", "", "was ended"),
        ("link.cpp", "", "", "no source"),
        ("object", "", "", "no source"),
        ("remembers", "1", "WA on 2.in", ""),
        ("twice", "", "", "class/twice/a passes 2; class/twice/b passes 1"),
        ("typo.rs", "0", "CE", "missing"),
        ("zipped", "", "", "zip"),
        ("张三", "2", "", ""),
    ];
    for (row, (name, passed, failure, note)) in rows.iter().zip_eq(expected) {
        assert_eq!([&row[0], &row[1], &row[2], &row[3]], [name, passed, "2", failure]);
        assert!(row[5].contains(note) && row[5].is_empty() == note.is_empty(), "{row:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_prints_the_table_so_far() {
    let impatient = format!("#!/bin/sh\n{}", crate::stress::PRESS_CTRL_C);
    let folder = class(&[("a", RIGHT), ("b", &impatient), ("c", RIGHT)]);
    expect(&folder, "judge --tests t --against class/a --grades g.csv", 0, &[]);
    let finished = read(folder.path().join("g.csv"));
    let screen = expect(
        &folder,
        "judge --tests t --against class --grades g.csv",
        2,
        &["class/c: not judged: interrupted"],
    );
    assert!(screen.split_whitespace().join(" ").contains("passed 2 of 2 ? ?"), "{screen}");
    assert_eq!(read(folder.path().join("g.csv")), finished);
}

#[test]
fn the_sheet_of_an_earlier_run_is_no_student() {
    let folder = class(&[("a", RIGHT)]);
    for _ in 0..2 {
        expect(&folder, "judge --tests t --against class --grades class/g.csv", 0, &[]);
        assert_eq!(read(folder.path().join("class/g.csv")).lines().count(), 2);
    }
}
