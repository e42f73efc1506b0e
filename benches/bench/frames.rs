//! The time of one frame before painting: layout, the screen reader's tree, and tessellation.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use eframe::egui::{Event, Key, MouseWheelUnit, Role, TouchPhase, pos2, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use quarto_lab::language::Language;
use quarto_lab::window::{App, Launch, Store, Tab};

use crate::{class, paper, spread};

const FRAMES: u16 = 200;
const EMPTY: &str = "..../..../..../....";
const MORE_NODES: &str = "Allow ten times more nodes";
const PASTE_A_PAPER: &str = "Paste a paper";

/// A name, a tab, a position, the controls to click, and a text that must then be on screen.
type Scene = (&'static str, Tab, &'static str, &'static [&'static str], &'static str);

const SCENES: &[Scene] = &[
    ("Board: the first screen", Tab::Board, "", &[], "Gauche wins in 7"),
    ("Board: the threats", Tab::Board, "", &["Show threats"], "wins here"),
    ("Board: a puzzle", Tab::Board, "", &["Puzzles", "In 9"], "Win in 9"),
    ("Board: during a search", Tab::Search, EMPTY, &[MORE_NODES, "Board"], "A draw with best play"),
    ("Symmetry: 3 pieces", Tab::Symmetry, "gamma(42,3)", &[], "rank 1:"),
    ("Symmetry: a full board", Tab::Symmetry, "gamma(30,16)", &[], "all different"),
    ("Symmetry: a stabiliser", Tab::Symmetry, EMPTY, &["Its stabiliser"], "12,288 symmetries leave"),
    ("Symmetry: the words", Tab::Symmetry, "gamma(30,16)", &["Normal form", "Next step", "Next step"], "Met: (i)"),
    (
        "Symmetry: the 32 candidates",
        Tab::Symmetry,
        "gamma(30,16)",
        &["Normal form", "Next step", "Next step", "Next step", "Next step"],
        "This board is the normal form",
    ),
    ("Symmetry: playing on an image", Tab::Symmetry, "gamma(0,6)", &["Play on this image"], "φ(γ), C(0)"),
    ("Symmetry: equivalence", Tab::Symmetry, "", &["Equivalence", "11a"], "52 equivalent"),
    ("Search: 34 nodes", Tab::Search, "", &["Lessons", "2. Pruning"], "34 nodes"),
    ("Search: 7 pieces", Tab::Search, "gamma(5,7)", &[], "more moves"),
    ("Search: 10,000,000 nodes", Tab::Search, EMPTY, &[], "too large"),
    ("Search: two trees of 7 pieces", Tab::Search, "gamma(5,7)", &["Side by side"], "skipped by the other search"),
    ("Search: statistics", Tab::Search, EMPTY, &["Statistics"], "10,000,000"),
    ("Answer sheet: the census", Tab::Sheet, "", &["Oral", "Positions and classes"], "40 classes"),
    ("Answer sheet: the form", Tab::Sheet, "", &[], "(41445, 18367, 9202)"),
    ("Answer sheet: 100,001 rows", Tab::Sheet, "", &["9a: (41445, 18367, 9202)"], "100,001 rows"),
    ("Answer sheet: another paper", Tab::Sheet, "", &[PASTE_A_PAPER, "2 warnings"], "11c has the same answer"),
    ("Class: 42 students", Tab::Sheet, "", &["Paste a class of 42"], "The grades of 42 students"),
    ("Class: 420 students", Tab::Sheet, "", &["Paste a class of 420"], "The grades of 420 students"),
];

/// The window, and the seconds that its last frame took.
struct Timed(Option<App>, f64);

pub fn run() -> Result<()> {
    println!("\n| frame at 1280×800 | median | 99% | worst |\n|---|--:|--:|--:|");
    SCENES.iter().try_for_each(|&scene| frames(scene).map(|seconds| println!("| {} | {} |", scene.0, spread(seconds))))
}

fn frames((name, tab, position, clicks, expected): Scene) -> Result<Vec<f64>> {
    let (folder, launch) = (
        tempfile::tempdir()?,
        Launch {
            tab: Some(tab),
            origin: position.parse().ok(),
            language: Some(Language::English),
            ..Launch::default()
        },
    );
    let draw = |ui: &mut eframe::egui::Ui, timed: &mut Timed| match &mut timed.0 {
        // The fonts that it installs take effect in the next frame.
        None => timed.0 = Some(App::new(ui.ctx(), Store::open(Some(folder.path().to_owned())), launch.clone())),
        Some(app) => {
            let start = Instant::now();
            app.show(ui);
            timed.1 = start.elapsed().as_secs_f64();
        }
    };
    let mut harness = Harness::builder().with_size([1296.0, 816.0]).build_ui_state(draw, Timed(None, 0.0));
    // With more nodes, the search is left running.
    let mut waits = true;
    settle(&mut harness, waits);
    for &control in clicks {
        operate(&mut harness, control)?;
        waits &= control != MORE_NODES;
        settle(&mut harness, waits);
    }
    let mut texts =
        harness.root().children_recursive().flat_map(|node| [node.accesskit_node().label(), node.value()]).flatten();
    ensure!(texts.any(|text| text.contains(expected)), "{name}: {expected:?} is not on screen");
    drop(texts);

    let frame = |step: u16| {
        // The pointer sweeps the middle of the window, and the wheel and the arrow keys are used on the way.
        let events = &mut harness.input_mut().events;
        events
            .push(Event::PointerMoved(pos2(380.0 + f32::from(step % 20) * 20.0, 200.0 + f32::from(step / 20) * 40.0)));
        events.push(Event::MouseWheel {
            unit: MouseWheelUnit::Point,
            delta: vec2(0.0, -2.0),
            phase: TouchPhase::Move,
            source: eframe::egui::MouseWheelSource::Wheel,
            modifiers: Default::default(),
        });
        if tab == Tab::Search {
            events.push(Event::Key {
                key: if step % 3 == 2 { Key::ArrowRight } else { Key::ArrowDown },
                physical_key: None,
                pressed: true,
                repeat: false,
                modifiers: Default::default(),
            });
        }
        harness.step();
        let (shapes, start) = (harness.output().shapes.clone(), Instant::now());
        std::hint::black_box(harness.ctx.tessellate(shapes, 1.0));
        let seconds = harness.state().1 + start.elapsed().as_secs_f64();
        std::thread::sleep(Duration::from_millis(5));
        seconds
    };
    Ok((0..FRAMES).map(frame).collect())
}

/// What a step pastes, if it does.
fn pasted(step: &str) -> Result<Option<String>> {
    match step.strip_prefix("Paste a class of ") {
        Some(students) => class::table(students.parse()?).map(Some),
        None => Ok((step == PASTE_A_PAPER).then(|| paper::text(10_000))),
    }
}

/// Pastes, or clicks a control.
fn operate(harness: &mut Harness<'_, Timed>, control: &str) -> Result<()> {
    if let Some(text) = pasted(control)? {
        harness.event(Event::Paste(text));
        return Ok(());
    }
    let mut named = harness.query_all_by(|node| node.role() != Role::Label && node.label().as_deref() == Some(control));
    named.next().context(control.to_owned())?.click();
    Ok(())
}

fn settle(harness: &mut Harness<'_, Timed>, waits: bool) {
    for _ in 0..8 {
        harness.step();
        std::thread::sleep(Duration::from_millis(10));
        while waits && harness.state().0.as_ref().is_some_and(|app| !app.is_idle()) {
            std::thread::sleep(Duration::from_millis(1));
        }
    }
}
