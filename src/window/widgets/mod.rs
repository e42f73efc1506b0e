//! What the tabs are built from, so that they look like one product.

mod board_view;
mod controls;
mod layout;
mod paint;
mod plots;
pub(super) mod words;

pub(super) use board_view::{BoardView, Slide, cell_rect};
pub(super) use controls::{
    PositionField, code_row, copy, icon_button, main_button, number, open_buttons, pieces_field, segmented,
};
pub(super) use layout::{
    bare_panel, bare_rest, caption, card, dialog_frame, keys_are_free, long_list, page, pressed, scrolling, section,
    side_panel, strong, view_bar,
};
pub(super) use paint::{frame_of, paint, paint_piece, piece_icon, to_colour};
pub(super) use plots::{curve, legend, log_plot, plot};
