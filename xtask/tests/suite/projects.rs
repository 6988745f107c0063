//! Each submission is built with all its own files, and without the files of other students.

use crate::{expect, folder_with, outcome, read, xtask, xtask_in};
use itertools::Itertools;
use tempfile::TempDir;

const C_MAIN: &str = "#include <stdio.h>\n#include \"add.h\"\n\
    int main(void) { int a, b; scanf(\"%d%d\", &a, &b); printf(\"%d\\n\", add(a, b)); return 0; }";
const C_HEADER: &str = "int add(int a, int b);";
const C_PART: &str = "/* Called by main(). */ int add(int a, int b) { return a + b; }";
const JAVA_MAIN: &str = "public class App { public static void main(String[] words) { \
    var in = new java.util.Scanner(System.in); System.out.println(Adder.add(in.nextInt(), in.nextInt())); } }";
const JAVA_PART: &str =
    "public class Adder { public static int add(int a, int b) { return a + b; } }";
const PYTHON: &str = "print(sum(map(int, input().split())))";
const RUST_MAIN: &str = "fn main() { println!(\"{}\", add::FIVE) }";

/// One test in `t`, whose answer is 5, and these files in `class`.
fn class(files: &[(&str, &str)]) -> TempDir {
    let names = files.iter().map(|(name, _)| format!("class/{name}")).collect_vec();
    let files = names.iter().zip(files).map(|(name, (_, text))| (name.as_str(), *text));
    folder_with(&files.chain([("t/1.in", "2 3\n"), ("t/1.out", "5\n")]).collect_vec())
}

/// Each student's number of passed tests, and then the whole CSV file with the report.
fn grades(folder: &TempDir) -> (String, String) {
    let (_, screen) = xtask_in(folder, "judge --tests t --against class --grades g.csv");
    let sheet = read(folder.path().join("g.csv"));
    let rows = sheet.lines().skip(1).map(|row| row.split(',').take(2).join("="));
    (rows.collect_vec().join(" "), sheet + &screen)
}

#[track_caller]
fn expect_grades(files: &[(&str, &str)], expected: &str) -> String {
    let (grades, all) = grades(&class(files));
    assert_eq!(grades, expected, "{all}");
    all
}

#[test]
fn canvas_has_one_row_a_student() {
    let with_a_module = format!("mod add; {RUST_MAIN}");
    let files = [
        ("ann_11_501_main-1.rs", &*with_a_module),
        ("ann_11_502_add-1.rs", "pub const FIVE: u8 = 5;"),
        ("ann_LATE_12_503_main.rs", &with_a_module),
        ("ann_LATE_12_504_add.rs", "pub const FIVE: u8 = 6;"),
        ("bob_13_505_work.zip", "PK"),
    ];
    expect_grades(&files, "ann_11=1 ann_12=0 bob=");
    let five = "fn main() { println!(\"5\") }";
    let teachers_names = [("hw_1_2021001_ann.rs", five), ("hw_1_2021002_bob.rs", five)];
    expect_grades(&teachers_names, "hw_1_2021001_ann.rs=1 hw_1_2021002_bob.rs=1");
}

#[test]
fn a_cargo_package_is_built_with_its_library_and_without_its_build() {
    let files = [
        ("ann/Cargo.toml", "[package]\nname = \"add\""),
        ("ann/src/main.rs", RUST_MAIN),
        ("ann/src/lib.rs", "pub const FIVE: u8 = 5;"),
        ("ann/target/CACHEDIR.TAG", ""),
        ("ann/target/debug/build/probe.rs", "fn main() {}"),
        ("ann/tests/sum.rs", "fn main() {}"),
    ];
    expect_grades(&files, "ann=1");
    expect(class(&files), "judge --tests t --against class/ann", 0, &["1 of 1"]);
    // A `src` folder with the teacher's starter code does not make the class one project.
    expect_grades(&[&files[..], &[("src/main.rs", "fn main() {}")]].concat(), "ann=1 src=0");
}

#[test]
fn a_wrong_guess_at_the_main_file_costs_no_marks() {
    let files = [
        ("ann/main.rs", "fn main() { std::io::stdin().lines().next(); }"),
        ("ann/test/a.rs", "fn main() { println!(\"5\") }"),
    ];
    let sheet = expect_grades(&files, "ann=");
    assert!(sheet.contains("test/a.rs passes 1"), "{sheet}");
}

#[test]
#[ignore = "needs C and Java"]
fn subfolders_packages_and_headers_belong_to_the_program() {
    let in_a_package = format!("package app; import model.Adder; {JAVA_MAIN}");
    let with_its_own_test = JAVA_PART.replacen('{', "{ public static void main(String[] a) {}", 1);
    let part = format!("package model; {with_its_own_test}");
    let without_a_header = C_MAIN.replace("#include \"add.h\"", C_HEADER);
    let as_on_windows = C_MAIN.replace("add.h", "lib\\Add.h");
    let files = [
        ("ann/src/app/App.java", &*in_a_package),
        ("ann/src/model/Adder.java", &part),
        ("ann/src/module-info.java", "module homework {}"),
        ("bob/src/main.c", C_MAIN),
        ("bob/src/util/add.c", C_PART),
        ("bob/include/add.h", C_HEADER),
        ("bob/cmake-build-debug/CMakeFiles/CompilerIdC/id.c", "int main(void) { return 9; }"),
        ("cy/main.c", &without_a_header),
        ("cy/sums.c", C_PART),
        ("fay/main.c", C_MAIN),
        ("fay/add.h", C_HEADER),
        ("fay/sums.c", C_PART),
        ("fay/old/add.c", &C_PART.replace('+', "-")),
        ("gus/src/main.c", C_MAIN),
        ("gus/add.h", C_HEADER),
        ("gus/lib/sums.c", C_PART),
        ("gus/tests/sums-test.c", "#include <gtest/gtest.h>"),
        ("hal_11_501_main.c", &C_MAIN.replace("add.h", "../include/add.h")),
        ("hal_11_502_add.h", C_PART),
        ("dee/main.c", &as_on_windows),
        ("dee/lib/add.h", C_PART),
        ("eve/new/App.java", JAVA_MAIN),
        ("eve/new/Helpers.java", &JAVA_PART.replace("public class", "class")),
    ];
    expect_grades(&files, "hal=1 ann=1 bob=1 cy=1 dee=1 eve=1 fay=1 gus=1");
    let alone = "class/ann/src/app/App.java class/bob/src/main.c class/cy/main.c";
    expect(class(&files), &format!("judge --tests t --against {alone}"), 0, &[]);
}

#[test]
#[ignore = "needs Python"]
fn python_imports_its_own_modules_and_no_classmates() {
    let reader = "def numbers(): return map(int, input().split())";
    let files = [
        ("ann.py", &*format!("import random, queue\nqueue.Queue()\n{PYTHON}")),
        ("bisect.py", PYTHON),
        ("bob/main.py", "import reader\nprint(sum(reader.numbers()))"),
        ("bob/reader.py", reader),
        ("bob/tests/test_main.py", "import main"),
        ("bob/venv/pyvenv.cfg", ""),
        ("bob/venv/bin/activate_this.py", "open(__file__)"),
        ("cy/app/main.py", "from app.io.reader import numbers\nprint(sum(numbers()))"),
        ("cy/app/io/reader.py", reader),
        ("cy/test_sum.py", "import unittest"),
        ("dee/app/__init__.py", ""),
        ("dee/app/__main__.py", "from .reader import numbers\nprint(sum(numbers()))"),
        ("dee/app/reader.py", reader),
        ("eve.py", "import ann"),
        ("fay.py", "if True\n    print(5)"),
        ("queue.py", &format!("import queue\n{PYTHON}")),
    ];
    let expected = "ann.py=1 bisect.py=1 bob=1 cy=1 dee=1 eve.py= fay.py=0 queue.py=1";
    let sheet = expect_grades(&files, expected);
    assert!(sheet.contains("it imports ann") && sheet.contains("line 1: SyntaxError"), "{sheet}");
    expect(class(&files), "judge --tests t --against class/ann.py class/bob/main.py", 0, &[]);
}

#[test]
#[ignore = "needs C, Java and Python"]
fn what_this_machine_lacks_is_no_compile_error() {
    let with = |header: &str, call: &str| {
        let head = format!("#include <{header}>\n{C_PART}");
        C_MAIN
            .replace("#include \"add.h\"", &head)
            .replace("return 0", &format!("{call}; return 0"))
    };
    let files = [
        ("a.c", &*with("conio.h", "getch()")),
        ("b.cpp", &with("Windows.h", "Sleep(9); system(\"pause\")")),
        ("c.cpp", &with("windows.h", "GetStdHandle(1)")),
        ("d.cpp", &with("windows.h", "+")),
        ("e.cpp", &with("boost/no_such.hpp", "")),
        ("f.c", &with("stdlib.h", "itoa(1, 0, 10)")),
        ("g.c", C_MAIN),
        ("h.java", &format!("import org.apache.commons.cli.*; {JAVA_MAIN}")),
        ("i.py", &format!("import no_such_library\n{PYTHON}")),
    ];
    let sheet =
        expect_grades(&files, "a.c=1 b.cpp=1 c.cpp= d.cpp=0 e.cpp= f.c= g.c=0 h.java= i.py=");
    let row = sheet.lines().find(|row| row.starts_with("a.c,"));
    assert!(
        row.is_some_and(|row| row.contains("It includes the Windows header conio.h")),
        "{sheet}"
    );

    let folder = class(&files);
    let mut judge = xtask("judge --tests t --against class/a.c");
    let (status, report, _) =
        outcome(judge.current_dir(&folder).env("CFLAGS", "-fno-such").env("CXXFLAGS", "-fno-such"));
    assert!(status == 2 && report.contains("cannot even build an empty program"), "{report}");
}

#[test]
fn a_program_that_reads_no_input_is_no_second_solution() {
    let right = "fn main() { std::io::stdin().lines().next(); println!(\"5\") }";
    let driver = "fn main() { println!(\"all tests passed\") }";
    let files = [
        ("ann/solution.rs", right),
        ("ann/check.rs", driver),
        ("bob/main.js", "console.log(5)"),
        ("bob/generator.rs", driver),
        ("cy/main.rs", driver),
    ];
    let sheet = expect_grades(&files, "ann=1 bob= cy=0");
    assert!(sheet.contains("bob/main.js"), "{sheet}");
}
