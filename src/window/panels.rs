//! Which side panels are open. A narrow window has room for one at a time, and presenting hides both.

use super::theme::size;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    /// Settings.
    Left,
    /// Details of what the page shows.
    Right,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Sides {
    left: bool,
    right: bool,
}

/// What the user has chosen, for a wide window and for a narrow one.
pub struct Panels {
    wide: Sides,
    narrow: Sides,
    pub is_presenting: bool,
}

impl Sides {
    const NONE: Self = Self { left: false, right: false };

    pub const fn has(self, side: Side) -> bool {
        match side {
            Side::Left => self.left,
            Side::Right => self.right,
        }
    }

    pub const fn with(self, side: Side, is_open: bool) -> Self {
        match side {
            Side::Left => Self { left: is_open, ..self },
            Side::Right => Self { right: is_open, ..self },
        }
    }
}

impl Default for Panels {
    fn default() -> Self {
        Self {
            wide: Sides { left: true, right: true },
            narrow: Sides { left: false, right: true },
            is_presenting: false,
        }
    }
}

impl Panels {
    pub fn open(&self, window_width: f32) -> Sides {
        if self.is_presenting {
            Sides::NONE
        } else if window_width >= size::WIDE_WINDOW {
            self.wide
        } else {
            self.narrow
        }
    }

    pub fn show_details(&mut self) {
        *self = Self { wide: self.wide.with(Side::Right, true), ..Self::default() };
    }

    pub fn toggle(&mut self, side: Side, window_width: f32) {
        let open = self.open(window_width);
        self.is_presenting = false;
        if window_width >= size::WIDE_WINDOW {
            self.wide = open.with(side, !open.has(side));
        } else if open.has(side) {
            // Closing the settings gives the details their place back.
            self.narrow = Sides::NONE.with(Side::Right, side == Side::Left);
        } else {
            self.narrow = Sides::NONE.with(side, true);
        }
    }
}
