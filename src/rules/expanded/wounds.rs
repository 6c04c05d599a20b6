//! Dressing wounds, and spending hit dice.

use super::{Chore, Expanded, ExpandedEvent, RestPlan};
use crate::rules::{
    Adjustment, HitDice, Member, MemberId, RollKey, RuleSet, Skill, Source, Switch, Task, Turn, World,
};
use serde::{Deserialize, Serialize};

/// What dressing wounds without a healer's kit adds to the DC.
pub const WITHOUT_KIT: i16 = 5;

/// The share of their hit points that a patient has more than.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Band {
    #[default]
    AboveThreeQuarters,
    AboveHalf,
    AboveQuarter,
    Lower,
}

impl Band {
    pub const ALL: [Self; 4] = [Self::AboveThreeQuarters, Self::AboveHalf, Self::AboveQuarter, Self::Lower];

    pub fn of(hit_points: u16, max: u16) -> Self {
        let above = |band: &Self| 4 * u32::from(hit_points) > (3 - *band as u32) * u32::from(max);
        Self::ALL.into_iter().find(above).unwrap_or(Self::Lower)
    }

    pub fn dc(self) -> i16 {
        5 + 5 * self as i16
    }
}

impl RestPlan {
    pub fn band(&self, world: &World, patient: &Member) -> Band {
        let said = || self.bands.iter().find(|entry| entry.0 == patient.id).map(|entry| entry.1);
        world.hit_points(patient).map(|(now, max)| Band::of(now, max)).or_else(said).unwrap_or_default()
    }
}

impl Expanded {
    pub(super) fn dress_wounds(
        &mut self,
        turn: &mut Turn,
        plan: &RestPlan,
        chore: &Chore,
        patients: &[MemberId],
    ) {
        for &patient in patients {
            let world = turn.world();
            let Some(member) = world.member(patient).filter(|member| member.travels()) else { continue };
            let used_kit = world.supplies.kit_uses > 0;
            let dc = plan.band(world, member).dc() + if used_kit { 0 } else { WITHOUT_KIT };
            let key = RollKey { about: patient.0, ..RollKey::nth(chore.who, Task::DressWounds, chore.hour) };
            let well = turn.roll(turn.camp_check(key, Skill::Medicine, Some(dc))).grade.passes();
            self.emit(turn, ExpandedEvent::Dressed { patient, used_kit, well });
        }
    }

    pub(super) fn spend_hit_dice(&mut self, turn: &mut Turn, plan: &RestPlan) {
        for &(who, wanted) in &plan.hit_dice {
            let left = turn.world().member(who).map(Member::hit_dice_left).unwrap_or_default();
            let dressed = self.rest.as_ref().is_some_and(|rest| rest.dressed.contains(&who));
            for (count, sides) in wanted.within(left).sizes() {
                for nth in 0..count {
                    let key = RollKey { about: sides, ..RollKey::nth(who, Task::HitDie, nth) };
                    let check = turn.camp_check(key, Skill::Constitution, None);
                    let healed = turn
                        .roll(check.with_if(dressed, Source::DressedWounds, Adjustment::ADVANTAGE))
                        .total
                        .max(turn.world().on(Switch::Edition2024).into());
                    self.emit(turn, ExpandedEvent::HitDieSpent { who, die: HitDice::of(1, sides), healed });
                    turn.change_hit_points(who, healed.into());
                }
            }
        }
    }
}
