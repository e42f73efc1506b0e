//! Background work. A result is only ever handed out for the request that it answers.

use std::any::Any;
use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock, Weak};
use std::thread;
use std::time::{Duration, Instant};

use crate::language::Text;
use crate::progress::{Cancelled, Progress};
use crate::solver::Solver;

/// Work that ends sooner than this shows no progress.
pub const QUIET: Duration = Duration::from_millis(200);
/// How long a closing window waits for its jobs, so that a save ends or removes its draft.
const GRACE: Duration = Duration::from_secs(2);

/// Tells the window, from any thread, that there is something new to draw.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

/// Starts jobs, and knows how each is doing.
pub struct Jobs {
    wake: Waker,
    solver: Arc<Solver>,
    monitors: RefCell<Vec<Weak<Monitor>>>,
}

/// What a job computes with.
pub struct Tools<'a> {
    pub solver: &'a Solver,
    pub progress: &'a Progress,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Status {
    Running,
    Done,
    Cancelled,
    Failed(String),
}

/// A job, as the status line sees it.
pub struct Monitor {
    /// None for the quick work that is never announced.
    pub title: Option<Text>,
    pub progress: Progress,
    started: Instant,
    ending: OnceLock<Status>,
    is_to_retry: AtomicBool,
}

/// The latest request of one kind, with its result once that has come. A new request cancels the one before.
pub struct Job<K, T: Send + Sync + 'static> {
    run: Option<Run<K, T>>,
}

struct Run<K, T> {
    key: K,
    monitor: Arc<Monitor>,
    result: Arc<OnceLock<Arc<T>>>,
}

impl Monitor {
    pub fn status(&self) -> Status {
        self.ending.get().cloned().unwrap_or(Status::Running)
    }

    pub fn is_worth_showing(&self) -> bool {
        match self.status() {
            Status::Running => self.title.is_some() && self.started.elapsed() >= QUIET && !self.progress.is_cancelled(),
            Status::Done => false,
            Status::Cancelled => self.title.is_some() && !self.is_to_retry(),
            Status::Failed(_) => !self.is_to_retry(),
        }
    }

    /// Has the work start again when its result is next asked for.
    pub fn retry(&self) {
        self.is_to_retry.store(true, Ordering::Relaxed);
    }

    fn is_to_retry(&self) -> bool {
        self.is_to_retry.load(Ordering::Relaxed)
    }
}

impl Jobs {
    pub fn new(wake: Waker) -> Self {
        Self { wake, solver: Arc::new(Solver::new()), monitors: RefCell::default() }
    }

    pub fn monitors(&self) -> Vec<Arc<Monitor>> {
        self.monitors.borrow().iter().filter_map(Weak::upgrade).collect()
    }

    pub fn is_idle(&self) -> bool {
        self.monitors().iter().all(|monitor| monitor.status() != Status::Running)
    }

    fn monitor(&self, title: Option<Text>) -> Arc<Monitor> {
        let monitor = Arc::new(Monitor {
            title,
            progress: Progress::default(),
            started: Instant::now(),
            ending: OnceLock::new(),
            is_to_retry: AtomicBool::new(false),
        });
        let mut monitors = self.monitors.borrow_mut();
        monitors.retain(|monitor| monitor.strong_count() > 0);
        monitors.push(Arc::downgrade(&monitor));
        monitor
    }
}

impl Drop for Jobs {
    fn drop(&mut self) {
        self.monitors().into_iter().for_each(|monitor| monitor.progress.cancel());
        let start = Instant::now();
        while !self.is_idle() && start.elapsed() < GRACE {
            thread::sleep(Duration::from_millis(1));
        }
    }
}

impl<K, T: Send + Sync> Default for Job<K, T> {
    fn default() -> Self {
        Self { run: None }
    }
}

impl<K, T: Send + Sync> Drop for Job<K, T> {
    fn drop(&mut self) {
        self.clear();
    }
}

impl<K, T: Send + Sync> Job<K, T> {
    /// Cancels the work and forgets its result.
    pub fn clear(&mut self) {
        let Some(Run { monitor, result, .. }) = self.run.take() else { return };
        monitor.progress.cancel();
        if monitor.title.is_some() {
            discard(result);
        }
    }

    pub fn monitor(&self) -> Option<&Monitor> {
        self.run.as_ref().map(|run| &*run.monitor)
    }

    pub fn status(&self) -> Option<Status> {
        self.monitor().map(Monitor::status)
    }
}

impl<K: Clone + PartialEq + Send + 'static, T: Send + Sync> Job<K, T> {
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
        if self.run.as_ref().is_none_or(|run| run.key != key || run.monitor.is_to_retry()) {
            self.clear();
            let monitor = jobs.monitor(title);
            let result = Arc::new(OnceLock::new());
            self.run = Some(Run { key: key.clone(), monitor: Arc::clone(&monitor), result: Arc::clone(&result) });
            let wake = Arc::clone(&jobs.wake);
            let solver = Arc::clone(&jobs.solver);
            thread::spawn(move || {
                let tools = Tools { solver: &solver, progress: &monitor.progress };
                let ending = perform(monitor.title.is_some(), &result, || work(key, tools));
                monitor.ending.get_or_init(|| ending);
                drop(monitor);
                wake();
            });
        }
        self.run.as_ref()?.result.get().cloned()
    }
}

fn perform<T: Send>(
    own_threads: bool,
    result: &OnceLock<Arc<T>>,
    work: impl FnOnce() -> Result<T, Cancelled> + Send,
) -> Status {
    let pool = own_threads.then(|| rayon::ThreadPoolBuilder::new().num_threads(rayon::current_num_threads()).build());
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| match pool {
        Some(Ok(pool)) => pool.install(work),
        _ => work(),
    }));
    match outcome {
        Ok(Ok(found)) => {
            result.get_or_init(|| Arc::new(found));
            Status::Done
        }
        Ok(Err(Cancelled)) => Status::Cancelled,
        Err(cause) => Status::Failed(panic_message(&*cause)),
    }
}

/// Frees `large` off the drawing thread: giving a million nodes back to the system takes longer than a frame.
pub fn discard(large: impl Send + 'static) {
    thread::spawn(move || drop(large));
}

pub fn panic_message(cause: &(dyn Any + Send)) -> String {
    let literal = cause.downcast_ref::<&str>().map(|&message| message.to_owned());
    literal.or_else(|| cause.downcast_ref::<String>().cloned()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    fn wait(jobs: &Jobs) {
        while !jobs.is_idle() {
            thread::yield_now();
        }
    }

    #[test]
    fn a_new_request_cancels_the_old_one_and_never_gets_its_result() {
        let jobs = Jobs::new(Arc::new(|| {}));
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
        let jobs = Jobs::new(Arc::new(|| {}));
        let mut job = Job::<(), ()>::default();
        job.long(&jobs, Text::default(), (), |(), _| panic!("a broken promise"));
        wait(&jobs);
        assert_eq!(job.status(), Some(Status::Failed("a broken promise".into())));
    }

    #[test]
    fn the_result_of_long_work_is_freed_on_another_thread() {
        struct Large(mpsc::Sender<thread::ThreadId>);
        impl Drop for Large {
            fn drop(&mut self) {
                self.0.send(thread::current().id()).unwrap();
            }
        }
        let jobs = Jobs::new(Arc::new(|| {}));
        let (sender, freed) = mpsc::channel();
        let mut job = Job::default();
        job.long(&jobs, Text::default(), (), |(), _| Ok(Large(sender)));
        wait(&jobs);
        job.clear();
        assert_ne!(freed.recv().unwrap(), thread::current().id());
    }
}
