//! Suggesting a job for everyone whose row the table has not fixed.

use super::odds::way;
use super::{days_of_food, leads};
use crate::rules::expanded::{Activity, Expanded, FREE_HOURS, Job, LegPlan, LegTerms, Pace};
use crate::rules::{
    Adjustment, Aim, Boon, Figure, Grade, Guidance, Member, MemberId, Minutes, Sheet, Skill, State, World,
};
use std::sync::Arc;

/// With fewer days of food than this, more hands go foraging.
pub const LEAN_DAYS: u16 = 3;
/// Bounds the memory of a long forecast.
const MOST_KNOWN: usize = 8192;

pub(super) fn is_lean(world: &World) -> bool {
    days_of_food(world).is_some_and(|days| days < LEAN_DAYS)
}

/// When the day's travel ends, if it goes on as usual after this leg.
pub fn day_ends(world: &World, plan: &LegPlan) -> Minutes {
    let later = world.rules.time(Figure::MiddayBreak) + world.rules.time(Figure::Leg);
    world.clock + plan.length + if plan.search { Minutes::ZERO } else { later }
}

/// Whether the day's search will be made in the dark, where only a scout can make it.
fn searches_by_night(world: &World, plan: &LegPlan) -> bool {
    world.is_night(day_ends(world, plan))
}

/// Plans already worked out, by all that a suggestion depends on within one journey.
#[derive(Default)]
pub struct KnownLegs(Vec<(Vec<u8>, Arc<LegPlan>)>);

impl KnownLegs {
    pub(super) fn fill(
        &mut self,
        state: &State,
        rules: &Expanded,
        plan: LegPlan,
        terms: &LegTerms,
        suggest: &dyn Fn(LegPlan) -> LegPlan,
    ) -> Arc<LegPlan> {
        let world = &state.world;
        let flags =
            [plan.dark, plan.search, plan.stop_at_town, is_lean(world), searches_by_night(world, &plan)];
        let mut key = Vec::with_capacity(16 + 2 * world.party.len());
        key.extend((terms.stage as u16).to_le_bytes());
        key.extend((plan.length.0 as u16).to_le_bytes());
        key.extend([plan.pace as u8, plan.aim as u8, terms.gait.visibility as u8, world.effects.len() as u8]);
        for effect in world.effects.iter() {
            let gift = effect.boons.first().map_or(0, |boon| match boon {
                Boon::Roll(Adjustment::Bonus(bonus)) => *bonus as u8,
                Boon::Roll(Adjustment::Die(sides)) => 50 + sides,
                Boon::Roll(Adjustment::Edge(edge)) => 100 + *edge as u8,
                _ => 0,
            });
            key.extend([effect.id.0, effect.who.map_or(u8::MAX, |who| who.0), gift]);
        }
        key.extend(flags.map(u8::from));
        key.extend([
            world.rulings.iter().filter(|kept| kept.holds(world)).count() as u8,
            is_on_a_scent(state).into(),
            world.ship_here().is_some().into(),
        ]);
        key.push(plan.eased_from.map_or(0, |pace| pace as u8));
        // The forced march, and the miles off course, bear on the choice of a pace.
        key.push((rules.marched + plan.length).whole_hours().max(FREE_HOURS) as u8);
        let reach = terms.gait.pace.speed(&world.rules) * plan.length;
        key.extend(state.secrets.position(world).off_course.min(reach + reach).0.to_le_bytes());
        for member in &world.party {
            key.push(
                member.exhaustion * 4
                    + u8::from(member.is_down()) * 2
                    + u8::from(rules.today.exhausting.contains(&member.id)),
            );
        }
        for job in &plan.jobs {
            let skill = job.skill.map_or(u8::MAX, |skill| skill as u8);
            key.extend(
                job.activity
                    .key(job.who)
                    .map_or([u8::MAX, u8::from(job.activity == Activity::SitOut)], |key| {
                        [key.task as u8, key.about]
                    }),
            );
            key.extend([job.who.0, job.helps.map_or(u8::MAX, |who| who.0), skill]);
        }
        // Within a stage one place is like another; near its end, what lies beyond counts too.
        let from = state.secrets.position(world);
        if way(state, terms, Guidance::True, Grade::Triumph).to.at >= world.route.locate(from.at).1 {
            key.push(u8::MAX);
            key.extend(
                [from.at, from.off_course, terms.march.limit(&world.route)]
                    .map(|miles| miles.0.to_le_bytes())
                    .as_flattened(),
            );
        }
        if self.0.len() >= MOST_KNOWN {
            self.0.clear();
        }
        match self.0.binary_search_by(|known| known.0.cmp(&key)) {
            Ok(index) => self.0[index].1.clone(),
            Err(index) => {
                let filled = Arc::new(suggest(plan));
                self.0.insert(index, (key, filled.clone()));
                filled
            }
        }
    }
}

/// Fills every row that is not fixed, for the plan's aim and at its pace.
pub fn suggest_jobs(state: &State, rules: &Expanded, mut plan: LegPlan) -> LegPlan {
    let world = &state.world;
    plan.jobs.retain(|job| job.fixed);
    if is_on_a_scent(state)
        && !plan.anyone_does(Activity::FollowQuarry)
        && !world.is_plain(plan.terms(world, &state.secrets).stage)
    {
        let can_track = |member: &&Member| {
            plan.job(member.id).is_none() && plan.objection(world, member, Activity::FollowQuarry).is_none()
        };
        let trackers: Vec<_> = world.hands().filter(can_track).map(|member| member.id).collect();
        plan.jobs.extend(
            best_at(world, &trackers, Activity::FollowQuarry)
                .map(|who| Job::new(who, Activity::FollowQuarry)),
        );
    }
    let terms = plan.terms(world, &state.secrets);
    let mut free: Vec<MemberId> =
        world.hands().map(|member| member.id).filter(|&who| plan.job(who).is_none()).collect();
    if world.ship_here().is_some() {
        return on_deck(world, plan, &terms, free);
    }
    let by_night = searches_by_night(world, &plan);
    // The day's best searcher keeps their one Exhausting job for the last leg.
    let mut today = rules.clone();
    let fresh: Vec<_> = free.iter().copied().filter(|who| !rules.today.exhausting.contains(who)).collect();
    let searcher = best_at(world, &fresh, Activity::Scout).filter(|_| plan.aim != Aim::Fast || by_night);
    today.today.exhausting.extend(searcher.filter(|_| !plan.search));
    let has_guide = terms.guide != Some(Activity::Navigate) || plan.anyone_does(Activity::Navigate);
    let guide = best_at(world, &free, Activity::Navigate).filter(|_| !has_guide);
    if plan.search && !plan.anyone_does(Activity::Scout) {
        let others: Vec<_> = fresh.iter().copied().filter(|&who| Some(who) != guide).collect();
        if let Some(who) = searcher.and(best_at(world, &others, Activity::Scout)) {
            plan.jobs.push(Job::new(who, Activity::Scout));
            free.retain(|&other| other != who);
        }
    }
    // A leg without its mapper counts for nothing, so a party with hands to spare keeps them at it.
    let mappers: Vec<_> =
        free.iter().copied().filter(|&who| Some(who) != guide && draws_maps(world, who)).collect();
    let maps = plan.aim == Aim::Usual
        && plan.pace != Pace::Fast
        && free.len() >= 4
        && !plan.anyone_does(Activity::DrawMap);
    if let Some(who) = best_at(world, &mappers, Activity::DrawMap).filter(|_| maps) {
        plan.jobs.push(Job::new(who, Activity::DrawMap));
        free.retain(|&other| other != who);
    }
    for job in leads::choose(state, &today, &plan, &terms, &free) {
        plan.jobs.push(job);
        free.retain(|&other| other != job.who);
    }
    fill_the_rest(world, &mut plan, free);
    send_idle_scouts(&mut plan);
    plan
}

pub(super) fn is_on_a_scent(state: &State) -> bool {
    state
        .secrets
        .rival
        .as_deref()
        .or(state.world.spoor.as_ref().map(|spoor| &spoor.rival))
        .is_some_and(|rival| rival.is_quarry)
}

fn on_deck(world: &World, mut plan: LegPlan, terms: &LegTerms, mut free: Vec<MemberId>) -> LegPlan {
    let needs_a_guide = terms.guide == Some(Activity::Navigate) && !plan.anyone_does(Activity::Navigate);
    if let Some(who) = best_at(world, &free, Activity::Navigate).filter(|_| needs_a_guide) {
        plan.jobs.push(Job::new(who, Activity::Navigate));
        free.retain(|&other| other != who);
    }
    fill_the_rest(world, &mut plan, free);
    plan
}

fn draws_maps(world: &World, who: MemberId) -> bool {
    world.member(who).is_some_and(|member| member.sheet.entered(Skill::CartographersTools).is_some())
}

fn best_at(world: &World, among: &[MemberId], activity: Activity) -> Option<MemberId> {
    best_with(world, among, &|sheet| activity.skill(sheet))
}

/// The member with the best modifier, counting exhaustion as about −4. The first listed wins a tie.
pub(super) fn best_with(
    world: &World,
    among: &[MemberId],
    skill: &dyn Fn(&Sheet) -> Skill,
) -> Option<MemberId> {
    let members = among.iter().filter_map(|&who| world.member(who));
    let best = members.min_by_key(|member| {
        4 * i16::from(member.exhaustion > 0)
            - i16::from(member.sheet.modifier(skill(&member.sheet)).unwrap_or(0))
    });
    best.map(|member| member.id)
}

fn fill_the_rest(world: &World, plan: &mut LegPlan, mut free: Vec<MemberId>) {
    let leisurely = plan.pace != Pace::Fast;
    let forages = leisurely && days_of_food(world).is_some();
    while !free.is_empty() {
        let missing = |activity| !plan.anyone_does(activity);
        let mappers: Vec<_> = free.iter().copied().filter(|&who| draws_maps(world, who)).collect();
        let activity = match plan.aim {
            _ if plan.search && missing(Activity::Scout) && missing(Activity::KeepWatch) => {
                Activity::KeepWatch
            }
            Aim::Unseen if leisurely && world.ship_here().is_none() => Activity::Sneak,
            Aim::Fed if forages => Activity::Forage,
            _ if forages
                && is_lean(world)
                && (missing(Activity::Forage) || !missing(Activity::KeepWatch)) =>
            {
                Activity::Forage
            }
            _ if missing(Activity::KeepWatch) && (mappers.len() != 1 || free.len() == 1) => {
                Activity::KeepWatch
            }
            Aim::Usual | Aim::Safe if leisurely && missing(Activity::DrawMap) && !mappers.is_empty() => {
                Activity::DrawMap
            }
            Aim::Usual | Aim::Safe
                if forages && missing(Activity::Forage) && !missing(Activity::KeepWatch) =>
            {
                Activity::Forage
            }
            _ => Activity::KeepWatch,
        };
        let Some(who) =
            best_at(world, if activity == Activity::DrawMap { &mappers } else { &free }, activity)
        else {
            break;
        };
        plan.jobs.push(Job::new(who, activity));
        free.retain(|&other| other != who);
    }
}

/// A scout's bonus is free, so each goes to the most important check that has none.
pub fn send_idle_scouts(plan: &mut LegPlan) {
    for index in 0..plan.jobs.len() {
        let job = plan.jobs[index];
        if job.activity != Activity::Scout {
            continue;
        }
        let taken = |who| {
            plan.jobs[..index].iter().chain(&plan.jobs[index + 1..]).any(|other| other.helps == Some(who))
        };
        let can_use = |who| plan.activity(who).task().is_some() && plan.activity(who) != Activity::Scout;
        let mut needy = Activity::ROLLED
            .into_iter()
            .flat_map(|activity| plan.doing(activity))
            .chain(&plan.jobs)
            .map(|other| other.who);
        let first = plan.jobs[..index].iter().all(|other| other.helps != job.helps);
        let helps = job
            .helps
            .filter(|&who| first && can_use(who))
            .or_else(|| needy.find(|&who| can_use(who) && !taken(who)));
        drop(needy);
        plan.jobs[index].helps = helps;
    }
}
