//! A grid's symbols in C++, and the functions that give them their meanings.

use anyhow::{ensure, Result};
use gridcore::maze::dialect::{Dialect, Field, Rule, Symbol, MAX_COST};
use itertools::Itertools;

pub(super) struct Symbols<'a> {
    dialect: &'a Dialect,
    /// Whether the options name a character beyond ASCII.
    pub(super) are_wide: bool,
}

/// A whole number as a literal.
pub(super) fn number(value: i128) -> String {
    match i32::try_from(value.abs()) {
        Ok(_) => value.to_string(),
        Err(_) if value == i64::MIN.into() => format!("{}LL - 1", value + 1),
        Err(_) => format!("{value}LL"),
    }
}

impl<'a> Symbols<'a> {
    pub(super) fn new(dialect: &'a Dialect) -> Result<Self> {
        let lists = [
            &dialect.walls,
            &dialect.floors,
            &dialect.fires,
            &dialect.fireproof,
            &dialect.start.symbols,
            &dialect.goal.symbols,
        ];
        let all = lists.into_iter().flatten().chain(dialect.costs.iter().map(|(symbol, _)| symbol));
        let largest = all.max().copied().unwrap_or(0);
        ensure!(largest <= i64::MAX.into(), "the number {largest} is beyond the long long of C++");
        Ok(Symbols {
            dialect,
            are_wide: largest > 127 && dialect.layout.grid() != Some(Field::Ints),
        })
    }

    /// Whether a grid can hold any of `list`.
    pub(super) fn has(&self, list: &[Symbol]) -> bool {
        self.dialect.layout.grid().is_some() && !list.is_empty()
    }

    pub(super) fn have_costs(&self) -> bool {
        self.dialect.value_plus.is_some() || self.dialect.costs.iter().any(|&(_, cost)| cost != 1)
    }

    fn are_numbers(&self) -> bool {
        self.dialect.layout.grid() == Some(Field::Ints)
    }

    fn kind(&self) -> &'static str {
        match () {
            _ if self.are_numbers() => "long long",
            _ if self.are_wide => "unsigned",
            _ => "char",
        }
    }

    /// The grid. One that is read a line at a time needs a name for its type.
    pub(super) fn declarations(&self, is_sized: bool) -> Vec<String> {
        let container = if self.kind() == "char" {
            "std::string".into()
        } else {
            format!("std::vector<{}>", self.kind())
        };
        match self.dialect.layout.grid() {
            None => Vec::new(),
            Some(_) if is_sized && !self.are_wide => vec![format!("{container} grid")],
            Some(_) => vec![format!("typedef {container} Symbols"), "Symbols grid".into()],
        }
    }

    /// Each on a line of its own.
    pub(super) fn functions(&self, searches: bool, seeks: bool) -> Vec<String> {
        let dialect = self.dialect;
        let kind = self.kind();
        let is_marked = |rule| matches!(rule, Rule::MarksOnly | Rule::MarksOrCorner);
        let roles = [
            ("Wall", &dialect.walls, true),
            ("Start", &dialect.start.symbols, is_marked(dialect.start.rule)),
            ("Goal", &dialect.goal.symbols, seeks && is_marked(dialect.goal.rule)),
            ("Fire", &dialect.fires, searches),
            ("Fireproof", &dialect.fireproof, searches && self.has(&dialect.fires)),
        ];
        let needed = roles.into_iter().filter(|&(_, list, is_needed)| is_needed && self.has(list));
        let mut functions = needed
            .map(|(role, list, _)| {
                let test = list
                    .iter()
                    .map(|&symbol| format!("symbol == {}", self.literal(symbol)))
                    .join(" || ");
                format!("bool is{role}({kind} symbol) {{ return {test}; }}")
            })
            .collect_vec();
        if searches && self.have_costs() {
            let listed = dialect
                .costs
                .iter()
                .map(|&(symbol, cost)| format!("symbol == {} ? {cost} : ", self.literal(symbol)))
                .join("");
            let otherwise = dialect.value_plus.map_or("1".into(), |plus| self.value(plus));
            functions
                .push(format!("long long costOf({kind} symbol) {{ return {listed}{otherwise}; }}"));
        }
        if dialect.jumps() {
            functions.push(format!("int jumpOf({kind} symbol) {{ return {}; }}", self.value(0)));
        }
        functions
    }

    /// The number that `symbol` is, `plus` more, or 1 if it is none.
    fn value(&self, plus: u32) -> String {
        let plus = if plus == 0 { String::new() } else { format!(" + {plus}") };
        match self.are_numbers() {
            true => format!("0 <= symbol && symbol <= {MAX_COST} ? symbol{plus} : 1"),
            false => format!("'0' <= symbol && symbol <= '9' ? symbol - '0'{plus} : 1"),
        }
    }

    fn literal(&self, symbol: Symbol) -> String {
        match char::from_u32(symbol as u32).filter(|_| !self.are_numbers()) {
            None => number(symbol),
            Some(quoted @ ('\'' | '\\')) => format!("'\\{quoted}'"),
            Some(plain) if plain.is_ascii() => format!("'{plain}'"),
            Some(wide) => format!(
                "0x{}u",
                wide.to_string().bytes().map(|byte| format!("{byte:02X}")).join("")
            ),
        }
    }
}
