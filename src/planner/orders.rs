//! Travelling on under standing orders, with real rolls.

use super::{Halt, Orders, Planner, is_low_on_food};
use crate::journey::{Audience, Journey};
use crate::rules::{Input, Refusal, State};
use serde::{Deserialize, Serialize};

/// The most days that one order covers, so that an open-ended route cannot run away.
const LONGEST_RUN: u16 = 365;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    Days(u16),
    NextTown,
    End,
}

/// What the table wants to be stopped for. An event and the arrival always stop it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stops {
    pub lost: bool,
    pub low_food: bool,
    pub exhaustion: bool,
    pub new_terrain: bool,
    pub town: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Halted {
    Done,
    AtTown,
    Event,
    Lost,
    LowFood,
    /// It was low before a step had been taken.
    FoodAlreadyLow,
    Exhaustion,
    NewTerrain,
    Halt(Halt),
    Refused(Refusal),
}

/// All that a table says when it travels on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StandingOrder {
    pub orders: Orders,
    pub goal: Goal,
    pub stops: Stops,
}

impl StandingOrder {
    /// From one of a montage's scenes to the next.
    pub const MONTAGE: Self = Self {
        orders: Orders { pace: None, aim: None, stop_at_town: true },
        goal: Goal::End,
        stops: Stops { lost: false, low_food: false, exhaustion: false, new_terrain: false, town: false },
    };
}

impl Default for StandingOrder {
    fn default() -> Self {
        let stops = Stops { lost: true, low_food: true, exhaustion: true, new_terrain: false, town: false };
        Self { orders: Orders::default(), goal: Goal::Days(3), stops }
    }
}

/// Takes one step of a run. It is handed what the planner offers, and whether a step of this run
/// has gone before.
pub type TakeStep<'a> = &'a mut dyn FnMut(&mut Journey, Result<Input, Halt>, bool) -> Result<(), Halted>;

/// Plays offered steps until the goal or a stop. One undo takes them all back.
pub fn travel_on(
    journey: &mut Journey,
    audience: Audience,
    orders: Orders,
    goal: Goal,
    stops: Stops,
) -> Halted {
    travel_on_with(journey, audience, StandingOrder { orders, goal, stops }, &mut |journey, offer, joined| {
        journey.take_step(offer.map_err(Halted::Halt)?, None, joined, true).map_err(Halted::Refused)
    })
}

/// As [`travel_on`], for a table that has filled in some of the steps itself.
pub fn travel_on_with(
    journey: &mut Journey,
    audience: Audience,
    order: StandingOrder,
    take_step: TakeStep,
) -> Halted {
    let StandingOrder { orders, goal, stops } = order;
    let stops_at_town = goal == Goal::NextTown || stops.town;
    let mut planner = Planner::new(Orders { stop_at_town: orders.stop_at_town || stops_at_town, ..orders });
    let start = journey.view(audience).state().clone();
    let days = if let Goal::Days(days) = goal { days.min(LONGEST_RUN) } else { LONGEST_RUN };
    if stops.low_food && is_low_on_food(&start) {
        return Halted::FoodAlreadyLow;
    }
    let mut before = start.clone();
    for joined in (0..).map(|count: u32| count > 0) {
        // A table that gives an order means to go on, headway or not.
        planner.is_dogged = !joined;
        if let Err(halted) = take_step(journey, planner.offer(&before), joined) {
            return halted;
        }
        let after = journey.view(audience).state().clone();
        let world = &after.world;
        let reasons = [
            (world.interruption.is_some(), Halted::Event),
            (after.is_over(), Halted::Halt(Halt::Arrived)),
            (stops_at_town && world.at != before.world.at && world.town().is_some(), Halted::AtTown),
            (stops.lost && after.secrets.is_lost() && !before.secrets.is_lost(), Halted::Lost),
            (stops.exhaustion && someone_tired(&before, &after), Halted::Exhaustion),
            (stops.low_food && is_low_on_food(&after), Halted::LowFood),
            (stops.new_terrain && country(&before) != country(&after), Halted::NewTerrain),
            (world.day >= start.world.day.saturating_add(days), Halted::Done),
        ];
        if let Some((_, reason)) = reasons.into_iter().find(|reason| reason.0) {
            return reason;
        }
        before = after;
    }
    Halted::Done
}

fn someone_tired(before: &State, after: &State) -> bool {
    let mut members = before.world.party.iter().zip(&after.world.party);
    after.worst_exhaustion() > before.worst_exhaustion()
        || members.any(|(was, is)| is.exhaustion > was.exhaustion)
}

fn country(state: &State) -> Option<impl PartialEq + use<>> {
    state.world.stage(state.secrets.stage(&state.world)).map(|stage| (stage.terrain, stage.way))
}
