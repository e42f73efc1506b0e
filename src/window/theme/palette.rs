//! The colours, for light and dark. Each has one meaning, and a shape or a word always says it too.

use eframe::egui::{Color32, Ui};

use crate::game::Value;

#[derive(Clone, Copy)]
pub struct Palette {
    pub page: Color32,
    pub panel: Color32,
    pub card: Color32,
    pub control: Color32,
    pub border: Color32,
    pub text: Color32,
    pub faint: Color32,
    /// What is chosen, or can be.
    pub accent: Color32,
    /// Behind what is chosen.
    pub selection: Color32,
    /// It goes well for whoever did it: a winning move, a right answer.
    pub good: Color32,
    /// It goes badly: a losing move, a wrong answer.
    pub bad: Color32,
    /// Something could not be read or done.
    pub trouble: Color32,
    /// A completed line.
    pub won: Color32,
    /// Behind the work that one search did and the other did without.
    pub extra: Color32,
    pub pruning: Color32,
    pub memo: Color32,
    pub symmetry: Color32,
    pub ordering: Color32,
}

pub(super) const fn hex(rgb: u32) -> Color32 {
    Color32::from_rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

impl Palette {
    pub const LIGHT: Self = Self {
        page: hex(0xf5f3ee),
        panel: hex(0xfcfbf8),
        card: hex(0xffffff),
        control: hex(0xebe8e0),
        border: hex(0xdcd8ce),
        text: hex(0x23282a),
        faint: hex(0x666c6c),
        accent: hex(0x22706a),
        selection: hex(0xcbe5e1),
        good: hex(0x1467b3),
        bad: hex(0xc44a0a),
        trouble: hex(0xb3203f),
        won: hex(0xa87408),
        extra: hex(0xfbe7a1),
        pruning: hex(0xb5479b),
        memo: hex(0x6650c4),
        symmetry: hex(0x4c8420),
        ordering: hex(0x86603f),
    };

    pub const DARK: Self = Self {
        page: hex(0x16191b),
        panel: hex(0x1e2224),
        card: hex(0x252a2d),
        control: hex(0x32393c),
        border: hex(0x3c4447),
        text: hex(0xe4e6e3),
        faint: hex(0x9aa3a3),
        accent: hex(0x6cc7bd),
        selection: hex(0x27504d),
        good: hex(0x67b2f5),
        bad: hex(0xf58a50),
        trouble: hex(0xff8097),
        won: hex(0xe8b94d),
        extra: hex(0x5c4d1c),
        pruning: hex(0xe08bd0),
        memo: hex(0xa596f5),
        symmetry: hex(0x97cc62),
        ordering: hex(0xc2a183),
    };

    pub fn of(ui: &Ui) -> &'static Self {
        if ui.visuals().dark_mode { &Self::DARK } else { &Self::LIGHT }
    }

    pub const fn for_value(&self, value: Value) -> Color32 {
        match value {
            Value::Loss => self.bad,
            Value::Draw => self.faint,
            Value::Win => self.good,
        }
    }
}
