//! The forms of a table with seats, at both its ends.

mod hosting;
mod own_part;
mod sitting;

use super::{Action, Part, Presence, RollRow, Sheet, StepForm, Viewing};
use crate::app::seats::message::Place;
use crate::app::{App, Intent, Pick};
use crate::rules::MemberId;
use crate::wording::units::count;
use std::sync::Arc;

/// The step's form as the DM or the player at a seat has it.
pub fn step_form(viewing: Viewing, form: StepForm) -> StepForm {
    match (viewing.app.host(), viewing.app.guest().and_then(|guest| guest.hoped_for())) {
        (Some(host), _) => hosting::step_form(host, form),
        (_, Some(board)) => own_part::step_form(viewing, &board, form),
        _ if viewing.app.is_seated() => StepForm::default(),
        _ => form,
    }
}

/// The panel about the seats, or the screen of a seat that has no journey yet.
pub fn sheet(app: &App) -> Option<Sheet> {
    match app.host() {
        Some(host) => hosting::sheet(app, host),
        None => sitting::sheet(app),
    }
}

fn pick_of(action: &Action) -> Option<&Pick> {
    if let Some(Intent::Pick(pick)) = &action.intent { Some(pick) } else { None }
}

fn is_put_to_the_vote(action: &Action) -> bool {
    matches!(pick_of(action), Some(Pick::Pace(_) | Pick::Approach(_)))
}

impl RollRow {
    fn chosen_job(&self) -> Option<&Action> {
        if let Some(Part::Choice(job)) = &self.job {
            job.options.iter().find(|option| option.is_on)
        } else {
            None
        }
    }
}

fn presence(places: &[Place], who: MemberId) -> Option<Presence> {
    places.iter().find(|place| place.members.contains(&who)).map(|place| match place {
        Place { is_there: false, .. } => Presence::Away,
        Place { is_ready: true, .. } => Presence::Ready,
        _ => Presence::Choosing,
    })
}

/// Adds who is ready, and what has how many votes.
fn with_places(part: &Part, places: &[Place]) -> Part {
    match part {
        Part::Roll(row) => Part::Roll(Arc::new(RollRow {
            seat: row.member.and_then(|who| presence(places, who)),
            ..(**row).clone()
        })),
        Part::Choice(choice) if choice.options.iter().any(is_put_to_the_vote) => {
            let counted = |option: &Action| {
                let votes = places
                    .iter()
                    .filter(|place| place.vote.is_some() && place.vote.as_ref() == pick_of(option))
                    .count();
                // The line is there from the start, so that nothing moves when a vote comes.
                let votes = if votes == 0 { "no votes".to_owned() } else { count(votes as i64, "vote") };
                option.clone().detail(format!("{}\n{votes}", option.detail).trim_start())
            };
            Part::choice(choice.look, &choice.label, choice.options.iter().map(counted).collect())
        }
        Part::Group(layout, inside) => {
            Part::Group(*layout, inside.iter().map(|part| with_places(part, places)).collect())
        }
        other => other.clone(),
    }
}
