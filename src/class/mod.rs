//! A whole class: dealing a u0 to each name, printing for each student, and marking them all.
//!
//! ```
//! use quarto_lab::class::{Class, Grades};
//! use quarto_lab::{progress::Progress, solver::Solver};
//!
//! let dealt = Class::from_names("Ada\nAlan".as_bytes())?.dealt();
//! assert_ne!(dealt.students[0].seed(), dealt.students[1].seed());
//!
//! let filled = Class::from_names("Nom;u0;1a;3a\nAda;75;(2347, 3);2".as_bytes())?;
//! let grades = Grades::new(&filled, &Solver::new(), &Progress::default())?;
//! assert_eq!(grades.scripts()[0].right(), Some(1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod concern;
mod deal;
mod folder;
mod grades;
mod header;
mod intake;
mod listed;
mod replacing;
mod report;
mod roll;
mod script;

pub use concern::{Concern, Remark};
pub use grades::Grades;
pub use intake::{Intake, Opened};
pub use report::Report;
pub use roll::{Class, Student};
pub use script::Script;
