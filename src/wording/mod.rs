//! Every sentence about the game, made from the engine's data.

pub mod names;
pub mod refusal;
pub mod samples;
pub mod units;

mod voice;

pub use units::Units;
pub use voice::{Line, Phrase, Tone, Voice, effect_name, isolated};
