//! Overland travel for fifth-edition tabletop games.
pub mod formats;
pub mod journey;
pub mod planner;
pub mod rules;
pub mod wording;
