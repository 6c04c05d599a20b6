//! When and with what a new journey starts.

use crate::formats::typed;
use crate::rules::middle_earth::Tracks;
use crate::rules::{Opening, Supplies, Switch, limits};
use crate::ui::model::Draft;
use crate::ui::parts::*;
use crate::ui::route::{directions_select, season_select};
use crate::ui::rules::switch_toggle;
use crate::wording::units::clock;
use crate::wording::{Voice, house};
use std::rc::Rc;

fn change_tracks(model: &mut Model, change: &dyn Fn(&mut Tracks)) {
    model.change_draft(&|setup| {
        if let Opening::MiddleEarth(tracks) = &mut setup.opening {
            change(tracks);
        }
    });
}

pub fn section(model: &Model, draft: &Draft, voice: Voice) -> Vec<Node> {
    let setup = &draft.setup;
    let profile = setup.opening.id().profile();
    let packed = if draft.rations_given { setup.supplies.packed } else { draft.enough_rations() };
    let pack = |model: &mut Model, rations: Option<i32>| {
        if let Some(draft) = &mut model.draft {
            (draft.setup.supplies.packed, draft.rations_given) =
                (rations.unwrap_or(0) as u16, rations.is_some());
        }
    };
    let rations = Stepper {
        value: draft.rations_given.then_some(packed.into()),
        range: 0..=limits::STOCK.into(),
        start: packed.into(),
        key: 0,
    };
    let differences = house::differences(&draft.finished().rules, &Default::default(), voice.units);
    kids![
        card(kids![
            grid(kids![
                season_select(setup.season, |model, season| model
                    .change_draft(&|setup| setup.season = season)),
                profile.navigation.then(|| directions_select(setup.directions, |model, directions| model
                    .change_draft(&|setup| setup.directions = directions))),
                (profile.supplies && !setup.rules.on(Switch::NoFood)).then(|| rations.draw(
                    model,
                    "Rations",
                    &format!("{packed}, enough"),
                    Rc::new(pack)
                )),
            ]),
            profile
                .first_switches
                .iter()
                .map(|&switch| switch_toggle(&setup.rules, switch))
                .collect::<Vec<_>>(),
        ]),
        fold(model, "start", "Already on the road, and other details", &|| kids![card(more(
            model, draft, voice
        ))]),
        div(
            "cluster links",
            kids![
                opener("quiet", "House rules", Panel::HouseRules),
                profile.supplies.then(|| opener(
                    "quiet",
                    "Other supplies",
                    Panel::Supplies(Supplies { packed, ..setup.supplies.clone() }, false)
                )),
                crate::ui::sharing::units_toggle(model),
            ]
        ),
        (!differences.is_empty()).then(|| hint(&format!("House rules: {}.", differences.join("; ")))),
    ]
}

fn more(model: &Model, draft: &Draft, voice: Voice) -> Vec<Node> {
    let setup = &draft.setup;
    let set_hour = |model: &mut Model, text: &str| {
        let hour = if text.trim().is_empty() { None } else { Some(typed::clock_setting(text)?) };
        model.change_draft(&|setup| setup.hour = hour);
        Ok(())
    };
    let worst = i32::from(Tracks::WORST);
    let tiredness = match setup.opening {
        Opening::Expanded => hint("Each member’s exhaustion is in their details, above."),
        Opening::MiddleEarth(tracks) => grid(kids![
            counter(model, "Exhaustion", tracks.exhaustion.into(), 0..=worst, |model, level| {
                change_tracks(model, &|tracks| tracks.exhaustion = level as u8)
            }),
            counter(model, "Morale", -i32::from(tracks.morale_lost), -worst..=0, |model, morale| {
                change_tracks(model, &|tracks| tracks.morale_lost = -morale as u8)
            }),
            counter(model, "Nights out", tracks.nights_out.into(), 0..=2000, |model, nights| {
                change_tracks(model, &|tracks| tracks.nights_out = nights as u16)
            }),
        ]),
    };
    let name = |model: &mut Model, name| {
        model.draft.as_mut().into_iter().for_each(|draft| draft.name.clone_from(&name))
    };
    kids![
        Field::words("Name of the journey", &draft.name, name).or(&voice.title()).draw(model),
        grid(kids![
            counter(model, "Day", setup.day.into(), 1..=limits::LAST_DAY.into(), |model, day| model
                .change_draft(&|setup| setup.day = day as u16)),
            Field::new("Hour", &setup.hour.map(clock).unwrap_or_default(), "text", Rc::new(set_hour))
                .or(&clock(voice.world.clock))
                .draw(model),
        ]),
        tiredness,
        toggle(
            "Open-ended",
            "The last stage goes on until you end the journey",
            setup.route.open_ended,
            |model, on| model.change_draft(&|setup| setup.route.open_ended = on)
        ),
    ]
}
