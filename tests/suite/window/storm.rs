//! Random clicks, keys and pastes over all the tabs, with jobs in flight.

use eframe::egui::{Event, Key, Modifiers, Role, pos2};
use egui_kittest::kittest::NodeT;
use quarto_lab::exam::{Paper, Sheet};
use quarto_lab::game::Value;
use quarto_lab::progress::Progress;
use quarto_lab::solver::Solver;
use quarto_lab::window::Tab;

use super::Window;
use super::coaching::LOST_BY_GAUCHE;
use super::sharing::PRINTED;
use crate::fuzz::{mangled, rounds};
use crate::support::{data, seed};

const KEYS: [Key; 12] = [
    Key::Space,
    Key::Enter,
    Key::Escape,
    Key::Tab,
    Key::ArrowLeft,
    Key::ArrowRight,
    Key::ArrowUp,
    Key::ArrowDown,
    Key::Home,
    Key::End,
    Key::Backspace,
    Key::F1,
];
const BOARD_KEYS: [Key; 6] = [Key::W, Key::O, Key::P, Key::S, Key::R, Key::N];
const COMMANDS: [Key; 9] = [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Z, Key::Y, Key::N, Key::S, Key::R];

pub const OTHER_PAPER: &str = "3a = { N = 100, weight = 2 }\n9a.N = 9\n9b.N = 9";

pub fn act(window: &mut Window, rng: &mut fastrand::Rng) {
    let harness = &window.harness;
    // Saving would write wherever the random path leads, and Browse would open the system's chooser. What is on
    // screen is read in English.
    if window.texts().iter().any(|text| ["Browse…", "Français"].contains(&text.as_str())) {
        return harness.key_press(Key::Escape);
    }
    let point = |rng: &mut fastrand::Rng| pos2(1280.0 * rng.f32(), 800.0 * rng.f32());
    match rng.u8(..23) {
        0..=9 => {
            let is_control = |role| {
                matches!(
                    role,
                    Role::Button
                        | Role::CheckBox
                        | Role::RadioButton
                        | Role::Link
                        | Role::TreeItem
                        | Role::Row
                        | Role::SpinButton
                        | Role::TextInput
                        | Role::Slider
                        | Role::ComboBox
                )
            };
            let controls: Vec<_> =
                harness.root().children_recursive().filter(|node| is_control(node.accesskit_node().role())).collect();
            rng.choice(controls).inspect(|control| control.click());
        }
        10 => {
            harness.drag_at(point(rng));
            harness.hover_at(point(rng));
            harness.drop_at(point(rng));
        }
        11..=13 => harness.key_press(rng.choice(KEYS).unwrap()),
        14 | 15 => harness.key_press_modifiers(Modifiers::COMMAND, rng.choice(COMMANDS).unwrap()),
        16 if rng.u8(..4) == 0 => harness.event(Event::Paste(OTHER_PAPER.to_owned())),
        16 | 17 => harness.event(Event::Text(rng.digit(16).to_string())),
        18 | 19 => harness.key_press(rng.choice(BOARD_KEYS).unwrap()),
        20 => harness.key_press_modifiers(Modifiers::SHIFT, rng.choice(KEYS).unwrap()),
        _ => {
            let sample = [
                LOST_BY_GAUCHE.to_owned(),
                PRINTED.to_owned(),
                format!("gamma({},{})", rng.u8(..), rng.u8(..=16)),
                ".3c7/0.../..../.4.d:9".to_owned(),
                data("format-1/game.quarto"),
                format!("3a {}\n8b {}", rng.u8(..), rng.u8(..)),
            ];
            let sample = rng.choice(sample).unwrap();
            // The fonts are only promised to hold the interface's own characters.
            let text = if rng.bool() { sample } else { mangled(&sample, rng).replace(|c: char| !c.is_ascii(), "γ") };
            harness.event(Event::Paste(text));
        }
    }
}

/// Whatever is on screen must be true of what is on screen with it. Returns how many claims were checked.
fn check(window: &Window, solver: &Solver, sheet: &mut Option<Sheet>) -> usize {
    let (texts, position, mut claims) = (window.texts(), window.harness.state().position(), 0);
    for (play, next) in position.children() {
        let name = play.cell().map_or_else(|| format!("Piece {} (", play.hex()), |cell| format!("{cell}, empty"));
        for (_, claim) in texts.iter().filter(|text| text.starts_with(&name)).filter_map(|text| text.split_once(". ")) {
            let outcome = solver.outcome(next).before(play);
            let winner = if outcome.value == Value::Win { position.player() } else { position.player().opponent() };
            let truth = match (outcome.value, window.harness.state().engine()) {
                (Value::Draw, _) => "A draw".to_owned(),
                (_, None) => format!("{winner} wins in {} ", outcome.distance),
                (_, Some(engine)) if engine == winner => format!("The engine wins in {} ", outcome.distance),
                (_, Some(_)) => format!("You win in {} ", outcome.distance),
            };
            assert!(claim.starts_with(&truth), "{position}, {play}: {claim}");
            claims += 1;
        }
    }
    if let Some(u0) =
        texts.iter().find_map(|text| text.strip_prefix("Answers for u₀ = ")).map(|u0| seed(u0.parse().unwrap()))
    {
        let other = Paper::read(OTHER_PAPER, "").unwrap();
        let paper = if texts.contains(&other.title().to_string()) { &other } else { Paper::official() };
        sheet.take_if(|sheet| sheet.seed() != u0 || sheet.paper() != paper);
        for (part, answer) in
            sheet.get_or_insert_with(|| Sheet::under(paper, u0, solver, &Progress::default()).unwrap()).answers()
        {
            assert!(
                [format!("{part}: …"), format!("{part}: {answer}")].iter().any(|name| texts.contains(name)),
                "{u0}, {part}"
            );
            claims += 1;
        }
    }
    claims
}

#[test]
fn a_storm_of_input_never_shows_a_wrong_value() {
    let (solver, mut claims) = (Solver::new(), 0);
    for storm in 0..rounds(4) {
        let (mut window, mut rng, mut sheet) =
            (Window::open(Tab::ALL[storm as usize % 4], ""), fastrand::Rng::with_seed(storm), None);
        fastrand::seed(storm);
        for _ in 0..250 {
            act(&mut window, &mut rng);
            window.harness.step();
            // Commands are applied after drawing, so the next frame is the one that shows their result.
            let shown = |window: &Window| (window.harness.state().position(), window.harness.state().engine());
            let before = shown(&window);
            window.harness.step();
            if shown(&window) == before {
                claims += check(&window, &solver, &mut sheet);
            }
        }
    }
    assert!(claims > 500, "only {claims} claims were on screen");
}
