//! The DM's corrections to where and when the party is.

use crate::formats::typed;
use crate::rules::{Edit, Input, Minutes};
use crate::ui::model::Adjustments;
use crate::ui::parts::*;
use crate::ui::shell::Table;
use crate::wording::units::clock;
use std::rc::Rc;

fn as_things_stand(Table { view, voice, .. }: Table) -> Adjustments {
    let secrets = &view.state().secrets;
    let position = secrets.position(voice.world);
    Adjustments {
        at: position.at,
        off_course: position.off_course,
        lost: secrets.is_lost(),
        clock: voice.world.clock,
    }
}

pub fn adjustments(table: Table) -> Panel {
    Panel::Adjust(as_things_stand(table))
}

pub fn section(table: Table) -> Vec<Node> {
    let secrets = &table.view.state().secrets;
    let truth = secrets.astray.map(|astray| card(kids![line("", &table.voice.astray(astray).into())]));
    let has_secret = secrets.astray.is_some() || secrets.map_error > 0;
    kids![
        subheading("For the DM"),
        truth,
        cluster(kids![
            opener("button", "Adjust place and time", adjustments(table)),
            has_secret.then(|| button("Reveal the truth", |model| {
                model.edit(Edit::Reveal);
            }))
        ]),
    ]
}

pub fn adjust(table: Table, entered: Adjustments) -> Sheet {
    let (model, before) = (table.model, as_things_stand(table));
    let can_stray = table.view.state().game.id().profile().navigation;
    // A time of day means the one on this travelling day, or in the small hours that follow it.
    let (midnight, sunrise) =
        (Minutes::on_day(table.voice.world.day, Minutes::ZERO), table.voice.world.sunrise(1));
    let is_evening = before.clock >= midnight + Minutes::hours(16);
    let set_clock = move |model: &mut Model, text: &str| {
        let time = typed::clock_setting(text)?;
        on_panel!(model, Panel::Adjust(entered) => entered.clock = midnight + time + if is_evening && time < sunrise { Minutes::DAY } else { Minutes::ZERO });
        Ok(())
    };
    let body = kids![
        grid(kids![
            Field::distance(
                model,
                "Along the route",
                Some(entered.at),
                Rc::new(|model, at| on_panel!(model, Panel::Adjust(entered) => entered.at = at))
            )
            .draw(model),
            Field::new("Time", &clock(entered.clock), "text", Rc::new(set_clock)).draw(model),
            can_stray.then(|| Field::distance(
                model,
                "Off course",
                Some(entered.off_course),
                Rc::new(
                    |model, miles| on_panel!(model, Panel::Adjust(entered) => entered.off_course = miles)
                )
            )
            .draw(model)),
        ]),
        can_stray.then(|| toggle(
            "Lost",
            "",
            entered.lost,
            |model, on| on_panel!(model, Panel::Adjust(entered) => entered.lost = on)
        )),
        hint(
            "The players learn of a new place or time, but not of being lost or off course. Exhaustion and supplies are under Party."
        ),
    ];
    Sheet::new("Adjust place and time", body).main("Save", move |model| {
        let (moved, strayed) =
            (entered.at != before.at, (entered.off_course, entered.lost) != (before.off_course, before.lost));
        let is_astray = entered.lost || entered.off_course.0 > 0;
        let edits = [
            (entered.clock != before.clock, Edit::Clock(entered.clock)),
            (moved, Edit::Place(entered.at)),
            (strayed || moved && is_astray, Edit::Stray(entered.off_course, entered.lost)),
        ];
        if model.correct(edits.into_iter().filter(|edit| edit.0).map(|edit| Input::from(edit.1)).collect()) {
            model.close_panel();
        }
    })
}
