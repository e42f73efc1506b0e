//! The Tree page: one drawing with its overview and its details, or two side by side, over the replay.

use std::sync::Arc;

use eframe::egui::{CentralPanel, Panel, Ui};

use super::focus::Focus;
use super::icicle::Icicle;
use super::linked::Linked;
use super::pane::Pane;
use super::replay::Replay;
use super::room::Room;
use super::scene::{Scene, Touch};
use super::slots::Slots;
use super::svg::{self, Snapshot};
use super::{aside, canvas, legend, settings, verdict};
use crate::files::FileKind;
use crate::game::Position;
use crate::language::text;
use crate::trace::{Route, Tree, Viewpoint};
use crate::window::command::Command;
use crate::window::panels::Side;
use crate::window::preferences::FileTopic;
use crate::window::speech::spoken;
use crate::window::state::SearchSetup;
use crate::window::theme::{Icon, size};
use crate::window::view::{self, Export, View};
use crate::window::widgets;

pub struct Inspector {
    linked: Linked,
    replay: Replay,
    icicle: Icicle,
    slots: Slots,
}

impl Inspector {
    pub fn new(recordings: &[Arc<Tree>], setup: SearchSetup) -> Self {
        let linked = Linked::new(recordings, subject(&recordings[0], setup).unwrap_or_default());
        Self { linked, replay: Replay::default(), icicle: Icicle::default(), slots: Slots::default() }
    }

    /// Turns to `recordings` unless they are in sight already. On the same root, the selection stays.
    pub fn update(&mut self, recordings: &[Arc<Tree>], setup: SearchSetup) {
        let shown = self.linked.panes.iter().map(|pane| Arc::as_ptr(&pane.recording));
        if shown.eq(recordings.iter().map(Arc::as_ptr)) {
            return;
        }
        let kept = (self.root() == recordings[0].root().position).then_some(self.linked.focus.selected);
        self.linked = Linked::new(recordings, subject(&recordings[0], setup).or(kept).unwrap_or_default());
        self.icicle = Icicle::default();
        self.replay.pause();
    }

    pub fn recording(&self) -> &Arc<Tree> {
        &self.linked.panes[0].recording
    }

    pub fn root(&self) -> Position {
        self.recording().root().position
    }

    /// The first search, at the instant shown.
    pub fn scene(&self) -> Scene<'_> {
        self.linked.scene(0, Viewpoint::ToAct)
    }

    pub fn run(&mut self, command: Command, time: f64) {
        self.replay.run(command, &mut self.linked, time);
        self.linked.walk(command);
    }

    pub fn show(&mut self, ui: &mut Ui, view: &View<'_>) {
        self.linked.work(view.jobs);
        let viewpoint = view.lab.search().viewpoint_at(self.root());
        let mut touches: Vec<Touch> = self.linked.panes.iter().map(|_| Touch::default()).collect();
        if let [touch] = &mut touches[..] {
            let scene = self.linked.scene(0, viewpoint);
            view.side_panel(ui, Side::Right, |ui| aside::panel(ui, view, &scene, &mut self.slots, touch));
        }
        let is_exporting = self.controls(ui, view);
        let snapshots = match &mut touches[..] {
            [touch] => vec![self.alone(ui, view, viewpoint, touch)],
            touches => self.side_by_side(ui, view, viewpoint, touches),
        };
        if is_exporting {
            let picture = svg::document(ui, &snapshots);
            view.ask(export(picture, &self.linked.scene(self.linked.active, viewpoint)));
        }

        let hovered = touches.iter().find_map(|touch| touch.hovered);
        let pick = touches.iter().enumerate().find_map(|(pane, touch)| Some((pane, touch.pick?)));
        widgets::light(ui, &mut self.linked.focus.hovered, hovered);
        if let Some((pane, pick)) = pick {
            self.linked.pick(pane, pick);
            ui.request_repaint();
        }
    }

    /// Returns whether the trees are to be exported.
    fn controls(&mut self, ui: &mut Ui, view: &View<'_>) -> bool {
        let mut is_exporting = false;
        widgets::bar(ui, Panel::bottom("replay"), |ui| {
            for pane in self.linked.panes.iter_mut().filter(|pane| pane.opening.stop().is_some()) {
                ui.horizontal(|ui| view::stopped(ui, &mut pane.opening));
            }
            ui.horizontal(|ui| {
                self.replay.show(ui, view, &mut self.linked);
                let export = widgets::icon_button(ui, Icon::Download, text!("tree-export"), false);
                is_exporting = export.on_hover_text(text!("tree-export-meaning", limit = Tree::DOT_LIMIT)).clicked();
            });
        });
        is_exporting
    }

    fn alone(&mut self, ui: &mut Ui, view: &View<'_>, viewpoint: Viewpoint, touch: &mut Touch) -> Snapshot {
        let scene = self.linked.scene(0, viewpoint);
        let room = Room::of(ui, view);
        if scene.tree.settings.bounds_as_values && !room.has_lesson_in_details() {
            widgets::bar(ui, Panel::top("fault"), |ui| verdict::fault(ui, &scene, touch));
        }
        if widgets::is_tall(ui) {
            widgets::bar(ui, Panel::bottom("overview"), |ui| {
                if room.is_roomy && scene.tree.root().size > Focus::SMALL {
                    self.icicle.show(ui, &scene, touch);
                }
                legend::show(ui, &scene, room);
            });
        }
        aside::sentence(ui, view, room, &scene);
        self.canvas(ui, 0, viewpoint, touch)
    }

    fn side_by_side(
        &mut self,
        ui: &mut Ui,
        view: &View<'_>,
        viewpoint: Viewpoint,
        touches: &mut [Touch],
    ) -> Vec<Snapshot> {
        let room = Room::of(ui, view);
        if widgets::is_tall(ui) {
            let scene = self.linked.scene(self.linked.active, viewpoint);
            widgets::bar(ui, Panel::bottom("legend"), |ui| legend::show(ui, &scene, room));
        }
        let half = Panel::left("first search").exact_size((ui.available_width() / 2.0).floor()).resizable(false);
        let mut show = |ui: &mut Ui, pane: usize| {
            let scene = self.linked.scene(pane, viewpoint);
            widgets::bar(ui, Panel::top(ui.scope_id().with("heading")), |ui| {
                ui.horizontal_wrapped(|ui| {
                    settings::menu(ui, view, pane, size::LARGE_PICTURE);
                    verdict::summary(ui, &scene, 0.0);
                });
                verdict::fault(ui, &scene, &mut touches[pane]);
            });
            aside::sentence(ui, view, room, &scene);
            self.canvas(ui, pane, viewpoint, &mut touches[pane])
        };
        let first = half.frame(Default::default()).show(ui, |ui| show(ui, 0)).inner;
        let second = CentralPanel::no_frame().show(ui, |ui| show(ui, 1)).inner;
        vec![first, second]
    }

    fn canvas(&mut self, ui: &mut Ui, pane: usize, viewpoint: Viewpoint, touch: &mut Touch) -> Snapshot {
        let Pane { tree, outline, camera, now, .. } = &mut self.linked.panes[pane];
        let scene = Scene { tree, outline, focus: &self.linked.focus, viewpoint, now: *now };
        let show = |ui: &mut Ui| canvas::show(ui, camera, &scene, touch);
        CentralPanel::no_frame().show(ui, |ui| ui.push_id(pane, show).inner).inner
    }
}

/// The node that the example in sight is about.
fn subject(tree: &Tree, setup: SearchSetup) -> Option<Route> {
    setup.untouched_example().map(|example| tree.route(example.subject(tree)))
}

/// The picture of what is in sight, or for Graphviz, the subtree of the selected node.
fn export(svg: String, scene: &Scene<'_>) -> Export {
    let tree = Arc::clone(scene.tree);
    let top = *scene.selected();
    let language = spoken();
    Export::new(FileTopic::Tree, &[FileKind::Svg, FileKind::Dot, FileKind::Text], move |kind, out, _| match kind {
        FileKind::Svg => out.write_all(svg.as_bytes()),
        _ => tree.write_dot(&top, language, out),
    })
}
