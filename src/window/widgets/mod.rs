//! What the tabs are built from, so that they look like one product. Widgets know nothing of the window's state.

mod arrows;
pub mod badge;
mod board_view;
mod controls;
mod fields;
mod layout;
mod paint;
mod play_table;
mod plots;
mod prose;
mod rules;
mod spot_art;
pub mod words;

pub use arrows::{announce_arrows, cell_arrows, rearrangement_arrows};
pub use badge::mark_style;
pub use board_view::{BoardView, Slide, caption, cell_rect, in_hand};
pub use controls::{
    Described, announce, button, checkbox, choice, choice_ring, focus_ring, icon_button, main_button, menu, open_list,
    radio, segmented, tool,
};
pub use fields::{PositionField, Stepper, Typed, number, pieces_field, text_field, was_entered};
pub use layout::{
    bar, card, centred_column, column, dialog, dialog_of_width, fixed_height, fold, grid, light, long_list, page, row,
    scrolling, table,
};
pub use paint::{frame_of, paint, paint_piece, paint_socket, piece_icon, to_colour};
pub use play_table::{Access, Gesture, PlayTable, in_tray};
pub use plots::{curve, hovered_point, legend, legend_lines, log_plot, plot, rung_style};
pub use prose::{
    drawn, faint, icon, large, mono, note, paint_icon, paint_text, section, sentence, small_mono, strong, text_width,
    with_formulas,
};
pub use rules::rules;
pub use words::{PlayerNames, when};
