//! `generate` still makes the inputs that it made when it was released.

use crate::{outcome, xtask};
use clap::ValueEnum;
use itertools::Itertools;
use xtask::problems::boards::Shape;

/// The arguments and the expected value on each line of a table.
fn rows(table: &str) -> Vec<(&str, &str)> {
    let lines = table.lines().filter(|line| !line.starts_with('#'));
    lines.map(|line| line.split_once('\t').unwrap()).collect()
}

/// Runs `generate` with `flags` put after the problem, which is the first of `arguments`.
fn generate(arguments: &str, flags: &str) -> assert_cmd::Command {
    let (problem, rest) = arguments.split_once(' ').unwrap_or((arguments, ""));
    xtask(&format!("generate {problem} {flags} {rest}"))
}

fn checksum(text: &str) -> String {
    format!("{:08x}", crc32fast::hash(text.as_bytes()))
}

#[test]
fn a_seed_gives_the_released_input_for_every_preset_and_shape() {
    let shapes = Shape::value_variants().iter().filter_map(Shape::to_possible_value);
    let flags = shapes.map(|shape| format!("--shape {}", shape.get_name()));
    let flags = [String::new()].into_iter().chain(flags).collect_vec();
    let rows = rows(include_str!("../released/inputs.tsv"));
    for &(arguments, expected) in &rows {
        let run = |flag| outcome(&mut generate(arguments, &format!("--seed 7 --cases 12 {flag}")));
        let inputs = flags.iter().map(run).filter(|(status, ..)| *status == 0);
        assert_eq!(inputs.map(|(_, input, _)| checksum(&input)).join(" "), expected, "{arguments}");
    }
    for preset in maze::tools::presets::PRESETS {
        assert!(rows.iter().any(|row| row.0.ends_with(preset.name)), "{} has no row", preset.name);
    }
}

#[test]
fn a_set_begins_with_the_released_tests() {
    for (arguments, expected) in rows(include_str!("../released/sets.tsv")) {
        let folder = tempfile::tempdir().unwrap();
        generate(arguments, "--tests .").current_dir(&folder).assert().success();
        let (count, expected) = expected.split_once(' ').unwrap();
        let input = |number: u32| crate::read(folder.path().join(format!("{number:02}.in")));
        let inputs = (1..=count.parse().unwrap()).map(input).join("");
        assert_eq!(checksum(&inputs), expected, "{arguments}");
    }
}
