//! Track, to learn what roams nearby.

use super::*;

pub struct Words;

impl ActivityWords for Words {
    const NAME: &str = "Read tracks";
    const TOPIC: &str = "track";

    fn result(_: Voice, _: &Roll, found: i16) -> Option<Phrase> {
        Some(Phrase::plain(if found > 0 {
            "the DM says what the tracks tell"
        } else {
            "the tracks tell nothing"
        }))
    }
}
