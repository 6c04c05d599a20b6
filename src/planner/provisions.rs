//! The rations that a party packs unless it says otherwise.

use super::expanded::LEAN_DAYS;
use super::forecast::{Run, untroubled, well_stocked};
use super::{Orders, Planner};
use crate::rules::{Dice, State, Switch, limits};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// Runs are added until there are so many, or they have played so many days.
const MOST_RUNS: usize = 200;
const MOST_DAYS: u32 = 2500;
const FEWEST_RUNS: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Provision {
    pub rations: u16,
    /// The party is too likely never to arrive, whatever it packs.
    pub is_hopeless: bool,
}

/// Enough for nine journeys in ten, both as the steps are offered and at a steady normal pace, and
/// never so little that the party starts short.
pub fn provision(start: State) -> Provision {
    let mut start = well_stocked(untroubled(start));
    Arc::make_mut(&mut start.world.rules).set_switch(Switch::NoFood, false);
    let (offered, steady) = (at_pace(&start, None), at_pace(&start, Some(1)));
    let reserve = LEAN_DAYS * start.world.people().count() as u16;
    let rations = offered.rations.max(if steady.is_hopeless { 0 } else { steady.rations });
    Provision { rations: rations.max(reserve), ..offered }
}

fn at_pace(start: &State, pace: Option<u8>) -> Provision {
    let mut planner = Planner::dogged(Orders { pace, ..Orders::default() });
    let (mut needs, mut days, mut failures) = (Vec::new(), 0, 0);
    while needs.len() < FEWEST_RUNS || needs.len() < MOST_RUNS && days < MOST_DAYS {
        let run = Run::of(start.clone(), None, &mut planner, Dice::seeded(needs.len() as u64));
        days += u32::from(run.days) + 1;
        failures += usize::from(!run.has_arrived || run.went_hungry);
        needs.insert(needs.partition_point(|&need| need < run.rations), run.rations);
    }
    // One in twenty is left out, and a margin makes up for having few runs.
    let runs = needs.len();
    let need = needs[runs - 1 - runs / 20];
    let rations = (need + if runs < 20 { need / 8 } else { 0 }).min(limits::STOCK.into()) as u16;
    Provision { rations, is_hopeless: failures * 10 > runs }
}
