//! Attune Magic Item.

use super::*;

pub struct Words;

impl ActivityWords for Words {
    const NAME: &str = "Attune Magic Item";
    const BRIEF: &str = "Attune";
    const TOPIC: &str = "items";
}
