//! Every view, small and large and in both languages, has nothing clipped and nothing overlapping.

mod board;
mod search;
mod sheet;
mod symmetry;

use eframe::egui::epaint::ClippedShape;
use eframe::egui::{Rect, Role, Shape, Vec2, vec2};
use egui_kittest::kittest::NodeT;
use quarto_lab::language::Language;
use quarto_lab::window::{Launch, Tab};

use super::Window;

/// The least layout, a projector, and 1920×1080 once scaled.
const SIZES: [Vec2; 3] = [vec2(1024.0, 560.0), vec2(1280.0, 800.0), vec2(1600.0, 900.0)];
/// Glyphs may reach this far out of their place.
const SLACK: f32 = 1.5;

/// One line of text as it is painted.
struct Ink {
    text: String,
    rect: Rect,
    clip: Rect,
    is_elided: bool,
}

/// Adds the text of `shape`. What a dialog's backdrop or a menu covers is no longer in sight.
fn collect(shape: &Shape, clip: Rect, inks: &mut Vec<Ink>) {
    match shape {
        Shape::Vec(shapes) => shapes.iter().for_each(|shape| collect(shape, clip, inks)),
        Shape::Rect(cover) if cover.blur_width > 0.0 || cover.rect.contains_rect(clip) && cover.rect.min.x <= 0.0 => {
            inks.retain(|ink| !cover.rect.intersect(clip).intersects(ink.rect));
        }
        Shape::Text(text) => {
            for row in text.galley.rows.iter().filter(|row| row.visuals.mesh_bounds.is_positive()) {
                let rect = row.visuals.mesh_bounds.translate(text.pos.to_vec2() + row.pos.to_vec2());
                inks.push(Ink { text: row.text(), rect, clip, is_elided: text.galley.elided });
            }
        }
        _ => {}
    }
}

impl Window {
    fn rects_of(&self, roles: &[Role]) -> Vec<(String, Rect)> {
        let nodes =
            self.harness.root().children_recursive().filter(|node| roles.contains(&node.accesskit_node().role()));
        let placed = nodes.filter(|node| node.accesskit_node().bounding_box().is_some());
        placed.map(|node| (node.accesskit_node().label().unwrap_or_default(), node.rect())).collect()
    }

    /// What is cut off with no way to scroll to it, and what is written over something else.
    fn faults(&self) -> Vec<String> {
        let screen = self.harness.ctx.content_rect();
        let mut inks = Vec::new();
        for ClippedShape { clip_rect, shape, .. } in &self.harness.output().shapes {
            collect(shape, clip_rect.intersect(screen), &mut inks);
        }
        let scroll_bars = self.rects_of(&[Role::ScrollBar]);
        let is_near = |a: f32, b: f32| (a - b).abs() < 8.0;
        let ends_with = |clip: Rect, bar: &Rect| is_near(clip.top(), bar.top()) || is_near(clip.bottom(), bar.bottom());
        let scrolls = |clip: Rect| scroll_bars.iter().any(|(_, bar)| ends_with(clip, bar));
        let canvases = self.rects_of(&[Role::Tree]);
        let pans = |clip: Rect| canvases.iter().any(|(_, canvas)| canvas.expand(SLACK).contains_rect(clip));
        let paths = self.rects_of(&[Role::TextInput]);
        let is_path = |ink: &Ink| {
            paths.iter().any(|(name, field)| ["Path", "Chemin"].contains(&&**name) && field.intersects(ink.rect))
        };

        let mut faults = Vec::new();
        for (index, ink) in inks.iter().enumerate() {
            let room = ink.clip.expand(SLACK);
            let fits_across = room.x_range().contains(ink.rect.left()) && room.x_range().contains(ink.rect.right());
            let is_whole =
                room.contains_rect(ink.rect) || fits_across && scrolls(ink.clip) || pans(ink.clip) || is_path(ink);
            if !is_whole || ink.is_elided {
                faults.push(format!("{:?} is clipped", ink.text));
            }
            let shown = |ink: &Ink| ink.rect.intersect(ink.clip).shrink(SLACK);
            let overlaps = |other: &&Ink| shown(ink).intersect(shown(other)).is_positive();
            faults.extend(
                inks[..index].iter().filter(overlaps).map(|other| format!("{:?} overlaps {:?}", ink.text, other.text)),
            );
        }
        let controls =
            [Role::Button, Role::CheckBox, Role::RadioButton, Role::Tab, Role::TextInput, Role::Slider, Role::Image];
        for (name, rect) in self.rects_of(&controls).into_iter().filter(|_| canvases.is_empty()) {
            if rect.left() < -SLACK || rect.right() > screen.right() + SLACK {
                faults.push(format!("the control {name:?} is out of sight"));
            }
        }
        faults
    }

    /// Looks at the view at each size.
    fn inspect(&mut self, view: &str, faults: &mut Vec<String>) {
        for size in SIZES {
            self.harness.set_size(size);
            self.harness.run_steps(5);
            faults.extend(self.faults().into_iter().map(|fault| format!("{view} at {size:?}: {fault}")));
        }
        self.settle();
    }
}

/// A walk through the views of one tab, in one language.
struct Walk {
    window: Window,
    language: Language,
    faults: Vec<String>,
}

impl Walk {
    fn in_each_language(tab: Tab, position: &str, route: fn(&mut Self)) {
        let mut faults = Vec::new();
        for language in Language::ALL {
            let launch =
                Launch { tab: Some(tab), origin: position.parse().ok(), language: Some(language), ..Launch::default() };
            let mut walk =
                Self { window: Window::start(tempfile::tempdir().unwrap(), launch), language, faults: Vec::new() };
            walk.look("the start");
            route(&mut walk);
            faults.extend(walk.faults);
        }
        assert!(faults.is_empty(), "{}", faults.join("\n"));
    }

    fn look(&mut self, view: &str) {
        self.window.inspect(&format!("{view} ({})", self.language.code()), &mut self.faults);
    }

    fn click(&mut self, english: &str, french: &str) {
        self.window.click(if self.language == Language::French { french } else { english });
    }

    fn go(&mut self, english: &str, french: &str) {
        self.click(english, french);
        self.look(english);
    }
}

#[test]
fn at_a_high_zoom_the_same_layout_scrolls() {
    let mut window = Window::open(Tab::Board, "");
    window.harness.set_size(SIZES[0]);
    window.settle();
    let whole = window.control("Prepare the exam").rect();
    window.harness.set_size(vec2(640.0, 400.0));
    window.settle();
    assert_eq!(window.control("Prepare the exam").rect(), whole);
    assert!(window.faults().iter().any(|fault| fault.contains("is out of sight")));
    window.harness.hover_at(eframe::egui::pos2(300.0, 20.0));
    window.control("Prepare the exam").scroll_to_me();
    window.harness.run_steps(10);
    assert!(window.control("Prepare the exam").rect().right() <= 640.0);
}
