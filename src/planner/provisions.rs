//! The food and water that a party packs unless it says otherwise.

use super::expanded::LEAN_DAYS;
use super::forecast::{Run, unplotted, well_stocked};
use super::{Orders, Planner};
use crate::rules::{Dice, State, Switch, limits};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// Runs are added until there are so many, or they have played so many days.
const MOST_RUNS: usize = 200;
const MOST_DAYS: u32 = 2500;
const FEWEST_RUNS: usize = 3;
/// Nobody knows where a hexcrawl will lead.
const HEXCRAWL_DAYS: u16 = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Provision {
    pub rations: u16,
    /// Enough to reach each source of water, where that is tracked.
    pub half_gallons: u16,
    /// The party is too likely never to arrive, whatever it packs.
    pub is_hopeless: bool,
}

/// Enough for nine journeys in ten, both as the steps are offered and at a steady normal pace, and
/// never so little that the party starts short.
pub fn provision(start: State) -> Provision {
    let days = if start.world.route.is_a_hexcrawl { HEXCRAWL_DAYS } else { LEAN_DAYS };
    let mut start = well_stocked(unplotted(start));
    Arc::make_mut(&mut start.world.rules).set_switch(Switch::NoFood, false);
    let (offered, steady) = (at_pace(&start, None), at_pace(&start, Some(1)));
    let reserve = days * super::expanded::mouths(&start.world).max(start.world.people().count() as u16);
    let rations = offered.rations.max(if steady.is_hopeless { 0 } else { steady.rations });
    let water = offered.half_gallons.max(if steady.is_hopeless { 0 } else { steady.half_gallons });
    let half_gallons =
        if start.world.on(Switch::Water) { water.max(2 * reserve).next_multiple_of(2) } else { 0 };
    Provision { rations: rations.max(reserve), half_gallons, ..offered }
}

fn at_pace(start: &State, pace: Option<u8>) -> Provision {
    let mut planner = Planner::dogged(Orders { pace, ..Orders::default() });
    let (mut needs, mut thirsts, mut days, mut failures) = (Vec::new(), Vec::new(), 0, 0);
    while needs.len() < FEWEST_RUNS || needs.len() < MOST_RUNS && days < MOST_DAYS {
        let run = Run::of(start.clone(), None, &mut planner, Dice::seeded(needs.len() as u64));
        days += u32::from(run.days) + 1;
        failures += usize::from(!run.has_arrived || run.went_hungry);
        thirsts
            .insert(thirsts.partition_point(|&need| need < run.half_gallons.into()), run.half_gallons.into());
        needs.insert(needs.partition_point(|&need| need < run.rations), run.rations);
    }
    // One in twenty is left out, and a margin makes up for having few runs.
    let runs = needs.len();
    let enough = |needs: &[usize]| {
        let need = needs[runs - 1 - runs / 20];
        (need + if runs < 20 { need / 8 } else { 0 }).min(limits::STOCK.into()) as u16
    };
    Provision { rations: enough(&needs), half_gallons: enough(&thirsts), is_hopeless: failures * 10 > runs }
}
