//! `--wall`, `--start`, `--goal` and `--cost`, and who wins when they claim the same symbol.

use super::layout::Layout;
use super::MazeOptions;
use crate::maze::dialect::{End, Field, Rule, Slot, Symbol, MAX_COST};
use crate::maze::show;
use crate::tools::words::quoted;
use itertools::Itertools;

pub(super) struct Roles {
    pub(super) walls: Vec<Symbol>,
    pub(super) start: End,
    pub(super) goal: End,
    pub(super) costs: Vec<(Symbol, u32)>,
    pub(super) value_plus: Option<u32>,
    pub(super) any_given: bool,
}

/// A later source beats an earlier one.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Source {
    Default,
    Preset,
    User,
}

struct Claim<'a> {
    option: &'static str,
    source: Source,
    text: &'a str,
    symbols: Vec<Symbol>,
}

pub(super) fn resolve(
    user: &MazeOptions,
    preset: &MazeOptions,
    layout: &Layout,
) -> Result<Roles, String> {
    let grid = layout.grid();
    let claim = |option, field: fn(&MazeOptions) -> &Option<String>, default| {
        let (source, text) = match (field(user), field(preset)) {
            (Some(text), _) => (Source::User, text.as_str()),
            (_, Some(text)) if grid.is_some() || text == "all" => (Source::Preset, text.as_str()),
            _ => (Source::Default, if grid == Some(Field::Ints) { "" } else { default }),
        };
        Claim { option, source, text, symbols: Vec::new() }
    };
    let mut wall = claim("--wall", |o| &o.wall, "#");
    let mut start = claim("--start", |o| &o.start, "S");
    let mut goal = claim("--goal", |o| &o.goal, "E");
    let mut cost = claim("--cost", |o| &o.cost, "");
    let everywhere = goal.text == "all";
    for claim in [&mut wall, &mut start].into_iter().chain((!everywhere).then_some(&mut goal)) {
        claim.symbols = parse_symbols(claim.text, grid)
            .map_err(|reason| format!("{}: {reason}", claim.option))?;
    }
    let (mut costs, value_plus) =
        parse_costs(cost.text, grid).map_err(|reason| format!("--cost: {reason}"))?;
    cost.symbols = costs.iter().map(|entry| entry.0).collect();

    let claims = [&wall, &start, &goal, &cost];
    let any_given = claims.iter().any(|claim| claim.source != Source::Default);
    let needs_grid = |claim: &&&Claim| claim.source == Source::User && claim.text != "all";
    if let (None, Some(claim)) = (grid, claims.iter().find(needs_grid)) {
        return Err(format!("{} is about symbols, but --layout has no grid field", claim.option));
    }
    settle(&mut wall, &mut start, grid)?;
    settle(&mut wall, &mut goal, grid)?;
    settle(&mut wall, &mut cost, grid)?;
    settle(&mut start, &mut goal, grid)?;
    costs.retain(|entry| cost.symbols.contains(&entry.0));

    let start = start.into_end(layout.has(Slot::StartRow).then_some("sr and sc"))?;
    let mut goal = goal.into_end(layout.has(Slot::GoalRow).then_some("gr and gc"))?;
    if everywhere && goal.rule != Rule::Coordinates {
        goal.rule = Rule::Everywhere;
    }
    Ok(Roles { walls: wall.symbols, start, goal, costs, value_plus, any_given })
}

/// Leaves a symbol that both claim to the stronger source.
fn settle<'a>(a: &mut Claim<'a>, b: &mut Claim<'a>, grid: Option<Field>) -> Result<(), String> {
    let (weak, strong) = if b.source > a.source { (a, b) } else { (b, a) };
    match weak.symbols.iter().find(|symbol| strong.symbols.contains(symbol)) {
        Some(&symbol) if weak.source == strong.source => {
            Err(format!("{} and {} both claim {}", strong.option, weak.option, show(symbol, grid)))
        }
        _ => {
            weak.symbols.retain(|symbol| !strong.symbols.contains(symbol));
            Ok(())
        }
    }
}

impl Claim<'_> {
    fn into_end(self, coordinates: Option<&str>) -> Result<End, String> {
        let rule = match (coordinates, self.source) {
            (Some(fields), Source::User) => {
                return Err(format!("{} contradicts the fields {fields} of --layout", self.option))
            }
            (Some(_), _) => Rule::Coordinates,
            _ if self.source == Source::Default || self.symbols.is_empty() => Rule::MarksOrCorner,
            _ => Rule::MarksOnly,
        };
        Ok(End { symbols: self.symbols, rule })
    }
}

/// Parses a comma-separated list of symbols for a grid of the given kind.
pub fn parse_symbols(list: &str, grid: Option<Field>) -> Result<Vec<Symbol>, String> {
    items(list).map(|item| parse_symbol(item, grid)).collect()
}

/// An item's first character is never a separator, so that a comma can be a symbol.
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
    if grid == Some(Field::Ints) {
        let number =
            item.trim().parse().ok().filter(|n| (i64::MIN.into()..=u64::MAX.into()).contains(n));
        return number
            .ok_or_else(|| format!("an ints grid holds whole numbers, not {}", quoted(item)));
    }
    match item.trim().chars().exactly_one() {
        Ok(symbol) if !symbol.is_control() => Ok(symbol as Symbol),
        _ if item == " " && grid == Some(Field::Lines) => Ok(' ' as Symbol),
        _ => Err(format!(
            "a symbol is one visible character, not {}; put commas between symbols, \
             or ints in --layout for whole numbers",
            quoted(item)
        )),
    }
}

type Costs = (Vec<(Symbol, u32)>, Option<u32>);

fn parse_costs(list: &str, grid: Option<Field>) -> Result<Costs, String> {
    let (mut costs, mut value_plus): Costs = (Vec::new(), None);
    for item in items(list) {
        if let Some(plus) = ["value", "value+1"].iter().position(|&word| word == item.trim()) {
            if value_plus.replace(plus as u32).is_some_and(|other| other != plus as u32) {
                return Err("value and value+1 contradict each other".into());
            }
            continue;
        }
        let (symbol, cost) = item.rsplit_once('=').ok_or_else(|| {
            format!("expected SYMBOL=COST, value or value+1, found {}", quoted(item))
        })?;
        let symbol = parse_symbol(symbol, grid)?;
        let cost = cost
            .trim()
            .parse()
            .ok()
            .filter(|&cost| cost <= MAX_COST)
            .ok_or_else(|| format!("a cost is from 0 to {MAX_COST}, not {}", quoted(cost)))?;
        if costs.iter().any(|&entry| entry.0 == symbol && entry.1 != cost) {
            return Err(format!("{} has two costs", show(symbol, grid)));
        }
        costs.push((symbol, cost));
    }
    Ok((costs, value_plus))
}
