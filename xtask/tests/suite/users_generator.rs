//! `stress` and `generate` with the user's own generator, and `judge` with a reference.
//!
//! The programs are in `examples/sums.rs`. An input is a count and that many digits, and the right
//! answer is the sum of the digits.

use crate::{expect, folder_with, read};
use itertools::Itertools;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use xtask::commands::home::checkout;
use xtask::system::{compile, files};

static SUMS: LazyLock<PathBuf> = LazyLock::new(|| {
    let executable = files::executable(env!("CARGO_TARGET_TMPDIR").as_ref(), "sums");
    compile::rust(&checkout().join("xtask/examples/sums.rs"), "sums", &["-O"], &executable)
        .unwrap();
    executable
});

/// The command line for one of the programs, quoted as one word.
fn sums(arguments: &str) -> String {
    let path = SUMS.display().to_string();
    let command = format!("{} {arguments}", shlex::try_quote(&path).unwrap());
    shlex::try_quote(&command).unwrap().into()
}

fn stress(generator: &str, reference: &str, solution: &str) -> String {
    let generator = sums(&format!("generate {generator}"));
    let [reference, solution] = [reference, solution].map(sums);
    format!("stress --generator {generator} --reference {reference} --against {solution} --save .")
}

fn digits_in(input: impl AsRef<Path>) -> Vec<u64> {
    let numbers = read(input).split_whitespace().map(|word| word.parse().unwrap()).collect_vec();
    assert_eq!(numbers[0] as usize, numbers.len() - 1, "the input is not legal");
    numbers[1..].into()
}

#[test]
fn the_shortest_failing_input_is_found_however_the_generator_takes_its_seed() {
    for generator in [
        "seed-and-size",
        "only-a-seed",
        "last-is-the-seed",
        "no-arguments",
        "size-and-seed n=SIZE SEED",
    ] {
        let folder = folder_with(&[]);
        expect(&folder, &stress(generator, "right", "loses-a-repeat"), 1, &["Wrong answer"]);
        // No input of one digit fails. Of the 100 inputs of two digits, 10 fail.
        let digits = digits_in(folder.path().join("smallest.in"));
        assert!(digits.len() == 2 && digits[0] == digits[1], "{generator}: {digits:?}");
        assert_eq!(read(folder.path().join("smallest.out")), format!("{}\n", 2 * digits[0]));
    }
}

#[test]
fn size_stops_at_max_side_and_a_larger_failure_is_not_a_verdict() {
    let folder = folder_with(&[]);
    let line = stress("seed-and-size", "right", "holds-thirty") + " --seconds 0.5";
    expect(&folder, &format!("{line} --max-side 30"), 0, &["went up to SIZE 30"]);
    expect(&folder, &line, 0, &["went up to SIZE 10", "--max-side 1000: fails at SIZE"]);
    assert!(digits_in(folder.path().join("max-side.in")).len() > 30);

    expect(&folder, &format!("{line} --max-side 100000"), 1, &["the array is full"]);
    assert_eq!(digits_in(folder.path().join("smallest.in")).len(), 31);
}

#[test]
fn where_the_reference_gets_slow_only_a_crash_or_a_limit_can_fail() {
    let folder = folder_with(&[]);
    let flags = " --max-side 50 --seconds 1";
    let line = stress("seed-and-size", "hangs-from-seven", "right") + flags;
    expect(&folder, &line, 0, &["No difference", "only for crashes and limits"]);
    // On a busy machine, one second is too short to get to a SIZE above 30.
    let flags = " --max-side 50 --seconds 8";
    let line = stress("seed-and-size", "hangs-from-seven", "holds-thirty") + flags;
    expect(&folder, &line, 1, &["the array is full", "(the reference is too slow)"]);
    assert_eq!(digits_in(folder.path().join("large.in")).len(), 31);
}

#[test]
fn a_slow_solution_gets_its_growth_measured() {
    let line = stress("seed-and-size", "right", "quadratic") + " --max-side 5000 --timeout 1";
    expect(
        folder_with(&[]),
        &line,
        1,
        &["Time-out", "How it grows", "times as long, and it needs"],
    );
}

#[test]
fn outputs_are_compared_as_the_flags_say() {
    let folder = folder_with(&[]);
    let line = stress("seed-and-size", "right", "plus-a-little") + " --max-side 5 --seconds 0.1";
    expect(&folder, &format!("{line} --tolerance 1e-3"), 0, &["No difference"]);
    expect(&folder, &format!("{line} --tolerance 1e-6"), 1, &["Wrong answer"]);
    expect(&folder, &format!("{line} --route maybe"), 2, &["only --min-side and --max-side"]);
}

#[test]
fn a_broken_generator_or_reference_is_named_and_gives_no_verdict() {
    let folder = folder_with(&[]);
    for (generator, reference, parts) in [
        ("unknown", "right", &["the generator failed", "these arguments are refused"][..]),
        ("at-least-two", "right", &["the generator failed", "set --min-side"]),
        ("hangs-at-one", "right", &["the generator failed. Time-out"]),
        ("silent", "right", &["the generator printed nothing"]),
        ("constant", "right", &["the generator always prints the same input"]),
        ("seed-and-size", "crashes", &["the reference failed", "a message of the program"]),
        ("seed-and-size", "hangs", &["the reference failed. Time-out"]),
        ("seed-and-size", "says-nothing", &["the reference printed nothing"]),
        ("seed-and-size", "skips-one-digit", &["the reference printed nothing"]),
    ] {
        expect(&folder, &stress(generator, reference, "right"), 2, parts);
    }
    let both_silent = stress("seed-and-size", "says-nothing", "says-nothing");
    expect(&folder, &both_silent, 2, &["the reference printed nothing"]);
    assert!(!folder.path().join("smallest.in").exists());
}

#[test]
fn unusual_but_working_programs_get_a_verdict() {
    for (line, part) in [
        (stress("at-least-two", "right", "right") + " --min-side 2", "SIZE from 2 to 4"),
        (stress("seed-and-size", "skips-one-digit", "skips-one-digit"), "No difference"),
    ] {
        expect(folder_with(&[]), &format!("{line} --max-side 4 --seconds 0.1"), 0, &[part]);
    }
}

#[test]
fn a_generator_that_uses_the_clock_is_not_called_constant() {
    let line = stress("each-second", "right", "right") + " --max-side 4 --seconds 1.1";
    expect(folder_with(&[]), &line, 0, &["No difference", "a mistake is easy to miss"]);
}

#[test]
fn a_generated_set_has_different_inputs_with_the_right_sums_and_grows_to_max_side() {
    let folder = folder_with(&[]);
    let generate = format!("generate --generator {}", sums("generate seed-and-size"));
    expect(&folder, &format!("{generate} --tests t"), 2, &["needs a --reference"]);
    let line = format!("{generate} --reference {} --tests t --max-side 500", sums("right"));
    expect(&folder, &line, 0, &["20  SIZE 500", "20 tests"]);
    let test = |number: usize, extension| folder.path().join(format!("t/{number:02}.{extension}"));
    let inputs = (1..=20).map(|number| digits_in(test(number, "in"))).collect_vec();
    assert!(inputs.iter().all_unique());
    for (number, digits) in (1..).zip(&inputs) {
        assert_eq!(read(test(number, "out")), format!("{}\n", digits.iter().sum::<u64>()));
    }
    // The first test is the first call. A second run keeps the set, and another seed is refused.
    assert_eq!(expect(&folder, &format!("{generate} --size 1"), 0, &[]), read(test(1, "in")));
    expect(&folder, &line, 0, &[]);
    expect(&folder, &format!("{line} --seed 2"), 2, &["would be overwritten"]);
}

#[test]
fn judge_takes_missing_answers_from_a_reference_that_agrees_with_the_other_answers() {
    let folder = folder_with(&[
        ("t/01", "2\n1 2\n"),
        ("t/01.a", "3\n"),
        ("t/02", "2\n4 4\n"),
        ("t/02.desc", ""),
    ]);
    let judge = |reference, solution| {
        format!("judge --tests t --reference {} --against {}", sums(reference), sums(solution))
    };
    assert!(!expect(&folder, &judge("right", "right"), 0, &[]).contains("desc"));
    expect(&folder, &judge("right", "loses-a-repeat"), 1, &["WA", "expected: \"8\""]);
    expect(&folder, &judge("plus-a-little", "right"), 2, &["disagrees with the answer file"]);
    expect(&folder, &judge("crashes", "right"), 2, &["01: the reference failed", "a message of"]);
    expect(&folder, &judge("says-nothing", "right"), 2, &["the reference printed nothing"]);

    // An empty answer counts only if a solution that passes other tests agrees with it.
    std::fs::write(folder.path().join("t/03"), "1\n7\n").unwrap();
    expect(&folder, &judge("skips-one-digit", "skips-one-digit"), 0, &[]);
    expect(&folder, &judge("skips-one-digit", "right"), 2, &["the reference printed nothing"]);
    assert!(!folder.path().join("t/02.a").exists());
}

#[test]
fn the_manual_shows_the_whole_example_generator() {
    let generator = read(checkout().join("xtask/examples/cabbages/gen.py"));
    let (_, code) = generator.split_once("\n\n").unwrap();
    assert!(read(checkout().join("xtask/docs/generator.md")).contains(code));
}
