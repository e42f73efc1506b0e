//! From the keyboard to commands, on any layout, and from keys to their names.

use eframe::egui::{Context, Event, Id, Key, KeyboardShortcut, ModifierNames, Modifiers, Response};

use super::table::{Command, Scope};
use crate::language::{Text, text};
use crate::window::page::Page;
use crate::window::speech::say;

/// What the keyboard asks for.
pub enum Input {
    Command(Command),
    /// A hex digit, which names a piece or a cell.
    Digit(u8),
    Paste(String),
}

/// What has the keyboard focus, and so keeps some keys for itself.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Focus {
    Nothing,
    /// It uses the arrows, Space, Enter and Escape.
    Control,
    /// It uses every plain key and the clipboard.
    Field {
        has_own_undo: bool,
    },
}

impl Focus {
    fn of(context: &Context) -> Self {
        let focused = context.memory(|memory| memory.focused());
        if context.text_edit_focused() {
            Self::Field { has_own_undo: focused != context.data(|data| data.get_temp(shared_undo_id())) }
        } else if focused.is_some() || context.any_popup_open() {
            Self::Control
        } else {
            Self::Nothing
        }
    }

    fn keeps(self, command: Command, shortcut: KeyboardShortcut) -> bool {
        let is_plain = !shortcut.modifiers.command && !matches!(shortcut.logical_key, Key::F1 | Key::F9);
        let is_letter = shortcut.logical_key.name().len() == 1;
        match (self, command) {
            (Self::Nothing, _) => false,
            (Self::Field { has_own_undo }, Command::Undo | Command::Redo) => has_own_undo,
            (Self::Field { .. }, Command::CopyPosition | Command::Paste) => true,
            (Self::Field { .. }, _) => is_plain,
            (Self::Control, _) => is_plain && !is_letter && !shortcut.modifiers.shift,
        }
    }
}

fn shared_undo_id() -> Id {
    Id::unique("the field that shares its undo")
}

/// Lets Undo and Redo be the tab's while `field` has the focus, since the tab records what is typed there.
pub fn share_undo(field: &Response) {
    if field.has_focus() {
        field.ctx.data_mut(|data| data.insert_temp(shared_undo_id(), field.id));
    }
}

/// Takes from this frame's events those that are for `page` and not for a control. A field does not get a paste that
/// is `too_much_for_a_field`.
pub fn take_input(context: &Context, page: Page, too_much_for_a_field: impl Fn(&str) -> bool) -> Vec<Input> {
    let focus = Focus::of(context);
    let is_typing = matches!(focus, Focus::Field { .. });
    let mut taken = Vec::new();
    let mut last_key = None;
    let mut interpret = |event: &Event| match event {
        &Event::Key { key, physical_key, pressed: true, modifiers, .. } => {
            last_key = physical_key;
            let by_place = || physical_key.filter(|&key| digit_of(key).is_some());
            let (command, shortcut) = bound(page, modifiers, key).or_else(|| bound(page, modifiers, by_place()?))?;
            (!focus.keeps(command, shortcut)).then_some(Input::Command(command))
        }
        // The top row of a French keyboard types &, é, " and so on unless Shift is held.
        Event::Text(typed) if page == Page::Board && !is_typing => {
            let by_place = last_key.take().and_then(digit_of);
            by_place.or_else(|| u8::from_str_radix(typed, 16).ok().filter(|&digit| digit < 16)).map(Input::Digit)
        }
        Event::Copy if !is_typing => Some(Input::Command(Command::CopyPosition)),
        Event::Paste(text) if !is_typing || too_much_for_a_field(text) => Some(Input::Paste(text.clone())),
        _ => None,
    };
    for event in context.input_mut(|input| std::mem::take(&mut input.events)) {
        match interpret(&event) {
            Some(input) => taken.push(input),
            None => context.input_mut(|input| input.events.push(event)),
        }
    }
    taken
}

fn digit_of(key: Key) -> Option<u8> {
    key.name().parse().ok()
}

fn bound(page: Page, held: Modifiers, key: Key) -> Option<(Command, KeyboardShortcut)> {
    // Where a digit or a sign needs Shift depends on the layout.
    let may_need_shift = digit_of(key).is_some() || matches!(key, Key::Plus | Key::Minus | Key::Equals);
    let held = Modifiers { shift: held.shift && !may_need_shift, ..held };
    let in_scope =
        Command::ALL.iter().filter(|command| [Scope::Everywhere, Scope::On(page)].contains(&command.scope()));
    let mut bindings = in_scope.flat_map(|&command| command.keys().iter().map(move |&shortcut| (command, shortcut)));
    bindings.find(|(_, shortcut)| shortcut.logical_key == key && held.matches_exact(shortcut.modifiers))
}

/// The command's key, as this platform and this language name it: Ctrl+Maj+S, ⇧⌘S.
pub fn key_name(context: &Context, command: Command) -> Option<String> {
    let KeyboardShortcut { modifiers, logical_key } = command.keys().first()?;
    let is_mac = context.os().is_mac();
    let shift = say(text!("key-shift"));
    let names = if is_mac { ModifierNames::SYMBOLS } else { ModifierNames { shift: &shift, ..ModifierNames::NAMES } };
    let held = names.format(modifiers, is_mac);
    let key = say(cap(*logical_key));
    Some(if held.is_empty() { key } else { [held, key].join(names.concat) })
}

/// What is written on the key.
fn cap(key: Key) -> Text {
    match key {
        Key::Space => text!("key-space"),
        Key::Enter => text!("key-enter"),
        Key::Escape => text!("key-escape"),
        Key::Home => text!("key-home"),
        Key::End => text!("key-end"),
        Key::ArrowLeft => '←'.into(),
        Key::ArrowRight => '→'.into(),
        Key::ArrowUp => '↑'.into(),
        Key::ArrowDown => '↓'.into(),
        _ => key.symbol_or_name().into(),
    }
}
