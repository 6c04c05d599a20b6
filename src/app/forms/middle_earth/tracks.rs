//! Morale, exhaustion and the counters: in plain sight, and open to the DM's word.

use crate::app::field::{count, gone};
use crate::app::forms::part::parts;
use crate::app::forms::{Meter, OwnField, Part, Viewing};
use crate::app::{App, Field, Intent, Preparation};
use crate::formats::typed::Read;
use crate::rules::middle_earth::{HUNGRY_DAYS, MiddleEarthCommand, Tracks};
use crate::rules::{Opening, limits};
use crate::wording::Phrase;
use crate::wording::middle_earth::{EXHAUSTION, MORALE, in_force};
use crate::wording::units::plain;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Track {
    Morale,
    Exhaustion,
    HungryDays,
    NightsOut,
}

impl Track {
    /// It corrects the open journey, or else sets how a new one starts.
    pub(in crate::app::forms) fn read(self, app: &App, text: &str) -> Read<Intent> {
        let open = app.journey().map(|journey| journey.state().game.opening());
        let Some(Opening::MiddleEarth(mut tracks)) =
            open.or_else(|| Some(app.being_entered()?.setup.opening))
        else {
            return Err(gone());
        };
        let worst = i32::from(Tracks::WORST);
        match self {
            Self::Morale => tracks.morale_lost = -count(text, -worst..=0)? as u8,
            Self::Exhaustion => tracks.exhaustion = count(text, 0..=worst)? as u8,
            Self::HungryDays => tracks.hungry_days = count(text, 0..=i32::from(HUNGRY_DAYS) - 1)? as u8,
            Self::NightsOut => tracks.nights_out = count(text, 0..=limits::LAST_DAY.into())? as u16,
        }
        Ok(match open {
            Some(_) => Intent::Correct(Arc::new(MiddleEarthCommand::SetTracks(tracks).into())),
            None => Intent::Prepare(Preparation::Opening(Opening::MiddleEarth(tracks))),
        })
    }
}

pub fn fields(app: &App, tracks: Tracks, wanted: &[Track]) -> Option<Part> {
    let field = |&track: &Track| {
        let (label, value) = match track {
            Track::Morale => ("Morale", -i32::from(tracks.morale_lost)),
            Track::Exhaustion => ("Exhaustion", tracks.exhaustion.into()),
            Track::HungryDays => ("Hungry days", tracks.hungry_days.into()),
            Track::NightsOut => ("Nights out", tracks.nights_out.into()),
        };
        app.count_box(Field::Own(OwnField::MiddleEarth(track)), label, value).into()
    };
    Part::grid(wanted.iter().map(field).collect())
}

pub fn board(Viewing { app, view, .. }: Viewing, tracks: Tracks) -> Vec<Part> {
    let meter = |title: String, label, topic, level: u8, effects| {
        let effects = if level == 0 { "No effect".to_owned() } else { in_force(effects, level) };
        Part::Meter(Arc::new(Meter { title: Phrase::plain(title).about(topic), label, level, effects }))
    };
    let all = [Track::Morale, Track::Exhaustion, Track::HungryDays, Track::NightsOut];
    parts![
        Part::rows(vec![
            meter(
                format!("Morale {}", plain(-i32::from(tracks.morale_lost))),
                "Morale lost",
                "morale",
                tracks.morale_lost,
                &MORALE
            ),
            meter(
                format!("Exhaustion {}", tracks.level()),
                "Exhaustion",
                "exhaustion",
                tracks.level(),
                &EXHAUSTION
            ),
        ]),
        view.is_dm()
            .then(|| Part::fold("Adjust these", parts![Part::card(parts![fields(app, tracks, &all)])])),
    ]
}
