//! The ready-made effects, from the System Reference Document.

use super::{Adjustment, Boon, Effect, EffectId, EffectName, Land, Member, Scope, Skill, When};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Feature {
    NaturalExplorer,
    Trance,
    HalflingLucky,
    ReliableTalent,
    BardicInspiration,
    Guidance,
    PassWithoutTrace,
    Goodberry,
    CreateFoodAndWater,
    TinyHut,
    Alarm,
}

impl Feature {
    pub const ALL: [Self; 11] = {
        use Feature::*;
        [
            NaturalExplorer,
            Trance,
            HalflingLucky,
            ReliableTalent,
            BardicInspiration,
            Guidance,
            PassWithoutTrace,
            Goodberry,
            CreateFoodAndWater,
            TinyHut,
            Alarm,
        ]
    };

    /// Whether it belongs to one member rather than to the party.
    pub fn is_personal(self) -> bool {
        self as u8 <= Self::Guidance as u8
    }

    /// Whether it is worked out from its bearer's sheet.
    pub fn rests_on_the_sheet(self) -> bool {
        matches!(self, Self::NaturalExplorer | Self::ReliableTalent)
    }

    /// The effect as `bearer` would have it. `land` is the favored terrain, where one is needed.
    pub fn effect(self, id: EffectId, bearer: &Member, land: Land) -> Effect {
        use Boon::*;
        let sheet = &bearer.sheet;
        let proficient = |wanted: fn(Skill) -> bool| {
            Scope::Skills(sheet.proficient.iter().copied().filter(|&skill| wanted(skill)).collect())
        };
        let all = Scope::ChecksAndSaves;
        let (scope, when, boons) = match self {
            Self::NaturalExplorer => {
                let boons = vec![Proficiency, IgnoresTerrain, NeverLost, NeverDistracted, DoubleForage];
                (proficient(Skill::is_mental), When::In(land), boons)
            }
            Self::Trance => (all, When::Always, vec![Trance]),
            Self::HalflingLucky => (all, When::Always, vec![Roll(Adjustment::RerollOnes)]),
            Self::ReliableTalent => {
                let checks = proficient(|skill| skill != Skill::ConstitutionSave);
                (checks, When::Always, vec![Roll(Adjustment::LeastRoll(10))])
            }
            Self::BardicInspiration => (all, When::NextCheck, vec![Roll(Adjustment::Die(6))]),
            Self::Guidance => (Scope::AbilityChecks, When::NextCheck, vec![Roll(Adjustment::Die(4))]),
            Self::PassWithoutTrace => {
                (Scope::Skills(vec![Skill::Stealth]), When::ThisLeg, vec![Roll(Adjustment::Bonus(10))])
            }
            Self::Goodberry => (all, When::Today, vec![Feeds(10)]),
            Self::CreateFoodAndWater => (all, When::Today, vec![Feeds(15), Gallons(30)]),
            Self::TinyHut => (all, When::Today, vec![ComfortableCamp, DefendableCamp]),
            Self::Alarm => (all, When::Today, vec![WakesSleepers]),
        };
        let who = self.is_personal().then_some(bearer.id);
        Effect { id, name: EffectName::Ready(self), who, scope, when, boons }
    }
}
