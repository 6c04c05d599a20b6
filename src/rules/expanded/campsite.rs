//! Searching for a campsite, and what a site can offer.

use super::{Activity, Expanded, ExpandedEvent, Gait, Job, Leg, LegPlan, fatigue};
use crate::rules::{
    Adjustment, Ask, Call, Change, Check, Grade, March, Minutes, Refusal, RollKey, RuleSet, Skill, Source,
    Switch, Task, Turn, Working, World,
};
use rand::RngExt;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Site {
    pub comfortable: bool,
    /// Taken 0, 1 or 2 times.
    pub defendable: u8,
    pub hidden: u8,
}

impl Site {
    pub const MOST_PROPERTIES: u8 = 5;

    pub fn properties(self) -> u8 {
        u8::from(self.comfortable).saturating_add(self.defendable).saturating_add(self.hidden)
    }

    /// The DC that a property gives when it is taken so many times.
    pub fn dc(times: u8) -> Option<i16> {
        (times > 0).then_some(10 + 5 * i16::from(times))
    }

    /// How many properties a search total finds; none if it finds no site.
    pub fn properties_for(total: i16) -> Option<u8> {
        (total >= 5).then(|| (total / 5 - 1).min(Self::MOST_PROPERTIES.into()) as u8)
    }

    pub fn found_by(grade: Grade, total: i16) -> Option<u8> {
        Self::properties_for(grade.reach(total, 5))
    }

    /// A site with the first `count` of the five properties, in that order.
    fn with(count: u8, order: [u8; 5]) -> Self {
        let times = |kind| order.iter().take(count.into()).filter(|&&other| other == kind).count() as u8;
        Self { comfortable: times(0) > 0, hidden: times(1), defendable: times(2) }
    }

    pub(super) fn is_sound(self) -> bool {
        self.defendable <= 2 && self.hidden <= 2
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Found {
    pub properties: u8,
    /// The properties as preselected or rolled. The DM may pick others.
    pub site: Site,
}

/// What the party has built around its camp, as the totals that count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Defences {
    pub camouflage: Option<i16>,
    pub fortified: Option<i16>,
    pub traps: Option<i16>,
}

impl Defences {
    /// For camouflaging or fortifying a camp.
    pub const DC: i16 = 15;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SearchPlan {
    /// Those who scout or keep watch.
    pub jobs: Vec<Job>,
    /// Searches where the party is, rather than for another hour along the way.
    pub in_place: bool,
    pub night: bool,
}

/// A job's search roll. Pace, the passive floor and a scout's bonus do not apply.
pub fn search_check(world: &World, job: &Job, night: bool, stage: usize, calls: &[Call]) -> Option<Check> {
    let (skill, hindered) = match job.activity {
        Activity::Scout => (Skill::Investigation, night.then_some(Source::Night)),
        Activity::KeepWatch if !night => (Skill::Perception, Some(Source::WatchingNotScouting)),
        _ => return None,
    };
    world.person(job.who).ok()?;
    let key = RollKey::new(job.who, Task::Search);
    let ask = Ask { key, skill, dc: None, land: world.ground(stage).land, fatigue: fatigue(world, job.who) };
    Some(
        hindered
            .into_iter()
            .fold(world.check(ask, calls), |check, source| check.with(source, Adjustment::DISADVANTAGE)),
    )
}

impl Expanded {
    /// Each roll is a site, and the best one is offered.
    pub(super) fn search(&mut self, turn: &mut Turn, jobs: &[Job], night: bool, in_place: bool) {
        let mut best = None;
        for job in jobs {
            if let Some(check) = search_check(turn.world(), job, night, turn.stage(), turn.calls()) {
                let roll = turn.roll(check);
                let found = Site::found_by(roll.grade, roll.total);
                turn.explain(Working::Earned(found.map_or(-1, i16::from)));
                best = best.max(found);
            }
        }
        let mut order = [0, 1, 2, 1, 2];
        if turn.world().on(Switch::RolledProperties) {
            let mut dice = turn.lots(b'P');
            for last in (1..5u32).rev() {
                order.swap(last as usize, dice.random_range(0..=last) as usize);
            }
        }
        let found = best.map(|properties| Found { properties, site: Site::with(properties, order) });
        self.emit(turn, ExpandedEvent::Searched { found, in_place });
    }

    /// The plan and gait of another hour along the last leg's line; none if the party cannot go on.
    pub fn another_hour(&self, world: &World, stage: usize, search: &SearchPlan) -> Option<(LegPlan, Gait)> {
        let heading = self.today.heading.filter(|_| !world.awaits_a_heading())?;
        let plan = LegPlan {
            jobs: search.jobs.clone(),
            search: true,
            dark: search.night,
            ..LegPlan::new(heading.pace, Minutes::HOUR)
        };
        let stuck = matches!(plan.hindrance(world, stage), Some(Refusal::CannotMove(_)));
        (!stuck).then_some((plan, heading))
    }

    pub(super) fn search_again(&mut self, turn: &mut Turn, search: &SearchPlan) -> Result<(), Refusal> {
        let world = turn.world();
        for (index, job) in search.jobs.iter().enumerate() {
            world.person(job.who)?;
            if search.jobs[..index].iter().any(|other| other.who == job.who) {
                return Err(Refusal::NoTimeLeft(job.who));
            }
        }
        let night = search.night || world.is_night(world.clock + Minutes::HOUR);
        if search.jobs.iter().all(|job| search_check(world, job, night, 0, &[]).is_none()) {
            return Err(Refusal::NobodySearches);
        }
        let onward = self.another_hour(world, turn.stage(), search);
        if !search.in_place {
            let (plan, gait) = onward.ok_or(Refusal::NotNow)?;
            let march =
                March { follows_quarry: gait.follows_quarry, ..March::new(world, plan.length, false) };
            turn.change(Change::TurnBegun);
            self.set_saves_in(turn, turn.stage(), plan.length);
            self.emit(turn, ExpandedEvent::LegBegun(Box::new(Leg::new(Arc::new(plan), gait, march, true))));
            self.march(turn);
            return Ok(());
        }
        if self.today.searched_in_place || onward.is_some() {
            turn.forbid(Refusal::SearchedToday)?;
        }
        turn.change(Change::TurnBegun);
        turn.set_clock(turn.world().clock + Minutes::HOUR);
        self.search(turn, &search.jobs, night, true);
        Ok(())
    }
}
