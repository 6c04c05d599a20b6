//! Camouflage Camp.

use super::*;
use crate::rules::expanded::Defences;

pub struct Words;

impl ActivityWords for Words {
    const NAME: &str = "Camouflage Camp";
    const BRIEF: &str = "Camouflage";
    const TOPIC: &str = "defences";

    fn entry(_: Voice) -> Option<Topic> {
        Some(Topic::new(
            Self::TOPIC,
            "Camouflage, Fortify and Traps",
            &format!(
                "T Stealth at DC {0} hides a camp, and the total becomes the DC to find it.
             T Athletics at DC {0} makes a camp Defendable, and the total becomes the DC to enter it.
             T For traps, the Survival total is the DC to find them and to save against them.
             D Work never makes a site worse than it was found.",
                Defences::DC,
            ),
        ))
    }
}
