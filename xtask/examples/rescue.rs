//! A solution of HDU 1242 Rescue with a common mistake in it, for `cargo xtask stress` to find.
//!
//! The friends `r` look for the angel `a`. A step takes 1 minute, or 2 minutes onto a guard `x`.

use std::collections::VecDeque;

fn rescue(grid: &[&[u8]]) -> Option<usize> {
    let mut seen = vec![vec![false; grid[0].len()]; grid.len()];
    let mut queue = VecDeque::new();
    for (row, line) in grid.iter().enumerate() {
        for col in (0..line.len()).filter(|&col| line[col] == b'r') {
            seen[row][col] = true;
            queue.push_back((row, col, 0));
        }
    }
    while let Some((row, col, minutes)) = queue.pop_front() {
        if grid[row][col] == b'a' {
            return Some(minutes);
        }
        for (down, right) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
            let (row, col) = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
            let Some(&cell) = grid.get(row).and_then(|line| line.get(col)) else { continue };
            if cell != b'#' && !seen[row][col] {
                seen[row][col] = true;
                queue.push_back((row, col, minutes + if cell == b'x' { 2 } else { 1 }));
            }
        }
    }
    None
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = input.split_whitespace();
    while let (Some(rows), Some(_cols)) = (words.next(), words.next()) {
        let grid: Vec<_> = words.by_ref().take(rows.parse().unwrap()).map(str::as_bytes).collect();
        match rescue(&grid) {
            Some(minutes) => println!("{minutes}"),
            None => println!("Poor ANGEL has to stay in the prison all his life."),
        }
    }
}
