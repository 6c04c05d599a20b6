//! A check as data. The form's preview, the odds, the roll and the explanation all read it.

use super::{Call, EffectId, Grade, Land, MemberId, Skill, Task, World};
use serde::{Deserialize, Serialize};

impl Task {
    pub fn is_save(self) -> bool {
        matches!(self, Self::ForcedMarch | Self::AnimalRest | Self::Thirst | Self::Exposure)
    }

    /// Whether the players may not see the roll at all.
    pub fn is_blind(self) -> bool {
        matches!(self, Self::Navigate | Self::FollowQuarry)
    }

    /// Whether its DC is printed in the rules, and so gives nothing away.
    pub fn has_open_dc(self) -> bool {
        use Task::*;
        matches!(self, ForcedMarch | Camouflage | Cook | Fortify | DressWounds | Thirst | Exposure)
    }
}

/// Names one roll within a leg or a rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RollKey {
    pub who: MemberId,
    pub task: Task,
    /// Which hour, watch or die, where a member rolls for one task more than once.
    pub nth: u8,
    /// The patient, the item, the size of the hit die, the climate or a table's own activity.
    pub about: u8,
}

impl RollKey {
    pub fn new(who: MemberId, task: Task) -> Self {
        Self::nth(who, task, 0)
    }

    pub fn nth(who: MemberId, task: Task, nth: u8) -> Self {
        Self { who, task, nth, about: 0 }
    }

    pub fn sides(self) -> u8 {
        if self.task == Task::HitDie { self.about.clamp(1, 20) } else { 20 }
    }
}

/// Where a modifier, an advantage or a disadvantage comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Source {
    SlowPace,
    NormalPace,
    FastPace,
    Exhaustion(u8),
    Scout(MemberId),
    Effect(EffectId),
    Dm,
    Night,
    WatchingNotScouting,
    InCamp,
    GuideMissed,
    AmpleFood,
    ScantFood,
    DressedWounds,
    Distracted,
    Surprised,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Edge {
    Advantage,
    Plain,
    Disadvantage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Adjustment {
    Bonus(i8),
    /// An extra die of so many sides.
    Die(u8),
    Edge(Edge),
    LeastRoll(u8),
    RerollOnes,
    /// The DM set the DC, the skill or the outcome.
    Overruled,
}

impl Adjustment {
    pub const ADVANTAGE: Self = Self::Edge(Edge::Advantage);
    pub const DISADVANTAGE: Self = Self::Edge(Edge::Disadvantage);

    pub fn bonus(self) -> i16 {
        if let Self::Bonus(bonus) = self { bonus.into() } else { 0 }
    }
}

/// Something that the journey adds to a check, beyond what the sheet says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Factor {
    pub source: Source,
    pub adjustment: Adjustment,
}

/// How tired the one who rolls is, and what that does.
#[derive(Clone, Copy, Debug)]
pub enum Fatigue {
    /// Disadvantage on checks from level 1, and on saves from level 3.
    Classic(u8),
    /// −2 a level on every d20.
    Revised(u8),
}

impl Fatigue {
    fn factor(self, task: Task) -> Option<Factor> {
        let (level, adjustment) = match self {
            Self::Classic(level) if level >= if task.is_save() { 3 } else { 1 } => {
                (level, Adjustment::DISADVANTAGE)
            }
            Self::Revised(level @ 1..=6) => (level, Adjustment::Bonus(-2 * level as i8)),
            _ => return None,
        };
        Some(Factor { source: Source::Exhaustion(level), adjustment })
    }
}

/// What a rule asks for; [`World::check`] adds what the member brings to it.
#[derive(Clone, Copy, Debug)]
pub struct Ask {
    pub key: RollKey,
    pub skill: Skill,
    pub dc: Option<i16>,
    pub land: Land,
    pub fatigue: Fatigue,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Check {
    pub key: RollKey,
    pub skill: Skill,
    /// The sheet's modifier, which a called total already holds. Unknown counts as +0.
    pub modifier: Option<i8>,
    pub factors: Vec<Factor>,
    pub dc: Option<i16>,
    /// The outcome that the DM has decided on.
    pub ruled: Option<Grade>,
}

impl Check {
    pub fn with(mut self, source: Source, adjustment: Adjustment) -> Self {
        self.factors.push(Factor { source, adjustment });
        self
    }

    pub fn with_if(self, applies: bool, source: Source, adjustment: Adjustment) -> Self {
        if applies { self.with(source, adjustment) } else { self }
    }

    pub fn sides(&self) -> u8 {
        self.key.sides()
    }

    fn adjustments(&self) -> impl Iterator<Item = Adjustment> {
        self.factors.iter().map(|factor| factor.adjustment)
    }

    /// Any advantage and any disadvantage cancel, unless the DM has said which it is.
    pub fn edge(&self) -> Edge {
        let (mut favored, mut hindered) = (false, false);
        for factor in &self.factors {
            match factor.adjustment {
                Adjustment::Edge(edge) if factor.source == Source::Dm => return edge,
                Adjustment::Edge(Edge::Advantage) => favored = true,
                Adjustment::Edge(Edge::Disadvantage) => hindered = true,
                _ => {}
            }
        }
        match (favored, hindered) {
            (true, false) => Edge::Advantage,
            (false, true) => Edge::Disadvantage,
            _ => Edge::Plain,
        }
    }

    /// The journey's flat modifiers, summed.
    pub fn bonus(&self) -> i16 {
        self.adjustments().map(Adjustment::bonus).fold(0, i16::saturating_add)
    }

    pub fn extra_dice(&self) -> impl Iterator<Item = u8> {
        self.adjustments().filter_map(|adjustment| {
            if let Adjustment::Die(sides) = adjustment { Some(sides.max(1)) } else { None }
        })
    }

    /// The totals that a player could call for it, if the sheet's modifier is known.
    pub fn callable(&self) -> Option<std::ops::RangeInclusive<i16>> {
        self.modifier.map(i16::from).map(|modifier| 1 + modifier..=i16::from(self.sides()) + modifier)
    }

    pub fn keeping(&self) -> Keeping {
        let floors = self
            .adjustments()
            .map(|adjustment| if let Adjustment::LeastRoll(least) = adjustment { least } else { 1 });
        Keeping {
            edge: self.edge(),
            rerolls_ones: self.adjustments().any(|adjustment| adjustment == Adjustment::RerollOnes),
            least_roll: floors.max().unwrap_or(1),
        }
    }

    pub fn grade(&self, total: i16) -> Grade {
        self.ruled.unwrap_or_else(|| Grade::of(total, self.dc))
    }
}

/// How a check picks the die that counts.
#[derive(Clone, Copy, Debug)]
pub struct Keeping {
    pub edge: Edge,
    pub rerolls_ones: bool,
    pub least_roll: u8,
}

impl Keeping {
    /// The pair, once the spare has replaced a 1.
    pub fn rerolled(self, pair: [u8; 2], spare: u8) -> [u8; 2] {
        match pair {
            [1, second] if self.rerolls_ones => [spare, second],
            [first, 1] if self.rerolls_ones => [first, spare],
            _ => pair,
        }
    }

    pub fn face(self, pair: [u8; 2], spare: u8) -> u8 {
        let [first, second] = self.rerolled(pair, spare);
        let kept = match self.edge {
            Edge::Advantage => first.max(second),
            Edge::Plain => first,
            Edge::Disadvantage => first.min(second),
        };
        kept.max(self.least_roll)
    }
}

impl World {
    /// Builds a check. Exhaustion, effects and the DM's ruling enter here and nowhere else.
    pub fn check(&self, ask: Ask, calls: &[Call]) -> Check {
        let Ask { key, land, .. } = ask;
        let ruling = self.ruling(key, Call::find(calls, key).map(|call| call.ruling).unwrap_or_default());
        let skill = ruling.skill.unwrap_or(ask.skill);
        let mut factors = Vec::new();
        if let Some(member) = self.member(key.who).filter(|_| key.task != Task::HitDie) {
            factors.extend(ask.fatigue.factor(key.task));
            for effect in self.effects.iter().filter(|effect| effect.scope.covers(key.task, skill)) {
                factors.extend(effect.factors(member, skill, land));
            }
        }
        let overruled = ruling.dc.is_some() || ruling.skill.is_some() || ruling.outcome.is_some();
        let rulings = [
            ruling.edge.map(Adjustment::Edge),
            (ruling.bonus != 0).then_some(Adjustment::Bonus(ruling.bonus)),
            overruled.then_some(Adjustment::Overruled),
        ];
        for adjustment in rulings.into_iter().flatten() {
            factors.push(Factor { source: Source::Dm, adjustment });
        }
        let modifier = self.member(key.who).and_then(|member| member.sheet.modifier(skill));
        Check { key, skill, modifier, factors, dc: ruling.dc.or(ask.dc), ruled: ruling.outcome }
    }
}
