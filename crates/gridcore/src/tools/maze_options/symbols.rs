//! Parses lists of symbols, and lists of their costs.

use crate::input::quoted;
use crate::maze::dialect::{Field, Symbol, MAX_COST};
use crate::maze::read::{json, roles::show};
use itertools::Itertools;

/// Parses a comma-separated list of symbols for a grid of the given kind.
pub fn parse_symbols(list: &str, grid: Option<Field>) -> Result<Vec<Symbol>, String> {
    items(list).map(|item| parse_symbol(item, grid)).collect()
}

/// Splits at commas. An item's first character is never a separator, so a comma can be a symbol.
fn items(mut list: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let first = list.chars().next()?.len_utf8();
        let end = list[first..].find(',').map_or(list.len(), |comma| first + comma);
        let item = &list[..end];
        list = list.get(end + 1..).unwrap_or("");
        Some(item)
    })
}

fn parse_symbol(item: &str, grid: Option<Field>) -> Result<Symbol, String> {
    let within_64_bits = i64::MIN.into()..=u64::MAX.into();
    let number = item.trim().parse().ok().filter(|number| within_64_bits.contains(number));
    match (grid, number, item.trim().chars().exactly_one()) {
        (Some(Field::Ints), Some(number), _) => Ok(number),
        (Some(Field::Ints), None, _) => {
            Err(format!("a symbol of ints must be a whole number, not {}", quoted(item)))
        }
        (Some(Field::Json), Some(number), _) => Ok(json::symbol_of(number)),
        (_, _, Ok(symbol)) if !symbol.is_control() => Ok(symbol as Symbol),
        (Some(Field::Lines | Field::Json), ..) if item == " " => Ok(' ' as Symbol),
        _ => Err(format!(
            "a symbol must be one visible character, not {}. Put commas between symbols. \
             If the cells are whole numbers, use ints in --layout",
            quoted(item)
        )),
    }
}

/// What `--cost` says.
#[derive(Default)]
pub(super) struct CostList {
    pub(super) listed: Vec<(Symbol, u32)>,
    pub(super) value_plus: Option<u32>,
}

pub(super) fn parse_costs(list: &str, grid: Option<Field>) -> Result<CostList, String> {
    let mut costs = CostList::default();
    for item in items(list) {
        if let Some(plus) = ["value", "value+1"].iter().position(|&word| word == item.trim()) {
            if costs.value_plus.replace(plus as u32).is_some_and(|other| other != plus as u32) {
                return Err("value and value+1 cannot be used together".into());
            }
            continue;
        }
        let Some((symbol, cost)) = item.rsplit_once('=') else {
            return Err(format!("expected SYMBOL=COST, value or value+1, found {}", quoted(item)));
        };
        let symbol = parse_symbol(symbol, grid)?;
        let Some(cost) = cost.trim().parse().ok().filter(|&cost| cost <= MAX_COST) else {
            return Err(format!("a cost must be from 0 to {MAX_COST}, not {}", quoted(cost)));
        };
        if costs.listed.iter().any(|&entry| entry.0 == symbol && entry.1 != cost) {
            return Err(format!("{} has two different costs", show(symbol, grid)));
        }
        costs.listed.push((symbol, cost));
    }
    Ok(costs)
}
