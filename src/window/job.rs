//! Background work. A result is only ever handed out for the request that it answers.

use std::any::Any;
use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, OnceLock, Weak};
use std::thread;
use std::time::{Duration, Instant};

use eframe::egui;

use crate::language::Text;
use crate::progress::{Cancelled, Progress};
use crate::solver::Solver;

/// Work that ends sooner than this shows no progress.
pub const QUIET: Duration = Duration::from_millis(200);
/// How long a closing window waits for its jobs, so that a save ends or removes its draft.
const GRACE: Duration = Duration::from_secs(2);

/// Starts jobs, and knows which are running.
pub struct Jobs {
    context: egui::Context,
    solver: Arc<Solver>,
    running: RefCell<Vec<Weak<Watch>>>,
}

/// What a job computes with.
pub struct Tools<'a> {
    pub solver: &'a Solver,
    pub progress: &'a Progress,
}

/// A running job, as its watchers see it.
pub struct Watch {
    /// None for the quick work that is never announced.
    pub title: Option<Text>,
    pub progress: Progress,
    started: Instant,
}

/// Why a job will give no result.
pub enum Stop {
    Cancelled,
    Panicked(String),
}

/// The latest request of one kind, with its result once that has come. A new request cancels the one before.
pub struct Job<K, T> {
    run: Option<Run<K, T>>,
}

struct Run<K, T> {
    key: K,
    /// The worker holds the only lasting strong reference.
    watch: Weak<Watch>,
    result: Arc<OnceLock<Result<Arc<T>, Stop>>>,
}

impl Watch {
    pub fn is_worth_showing(&self) -> bool {
        self.title.is_some() && self.started.elapsed() >= QUIET && !self.progress.is_cancelled()
    }
}

impl Jobs {
    pub fn new(context: &egui::Context) -> Self {
        Self { context: context.clone(), solver: Arc::new(Solver::new()), running: RefCell::default() }
    }

    pub fn running(&self) -> Vec<Arc<Watch>> {
        self.running.borrow().iter().filter_map(Weak::upgrade).collect()
    }

    pub fn is_idle(&self) -> bool {
        self.running.borrow().iter().all(|watch| watch.strong_count() == 0)
    }

    fn watch(&self, title: Option<Text>) -> Arc<Watch> {
        let watch = Arc::new(Watch { title, progress: Progress::default(), started: Instant::now() });
        let mut running = self.running.borrow_mut();
        running.retain(|watch| watch.strong_count() > 0);
        running.push(Arc::downgrade(&watch));
        // The status bar has already been drawn for this frame, and must learn of the job.
        self.context.request_repaint_after(QUIET);
        watch
    }
}

impl Drop for Jobs {
    fn drop(&mut self) {
        self.running().into_iter().for_each(|watch| watch.progress.cancel());
        let start = Instant::now();
        while !self.is_idle() && start.elapsed() < GRACE {
            thread::sleep(Duration::from_millis(1));
        }
    }
}

impl<K, T> Default for Job<K, T> {
    fn default() -> Self {
        Self { run: None }
    }
}

impl<K, T> Drop for Run<K, T> {
    fn drop(&mut self) {
        if let Some(watch) = self.watch.upgrade() {
            watch.progress.cancel();
        }
    }
}

impl<K, T> Job<K, T> {
    /// Cancels the work and forgets its result.
    pub fn clear(&mut self) {
        self.run = None;
    }

    pub fn watch(&self) -> Option<Arc<Watch>> {
        self.run.as_ref()?.watch.upgrade()
    }

    pub fn stop(&self) -> Option<&Stop> {
        self.run.as_ref()?.result.get()?.as_ref().err()
    }
}

impl<K: Clone + PartialEq + Send + 'static, T: Send + Sync + 'static> Job<K, T> {
    /// The result for `key` of work that takes about a frame, started if need be.
    pub fn quick(
        &mut self,
        jobs: &Jobs,
        key: K,
        work: impl FnOnce(K, Tools<'_>) -> Result<T, Cancelled> + Send + 'static,
    ) -> Option<Arc<T>> {
        self.request(jobs, None, key, work)
    }

    /// The same for work that may be long. It gets threads of its own, so that quick work never queues behind it.
    pub fn long(
        &mut self,
        jobs: &Jobs,
        title: Text,
        key: K,
        work: impl FnOnce(K, Tools<'_>) -> Result<T, Cancelled> + Send + 'static,
    ) -> Option<Arc<T>> {
        self.request(jobs, Some(title), key, work)
    }

    fn request(
        &mut self,
        jobs: &Jobs,
        title: Option<Text>,
        key: K,
        work: impl FnOnce(K, Tools<'_>) -> Result<T, Cancelled> + Send + 'static,
    ) -> Option<Arc<T>> {
        if self.run.as_ref().is_none_or(|run| run.key != key) {
            let watch = jobs.watch(title);
            let result = Arc::new(OnceLock::new());
            self.run = Some(Run { key: key.clone(), watch: Arc::downgrade(&watch), result: Arc::clone(&result) });
            let context = jobs.context.clone();
            let solver = Arc::clone(&jobs.solver);
            thread::spawn(move || {
                let tools = Tools { solver: &solver, progress: &watch.progress };
                result.get_or_init(|| perform(watch.title.is_some(), || work(key, tools)));
                context.request_repaint();
            });
        }
        self.run.as_ref()?.result.get()?.as_ref().ok().cloned()
    }
}

fn perform<T: Send>(own_threads: bool, work: impl FnOnce() -> Result<T, Cancelled> + Send) -> Result<Arc<T>, Stop> {
    let pool = own_threads.then(|| rayon::ThreadPoolBuilder::new().num_threads(rayon::current_num_threads()).build());
    let result = panic::catch_unwind(AssertUnwindSafe(|| match pool {
        Some(Ok(pool)) => pool.install(work),
        _ => work(),
    }));
    match result {
        Ok(Ok(result)) => Ok(Arc::new(result)),
        Ok(Err(Cancelled)) => Err(Stop::Cancelled),
        Err(cause) => Err(Stop::Panicked(panic_message(&*cause))),
    }
}

pub fn panic_message(cause: &(dyn Any + Send)) -> String {
    let literal = cause.downcast_ref::<&str>().map(|&message| message.to_owned());
    literal.or_else(|| cause.downcast_ref::<String>().cloned()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wait(jobs: &Jobs) {
        while !jobs.is_idle() {
            thread::yield_now();
        }
    }

    #[test]
    fn a_new_request_cancels_the_old_one_and_never_gets_its_result() {
        let jobs = Jobs::new(&egui::Context::default());
        let mut job = Job::default();
        let until_cancelled = |key: u8, tools: Tools<'_>| {
            while !tools.progress.is_cancelled() {
                thread::yield_now();
            }
            Ok(key)
        };
        assert_eq!(job.quick(&jobs, 1, until_cancelled), None);
        job.quick(&jobs, 2, |key, _| Ok(key));
        wait(&jobs);
        assert_eq!(job.quick(&jobs, 2, |_, _| Ok(0)).as_deref(), Some(&2));
        assert_eq!(job.quick(&jobs, 3, until_cancelled), None);
    }

    #[test]
    fn a_panic_in_a_job_becomes_a_message() {
        let jobs = Jobs::new(&egui::Context::default());
        let mut job = Job::<(), ()>::default();
        job.long(&jobs, Text::default(), (), |(), _| panic!("a broken promise"));
        wait(&jobs);
        assert!(matches!(job.stop(), Some(Stop::Panicked(message)) if message == "a broken promise"));
    }
}
