//! Overland travel for fifth-edition tabletop games.
//!
//! Each module uses only those listed below it. Everything below `browser` is plain Rust, with no
//! clock or global state, and is tested natively. [`rules`] opens with a game that runs.

#[cfg(all(target_arch = "wasm32", feature = "page"))]
pub mod ui;

#[cfg(target_arch = "wasm32")]
pub mod browser;

pub mod app;

pub mod formats;

pub mod wording;

pub mod planner;

pub mod journey;

pub mod rules;
