//! Fortify Camp.

use super::*;

pub struct Words;

impl ActivityWords for Words {
    const NAME: &str = "Fortify Camp";
    const BRIEF: &str = "Fortify";
    const TOPIC: &str = "defences";
}
