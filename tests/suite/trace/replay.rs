//! Stepping through subtrees that are not kept, the slots at each instant, and one search seen from another.

use std::collections::{HashMap, HashSet};
use std::iter::successors;

use proptest::prelude::*;
use proptest::sample::Index;
use quarto_lab::game::Move;
use quarto_lab::progress::Progress;
use quarto_lab::trace::{
    self, Ending, Entry, Example, Fate, Moment, Node, Observer, Settings, Step, Stride, Techniques, Tree,
};

use super::{ALL_KEPT, record, settings};
use crate::support::{lively_positions, seeded};

/// Takes `step` as the window does, opening `tree` if need be.
fn take(tree: &mut Tree, now: Moment, step: Step) -> Option<Moment> {
    match tree.stride(now, step) {
        Stride::To(moment) => Some(moment),
        Stride::Nowhere => None,
        Stride::Unknown => {
            let (opened, moment) = tree.opened_for(now, step, &Progress::default()).unwrap()?;
            *tree = opened;
            Some(moment)
        }
    }
}

fn moments(tree: &Tree) -> Vec<Moment> {
    successors(Some(Moment::reaching(tree.root())), |&now| tree.moment_after(now)).collect()
}

fn moves_to(tree: &Tree, node: &Node) -> Vec<Move> {
    tree.path_to(node.id).iter().filter_map(|node| node.play).collect()
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn steps_go_the_same_way_whatever_is_kept(
        root in lively_positions(11..=12),
        settings in settings(),
        picks: [Index; 12],
    ) {
        let settings = Settings { max_nodes: 2000, ..settings };
        let mut whole = record(root, settings, ALL_KEPT);
        let mut top = record(root, settings, 17);
        let mut now = Moment::reaching(whole.root());
        for pick in picks {
            let anywhere = Step::To(pick.get(whole.nodes()).id);
            let until = [Ending::CutOff, Ending::TableHit].map(Step::Until);
            let step = *pick.get(&[Step::Forward, Step::Forward, Step::Back, Step::Over, anywhere, until[0], until[1]]);
            let next = take(&mut top, now, step);
            prop_assert_eq!(next, take(&mut whole, now, step), "{:?}", step);
            now = next.unwrap_or(now);
            prop_assert_eq!(top.node(now.node()), whole.node(now.node()));
            if step == Step::Over {
                prop_assert!(now.is_leaving());
            }
        }
    }

    #[test]
    fn each_slot_holds_the_last_entry_written_there(root in lively_positions(12..=12), settings in settings()) {
        let techniques = Techniques { pruning: true, memo: true, ..settings.techniques };
        let tree = record(root, Settings { techniques, ..settings }, ALL_KEPT);
        let mut table = HashMap::new();
        for now in moments(&tree) {
            let node = tree.nearest(now.node());
            if let Some(entry) = tree.entry(node).filter(|_| now.is_leaving() && node.stored_by().is_none()) {
                let lost = table.insert(entry.slot, entry).filter(|old| old.key != entry.key);
                let slot = tree.ledger.slot_at(tree.ledger.rank_of(entry.slot).unwrap(), now).unwrap();
                prop_assert_eq!(slot.overwritten.map(|writing| writing.entry), lost);
            }
            let slots = (0..tree.ledger.filled_at(now)).map(|rank| tree.ledger.slot_at(rank, now).unwrap());
            let shown: HashMap<_, _> = slots.map(|slot| (slot.writing.entry.slot, slot.writing.entry)).collect();
            prop_assert_eq!(&shown, &table);
        }
    }

    #[test]
    fn a_node_is_skipped_exactly_when_the_other_search_never_plays_its_moves(
        root in lively_positions(12..=13),
        one in settings(),
        other in settings(),
    ) {
        let [one, other] = [one, other].map(|settings| record(root, settings, ALL_KEPT));
        let played: HashSet<Vec<Move>> = other.nodes().iter().map(|node| moves_to(&other, node)).collect();
        for node in one.nodes() {
            let fate = other.fate(one.route(node));
            let moves = moves_to(&one, node);
            prop_assert_eq!(matches!(fate, Fate::Searched(_)), played.contains(&moves));
            prop_assert!(moves.starts_with(&moves_to(&other, fate.node())));
        }
    }
}

#[test]
fn an_observer_is_told_each_entry_that_is_read_or_written() {
    #[derive(Default)]
    struct Slots {
        read: Vec<usize>,
        stored: Vec<usize>,
    }
    impl Observer for Slots {
        fn read(&mut self, entry: Entry) {
            self.read.push(entry.slot);
        }

        fn write(&mut self, entry: Entry) {
            self.stored.push(entry.slot);
        }
    }
    for example in [Example::Bounds, Example::Fault] {
        let mut slots = Slots::default();
        let report = trace::search(example.position(), example.settings(), &mut slots, &Progress::default()).unwrap();
        assert!((report.statistics.hits..=report.statistics.probes).contains(&(slots.read.len() as u64)));
        assert_eq!(slots.stored.len() as u64, report.statistics.stores);
        assert!(!slots.read.is_empty() && slots.read.iter().all(|slot| slots.stored.contains(slot)));
    }
}
