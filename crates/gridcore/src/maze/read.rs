//! Reads a case, one field of the layout after another. Each kind of grid has its own module.

mod bulk;
pub mod chars;
pub mod drawing;
pub mod filler;
mod header;
pub mod ints;
pub mod json;
pub(super) mod legend;
pub mod roles;

use self::filler::Filler;
use self::header::Header;
use self::roles::show;
use super::board::Board;
use super::dialect::{Dialect, End, Field, Rule};
use super::sparse::Marks;
use crate::grid::Size;
use crate::input::{Input, Result};

/// Reads a grid into a board. The size includes all layers. `None` means that no field gives it.
pub type ReadGrid = fn(&mut Filler, &mut Input, Option<Size>) -> Result<()>;

impl Board {
    /// Reads the next case into this board.
    pub fn read(
        &mut self,
        input: &mut Input,
        dialect: &Dialect,
        read_grid: Option<ReadGrid>,
    ) -> Result<()> {
        if dialect.layout.counted {
            input.case_count()?;
        }
        self.clear();
        self.case = input.case();
        self.moves.clone_from(&dialect.moves);
        self.pays_for_start = dialect.count_start;
        let mut header = Header::new(dialect);
        let mut filler = Filler { dialect, grid: dialect.layout.grid(), board: self };
        for &field in &dialect.layout.fields {
            match (field, read_grid) {
                (Field::Read(slot), _) => header.read(input, slot, &mut filler.board.squares)?,
                (Field::Fixed(slot, value), _) if !slot.is_size() => {
                    header.keep(slot, value, input.place())
                }
                (Field::Fixed(..), _) | (_, None) => {}
                (_, Some(read_grid)) => {
                    read_grid(&mut filler, input, header.all_layers())?;
                    let size = filler.board.floor.size();
                    header.size = Size { rows: size.rows / header.layers, ..size };
                }
            }
            header.check(input, &filler.board.squares)?;
        }
        if read_grid.is_none() {
            filler.fill(Size { rows: header.layers * header.size.rows, ..header.size });
        }
        self.layer = header.size;
        self.limit = header.limit;
        self.place_start_and_goal(input, dialect, &header);
        Ok(())
    }

    fn clear(&mut self) {
        self.floor.restart();
        self.starts.clear();
        self.goals.clear();
        self.fires.clear();
        self.fireproof.clear();
        self.costs.clear();
        self.jumps.clear();
        self.weighted = false;
    }

    /// If no symbol marks them, the start is on the first layer and the goal is on the last layer.
    fn place_start_and_goal(&mut self, input: &mut Input, dialect: &Dialect, header: &Header) {
        let layer = self.layer;
        let last_layer = self.cells() - layer.cells();
        let mut place = |marks: &mut Marks, end: &End, name: &str, given: usize| match end.rule {
            Rule::MarksOrCorner if marks.is_empty() => marks.push(given),
            Rule::MarksOnly if marks.is_empty() => {
                let symbols: Vec<_> =
                    end.symbols.iter().map(|&symbol| show(symbol, dialect.layout.grid())).collect();
                input.warn(format_args!("there is no {name} {}", symbols.join(" or ")));
            }
            Rule::Coordinates => {
                marks.clear();
                marks.push(given);
            }
            Rule::Edge => layer.rim().for_each(|at| marks.push(layer.index(at))),
            Rule::Unwanted => marks.clear(),
            _ => {}
        };
        let start = header.start.point().unwrap_or_default();
        let goal = header.goal.point().unwrap_or_else(|| layer.last());
        place(&mut self.starts, &dialect.start, "start", layer.index(start));
        place(&mut self.goals, &dialect.goal, "goal", last_layer + layer.index(goal));
        // A start can be a wall only if no symbol marks it, and then it is the only start.
        if dialect.open_start && self.starts.only().map_or(false, |start| !self.is_open(start)) {
            self.starts.clear();
        }
    }
}
