//! Coming back from a dungeon or a town.

use super::filling::Filling;
use super::part::parts;
use super::sets::StepBody;
use super::{Part, Viewing};
use crate::app::{Field, Intent, Pick};
use crate::rules::Absence;
use crate::wording::Phrase;
use crate::wording::units::clock;

pub fn form(filling: &Filling, absence: Absence, counts_food: bool) -> StepBody {
    let Viewing { app, voice, .. } = filling.viewing;
    let Absence { length, rested, own_food } = absence;
    let (back, set) = (voice.world.clock + length, |absence| Intent::Pick(Pick::Absence(absence)));
    let parts = parts![
        Part::heading(
            "Time off the road",
            Some(Phrase::plain(format!("Back on day {} at {}", back.calendar_day(), clock(back))))
        ),
        Part::card(parts![
            Part::grid(parts![
                app.count_box(Field::DaysAway, "Days", length.whole_hours() / 24),
                app.count_box(Field::HoursAway, "Hours", length.whole_hours() % 24),
            ]),
            Part::toggle(
                "Rested",
                "Each night away was a good long rest",
                rested,
                set(Absence { rested: !rested, ..absence })
            ),
            counts_food.then(|| Part::toggle(
                "Eating from the packs",
                "Otherwise the party is fed where it stays",
                own_food,
                set(Absence { own_food: !own_food, ..absence }),
            ))
        ]),
        filling.rest_warning(),
    ];
    StepBody { parts, main: "Come back".to_owned() }
}
