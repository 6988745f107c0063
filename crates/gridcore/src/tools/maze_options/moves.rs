//! `--moves`.

use crate::grid::{Direction, MAX_CELLS};
use crate::maze::dialect::Move;
use crate::tools::words::{quoted, unknown};
use itertools::{iproduct, Itertools};

const MAX_PRICE: u32 = 1000;

/// Every single move of `list`: the straight ones first, in the order of `ties`.
pub(super) fn parse(list: &str, ties: [Direction; 4], layered: bool) -> Result<Vec<Move>, String> {
    let mut moves: Vec<Move> = Vec::new();
    for item in list.split(',').map(str::trim) {
        let (name, price) = item.split_once('=').unwrap_or((item, "1"));
        let price = price.parse().ok().filter(|&price| price <= MAX_PRICE).ok_or_else(|| {
            format!("a multiplier is from 0 to {MAX_PRICE}, not {}", quoted(price))
        })?;
        let shapes = match name {
            "4" | "jump" => vec![(0, 1)],
            "8" => vec![(0, 1), (1, 1)],
            "knight" => vec![(1, 2)],
            _ => vec![parse_leap(name)?],
        };
        let flat = iproduct!(shapes, [-1, 1], [-1, 1])
            .flat_map(|((a, b), down, right)| [(0, a * down, b * right), (0, b * down, a * right)]);
        let vertical = [(-1, 0, 0), (1, 0, 0)].into_iter().filter(|_| layered && name == "4");
        for by in flat.chain(vertical) {
            let jump = name == "jump";
            match moves.iter().find(|other| (other.by, other.jump) == (by, jump)) {
                None => moves.push(Move { by, jump, price }),
                Some(other) if other.price == price => {}
                Some(_) => {
                    return Err(format!("{} repeats a leap with another multiplier", quoted(item)))
                }
            }
        }
    }
    let rank = |leap: &Move| {
        let heading = (leap.by.1.signum(), leap.by.2.signum());
        ties.iter().position(|way| way.offset() == heading).unwrap_or(4)
    };
    Ok(moves.into_iter().sorted_by_key(rank).collect())
}

fn parse_leap(name: &str) -> Result<(isize, isize), String> {
    let length = |text: &str| text.parse::<u64>().ok();
    match name.split_once('x').and_then(|(a, b)| length(a).zip(length(b))) {
        Some((0, 0)) => Err("0x0 does not move".into()),
        Some((a, b)) if a.max(b) > MAX_CELLS as u64 => {
            Err(format!("{name} is longer than any board"))
        }
        Some((a, b)) => Ok((a as isize, b as isize)),
        None => Err(unknown("move", name, &["4", "8", "knight", "jump", "AxB"])),
    }
}
