//! What a newcomer types first: a judge's name for a problem, a request for help, or a mistake.

use crate::{expect, folder_with, outcome, problem, words, xtask};
use xtask::problems::NamedProblem;

#[test]
fn a_judges_name_means_the_same_as_the_program_with_its_preset() {
    let folder = folder_with(&[]);
    for (names, long_form) in [
        (&["sdut-3526", "SDUT3526", "Teemo"][..], "teemo"),
        (&["zoj-3059", "'ZOJ 3059'"], "die"),
        (&["poj-1915", "PKU_1915"], "maze -- --preset poj-1915"),
        (&["hdu-1241", "POJ-1562", "UVa00572"], "maze -- --preset uva-572"),
        (&["hdu-1312"], "maze -- --preset poj-1979"),
        (&["hdu-1372", "poj-2243", "maze -- --preset HDU-1372"], "maze -- --preset uva-439"),
        (&["P1443", "luogu-1443"], "maze -- --preset luogu-p1443"),
        (&["baekjoon-2178"], "maze -- --preset boj-2178"),
        (&["'CSES Labyrinth'"], "maze -- --preset cses-1193"),
        (&["hdu-1242 -- --start R"], "maze -- --preset hdu-1242 --start R"),
    ] {
        let input_for = |name| expect(&folder, &format!("generate {name}"), 0, &[]);
        names.iter().for_each(|name| assert_eq!(input_for(*name), input_for(long_form), "{name}"));
    }
    let cpp = |name| expect(&folder, &format!("bundle -o - --lang c++ {name}"), 0, &[]);
    assert_eq!(cpp("HDU-1242"), cpp("maze -- --preset hdu-1242"));
    expect(&folder, "bundle sdut-3526 -o a.rs", 0, &["add --lang c++"]);
}

#[test]
fn no_two_problems_have_the_same_name() {
    for name in maze::tools::presets::names() {
        assert_eq!(NamedProblem::find(name).unwrap().name, name);
    }
}

#[test]
fn the_same_problem_is_compared_as_the_named_judge_does() {
    let refuses_a_blank = |name: &str| {
        let statement = problem("maze").with_options(&words(&format!("--preset {name}"))).unwrap();
        let checker =
            xtask::solutions::checker::Checker::new(Some(&*statement), Default::default());
        checker.rule(b"1 1\n@\n0 0\n", "1\n", "1 \n").unwrap().verdict.is_failure()
    };
    assert_eq!(["hdu-1241", "uva-572"].map(refuses_a_blank), [true, false]);
}

#[test]
fn an_unknown_name_is_told_what_to_do_and_gets_no_similar_name() {
    let folder = folder_with(&[]);
    for line in
        ["stress hdu-1243 --against a", "generate poj-2178", "judge x --tests . --against a"]
    {
        let said = expect(&folder, line, 2, &["hdu-1242, ", "`-- --help`", "--generator"]);
        assert!(!said.contains("did you mean") && !said.contains("similar"), "{said}");
    }
    expect(&folder, "bundle hdu-1243", 2, &["hdu-1242, ", "`-- --help`"]);
}

#[test]
fn a_solution_without_its_flag_is_told_the_flag() {
    for line in ["stress a.cpp", "stress hdu-1242 a.cpp", "judge a.cpp --tests ."] {
        expect(folder_with(&[("a.cpp", "")]), line, 2, &["write --against before the file a.cpp"]);
    }
}

#[test]
fn every_command_with_options_lists_them_and_the_presets() {
    let folder = folder_with(&[]);
    for command in ["stress", "judge", "generate", "bundle", "dist"] {
        expect(&folder, &format!("{command} maze -- --help"), 0, &["--layout", "sr sc gr gc"]);
        expect(&folder, &format!("{command} -- -h"), 0, &["--layout"]);
        let teemo = expect(&folder, &format!("{command} sdut-3526 -- --help"), 0, &["mushroom"]);
        assert!(!teemo.contains("--layout"));
        expect(&folder, &format!("{command} maze -- --list-presets"), 0, &["(also hdu-1312)"]);
    }
    // Here `-h` is the value of an option.
    let said = expect(&folder, "generate maze -- --not-found -h", 0, &[]);
    assert!(!said.contains("Usage"), "{said}");
}

#[test]
fn short_help_has_a_few_flags_and_long_help_has_all() {
    let folder = folder_with(&[]);
    for command in ["stress", "judge", "generate"] {
        let short = expect(&folder, &format!("{command} -h"), 0, &["--reference", "Examples:"]);
        assert!(short.lines().count() <= 23 && !short.contains("--any-case"), "{short}");
        expect(&folder, &format!("{command} --help"), 0, &["--reference", "--any-case"]);
    }
}

#[test]
fn a_statements_letter_in_a_layout_is_told_what_the_fields_mean() {
    for layout in ["'N M chars'", "'H W chars'"] {
        let line = format!("generate maze -- --layout {layout}");
        expect(folder_with(&[]), &line, 2, &["write R C", "rows, columns, layers"]);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_missing_compiler_is_told_what_to_install() {
    let sources = [("a.cpp", "g++"), ("b.java", "default-jdk"), ("c.py", "python3")];
    for (source, package) in sources {
        // The only program on this PATH is the package manager.
        let folder = folder_with(&[("bin/apt", ""), (source, "")]);
        let mut stress = xtask(&format!("stress poj-1915 --against {source}"));
        stress.current_dir(&folder).env("PATH", folder.path().join("bin")).env_remove("CXX");
        let (status, _, message) = outcome(&mut stress);
        assert!(status == 2 && message.contains(&format!("apt install {package}")), "{message}");
    }
}
