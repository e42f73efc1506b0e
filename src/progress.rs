//! Reporting and cancelling long work.
//!
//! All long work in this crate follows one convention:
//!
//! - It takes a `&`[`Progress`] as its last argument, and returns `Result<_, `[`Cancelled`]`>`. Work that can fail in
//!   other ways has an error that [`Cancelled`] converts into.
//! - It plans its own steps before it starts, so its caller plans nothing for it. The steps of several tasks add up.
//! - A search cannot know its size, so it plans no step, and counts [`Progress::searched`] nodes.
//!
//! Pass `&Progress::default()` where nobody watches. The solver's `value` and `outcome` do that for you.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use crate::language::{Text, text};

/// What a long computation and its watcher share. Any thread may read it or cancel.
///
/// ```
/// use quarto_lab::progress::{Cancelled, Progress};
/// use quarto_lab::{analysis::census, game::PieceCount, game::Rules, solver::Solver};
///
/// let progress = Progress::default();
/// census(&Solver::new(), PieceCount::clamped(2), Rules::Classic, &progress)?;
/// assert_eq!(progress.fraction(), Some(1.0));
///
/// progress.cancel();
/// assert_eq!(census(&Solver::new(), PieceCount::clamped(2), Rules::Classic, &progress), Err(Cancelled));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Default)]
pub struct Progress {
    done: AtomicU64,
    total: AtomicU64,
    searched: AtomicU64,
    cancelled: AtomicBool,
}

/// The work stopped because [`Progress::cancel`] was called.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Text::from(self))]
pub struct Cancelled;

impl From<&Cancelled> for Text {
    fn from(_: &Cancelled) -> Self {
        text!("progress-cancelled")
    }
}

impl From<Cancelled> for Text {
    fn from(cancelled: Cancelled) -> Self {
        Self::from(&cancelled)
    }
}

impl From<Cancelled> for std::io::Error {
    fn from(cancelled: Cancelled) -> Self {
        Self::other(cancelled)
    }
}

impl Progress {
    /// Runs `work` with nobody watching, so that it cannot be cancelled.
    pub(crate) fn unwatched<T>(work: impl FnOnce(&Self) -> Result<T, Cancelled>) -> T {
        work(&Self::default()).expect("only a watcher can cancel")
    }

    /// Announces `steps` more steps of work.
    pub fn plan(&self, steps: u64) {
        self.total.fetch_add(steps, Relaxed);
    }

    /// Records `steps` steps as done, and fails if the work is to stop.
    pub fn advance(&self, steps: u64) -> Result<(), Cancelled> {
        self.done.fetch_add(steps, Relaxed);
        self.check()
    }

    /// Fails if the work is to stop.
    pub fn check(&self) -> Result<(), Cancelled> {
        if self.is_cancelled() { Err(Cancelled) } else { Ok(()) }
    }

    /// Asks the work to stop.
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    /// Whether the work has been asked to stop.
    #[must_use]
    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }

    /// The steps done so far.
    #[must_use]
    pub fn done(&self) -> u64 {
        self.done.load(Relaxed)
    }

    /// The share of the planned steps that is done, if any were planned.
    #[must_use]
    pub fn fraction(&self) -> Option<f32> {
        let total = self.total.load(Relaxed);
        (total > 0).then(|| (self.done() as f32 / total as f32).min(1.0))
    }

    /// Records nodes that the solver has searched. A search cannot know its size, so these are not steps.
    pub(crate) fn add_searched(&self, nodes: u64) {
        self.searched.fetch_add(nodes, Relaxed);
    }

    /// The nodes that the solver has searched so far.
    #[must_use]
    pub fn searched(&self) -> u64 {
        self.searched.load(Relaxed)
    }
}
