//! teemo against the statement, followed word for word.

use fastrand::Rng;
use gridcore::grid::Direction;
use gridcore::tools::{cli, scene::Explain};
use teemo::Teemo;

type Place = (i32, i32);

fn plain_walk(
    values: &[Vec<u32>],
    start: Place,
    mushrooms: usize,
    order: [Place; 4],
) -> Vec<Place> {
    let value = |(row, col): Place| values.get(row as usize)?.get(col as usize);
    let mut walk = vec![start];
    while walk.len() < mushrooms {
        let (row, col) = walk[walk.len() - 1];
        let around = order.map(|(down, right)| (row + down, col + right));
        let largest = around.into_iter().filter_map(value).max();
        match around
            .into_iter()
            .find(|&to| value(to).is_some() && value(to) == largest && !walk.contains(&to))
        {
            Some(to) => walk.push(to),
            None => break,
        }
    }
    walk
}

/// Values of every length, often close enough to tie.
fn random_values(rng: &mut Rng, rows: usize, cols: usize) -> Vec<Vec<u32>> {
    let highest = 10u32.pow(rng.u32(1..=9)) - rng.u32(..3);
    let highest = highest.min(999_999_999);
    let spread = [0, 0, 1, 3, u32::MAX][rng.usize(..5)];
    (0..rows)
        .map(|_| (0..cols).map(|_| rng.u32(highest.saturating_sub(spread)..=highest)).collect())
        .collect()
}

fn write_values(rng: &mut Rng, values: &[Vec<u32>]) -> String {
    let oddness = [1, 40, 1000][rng.usize(..3)];
    let mut write = |value: &u32| match rng.u32(..6 * oddness) {
        0 => format!("+{value} "),
        1 => format!("{value:00$}\t", rng.usize(..14)),
        2 => format!("{value}{}", " ".repeat(rng.usize(1..150))),
        3 => format!("{value}\u{a0}"),
        4 => format!("{value}\r\n"),
        _ => format!("{value} "),
    };
    values.iter().map(|row| row.iter().map(&mut write).collect::<String>() + "\n").collect()
}

#[test]
fn answers_and_pictures_follow_the_statement() {
    let mut rng = Rng::with_seed(1);
    for file in 0..80 {
        let mut order = [0, 1, 2, 3];
        rng.shuffle(&mut order);
        let teemo = Teemo { ties: order.map(|way| Direction::ALL[way]) };
        let order = order.map(|way| [(-1, 0), (1, 0), (0, -1), (0, 1)][way]);
        let mut input = String::new();
        let mut expected = String::new();
        let mut walks = Vec::new();
        for case in 0..50 {
            let mut side = || {
                [1, 2, 3, 4, 7, 8, 9, 63, 64, 65][rng.usize(..if case % 10 == 0 { 10 } else { 7 })]
            };
            // Now and then a board is too large to be kept as text.
            let (rows, cols) =
                if (file % 20, case) == (0, 7) { (300, 301) } else { (side(), side()) };
            let values = random_values(&mut rng, rows, cols);
            let start = (rng.i32(0..rows as i32), rng.i32(0..cols as i32));
            let most = [4, 20, 300][rng.usize(..3)];
            let mushrooms = rng.usize(1..most);
            input += &format!(
                "{rows} {cols} {mushrooms}\n{}{} {}\n",
                write_values(&mut rng, &values),
                start.0 + 1,
                start.1 + 1
            );
            let walk = plain_walk(&values, start, mushrooms, order);
            expected += &walk
                .get(mushrooms - 1)
                .map_or("BOOM\n".into(), |at| format!("Teemo: {} {}\n", at.0 + 1, at.1 + 1));
            walks.push((
                walk.iter().map(|at| at.0 as usize * cols + at.1 as usize).collect::<Vec<_>>(),
                values.concat(),
            ));
        }
        let mut walks = walks.into_iter();
        let result = cli::capture(&teemo, input.as_bytes(), |garden| {
            let scene = teemo.scene(garden);
            let route = scene.route.iter().map(|stop| stop.cell).collect();
            assert_eq!(
                Some((route, scene.cells.iter().filter_map(|cell| cell.value).collect())),
                walks.next()
            );
        });
        assert_eq!(result, (0, expected, String::new()), "file {file}");
    }
}

#[test]
fn a_bad_value_is_caught_wherever_it_lies_in_a_block() {
    for before in 0..140 {
        for bad in ["1000000000", "12x", "-1", "1:", "/", "\0"] {
            let input = format!(
                "1 200 1\n{}{bad} {}\n1 1\n",
                "7 ".repeat(before / 2) + &" ".repeat(before % 2),
                "7 ".repeat(199 - before / 2)
            );
            let (status, answers, message) =
                cli::capture(&Teemo { ties: Direction::ALL }, input.as_bytes(), |_| ());
            assert_eq!((status, &*answers), (1, ""));
            assert!(
                message.starts_with(&format!(
                    "teemo: line 2, column {} (case 1): expected a cell value",
                    before + 1
                )),
                "{message}"
            );
        }
    }
}
