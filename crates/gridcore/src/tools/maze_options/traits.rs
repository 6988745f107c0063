//! Questions about a dialect that only the tools ask, so that no bundle carries them.

use crate::maze::dialect::{Dialect, Field, Move, Piece, Slot};

impl Field {
    /// Whether it takes a size from the input.
    pub fn reads_size(self) -> bool {
        matches!(self, Field::Read(slot) if slot.is_size())
    }

    /// The constant that `fields` give to `wanted`.
    pub fn constant_of(fields: &[Field], wanted: Slot) -> Option<i128> {
        fields.iter().find_map(|field| match *field {
            Field::Fixed(slot, value) if slot == wanted => Some(value),
            _ => None,
        })
    }
}

impl Move {
    /// Whether this is a step up, down, left or right, or to the next layer.
    pub fn is_step(&self) -> bool {
        let (layers, rows, cols) = self.by;
        !self.jump && layers.abs() + rows.abs() + cols.abs() == 1
    }
}

impl Piece {
    /// Whether it tells of the regions.
    pub fn needs_regions(&self) -> bool {
        matches!(self, Piece::Regions | Piece::Largest | Piece::Areas(_))
    }

    /// Whether it counts cells or regions, and so asks for no goal.
    pub fn counts(&self) -> bool {
        self.needs_regions() || *self == Piece::Reached
    }

    /// Whether it has no meaning without a route.
    pub fn needs_route(&self) -> bool {
        matches!(self, Piece::Cost | Piece::Dirs | Piece::Path)
    }
}

impl Dialect {
    /// Whether some field fills `slot`.
    pub fn has(&self, slot: Slot) -> bool {
        self.fields.iter().any(|field| field.slot() == Some(slot))
    }

    /// Whether the fields give the board's size. If not, the grid shows it.
    pub fn is_sized(&self) -> bool {
        self.has(Slot::Rows) || self.has(Slot::Side)
    }

    /// Whether a board may have several layers.
    pub fn is_layered(&self) -> bool {
        self.has(Slot::Layers) && Field::constant_of(&self.fields, Slot::Layers) != Some(1)
    }

    /// Whether the answer tells of the regions.
    pub fn prints_regions(&self) -> bool {
        self.found.iter().any(Piece::needs_regions)
    }

    /// Whether every step costs 1, on any board.
    pub fn has_unit_costs(&self) -> bool {
        self.value_plus.is_none()
            && self.costs.iter().all(|&(_, cost)| cost == 1)
            && self.moves.iter().all(|leap| leap.price == 1)
    }
}
