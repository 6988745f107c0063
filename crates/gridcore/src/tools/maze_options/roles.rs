//! The options that give roles to symbols, and which option wins if two name the same symbol.

use super::symbols::{parse_costs, parse_symbols};
use super::{MazeOptions, TextOption};
use crate::maze::dialect::{End, Field, Layout, Roleless, Rule, Slot, Symbol};
use crate::maze::read::roles::show;
use itertools::Itertools;

/// `--floor others` makes every symbol without a role floor.
pub const OTHERS: &str = "others";

pub(super) struct Roles {
    pub(super) walls: Vec<Symbol>,
    pub(super) floors: Vec<Symbol>,
    pub(super) fires: Vec<Symbol>,
    pub(super) fireproof: Vec<Symbol>,
    pub(super) start: End,
    pub(super) goal: End,
    pub(super) costs: Vec<(Symbol, u32)>,
    pub(super) value_plus: Option<u32>,
    pub(super) roleless: Roleless,
}

/// Where an option's value comes from. A later variant wins against an earlier one.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Origin {
    Default,
    Preset,
    User,
}

/// One option, with the symbols that it names.
struct Claim<'a> {
    option: &'static str,
    origin: Origin,
    text: &'a str,
    symbols: Vec<Symbol>,
}

/// The rule for `--goal all` or `--goal edge`. Any other text is a list of symbols.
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
    jumps: bool,
) -> Result<Roles, String> {
    let grid = layout.grid();
    let claim = |option, field: TextOption, default| {
        let (origin, text) = match (field(user), field(preset)) {
            (Some(text), _) => (Origin::User, text.as_str()),
            (_, Some(text)) if grid.is_some() || named_rule(text).is_some() => {
                (Origin::Preset, text.as_str())
            }
            _ => (Origin::Default, if grid == Some(Field::Ints) { "" } else { default }),
        };
        Claim { option, origin, text, symbols: Vec::new() }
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
    let listed_floor = (floor.text != OTHERS).then_some(&mut floor);
    let lists = [&mut wall, &mut start, &mut fire, &mut fireproof];
    for claim in lists.into_iter().chain(listed_floor).chain(listed_goal) {
        let symbols = parse_symbols(claim.text, grid);
        claim.symbols = symbols.map_err(|reason| format!("{}: {reason}", claim.option))?;
    }
    let mut costs = parse_costs(cost.text, grid).map_err(|reason| format!("--cost: {reason}"))?;
    cost.symbols = costs.listed.iter().map(|entry| entry.0).collect();

    let claims = [&wall, &start, &goal, &floor, &fire, &fireproof, &cost];
    let any_given = claims.iter().any(|claim| claim.origin != Origin::Default);
    let roleless = match floor.origin {
        Origin::Default if any_given || jumps => Roleless::FirstOnly,
        _ if floor.text == OTHERS => Roleless::Any,
        _ => Roleless::DotsAndBlanks,
    };
    let needs_grid =
        |claim: &&Claim| claim.origin == Origin::User && named_rule(claim.text).is_none();
    if let (None, Some(claim)) = (grid, claims.into_iter().find(needs_grid)) {
        return Err(format!("{} names symbols, but --layout has no grid field", claim.option));
    }

    refuse_conflicts(&claims, grid)?;
    let won = |claim: &Claim| claim.won_against(&claims);
    costs.listed.retain(|entry| won(&cost).contains(&entry.0));

    let fields = |row, numbers, square, name| {
        layout.has(row).then_some(numbers).or(layout.has(square).then_some(name))
    };
    let start_fields = fields(Slot::StartRow, "fields sr and sc", Slot::StartSquare, "field from");
    let goal_fields = fields(Slot::GoalRow, "fields gr and gc", Slot::GoalSquare, "field to");
    let start = start.end(won(&start), start_fields)?;
    let mut goal = goal.end(won(&goal), goal_fields)?;
    if goal.rule != Rule::Coordinates {
        goal.rule = goal_rule.unwrap_or(goal.rule);
    }
    Ok(Roles {
        walls: won(&wall),
        floors: won(&floor),
        fires: won(&fire),
        fireproof: won(&fireproof),
        start,
        goal,
        costs: costs.listed,
        value_plus: costs.value_plus,
        roleless,
    })
}

/// Two conflicting options of the same origin must not name the same symbol, since neither wins.
fn refuse_conflicts(claims: &[&Claim], grid: Option<Field>) -> Result<(), String> {
    let equals = claims.iter().array_combinations().filter(|[a, b]| a.origin == b.origin);
    for [a, b] in equals.filter(|[a, b]| a.conflicts_with(b)) {
        if let Some(&symbol) = b.symbols.iter().find(|symbol| a.symbols.contains(symbol)) {
            return Err(format!("{} and {} both name {}", a.option, b.option, show(symbol, grid)));
        }
    }
    Ok(())
}

impl Claim<'_> {
    /// Whether one symbol cannot have the roles of both options.
    fn conflicts_with(&self, other: &Claim) -> bool {
        match [self.option, other.option] {
            ["--fireproof", _] | [_, "--fireproof"] => false,
            ["--cost", role] | [role, "--cost"] => matches!(role, "--wall" | "--floor"),
            _ => true,
        }
    }

    /// This option's symbols, without those that a conflicting option of a later origin names.
    fn won_against(&self, claims: &[&Claim]) -> Vec<Symbol> {
        let stronger =
            claims.iter().filter(|it| it.origin > self.origin && it.conflicts_with(self));
        let is_lost = |symbol| stronger.clone().any(|other| other.symbols.contains(symbol));
        self.symbols.iter().filter(|symbol| !is_lost(symbol)).copied().collect()
    }

    /// Makes the start or the goal. `fields` names the layout's fields for it, if there are any.
    fn end(&self, symbols: Vec<Symbol>, fields: Option<&str>) -> Result<End, String> {
        let rule = match (fields, self.origin) {
            (Some(fields), Origin::User) => {
                return Err(format!("{} cannot be used with the {fields} of --layout", self.option))
            }
            (Some(_), _) => Rule::Coordinates,
            _ if self.origin == Origin::Default || symbols.is_empty() => Rule::MarksOrCorner,
            _ => Rule::MarksOnly,
        };
        Ok(End { symbols, rule })
    }
}
