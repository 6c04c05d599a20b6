//! The fields that can be typed into, and the intent that each one's text is read as.

use super::forms::{self, OwnField};
use super::{App, Intent, PanelField, Pick, Preference, SetupField};
use crate::formats::typed::{self, Read};
use crate::rules::{Absence, Call, Edit, Entry, Figure, MemberId, Minutes, RollKey, Ruling, World, limits};
use crate::wording::units::duration;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Field {
    /// The number that a player calls for a roll.
    Call(RollKey),
    RuledDc(RollKey),
    RuledBonus(RollKey),
    DaysAway,
    HoursAway,
    TimeLost,
    Wound(MemberId),
    ThreatStealth,
    /// The last day on the journal's page.
    JournalDay,
    /// One that only a single rule set has.
    Own(OwnField),
    /// One of the panel on top.
    Panel(PanelField),
    /// One of the new journey's form.
    Setup(SetupField),
    MontageScenes,
    Relays,
    Servers,
    Map(super::maps::MapField),
}

/// A count in which a blank stands for the value nearest 0.
pub(super) fn count(text: &str, range: RangeInclusive<i32>) -> Read<i32> {
    let blank = 0.clamp(*range.start(), *range.end());
    Ok(typed::whole(text, range)?.unwrap_or(blank))
}

pub(super) fn modifier(text: &str) -> Read<Option<i8>> {
    let most = i32::from(limits::MODIFIER);
    Ok(typed::whole(text, -most..=most)?.map(|value| value as i8))
}

pub(super) fn dc(text: &str) -> Read<Option<i16>> {
    Ok(typed::whole(text, 0..=limits::DC.into())?.map(|dc| dc as i16))
}

/// A length of time from `least` up to a whole day. A bare number is hours.
pub(super) fn time_span(text: &str, least: Minutes) -> Read<Minutes> {
    match typed::duration(text, Minutes::HOUR)? {
        time if (least..=limits::STEP_LENGTH).contains(&time) => Ok(time),
        _ => Err(format!("That must be from {} to {}.", duration(least), duration(limits::STEP_LENGTH))),
    }
}

fn words(text: &str, most: usize) -> Read<String> {
    (text.chars().count() <= most)
        .then(|| text.trim().to_owned())
        .ok_or_else(|| format!("That is longer than {most} characters."))
}

pub(super) fn name(text: &str) -> Read<String> {
    words(text, limits::NAME_CHARACTERS)
}

/// The name of a journey.
pub(super) fn title(text: &str) -> Read<String> {
    words(text, limits::TITLE_CHARACTERS)
}

/// The bare die or the total, whichever that member reads out.
pub(super) fn entry(text: &str, world: &World, key: RollKey) -> Read<Option<Entry>> {
    Ok(match world.member(key.who).is_some_and(|member| member.sheet.gives_bare_die) {
        true => typed::whole(text, 1..=key.sides().into())?.map(|face| Entry::Die(face as u8)),
        false => {
            let totals = (*Call::TOTALS.start()).into()..=(*Call::TOTALS.end()).into();
            typed::whole(text, totals)?.map(|total| Entry::Total(total as i16))
        }
    })
}

pub(super) fn gone() -> String {
    "That is no longer there.".to_owned()
}

impl Field {
    pub(super) fn is_the_dms(self) -> bool {
        matches!(self, Self::RuledDc(_) | Self::RuledBonus(_) | Self::ThreatStealth)
    }
}

impl App {
    pub(super) fn read(&self, field: Field, text: &str) -> Read<Intent> {
        let world = self.world();
        let world = || world.as_ref().ok_or_else(gone);
        let input = || self.draft().map(|draft| &draft.input).map_err(|_| gone());
        let ruling = |key| {
            input().map(|input| Call::find(&input.calls, key).map(|call| call.ruling).unwrap_or_default())
        };
        let away = |days: Option<i32>, hours: Option<i32>| {
            let absence = forms::absence(self).ok_or_else(gone)?;
            let old = absence.length.whole_hours();
            let length = Minutes::hours(24 * days.unwrap_or(old / 24) + hours.unwrap_or(old % 24));
            Read::Ok(Pick::Absence(Absence { length, ..absence }))
        };
        Ok(Intent::Pick(match field {
            Field::Call(key) => Pick::Call(key, entry(text, world()?, key)?),
            Field::RuledDc(key) => Pick::Ruling(key, Ruling { dc: dc(text)?, ..ruling(key)? }),
            Field::RuledBonus(key) => {
                Pick::Ruling(key, Ruling { bonus: modifier(text)?.unwrap_or(0), ..ruling(key)? })
            }
            Field::DaysAway => away(Some(count(text, 0..=364)?), None)?,
            Field::HoursAway => away(None, Some(count(text, 0..=23)?))?,
            Field::TimeLost => Pick::TimeLost(time_span(text, Minutes::ZERO)?),
            Field::Wound(who) => Pick::Wound(who, count(text, 0..=limits::HIT_POINTS.into())? as u16),
            Field::ThreatStealth => Pick::ThreatStealth(dc(text)?),
            Field::JournalDay => {
                let (first, today) = (self.view().ok_or_else(gone)?.first_day(), world()?.day);
                let day = typed::whole(text, first.into()..=today.into())?;
                return Ok(Intent::TurnBack(day.map_or(self.journal_page, |day| today - day as u16)));
            }
            Field::MontageScenes => {
                let mut rules = (*world()?.rules).clone();
                rules.set_figure(
                    Figure::MontageScenes,
                    count(text, 1..=limits::MONTAGE_SCENES.into())?.into(),
                );
                return Ok(Intent::correct(Edit::Rules(rules.into())));
            }
            Field::Relays => {
                return Ok(Intent::Prefer(Preference::Relays(
                    text.chars().take(limits::NOTE_CHARACTERS).collect(),
                )));
            }
            Field::Servers => {
                return Ok(Intent::Prefer(Preference::Servers(
                    text.chars().take(limits::NOTE_CHARACTERS).collect(),
                )));
            }
            Field::Map(field) => return (self.maps.code.ok_or_else(gone)?.read)(self, field, text),
            Field::Own(own) => return own.read(self, text),
            Field::Panel(field) => return self.read_in_panel(field, text),
            Field::Setup(field) => return field.read(text, self.preferences.units).map(Intent::Prepare),
        }))
    }
}
