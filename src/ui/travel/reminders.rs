//! Where the table left off, and when it last made a backup.

use super::steps::next_step_name;
use crate::ui::model::Exporting;
use crate::ui::parts::*;
use crate::ui::sharing::{self, ago};
use crate::ui::shell::Table;
use crate::wording::units::{clock, list};
use crate::wording::{Line, Phrase};

/// A backup is offered at most once in so many travelling days.
const DAYS_BETWEEN_OFFERS: u16 = 5;

pub fn previously(table: Table) -> Option<Node> {
    let Table { model, view, voice } = table;
    let (away, world, state) = (model.time_away?, voice.world, view.state());
    let tired: Vec<_> = world
        .travellers()
        .filter(|member| member.exhaustion > 0)
        .map(|member| format!("{} at {}", voice.name(member.id), member.exhaustion))
        .collect();
    let next = match &world.interruption {
        Some(interruption) => format!("Waiting: an interruption. {}", interruption.event),
        None => format!("Next: {}.", next_step_name(table).to_ascii_lowercase()),
    };
    let lines = [
        Phrase::plain(format!(
            "{}, on day {} at {}, {} from the start.",
            voice.place(),
            world.clock.calendar_day(),
            clock(world.clock),
            voice.units.distance(world.at)
        )),
        match state.worst_exhaustion() {
            0 => Phrase::plain("Nobody is exhausted."),
            level if tired.is_empty() => Phrase::bad(format!("The party is at exhaustion {level}.")),
            _ => Phrase::bad(format!("Exhaustion: {}.", list(&tired))),
        },
        Phrase::plain(next),
    ];
    let pins = state
        .secrets
        .pins
        .iter()
        .take(3)
        .map(|pin| Phrase::secret(format!("Pinned {}: {}", voice.trigger(pin.trigger), pin.text)));
    Some(card(kids![
        div("heading", kids![subheading("Previously"), span("soft", &format!("Played {}", ago(away)))]),
        div("notes", lines.into_iter().chain(pins).map(|phrase| line("", &Line::from(phrase))).collect()),
        quiet("Carry on", |model| model.time_away = None),
    ]))
}

/// Offered in the morning and on arrival, once some days have gone by since the last offer.
pub fn backup(Table { model, view, voice }: Table) -> Option<Node> {
    let (label, id, day) = (model.label()?, model.address.journey()?.to_owned(), voice.world.day);
    let is_morning = view.last_move().end <= view.first_step_of(day);
    let is_due = if view.state().is_over() {
        day > label.backup_day
    } else {
        is_morning && day >= label.backup_day + DAYS_BETWEEN_OFFERS
    };
    let declined = id.clone();
    (is_due && view.is_dm()).then(|| {
        div(
            "banner",
            kids![
                para(&format!("{} A browser can lose its storage.", sharing::last_backup(label))),
                button("Back up", move |model| sharing::export(model, Exporting::Journeys(vec![id.clone()]))),
                quiet("Not now", move |model| model
                    .relabel(&declined, &|label| label.backup_day = label.day)),
            ],
        )
    })
}
