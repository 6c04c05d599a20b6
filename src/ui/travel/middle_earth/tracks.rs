//! Morale, exhaustion and the three in plain sight.

use crate::rules::middle_earth::{Command, HUNGRY_DAYS, MiddleEarth, Tracks};
use crate::ui::parts::*;
use crate::ui::shell::Table;
use crate::wording::Phrase;
use crate::wording::middle_earth::{EXHAUSTION, MORALE, in_force};
use crate::wording::units::plain;

pub fn board(Table { model, view, .. }: Table, rules: &MiddleEarth) -> Node {
    let tracks = rules.tracks;
    let track = |title: String, name, topic, level: u8, effects| {
        let in_force = if level == 0 { "No effect".to_owned() } else { in_force(effects, level) };
        let title = element("SPAN", "title", kids![phrase(&Phrase::plain(title).about(topic))]);
        div(
            "row",
            kids![
                div("grow", kids![title, span(if level == 0 { "detail" } else { "detail bad" }, &in_force)]),
                pips(name, level)
            ],
        )
    };
    let set = move |model: &mut Model, tracks| model.amend(Command::SetTracks(tracks).into());
    let worst = i32::from(Tracks::WORST);
    div(
        "stack",
        kids![
            rows(kids![
                track(
                    format!("Morale {}", plain(-i32::from(tracks.morale_lost))),
                    "Morale lost",
                    "morale",
                    tracks.morale_lost,
                    &MORALE
                ),
                track(
                    format!("Exhaustion {}", tracks.level()),
                    "Exhaustion",
                    "exhaustion",
                    tracks.level(),
                    &EXHAUSTION
                ),
            ]),
            view.is_dm().then(|| fold(model, "tracks", "Adjust these", &|| kids![card(kids![grid(kids![
                counter(model, "Morale", -i32::from(tracks.morale_lost), -worst..=0, move |model, morale| {
                    set(model, Tracks { morale_lost: -morale as u8, ..tracks })
                }),
                counter(model, "Exhaustion", tracks.exhaustion.into(), 0..=worst, move |model, level| set(
                    model,
                    Tracks { exhaustion: level as u8, ..tracks }
                )),
                counter(
                    model,
                    "Hungry days",
                    tracks.hungry_days.into(),
                    0..=i32::from(HUNGRY_DAYS) - 1,
                    move |model, days| set(model, Tracks { hungry_days: days as u8, ..tracks })
                ),
                counter(model, "Nights out", tracks.nights_out.into(), 0..=2000, move |model, nights| set(
                    model,
                    Tracks { nights_out: nights as u16, ..tracks }
                )),
            ])])])),
        ],
    )
}
