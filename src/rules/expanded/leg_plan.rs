//! What the table chooses for a leg, and the checks that follow from it.

use super::{Activity, Gait, Pace, Standing, Traits, fatigue};
use crate::rules::limits::{self, require};
use crate::rules::{
    Adjustment, Aim, Ask, Boon, Call, Check, Ground, Guidance, Limit, March, Member, MemberId, Minutes,
    Refusal, Secrets, Skill, Speed, Switch, World,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Job {
    pub who: MemberId,
    pub activity: Activity,
    /// The companion who gets a scout's bonus.
    pub helps: Option<MemberId>,
    /// A navigator's choice of skill; the better one, unless set.
    pub skill: Option<Skill>,
    /// The table chose it, so suggestions leave it alone.
    pub fixed: bool,
}

impl Job {
    pub fn new(who: MemberId, activity: Activity) -> Self {
        Self { who, activity, helps: None, skill: None, fixed: false }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LegPlan {
    pub pace: Pace,
    /// The table's usual pace, where this one was slowed for the day's sake.
    pub eased_from: Option<Pace>,
    pub length: Minutes,
    /// A member with no job does nothing.
    pub jobs: Vec<Job>,
    pub dark: bool,
    /// The day's last leg, which ends with the search for a campsite.
    pub search: bool,
    pub stop_at_town: bool,
    /// The DM rules that no guide is needed.
    pub way_is_plain: bool,
    pub aim: Aim,
}

/// What a leg is rolled against.
#[derive(Clone, Copy, Debug)]
pub struct LegTerms {
    pub stage: usize,
    pub ground: Ground,
    pub gait: Gait,
    pub march: March,
    pub navigation_dc: i16,
    /// The activity whose check leads the party, unless the way is plain.
    pub guide: Option<Activity>,
    pub never_lost: bool,
    pub(super) quarry_sneak: i16,
    pub(super) has_a_rival: bool,
}

impl LegPlan {
    pub fn new(pace: Pace, length: Minutes) -> Self {
        Self {
            pace,
            eased_from: None,
            length,
            jobs: Vec::new(),
            dark: false,
            search: false,
            stop_at_town: false,
            way_is_plain: false,
            aim: Aim::default(),
        }
    }

    pub fn job(&self, who: MemberId) -> Option<&Job> {
        self.jobs.iter().find(|job| job.who == who)
    }

    pub fn activity(&self, who: MemberId) -> Activity {
        self.job(who).map_or(Activity::Nothing, |job| job.activity)
    }

    pub fn doing(&self, activity: Activity) -> impl Iterator<Item = &Job> {
        self.jobs.iter().filter(move |job| job.activity == activity)
    }

    pub fn anyone_does(&self, activity: Activity) -> bool {
        self.doing(activity).next().is_some()
    }

    /// Everyone who makes this leg, animals too.
    pub fn marchers<'a>(&'a self, world: &'a World) -> impl Iterator<Item = &'a Member> {
        world.travellers().filter(|member| self.activity(member.id) != Activity::SitOut)
    }

    pub fn terms(&self, world: &World, secrets: &Secrets) -> LegTerms {
        let gait = Gait::planned(world, self);
        let march = March {
            follows_quarry: gait.follows_quarry,
            ..March::new(world, self.length, self.stop_at_town)
        };
        let stage = march.main_stage(world, secrets.position(world), &|stage| gait.speed(world, stage));
        let ground = world.ground(stage);
        let guide = match gait.follows_quarry {
            true => Some(Activity::FollowQuarry),
            false => (!self.way_is_plain && !world.is_plain(stage)).then_some(Activity::Navigate),
        };
        LegTerms {
            stage,
            ground,
            gait,
            march,
            navigation_dc: ground.dc + gait.visibility.dc(),
            guide,
            never_lost: world.party_boon(Boon::NeverLost, ground.land).is_some(),
            quarry_sneak: secrets.quarry_sneak,
            has_a_rival: secrets.rival.is_some(),
        }
    }

    /// Why that member may not take that activity, given the rest of the plan.
    pub fn objection(&self, world: &World, member: &Member, activity: Activity) -> Option<Refusal> {
        let task = activity.task()?;
        let others = self.doing(activity).filter(|job| job.who != member.id).count();
        let is_afloat = world.ship_here().is_some();
        if matches!(activity, Activity::Own(_)) && world.rules.jobs().all(|job| job != activity) {
            Some(Refusal::NoSuchThing)
        } else if is_afloat && !activity.suits_a_deck() {
            Some(Refusal::NotAboard(task))
        } else if !is_afloat && self.pace.standing(activity, &member.sheet) == Standing::Forbidden {
            Some(Refusal::ForbiddenAtPace(member.id, task))
        } else {
            (activity.traits().focused && others >= Traits::FOCUSED_PLACES).then_some(Refusal::Crowded(task))
        }
    }

    pub(super) fn has_sound_length(&self) -> bool {
        (Minutes(1)..=limits::STEP_LENGTH).contains(&self.length)
    }

    /// Hands every objection to `forbid`, which may let it pass.
    pub(super) fn validate(
        &self,
        world: &World,
        stage: usize,
        forbid: &dyn Fn(Refusal) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        require(self.has_sound_length(), Limit::Time)?;
        require(self.jobs.len() <= limits::MEMBERS, Limit::Members)?;
        for (index, job) in self.jobs.iter().enumerate() {
            let earlier = &self.jobs[..index];
            if earlier.iter().any(|other| other.who == job.who) {
                return Err(Refusal::NoTimeLeft(job.who));
            }
            if job.activity.task().is_some() {
                self.objection(world, world.person(job.who)?, job.activity).map_or(Ok(()), forbid)?;
            }
            if let Some(helped) = job.helps.filter(|_| job.activity == Activity::Scout) {
                let twice =
                    earlier.iter().any(|other| other.activity == Activity::Scout && other.helps == job.helps);
                if twice || self.activity(helped) == Activity::Scout {
                    forbid(Refusal::CannotBeHelped(helped))?;
                }
            }
        }
        if !self.marchers(world).any(|member| !member.is_animal() && !member.is_down()) {
            return Err(Refusal::NobodyLeft);
        }
        self.hindrance(world, stage).map_or(Ok(()), forbid)
    }

    /// The walker who keeps the party from setting out from `stage` at this pace.
    pub fn hindrance(&self, world: &World, stage: usize) -> Option<Refusal> {
        let gait = Gait::planned(world, self);
        let (who, _) = gait.slowest.filter(|_| Gait::conveyance(world, stage).is_none())?;
        if world.on(Switch::Edition2024) {
            (self.pace != Pace::Slow).then_some(Refusal::TooTiredForPace(who))
        } else {
            (gait.speed(world, stage) == Speed::ZERO).then_some(Refusal::CannotMove(who))
        }
    }
}

impl LegTerms {
    /// Where a party goes that needs a guide and has none.
    pub fn unguided(&self) -> Guidance {
        if self.never_lost { Guidance::Slowed } else { Guidance::WrongWay }
    }

    /// A job's check, before any scout's bonus. None for a job that rolls nothing in this leg.
    pub fn check(&self, world: &World, job: &Job, calls: &[Call]) -> Option<Check> {
        let (rule, sheet) = (job.activity.rule()?, &world.member(job.who)?.sheet);
        if job.activity == Activity::Navigate && self.guide != Some(Activity::Navigate) {
            return None;
        }
        let dc = if let Activity::Own(own) = job.activity { own.dc } else { None }
            .or_else(|| (rule.dc)(self, world));
        let chosen = job.skill.filter(|_| job.activity.skills().len() > 1);
        let ask = Ask {
            key: job.activity.key(job.who)?,
            skill: chosen.unwrap_or_else(|| job.activity.skill(sheet)),
            dc,
            land: self.ground.land,
            fatigue: fatigue(world, job.who),
        };
        let (check, pace) = (world.check(ask, calls), self.gait.pace);
        Some(match pace.standing(job.activity, sheet) {
            _ if world.ship_here().is_some() => check,
            Standing::Favored => check.with(pace.source(), Adjustment::ADVANTAGE),
            Standing::Associated => check,
            // A forbidden activity gets this far only when the DM has allowed it.
            Standing::Hindered | Standing::Forbidden => check.with(pace.source(), Adjustment::DISADVANTAGE),
        })
    }
}

/// The walker who keeps the party from leaving that stage at any pace.
pub fn stuck_on(world: &World, stage: usize) -> Option<MemberId> {
    match LegPlan::new(Pace::Slow, Minutes::HOUR).hindrance(world, stage) {
        Some(Refusal::CannotMove(who)) => Some(who),
        _ => None,
    }
}
