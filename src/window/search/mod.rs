//! The Search tab: watch the exam's search work, and measure what each technique saves.

mod aside;
mod axis;
mod camera;
mod canvas;
mod card;
mod detail;
mod edges;
mod emblem;
mod examples;
mod focus;
mod growth;
mod icicle;
mod inspector;
mod key;
mod ladder;
mod legend;
mod linked;
mod outline;
mod pane;
mod replay;
mod room;
mod scene;
mod settings;
mod slots;
mod statistics;
mod svg;
mod tab;
mod tidy;
mod verdict;

pub use tab::SearchTab;
