//! A case's calendar, chase, ships and own activities.

use super::fields::{Fields, Outcome, member};
use super::setup::speed;
use serde_json::{Value, json};
use std::sync::Arc;
use wayfare::formats::almanac::Almanac;
use wayfare::rules::expanded::{OwnActivity, OwnJob};
use wayfare::rules::middle_earth::{ShiftPace, TRAVEL_A_DAY};
use wayfare::rules::*;
use wayfare::wording::dates;

pub fn set_out(fields: &mut Fields, setup: &mut Setup) -> Outcome {
    if let Some(today) = fields.take("date")? {
        let almanac = fields
            .take("months")?
            .map_or_else(Almanac::ours, |months| Almanac { months, ..Almanac::default() });
        let (calendar, today) = Almanac { today, ..almanac }.read(0)?;
        (setup.rules.calendar, setup.eve) = (Some(calendar), Some(today - i32::from(setup.day)));
    }
    for (key, is_quarry) in [("quarry", true), ("pursuer", false)] {
        let Some(mut other) = fields.take::<Fields>(key)? else { continue };
        let lead = other.miles("miles")?.ok_or("a chase needs its miles")?;
        let pace: Option<ShiftPace> = other.take("pace")?;
        let by_pace = pace.map(|pace| pace.speed(Mode::Foot, &setup.rules));
        setup.rival = Some(Arc::new(Rival {
            name: key.to_owned(),
            is_quarry,
            speed: speed(&mut other, "mph")?.or(by_pace).ok_or("a chase needs its mph or its pace")?,
            hours: other.hours("hours")?.unwrap_or(if pace.is_some() {
                TRAVEL_A_DAY
            } else {
                Minutes::hours(8)
            }),
            pace: pace.map(|pace| (pace as u8, Mode::Foot)),
            bonus: other.or_default("bonus")?,
            scene: String::new(),
            trail: Trail::new(if is_quarry { lead } else { Distance::ZERO - lead }, Minutes::ZERO),
        }));
        other.finish()?;
    }
    for (id, mut entry) in (0..).zip(fields.or_default::<Vec<Fields>>("activities")?) {
        let mut own = OwnActivity { name: entry.need("name")?, in_camp: true, ..OwnActivity::blank(id) };
        entry.set("skills", &mut own.job.skills)?;
        own.job.dc = entry.take("dc")?;
        entry.set("paces", &mut own.job.standings)?;
        entry.set("exhausting", &mut own.job.traits.exhausting)?;
        own.outcomes = [entry.or_default("success")?, entry.or_default("failure")?];
        setup.rules.set_activity(own);
        entry.finish()?;
    }
    Ok(())
}

pub fn own(world: &World, name: &str) -> Option<OwnJob> {
    world.rules.activities.iter().find(|own| own.name == name).map(|own| own.job)
}

pub fn voyage(fields: &mut Fields, stage: &mut Stage) -> Outcome {
    fields.set("water", &mut stage.water)?;
    fields.set("climate", &mut stage.climate)?;
    fields.set("haven", &mut stage.is_haven)?;
    let Some(vessel) = fields.take::<Vessel>("vessel")? else { return Ok(()) };
    let mut ship = Ship::of(vessel);
    fields.set("crewed", &mut ship.is_crewed)?;
    fields.set("at_sea", &mut ship.is_at_sea)?;
    fields.set("wind", &mut ship.wind)?;
    ship.current = if fields.or_default("downstream")? { Ship::USUAL_CURRENT } else { Speed::ZERO };
    (stage.mode, stage.ship, stage.conveyance_speed) =
        (Mode::Boat, Some(ship), vessel.speed().unwrap_or(stage.conveyance_speed));
    Ok(())
}

pub fn edits(fields: &mut Fields, world: &World) -> Outcome<Vec<Edit>> {
    let mut edits = Vec::from_iter(fields.take("day")?.map(Edit::Day));
    if let Some(entries) = fields.take::<Vec<Fields>>("rulings")? {
        let kept = |mut entry: Fields| {
            let kept = KeptRuling {
                task: (entry.need("task")?, 0),
                who: entry.take::<String>("who")?.map(|name| member(world, &name)).transpose()?,
                until: entry.miles("until_mile")?,
                ruling: Ruling { dc: entry.take("dc")?, skill: entry.take("skill")?, ..Ruling::default() },
            };
            entry.finish().map(|()| kept)
        };
        edits.push(Edit::Rulings(Arc::new(entries.into_iter().map(kept).collect::<Outcome<_>>()?)));
    }
    Ok(edits)
}

pub fn facts(state: &State, events: &[Event]) -> Value {
    let world = &state.world;
    json!({
        "season": world.season,
        "date": world.rules.calendar.as_ref().map(|calendar| dates::in_full(calendar, world.date_of(world.day))),
        "gap": state.secrets.rival.as_ref().and(state.chase()).map(|chase| chase.1.in_miles()),
        "known_gap": world.spoor.as_ref().map(|spoor| spoor.gap.in_miles()),
        "met": events.iter().any(|event| matches!(event, Event::Table(Change::Met(..)))),
        "pursuer_dc": events.iter().find_map(|event| if let Event::Secret(Secret::Pursued(_, dc, _)) = event { Some(dc) } else { None }),
    })
}
