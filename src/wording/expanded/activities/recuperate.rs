//! Rest and Recuperate.

use super::*;

pub struct Words;

impl ActivityWords for Words {
    const NAME: &str = "Rest and Recuperate";
    const BRIEF: &str = "Rest";
    const TOPIC: &str = "wounds";
}
