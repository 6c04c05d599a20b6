//! Players on their own phones.

mod authority;
pub mod line;
mod play;
mod unreliable;
