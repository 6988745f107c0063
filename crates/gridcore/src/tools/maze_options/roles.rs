//! The options that give symbols their roles, and who wins when they claim the same symbol.

use super::layout::Layout;
use super::symbols::{parse_costs, parse_symbols};
use super::{MazeOptions, TextOption};
use crate::maze::dialect::{End, Field, Rule, Slot, Symbol};
use crate::maze::read::symbols::show;

pub(super) struct Roles {
    pub(super) walls: Vec<Symbol>,
    pub(super) floors: Vec<Symbol>,
    pub(super) fires: Vec<Symbol>,
    pub(super) fireproof: Vec<Symbol>,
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

/// What one option says.
struct Claim<'a> {
    option: &'static str,
    source: Source,
    text: &'a str,
    symbols: Vec<Symbol>,
}

/// The rule that `--goal` names in place of symbols.
fn named_rule(text: &str) -> Option<Rule> {
    match text {
        "all" => Some(Rule::Everywhere),
        "edge" => Some(Rule::Edge),
        _ => None,
    }
}

pub(super) fn resolve(
    user: &MazeOptions,
    preset: &MazeOptions,
    layout: &Layout,
) -> Result<Roles, String> {
    let grid = layout.grid();
    let claim = |option, field: TextOption, default| {
        let (source, text) = match (field(user), field(preset)) {
            (Some(text), _) => (Source::User, text.as_str()),
            (_, Some(text)) if grid.is_some() || named_rule(text).is_some() => {
                (Source::Preset, text.as_str())
            }
            _ => (Source::Default, if grid == Some(Field::Ints) { "" } else { default }),
        };
        Claim { option, source, text, symbols: Vec::new() }
    };
    let mut wall = claim("--wall", |o| &o.wall, "#");
    let mut floor = claim("--floor", |o| &o.floor, "");
    let mut start = claim("--start", |o| &o.start, "S");
    let mut goal = claim("--goal", |o| &o.goal, "E");
    let mut fire = claim("--fire", |o| &o.fire, "");
    let mut fireproof = claim("--fireproof", |o| &o.fireproof, "");
    let mut cost = claim("--cost", |o| &o.cost, "");

    let goal_rule = named_rule(goal.text);
    let listed_goal = goal_rule.is_none().then_some(&mut goal);
    for claim in [&mut wall, &mut floor, &mut start, &mut fire, &mut fireproof]
        .into_iter()
        .chain(listed_goal)
    {
        let symbols = parse_symbols(claim.text, grid);
        claim.symbols = symbols.map_err(|reason| format!("{}: {reason}", claim.option))?;
    }
    let mut costs = parse_costs(cost.text, grid).map_err(|reason| format!("--cost: {reason}"))?;
    cost.symbols = costs.listed.iter().map(|entry| entry.0).collect();

    let claims = [&wall, &floor, &start, &goal, &fire, &fireproof, &cost];
    let any_given = claims.iter().any(|claim| claim.source != Source::Default);
    let needs_grid =
        |claim: &&Claim| claim.source == Source::User && named_rule(claim.text).is_none();
    if let (None, Some(claim)) = (grid, claims.into_iter().find(needs_grid)) {
        return Err(format!("{} is about symbols, but --layout has no grid field", claim.option));
    }

    // A symbol has one of these roles at most. A start, a goal or a fire may have a cost too.
    let mut rivals = vec![&mut fire, &mut floor, &mut goal, &mut start, &mut wall];
    while let Some(claim) = rivals.pop() {
        rivals.iter_mut().rev().try_for_each(|rival| settle(claim, rival, grid))?;
    }
    settle(&mut wall, &mut cost, grid)?;
    settle(&mut floor, &mut cost, grid)?;
    costs.listed.retain(|entry| cost.symbols.contains(&entry.0));

    let fields = |row, numbers, square, name| {
        layout.has(row).then_some(numbers).or(layout.has(square).then_some(name))
    };
    let start = start.into_end(fields(
        Slot::StartRow,
        "fields sr and sc",
        Slot::StartSquare,
        "field from",
    ))?;
    let mut goal =
        goal.into_end(fields(Slot::GoalRow, "fields gr and gc", Slot::GoalSquare, "field to"))?;
    if goal.rule != Rule::Coordinates {
        goal.rule = goal_rule.unwrap_or(goal.rule);
    }
    Ok(Roles {
        walls: wall.symbols,
        floors: floor.symbols,
        fires: fire.symbols,
        fireproof: fireproof.symbols,
        start,
        goal,
        costs: costs.listed,
        value_plus: costs.value_plus,
        any_given,
    })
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
    /// `fields` names those of the layout that give this end, if any do.
    fn into_end(self, fields: Option<&str>) -> Result<End, String> {
        let rule = match (fields, self.source) {
            (Some(fields), Source::User) => {
                return Err(format!("{} contradicts the {fields} of --layout", self.option))
            }
            (Some(_), _) => Rule::Coordinates,
            _ if self.source == Source::Default || self.symbols.is_empty() => Rule::MarksOrCorner,
            _ => Rule::MarksOnly,
        };
        Ok(End { symbols: self.symbols, rule })
    }
}
