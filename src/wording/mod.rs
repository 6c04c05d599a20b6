//! Every sentence about the game, made from the engine's data.

pub mod alert;
pub mod dates;
pub mod effects;
pub mod expanded;
pub mod hexes;
pub mod house;
pub mod mending;
pub mod middle_earth;
pub mod names;
pub mod pursuit;
pub mod reference;
pub mod refusal;
pub mod samples;
pub mod scenes;
pub mod story;
pub mod units;
pub mod voyage;

mod changes;
mod corrections;
mod gauge;
mod report;
mod rulings;
mod scenery;
mod sets;
mod speed;
mod stretch;
mod sums;
mod voice;
mod workings;

pub use gauge::Gauge;
pub use report::{Report, Row, report, rest_warning};
pub use sets::{advice, condition, gauges, map, topic, topics};
pub use units::Units;
pub use voice::{Line, Phrase, Tone, Voice, effect_name, isolated};
