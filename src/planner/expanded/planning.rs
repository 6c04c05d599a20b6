//! The Expanded rules' answers to the planner.

use super::carry_over::eased;
use super::{camp, days_of_food, is_stuck, leg, night_at, refit_rest, search, short_rest, suggest_jobs};
use crate::planner::{Halt, Planner, Planning, Rationing};
use crate::rules::expanded::{
    Activity, Expanded, ExpandedCommand, ExpandedEvent, Job, LegPlan, Lodging, Pace, SearchPlan, Site,
};
use crate::rules::{Absence, Aim, Refusal, RollKey, State, StepKind, Switch, World};
use std::sync::Arc;

impl Planning for Expanded {
    fn offer(&self, state: &State, planner: &mut Planner) -> Result<ExpandedCommand, Halt> {
        super::offer(state, self, planner)
    }

    fn fresh(&self, state: &State, kind: StepKind) -> Option<ExpandedCommand> {
        Some(match kind {
            StepKind::GoOn
                if self.rest.is_some()
                    || self.awaits_dice()
                    || self.leg.is_some() && !state.world.awaits_a_heading() =>
            {
                ExpandedCommand::GoOn
            }
            _ if self.rest.is_some() || self.awaits_dice() => return None,
            StepKind::ShortRest => ExpandedCommand::ShortRest(Arc::new(short_rest(state, self, None))),
            StepKind::StopHere if self.leg.is_some() => ExpandedCommand::StopHere,
            _ if self.leg.is_some() => return None,
            StepKind::Travel => self.next_travel(state),
            StepKind::Search => ExpandedCommand::Search(search(state, self)),
            StepKind::Night => {
                let site = Lodging::Camp(self.found.map_or(Site::default(), |found| found.site));
                night_at(camp(state, self, None), super::lodging(state, self).unwrap_or(site))
            }
            StepKind::Away => ExpandedCommand::Away(Absence::USUAL),
            _ => return None,
        })
    }

    fn next_travel(&self, state: &State) -> ExpandedCommand {
        ExpandedCommand::Leg(leg(state, self, &mut Planner::default()))
    }

    fn refit(&self, state: &State, command: &ExpandedCommand, rolled: &[RollKey]) -> Option<ExpandedCommand> {
        let world = &state.world;
        Some(match command {
            ExpandedCommand::Leg(_) if is_stuck(state) => return None,
            ExpandedCommand::Leg(plan) => {
                let is_hindered = plan.hindrance(world, state.secrets.stage(world)).is_some();
                let mut plan = if is_hindered { eased((**plan).clone()) } else { (**plan).clone() };
                plan.pace = world.ship_here().map_or(plan.pace, |_| Pace::Normal);
                ExpandedCommand::Leg(Arc::new(refit_leg(state, self, plan, &|_| true)))
            }
            ExpandedCommand::ShortRest(plan) => {
                ExpandedCommand::ShortRest(Arc::new(refit_rest(state, plan, None, rolled)))
            }
            ExpandedCommand::Camp(plan, lodging) => {
                let is_there = match lodging {
                    Lodging::Inn { .. } => world.town().is_some(),
                    Lodging::Aboard => world.is_with_a_crew(),
                    Lodging::Camp(_) => {
                        self.found.is_some() || self.can_camp_anywhere(world, state.secrets.stage(world))
                    }
                };
                is_there.then(|| {
                    ExpandedCommand::Camp(Arc::new(refit_rest(state, plan, Some(*lodging), rolled)), *lodging)
                })?
            }
            ExpandedCommand::Search(plan) => {
                let fresh = search(state, self);
                let as_chosen = |job: &Job| *plan.jobs.iter().find(|old| old.who == job.who).unwrap_or(job);
                ExpandedCommand::Search(SearchPlan {
                    jobs: fresh.jobs.iter().map(as_chosen).collect(),
                    night: fresh.night || plan.night && world.on(Switch::NoDaylight),
                    ..fresh
                })
            }
            _ => command.clone(),
        })
    }

    /// Each pace has its own best jobs, so another one fills the open rows in afresh.
    fn at_pace(
        &self,
        state: &State,
        command: &ExpandedCommand,
        pace: u8,
        rolled: &[RollKey],
    ) -> Option<ExpandedCommand> {
        let (ExpandedCommand::Leg(old), None) = (command, state.world.ship_here()) else { return None };
        let plan = LegPlan { pace: *Pace::ALL.get(usize::from(pace))?, eased_from: None, ..(**old).clone() };
        let is_rolled = |job: &Job| job.activity.key(job.who).is_some_and(|key| rolled.contains(&key));
        let filled = if old.pace == plan.pace { plan } else { refit_leg(state, self, plan, &is_rolled) };
        Some(ExpandedCommand::Leg(Arc::new(filled)))
    }

    fn is_low_on_food(&self, world: &World) -> bool {
        days_of_food(world).is_some_and(|days| days < 2)
    }

    fn rationing(world: &World, event: &ExpandedEvent) -> Rationing {
        let ExpandedEvent::Ate(supper) = event else { return Rationing::default() };
        let unfed =
            supper.hungry.iter().any(|&who| world.member(who).is_some_and(|member| !member.is_animal()));
        Rationing {
            went_hungry: unfed,
            went_thirsty: !supper.thirsty.is_empty(),
            packed_rations: supper.packed.into(),
        }
    }

    fn minds_its_rations(&self, world: &World) -> bool {
        super::is_lean(world)
    }

    fn aims(&self, world: &World) -> &'static [Aim] {
        if days_of_food(world).is_some() { &Aim::ALL } else { &[Aim::Fast, Aim::Safe, Aim::Unseen] }
    }
}

/// Suggests jobs again, but for those that the table chose and those that are `held` and still allowed.
fn refit_leg(state: &State, rules: &Expanded, mut plan: LegPlan, held: &dyn Fn(&Job) -> bool) -> LegPlan {
    let world = &state.world;
    for job in &mut plan.jobs {
        if let Activity::Own(own) = &mut job.activity {
            *own = world.rules.renewed(*own);
        }
    }
    // A job that the table has since removed, or that a deck has no room for.
    let bare = LegPlan::new(plan.pace, plan.length);
    let plan_objects = |member, job: &Job| {
        matches!(
            bare.objection(world, member, job.activity),
            Some(Refusal::NoSuchThing | Refusal::NotAboard(_))
        )
    };
    plan.jobs.retain(|job| {
        world.member(job.who).is_some_and(|member| {
            let is_gone = plan_objects(member, job);
            member.travels() && !is_gone && (world.person(job.who).is_ok() || job.activity.task().is_none())
        })
    });
    let mut holding = plan.clone();
    for job in holding.jobs.iter_mut().filter(|job| held(job)) {
        job.fixed |= world
            .member(job.who)
            .is_some_and(|member| plan.objection(&state.world, member, job.activity).is_none());
    }
    let mut filled = suggest_jobs(state, rules, holding);
    filled.jobs.iter_mut().for_each(|job| job.fixed = plan.job(job.who).is_some_and(|old| old.fixed));
    filled
}
