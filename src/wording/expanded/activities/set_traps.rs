//! Set up Traps.

use super::*;

pub struct Words;

impl ActivityWords for Words {
    const NAME: &str = "Set up Traps";
    const BRIEF: &str = "Traps";
    const TOPIC: &str = "defences";
}
