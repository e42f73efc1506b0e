//! Files that the system asks us to open. They reach the window as if they had been dropped on it.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use eframe::egui::mutex::Mutex;
use eframe::egui::{Context, DroppedFile, Plugin, RawInput};

/// It can take a file before the window exists. Its clones are the same inbox.
#[derive(Clone, Default)]
pub struct Inbox {
    waiting: Arc<Mutex<Option<PathBuf>>>,
    window: Arc<OnceLock<Context>>,
}

impl Inbox {
    pub fn deliver(&self, file: PathBuf) {
        *self.waiting.lock() = Some(file);
        if let Some(window) = self.window.get() {
            window.request_repaint();
        }
    }
}

impl Plugin for Inbox {
    fn debug_name(&self) -> &'static str {
        "inbox"
    }

    fn setup(&mut self, window: &Context) {
        self.window.set(window.clone()).ok();
    }

    fn input_hook(&mut self, window: &Context, input: &mut RawInput) {
        if let Some(file) = self.waiting.lock().take() {
            input.dropped_files.push(Arc::new(Delivered(file)));
            window.request_repaint();
        }
    }
}

#[derive(Debug)]
struct Delivered(PathBuf);

impl DroppedFile for Delivered {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        fs::read(&self.0).map_err(|error| error.to_string())
    }
}
