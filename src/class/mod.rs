//! A whole class: dealing a u0 to each name, joining what is handed in to the students, and marking them all.
//!
//! ```
//! use quarto_lab::class::{Class, Document, Grades};
//! use quarto_lab::{progress::Progress, solver::Solver};
//!
//! let dealt = Class::from_names("Ada\nAlan".as_bytes())?.dealt();
//! assert_ne!(dealt.students[0].seed(), dealt.students[1].seed());
//!
//! let mut class = Class::from_names("Nom;u0\nAda;75\nAlan;2027".as_bytes())?;
//! class.add(vec![Document::read("ada.txt", "1a (2347, 3)".as_bytes())])?;
//! let grades = Grades::new(&class, &Solver::new(), &Progress::default())?;
//! assert_eq!(grades.scripts()[0].right(), Some(1));
//! assert!(grades.scripts()[1].is_absent());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// name       a student's name, and whether a file bears it
// table      the students that a table or a list gives
// contents   what a file is
// roll       the class: its students, and all that has been handed in
// intake     documents join a class
// join       hand-ins go to students
// script     one student's hand-ins become their answers

mod concern;
mod contents;
mod grades;
mod intake;
mod join;
mod name;
mod replacing;
mod report;
mod roll;
mod script;
mod table;

pub use concern::{Concern, Remark};
pub use contents::Contents;
pub use grades::Grades;
pub use intake::Document;
pub use join::{Joined, Unclaimed};
pub use replacing::check_replacing;
pub use roll::{Class, HandIn, Student};
pub use script::Script;
