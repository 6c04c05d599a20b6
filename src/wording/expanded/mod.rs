//! The words of the Expanded Travel Rules.

pub(super) mod activities;
mod forms;
mod legs;
mod outlook;
mod own;
mod reference;
mod rests;
mod status;

pub use activities::{JobRow, job_hint};
pub use forms::{chore_reason, expected_rations, leg_title, night_outlook, push_on, reason, site};
pub use outlook::{leg_outlook, pace_outlook};
pub use own::own_terms;

use super::reference::Topic;
use super::report::Reporter;
use super::sets::Wording;
use super::units::count;
use super::{Gauge, Line, Phrase, Voice, names};
use crate::rules::expanded::{Expanded, ExpandedCommand, ExpandedEvent};
use crate::rules::{Command, Directions, Member, Roll, RuleSet, State, Task};

impl Wording for Expanded {
    const NAME: &str = "Expanded Travel Rules";
    const BLURB: &str = "A job for everyone on each leg, campsites, food and watches.";
    const PACES: [&str; 3] = ["Slow", "Normal", "Fast"];
    const STOP_HERE: &str = "Camp here";

    fn tell(reporter: &mut Reporter, event: &ExpandedEvent) {
        legs::tell(reporter, event);
        rests::tell(reporter, event);
        if let ExpandedEvent::SiteSet(properties) = event {
            reporter.note(Phrase::plain(format!("The camp is {}.", site(*properties))));
        }
    }

    fn earned(voice: Voice, roll: &Roll, earned: i16) -> Option<Phrase> {
        match roll.check.key.task {
            Task::Search if earned < 0 => Some(Phrase::bad("no site")),
            Task::Search => Some(Phrase::good(count(earned, "property"))),
            _ => activities::result(voice, roll, earned),
        }
    }

    fn conclude(&self, reporter: &mut Reporter, after: &Self) {
        conclude(reporter, self, after);
    }

    fn gauges(&self, voice: Voice) -> Vec<Gauge> {
        status::gauges(voice, self)
    }

    fn advice(&self, voice: Voice) -> Vec<Line> {
        status::advice(voice, self)
    }

    fn condition(&self, voice: Voice, member: &Member) -> (Line, Option<u8>) {
        (status::condition(voice, member), Some(member.exhaustion))
    }

    fn in_a_fight(&self, voice: Voice) -> Vec<Phrase> {
        status::in_a_fight(voice)
    }

    fn map(&self, voice: Voice, state: &State) -> Option<(String, Option<Directions>)> {
        let (tally, error) = (self.map, state.secrets.map_error);
        let quality = tally.quality(voice.world, error)?;
        let legs = tally.divisor(voice.world);
        let unmapped = match legs - tally.mapped {
            0 => String::new(),
            legs => format!(", {legs} of them without a mapper"),
        };
        let points = count(tally.points.saturating_sub(error), "point");
        let words =
            format!("{}: {points} over {}{unmapped}.", names::map_quality(quality), count(legs, "leg"));
        Some((words, quality.directions()))
    }

    fn topics(voice: Voice) -> Vec<Topic> {
        reference::topics(voice)
    }
}

fn conclude(reporter: &mut Reporter, before: &Expanded, after: &Expanded) {
    let begun = reporter
        .passage
        .step
        .events
        .iter()
        .filter_map(Expanded::own_event)
        .find(|event| matches!(event, ExpandedEvent::LegBegun(_) | ExpandedEvent::RestBegun(_)));
    match (&reporter.passage.step.input.command, begun, &before.rest, &before.leg) {
        (Command::Expanded(ExpandedCommand::Away(absence)), ..) => reporter.tell_absence(*absence),
        (_, Some(ExpandedEvent::RestBegun(rest)), ..) => rests::conclude_start(reporter, rest, after),
        (_, Some(ExpandedEvent::LegBegun(leg)), ..) => legs::conclude(reporter, leg, after),
        (_, _, Some(rest), _) => rests::conclude_end(reporter, rest, after),
        (_, _, _, Some(leg)) => legs::conclude(reporter, leg, after),
        _ => {
            reporter.report.title = "A search close by".to_owned();
            legs::say_site(reporter, after);
        }
    }
}
