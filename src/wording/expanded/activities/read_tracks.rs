//! Track, to learn what roams nearby.

use super::*;

pub struct Words;

impl ActivityWords for Words {
    const NAME: &str = "Read tracks";
    const TOPIC: &str = "track";

    fn result(_: Voice, _: &Job, _: &LegTerms, _: &Roll) -> Option<Phrase> {
        Some(Phrase::plain("the DM says what the tracks tell"))
    }
}
