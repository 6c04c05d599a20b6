//! The exact odds of a leg, and of another hour's search.

use crate::planner::{LegOdds, Totals, UsedUp};
use crate::rules::expanded::{
    Activity, Expanded, ExpandedCommand, FREE_HOURS, Gait, Job, LegPlan, LegTerms, SCOUT_BONUS, SearchPlan,
    Site, cleared_by, foraged, guidance, march_save, saves_for, sneak_result, sneak_sum, sneaked,
};
use crate::rules::{
    Adjustment, Ask, Call, Check, Dice, Event, Grade, Guidance, Input, Minutes, Ruling, Skill, Source, State,
    Stride, Task, Walk, When, World, walk,
};

/// The chance of each of four outcomes, from worst to best.
pub(super) type Spread = [f64; 4];

/// The best of no tries at all.
pub(super) const NO_TRY: Spread = [1.0, 0.0, 0.0, 0.0];

/// The spread of the better of two independent tries.
pub(super) fn better_of(one: Spread, other: Spread) -> Spread {
    let mut better = [0.0; 4];
    for (a, chance_a) in one.iter().enumerate() {
        for (b, chance_b) in other.iter().enumerate() {
            better[a.max(b)] += chance_a * chance_b;
        }
    }
    better
}

/// A Trailblaze check's outcomes in the order of a [`Spread`].
pub(super) const BLAZES: [Grade; 4] = [Grade::Failure, Grade::NearMiss, Grade::Success, Grade::Triumph];

/// How a guide's or a trailblazer's check can come out, with `help` added to its total.
pub(super) fn spread(terms: &LegTerms, check: &Check, totals: &Totals, help: i16) -> Spread {
    let mut spread = [0.0; 4];
    for (total, chance) in totals.iter() {
        let grade = check.grade(total + help);
        let outcome = match check.key.task.is_blind() {
            true => guidance(grade, total + help, check.ruled.is_some(), terms.never_lost) as usize,
            false => BLAZES.iter().position(|&other| other == grade).unwrap_or(0),
        };
        spread[outcome] += chance;
    }
    spread
}

/// Where the guides lead, given how the best of them did.
pub(super) fn led(terms: &LegTerms, best: Option<Spread>) -> Spread {
    let certain = |outcome: Guidance| Guidance::ALL.map(|other| f64::from(u8::from(other == outcome)));
    match (terms.guide, best) {
        (None, _) => certain(Guidance::True),
        (_, Some(best)) => best,
        (_, None) => certain(terms.unguided()),
    }
}

/// Where a leg goes with that guidance and that Trailblaze result.
pub(super) fn way(state: &State, terms: &LegTerms, led: Guidance, blazed: Grade) -> Walk {
    let (world, march, from) = (&state.world, terms.march, state.secrets.position(&state.world));
    let gait = Gait { cleared: cleared_by(blazed), guide_failed: led != Guidance::True, ..terms.gait };
    let stride = |stage| Stride {
        speed: gait.speed(world, stage),
        wrong_way: led <= Guidance::WrongWay && !march.is_plain(world, stage),
    };
    walk(&world.route, from, march.length, march.limit_from(&world.route, from), &stride)
}

/// What the jobs rolled before that one have used up; or with none, all of them.
fn used_before(world: &World, terms: &LegTerms, plan: &LegPlan, job: Option<&Job>, calls: &[Call]) -> UsedUp {
    let mut used_up = UsedUp::default();
    if world.effects.iter().any(|effect| effect.when == When::NextCheck) {
        let in_order = world.rules.jobs().flat_map(|activity| plan.doing(activity));
        let earlier = in_order.take_while(|other| Some(other.who) != job.map(|job| job.who));
        earlier
            .filter_map(|other| terms.check(world, other, calls))
            .for_each(|check| drop(used_up.next(world, check)));
    }
    used_up
}

/// A job's check with and without its scout's bonus, each with its chance.
fn ways(world: &World, terms: &LegTerms, plan: &LegPlan, job: &Job, calls: &[Call]) -> Vec<(f64, Check)> {
    let check = |job| {
        Some(used_before(world, terms, plan, Some(job), calls).next(world, terms.check(world, job, calls)?))
    };
    let mut ways: Vec<_> = check(job).map(|check| (1.0, check)).into_iter().collect();
    for scout in plan.doing(Activity::Scout).filter(|scout| scout.helps == Some(job.who)) {
        let chance = check(scout).map_or(0.0, |check| Totals::chance_to_pass(&check, calls));
        for (weight, check) in std::mem::take(&mut ways) {
            ways.push((
                weight * chance,
                check.clone().with(Source::Scout(scout.who), Adjustment::Bonus(SCOUT_BONUS)),
            ));
            ways.push((weight * (1.0 - chance), check));
        }
    }
    ways
}

impl LegTerms {
    /// The mean of `value` over a job's totals, counting the chance of its scout's bonus.
    pub fn mean(
        &self,
        world: &World,
        plan: &LegPlan,
        job: &Job,
        calls: &[Call],
        value: &dyn Fn(&Check, i16) -> f64,
    ) -> f64 {
        let ways = ways(world, self, plan, job, calls);
        ways.iter()
            .map(|(weight, check)| weight * Totals::of(check, calls).mean(&|total| value(check, total)))
            .sum()
    }

    /// That a job succeeds. A guide's lowest totals lose the way, whatever the DC.
    pub fn chance(&self, world: &World, plan: &LegPlan, job: &Job, calls: &[Call]) -> f64 {
        let succeeds = |check: &Check, total| match self.guide == Some(job.activity) {
            true => {
                guidance(check.grade(total), total, check.ruled.is_some(), self.never_lost) == Guidance::True
            }
            false => check.grade(total).passes(),
        };
        self.mean(world, plan, job, calls, &|check, total| f64::from(u8::from(succeeds(check, total))))
    }
}

/// The chance that nobody fails a save in the next `time` of travel, which ends in that stage.
fn all_endure(
    state: &State,
    rules: &Expanded,
    plan: &LegPlan,
    terms: &LegTerms,
    (time, end): (Minutes, usize),
    calls: &[Call],
) -> f64 {
    let (world, stage) = (&state.world, terms.stage);
    let (mut chance, mut used_up) = (1.0, used_before(world, terms, plan, None, calls));
    for hour in rules.marched.whole_hours().max(FREE_HOURS) + 1..=(rules.marched + time).whole_hours() {
        for member in plan.marchers(world).filter(|member| saves_for(world, member, stage)) {
            let save = used_up.next(world, march_save(world, member.id, hour, plan.pace, stage, calls));
            chance *= Totals::chance_to_pass(&save, calls);
        }
    }
    for (key, dc) in plan.exposure(world, end, time) {
        let ask = Ask {
            key,
            skill: Skill::ConstitutionSave,
            dc: Some(dc),
            land: world.ground(end).land,
            fatigue: crate::rules::expanded::fatigue(world, key.who),
        };
        chance *= Totals::chance_to_pass(&used_up.next(world, world.check(ask, calls)), calls);
    }
    chance
}

pub fn leg_odds(state: &State, rules: &Expanded, plan: &LegPlan, calls: &[Call]) -> LegOdds {
    let world = &state.world;
    let terms = plan.terms(world, &state.secrets);
    let job_spread = |job: &Job| {
        ways(world, &terms, plan, job, calls).iter().fold([0.0; 4], |sum: Spread, (weight, check)| {
            let part = spread(&terms, check, &Totals::of(check, calls), 0);
            std::array::from_fn(|outcome| sum[outcome] + weight * part[outcome])
        })
    };
    let guides = terms.guide.into_iter().flat_map(|activity| plan.doing(activity));
    let guided = led(&terms, guides.map(job_spread).reduce(better_of));
    // The second spread counts only the ways in which no trailblazer is strained.
    let (blazed, unstrained) =
        plan.doing(Activity::Trailblaze).map(job_spread).fold((NO_TRY, NO_TRY), |so_far, one| {
            (better_of(so_far.0, one), better_of(so_far.1, [one[0], 0.0, one[2], one[3]]))
        });

    let from = state.secrets.position(world);
    let mut odds = LegOdds { wrong_way: guided[0] + guided[1], tiring: 1.0, ..LegOdds::default() };
    let overworked = plan
        .jobs
        .iter()
        .any(|job| job.activity.traits().exhausting && rules.today.exhausting.contains(&job.who));
    let mut endured = ((Minutes::ZERO, 0), 1.0);
    for (led, led_chance) in Guidance::ALL.into_iter().zip(guided).filter(|outcome| outcome.1 > 0.0) {
        for outcome in (0..4).filter(|&outcome| blazed[outcome] > 0.0) {
            let way = way(state, &terms, led, BLAZES[outcome]);
            let to = way.to.strayed(way.strayed, way.to.off_course, way.strayed);
            odds.add(
                led_chance * blazed[outcome],
                way.walked,
                to.at - from.at - (to.off_course - from.off_course),
            );
            let span = (way.took, world.route.locate(to.at).0);
            if endured.0 != span {
                endured = (span, all_endure(state, rules, plan, &terms, span, calls));
            }
            odds.tiring -= if overworked { 0.0 } else { led_chance * unstrained[outcome] * endured.1 };
        }
    }
    let sum = |activity, value: &dyn Fn(&Check, i16) -> f64| -> f64 {
        plan.doing(activity).map(|job| terms.mean(world, plan, job, calls, value)).sum()
    };
    odds.rations = sum(Activity::Forage, &|check, total| {
        foraged(world, check.key.who, terms.ground, check.grade(total), total).into()
    });
    odds.sneak = plan.anyone_does(Activity::Sneak).then(|| {
        let mean = sum(Activity::Sneak, &|check, total| sneaked(check.grade(total), total).into());
        let (parts, people) = sneak_sum(world, plan, terms.ground.land, vec![(mean + 0.5) as i16]);
        sneak_result(&parts, people)
    });
    odds
}

/// What another hour of searching may bring.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PushOn {
    /// That a site is found with more properties than the one in hand, or any site if there is none.
    pub better: f64,
    pub nothing: f64,
    pub tiring: f64,
    pub save_dc: Option<i16>,
}

/// The engine plays the hour twice, with every save passed and with every one failed, so the checks
/// are those of the place and the time at which it really ends.
pub fn push_on(state: &State, rules: &Expanded, search: &SearchPlan) -> PushOn {
    let checks = |calls| -> Vec<Check> {
        let input = Input { calls, allowed: true, ..ExpandedCommand::Search(search.clone()).into() };
        let events = state.after(&input, Dice::preview(0, &[])).map(|(_, events)| events).unwrap_or_default();
        events.iter().filter_map(Event::roll).map(|roll| roll.check.clone()).collect()
    };
    let fresh = checks(Vec::new());
    let saves = || fresh.iter().filter(|check| check.key.task == Task::ForcedMarch);
    let failed = Ruling { outcome: Some(Grade::Failure), ..Ruling::default() };
    let tired = checks(saves().map(|save| Call { ruling: failed, ..Call::blank(save.key) }).collect());

    let at_most = |properties: Option<u8>| -> f64 {
        let chance =
            |check: &Check| Totals::of(check, &[]).chance(&|total| Site::properties_for(total) <= properties);
        let searcher = |search: &Check| {
            let save = saves().find(|save| save.key.who == search.key.who);
            let endures = save.map_or(1.0, |save| Totals::chance_to_pass(save, &[]));
            endures * chance(search)
                + (1.0 - endures) * tired.iter().find(|other| other.key == search.key).map_or(1.0, chance)
        };
        fresh.iter().filter(|check| check.key.task == Task::Search).map(searcher).product()
    };
    PushOn {
        better: 1.0 - at_most(rules.found.map(|found| found.properties)),
        nothing: at_most(None),
        tiring: 1.0 - saves().map(|save| Totals::chance_to_pass(save, &[])).product::<f64>(),
        save_dc: saves().find_map(|save| save.dc),
    }
}
