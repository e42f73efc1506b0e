//! Reading text as people save it, and writing files so that nothing is lost.
//!
//! ```
//! use quarto_lab::files;
//!
//! let folder = tempfile::tempdir()?;
//! let path = folder.path().join("answers.txt");
//! files::save(&path, |out| out.write_all(b"R\xe9ponses"))?;
//! assert_eq!(files::read_text(&path)?, "Réponses");
//! # Ok::<(), std::io::Error>(())
//! ```

mod binary;
mod destination;
mod draft;
#[cfg(all(target_os = "macos", feature = "window"))]
pub(crate) mod finder;
mod kind;
mod lines;
mod read;
mod save;
mod seal;
mod signals;
pub(crate) mod table;
mod tree;

pub(crate) use destination::is_stream;
pub use draft::clear_drafts;
pub use kind::{FileKind, NotOffered};
pub use lines::{LineReader, MAX_LINE_BYTES, NumberedLine};
pub use read::{MAX_TEXT_BYTES, read_text, read_text_from};
pub use save::save;
pub(crate) use seal::{BLANK_SEAL, Sealing, is_seal, is_sealed};
pub use signals::SignalWatch;
pub use table::Cell;
pub use tree::Date;
pub(crate) use tree::{Finder, Found};
