//! The Answer sheet tab: a key for teachers and a tutor for students.

mod cases;
mod counting;
mod differences;
mod export;
mod form;
mod oral;
mod paper;
mod picture;
mod practice;
mod question;
mod remedy;
mod tab;
mod tutor;
mod working;

pub use tab::SheetTab;
