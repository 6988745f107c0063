//! Parses `--moves`.

use crate::grid::{Direction, MAX_CELLS};
use crate::input::quoted;
use crate::maze::dialect::Move;
use crate::tools::words::unknown;
use itertools::{iproduct, Itertools};
use std::collections::HashMap;

const MAX_PRICE: u32 = 1000;
/// The search tries every move from every cell, so a very long list would be too slow.
const MAX_ITEMS: usize = 1000;

/// All moves of `list`. The straight moves come first, in the order of `ties`.
pub(super) fn parse(list: &str, ties: [Direction; 4], layered: bool) -> Result<Vec<Move>, String> {
    let items = list.split(',').map(str::trim).collect_vec();
    if items.len() > MAX_ITEMS {
        return Err(format!("expected at most {MAX_ITEMS} items, found {}", items.len()));
    }
    let mut moves = Vec::new();
    let mut prices = HashMap::new();
    for item in items {
        for way in parse_item(item, layered)? {
            match prices.insert((way.by, way.jump), way.price) {
                None => moves.push(way),
                Some(price) if price == way.price => {}
                Some(_) => {
                    return Err(format!("{} gives an earlier move a different cost", quoted(item)))
                }
            }
        }
    }
    moves.sort_by_key(|&Move { by: (_, rows, cols), .. }| {
        let heading = (rows.signum(), cols.signum());
        ties.iter().position(|way| way.offset() == heading).unwrap_or(ties.len())
    });
    Ok(moves)
}

/// All rotations and mirror images of one item of the list. A move may appear more than once.
fn parse_item(item: &str, layered: bool) -> Result<Vec<Move>, String> {
    let (name, price) = item.split_once('=').unwrap_or((item, "1"));
    let Some(price) = price.parse().ok().filter(|&price| price <= MAX_PRICE) else {
        return Err(format!(
            "the number after = must be from 0 to {MAX_PRICE}, not {}",
            quoted(price)
        ));
    };
    let shapes = match name {
        "4" | "jump" => vec![(0, 1)],
        "8" => vec![(0, 1), (1, 1)],
        "knight" => vec![(1, 2)],
        _ => vec![parse_leap(name)?],
    };
    let flat = iproduct!(shapes, [-1, 1], [-1, 1])
        .flat_map(|((a, b), down, right)| [(0, a * down, b * right), (0, b * down, a * right)]);
    let vertical = [(-1, 0, 0), (1, 0, 0)].into_iter().filter(|_| layered && name == "4");
    Ok(flat.chain(vertical).map(|by| Move { by, jump: name == "jump", price }).collect())
}

fn parse_leap(name: &str) -> Result<(isize, isize), String> {
    let length = |text: &str| text.parse::<u64>().ok();
    match name.split_once('x').and_then(|(a, b)| length(a).zip(length(b))) {
        Some((0, 0)) => Err("0x0 is not a move, because it ends on the same cell".into()),
        Some((a, b)) if a.max(b) > MAX_CELLS as u64 => {
            Err(format!("{name} is longer than any board"))
        }
        Some((a, b)) => Ok((a as isize, b as isize)),
        None => Err(unknown("move", name, &["4", "8", "knight", "jump", "AxB"])),
    }
}
