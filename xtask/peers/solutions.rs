//! The workloads, solved as the `pathfinding` crate's documentation suggests: a `Matrix`, its
//! neighbours, and `bfs` or `dijkstra`. The input is not checked.

use pathfinding::prelude::{bfs, dijkstra, Matrix};
use std::io::{self, BufWriter, Write};
use std::str::SplitAsciiWhitespace as Words;

type Cell = (usize, usize);

pub fn solve(format: &str, input: &str) -> io::Result<()> {
    let mut words = input.split_ascii_whitespace();
    let mut out = BufWriter::new(io::stdout().lock());
    while words.clone().next().is_some() {
        let rows = number(&mut words);
        let cols = number(&mut words);
        let cells = match format {
            "numbers" => (0..rows * cols).map(|_| b".#"[number(&mut words)]).collect(),
            _ => words.by_ref().take(rows).collect::<String>().into_bytes(),
        };
        let grid = Matrix::from_vec(rows, cols, cells).map_err(io::Error::other)?;
        let answer = match format {
            "die" => die(&grid, &mut words).map(|rolls| rolls.to_string()),
            "costs" => cheapest(&grid).map(|cost| cost.to_string()),
            "route" => shortest(&grid).map(|route| letters(&route)),
            _ => shortest(&grid).map(|route| (route.len() - 1).to_string()),
        };
        writeln!(out, "{}", answer.as_deref().unwrap_or("-1"))?;
    }
    out.flush()
}

fn number(words: &mut Words) -> usize {
    words.next().and_then(|word| word.parse().ok()).expect("a number")
}

fn open_neighbours(grid: &Matrix<u8>, at: Cell) -> impl Iterator<Item = Cell> + '_ {
    grid.neighbours(at, false).filter(|&to| grid[to] != b'#')
}

fn shortest(grid: &Matrix<u8>) -> Option<Vec<Cell>> {
    let find = |symbol| grid.items().find(|item| *item.1 == symbol).map(|item| item.0);
    let start = find(b'S').unwrap_or((0, 0));
    let goal = find(b'E').unwrap_or((grid.rows - 1, grid.columns - 1));
    bfs(&start, |&at| open_neighbours(grid, at), |&at| at == goal)
}

fn cheapest(grid: &Matrix<u8>) -> Option<u32> {
    let steps = |&at: &Cell| grid.neighbours(at, false).map(|to| (to, u32::from(grid[to] - b'0')));
    dijkstra(&(0, 0), steps, |&at| at == (grid.rows - 1, grid.columns - 1)).map(|found| found.1)
}

/// 0 to 3 for up, down, left and right.
fn way(from: Cell, to: Cell) -> usize {
    usize::from(from.0 == to.0) * 2 + usize::from(to > from)
}

fn letters(route: &[Cell]) -> String {
    route.windows(2).map(|step| ['U', 'D', 'L', 'R'][way(step[0], step[1])]).collect()
}

fn die(grid: &Matrix<u8>, words: &mut Words) -> Option<usize> {
    const COMES_FROM: [[usize; 6]; 4] =
        [[3, 2, 0, 1, 4, 5], [2, 3, 1, 0, 4, 5], [5, 4, 2, 3, 0, 1], [4, 5, 2, 3, 1, 0]];
    let [start, goal] = [(); 2].map(|()| (number(words), number(words)));
    let [first, wanted] = [(); 2].map(|()| [(); 6].map(|()| number(words) as u8));
    let rolls = |&(at, faces): &(Cell, [u8; 6])| {
        open_neighbours(grid, at)
            .map(move |to| (to, COMES_FROM[way(at, to)].map(|face| faces[face])))
    };
    bfs(&(start, first), rolls, |&state| state == (goal, wanted)).map(|route| route.len() - 1)
}
