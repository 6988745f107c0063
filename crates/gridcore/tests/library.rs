//! The reader, the grid and the cube, as a user's program sees them.

use gridcore::cases::{run_on, run_once_on};
use gridcore::input::Result;
use gridcore::prelude::*;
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
fn the_top_and_the_front_decide_the_other_faces() {
    let labels = [10, 20, 30, 40, 50, 60];
    let faces = [Face::Top, Face::Bottom, Face::Back, Face::Front, Face::Left, Face::Right];
    for orientation in Orientation::all() {
        let shown @ [top, bottom, _, front, ..] = orientation.show(labels);
        assert_eq!(faces.map(|face| orientation.face(labels, face)), shown);
        assert_eq!(Orientation::with_top_and_front(labels, top, front), Some(orientation));
        assert_eq!(Orientation::with_top_and_front(labels, top, bottom), None);
        assert_eq!(Orientation::with_top_and_front(labels, top, top), None);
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
        Ok(format!("{:?}", Grid::read(input, Size { rows: 2, cols: 2 }, ".★")?.find('★')))
    };
    assert_eq!(run_on(". .\n★.", stars).unwrap(), "[Point { row: 1, col: 0 }]\n");
    assert!(run_on(".x", stars).unwrap_err().ends_with("expected one of \".★\", found \"x\""));
}

#[test]
fn a_listed_blank_is_a_cell() {
    let sized = |input: &mut Input| {
        let size = Size::read(input, 100)?;
        Ok(Grid::read(input, size, "# ")?.to_string().replace(' ', "_"))
    };
    assert_eq!(run_on("3 3 \r\n # \r\n\r\n#\r\n1 1\n#", sized).unwrap(), "_#_\n___\n#__\n#\n");
    assert!(run_on("1 2\n# #", sized).unwrap_err().contains("row 1 to end after cell 2"));

    let unsized_drawing = |input: &mut Input| {
        Ok(Grid::read_without_size(input, ' '..='~')?.to_string().replace(' ', "_"))
    };
    assert_eq!(run_on("\n  a\nb\n\n c\n", unsized_drawing).unwrap(), "__a\nb__\n_c\n");
}

#[test]
fn a_grid_without_a_header_ends_at_a_blank_line() {
    let any = |input: &mut Input| Grid::read_without_size(input, ..);
    assert_eq!(run_on("a b\n★d\n\ne", any).unwrap(), "ab\n★d\ne\n");
    assert!(run_on("ab\nc", any)
        .unwrap_err()
        .contains("line 2, column 2 (case 1): expected cell 2 of 2 in row 2"));
    let letters = |input: &mut Input| Grid::read_without_size(input, 'a'..='c');
    assert!(run_on("abd", letters)
        .unwrap_err()
        .ends_with("expected a symbol from 'a' to 'c', found \"d\""));
}

#[test]
fn headers_come_in_other_orders_and_may_end_the_input() {
    let corner = |input: &mut Input| {
        input.end_at_zeros(2)?;
        let size = Size::read_cols_first(input, 100)?;
        Ok(format!("{:?}", (size.rows, size.index(size.read_point_col_first(input, "start", 0)?))))
    };
    assert_eq!(run_on("3 2 2 0  03 2 0 1  +0\n00", corner).unwrap(), "(2, 2)\n(2, 3)\n");
    assert!(run_on("0 05", corner).unwrap_err().contains("the number of columns from 1"));
    let square = |input: &mut Input| Size::read_square(input, 99).map(Size::cells);
    assert_eq!(run_on("9", square).unwrap(), "81\n");
    assert!(run_on("10", square).unwrap_err().contains("the side of the board from 1 to 9"));
}

#[test]
fn one_case_has_any_number_of_answers() {
    let count_up = |input: &mut Input| Ok(0..input.number("a count", 0..=9)?);
    assert_eq!(run_once_on("2 7", count_up).unwrap(), "0\n1\n");
    assert_eq!(run_once_on("0", count_up).unwrap(), "");
    assert!(run_once_on("", count_up)
        .unwrap_err()
        .ends_with("(case 1): expected a count, found the end of the input"));
}

#[test]
fn the_rim_holds_each_outer_cell_once() {
    for (rows, cols) in (0..5).flat_map(|rows| (0..5).map(move |cols| (rows, cols))) {
        let size = Size { rows, cols };
        assert!(size.rim().eq(size.points().filter(|&at| size.neighbours(at).count() < 4)));
        assert!(size.rim().eq(size.points().filter(|&at| size.is_on_rim(at))));
    }
}

#[test]
fn grids_are_made_and_searched() {
    let size = Size { rows: 7, cols: 11 };
    let grid = Grid::from_fn(size, |at| size.index(at) % 31);
    assert_eq!(grid.find(1), [1, 32, 63].map(|cell| size.point(cell)));
    assert_eq!((grid.get(size.last()), grid.get(Point { row: 0, col: 11 })), (Some(&14), None));
    assert_eq!("ab\nc".parse::<Grid<char>>(), Err("row 2 has 1 cells, not 2".into()));
    for way in Direction::ALL {
        let (rows, cols) = way.offset();
        assert_eq!(
            (way.turn_right().offset(), way.turn_left().offset()),
            ((cols, -rows), (-cols, rows))
        );
    }
}

#[test]
fn rays_end_at_the_edge_and_routes_become_letters() {
    let size = Size { rows: 4, cols: 5 };
    let from = Point { row: 1, col: 2 };
    let cells = |offset| size.ray(from, offset).map(|at| size.index(at)).collect::<Vec<_>>();
    assert_eq!(DIAGONALS.map(cells), [vec![1], vec![3], vec![11, 15], vec![13, 19]]);
    assert_eq!(cells((-2, 0)), []);

    assert_eq!(letters([7, 2, 4, 19, 18].map(|index| size.point(index))), "URDL");
    assert_eq!([letters([]), letters([from])], ["", ""]);
}

#[test]
fn a_grid_is_made_from_any_rows() {
    let bytes = Grid::from_rows(vec![b"ab#".to_vec(), b"cdS".to_vec()]);
    assert_eq!(bytes.size(), Size { rows: 2, cols: 3 });
    assert_eq!(bytes.find_one(b'S'), Point { row: 1, col: 2 });
    assert_eq!(Grid::from_rows(Vec::<Vec<char>>::new()).size(), Size::default());
}

#[test]
#[should_panic(expected = "cell 6 is off a board of 6 cells")]
fn no_point_lies_beyond_the_board() {
    Size { rows: 2, cols: 3 }.point(6);
}

#[test]
fn a_list_that_runs_to_the_end_keeps_its_errors() {
    let pairs = |text| {
        run_once_on(text, |input| {
            let mut lines = Vec::new();
            while !input.has_ended() {
                lines.push(spaced(input.list(2, |input| input.number("a digit", 0..=9))?));
            }
            Ok(lines)
        })
    };
    assert_eq!(pairs("1 2\r\n3\t4 \r\n\r\n\x1a").unwrap(), "1 2\n3 4\n");
    assert_eq!(pairs(" \n").unwrap(), "");
    for (text, place) in [("1 2\nx 4", "line 2, column 1"), ("1 2 3", "the end of the input")] {
        let message = pairs(text).unwrap_err();
        assert!(message.contains("a digit") && message.contains(place), "{message}");
    }
}

#[test]
fn asking_for_the_end_leaves_a_drawing_its_blanks() {
    let answers = run_once_on("1 3\n  #\n", |input| {
        let size = Size::read(input, 9)?;
        assert!(!input.has_ended());
        Ok([Grid::read(input, size, " #")?])
    });
    assert_eq!(answers.unwrap(), "  #\n");
}

#[test]
fn spaced_answers_have_one_space_between_and_none_after() {
    assert_eq!(spaced([0; 0]), "");
    let powers =
        Grid::from_fn(Size { rows: 2, cols: 2 }, |at| 10_i32.pow((at.row + at.col) as u32));
    assert_eq!(powers.spaced(), "1 10\n10 100");
    assert_eq!(Grid::filled(Size::default(), 0).spaced(), "");
}

#[test]
fn a_word_may_be_long() {
    let length = |input: &mut Input| input.word("the text", |word| Some(word.len()));
    let megabyte = "A".repeat(1 << 20);
    assert_eq!(run_on(&format!("{megabyte} é{megabyte}"), length).unwrap(), "1048576\n1048578\n");
    let refusal = run_on(&(megabyte.repeat(64) + "A"), length).unwrap_err();
    assert!(refusal.ends_with("expected the text, found a word of more than 64 MiB"), "{refusal}");
}

#[test]
fn answers_are_never_dropped_with_success() {
    let pair = |input: &mut Input| Ok(input.number("a", 0..=9)? + input.number("b", 0..=9)?);
    let with_question_mark = |input: &mut Input| {
        let mut sums = Vec::new();
        while !input.has_ended() {
            input.end_at_zeros(2)?;
            sums.push(pair(input)?);
        }
        Ok(sums)
    };
    for lost in [
        run_once_on("2 3  0 0", with_question_mark),
        run_on("2 3  0 0", |input| with_question_mark(input).map(spaced)),
        run_once_on("2 3", |input| pair(input).and(Err::<[u8; 1], _>(input.finish()))),
    ] {
        assert!(lost.unwrap_err().contains("expected the closure to return its answers"));
    }

    let with_break = |input: &mut Input| {
        let mut sums = Vec::new();
        while input.end_at_zeros(2).is_ok() {
            sums.push(pair(input)?);
        }
        Ok(sums)
    };
    assert_eq!(run_once_on("2 3  4 4  0 0", with_break).unwrap(), "5\n8\n");
}

#[test]
fn an_answer_that_cannot_be_printed_is_an_error() {
    struct Unprintable;
    impl std::fmt::Display for Unprintable {
        fn fmt(&self, _: &mut std::fmt::Formatter) -> std::fmt::Result {
            Err(std::fmt::Error)
        }
    }
    let refusal = run_on("1", |input| input.number("a", 0..=9).map(|_| Unprintable));
    assert!(refusal.unwrap_err().ends_with("whose Display fails"));
}
