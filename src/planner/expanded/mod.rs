//! Offers, suggestions and odds under the Expanded rules.

mod aims;
mod carry_over;
mod jobs;
mod leads;
mod odds;
mod planning;
mod rests;

pub use aims::suggest_leg;
pub use carry_over::{Reassignment, Why, leg, reaches_town, reassignments};
pub use jobs::{day_ends, send_idle_scouts, suggest_jobs};
pub use odds::{PushOn, leg_odds, push_on};
pub use rests::{camp, is_quiet, night_at, refit_rest, short_rest, suggest_rest};

pub(super) use jobs::{KnownLegs, LEAN_DAYS};

use super::{Halt, Planner};
use crate::rules::expanded::{
    Activity, Due, Expanded, ExpandedCommand, FREE_HOURS, Job, Lodging, SearchPlan, Site, stuck_on,
};
use crate::rules::{Aim, Figure, Member, Minutes, State, Switch, World};
use jobs::is_lean;
use std::sync::Arc;

fn offer(state: &State, rules: &Expanded, planner: &mut Planner) -> Result<ExpandedCommand, Halt> {
    let world = &state.world;
    if rules.rest.is_some() || rules.awaits_dice() {
        return Ok(ExpandedCommand::GoOn);
    }
    if has_stopped_for_an_inn(world, rules) {
        return Ok(bed_down(state, rules, planner.orders.aim));
    }
    if rules.due == Due::Break
        && (rules.leg.is_some() || world.rules.time(Figure::MiddayBreak) > Minutes::ZERO)
    {
        return Ok(ExpandedCommand::ShortRest(Arc::new(short_rest(state, rules, planner.orders.aim))));
    }
    if rules.leg.is_some() {
        return if world.awaits_a_heading() { Err(Halt::NoHeading) } else { Ok(ExpandedCommand::GoOn) };
    }
    if let Some(member) = world.people().find(|member| is_in_peril(world, member)) {
        return Err(Halt::InPeril(member.id));
    }
    // A party back from a dungeon after dark, or with its eight hours done, looks for a bed.
    let late =
        rules.marched.whole_hours() >= FREE_HOURS || rules.today.legs == 0 && world.clock >= world.sunset();
    if rules.due == Due::Camp || late || is_stuck(state) {
        return Ok(bed_down(state, rules, planner.orders.aim));
    }
    Ok(ExpandedCommand::Leg(leg(state, rules, planner)))
}

fn is_in_peril(world: &World, member: &Member) -> bool {
    let dry = lacks_water(world, 1);
    let starving = member.hungry_days > 0 && days_of_food(world) == Some(0);
    world.town().is_none() && (member.exhaustion >= 5 && starving || member.exhaustion >= 4 && dry)
}

/// Whether the skins hold less than so many half gallons a head.
pub fn lacks_water(world: &World, half_gallons: usize) -> bool {
    world.on(Switch::Water)
        && usize::from(world.supplies.half_gallons) < half_gallons * world.people().count()
}

fn is_stuck(state: &State) -> bool {
    stuck_on(&state.world, state.secrets.stage(&state.world)).is_some()
}

/// Whether the leg just played ended early, at a town that the party meant to stop at.
pub fn has_stopped_for_an_inn(world: &World, rules: &Expanded) -> bool {
    let last = rules.habits.legs[usize::from(rules.today.legs > 1)].as_ref();
    rules.due == Due::Break
        && rules.leg.is_none()
        && world.town().is_some()
        && last.is_some_and(|plan| plan.stop_at_town)
}

/// The rations that the party eats in a day.
pub fn mouths(world: &World) -> u16 {
    if world.effects.is_empty() {
        return world.people().count() as u16;
    }
    let land = world.ground(world.route.locate(world.at).0).land;
    world.people().map(|member| world.appetite(member.id, land)).sum()
}

/// The whole days that the party's rations last; none where food is not tracked.
pub fn days_of_food(world: &World) -> Option<u16> {
    let mouths = mouths(world);
    (!world.on(Switch::NoFood) && mouths > 0).then(|| world.supplies.rations() / mouths)
}

/// The way to end the day from here: an inn, the site that was found, or a search for one.
pub fn bed_down(state: &State, rules: &Expanded, aim: Option<Aim>) -> ExpandedCommand {
    match lodging(state, rules) {
        Some(lodging) => night_at(camp(state, rules, aim), lodging),
        None => ExpandedCommand::Search(search(state, rules)),
    }
}

/// Where the party can sleep without a search.
pub fn lodging(state: &State, rules: &Expanded) -> Option<Lodging> {
    let world = &state.world;
    match rules.found {
        _ if world.is_with_a_crew() => Some(Lodging::Aboard),
        _ if world.town().is_some() => Some(Lodging::Inn { board: is_lean(world) || lacks_water(world, 4) }),
        Some(found) => Some(Lodging::Camp(found.site)),
        None => rules
            .can_camp_anywhere(world, state.secrets.stage(world))
            .then_some(Lodging::Camp(Site::default())),
    }
}

/// Everyone scouts: the hour is not Exhausting, and a watcher searches at a disadvantage.
pub fn search(state: &State, rules: &Expanded) -> SearchPlan {
    let world = &state.world;
    let jobs = world.hands().map(|member| Job::new(member.id, Activity::Scout)).collect();
    let mut plan = SearchPlan { jobs, in_place: false, night: world.is_night(world.clock + Minutes::HOUR) };
    plan.in_place = rules.another_hour(world, state.secrets.stage(world), &plan).is_none();
    plan
}
