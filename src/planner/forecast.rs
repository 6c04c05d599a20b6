//! Playing the rest of the route many times over, at each pace.

use super::planning::rationing;
use super::{Halt, Orders, Planner, at_pace};
use crate::rules::{Aim, Dice, Input, State, Switch};
use rand::{RngCore, SeedableRng};
use rand_xoshiro::SplitMix64;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// How the runs at one pace came out.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Outlook {
    pub runs: u32,
    /// How many runs arrived today, tomorrow, and so on.
    pub arrivals: Vec<u32>,
    pub hungry: u32,
    pub lost: u32,
    pub exhausted: u32,
    /// How many runs needed no packed ration, one, and so on.
    pub rations: Vec<u32>,
    pub days_played: u64,
}

impl Outlook {
    /// A run that has not arrived after so many days never does.
    pub const HORIZON: u16 = 1000;
    /// The level from which exhaustion counts as serious.
    pub const SERIOUS: u8 = 3;

    pub fn never_arrive(&self) -> u32 {
        self.runs - self.arrivals.iter().sum::<u32>()
    }

    /// The days from today within which that share of all runs arrive.
    pub fn days_for(&self, share: f64) -> Option<usize> {
        quantile(&self.arrivals, self.runs, share)
    }

    /// The packed rations that are enough for that share of all runs.
    pub fn rations_for(&self, share: f64) -> Option<usize> {
        quantile(&self.rations, self.runs, share)
    }
}

fn quantile(counts: &[u32], runs: u32, share: f64) -> Option<usize> {
    let mut so_far = 0;
    counts.iter().position(|count| {
        so_far += count;
        f64::from(so_far) >= share * f64::from(runs)
    })
}

fn count(counts: &mut Vec<u32>, index: usize) {
    counts.resize(counts.len().max(index + 1), 0);
    counts[index] += 1;
}

pub struct Forecast {
    start: State,
    seeds: SplitMix64,
    planners: [Planner; 3],
    /// The step that the table has filled in, at each pace.
    firsts: [Option<Input>; 3],
    pub outlooks: [Outlook; 3],
}

impl Forecast {
    /// Works on its own copy of the state, with dice of its own. Each run starts with `first`, if
    /// the table has filled in a step.
    pub fn new(mut start: State, first: Option<&Input>, aim: Option<Aim>, seed: u64) -> Self {
        // What an encounter costs is the table's to say, so the forecast passes them by.
        start.secrets.pins.clear();
        Arc::make_mut(&mut start.world.rules).set_switch(Switch::Encounters, false);
        Arc::make_mut(&mut start.world.route).open_ended = false;
        let planners =
            [0, 1, 2].map(|pace| Planner::new(Orders { pace: Some(pace), aim, stop_at_town: false }));
        let firsts = [0, 1, 2].map(|pace| {
            let first = first?;
            let rolled: Vec<_> = first.calls.iter().map(|call| call.key).collect();
            let command =
                at_pace(&start, &first.command, pace, &rolled).unwrap_or_else(|| first.command.clone());
            let input = Input { command, stop: None, ..first.clone() };
            start.after(&input, Dice::preview(seed, &[])).is_ok().then_some(input)
        });
        Self { firsts, start, seeds: SplitMix64::seed_from_u64(seed), planners, outlooks: Default::default() }
    }

    /// Adds one run at each pace.
    pub fn refine(&mut self) {
        let seed = self.seeds.next_u64();
        for ((planner, first), outlook) in self.planners.iter_mut().zip(&self.firsts).zip(&mut self.outlooks)
        {
            run(self.start.clone(), first.clone(), planner, Dice::seeded(seed), outlook);
        }
    }
}

fn run(mut state: State, mut first: Option<Input>, planner: &mut Planner, dice: Dice, outlook: &mut Outlook) {
    let today = state.world.day;
    let (mut hungry, mut lost, mut exhausted, mut rations) = (false, false, false, 0);
    let mut events = Vec::with_capacity(64);
    let arrived = loop {
        match first.take().map_or_else(|| planner.offer(&state), Ok) {
            Ok(input) if state.world.day - today < Outlook::HORIZON => {
                if state.run(&input, dice, &mut events).is_err() {
                    break false;
                }
            }
            other => break other == Err(Halt::Arrived),
        }
        for event in events.drain(..) {
            let food = rationing(&state, &event);
            hungry |= food.went_hungry;
            rations += food.packed_rations;
        }
        lost |= state.secrets.is_lost();
        exhausted |= state.worst_exhaustion() >= Outlook::SERIOUS;
    };
    let days = state.world.day - today;
    outlook.runs += 1;
    outlook.days_played += u64::from(days) + 1;
    outlook.hungry += u32::from(hungry);
    outlook.lost += u32::from(lost);
    outlook.exhausted += u32::from(exhausted);
    count(&mut outlook.rations, rations);
    if arrived {
        count(&mut outlook.arrivals, days.into());
    }
}
