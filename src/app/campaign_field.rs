//! The fields of the calendar, a deadline, a chase and a table's own activity.

use super::field::{count, dc, gone, modifier, name, time_span};
use super::{Panel, PanelField};
use crate::formats::almanac;
use crate::formats::typed::{self, Read};
use crate::rules::scenes::Consequence;
use crate::rules::{Boon, Leap, Minutes, World, limits};
use crate::wording::Units;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CalendarField {
    Months,
    Weekdays,
    LeapYears,
    Season(u8),
    Moon(u8),
    Today,
}

/// A day of the journey, by its number or its date. None for a blank.
fn day(text: &str, world: &World) -> Read<Option<u16>> {
    let lower = text.trim().to_ascii_lowercase();
    let number = lower.trim_start_matches("day");
    let day = match &world.rules.calendar {
        Some(calendar) if !number.trim().bytes().all(|byte| byte.is_ascii_digit()) => {
            almanac::date(text, calendar, world.date_of(world.day))?.saturating_sub(world.eve)
        }
        _ => match typed::whole(number, 0..=i32::MAX) {
            Ok(Some(day)) => day,
            Ok(None) => return Ok(None),
            Err(_) => {
                return Err(
                    "Type the number of a day, such as 12. For a date, set a calendar first.".to_owned()
                );
            }
        },
    };
    match u16::try_from(day) {
        _ if day < world.day.into() => Err(format!("That has passed: today is day {}.", world.day)),
        Ok(day @ ..=limits::LAST_DAY) => Ok(Some(day)),
        _ => Err(format!("A journey ends by day {}.", limits::LAST_DAY)),
    }
}

pub(super) fn read(
    panel: &mut Panel,
    field: PanelField,
    text: &str,
    world: &World,
    units: Units,
) -> Read<()> {
    use PanelField as In;
    match (panel, field) {
        (Panel::Calendar(almanac), In::Calendar(field)) => {
            let place = match field {
                CalendarField::Months => Some(&mut almanac.months),
                CalendarField::Weekdays => Some(&mut almanac.weekdays),
                CalendarField::Season(season) => almanac.seasons.get_mut(usize::from(season)),
                CalendarField::Moon(part) => almanac.moon.get_mut(usize::from(part)),
                CalendarField::Today => Some(&mut almanac.today),
                CalendarField::LeapYears => {
                    let (every, month) =
                        (typed::whole(text, 2..=100)?, almanac.leap.map_or(0, |leap| leap.month));
                    almanac.leap = every.map(|every| Leap {
                        every: every as u16,
                        month,
                        skips_centuries: every == 4 && almanac.leap.is_some_and(|leap| leap.skips_centuries),
                    });
                    return Ok(());
                }
            };
            *place.ok_or_else(gone)? = text.chars().take(limits::SCENE_CHARACTERS).collect();
        }
        (Panel::Deadline(last), In::Day) => *last = day(text, world)?,
        (Panel::Adjust(party), In::Day) => party.day = day(text, world)?,
        (Panel::Chase(chase), In::Name) => chase.rival.name = name(text)?,
        (Panel::Chase(chase), In::Distance) => chase.gap = super::panel_field::stage_length(text, units)?,
        (Panel::Chase(chase), In::Speed) => chase.rival.speed = typed::speed(text, units)?,
        (Panel::Chase(chase), In::Time) => chase.rival.hours = time_span(text, Minutes::HOUR)?,
        (Panel::Chase(chase), In::Bonus) => chase.rival.bonus = modifier(text)?.unwrap_or(0),
        (Panel::Chase(chase), In::Text) => chase.rival.scene = text.to_owned(),
        (Panel::Activity(own), In::Name) => own.name = name(text)?,
        (Panel::Activity(own), In::Dc) => own.job.dc = dc(text)?,
        (Panel::Activity(own), In::Outcome(fails)) => {
            Consequence::fault_in(text)
                .map_or(Ok(()), |fault| Err(super::scene_field::no_consequence(&fault)))?;
            own.outcomes[usize::from(fails)] = text.to_owned();
        }
        (Panel::Effect(effect), In::Appetite) => {
            let mouths = if text.trim().is_empty() { 1 } else { count(text, 0..=40)? };
            effect.boons.retain(|boon| !matches!(boon, Boon::EatsFor(_)));
            effect.boons.extend((mouths != 1).then_some(Boon::EatsFor(mouths as u8)));
        }
        (Panel::Stage(.., stage), In::Current) => {
            stage.ship.as_mut().ok_or_else(gone)?.current = typed::speed(text, units)?
        }
        _ => return Err(gone()),
    }
    Ok(())
}
