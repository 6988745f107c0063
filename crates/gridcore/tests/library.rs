//! The reader, the grid and the cube, as a user's program sees them.

use gridcore::cases::run_on;
use gridcore::cube::Orientation;
use gridcore::grid::{Direction, Grid, Point, Size};
use gridcore::input::{Input, Result};
use std::collections::HashSet;

#[test]
fn the_cube_follows_the_roll_rule() {
    let labels = ["top", "bottom", "back", "front", "left", "right"];
    let after = |way| Orientation::default().roll(way).show(labels);
    assert_eq!(after(Direction::Down), ["back", "front", "bottom", "top", "left", "right"]);
    assert_eq!(after(Direction::Right), ["left", "right", "back", "front", "bottom", "top"]);
    assert_eq!(Orientation::all().map(|turn| turn.show(labels)).collect::<HashSet<_>>().len(), 24);
    for turn in Orientation::all() {
        for way in Direction::ALL {
            assert_eq!(turn.roll(way).roll(way.opposite()), turn);
            assert_ne!(turn.roll(way).is_odd(), turn.is_odd());
        }
    }
}

#[test]
fn numbers_reach_both_ends_of_64_bits() {
    let echo = |input: &mut Input| input.number("a number", i128::MIN..=i128::MAX);
    let zeros = "0".repeat(300_000);
    let text = format!("-9223372036854775808 18446744073709551615 -0 +{zeros}7");
    assert_eq!(run_on(&text, echo).unwrap(), "-9223372036854775808\n18446744073709551615\n0\n7\n");
    for beyond in ["-9223372036854775809", "18446744073709551616", &"9".repeat(5000)] {
        assert!(run_on(beyond, echo)
            .unwrap_err()
            .contains("expected a number that fits in 64 bits"));
    }
    for word in ["-", "+", "1-", "--1", "1.0", "1e3", "0x1", "１"] {
        assert!(run_on(word, echo)
            .unwrap_err()
            .ends_with(&format!("expected a number, found {word:?}")));
    }
}

#[test]
fn places_count_characters_and_every_kind_of_line_end() {
    let digit = |input: &mut Input| input.number("a digit", 0..=9);
    let place =
        |text: &str| run_on(text, digit).unwrap_err().split(": ").nth(1).unwrap().to_string();
    assert_eq!(place("1\n2\r\n3\r4\r\r\n\u{3000}\t x"), "line 6, column 4 (case 5)");
    assert_eq!(
        place(&format!("{}  x", "1\r\n".repeat(100_000))),
        "line 100001, column 3 (case 100001)"
    );
    assert_eq!(place(&format!("{}x", "\u{a0}".repeat(100_000))), "line 1, column 100001 (case 1)");
}

#[test]
fn a_count_of_cases_is_kept_to() {
    fn double(input: &mut Input) -> Result<u32> {
        input.case_count()?;
        Ok(2 * input.number("a number", 0..=9)?)
    }
    assert_eq!(run_on("2 3 4 5", double).unwrap(), "6\n8\n");
    assert_eq!(run_on("0", double).unwrap(), "");
    assert!(run_on("3 3 4", double)
        .unwrap_err()
        .ends_with("expected case 3 of 3, found the end of the input"));
}

#[test]
fn grids_are_read_in_rows() {
    let corner = |input: &mut Input| {
        let size = Size::read(input, 6)?;
        let mut grid = Grid::read_numbers(input, size, -9..=9)?;
        grid[size.last()] += 100;
        Ok(grid[size.last()] + grid[Point { row: 0, col: 1 }])
    };
    assert_eq!(run_on("2 3  1 -2 3  4 5 6", corner).unwrap(), "104\n");
    assert!(run_on("2 4", corner)
        .unwrap_err()
        .contains("columns from 1 to 3 (a board has at most 6 cells), found \"4\""));

    let stars = |input: &mut Input| {
        Ok(format!("{:?}", Grid::read_chars(input, Size { rows: 2, cols: 2 }, ".★")?.find('★')))
    };
    assert_eq!(run_on(". .\n★.", stars).unwrap(), "[Point { row: 1, col: 0 }]\n");
    assert!(run_on(".x", stars).unwrap_err().ends_with("expected one of \".★\", found \"x\""));
}
