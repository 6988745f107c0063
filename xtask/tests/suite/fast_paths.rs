//! maze's and die's fast searches against plain ones, on every shape and around the tile edges.

use crate::words;
use fastrand::Rng;
use gridcore::tools::{cli, scene::Explain};
use itertools::Itertools;
use std::collections::VecDeque;
use xtask::boards::{self, pick, Assumptions, Board, Ends};
use xtask::problem::Problem;

const SIDES: [usize; 14] = [1, 2, 3, 4, 5, 7, 8, 9, 15, 16, 17, 63, 64, 65];
const WALL: i64 = b'#' as i64;

/// A board of any shape with a few cells flipped, which adds loops, cuts routes and may wall an end.
fn rough_board(rng: &mut Rng, large: bool) -> Board {
    let rules = boards::rules(Problem::Die, &[], &Assumptions::default()).unwrap();
    let sides = &SIDES[..if large { 14 } else { 11 }];
    let (extent, shape) = ([1, pick(rng, sides), pick(rng, sides)], pick(rng, rules.shapes()));
    let ends = pick(rng, &[Ends::Anywhere, Ends::Outermost]);
    let mut board = rules.draw(rng, extent, shape, ends).unwrap();
    let ends = board.ends.map(|end| board.layer().index(end));
    for _ in 0..pick(rng, &[0, 0, 1, 2, 6]) {
        let cell = if rng.u8(..8) == 0 { pick(rng, &ends) } else { rng.usize(..board.cells.len()) };
        board.cells[cell] ^= WALL ^ i64::from(b'.');
    }
    board
}

/// The open neighbours of `cell`, each with 0 to 3 for up, down, left and right.
fn neighbours(board: &Board, cell: usize) -> impl Iterator<Item = (usize, usize)> + '_ {
    let cols = board.extent[2];
    let inside = [
        cell >= cols,
        cell + cols < board.cells.len(),
        !cell.is_multiple_of(cols),
        cell % cols + 1 < cols,
    ];
    let next = [cell.wrapping_sub(cols), cell + cols, cell.wrapping_sub(1), cell + 1];
    (0..4)
        .filter(move |&way| inside[way] && board.cells[next[way]] != WALL)
        .map(move |way| (way, next[way]))
}

fn distances(board: &Board, starts: &[usize]) -> Vec<Option<i64>> {
    let mut distances = vec![None; board.cells.len()];
    let mut queue: VecDeque<_> = starts.iter().map(|&start| (start, 0)).collect();
    while let Some((cell, steps)) = queue.pop_front() {
        if distances[cell].is_none() {
            distances[cell] = Some(steps);
            queue.extend(neighbours(board, cell).map(|(_, next)| (next, steps + 1)));
        }
    }
    distances
}

fn rows(board: &Board, line_end: &str) -> String {
    board
        .cells
        .chunks(board.extent[2])
        .map(|row| row.iter().map(|&cell| cell as u8 as char).join("") + line_end)
        .collect()
}

#[test]
fn maze_agrees_with_a_plain_queue() {
    let mut rng = Rng::with_seed(1);
    for file in 0..120 {
        let options =
            ["--layout 'R C sr sc gr gc chars' --base 0", "--start S --goal E", "--goal all"]
                [file % 3];
        let (mut input, mut expected) = (String::new(), String::new());
        for case in 0..80 {
            let mut board = rough_board(&mut rng, case % 4 == 0);
            let ([_, height, width], [start, goal]) = (board.extent, board.ends);
            input += &format!("{height} {width}\n");
            let answer = if file % 3 == 0 {
                input += &format!("{} {} {} {}\n", start.row, start.col, goal.row, goal.col);
                distances(&board, &[board.layer().index(start)])[board.layer().index(goal)]
            } else {
                for symbol in &b"EESESS"[rng.usize(..3)..rng.usize(4..=6)] {
                    board.cells[rng.usize(..height * width)] = (*symbol).into();
                }
                let marked = |symbol: u8| {
                    board.cells.iter().positions(|&cell| cell == i64::from(symbol)).collect_vec()
                };
                let starts =
                    if marked(b'S').is_empty() && file % 3 == 2 { vec![0] } else { marked(b'S') };
                let distances = distances(&board, &starts);
                let open = (0..distances.len()).filter(|&cell| board.cells[cell] != WALL);
                match file % 3 {
                    1 => marked(b'E').into_iter().filter_map(|goal| distances[goal]).min(),
                    _ => open
                        .map(|cell| distances[cell])
                        .try_fold(0, |most, steps| Some(steps?.max(most))),
                }
            };
            input += &rows(&board, pick(&mut rng, &["\n", "\n", "\r\n", " "]));
            expected += &format!("{}\n", answer.unwrap_or(-1));
        }
        let answers =
            Problem::Maze.with_options(&words(options)).unwrap().answers(input.as_bytes());
        assert_eq!(answers.unwrap(), expected, "file {file}");
    }
}

type Faces = [i64; 6];

fn roll([top, bottom, back, front, left, right]: Faces, way: usize) -> Faces {
    match way {
        0 => [front, back, top, bottom, left, right],
        1 => [back, front, bottom, top, left, right],
        2 => [right, left, back, front, top, bottom],
        _ => [left, right, back, front, bottom, top],
    }
}

fn fewest_rolls(board: &Board, first: Faces, wanted: Faces) -> Option<usize> {
    let [start, goal] = board.ends.map(|end| board.layer().index(end));
    let (mut seen, mut queue) =
        (vec![Vec::new(); board.cells.len()], VecDeque::from([(start, first, 0)]));
    while let Some((cell, faces, rolls)) = queue.pop_front() {
        if (cell, faces) == (goal, wanted) {
            return Some(rolls);
        } else if !seen[cell].contains(&faces) {
            seen[cell].push(faces);
            queue.extend(
                neighbours(board, cell).map(|(way, next)| (next, roll(faces, way), rolls + 1)),
            );
        }
    }
    None
}

#[test]
fn die_and_its_picture_agree_with_a_plain_queue() {
    let mut rng = Rng::with_seed(2);
    let rules = boards::rules(Problem::Die, &[], &Assumptions::default()).unwrap();
    for file in 0..60 {
        let mut draw = |case| {
            let mut board = rough_board(&mut rng, case % 16 == 0);
            match rng.u8(..8) {
                0 => rng.shuffle(&mut board.numbers[6..]),
                1 | 2 => board.numbers.iter_mut().for_each(|label| *label %= file % 3 + 2),
                _ => {}
            }
            board
        };
        let boards = (0..80).map(&mut draw).collect_vec();
        let (mut cases, mut expected) = (boards.iter(), String::new());
        let (_, answers, _) = cli::capture(&die::Die, rules.write(&boards).as_bytes(), |game| {
            let (board, route) = (cases.next().unwrap(), die::Die.scene(game).route);
            let [first, wanted] =
                [0, 6].map(|at| Faces::try_from(&board.numbers[at..at + 6]).unwrap());
            let rolls = fewest_rolls(board, first, wanted);
            expected += &format!("{}\n", rolls.map_or(-1, |rolls| rolls as i64));

            assert_eq!(route.len().checked_sub(1), rolls);
            let shown = route.iter().tuple_windows().fold(first, |faces, (from, to)| {
                let faces = roll(
                    faces,
                    neighbours(board, from.cell).find(|next| next.1 == to.cell).unwrap().0,
                );
                assert_eq!(to.badge, Some(faces[0] as u32));
                faces
            });
            if let (Some(from), Some(to)) = (route.first(), route.last()) {
                assert_eq!(
                    ([from.cell, to.cell], shown),
                    (board.ends.map(|end| board.layer().index(end)), wanted)
                );
            }
        });
        assert_eq!((answers, cases.len()), (expected, 0), "file {file}");
    }
}
