//! The words of the Middle-earth shift rules.

mod reference;
mod report;
mod status;

pub use status::{EXHAUSTION, MORALE, in_force};

use super::reference::Topic;
use super::report::Reporter;
use super::sets::Wording;
use super::{Gauge, Line, Phrase, Voice};
use crate::rules::Member;
use crate::rules::middle_earth::{MiddleEarth, MiddleEarthEvent};

impl Wording for MiddleEarth {
    const NAME: &str = "Middle-earth shifts";
    const BLURB: &str = "Lighter: four checks a shift, and one morale and exhaustion for all.";
    const PACES: [&str; 3] = ["Careful", "Normal", "Rushed"];
    const STOP_HERE: &str = "End the shift";

    fn tell(reporter: &mut Reporter, event: &MiddleEarthEvent) {
        report::tell(reporter, event);
    }

    fn conclude(&self, reporter: &mut Reporter, _: &Self) {
        report::conclude(reporter, self);
    }

    fn changes(&self, after: &Self) -> Vec<Phrase> {
        status::changes(self.tracks, after.tracks)
    }

    fn gauges(&self, voice: Voice) -> Vec<Gauge> {
        status::gauges(voice, self)
    }

    fn advice(&self, voice: Voice) -> Vec<Line> {
        status::advice(voice, self)
    }

    fn condition(&self, _: Voice, member: &Member) -> (Line, Option<u8>) {
        (status::condition(member), None)
    }

    fn in_a_fight(&self, _: Voice) -> Vec<Phrase> {
        status::in_a_fight(self)
    }

    fn topics(voice: Voice) -> Vec<Topic> {
        reference::topics(voice)
    }
}
