//! The columns of the grid.

use eframe::egui::Rect;

use crate::class::{Script, Student};
use crate::exam::Part;
use crate::language::{Text, text};
use crate::window::theme::space;

const NAME_WIDTHS: [f32; 2] = [130.0, 280.0];
/// The share of a wide grid that goes to the names.
const NAME_SHARE: f32 = 0.21;
const GRADE_WIDTH: f32 = 48.0;
const SEED_WIDTH: f32 = 96.0;
const MAX_CELL_WIDTH: f32 = 30.0;

/// What stands after each name.
#[derive(Clone, Copy)]
pub enum Figure {
    /// Until someone has answered.
    Seed,
    Grade,
}

/// Where the columns fall in a row.
#[derive(Clone, Copy)]
pub struct Columns {
    pub figure: Figure,
    name_width: f32,
    cell_width: f32,
}

impl Figure {
    const fn width(self) -> f32 {
        match self {
            Self::Seed => SEED_WIDTH,
            Self::Grade => GRADE_WIDTH,
        }
    }

    pub fn heading(self) -> Text {
        match self {
            Self::Seed => "u₀".into(),
            Self::Grade => text!("class-grade-heading"),
        }
    }

    /// That of `student`, and what a screen reader says of their row.
    pub fn of(self, student: &Student, script: Option<&Script>) -> (Text, Text) {
        let name = student.name.as_str();
        let figure = match (self, script) {
            (Self::Seed, _) => student.seed().map(Text::verbatim),
            (Self::Grade, Some(script)) if script.is_absent() => {
                return (text!("class-absent-short"), text!("class-row-absent", name = name));
            }
            (Self::Grade, Some(script)) => script.grade().map(|grade| Text::decimal(grade, 2)),
            (Self::Grade, None) => Some('…'.into()),
        };
        let figure = figure.unwrap_or_else(|| '–'.into());
        let label = match self {
            Self::Seed => text!("class-row-dealt", name = name, u0 = figure.clone()),
            Self::Grade => text!("class-row", name = name, grade = figure.clone()),
        };
        (figure, label)
    }
}

impl Columns {
    pub fn fitting(width: f32, figure: Figure) -> Self {
        let [least, most] = NAME_WIDTHS;
        let name_width = (NAME_SHARE * width).clamp(least, most).floor();
        // The last gap leaves room for the scroll bar.
        let room = width - name_width - figure.width() - 11.0 * space::TIGHT - space::GAP;
        Self { figure, name_width, cell_width: (room / Part::COUNT as f32).clamp(1.0, MAX_CELL_WIDTH) }
    }

    pub fn name(self, row: Rect) -> Rect {
        row.with_max_x(row.left() + self.name_width)
    }

    pub fn figure_end(self, row: Rect) -> f32 {
        row.left() + self.name_width + self.figure.width() - space::TIGHT
    }

    pub fn cell(self, row: Rect, part: Part) -> Rect {
        let gaps = f32::from(part.question().number()) * space::TIGHT;
        let left = row.left() + self.name_width + self.figure.width() + gaps + part.index() as f32 * self.cell_width;
        Rect::from_x_y_ranges(left..=left + self.cell_width, row.y_range())
    }
}
