//! What can happen under the Expanded rules, and what each happening does to the state.

use super::{Defences, Due, Expanded, Found, Leg, Lodging, Meal, Recovery, Rest, Site, Supper, Today};
use crate::rules::{Cause, HitDice, ItemId, Member, MemberId, Minutes, World, limits};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ExpandedEvent {
    LegBegun(Box<Leg>),
    /// The leg's map value as the party rates it; none without a mapper.
    Mapped(Option<u8>),
    MapCorrected(u16),
    Marched(Minutes),
    Foraged {
        who: MemberId,
        rations: u16,
        gallons: u16,
    },
    LegEnded {
        camps: bool,
    },
    Searched {
        found: Option<Found>,
        in_place: bool,
    },
    Due(Due),
    RestBegun(Box<Rest>),
    SiteSet(Site),
    HourWorked,
    Built(Defences),
    Cooked(Meal),
    NothingToCook,
    CouldNotAttune(MemberId, ItemId),
    Dressed {
        patient: MemberId,
        used_kit: bool,
        well: bool,
    },
    HitDieSpent {
        who: MemberId,
        die: HitDice,
        healed: i16,
    },
    AnimalsTended(bool),
    AnimalRestless(MemberId),
    Watched {
        who: MemberId,
        nth: u8,
        /// None after a ruled failure.
        score: Option<i16>,
    },
    Ate(Supper),
    /// A level of exhaustion that stays until that want is met.
    Deprived(MemberId, Cause),
    Disturbed {
        starts: Minutes,
        woken: Option<Minutes>,
    },
    /// `stuck`: somebody exhausted did not recover.
    Rested {
        recoveries: Vec<Recovery>,
        comfortable: bool,
        stuck: bool,
    },
    RestEnded {
        finished: bool,
    },
    NewDay {
        spoiled: u16,
    },
    /// See [`Leg::unsaved_since`].
    DiceDue(Minutes),
    /// The leg is to be rolled again, for the time that it had left.
    LegBroken(Minutes),
    /// A night outside any haven, which restarts the count of hours marched.
    Dozed,
}

impl ExpandedEvent {
    pub(super) fn apply(&self, rules: &mut Expanded, world: &mut World) {
        if let Some(rest) = &mut rules.rest {
            self.apply_to_rest(rest);
        } else if let (Self::Watched { who, score, .. }, Some(leg)) = (self, &mut rules.leg) {
            leg.watch.push((*who, *score));
        }
        let stores = &mut world.supplies;
        match self {
            Self::LegBegun(leg) => {
                if !leg.search_only {
                    rules.habits.legs[usize::from(rules.today.legs > 0)] = Some(leg.plan.clone());
                    rules.habits.pace = Some(leg.plan.eased_from.unwrap_or(leg.plan.pace));
                }
                (rules.today.searched_on, rules.today.left_over) = (leg.search_only, None);
                rules.leg = Some((**leg).clone());
                rules.found = None;
            }
            Self::Mapped(value) => {
                let map = &mut rules.map;
                map.legs = map.legs.saturating_add(1);
                map.mapped = map.mapped.saturating_add(value.is_some().into());
                map.points = map.points.saturating_add(value.unwrap_or(0).into());
            }
            Self::MapCorrected(error) => rules.map.points = rules.map.points.saturating_sub(*error),
            Self::Marched(time) => {
                rules.marched += *time;
                rules.due = Due::Leg;
                if let Some(leg) = &mut rules.leg {
                    leg.march.elapsed += *time;
                }
            }
            Self::Foraged { rations, gallons, .. } => {
                stores.add_fresh(world.day, *rations);
                stores.half_gallons =
                    stores.half_gallons.saturating_add(gallons.saturating_mul(2)).min(limits::STOCK);
            }
            Self::DiceDue(before) => rules
                .leg
                .iter_mut()
                .for_each(|leg| (leg.unsaved_since, leg.foraged) = (Some(*before), Vec::new())),
            Self::LegBroken(left) => {
                (rules.today.heading, rules.today.left_over) =
                    (rules.leg.take().map(|leg| leg.gait), Some(*left));
            }
            Self::LegEnded { camps } => end_leg(rules, *camps),
            Self::Searched { found, in_place } => {
                rules.found = *found;
                rules.today.searched_in_place |= in_place;
                rules.due = Due::Camp;
            }
            Self::Due(due) => rules.due = *due,
            Self::RestBegun(rest) => {
                let habit =
                    if rest.is_long() { &mut rules.habits.camp } else { &mut rules.habits.short_rest };
                *habit = Some(rest.plan.clone());
                rules.rest = Some((**rest).clone());
            }
            Self::Cooked(meal) => {
                stores.take_fresh(meal.rations);
                rules.today.fed.extend(&meal.fed);
                for &(who, dice) in &meal.refreshed {
                    rules.refreshed.push(who);
                    world.update(who, |member| regain(member, dice));
                }
            }
            Self::Dressed { used_kit, .. } => {
                stores.kit_uses = stores.kit_uses.saturating_sub((*used_kit).into())
            }
            Self::HitDieSpent { who, die, .. } => {
                world.update(*who, |member| member.spent = member.spent.plus(*die))
            }
            Self::AnimalsTended(well) => rules.animals_tended = *well,
            Self::Deprived(who, want) => rules.deprived.push((*who, *want)),
            Self::Ate(supper) => eat(rules, world, supper),
            Self::Rested { recoveries, stuck, .. } => {
                for recovery in recoveries.iter().filter(|recovery| !recovery.is_void()) {
                    world.update(recovery.who, |member| regain(member, recovery.hit_dice));
                }
                rules.restless_nights = if *stuck { rules.restless_nights.saturating_add(1) } else { 0 };
                world.rested_at = Some(world.clock);
                rules.marched = Minutes::ZERO;
                rules.today.exhausting.clear();
                rules.refreshed.clear();
                rules.animals_tended = false;
            }
            Self::Dozed => rules.marched = Minutes::ZERO,
            Self::RestEnded { .. } => {
                let was_long = rules.rest.take().is_some_and(|rest| rest.is_long());
                if was_long || rules.due == Due::Break {
                    rules.due = Due::Leg;
                }
            }
            Self::NewDay { spoiled } => {
                stores.take_fresh(*spoiled);
                // A party that marches through the night is still on its line in the morning.
                let heading = rules.today.heading.filter(|_| rules.marched > Minutes::ZERO);
                rules.today = Today { heading, ..Today::default() };
                rules.found = rules.found.filter(|_| rules.due == Due::Camp);
            }
            _ => {}
        }
    }

    fn apply_to_rest(&self, rest: &mut Rest) {
        match self {
            Self::SiteSet(site) => rest.lodging = rest.lodging.map(|_| Lodging::Camp(*site)),
            Self::HourWorked => rest.hours_worked = rest.hours_worked.saturating_add(1),
            Self::Built(defences) => rest.defences = *defences,
            Self::Dressed { patient, well: true, .. } => rest.dressed.push(*patient),
            Self::AnimalRestless(who) => rest.restless_animals.push(*who),
            Self::Watched { who, nth, score } => rest.watch.push((*who, *nth, *score)),
            Self::Disturbed { starts, woken } => {
                if !rest.is_long() {
                    rest.settled = *starts;
                }
                rest.starts = *starts;
                rest.woken.extend(woken);
            }
            _ => {}
        }
    }
}

fn regain(member: &mut Member, dice: u16) {
    member.spent = member.spent.minus(member.spent.largest(dice));
}

fn end_leg(rules: &mut Expanded, camps: bool) {
    rules.due = if camps { Due::Camp } else { Due::Break };
    let Some(leg) = rules.leg.take().filter(|leg| !leg.search_only) else { return };
    let exhausting = leg.plan.jobs.iter().filter(|job| job.activity.traits().exhausting);
    rules.today.exhausting.extend(exhausting.map(|job| job.who));
    rules.today.legs = rules.today.legs.saturating_add(1);
    rules.today.heading = Some(leg.gait);
}

fn eat(rules: &mut Expanded, world: &mut World, supper: &Supper) {
    let stores = &mut world.supplies;
    stores.take_fresh(supper.fresh);
    stores.packed = stores.packed.saturating_sub(supper.packed);
    stores.feed = stores.feed.saturating_sub(supper.feed);
    stores.half_gallons = stores.half_gallons.saturating_sub(supper.half_gallons);
    for member in world.party.iter_mut().filter(|member| member.travels()) {
        member.hungry_days =
            if supper.hungry.contains(&member.id) { member.hungry_days.saturating_add(1) } else { 0 };
    }
    let thirsty = supper.thirsty.iter().map(|entry| entry.0);
    rules.deprived.retain(|&(who, want)| match want {
        Cause::Hunger => supper.hungry.contains(&who),
        _ => thirsty.clone().any(|other| other == who),
    });
    rules.today.unfed = Some(supper.hungry.iter().copied().chain(thirsty).collect());
}
