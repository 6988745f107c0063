//! The headers and the global variables, and the order in which a case fills those.

use super::{symbols, variable, Maze};
use gridcore::maze::dialect::{Field, Slot};
use itertools::Itertools;

impl Maze<'_> {
    pub(super) fn headers(&self) -> Vec<&'static str> {
        let dialect = self.dialect;
        let has_squares =
            dialect.layout.has(Slot::StartSquare) || dialect.layout.has(Slot::GoalSquare);
        let headers = [
            ("algorithm", true),
            ("cctype", has_squares),
            ("cstdlib", has_squares),
            ("functional", self.searches() && !dialect.has_unit_costs()),
            ("iostream", true),
            ("queue", self.searches()),
            ("sstream", dialect.layout.grid() == Some(Field::Ints) && !dialect.layout.is_sized()),
            ("string", has_squares || dialect.layout.grid().is_some()),
            ("vector", true),
        ];
        headers.into_iter().filter_map(|(name, is_needed)| is_needed.then_some(name)).collect()
    }

    /// The variables to read before the grid and after it, with `>>` between them.
    pub(super) fn fields_round_the_grid(&self) -> (String, String) {
        let read = |field: &Field| {
            if let Field::Read(slot) = *field {
                Some(variable(slot))
            } else {
                None
            }
        };
        let mut sides = self
            .dialect
            .layout
            .fields
            .split(|field| field.slot().is_none())
            .map(|side| side.iter().filter_map(read).join(" >> "));
        (sides.next().unwrap_or_default(), sides.next().unwrap_or_default())
    }

    pub(super) fn declarations(&self) -> Vec<String> {
        let dialect = self.dialect;
        let declare = |slot: Slot| {
            let side = dialect
                .layout
                .constant(Slot::Side)
                .filter(|_| matches!(slot, Slot::Rows | Slot::Cols));
            match dialect.layout.constant(slot).or(side) {
                Some(value) => format!("{} = {}", variable(slot), symbols::number(value)),
                None => variable(slot).into(),
            }
        };
        let present = |slots: &[Slot]| {
            let is_present =
                |&slot: &Slot| dialect.layout.has(slot) || matches!(slot, Slot::Rows | Slot::Cols);
            slots.iter().copied().filter(is_present).map(declare).collect_vec()
        };
        let mut ints = present(&[Slot::Layers, Slot::Rows, Slot::Cols]);
        ints.push("cells".into());
        ints.extend(present(&[Slot::StartRow, Slot::StartCol, Slot::GoalRow, Slot::GoalCol]));
        ints.extend(Self::has_variable(&dialect.start).then(|| "start".into()));
        ints.extend(Self::has_variable(&dialect.goal).then(|| "goal".into()));
        let named = |names: &[(&str, bool)]| {
            names.iter().filter(|name| name.1).map(|name| name.0.to_string()).collect_vec()
        };
        let unit = dialect.has_unit_costs();
        let vectors = [
            ("dist", self.searches() && unit),
            ("parent", dialect.prints_route()),
            ("areas", dialect.prints_regions()),
        ];
        let by_type = [
            ("int", ints),
            ("long long", present(&[Slot::Limit, Slot::Skipped])),
            ("std::string", present(&[Slot::StartSquare, Slot::GoalSquare])),
            ("std::vector<int>", named(&vectors)),
            ("std::vector<long long>", named(&[("dist", self.searches() && !unit)])),
        ];
        let declared = by_type
            .into_iter()
            .filter(|(_, names)| !names.is_empty())
            .map(|(kind, names)| format!("{kind} {}", names.join(", ")));
        declared.chain(self.symbols.declarations(self.dialect.layout.is_sized())).collect()
    }
}
