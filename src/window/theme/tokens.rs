//! Every length that views share, in points.

/// Gaps and margins.
pub mod space {
    pub const HAIR: f32 = 2.0;
    pub const TIGHT: f32 = 4.0;
    pub const GAP: f32 = 8.0;
    pub const PAD: f32 = 12.0;
    pub const WIDE: f32 = 18.0;
}

/// Rounded corners.
pub mod radius {
    pub const MARK: f32 = 3.0;
    pub const CONTROL: f32 = 6.0;
    pub const CARD: f32 = 9.0;
}

/// The widths of lines.
pub mod stroke {
    pub const THIN: f32 = 1.0;
    pub const MEDIUM: f32 = 1.5;
    pub const THICK: f32 = 2.5;
}

/// Controls, pictures, panels and windows.
pub mod size {
    use eframe::egui::{Rangef, Vec2, vec2};

    pub const CONTROL: f32 = 26.0;
    pub const ROW: f32 = 24.0;
    /// A row of a table of figures.
    pub const LINE: f32 = 17.0;
    pub const ICON: f32 = 16.0;

    pub const THUMBNAIL: f32 = 76.0;
    pub const PICTURE: f32 = 112.0;
    pub const LARGE_PICTURE: f32 = 200.0;
    pub const PLOT: f32 = 140.0;

    pub const SETTINGS_PANEL: f32 = 250.0;
    pub const DETAILS_PANEL: Rangef = Rangef { min: 280.0, max: 420.0 };
    pub const DIALOG: f32 = 620.0;
    pub const TOOLTIP: f32 = 340.0;
    /// The longest line of prose that is easy to read.
    pub const PROSE: f32 = 760.0;

    /// A 1280×800 projector at 200%.
    pub const LEAST_WINDOW: Vec2 = vec2(640.0, 400.0);
    /// In a larger window everything is scaled up.
    pub const ROOMY_WINDOW: Vec2 = vec2(1440.0, 900.0);
    /// From this width, both side panels fit beside the page.
    pub const WIDE_WINDOW: f32 = 1080.0;
    /// Below this height, graphs, overviews and tips make way.
    pub const TALL_WINDOW: f32 = 500.0;
}
