//! Track, to follow a quarry.

use super::*;

pub struct Words;

impl ActivityWords for Words {
    const NAME: &str = "Track a quarry";
    const TOPIC: &str = "track";

    fn entry(_: Voice) -> Option<Topic> {
        Some(Topic::new(Self::TOPIC, "Track",
            "T Following a quarry takes the place of Navigate, with the same outcomes. The DC is the Navigation DC, or the quarry’s Sneak if that is higher. Reading tracks tells the party what roams nearby, at a DC that the DM sets.
             R A quarry must be tracked on roads too, and directions do not help. The two uses are separate Focused groups."))
    }

    fn result(voice: Voice, roll: &Roll, led: i16) -> Option<Phrase> {
        navigate::Words::result(voice, roll, led)
    }
}
