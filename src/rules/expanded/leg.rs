//! A leg: rolled as it begins, marched up to any hour, and paid for at its end.

use super::map::GUIDE_MISSED;
use super::{
    Activity, Event, Expanded, Gait, LegPlan, MapQuality, Pace, SCOUT_BONUS, Setting, cleared_by, foraged,
    guidance, passive_perception, sneak_result,
};
use crate::rules::turn::Outcome;
use crate::rules::{
    Cause, Change, Grade, Guidance, March, MemberId, Refusal, RuleSet, Secret, Source, Speed, Turn, Twist,
};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// A leg under way, with the outcomes of its rolls.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Leg {
    pub plan: Rc<LegPlan>,
    pub gait: Gait,
    pub march: March,
    /// Another hour of looking for a campsite, which is not counted as a leg.
    pub search_only: bool,
    /// Each watcher's roll or passive score, whichever is higher.
    pub watch: Vec<(MemberId, i16)>,
    pub sneak: Option<i16>,
    /// The rations that each forager brings in at the end.
    pub foraged: Vec<(MemberId, u16)>,
    /// Trailblazers who will be exhausted at the end.
    pub strained: Vec<MemberId>,
}

impl Leg {
    pub(super) fn new(plan: Rc<LegPlan>, gait: Gait, march: March, search_only: bool) -> Self {
        Self {
            plan,
            gait,
            march,
            search_only,
            watch: Vec::new(),
            sneak: None,
            foraged: Vec::new(),
            strained: Vec::new(),
        }
    }
}

/// The rolls of a leg that count once for the whole party.
#[derive(Default)]
struct Best {
    guide: Option<Outcome>,
    mapper: Option<i16>,
    sneaking: Option<i32>,
}

impl Expanded {
    pub(super) fn begin_leg(&mut self, turn: &mut Turn, plan: &Rc<LegPlan>) -> Result<(), Refusal> {
        plan.validate(turn.world(), turn.stage(), &|refusal| turn.forbid(refusal))?;
        let setting = plan.setting(turn.world(), turn.secrets());
        let mut leg = Leg::new(plan.clone(), setting.gait, setting.march, false);
        if leg.gait.speed(turn.world(), turn.stage()) == Speed::ZERO {
            // The DM has let the party move, so the one who cannot walk is carried.
            leg.gait.slowest = None;
        }
        turn.change(Change::TurnBegun);
        let best = roll_jobs(turn, &setting, &mut leg);

        let guided = match (setting.guide, best.guide) {
            (None, _) => Guidance::True,
            (_, Some(roll)) => guidance(roll.grade, roll.total, roll.ruled, setting.never_lost),
            (_, None) => setting.unguided(),
        };
        leg.gait.guide_failed = guided != Guidance::True;
        leg.sneak = best.sneaking.map(|sum| sneak_result(turn.world(), plan, sum));
        turn.set_guidance(guided);
        self.set_saves_in(turn, setting.stage, plan.length);
        self.emit(turn, Event::LegBegun(Box::new(leg)));
        self.add_to_map(turn, &setting, &best, guided);
        let night = turn.world().is_night(turn.world().clock) || plan.dark;
        turn.roll_encounter(setting.stage, night, turn.world().clock, plan.length);
        self.march(turn);
        Ok(())
    }

    /// The party rates its map as if the guide had made no mistake; the error stays a secret.
    fn add_to_map(&mut self, turn: &mut Turn, setting: &Setting, best: &Best, guided: Guidance) {
        let value = |total| MapQuality::of(total, setting.ground.difficulty) as u8;
        let (believed, real) = match best.mapper {
            None => (None, 0),
            Some(total) if map_is_skewed(setting, best) => {
                (Some(value(total - i16::from(GUIDE_MISSED))), value(total))
            }
            Some(total) => (Some(value(total)), if guided == Guidance::True { value(total) } else { 0 }),
        };
        self.emit(turn, Event::Mapped(believed));
        let error = believed.unwrap_or(0).saturating_sub(real);
        if error > 0 {
            turn.hide(Secret::MapError(turn.secrets().map_error.saturating_add(error.into())));
        }
    }

    pub(super) fn march(&mut self, turn: &mut Turn) {
        let Some(leg) = &self.leg else { return };
        let (plan, gait, before) = (leg.plan.clone(), leg.gait, self.marched);
        let (took, stop) = turn.advance(leg.march, &|world, stage| gait.speed(world, stage));
        self.emit(turn, Event::Marched(took));
        self.force_march(turn, &plan, before);
        match stop {
            Some(stop) => turn.interrupt(stop),
            None => self.end_leg(turn, false),
        }
    }

    /// `to_camp` ends a leg early, with a search whether or not one was planned.
    pub(super) fn end_leg(&mut self, turn: &mut Turn, to_camp: bool) {
        let Some(leg) = self.leg.clone() else { return };
        for &(who, rations) in &leg.foraged {
            self.bring_in(turn, who, rations);
        }
        for &who in &leg.strained {
            turn.tire(who, 1, Cause::Trailblaze);
        }
        for job in leg.plan.jobs.iter().filter(|job| !leg.search_only && job.activity.traits().exhausting) {
            if self.today.exhausting.contains(&job.who) {
                turn.tire(job.who, 1, Cause::ExhaustingWork);
            }
        }
        let camps = to_camp || leg.plan.search;
        self.emit(turn, Event::LegEnded { camps });
        let world = turn.world();
        if world.has_arrived() {
            self.correct_map(turn);
        } else if camps && !(leg.plan.stop_at_town && world.town().is_some()) {
            // A leg begun in the dark may end by day, but the table's word on a search hour stands.
            let said = leg.search_only || world.on(crate::rules::Switch::NoDaylight);
            let night = world.is_night(world.clock) || leg.plan.dark && said;
            self.search(turn, &leg.plan.jobs, night, false);
        }
        turn.end_step();
    }
}

/// Whether the guide missed by less than 5, which costs a mapper 5.
fn map_is_skewed(setting: &Setting, best: &Best) -> bool {
    best.guide.is_some_and(|roll| {
        roll.grade != Grade::Failure
            && guidance(roll.grade, roll.total, roll.ruled, setting.never_lost) != Guidance::True
    })
}

fn roll_jobs(turn: &mut Turn, setting: &Setting, leg: &mut Leg) -> Best {
    let plan = leg.plan.clone();
    let mut best = Best::default();
    let mut helped: Vec<(MemberId, MemberId)> = Vec::new();
    for job in Activity::ROLLED.into_iter().flat_map(|activity| plan.doing(activity)) {
        let Some(mut check) = setting.check(turn.world(), job, turn.calls()) else { continue };
        for &(_, scout) in helped.iter().filter(|help| help.0 == job.who) {
            check = check.with(Source::Scout(scout), Twist::Bonus(SCOUT_BONUS));
        }
        let skewed = job.activity == Activity::DrawMap && map_is_skewed(setting, &best);
        let roll = turn.roll(check.with_if(skewed, Source::GuideMissed, Twist::Bonus(GUIDE_MISSED)));
        let world = turn.world();
        match job.activity {
            Activity::Scout => {
                helped.extend(job.helps.filter(|_| roll.grade.passes()).map(|to| (to, job.who)))
            }
            Activity::Navigate | Activity::FollowQuarry => best.guide = best.guide.max(Some(roll)),
            Activity::Trailblaze => {
                leg.gait.cleared = leg.gait.cleared.max(cleared_by(roll.grade));
                leg.strained.extend((roll.grade == Grade::NearMiss).then_some(job.who));
            }
            Activity::DrawMap => best.mapper = best.mapper.max(Some(roll.total)),
            Activity::Forage => {
                leg.foraged.push((job.who, foraged(world, job.who, setting.ground, roll.total)))
            }
            Activity::KeepWatch => {
                let passive =
                    passive_perception(world, job.who, false, plan.pace == Pace::Fast, setting.ground.land);
                leg.watch.push((job.who, roll.total.max(passive.0)));
            }
            Activity::Sneak => best.sneaking = Some(best.sneaking.unwrap_or(0) + i32::from(roll.total)),
            Activity::ReadTracks | Activity::Nothing | Activity::SitOut => {}
        }
    }
    best
}
