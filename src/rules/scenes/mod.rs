//! Scenes: what the party meets, how its work decides the opening, and what comes of it.
//!
//! A scene is kept as its text, in the notation of `docs/scenes.md`. A plain line is one too.

mod answer;
mod book;
mod consequence;
mod drawing;
mod foretelling;
mod notation;
mod opening;
mod scene;
mod text_dice;

pub use answer::{Answer, Approach, Ending};
pub use book::{BOOK, Page, READY_MADE};
pub use consequence::Consequence;
pub(super) use drawing::{DIRECTOR, Director, redraw};
pub use opening::{Circumstance, Defence, Drawn, Showing};
pub(super) use opening::{after_the_watch, rewrite};
pub use scene::{Choice, Outcome, Place, Rollers, Scene, SceneKind, Test, Threat};
