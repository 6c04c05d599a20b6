//! A journey under any rule set: its history, mending, and what each audience may see of it.

mod history;
mod mend;
mod step;
mod unseen;
mod view;
mod waiting;

pub use history::Journey;
pub use mend::{Mended, OtherPast};
pub use step::Step;
pub use view::{Audience, Passage, Preview, View};
pub use waiting::{Asides, Waiting};
