//! Constraints on a whole board: how often a symbol occurs, and how large a region may be.
//!
//! A board is first drawn without these constraints, and then changed to meet them. A board that is
//! legal already is not changed.

use super::{MazeGenerator, GOAL, START};
use crate::problems::assumptions::parse_range;
use crate::problems::boards::{below, TestBoard};
use anyhow::{anyhow, Result};
use fastrand::Rng;
use gridcore::maze::dialect::Field;
use gridcore::maze::Board;
use gridcore::search::Search;
use gridcore::tools::maze_options::parse_symbols;
use itertools::Itertools;
use std::ops::RangeInclusive;

/// How often a symbol occurs.
pub(super) struct Count {
    pub(super) symbol: i64,
    pub(super) times: RangeInclusive<i64>,
}

/// Parses a list such as `R=1,a=0..1`.
pub(super) fn parse_counts(list: &str, grid: Option<Field>) -> Result<Vec<Count>> {
    let parse = |item: &str| -> Result<Count, String> {
        let form = || format!("write SYMBOL=N or SYMBOL=LOW..HIGH, not {item:?}");
        let (symbol, times) = item.rsplit_once('=').ok_or_else(form)?;
        let times = parse_range(times).or_else(|_| parse_range(&format!("{times}..{times}")));
        let symbol = parse_symbols(symbol, grid)?.first().and_then(|&it| it.try_into().ok());
        Ok(Count { symbol: symbol.ok_or_else(form)?, times: times.map_err(|_| form())? })
    };
    let counts: Result<Vec<_>, _> = list.replace("..=", "..").split(',').map(parse).collect();
    let counts = counts.map_err(|reason| anyhow!("--count: {reason}"))?;
    anyhow::ensure!(grid.is_some(), "--count is about symbols, but --layout has no grid field");
    anyhow::ensure!(
        counts.iter().map(|count| count.symbol).all_unique(),
        "--count names a symbol twice"
    );
    Ok(counts)
}

impl MazeGenerator {
    pub(super) fn count_of(&self, symbol: i64) -> Option<&Count> {
        self.symbol_counts.iter().find(|count| count.symbol == symbol)
    }

    pub(super) fn keeps_its_counts(&self, board: &TestBoard) -> bool {
        let occurrences =
            |symbol| board.cells.iter().filter(|&&cell| cell == symbol).count() as i64;
        self.symbol_counts.iter().all(|count| count.times.contains(&occurrences(count.symbol)))
    }

    pub(super) fn meet_quotas(&self, rng: &mut Rng, board: &mut TestBoard) {
        let plain = self.alphabet.plain;
        let ends = [START, GOAL].map(|end| self.end_cell(board, end));
        for &Count { symbol, ref times } in &self.symbol_counts {
            let cells_of =
                |wanted| board.cells.iter().positions(|&cell| cell == wanted).collect_vec();
            let [mut own, mut free] = [symbol, plain].map(cells_of);
            free.retain(|&cell| !ends.contains(&Some(cell)));
            let most = (*times.end()).min(*times.start() + free.len() as i64 / 2 + 1);
            let is_right = !own.is_empty() && times.contains(&(own.len() as i64));
            let wanted = if is_right { own.len() } else { rng.i64(*times.start()..=most) as usize };
            for _ in wanted..own.len() {
                board.cells[own.swap_remove(below(rng, own.len()))] = plain;
            }
            for _ in own.len()..wanted.min(own.len() + free.len()) {
                board.cells[free.swap_remove(below(rng, free.len()))] = symbol;
            }
        }
        if let (Some(_), Some(&wall)) = (self.flags.max_region, self.alphabet.walls.first()) {
            let cells = self.read_back(board).map(|case| self.cells_to_wall_up(&case));
            cells.into_iter().flatten().for_each(|cell| board.cells[cell] = wall);
        }
    }

    /// The cells that must become walls, so that no region is too large.
    pub(super) fn cells_to_wall_up(&self, case: &Board) -> Vec<usize> {
        let Some(most) = self.flags.max_region else { return Vec::new() };
        let mut is_left = (0..case.cells()).map(|cell| case.is_open(cell)).collect_vec();
        let mut walls = Vec::new();
        let mut search = Search::new();
        for first in 0..case.cells() {
            if !is_left[first] {
                continue;
            }
            let mut area = 0;
            let is_full = |_| {
                area += 1;
                area == most
            };
            let found = search.bfs(case.cells(), [first], is_full, |cell, next| {
                for to in case.neighbours(cell) {
                    next.push_if(is_left[to], to);
                }
            });
            let part = found.reached().collect_vec();
            part.iter().for_each(|&cell| is_left[cell] = false);
            for beside in part.into_iter().flat_map(|cell| case.neighbours(cell)) {
                walls.extend(std::mem::take(&mut is_left[beside]).then_some(beside));
            }
        }
        walls
    }
}
