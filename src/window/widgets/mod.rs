//! What the tabs are built from, so that they look like one product. Widgets know nothing of the window's state.

mod arrows;
pub mod badge;
mod board_view;
mod buttons;
mod choices;
mod fields;
mod layout;
mod marks;
mod paint;
mod plots;
mod prose;
mod when;
pub mod words;

pub use arrows::{announce_arrows, cell_arrows, rearrangement_arrows};
pub use board_view::{BoardView, Slide, caption, cell_rect, in_hand};
pub use buttons::{
    Described, announce, button, checkbox, choice_ring, focus_ring, folding_button, icon_button, main_button, radio,
    tool,
};
pub use choices::{choice, open_list, segmented};
pub use fields::{PositionField, Typed, number, pieces_field, text_field, was_entered};
pub use layout::{bar, card, dialog, grid, is_tall, light, long_list, page, scrolling, table};
pub use marks::mark_style;
pub use paint::{frame_of, paint, paint_piece, paint_socket, piece_icon, to_colour};
pub use plots::{curve, hovered_point, legend, legend_lines, log_plot, plot};
pub use prose::{
    faint, icon, large, mono, note, paint_icon, paint_text, section, small_mono, strong, text_width, with_formulas,
};
pub use when::when;
