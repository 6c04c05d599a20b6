//! Making a correction again, on a journey that has changed since it was first made.

use super::sets::with_rules;
use super::{Command, Edit, Member, RuleSet, State, Supplies};

/// `wanted` where the table changed it from `was`, and otherwise what it is `now`.
pub(super) fn changed<T: PartialEq>(was: T, wanted: T, now: T) -> T {
    if wanted == was { now } else { wanted }
}

/// `now`, raised or lowered by as much as the table changed it.
fn shifted(was: u16, wanted: u16, now: u16) -> u16 {
    now.saturating_add(wanted).saturating_sub(was)
}

impl Command {
    /// For a correction that sets many values at once: the same one with the values that `state` has.
    pub fn as_things_stand(&self, state: &State) -> Option<Self> {
        match self {
            Self::Edit(Edit::Member(member)) => {
                state.world.member(member.id).cloned().map(Edit::Member).map(Self::Edit)
            }
            Self::Edit(Edit::Supplies(_)) => Some(Self::Edit(Edit::Supplies(state.world.supplies.clone()))),
            _ => with_rules!(&state.game, rules => rules.as_things_stand(self)),
        }
    }

    /// The correction that changes in `state` only what this one changed from `was`.
    pub fn rebased(&self, was: &Self, state: &State) -> Self {
        match (was, self, self.as_things_stand(state)) {
            (Self::Edit(was), Self::Edit(wanted), Some(Self::Edit(now))) => {
                Self::Edit(wanted.rebased(was, now, state.world.day))
            }
            _ => with_rules!(&state.game, rules => rules.rebased(was, self)).unwrap_or_else(|| self.clone()),
        }
    }
}

impl Edit {
    fn rebased(&self, was: &Self, now: Self, day: u16) -> Self {
        match (was, self, now) {
            (Self::Member(was), Self::Member(wanted), Self::Member(now)) => Self::Member(Member {
                sheet: changed(&was.sheet, &wanted.sheet, &now.sheet).clone(),
                left: changed(was.left, wanted.left, now.left),
                ride: changed(was.ride, wanted.ride, now.ride),
                exhaustion: changed(was.exhaustion, wanted.exhaustion, now.exhaustion),
                damage: changed(was.damage, wanted.damage, now.damage),
                spent: changed(was.spent, wanted.spent, now.spent),
                ..now
            }),
            (Self::Supplies(was), Self::Supplies(wanted), Self::Supplies(now)) => {
                let stock = |of: fn(&Supplies) -> u16| shifted(of(was), of(wanted), of(&now));
                let mut supplies = Supplies {
                    packed: stock(|stores| stores.packed),
                    feed: stock(|stores| stores.feed),
                    half_gallons: stock(|stores| stores.half_gallons),
                    kit_uses: stock(|stores| stores.kit_uses),
                    fresh: now.fresh.clone(),
                    containers: changed(was.containers, wanted.containers, now.containers),
                };
                supplies.set_fresh(day, stock(Supplies::fresh_rations));
                Self::Supplies(supplies)
            }
            _ => self.clone(),
        }
    }
}
