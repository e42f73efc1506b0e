//! The Search tab: watch the exam's search work, and measure what each technique saves.

mod canvas;
mod card;
mod detail;
mod examples;
mod icicle;
mod inspector;
mod ladder;
mod outline;
mod replay;
mod scene;
mod settings;
mod statistics;
mod tab;

pub use tab::SearchTab;
