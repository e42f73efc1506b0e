//! The Tree page: what the search found, over one drawing or two side by side, with the replay and the inspector.

use crate::trace::Ending;
use std::sync::Arc;

use eframe::egui::{CentralPanel, Frame, Id, Panel, Ui, vec2};

use super::linked::{Linked, Way};
use super::overview::Overview;
use super::replay::Replay;
use super::scene::{Pick, Scene, Touch};
use super::slots::Slots;
use super::svg::{self, Snapshot};
use super::too_large::TooLarge;
use super::{canvas, detail, lessons, settings};
use crate::files::FileKind;
use crate::language::text;
use crate::trace::{Audit, Example, Route, Step, Tree, Viewpoint};
use crate::window::command::TreeCommand;
use crate::window::locale::spoken;
use crate::window::preferences::FileTopic;
use crate::window::state::SearchSetup;
use crate::window::theme::{Icon, Palette, size, space};
use crate::window::view::{Export, View};
use crate::window::widgets::{self, Described};

pub struct TreePage {
    linked: Linked,
    replay: Replay,
    overview: Overview,
    slots: Slots,
}

impl TreePage {
    /// It starts on the node that a lesson is about, or else on the selection of the `earlier` search of that root.
    pub fn new(recordings: &[Arc<Tree>], view: &View<'_>, earlier: Option<&Self>) -> Self {
        let tree = &recordings[0];
        let lesson = view.lab.lesson().filter(|&example| view.lab.search() == SearchSetup::of(example));
        let subject = lesson.map(|example| tree.route(example.subject(tree)));
        let kept = earlier.map(|earlier| earlier.linked.focus.selected);
        let linked = Linked::new(recordings, subject.or(kept).unwrap_or_default());
        Self { linked, replay: Replay::default(), overview: Overview::default(), slots: Slots::default() }
    }

    pub fn is_of(&self, recordings: &[Arc<Tree>]) -> bool {
        self.linked.panes.iter().map(|pane| Arc::as_ptr(&pane.recording)).eq(recordings.iter().map(Arc::as_ptr))
    }

    pub fn recording(&self) -> &Arc<Tree> {
        &self.linked.panes[0].recording
    }

    pub fn run(&mut self, command: TreeCommand, time: f64) {
        let Self { linked, replay, .. } = self;
        match command {
            TreeCommand::SelectParent => linked.walk(Way::Up),
            TreeCommand::SelectChild => linked.walk(Way::Down),
            TreeCommand::SelectLeft => linked.walk(Way::Left),
            TreeCommand::SelectRight => linked.walk(Way::Right),
            TreeCommand::SelectRoot => linked.pick(linked.active, Pick::Select(Route::ROOT)),
            TreeCommand::FoldNode => linked.pick(linked.active, Pick::Toggle(linked.focus.selected)),
            TreeCommand::PlayReplay => replay.play_or_pause(linked, time),
            TreeCommand::RestartReplay => replay.step(linked, Step::To(0)),
            TreeCommand::StepBack => replay.step(linked, Step::Back),
            TreeCommand::StepForward => replay.step(linked, Step::Forward),
            TreeCommand::StepOver => replay.step(linked, Step::Over),
            TreeCommand::NextCutOff => replay.step(linked, Step::Until(Ending::CutOff)),
            TreeCommand::NextTableHit => replay.step(linked, Step::Until(Ending::TableHit)),
            TreeCommand::LeaveReplay => {
                replay.pause();
                linked.leave_replay();
            }
        }
    }

    pub fn show(&mut self, ui: &mut Ui, view: &View<'_>, too_large: &mut TooLarge, is_exporting: bool) {
        self.linked.work(view.jobs);
        self.replay.play_on(ui, &mut self.linked);
        if !view.is_presenting {
            widgets::bar(ui, Panel::bottom("replay"), |ui| {
                ui.horizontal(|ui| self.replay.show(ui, view, &mut self.linked));
            });
        }
        let mut touches: Vec<Touch> = self.linked.panes.iter().map(|_| Touch::default()).collect();
        let active = self.linked.active;
        view.inspector(ui, |ui| widgets::scrolling(ui, "node", |ui| self.inspector(ui, view, &mut touches[active])));
        if let Some(example) = view.lab.lesson() {
            widgets::bar(ui, Panel::top("lesson"), |ui| lessons::show(ui, view, example));
        }
        if !view.is_presenting {
            widgets::bar(ui, Panel::bottom("legend"), |ui| canvas::legend(ui, &self.linked.scene(active)));
        }

        let panes = touches.len();
        let half = Panel::left("first search").exact_size((ui.available_width() / 2.0).floor()).resizable(false);
        let mut show = |ui: &mut Ui, pane: usize| self.pane(ui, view, pane, too_large, &mut touches[pane]);
        let first = (panes > 1).then(|| half.frame(Frame::NONE).show(ui, |ui| show(ui, 0)).inner);
        let last = CentralPanel::no_frame().show(ui, |ui| show(ui, panes - 1)).inner;
        if is_exporting {
            let snapshots: Vec<Snapshot> = first.into_iter().chain([last]).collect();
            view.ask(export(svg::document(ui, &snapshots), &self.linked.scene(active)));
        }

        widgets::light(ui, &mut self.linked.focus.hovered, touches.iter().find_map(|touch| touch.hovered));
        if let Some((pane, pick)) = touches.iter().enumerate().find_map(|(pane, touch)| Some((pane, touch.pick?))) {
            self.linked.pick(pane, pick);
            ui.request_repaint();
        }
    }

    fn inspector(&mut self, ui: &mut Ui, view: &View<'_>, touch: &mut Touch) {
        let scene = self.linked.scene(self.linked.active);
        detail::show(ui, view, &scene, touch);
        if scene.tree.settings.techniques.uses_table() {
            widgets::fold(ui, text!("slots"), view.lab.lesson() == Some(Example::Slots), |ui| {
                ui.allocate_ui(vec2(ui.available_width(), size::LARGE_PICTURE), |ui| {
                    self.slots.show(ui, &scene, touch)
                });
            });
        }
        widgets::fold(ui, text!("overview"), false, |ui| self.overview.show(ui, &scene, touch));
    }

    fn pane(
        &mut self,
        ui: &mut Ui,
        view: &View<'_>,
        pane: usize,
        too_large: &mut TooLarge,
        touch: &mut Touch,
    ) -> Snapshot {
        let follows_selection = std::mem::take(&mut self.linked.panes[pane].follows_selection);
        let scene = self.linked.scene(pane);
        widgets::bar(ui, Panel::top(Id::unique(("answer", pane))), |ui| {
            ui.spacing_mut().item_spacing.y = space::HAIR;
            if scene.outline.has_twin {
                let name = settings::name(scene.tree.settings);
                let menu = widgets::menu(ui, name.clone(), |ui| settings::show(ui, view, pane));
                menu.named(if pane == 0 {
                    text!("settings-of-first", name = name)
                } else {
                    text!("settings-of-second", name = name)
                });
            }
            if scene.tree.report.value.is_some() {
                answer(ui, view, &scene);
            } else {
                too_large.show(ui, view, scene.tree);
            }
            fault(ui, &scene, touch);
        });
        CentralPanel::no_frame()
            .show(ui, |ui| ui.push_id(pane, |ui| canvas::show(ui, view, &scene, follows_selection, touch)).inner)
            .inner
    }
}

/// What the search found. A replay is told nothing that it has not reached.
fn answer(ui: &mut Ui, view: &View<'_>, scene: &Scene<'_>) {
    let report = &scene.tree.report;
    let Viewpoint(player) = scene.viewpoint();
    ui.horizontal_wrapped(|ui| {
        let Some(value) = report.value.filter(|_| scene.has_left(scene.tree.root())) else {
            ui.label(widgets::large(text!("search-value-unknown")));
            ui.label(text!("search-so-far", count = scene.instant().reached()));
            return;
        };
        let claim = widgets::large(text!("search-value", value = value, player = player));
        if let Some(mistake) = report.audit.and_then(|audit| audit.mistake) {
            ui.label(claim.color(Palette::of(ui).trouble).strikethrough());
            ui.label(widgets::large(text!("search-right-value", value = mistake.right_value)));
        } else {
            ui.label(claim);
        }
        ui.label(text!("node-count", count = report.statistics.nodes()));
    });
    if !scene.outline.has_twin && !view.is_presenting {
        ui.weak(text!("search-convention", player = player, opponent = player.opponent()));
    }
}

/// What came of storing bounds as values, if the search did.
fn fault(ui: &mut Ui, scene: &Scene<'_>, touch: &mut Touch) {
    let Some(Audit { false_hits, first_false_hit, mistake }) = scene.tree.report.audit else { return };
    let (news, hit) = match (mistake, first_false_hit) {
        _ if !scene.has_left(scene.tree.root()) => (text!("fault-on"), None),
        (Some(mistake), _) => (text!("fault-wrong"), Some((text!("fault-go-to-cause"), mistake.cause))),
        (None, Some(first)) if scene.tree.report.value.is_some() => {
            (text!("fault-lucky", count = false_hits), Some((text!("fault-go-to-first"), first)))
        }
        (None, Some(first)) => {
            (text!("fault-unfinished", count = false_hits), Some((text!("fault-go-to-first"), first)))
        }
        (None, None) => (text!("fault-harmless"), None),
    };
    let colour = Palette::of(ui).trouble;
    ui.horizontal_wrapped(|ui| {
        ui.label(widgets::icon(Icon::TriangleAlert).color(colour));
        ui.colored_label(colour, news);
        if let Some((name, hit)) = hit
            && ui.link(name).clicked()
        {
            touch.pick = Some(Pick::GoTo(hit.node));
        }
    });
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
