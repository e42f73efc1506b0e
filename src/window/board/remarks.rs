//! The fields for the game's title and for the comment on its last move.

use eframe::egui::{Frame, Id, Key, ScrollArea, TextEdit, Ui};

use crate::game::Remark;
use crate::language::{Text, text};
use crate::window::speech::say;
use crate::window::state::{Change, RemarkField};
use crate::window::theme::{font, size};
use crate::window::view::View;
use crate::window::widgets::Described;

const MAX_HEIGHT: f32 = 4.0 * size::LINE;

#[derive(Default)]
pub struct Remarks {
    /// What is being typed, with the spaces that a remark does not keep.
    draft: Option<(RemarkField, String)>,
    /// The comment's field has been asked for, and is to take the focus.
    is_wanted: bool,
}

impl Remarks {
    pub fn open_comment(&mut self) {
        self.is_wanted = true;
    }

    pub fn title(&mut self, ui: &mut Ui, view: &View<'_>) {
        self.edit(ui, view, RemarkField::Title, view.lab.game().title());
    }

    /// It takes no room unless there is a comment, or one has been asked for.
    pub fn comment(&mut self, ui: &mut Ui, view: &View<'_>) {
        let game = view.lab.game();
        let comment = game.comment(game.current());
        if std::mem::take(&mut self.is_wanted) {
            ui.memory_mut(|memory| memory.request_focus(id(RemarkField::Comment)));
        } else if comment.is_empty() && !matches!(self.draft, Some((RemarkField::Comment, _))) {
            return;
        }
        ScrollArea::vertical().id_salt("comment").max_height(MAX_HEIGHT).min_scrolled_height(0.0).show(ui, |ui| {
            self.edit(ui, view, RemarkField::Comment, comment);
        });
    }

    fn edit(&mut self, ui: &mut Ui, view: &View<'_>, field: RemarkField, kept: &Remark) {
        let draft = self.draft.take_if(|(drafted, _)| *drafted == field).map(|(_, draft)| draft);
        let mut typed = draft.filter(|draft| Remark::new(draft) == *kept).unwrap_or_else(|| kept.to_string());
        let edit = text_edit(field, &mut typed).id(id(field)).char_limit(Remark::MAX_CHARACTERS);
        let response = ui.add(edit.desired_width(f32::INFINITY)).named(name(field));
        if response.changed() {
            view.ask(Change::TypeRemark(field, Remark::new(&typed)));
        }
        if response.has_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
            response.surrender_focus();
        }
        if response.has_focus() {
            self.draft = Some((field, typed));
        }
    }
}

fn text_edit(field: RemarkField, typed: &mut String) -> TextEdit<'_> {
    match field {
        RemarkField::Title => {
            let edit = TextEdit::singleline(typed).font(font::bold(font::MONO)).frame(Frame::NONE);
            edit.hint_text(say(text!("remark-untitled")))
        }
        // A comment is one paragraph, so Enter ends it.
        RemarkField::Comment => {
            let edit = TextEdit::multiline(typed).font(font::regular(font::MONO)).desired_rows(1).return_key(None);
            edit.hint_text(say(text!("remark-on-move")))
        }
    }
}

fn id(field: RemarkField) -> Id {
    Id::unique(field)
}

fn name(field: RemarkField) -> Text {
    match field {
        RemarkField::Title => text!("remark-title"),
        RemarkField::Comment => text!("remark-comment"),
    }
}
