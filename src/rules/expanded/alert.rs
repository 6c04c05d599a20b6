//! Who would notice a threat at this moment.

use super::{Activity, Expanded, Job, Leg, Pace, Rest, RestPlan, Traits, Work, passive_perception};
use crate::rules::{
    Alert, Ask, Boon, Call, Land, Lookout, MemberId, Minutes, RollKey, Secrets, Skill, Stance, Task, Then,
    World,
};

pub(super) fn alert(rules: &Expanded, world: &World, secrets: &Secrets, calls: &[Call]) -> Alert {
    let land = world.ground(secrets.stage(world)).land;
    let alert = match (&rules.rest, &rules.leg) {
        (Some(rest), _) => in_camp(rest, world, land, calls),
        (None, Some(leg)) => return on_a_leg(leg, world, secrets, calls),
        (None, None) => {
            let lookouts =
                world.people().map(|member| lookout(world, member.id, Stance::Awake, None, false, land));
            Alert { lookouts: lookouts.collect(), ..Alert::default() }
        }
    };
    Alert { dark: world.is_night(world.clock), ..alert }
}

pub(super) fn on_a_leg(leg: &Leg, world: &World, secrets: &Secrets, calls: &[Call]) -> Alert {
    let unrolled =
        |job: &&Job| world.person(job.who).is_ok() && leg.watch.iter().all(|watch| watch.0 != job.who);
    let check =
        |job| leg.plan.terms(world, secrets).check(world, job, calls).map(|check| leg.with_help(check));
    let watchers = leg.plan.doing(Activity::KeepWatch).filter(|_| !leg.search_only);
    Alert {
        unrolled: watchers.filter(unrolled).filter_map(check).collect(),
        ..on_the_march(leg, world, world.ground(secrets.stage(world)).land)
    }
}

fn stance(traits: Traits, watching: bool) -> Stance {
    match traits {
        _ if watching => Stance::Watching,
        Traits { dangerous: true, .. } => Stance::Away,
        Traits { distracting: true, .. } => Stance::Distracted,
        _ => Stance::Awake,
    }
}

fn lookout(
    world: &World,
    who: MemberId,
    stance: Stance,
    watch: Option<Option<i16>>,
    fast: bool,
    land: Land,
) -> Lookout {
    let (passive, factors) = passive_perception(world, who, stance == Stance::Distracted, fast, land);
    let (stance, perception) = match watch {
        _ if world.member(who).is_some_and(|member| member.is_down()) => (Stance::Down, None),
        _ if stance == Stance::Asleep => (stance, None),
        Some(None) => (Stance::Unaware, None),
        _ => (stance, watch.flatten().max(Some(passive))),
    };
    Lookout { who, stance, perception, rolled: perception > Some(passive), factors }
}

fn on_the_march(leg: &Leg, world: &World, land: Land) -> Alert {
    let people = leg.plan.marchers(world).filter(|member| !member.is_animal());
    let lookouts = people.map(|member| {
        let activity = leg.plan.activity(member.id);
        let watch = leg.watch.iter().find(|watch| watch.0 == member.id).map(|watch| watch.1);
        let stance = stance(activity.traits_in(world), activity == Activity::KeepWatch);
        lookout(world, member.id, stance, watch, leg.plan.pace == Pace::Fast, land)
    });
    Alert {
        lookouts: lookouts.collect(),
        dark: leg.plan.dark || world.is_night(world.clock),
        sneak: leg.sneak,
        scouts: leg.scouts.clone(),
        tracker: leg.tracker,
        choices: vec![Then::GoOn, Then::ShortRest, Then::StopHere],
        ..Alert::default()
    }
}

fn in_camp(rest: &Rest, world: &World, land: Land, calls: &[Call]) -> Alert {
    let asleep = rest.is_long() && world.clock >= rest.starts;
    let alarm = world.party_boon(Boon::WakesSleepers, land);
    let into = (world.clock - if asleep { rest.starts } else { rest.settled }).max(Minutes::ZERO);
    let nth = match (asleep, rest.is_long()) {
        (true, _) => (into.0 / RestPlan::WATCH.0).min(i32::from(rest.plan.watch_count()) - 1),
        (false, true) => into.whole_hours(),
        // A stop on the hour falls in the hour just worked.
        (false, false) => into.whole_hours().min(i32::from(rest.hours_worked) - 1),
    };
    let mut unrolled = Vec::new();
    let lookouts = world.people().map(|member| {
        let who = member.id;
        let chore = rest.plan.chores_of(who).find(|chore| i32::from(chore.hour) == nth);
        let stance = match chore {
            _ if asleep && rest.plan.watches_of(who).any(|watch| i32::from(watch) == nth) => Stance::Watching,
            _ if asleep && alarm.is_none() && !super::rest_plan::is_sleepless(world, who, land) => {
                Stance::Asleep
            }
            Some(chore) if !asleep => stance(chore.work.traits(), chore.work == Work::KeepWatch),
            _ => Stance::Awake,
        };
        let watch = rest
            .watch
            .iter()
            .find(|watch| stance == Stance::Watching && watch.0 == who && i32::from(watch.1) == nth);
        if stance == Stance::Watching
            && watch.is_none()
            && !member.is_down()
            && (0..=u8::MAX.into()).contains(&nth)
        {
            let key = RollKey::nth(who, Task::KeepWatch, nth as u8);
            unrolled.push(world.check(
                Ask { key, skill: Skill::Perception, dc: None, land, fatigue: super::fatigue(world, who) },
                calls,
            ));
        }
        lookout(world, who, stance, watch.map(|watch| watch.2), false, land)
    });
    let lookouts = lookouts.collect();
    let (find_dc, enter_dc) = rest.dcs(world, land);
    Alert {
        lookouts,
        unrolled,
        resting: true,
        find_dc,
        enter_dc,
        traps_dc: rest.defences.traps,
        alarm,
        choices: vec![Then::GoOn, Then::StopHere],
        ..Alert::default()
    }
}
