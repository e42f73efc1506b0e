//! Dying of a signal, without leaving a draft.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, mpsc};
use std::time::Duration;
use std::{fs, io, mem, thread};

use super::draft::live_drafts;

/// A farewell may be stuck behind a full pipe, so it gets only this long.
const FAREWELL_TIME: Duration = Duration::from_millis(200);

/// From its start, a signal that ends the program first removes the drafts. The program then dies of that signal, so
/// that a shell's loop stops too.
#[must_use = "hold it until the program ends"]
pub struct SignalWatch {
    is_dying: Arc<AtomicBool>,
}

impl SignalWatch {
    /// Starts watching, once in a program. `farewell` runs just before it dies.
    pub fn start(farewell: impl FnOnce() + Send + 'static) -> io::Result<Self> {
        let is_dying = Arc::default();
        platform::on_fatal_signal(&is_dying, move || {
            remove_drafts_for_good();
            let (done, wait) = mpsc::channel();
            let speaker = thread::Builder::new().spawn(move || {
                farewell();
                done.send(())
            });
            if speaker.is_ok() {
                wait.recv_timeout(FAREWELL_TIME).ok();
            }
        })?;
        Ok(Self { is_dying })
    }
}

impl Drop for SignalWatch {
    /// Ctrl+C also ends whatever feeds us, and the end of our input must not win the race and pass for a success.
    fn drop(&mut self) {
        while self.is_dying.load(SeqCst) {
            thread::park();
        }
    }
}

fn remove_drafts_for_good() {
    let drafts = live_drafts();
    for path in drafts.iter() {
        fs::remove_file(path).ok();
    }
    // With the lock never released, no other thread starts or finishes a save.
    mem::forget(drafts);
}

#[cfg(unix)]
mod platform {
    use std::ffi::c_int;

    use signal_hook::consts::signal::*;
    use signal_hook::iterator::Signals;

    use super::*;

    /// Besides Ctrl+C, those that end a program and that do not come from a fault in it.
    const OTHER_FATAL_SIGNALS: [c_int; 10] =
        [SIGHUP, SIGQUIT, SIGTERM, SIGALRM, SIGUSR1, SIGUSR2, SIGVTALRM, SIGPROF, SIGXCPU, SIGXFSZ];

    pub fn on_fatal_signal(is_dying: &Arc<AtomicBool>, tidy: impl FnOnce() + Send + 'static) -> io::Result<()> {
        let mut watched = vec![SIGINT];
        watched.extend(OTHER_FATAL_SIGNALS.into_iter().filter(|&signal| !is_ignored(signal)));
        let mut signals = Signals::new(&watched)?;
        for signal in watched {
            signal_hook::flag::register(signal, Arc::clone(is_dying))?;
        }
        thread::Builder::new().spawn(move || {
            if let Some(signal) = signals.forever().next() {
                tidy();
                signal_hook::low_level::emulate_default_handler(signal).ok();
            }
        })?;
        Ok(())
    }

    /// Whether our parent, such as `nohup`, asked that `signal` do nothing.
    #[expect(unsafe_code, reason = "neither the standard library nor signal-hook can ask this")]
    fn is_ignored(signal: c_int) -> bool {
        // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only fills in the current one.
        unsafe {
            let mut current: libc::sigaction = mem::zeroed();
            libc::sigaction(signal, std::ptr::null(), &mut current) == 0 && current.sa_sigaction == libc::SIG_IGN
        }
    }
}

#[cfg(windows)]
mod platform {
    use super::*;

    /// How a Windows shell learns that its child died of Ctrl+C.
    const STATUS_CONTROL_C_EXIT: i32 = 0xC000_013A_u32.cast_signed();

    pub fn on_fatal_signal(is_dying: &Arc<AtomicBool>, tidy: impl FnOnce() + Send + 'static) -> io::Result<()> {
        let is_dying = Arc::clone(is_dying);
        let mut tidy = Some(tidy);
        let die = move || {
            is_dying.store(true, SeqCst);
            if let Some(tidy) = tidy.take() {
                tidy();
            }
            std::process::exit(STATUS_CONTROL_C_EXIT);
        };
        ctrlc::set_handler(die).map_err(io::Error::other)
    }
}
