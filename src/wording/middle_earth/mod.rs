//! The words of the Middle-earth shift rules.

mod reference;
mod report;
mod status;

pub(super) use reference::topics;
pub(super) use report::{conclude, tell};
pub use status::{EXHAUSTION, MORALE, in_force};
pub(super) use status::{advice, condition, figures, in_a_fight};
