//! Playing the rest of the route many times over, at each pace.

use super::planning::rationing;
use super::{Halt, Orders, Planner, Planning, at_pace};
use crate::rules::{Aim, Change, Dice, EncounterTable, Event, Input, State, limits, with_rules};
use rand::{Rng, SeedableRng};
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
    pub thirsty: u32,
    /// How many met the quarry or the pursuer.
    pub met: u32,
    /// How many runs arrived on no packed ration, one, and so on, when played with no lack of them.
    pub rations: Vec<u32>,
    pub days_played: u64,
}

impl Outlook {
    /// A run that has not arrived after so many days never does.
    pub const HORIZON: u16 = 1000;
    /// Nor does one that has made no headway for so many.
    const PATIENCE: u16 = 30;
    /// The level from which exhaustion counts as serious.
    pub const SERIOUS: u8 = 3;

    /// Counts another share's runs in.
    pub fn add(&mut self, other: &Self) {
        let Self { runs, arrivals, hungry, lost, exhausted, thirsty, met, rations, days_played } = other;
        for (own, more) in [(&mut self.arrivals, arrivals), (&mut self.rations, rations)] {
            own.resize(own.len().max(more.len()), 0);
            own.iter_mut().zip(more).for_each(|(count, more)| *count += more);
        }
        self.runs += runs;
        self.hungry += hungry;
        self.lost += lost;
        self.exhausted += exhausted;
        self.thirsty += thirsty;
        self.met += met;
        self.days_played += days_played;
    }

    pub fn never_arrive(&self) -> u32 {
        self.runs - self.arrivals.iter().sum::<u32>()
    }

    /// How many runs arrive within so many days from today.
    pub fn in_time(&self, days: i32) -> u32 {
        self.arrivals.iter().take((days + 1).max(0) as usize).sum()
    }

    /// The days from today within which that share of all runs arrive.
    pub fn days_for(&self, share: f64) -> Option<usize> {
        quantile(&self.arrivals, self.runs, share)
    }

    /// The packed rations that are enough for that share of all runs; none if no amount will do.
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
    pub fn new(start: State, first: Option<&Input>, aim: Option<Aim>, seed: u64) -> Self {
        let start = unplotted(start);
        let planners =
            [0, 1, 2].map(|pace| Planner::dogged(Orders { pace: Some(pace), aim, stop_at_town: false }));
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

    /// Leaves the next runs to somebody else.
    pub fn skip(&mut self, runs: u32) {
        (0..runs).for_each(|_| _ = self.seeds.next_u64());
    }

    /// Adds one run at each pace.
    pub fn refine(&mut self) {
        let seed = self.seeds.next_u64();
        for ((planner, first), outlook) in self.planners.iter_mut().zip(&self.firsts).zip(&mut self.outlooks)
        {
            let mut play = |start| Run::of(start, first.clone(), planner, Dice::seeded(seed));
            let run = play(self.start.clone());
            // A party that runs low forages harder, so what it ate then says nothing of what it needs.
            let stocked = if run.ran_low { play(well_stocked(self.start.clone())) } else { run };
            outlook.runs += 1;
            outlook.days_played += u64::from(run.days) + 1;
            outlook.hungry += u32::from(run.went_hungry);
            outlook.thirsty += u32::from(run.went_thirsty);
            outlook.met += u32::from(run.has_met);
            outlook.lost += u32::from(run.got_lost);
            outlook.exhausted += u32::from(run.was_exhausted);
            if run.has_arrived {
                count(&mut outlook.arrivals, run.days.into());
            }
            if stocked.has_arrived && !stocked.went_hungry {
                count(&mut outlook.rations, stocked.rations);
            }
        }
    }
}

/// A run meets the scenes that come by chance, and none that the DM has pinned.
pub(super) fn unplotted(mut state: State) -> State {
    state.secrets.pins.clear();
    // The players go by what they last learned of the other party.
    state.secrets.rival =
        state.secrets.rival.take().or_else(|| Some(Arc::new(state.world.spoor.as_ref()?.rival.clone())));
    if state.secrets.tables.is_empty() {
        state.secrets.tables = Arc::new(vec![EncounterTable::ready_made()]);
    }
    let route = Arc::make_mut(&mut state.world.route);
    (route.open_ended, route.is_a_hexcrawl, state.secrets.adrift) = (false, false, None);
    state
}

pub(super) fn well_stocked(mut state: State) -> State {
    let stores = &mut state.world.supplies;
    (stores.packed, stores.half_gallons, stores.containers) = (limits::STOCK, limits::STOCK, limits::STOCK);
    state
}

/// The rest of the route, played once.
#[derive(Clone, Copy, Default)]
pub(super) struct Run {
    pub has_arrived: bool,
    pub days: u16,
    /// The packed ones that were eaten.
    pub rations: usize,
    /// The most half gallons that were drunk between two sources.
    pub half_gallons: u16,
    pub went_hungry: bool,
    went_thirsty: bool,
    has_met: bool,
    ran_low: bool,
    got_lost: bool,
    was_exhausted: bool,
}

impl Run {
    pub fn of(mut state: State, mut first: Option<Input>, planner: &mut Planner, dice: Dice) -> Self {
        let (today, mut run) = (state.world.day, Self::default());
        let mut events = Vec::with_capacity(64);
        let gives_up = state.secrets.headway.days.saturating_add(Outlook::PATIENCE);
        while run.days < Outlook::HORIZON && state.secrets.headway.days < gives_up {
            run.ran_low |= with_rules!(&state.game, rules => rules.minds_its_rations(&state.world));
            let next = first.take().map_or_else(|| planner.offer(&state), Ok);
            run.has_arrived = matches!(next, Err(Halt::Arrived));
            if !next.is_ok_and(|input| state.run(&input, dice, &mut events).is_ok()) {
                break;
            }
            for event in events.drain(..) {
                let food = rationing(&state, &event);
                run.went_hungry |= food.went_hungry;
                run.went_thirsty |= food.went_thirsty;
                run.has_met |= matches!(event, Event::Table(Change::Met(..)));
                run.rations += food.packed_rations;
            }
            run.days = state.world.day - today;
            let stores = &state.world.supplies;
            run.half_gallons = run.half_gallons.max(stores.containers.saturating_sub(stores.half_gallons));
            run.got_lost |= state.secrets.is_lost();
            run.was_exhausted |= state.worst_exhaustion() >= Outlook::SERIOUS;
        }
        run
    }
}
