//! Track, to learn what roams nearby.

use super::*;

pub struct Words;

impl ActivityWords for Words {
    const NAME: &str = "Read tracks";
    const TOPIC: &str = "track";

    fn result(voice: Voice, _: &Roll, found: i16) -> Option<Phrase> {
        if found > 0 && voice.world.has_scenes() {
            return None;
        }
        Some(Phrase::plain(if found > 0 {
            "the DM says what the tracks tell"
        } else {
            "the tracks tell nothing"
        }))
    }
}
