//! A dialect is one problem's input format, rules and output format: maze's options, checked.

/// A character's code point, or a number of an `ints` grid. For `json`, see `read::roles`.
pub type Symbol = i128;

/// The largest cost of a cell, and the largest jump length.
pub const MAX_COST: u32 = 1_000_000_000;

/// All of maze's options.
#[derive(Clone, Debug, PartialEq)]
pub struct Dialect {
    /// The format of the input.
    pub layout: Layout,
    /// The number of the first row and the first column: 0 or 1.
    pub base: usize,
    /// Symbols that cannot be entered.
    pub walls: Vec<Symbol>,
    /// Symbols that `--floor` names.
    pub floors: Vec<Symbol>,
    /// Symbols that are on fire at time 0.
    pub fires: Vec<Symbol>,
    /// Symbols that the fire does not enter.
    pub fireproof: Vec<Symbol>,
    /// Where routes begin.
    pub start: End,
    /// Where routes end.
    pub goal: End,
    /// The cost of entering a cell with each of these symbols.
    pub costs: Vec<(Symbol, u32)>,
    /// If set, a number that is not in `costs` costs its value plus this.
    pub value_plus: Option<u32>,
    /// Which symbols without a role are floor. Any other symbol without a role is bad input.
    pub roleless: Roleless,
    /// Whether the cost of the start cell is added to the answer.
    pub count_start: bool,
    /// Whether a start on a wall is ignored.
    pub open_start: bool,
    /// The moves, in the order that breaks ties.
    pub moves: Vec<Move>,
    /// The answer when there is a route.
    pub found: Vec<Piece>,
    /// The answer when there is no route.
    pub not_found: Vec<Piece>,
}

/// Which symbols are floor although no option names them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Roleless {
    /// `.`, and a space in a drawing.
    DotsAndBlanks,
    /// The first such symbol in the input. A second one probably means that an option is missing.
    FirstOnly,
    /// Every such symbol.
    Any,
}

/// The format of the input.
#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    /// Whether the input begins with the number of cases.
    pub counted: bool,
    /// The fields of a case, in input order.
    pub fields: Vec<Field>,
}

/// A part of a case.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Field {
    /// A number or a chess square from the input.
    Read(Slot),
    /// A constant, which reads nothing.
    Fixed(Slot, i128),
    /// A grid of characters.
    Chars,
    /// A grid of numbers.
    Ints,
    /// A drawn grid, in which a space is floor.
    Lines,
    /// A grid as an array of rows.
    Json,
}

/// What a field means. The sizes come first.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Slot {
    Layers,
    Rows,
    Cols,
    Side,
    StartRow,
    StartCol,
    GoalRow,
    GoalCol,
    Limit,
    Skipped,
    StartSquare,
    GoalSquare,
}

/// How a case gives its starts, or its goals.
#[derive(Clone, Debug, PartialEq)]
pub struct End {
    /// The symbols that mark a start, or a goal.
    pub symbols: Vec<Symbol>,
    /// Whether those symbols are used, and what is used otherwise.
    pub rule: Rule,
}

/// Which cells are starts, or goals.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rule {
    /// The marked cells. If no cell is marked, a corner.
    MarksOrCorner,
    /// The marked cells. If no cell is marked, there is a warning.
    MarksOnly,
    /// The cell that the fields of the case give.
    Coordinates,
    /// The cells on the edge of the board.
    Edge,
    /// No cells, because the answer does not need any.
    Unwanted,
    /// Every open cell must be reached.
    Everywhere,
}

/// A move. It ignores the cells between its two ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Move {
    /// The change of layer, row and column.
    pub by: (isize, isize, isize),
    /// Whether `by` is multiplied by the number on the cell where the move begins.
    pub jump: bool,
    /// The move costs this number times the cost of the cell that it enters.
    pub price: u32,
}

/// A part of an answer.
#[derive(Clone, Debug, PartialEq)]
pub enum Piece {
    Text(String),
    Cost,
    CaseNumber,
    Dirs,
    Path,
    Distances,
    StartName,
    GoalName,
    Regions,
    Largest,
    /// Contains the text to print between two areas.
    Areas(String),
    Reached,
}

impl Field {
    /// What the field's number means. A grid field has no slot.
    pub fn slot(self) -> Option<Slot> {
        match self {
            Field::Read(slot) | Field::Fixed(slot, _) => Some(slot),
            _ => None,
        }
    }

    /// Whether the field reads a size from the input.
    pub fn reads_size(self) -> bool {
        matches!(self, Field::Read(slot) if slot.is_size())
    }
}

impl Slot {
    /// Whether this is a size.
    pub fn is_size(self) -> bool {
        self <= Slot::Side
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
    /// Whether this piece prints something about the regions.
    pub fn needs_regions(&self) -> bool {
        matches!(self, Piece::Regions | Piece::Largest | Piece::Areas(_))
    }

    /// Whether this piece counts cells or regions. Such a piece needs no goal.
    pub fn counts(&self) -> bool {
        self.needs_regions() || *self == Piece::Reached
    }

    /// Whether this piece has no meaning without a route.
    pub fn needs_route(&self) -> bool {
        matches!(self, Piece::Cost | Piece::Dirs | Piece::Path)
    }
}

impl Layout {
    /// The grid field, if there is one.
    pub fn grid(&self) -> Option<Field> {
        self.fields.iter().copied().find(|field| field.slot().is_none())
    }

    /// The value of `wanted`, if the layout makes it a constant.
    pub fn constant(&self, wanted: Slot) -> Option<i128> {
        self.fields.iter().find_map(|field| match *field {
            Field::Fixed(slot, value) if slot == wanted => Some(value),
            _ => None,
        })
    }

    /// Whether some field fills `slot`.
    pub fn has(&self, slot: Slot) -> bool {
        self.fields.iter().any(|field| field.slot() == Some(slot))
    }

    /// Whether the fields give the board's size. If not, the size is found by reading the grid.
    pub fn is_sized(&self) -> bool {
        self.has(Slot::Rows) || self.has(Slot::Side)
    }

    /// Whether a board may have several layers.
    pub fn is_layered(&self) -> bool {
        self.has(Slot::Layers) && self.constant(Slot::Layers) != Some(1)
    }
}

impl Dialect {
    /// Whether the answer prints something about the regions.
    pub fn prints_regions(&self) -> bool {
        self.found.iter().any(Piece::needs_regions)
    }

    /// Whether every step costs 1, on any board.
    pub fn has_unit_costs(&self) -> bool {
        self.value_plus.is_none()
            && self.costs.iter().all(|&(_, cost)| cost == 1)
            && self.moves.iter().all(|way| way.price == 1)
    }

    /// Whether an answer may contain `piece`.
    pub fn prints(&self, piece: &Piece) -> bool {
        self.found.contains(piece) || self.not_found.contains(piece)
    }

    /// Whether an answer may contain a route.
    pub fn prints_route(&self) -> bool {
        self.prints(&Piece::Dirs) || self.prints(&Piece::Path)
    }

    /// Whether the moves include `jump`.
    pub fn jumps(&self) -> bool {
        self.moves.iter().any(|way| way.jump)
    }
}
