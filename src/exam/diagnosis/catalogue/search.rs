//! Slips in g.

use super::Row;
use super::rules::{FALLING, RISING, forget};
use crate::exam::Function;
use crate::exam::diagnosis::program::{Level, Search, agree};
use crate::language::text;

type Window = (i8, i8);

/// What is handed down for (−β, −α).
const FALSE_WINDOWS: [fn(Window) -> Window; 5] = [
    |(alpha, beta)| (alpha, beta),
    |(alpha, beta)| (-alpha, -beta),
    |(alpha, beta)| (beta, alpha),
    |(alpha, beta)| (-beta, alpha),
    |(alpha, beta)| (beta, -alpha),
];

pub(super) fn g() -> Vec<Row> {
    let slip = |description| Row::new(Function::G, description);
    let windows = FALSE_WINDOWS.into_iter().flat_map(|window| [(window, 1), (window, 2)]);
    vec![
        slip(text!("slip-other-player")).way(|p| p.g_sign = -1).never_spared().classic(),
        always(-1, slip(text!("slip-g-always-loses"))),
        always(0, slip(text!("slip-g-always-draws"))),
        always(1, slip(text!("slip-g-always-wins"))),
        slip(text!("slip-g-sign"))
            .way(|p| p.g().choosing.sign = 1)
            .way(|p| p.g().placing.sign = -1)
            .way(|p| {
                p.g().choosing.sign = 1;
                p.g().placing.sign = -1;
            })
            // The same, where the loop over the cells tests for a win itself.
            .ways([-1, 1], |p, sign| {
                p.g().choosing.sign = sign;
                p.g().placing.sign = -1;
                set_win(p.g(), -1);
            })
            .way(|p| p.g().choosing.aim = -1)
            .way(|p| p.g().placing.aim = -1)
            .way(|p| {
                p.g().choosing.aim = -1;
                p.g().choosing.sign = 1;
            })
            .way(|p| set_win(p.g(), -1)),
        slip(text!("slip-g-last-win")).way(|p| p.g().last_win = 0),
        slip(text!("slip-g-full-board")).ways([-1, 1], |p, value| p.g().full_board = value),
        in_loops(slip(text!("slip-g-floor")), |level| level.floor = 0),
        in_loops(slip(text!("slip-g-stops-at-draw")), |level| level.enough = 0),
        in_loops(slip(text!("slip-g-first-move")), |level| level.tries = 1),
        slip(text!("slip-g-piece-range")).ways([0x7fff, 0xfffe], |p, range| p.g().choosing.range = range),
        slip(text!("slip-g-cell-range")).ways([0x7fff, 0xfffe], |p, range| p.g().placing.range = range),
        slip(text!("slip-g-piece-reused")).way(|p| p.g().uses_up_pieces = false),
        slip(text!("slip-g-window")).ways(windows, |p, (window, bound)| {
            p.g().handed_window = Some(window);
            p.g().root_window = (-bound, bound);
        }),
        slip(text!("slip-g-own-test"))
            .ways([FALLING | RISING, FALLING, RISING], |p, lines| forget(&mut p.g().rules, lines))
            .way(|p| p.g().rules.agree = |four| agree(four, 15, 0)),
    ]
}

/// g is `value` on every board that is not finished.
fn always(value: i8, row: Row) -> Row {
    let row = row.way(move |p| {
        p.g().choosing.tries = 0;
        p.g().choosing.floor = value;
    });
    Row { is_symptom: true, ..row }
}

fn set_win(search: &mut Search, value: i8) {
    search.win = value;
    search.last_win = value;
}

/// `change` made in one loop, in the other, and in both.
fn in_loops(row: Row, change: fn(&mut Level)) -> Row {
    row.way(move |p| change(&mut p.g().choosing)).way(move |p| change(&mut p.g().placing)).way(move |p| {
        change(&mut p.g().choosing);
        change(&mut p.g().placing);
    })
}
