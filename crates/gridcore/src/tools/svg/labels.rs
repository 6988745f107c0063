//! The numbers on the board and around it, if they are large enough to read.

use super::canvas::Canvas;
use super::colours::{CARD, FAINT_INK, FIRE_INK, INK, SHADE};
use crate::tools::scene::{letter, Cell};
use itertools::Itertools;

/// Smaller text is left out.
const LEAST_PIXELS: f64 = 7.0;
const RULER_PIXELS: f64 = 11.0;
/// Font sizes, in cells.
const MAIN: f64 = 0.4;
const CORNER: f64 = 0.25;
const TOP_LEFT: (f64, f64) = (-0.3, -0.33);
const TOP_RIGHT: (f64, f64) = (0.3, -0.33);

/// One kind of text on the cells.
struct Labels {
    /// What the legend says about this kind.
    meaning: String,
    texts: Vec<Option<String>>,
    /// The frame from which a cell's text is visible. `None` means from the beginning.
    frame: fn(&Canvas, usize) -> Option<usize>,
    offset: (f64, f64),
    size: f64,
    colour: &'static str,
}

impl Canvas<'_> {
    /// The kinds of text that this scene has, and that are large enough to read.
    fn labels(&self) -> Vec<Labels> {
        let scene = self.scene;
        let texts =
            |text: &dyn Fn(&Cell) -> Option<String>| scene.cells.iter().map(text).collect_vec();
        let in_the_middle = |meaning: String, texts| Labels {
            meaning,
            texts,
            frame: |canvas, cell| canvas.timeline.reached[cell],
            offset: (0.0, 0.0),
            size: MAIN,
            colour: INK,
        };
        let in_a_corner = |meaning, texts, offset, colour| Labels {
            offset,
            size: CORNER,
            colour,
            ..in_the_middle(meaning, texts)
        };

        let mut kinds = Vec::new();
        if !scene.areas.is_empty() {
            let mut sizes = vec![None; scene.cells.len()];
            let regions = scene
                .cells
                .iter()
                .enumerate()
                .filter_map(|(index, cell)| Some((index, cell.region?)));
            for (first, region) in regions.unique_by(|&(_, region)| region) {
                sizes[first] = Some(scene.areas[region].to_string());
            }
            kinds.push(in_the_middle(
                "letters: the region".into(),
                texts(&|cell| Some(letter(cell.region?).into())),
            ));
            let sizes = in_a_corner(
                "top left of a region's first cell: its size".into(),
                sizes,
                TOP_LEFT,
                INK,
            );
            kinds.push(Labels {
                frame: |canvas, _| canvas.timeline.frames().checked_sub(1),
                ..sizes
            });
        } else if scene.level_name.is_empty() {
            kinds.push(in_the_middle(
                format!("numbers: {}", scene.value_name),
                texts(&|cell| Some(cell.value?.to_string())),
            ));
        } else {
            kinds.push(in_the_middle(
                format!("numbers: {}", scene.level_name),
                texts(&|cell| Some(cell.level?.to_string())),
            ));
            let values = texts(&|cell| Some(cell.value.filter(|&value| value != 1)?.to_string()));
            let values = in_a_corner(
                format!("top left: {}, if not 1", scene.value_name),
                values,
                TOP_LEFT,
                SHADE,
            );
            kinds.push(Labels { frame: |_, _| None, ..values });
            let burns = texts(&|cell| Some(cell.burns?.to_string()));
            let burns = in_a_corner(
                "top right: when the cell starts to burn".into(),
                burns,
                TOP_RIGHT,
                FIRE_INK,
            );
            kinds.push(Labels { frame: |canvas, cell| canvas.catches_fire(cell), ..burns });
        }
        kinds.retain_mut(|kind| {
            let Some(longest) = kind.texts.iter().flatten().map(String::len).max() else {
                return false;
            };
            let share_of_the_width = if kind.size == MAIN { 1 } else { 2 };
            kind.size = fitting(longest * share_of_the_width, kind.size);
            kind.size * self.scale >= LEAST_PIXELS
        });
        kinds
    }

    pub(super) fn draw_labels(&mut self) {
        for kind in self.labels() {
            let texts = kind.texts.iter().enumerate().filter_map(|(cell, text)| {
                let (x, y) = self.place(cell);
                let at = (x as f64 + kind.offset.0, y as f64 + kind.offset.1);
                Some(((kind.frame)(self, cell), label(text.as_ref()?, at, kind.size, kind.colour)))
            });
            for (frame, texts) in texts.into_group_map().into_iter().sorted() {
                let timing = frame.map(|frame| self.shown_from(frame)).unwrap_or_default();
                self.body += &format!(
                    "<g stroke=\"{CARD}\" stroke-opacity=\".8\" stroke-width=\"2.5\" paint-order=\"stroke\"{timing}>{}</g>\n",
                    texts.concat()
                );
            }
            self.meanings.push(kind.meaning);
        }
        self.draw_rulers();
    }

    /// Writes row numbers on the left and column numbers at the top, as many as fit.
    fn draw_rulers(&mut self) {
        let scene = self.scene;
        let size = scene.layer;
        let font = RULER_PIXELS / self.scale;
        let widest = (size.rows.max(size.cols) - 1 + scene.base).to_string().len();
        let fits = |every: &usize| *every as f64 * self.scale >= 7.0 * widest as f64 + 5.0;
        let every = [1, 2, 5, 10, 20].into_iter().find(fits).unwrap_or(50);
        for cell in 0..scene.cells.len() {
            let (_, at) = scene.locate(cell);
            let (x, y) = self.place(cell);
            let row = at.row + scene.base;
            let col = at.col + scene.base;
            if x == 0 && row.is_multiple_of(every) {
                self.body +=
                    &label(&row.to_string(), (-0.5 - 1.4 * font, y as f64), font, FAINT_INK);
            }
            if y == 0 && col.is_multiple_of(every) {
                self.body += &label(&col.to_string(), (x as f64, -0.5 - font), font, FAINT_INK);
            }
        }
        self.body.push('\n');
    }
}

/// The font size, in cells and at most `largest`, at which this many digits fit in a cell.
pub(super) fn fitting(digits: usize, largest: f64) -> f64 {
    largest.min(1.35 / digits as f64)
}

/// Text centred on a point. Viewers draw tiny fonts badly, so a normal font is scaled down.
pub(super) fn label(text: &str, (x, y): (f64, f64), size: f64, colour: &str) -> String {
    let scale = size / 13.0;
    format!(
        r#"<text transform="translate({x:.2} {y:.2}) scale({scale:.4})" y="4.6" fill="{colour}">{text}</text>"#
    )
}
