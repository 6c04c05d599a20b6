//! Coming back from a dungeon or a town.

use super::{Filling, Step};
use crate::rules::{Absence, Command, Minutes, expanded, middle_earth};
use crate::ui::parts::*;
use crate::wording::units::clock;
use std::rc::Rc;

pub const USUAL: Absence = Absence { length: Minutes::DAY, rested: true, own_food: false };

fn change(model: &mut Model, change: &dyn Fn(&mut Absence)) {
    model.change_form(&|input| {
        if let Command::Expanded(expanded::Command::Away(absence))
        | Command::MiddleEarth(middle_earth::Command::Away(absence)) = &mut input.command
        {
            change(absence);
        }
    });
}

pub fn step(filling: &Filling, absence: Absence, counts_food: bool) -> Step {
    let model = filling.table.model;
    let (days, hours) = (absence.length.whole_hours() / 24, absence.length.whole_hours() % 24);
    let set = |model: &mut Model, days: i32, hours: i32| {
        change(model, &|absence| absence.length = Minutes::hours(24 * days + hours))
    };
    let back = filling.table.voice.world.clock + absence.length;
    let hours_field = Stepper { value: Some(hours), range: 0..=23, start: 0, key: 0 };
    let body = kids![
        heading(
            "Time off the road",
            Some(span("soft", &format!("Back on day {} at {}", back.calendar_day(), clock(back))))
        ),
        card(kids![
            grid(kids![
                counter(model, "Days", days, 0..=364, move |model, days| set(model, days, hours)),
                hours_field.draw(
                    model,
                    "Hours",
                    "",
                    Rc::new(move |model, hours| set(model, days, hours.unwrap_or(0)))
                ),
            ]),
            toggle("Rested", "Each night away was a good long rest", absence.rested, |model, on| change(
                model,
                &|absence| absence.rested = on
            )),
            counts_food.then(|| toggle(
                "Eating from the packs",
                "Otherwise the party is fed where it stays",
                absence.own_food,
                |model, on| {
                    change(model, &|absence| absence.own_food = on);
                }
            )),
        ]),
    ];
    Step { body, main: "Come back".to_owned() }
}
