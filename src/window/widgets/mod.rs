//! What the tabs are built from, so that they look like one product. Widgets know nothing of the window's state.

mod arrows;
pub mod badge;
mod board_view;
mod buttons;
mod fields;
mod layout;
mod marks;
mod paint;
mod plots;
mod prose;
mod when;
pub mod words;

pub use arrows::{cell_arrows, rearrangement_arrows};
pub use board_view::{BoardView, Slide, caption, cell_rect};
pub use buttons::{
    Described, button, checkbox, focus_ring, folding_button, icon_button, main_button, radio, segmented,
};
pub use fields::{PositionField, Typed, number, pieces_field, text_field, was_entered};
pub use layout::{bar, card, dialog, grid, is_tall, long_list, page, scrolling, table};
pub use marks::mark_style;
pub use paint::{frame_of, paint, paint_piece, piece_icon, to_colour};
pub use plots::{curve, hovered_point, legend, legend_lines, log_plot, plot};
pub use prose::{
    faint, icon, large, mono, note, paint_icon, paint_text, section, small_mono, strong, text_width, with_formulas,
};
pub use when::when;
