//! The words of the Expanded Travel Rules.

mod forms;
mod legs;
mod reference;
mod rests;
mod status;

pub use forms::{chore_reason, leg_title, mend, night_outlook, push_on, reason, site};
pub(super) use reference::topics;
pub(super) use status::{advice, condition, figures, in_a_fight};

use super::Phrase;
use super::report::Telling;
use crate::rules::Command as AnyCommand;
use crate::rules::expanded::{Command, Event, Expanded};

pub(super) fn tell(telling: &mut Telling, event: &Event) {
    legs::tell(telling, event);
    rests::tell(telling, event);
    if let Event::SiteSet(properties) = event {
        telling.note(Phrase::plain(format!("The camp is {}.", site(*properties))));
    }
}

pub(super) fn conclude(telling: &mut Telling, before: &Expanded, after: &Expanded) {
    let own = |event: &'_ crate::rules::Event| {
        if let crate::rules::Event::Expanded(own) = event { Some(own.clone()) } else { None }
    };
    let begun = telling
        .passage
        .step
        .events
        .iter()
        .filter_map(own)
        .find(|event| matches!(event, Event::LegBegun(_) | Event::RestBegun(_)));
    match (&telling.passage.step.input.command, &begun, &before.rest, &before.leg) {
        (AnyCommand::Expanded(Command::Away(absence)), ..) => telling.tell_absence(*absence),
        (_, Some(Event::RestBegun(rest)), ..) => rests::conclude_start(telling, rest, after),
        (_, Some(Event::LegBegun(leg)), ..) => legs::conclude(telling, leg, after),
        (_, _, Some(rest), _) => rests::conclude_end(telling, rest, after),
        (_, _, _, Some(leg)) => legs::conclude(telling, leg, after),
        _ => {
            telling.report.title = "A search close by".to_owned();
            legs::say_site(telling, after);
        }
    }
}
