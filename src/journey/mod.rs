//! A journey under any rule set: its history, undo, and what each audience may see of it.

mod history;
mod view;

pub use history::{Journey, Step};
pub use view::{Audience, Passage, Preview, View};
