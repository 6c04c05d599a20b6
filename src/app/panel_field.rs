//! The fields of the panels. Each is read into a revision of the panel that holds it.

use super::field::{count, dc, entry, gone, modifier, name};
use super::{App, Intent, Panel, SceneField, SceneHome};
use crate::formats::typed::{self, Read};
use crate::planner::Goal;
use crate::rules::{
    Adjustment, Boon, Distance, Edit, EffectName, Figure, HouseRules, Member, Minutes, Pin, Skill, Supplies,
    Trigger, limits,
};
use crate::wording::Units;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stock {
    Packed,
    Fresh,
    Feed,
    KitUses,
    Gallons,
}

impl Stock {
    pub fn of(self, supplies: &Supplies) -> u16 {
        match self {
            Self::Packed => supplies.packed,
            Self::Fresh => supplies.fresh_rations(),
            Self::Feed => supplies.feed,
            Self::KitUses => supplies.kit_uses,
            Self::Gallons => supplies.half_gallons / 2,
        }
    }

    fn set(self, supplies: &mut Supplies, amount: u16, today: u16) {
        match self {
            Self::Packed => supplies.packed = amount,
            Self::Fresh => supplies.set_fresh(today, amount),
            Self::Feed => supplies.feed = amount,
            Self::KitUses => supplies.kit_uses = amount,
            Self::Gallons => {
                (supplies.half_gallons, supplies.containers) =
                    (2 * amount, supplies.containers.max(2 * amount))
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PanelField {
    Name,
    /// A note, an event, a table's lines or a paste.
    Text,
    Exhaustion,
    Modifier(Skill),
    PassivePerception,
    Level,
    HitDice,
    HitDiceSpent,
    MaxHitPoints,
    HitPoints,
    Bonus,
    Stock(Stock),
    Distance,
    OffCourse,
    Speed,
    Town,
    DangerByDay,
    DangerByNight,
    /// A day of the journey, or a number of days.
    Day,
    Time,
    Dc,
    Figure(Figure),
    /// A past roll's new number.
    Roll,
    Scene(SceneField),
    Calendar(super::CalendarField),
    /// What an activity's failure does, or its success.
    Outcome(bool),
    Appetite,
    Current,
}

/// A blank is no distance.
fn distance(text: &str, units: Units) -> Read<Distance> {
    if text.trim().is_empty() { Ok(Distance::ZERO) } else { typed::distance(text, units) }
}

pub(super) fn stage_length(text: &str, units: Units) -> Read<Distance> {
    let too_long = || format!("A stage is at most {} long.", units.distance(limits::STAGE_LENGTH));
    Some(distance(text, units)?).filter(|&length| length <= limits::STAGE_LENGTH).ok_or_else(too_long)
}

fn read_member(member: &mut Member, field: PanelField, text: &str) -> Read<()> {
    let sheet = Arc::make_mut(&mut member.sheet);
    match field {
        PanelField::Name => sheet.name = name(text)?,
        PanelField::Exhaustion => member.exhaustion = count(text, 0..=Member::FATAL_EXHAUSTION.into())? as u8,
        PanelField::Modifier(skill) => sheet.set_modifier(skill, modifier(text)?),
        PanelField::PassivePerception => {
            sheet.passive_perception = typed::whole(text, 0..=50)?.map(|score| score as i8)
        }
        PanelField::Level => sheet.set_level(count(text, 0..=limits::LEVEL.into())? as u8),
        PanelField::HitDice => sheet.hit_dice = typed::hit_dice(text)?,
        PanelField::HitDiceSpent => member.spent = typed::hit_dice(text)?,
        PanelField::MaxHitPoints => {
            sheet.max_hit_points = typed::whole(text, 1..=limits::HIT_POINTS.into())?.map(|max| max as u16);
            member.damage = sheet.max_hit_points.map_or(0, |_| member.damage);
        }
        PanelField::HitPoints => {
            let max = sheet.max_hit_points.ok_or_else(gone)?;
            member.damage = max - count(text, 0..=max.into())? as u16;
        }
        _ => return Err(gone()),
    }
    Ok(())
}

/// A blank is the default.
fn with_figure(mut rules: HouseRules, figure: Figure, text: &str, units: Units) -> Read<HouseRules> {
    let value = match figure {
        _ if text.trim().is_empty() => figure.standard(),
        Figure::PaceSpeed(_) => typed::speed(text, units)?.0.into(),
        Figure::DailyDistance(..) => typed::distance(text, units)?.0,
        _ => typed::duration(text, Minutes::HOUR)?.0.into(),
    };
    rules.set_figure(figure, value);
    rules.validate().map(|()| rules).map_err(|_| "That is out of range for this rule.".to_owned())
}

impl App {
    pub(super) fn read_in_panel(&self, field: PanelField, text: &str) -> Read<Intent> {
        use PanelField as In;
        let (mut panel, units, world) =
            (self.panel().ok_or_else(gone)?.clone(), self.preferences.units, self.world());
        let world = || world.as_ref().ok_or_else(gone);
        match (&mut panel, field) {
            (Panel::HouseRules, In::Figure(figure)) => {
                let rules = with_figure((*world()?.rules).clone(), figure, text, units)?;
                return Ok(Intent::correct(Edit::Rules(Arc::new(rules))));
            }
            (Panel::Member(member), _) => read_member(member, field, text)?,
            (Panel::Manage(_, title), In::Name) => {
                if text.trim().is_empty() || text.chars().count() > limits::TITLE_CHARACTERS {
                    return Err(format!("A name needs 1 to {} characters.", limits::TITLE_CHARACTERS));
                }
                *title = text.trim().to_owned();
            }
            (
                Panel::Import(_, old) | Panel::Table(.., old) | Panel::Note(old, _) | Panel::Whisper(_, old),
                In::Text,
            ) => *old = text.to_owned(),
            (Panel::Table(_, old, _), In::Name) => *old = name(text)?,
            (Panel::Supplies(supplies, _), In::Stock(stock)) => {
                let most = (limits::STOCK / 2).max(stock.of(supplies));
                stock.set(supplies, count(text, 0..=most.into())? as u16, world()?.day);
            }
            (Panel::Effect(effect), In::Name) => effect.name = EffectName::Own(name(text)?),
            (Panel::Effect(effect), In::Bonus) => {
                effect.boons = vec![Boon::Roll(Adjustment::Bonus(modifier(text)?.unwrap_or(0)))]
            }
            (Panel::Item(item, _), In::Name) => item.name = name(text)?,
            (Panel::Stage(.., stage), In::Name) => stage.name = name(text)?,
            (Panel::Stage(.., stage), In::Town) => stage.town = name(text)?,
            (Panel::Stage(.., stage), In::Distance) => stage.length = stage_length(text, units)?,
            (Panel::Stage(.., stage), In::Speed) => stage.conveyance_speed = typed::speed(text, units)?,
            (Panel::Stage(.., stage), In::DangerByDay) => stage.danger.by_day = count(text, 0..=100)? as u8,
            (Panel::Stage(.., stage), In::DangerByNight) => {
                stage.danger.by_night = count(text, 0..=100)? as u8
            }
            (Panel::Scene(SceneHome::Row { weight, .. }, _), In::Scene(SceneField::Weight)) => {
                *weight = count(text, 1..=u16::MAX.into())? as u16
            }
            (Panel::Pin(Pin { text: scene, .. }) | Panel::Scene(_, scene), In::Text) => {
                *scene = SceneField::put(None, text, scene)?
            }
            (Panel::Pin(Pin { text: scene, .. }) | Panel::Scene(_, scene), In::Scene(field)) => {
                *scene = SceneField::put(Some(field), text, scene)?
            }
            (Panel::Pin(pin), In::Distance | In::Day) => match &mut pin.trigger {
                trigger @ (Trigger::Place(_) | Trigger::Stranded(_)) => {
                    *trigger = Trigger::Place(distance(text, units)?)
                }
                Trigger::Day(day) | Trigger::Night(day) => {
                    *day = count(text, 1..=limits::LAST_DAY.into())? as u16
                }
                _ => return Err(gone()),
            },
            (Panel::Adjust(party), In::Distance) => party.at = distance(text, units)?,
            (Panel::Adjust(party), In::OffCourse) => party.off_course = distance(text, units)?,
            (Panel::Adjust(party), In::Time) => party.clock = world()?.moment_of(typed::clock_setting(text)?),
            (Panel::Terrain(terrain), In::Name) => terrain.name = name(text)?,
            (Panel::Terrain(terrain), In::Dc) => terrain.ground.dc = dc(text)?.unwrap_or(0),
            (Panel::Terrain(terrain), In::Speed) => terrain.ground.slows = typed::speed(text, units)?,
            (Panel::Interrupt(time), In::Time) => {
                *time = (!text.trim().is_empty()).then(|| typed::time_of_day(text)).transpose()?
            }
            (Panel::TravelOn(order), In::Day) => order.goal = Goal::Days(count(text, 1..=365)? as u16),
            (Panel::Mend(_, key, number), In::Roll) => *number = entry(text, world()?, *key)?,
            (panel, _) => super::campaign_field::read(panel, field, text, world()?, units)?,
        }
        Ok(Intent::revise(panel))
    }
}
