//! Players on their own phones.

mod authority;
mod line;
mod play;
mod unreliable;
