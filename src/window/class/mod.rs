//! The Class view of the Answer sheet tab: a grid of students by parts, and the class's results.

mod columns;
mod grid;
mod marking;
mod menus;
mod page;
mod place;
mod results;
mod script;
mod summary;

pub use page::ClassPage;
