//! The stated limits. Each lies above real use, and past it the engine refuses at once.

use super::{Distance, Limit, Minutes, Refusal, Speed};

/// Members travelling at one time.
pub const MEMBERS: usize = 40;
/// Everyone who has ever been in the party.
pub const ROSTER: usize = 250;
pub const STAGES: usize = 500;
pub const HEXES: usize = 40_000;
pub const HEX_ACROSS: Distance = Distance::miles(200);
pub const LANDMARKS: usize = 1000;
pub const LAST_DAY: u16 = 2000;
/// Effects, magic items, pinned events, encounter tables or custom terrains.
pub const LIST: usize = 100;
pub const TABLE_ROWS: usize = 500;
pub const NAME_CHARACTERS: usize = 80;
pub const TITLE_CHARACTERS: usize = 200;
pub const NOTE_CHARACTERS: usize = 2000;
pub const SCENE_CHARACTERS: usize = 8000;
pub const MONTAGE_SCENES: u8 = 20;
pub const STOCK: u16 = 30_000;
pub const STAGE_LENGTH: Distance = Distance::miles(10_000);
pub const SPEED: Speed = Speed::mph(200);
pub const STEP_LENGTH: Minutes = Minutes::hours(24);
pub const MODIFIER: i8 = 30;
pub const HIT_POINTS: u16 = 2000;
pub const LEVEL: u16 = 40;
pub const DC: i16 = 60;

pub(super) fn require(holds: bool, limit: Limit) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(Refusal::Beyond(limit)) }
}

pub(super) fn name(text: &str) -> Result<(), Refusal> {
    require(text.chars().count() <= NAME_CHARACTERS, Limit::Name)
}

pub(super) fn note(text: &str) -> Result<(), Refusal> {
    require(text.chars().count() <= NOTE_CHARACTERS, Limit::Note)
}

pub(super) fn scene(text: &str) -> Result<(), Refusal> {
    require(text.chars().count() <= SCENE_CHARACTERS, Limit::Scene)
}
