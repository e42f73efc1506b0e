use std::collections::BTreeSet;

use proptest::prelude::*;
use quarto_lab::game::{Attribute, Digit, Line, Position, Rules};
use quarto_lab::progress::{Cancelled, Progress};
use quarto_lab::symmetry::{
    self, BoardSymmetry, Burnside, Difference, Hand, NormalStep, PaperConditions, Permutation, PieceSymmetry,
    Relabelling, Stabiliser, Symmetry, equivalence, normal_form,
};

use crate::literal;
use crate::support::{in_both_languages, pieces, position, positions, seeded, symmetries};

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_normal_form_is_the_least_of_all_images(position in prop_oneof![positions(0..=4), positions(0..=16)]) {
        let grid = literal::grid(position);
        let pis = literal::piece_symmetries();
        let mut images = BTreeSet::new();
        for rho in literal::board_symmetries() {
            let image = |pi: &[u8; 16]| {
                (literal::code(&literal::image(&grid, &rho, pi)), position.hand().map(|hand| pi[hand.index()]))
            };
            images.extend(pis.iter().map(image));
        }
        let form = normal_form(position);
        prop_assert_eq!(Some(&(form.code().0, form.position.hand().map(Digit::number))), images.first());
        prop_assert_eq!(form.class_size() as usize, images.len());
        prop_assert_eq!(form.symmetry.apply(position), form.position);
        prop_assert!(PaperConditions::of(form.position).all_met());
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_witness_maps_one_position_to_the_other(from in positions(0..=16), symmetry in symmetries()) {
        let to = symmetry.apply(from);
        let witness = equivalence(from, to).unwrap();
        prop_assert_eq!(
            literal::image(&literal::grid(from), &witness.rho.table(), &witness.pi.table()),
            literal::grid(to)
        );
        prop_assert_eq!(from.hand().map(|piece| witness.pi.piece(piece)), to.hand());
    }

    #[test]
    fn equivalence_means_equal_normal_forms(a in positions(1..=2), b in positions(1..=2)) {
        prop_assert_eq!(equivalence(a, b).is_ok(), normal_form(a).position == normal_form(b).position);
    }

    #[test]
    fn symmetries_compose_and_invert(position in positions(0..=16), first in symmetries(), second in symmetries()) {
        prop_assert_eq!(first.then(second).apply(position), second.apply(first.apply(position)));
        prop_assert_eq!(first.inverse().apply(first.apply(position)), position);
    }
}

#[test]
fn the_32_and_the_384_are_those_of_the_definitions() {
    let rhos = BTreeSet::from(BoardSymmetry::ALL.map(BoardSymmetry::table));
    let pis = PieceSymmetry::all().map(PieceSymmetry::table);
    assert_eq!((rhos.len(), pis.collect()), (32, BTreeSet::from_iter(literal::piece_symmetries())));
    assert_eq!((rhos, PieceSymmetry::all().count()), (literal::board_symmetries().into_iter().collect(), 384));
    for (rho, line) in BoardSymmetry::ALL.into_iter().flat_map(|rho| Line::ALL.map(|line| (rho, line))) {
        assert_eq!(rho.try_line(line).unwrap().cells(), line.cells().iter().map(|cell| rho.cell(cell)).collect());
    }
}

#[test]
fn names_tell_what_is_seen_on_the_board() {
    let start = position("12../..../..../....");
    let image = |name: &str| {
        BoardSymmetry::ALL.into_iter().find(|rho| rho.to_string() == name).unwrap().apply(start).to_string()
    };
    assert_eq!(image("turn right"), "...1/...2/..../....");
    assert_eq!(image("mirror left-right"), "..21/..../..../....");
    assert_eq!(image("flip on falling diagonal"), "1.../2.../..../....");
    assert_eq!(image("middle swap"), "1.2./..../..../....");
    assert_eq!(image("inside out"), "..../21../..../....");
    assert_eq!(image("middle swap, inside out"), "..../.1.2/..../....");
}

#[test]
fn the_conditions_of_oral_question_8_are_not_sufficient() {
    let counter_example = position("..../...0/1.../..3.");
    assert_eq!(PaperConditions::counter_example(), counter_example);
    assert!(PaperConditions::of(counter_example).all_met());
    assert_eq!(normal_form(counter_example).position, position("..../...0/1.../..2."));
    let none_met =
        PaperConditions { first_piece_is_zero: false, words_are_sorted: false, no_board_symmetry_lowers: false };
    assert_eq!(PaperConditions::of(position("8.../..../..../....")), none_met);
}

#[test]
fn a_difference_is_the_simplest_there_is() {
    let differs = |a: &str, b: &str| equivalence(position(a), position(b)).unwrap_err();
    assert_eq!(differs("0.../..../..../....:1", "01../..../..../...."), Difference::PieceCounts(pieces(1), pieces(2)));
    assert_eq!(differs("0.../..../..../....:1", ".0../..../..../...."), Difference::Hand);
    assert_eq!(differs("0.../..../..../....", ".0../..../..../...."), Difference::Cells);
    assert_eq!(differs("01../..../..../....", "03../..../..../...."), Difference::Pieces);
}

#[test]
fn burnside_gives_the_exam_s_counts() {
    let plain = symmetry::count(Rules::Classic);
    let with_hand = Burnside::by_pieces(Rules::Classic, Hand::Held);
    assert_eq!(plain.map(|count| count.classes)[..7], [1, 2, 40, 454, 10_374, 216_432, 3_928_242]);
    assert_eq!(plain[16].classes, 1_703_014_344);
    assert_eq!(with_hand.map(|count| count.classes())[..5], [1, 8, 148, 3382, 91_746]);
    assert_eq!(plain.iter().map(|count| count.positions).sum::<u64>(), 6_199_668_952_527_617);
    assert_eq!(plain.iter().map(|count| count.classes).sum::<u64>(), 504_535_756_709);
}

#[test]
fn the_listed_classes_cover_every_position_once() {
    for count in 0..=5 {
        let classes = symmetry::classes(pieces(count), Rules::Classic);
        let covered: u64 =
            classes.iter().map(|&board| u64::from(normal_form(Position::from(board)).class_size())).sum();
        let expected = symmetry::count(Rules::Classic)[usize::from(count)];
        assert_eq!((classes.len() as u64, covered, classes.is_sorted()), (expected.classes, expected.positions, true));
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn each_step_to_the_normal_form_does_only_what_it_says(position in positions(0..=16)) {
        let stages = NormalStep::ALL.map(|step| step.stage(position));
        prop_assert!(stages.array_windows().all(|[earlier, later]| earlier.after == later.before));
        let [start, moving, inverting, sorting, keeping] = stages;
        prop_assert_eq!([start.before, start.after], [position; 2]);
        prop_assert_eq!([keeping.before, keeping.after], [normal_form(position).position; 2]);
        prop_assert_eq!(moving.symmetry.pi, PieceSymmetry::IDENTITY);
        prop_assert_eq!([inverting.symmetry.rho, sorting.symmetry.rho], [BoardSymmetry::IDENTITY; 2]);
        prop_assert!(sorting.symmetry.pi.inverted_attributes().is_empty());

        let on_highest_cell = literal::grid(moving.after).into_iter().flatten().next_back();
        let first = on_highest_cell.or(position.hand().map(Digit::number)).unwrap_or(0);
        prop_assert_eq!(inverting.symmetry.pi.table(), std::array::from_fn(|piece| piece as u8 ^ first));
        let ones = [3, 2, 1, 0].into_iter().filter(|k| first >> k & 1 == 1).map(|k| Attribute::ALL[k]);
        prop_assert_eq!(inverting.symmetry.pi.inverted_attributes(), ones.collect::<Vec<_>>());
    }

    #[test]
    fn each_candidate_is_the_least_under_its_board_symmetry(position in positions(0..=16)) {
        let candidates = symmetry::candidates(position);
        prop_assert!(candidates.is_sorted_by(|earlier, later| earlier < later));
        prop_assert_eq!(candidates[0].0, normal_form(position).position);
        let grid = literal::grid(position);
        let pis = literal::piece_symmetries();
        for (candidate, rho) in candidates {
            let codes = pis.iter().map(|pi| literal::code(&literal::image(&grid, &rho.table(), pi)));
            prop_assert_eq!(Some(candidate.board().code().0), codes.min());
        }
    }
}

#[test]
fn the_steps_follow_each_other_both_ways() {
    let forward = std::iter::successors(Some(NormalStep::default()), |step| step.next());
    let backward = std::iter::successors(Some(NormalStep::KeepLeast), |step| step.previous());
    assert!(forward.eq(NormalStep::ALL) && backward.eq(NormalStep::ALL.into_iter().rev()));
}

#[test]
fn every_symmetry_has_a_name_of_its_own_in_each_language() {
    let names = BoardSymmetry::ALL.map(|rho| in_both_languages(rho.name()));
    assert_eq!(names[10], ["middle swap, then half turn", "échange central, puis demi-tour"]);
    assert_eq!(names.as_flattened().iter().collect::<BTreeSet<_>>().len(), 2 * 32);
}

/// Holds the cycles and the order of `permutation` to its `table`.
fn check_cycles<P: Permutation>(permutation: P, table: [u8; 16]) {
    let cycles: Vec<Vec<u8>> =
        permutation.cycles().into_iter().map(|cycle| cycle.into_iter().map(Digit::number).collect()).collect();
    let mut rebuilt = [16; 16];
    for cycle in &cycles {
        for (&point, &next) in cycle.iter().zip(cycle.iter().cycle().skip(1)) {
            rebuilt[usize::from(point)] = next;
        }
    }
    assert_eq!((rebuilt, cycles.concat().len()), (table, 16));
    for (length, count) in permutation.cycle_type().parts() {
        assert_eq!(cycles.iter().filter(|cycle| cycle.len() == length).count(), usize::from(count));
    }
    let mut powers = std::iter::successors(Some(table), |power| Some(power.map(|point| table[usize::from(point)])));
    assert_eq!(powers.position(|power| power.is_sorted()), Some(permutation.order() - 1));
}

#[test]
fn cycles_orders_products_and_inverses_are_those_of_the_tables() {
    PieceSymmetry::all().for_each(|pi| check_cycles(pi, pi.table()));
    for first in BoardSymmetry::ALL {
        check_cycles(first, first.table());
        assert_eq!(first.then(first.inverse()), BoardSymmetry::IDENTITY);
        for second in BoardSymmetry::ALL {
            assert_eq!(first.then(second).table(), first.table().map(|cell| second.table()[usize::from(cell)]));
        }
    }
}

#[test]
fn the_cells_have_two_orbits_or_three_with_squares() {
    let numbers = |rules: Rules| -> Vec<Vec<u8>> {
        let orbits = symmetry::orbits(rules.board_symmetries());
        orbits.into_iter().map(|orbit| orbit.into_iter().map(Digit::number).collect()).collect()
    };
    let edges = vec![1, 2, 4, 7, 8, 11, 13, 14];
    assert_eq!(numbers(Rules::Classic), [vec![0, 3, 5, 6, 9, 10, 12, 15], edges.clone()]);
    assert_eq!(numbers(Rules::Squares), [vec![0, 3, 12, 15], edges, vec![5, 6, 9, 10]]);
}

#[test]
fn each_relabelling_has_a_description_of_its_own() {
    let descriptions: BTreeSet<String> = PieceSymmetry::all().map(|pi| pi.description().to_string()).collect();
    assert_eq!(descriptions.len(), 384);
    let pi = PieceSymmetry::IDENTITY.toggled(Attribute::Top).swapped(Attribute::Size, Attribute::Shape);
    let pi = pi.swapped(Attribute::Shape, Attribute::Colour);
    assert_eq!(pi.description().to_string(), "invert top, then shift size → colour → shape → size");
    assert_eq!(pi.table()[0b1001], 0b0010);
}

/// The literal tables of the symmetries of `rules`.
fn literal_group(rules: Rules) -> Vec<([u8; 16], [u8; 16])> {
    let keeps_squares = |rho: &[u8; 16]| {
        let is_square =
            |cells: [usize; 4]| literal::SQUARES.iter().any(|square| cells.iter().all(|cell| square.contains(cell)));
        literal::SQUARES.iter().all(|square| is_square(square.map(|cell| rho[cell].into())))
    };
    let rhos = literal::board_symmetries().into_iter().filter(|rho| rules == Rules::Classic || keeps_squares(rho));
    let pis = literal::piece_symmetries();
    rhos.flat_map(|rho| pis.iter().map(move |&pi| (rho, pi))).collect()
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_stabiliser_is_all_that_fixes_the_position(
        position in prop_oneof![positions(0..=3), positions(0..=16)],
        rules in prop::sample::select(&Rules::ALL),
    ) {
        let position = position.under(rules).unwrap_or(position);
        let grid = literal::grid(position);
        let fixes = |(rho, pi): &([u8; 16], [u8; 16])| {
            literal::image(&grid, rho, pi) == grid && position.hand().is_none_or(|hand| pi[hand.index()] == hand.number())
        };
        let expected: BTreeSet<_> = literal_group(position.rules()).into_iter().filter(fixes).collect();
        let stabiliser = Stabiliser::of(position);
        let found: BTreeSet<_> = stabiliser.members.iter().map(|member| (member.rho.table(), member.pi.table())).collect();
        prop_assert_eq!(found, expected);
        prop_assert_eq!(stabiliser.members[0], Symmetry::default());
        prop_assert_eq!(stabiliser.members.len(), normal_form(position).stabiliser() as usize);
    }

    #[test]
    fn the_image_of_a_move_leads_to_the_image_of_its_result(position in positions(0..=16), symmetry in symmetries()) {
        for (play, next) in position.children() {
            prop_assert_eq!(symmetry.apply(position).play(symmetry.play(play)), Ok(symmetry.apply(next)));
        }
    }

    #[test]
    fn images_are_ranked_by_code_and_then_by_hand(position in prop_oneof![positions(0..=3), positions(0..=16)], symmetry in symmetries()) {
        for relabelling in [Relabelling::Always(symmetry.pi), Relabelling::Best] {
            let images = symmetry::images(position, relabelling);
            let key = |position: Position| (literal::code(&literal::grid(position)), position.hand());
            let keys: BTreeSet<_> = images.iter().map(|image| key(image.position)).collect();
            for image in &images {
                prop_assert_eq!(image.position, image.symmetry.apply(position));
                prop_assert_eq!(image.rank, keys.range(..=key(image.position)).count());
                let first = images.iter().find(|other| other.position == image.position).unwrap();
                prop_assert_eq!(image.repeats, (first != image).then_some(first.symmetry.rho));
            }
        }
    }
}

#[test]
fn each_term_of_burnside_s_count_is_what_such_a_pair_fixes() {
    for rules in Rules::ALL {
        let [alone, held] = [Hand::Empty, Hand::Held].map(|hand| Burnside::by_pieces(rules, hand));
        let kept = Symmetry::all().filter(|symmetry| symmetry.rho.keeps(rules));
        let typed: Vec<_> = kept.map(|pair| (pair.rho.cycle_type(), pair.pi.cycle_type(), pair)).collect();
        for (term, held_term) in alone[2].terms.iter().zip(&held[2].terms) {
            let pairs: Vec<_> = typed.iter().filter(|typed| (typed.0, typed.1) == (term.cells, term.pieces)).collect();
            assert_eq!(pairs.len(), term.symmetries as usize);
            let Symmetry { rho, pi } = pairs[0].2;
            let [rho, pi] = [rho.table(), pi.table()];
            let mut fixed = (0, 0);
            for digits in 0..1_usize << 16 {
                let [c, d, p, q] = [0, 4, 8, 12].map(|shift| (digits >> shift & 15) as u8);
                let image = |(cell, piece): (u8, u8)| (rho[usize::from(cell)], pi[usize::from(piece)]);
                let board = [(c, p), (d, q)];
                if c < d && p != q && board.iter().all(|&placed| board.contains(&image(placed))) {
                    fixed.0 += 1;
                    fixed.1 +=
                        (0..16).filter(|&hand| hand != p && hand != q && pi[usize::from(hand)] == hand).count() as u128;
                }
            }
            assert_eq!((term.fixed, held_term.fixed), fixed);
        }
        for count in alone.iter().chain(&held) {
            assert_eq!(count.symmetries(), Symmetry::count_under(rules));
            assert_eq!(count.fixed(), count.classes() * u128::from(count.symmetries()));
        }
    }
}

#[test]
fn listing_classes_reports_its_progress_and_can_be_cancelled() {
    let progress = Progress::default();
    assert_eq!(symmetry::try_classes(pieces(3), Rules::Classic, &progress).map(|classes| classes.len()), Ok(454));
    assert_eq!(progress.fraction(), Some(1.0));
    progress.cancel();
    assert_eq!(symmetry::try_classes(pieces(12), Rules::Classic, &progress), Err(Cancelled));
}
