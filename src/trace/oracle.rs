//! True values, from a second search that keeps its table from one question to the next.

use super::search::{Search, Stopped};
use super::{Finding, Settings, TableSize, Techniques};
use crate::game::{Position, Value};
use crate::progress::Progress;

pub(super) struct Oracle<'a>(Box<Search<'a, ()>>);

impl<'a> Oracle<'a> {
    /// One that visits at most `max_nodes` for all its answers together.
    pub fn new(max_nodes: u64, progress: &'a Progress) -> Self {
        let techniques = Techniques { symmetry: false, ..Techniques::ALL };
        let settings = Settings { techniques, table_size: TableSize::MILLION, max_nodes, ..Settings::default() };
        Self(Box::new(Search::new(Position::START, settings, (), progress)))
    }

    pub fn value(&mut self, position: Position) -> Result<Value, Stopped> {
        self.0.solve(position).map(Finding::value)
    }

    pub fn has_run_out(&self) -> bool {
        self.0.has_run_out()
    }
}
