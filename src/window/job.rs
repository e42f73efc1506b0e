//! Background work. A result is only ever handed out for the request that it answers.

use std::any::Any;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, OnceLock, Weak};
use std::thread;
use std::time::{Duration, Instant};

use eframe::egui::{self, ProgressBar, Ui};

use super::theme::Palette;
use crate::notation::grouped;
use crate::progress::{Cancelled, Progress};
use crate::solver::Solver;

/// Work that ends sooner than this shows no progress.
const QUIET: Duration = Duration::from_millis(200);

/// Starts jobs, and knows which are running.
pub(super) struct Jobs {
    context: egui::Context,
    solver: Arc<Solver>,
    running: Vec<Weak<Watch>>,
}

/// What a job computes with.
pub(super) struct Tools<'a> {
    pub solver: &'a Solver,
    pub progress: &'a Progress,
}

struct Watch {
    /// None for the quick work that is never announced.
    title: Option<&'static str>,
    progress: Progress,
    started: Instant,
}

enum Ending<T> {
    Done(Arc<T>),
    Cancelled,
    Failed(String),
}

/// The latest request of one kind, with its result once that has come. A new request cancels the one before.
pub(super) struct Job<K, T> {
    run: Option<Run<K, T>>,
}

struct Run<K, T> {
    key: K,
    /// The worker holds the only strong reference.
    watch: Weak<Watch>,
    ending: Arc<OnceLock<Ending<T>>>,
}

impl Jobs {
    pub fn new(context: &egui::Context) -> Self {
        Self { context: context.clone(), solver: Arc::new(Solver::new()), running: Vec::new() }
    }

    pub fn is_idle(&self) -> bool {
        self.running.iter().all(|watch| watch.strong_count() == 0)
    }

    /// The progress of each long job, with its Cancel button.
    pub fn show(&self, ui: &mut Ui) {
        for watch in self.running.iter().filter_map(Weak::upgrade).filter(|watch| watch.title.is_some()) {
            watch.show(ui);
        }
    }
}

impl Watch {
    fn show(&self, ui: &mut Ui) {
        ui.request_repaint_after(QUIET / 2);
        if self.started.elapsed() < QUIET || self.progress.is_cancelled() {
            return;
        }
        let title = self.title.unwrap_or("Working");
        ui.horizontal(|ui| {
            if ui.small_button("Cancel").clicked() {
                self.progress.cancel();
            }
            if let Some(fraction) = self.progress.fraction() {
                ui.add(ProgressBar::new(fraction).desired_width(120.0).desired_height(8.0)).accessible_name(title);
            }
            match self.progress.searched() {
                0 => ui.weak(format!("{title}…")),
                nodes => ui.weak(format!("{title}… {} nodes", grouped(nodes))),
            };
        });
    }
}

impl<K, T> Default for Job<K, T> {
    fn default() -> Self {
        Self { run: None }
    }
}

impl<K, T> Drop for Run<K, T> {
    fn drop(&mut self) {
        self.watch.upgrade().inspect(|watch| watch.progress.cancel());
    }
}

impl<K: Clone + PartialEq + Send + 'static, T: Send + Sync + 'static> Job<K, T> {
    /// The result for `key` of work that takes about a frame, started if need be.
    pub fn quick(
        &mut self,
        jobs: &mut Jobs,
        key: K,
        work: impl FnOnce(K, Tools<'_>) -> Result<T, Cancelled> + Send + 'static,
    ) -> Option<Arc<T>> {
        self.request(jobs, None, key, work)
    }

    /// The result for `key` of work that may be long. It gets threads of its own, so that quick work never queues behind it.
    pub fn long(
        &mut self,
        jobs: &mut Jobs,
        title: &'static str,
        key: K,
        work: impl FnOnce(K, Tools<'_>) -> Result<T, Cancelled> + Send + 'static,
    ) -> Option<Arc<T>> {
        self.request(jobs, Some(title), key, work)
    }

    /// Cancels the work and forgets its result.
    pub fn clear(&mut self) {
        self.run = None;
    }

    /// Whether the work was cancelled or has failed.
    pub fn has_stopped(&self) -> bool {
        matches!(self.ending(), Some(Ending::Cancelled | Ending::Failed(_)))
    }

    /// Stands in for a result that is not there: says why, and offers to try again.
    pub fn show_absence(&mut self, ui: &mut Ui) {
        let reason = match self.ending() {
            Some(Ending::Cancelled) => "Cancelled.".to_owned(),
            Some(Ending::Failed(cause)) => format!("This computation failed, which is a fault in Quarto Lab: {cause}"),
            Some(Ending::Done(_)) => return,
            None => return self.run.iter().filter_map(|run| run.watch.upgrade()).for_each(|watch| watch.show(ui)),
        };
        ui.horizontal_wrapped(|ui| {
            ui.colored_label(Palette::of(ui).bad, reason);
            if ui.button("Try again").clicked() {
                self.clear();
            }
        });
    }

    fn ending(&self) -> Option<&Ending<T>> {
        self.run.as_ref()?.ending.get()
    }

    fn request(
        &mut self,
        jobs: &mut Jobs,
        title: Option<&'static str>,
        key: K,
        work: impl FnOnce(K, Tools<'_>) -> Result<T, Cancelled> + Send + 'static,
    ) -> Option<Arc<T>> {
        if self.run.as_ref().is_none_or(|run| run.key != key) {
            let watch = Arc::new(Watch { title, progress: Progress::default(), started: Instant::now() });
            let ending = Arc::new(OnceLock::new());
            self.run = Some(Run { key: key.clone(), watch: Arc::downgrade(&watch), ending: Arc::clone(&ending) });
            jobs.running.retain(|watch| watch.strong_count() > 0);
            jobs.running.push(Arc::downgrade(&watch));
            let (context, solver) = (jobs.context.clone(), Arc::clone(&jobs.solver));
            thread::spawn(move || {
                let tools = Tools { solver: &solver, progress: &watch.progress };
                ending.get_or_init(|| perform(title.is_some(), || work(key, tools)));
                context.request_repaint();
            });
            // The status bar has already been drawn for this frame, and must learn of the job.
            jobs.context.request_repaint_after(QUIET);
        }
        if let Ending::Done(result) = self.ending()? { Some(Arc::clone(result)) } else { None }
    }
}

fn perform<T: Send>(own_threads: bool, work: impl FnOnce() -> Result<T, Cancelled> + Send) -> Ending<T> {
    let pool = own_threads.then(|| rayon::ThreadPoolBuilder::new().num_threads(rayon::current_num_threads()).build());
    let result = panic::catch_unwind(AssertUnwindSafe(|| match pool {
        Some(Ok(pool)) => pool.install(work),
        _ => work(),
    }));
    match result {
        Ok(Ok(result)) => Ending::Done(Arc::new(result)),
        Ok(Err(Cancelled)) => Ending::Cancelled,
        Err(cause) => Ending::Failed(panic_message(&*cause)),
    }
}

pub(super) fn panic_message(cause: &(dyn Any + Send)) -> String {
    let text = cause.downcast_ref::<&str>().copied().or_else(|| cause.downcast_ref::<String>().map(String::as_str));
    text.unwrap_or("unknown cause").to_owned()
}

#[cfg(test)]
mod tests {
    use egui_kittest::{Harness, kittest::Queryable};

    use super::*;

    fn wait(jobs: &Jobs) {
        while !jobs.is_idle() {
            thread::yield_now();
        }
    }

    #[test]
    fn a_new_request_cancels_the_old_one_and_never_gets_its_result() {
        let (mut jobs, mut job) = (Jobs::new(&egui::Context::default()), Job::default());
        let until_cancelled = |key: u8, tools: Tools<'_>| {
            while !tools.progress.is_cancelled() {
                thread::yield_now();
            }
            Ok(key)
        };
        assert_eq!(job.quick(&mut jobs, 1, until_cancelled), None);
        job.quick(&mut jobs, 2, |key, _| Ok(key));
        wait(&jobs);
        assert_eq!(job.quick(&mut jobs, 2, |_, _| Ok(0)).as_deref(), Some(&2));
        assert_eq!(job.quick(&mut jobs, 3, until_cancelled), None);
    }

    #[test]
    fn a_panic_in_a_job_becomes_a_message() {
        let (mut jobs, mut job) = (Jobs::new(&egui::Context::default()), Job::<(), ()>::default());
        job.long(&mut jobs, "Failing", (), |(), _| panic!("a broken promise"));
        wait(&jobs);
        let harness =
            Harness::builder().with_context_setup(crate::window::theme::install).build_ui(|ui| job.show_absence(ui));
        assert!(harness.query_by_label_contains("a broken promise").is_some());
        assert!(harness.query_by_label("Try again").is_some());
    }
}
