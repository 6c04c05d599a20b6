//! The members of a party: what is on their sheets, and how the road has left them.

use super::limits::{self, require};
use super::{Limit, Refusal};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// A member's place in the roster. Those who leave keep theirs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct MemberId(pub u8);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    #[default]
    Character,
    Companion,
    Animal,
}

/// Anything with a modifier on a sheet that travel can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Skill {
    Survival,
    Perception,
    Investigation,
    Stealth,
    Athletics,
    ConstitutionSave,
    Constitution,
    Medicine,
    AnimalHandling,
    Arcana,
    Nature,
    CartographersTools,
    NavigatorsTools,
    CooksUtensils,
    Acrobatics,
    History,
    Insight,
    Religion,
    Persuasion,
    Deception,
    Intimidation,
    Performance,
}

impl Skill {
    pub const ALL: [Self; 22] = {
        use Skill::*;
        [
            Survival,
            Perception,
            Investigation,
            Stealth,
            Athletics,
            ConstitutionSave,
            Constitution,
            Medicine,
            AnimalHandling,
            Arcana,
            Nature,
            CartographersTools,
            NavigatorsTools,
            CooksUtensils,
            Acrobatics,
            History,
            Insight,
            Religion,
            Persuasion,
            Deception,
            Intimidation,
            Performance,
        ]
    };

    /// As on a character sheet, and in a scene's text.
    pub fn name(self) -> &'static str {
        [
            "Survival",
            "Perception",
            "Investigation",
            "Stealth",
            "Athletics",
            "Constitution save",
            "Constitution",
            "Medicine",
            "Animal Handling",
            "Arcana",
            "Nature",
            "Cartographer’s tools",
            "Navigator’s tools",
            "Cook’s utensils",
            "Acrobatics",
            "History",
            "Insight",
            "Religion",
            "Persuasion",
            "Deception",
            "Intimidation",
            "Performance",
        ][self as usize]
    }

    /// Whether it is a skill proper, rather than a tool, a save or an ability.
    pub fn is_proper(self) -> bool {
        use Skill::*;
        !matches!(
            self,
            Constitution | ConstitutionSave | CartographersTools | NavigatorsTools | CooksUtensils
        )
    }

    /// Whether it is a skill proper that rests on Intelligence or Wisdom.
    pub fn is_mental(self) -> bool {
        self.is_proper()
            && self < Self::Persuasion
            && !matches!(self, Self::Stealth | Self::Athletics | Self::Acrobatics)
    }
}

/// How many d6, d8, d10 and d12.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct HitDice(pub [u8; 4]);

impl HitDice {
    pub const SIDES: [u8; 4] = [6, 8, 10, 12];

    pub fn of(count: u8, sides: u8) -> Self {
        Self(Self::SIDES.map(|size| if size == sides { count } else { 0 }))
    }

    pub fn total(self) -> u16 {
        self.0.iter().map(|&count| u16::from(count)).sum()
    }

    pub fn plus(self, other: Self) -> Self {
        Self(std::array::from_fn(|size| self.0[size].saturating_add(other.0[size])))
    }

    pub fn minus(self, other: Self) -> Self {
        Self(std::array::from_fn(|size| self.0[size].saturating_sub(other.0[size])))
    }

    pub fn within(self, most: Self) -> Self {
        most.minus(most.minus(self))
    }

    pub fn covers(self, other: Self) -> bool {
        other.minus(self).total() == 0
    }

    /// Up to `count` of these dice, largest first.
    pub fn largest(self, mut count: u16) -> Self {
        let mut taken = Self::default();
        for size in (0..4).rev() {
            taken.0[size] = self.0[size].min(u8::try_from(count).unwrap_or(u8::MAX));
            count -= u16::from(taken.0[size]);
        }
        taken
    }

    /// Each size held, largest first, as (count, sides).
    pub fn sizes(self) -> impl Iterator<Item = (u8, u8)> {
        self.0.into_iter().zip(Self::SIDES).rev().filter(|&(count, _)| count > 0)
    }
}

/// What a player tells the app about a member. Only the name is needed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sheet {
    pub name: String,
    pub kind: Kind,
    /// A skill that is not listed is unknown, and is rolled at +0.
    pub modifiers: Vec<(Skill, i8)>,
    pub proficient: Vec<Skill>,
    /// Those with Expertise, whose modifier holds the proficiency bonus twice already.
    pub expert: Vec<Skill>,
    pub passive_perception: Option<i8>,
    /// One for each level; none where the level was not given.
    pub hit_dice: HitDice,
    pub max_hit_points: Option<u16>,
    pub fast_tracker: bool,
    /// The player reads out the die rather than the total.
    pub gives_bare_die: bool,
}

impl Sheet {
    pub fn named(name: &str, kind: Kind) -> Self {
        Self { name: name.to_owned(), kind, ..Self::default() }
    }

    pub fn entered(&self, skill: Skill) -> Option<i8> {
        self.modifiers.iter().find(|entry| entry.0 == skill).map(|entry| entry.1)
    }

    /// The modifier to roll with. Constitution stands in for its save, and never the other way round.
    pub fn modifier(&self, skill: Skill) -> Option<i8> {
        self.entered(skill)
            .or_else(|| self.entered(Skill::Constitution).filter(|_| skill == Skill::ConstitutionSave))
    }

    pub fn set_modifier(&mut self, skill: Skill, value: Option<i8>) {
        self.modifiers.retain(|entry| entry.0 != skill);
        self.modifiers.extend(value.map(|value| (skill, value)));
    }

    pub fn level(&self) -> u16 {
        self.hit_dice.total()
    }

    /// A change of level goes to the class with the most dice; d8 if there is none yet.
    pub fn set_level(&mut self, level: u8) {
        let now = self.hit_dice;
        let sides = now.sizes().max_by_key(|size| size.0).map_or(8, |size| size.1);
        let gained = u16::from(level).saturating_sub(now.total()) as u8;
        self.hit_dice = now.largest(level.into()).plus(HitDice::of(gained, sides));
    }

    pub fn proficiency_bonus(&self) -> i8 {
        2 + (self.level().clamp(1, 20) as i8 - 1) / 4
    }

    pub fn passive(&self) -> i16 {
        let derived = 10 + i16::from(self.modifier(Skill::Perception).unwrap_or(0));
        self.passive_perception.map_or(derived, i16::from)
    }

    pub fn validate(&self) -> Result<(), Refusal> {
        if self.name.trim().is_empty() {
            return Err(Refusal::Nameless);
        }
        limits::name(&self.name)?;
        let modifiers = -limits::MODIFIER..=limits::MODIFIER;
        require(
            self.modifiers.iter().all(|entry| modifiers.contains(&entry.1))
                && self.passive_perception.is_none_or(|score| (0..=50).contains(&score))
                && self.level() <= limits::LEVEL
                && self.max_hit_points.is_none_or(|max| (1..=limits::HIT_POINTS).contains(&max)),
            Limit::Number,
        )
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ride {
    #[default]
    OnFoot,
    Riding(MemberId),
    Carried,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub id: MemberId,
    pub sheet: Arc<Sheet>,
    pub left: bool,
    pub ride: Ride,
    pub exhaustion: u8,
    /// Hit points below the maximum; always 0 where they are not tracked.
    pub damage: u16,
    pub spent: HitDice,
    pub hungry_days: u16,
}

impl Member {
    pub const FATAL_EXHAUSTION: u8 = 6;

    pub fn new(id: MemberId, sheet: Sheet) -> Self {
        Self {
            id,
            sheet: Arc::new(sheet),
            left: false,
            ride: Ride::OnFoot,
            exhaustion: 0,
            damage: 0,
            spent: HitDice::default(),
            hungry_days: 0,
        }
    }

    pub fn travels(&self) -> bool {
        !self.left && self.exhaustion < Self::FATAL_EXHAUSTION
    }

    /// Whether they are at 0 hit points.
    pub fn is_down(&self) -> bool {
        self.sheet.max_hit_points.is_some_and(|max| self.damage >= max)
    }

    pub fn is_animal(&self) -> bool {
        self.sheet.kind == Kind::Animal
    }

    pub fn hit_dice_left(&self) -> HitDice {
        self.sheet.hit_dice.minus(self.spent)
    }

    /// Takes a new sheet, keeping as much of the journey's wear as still fits it.
    pub fn rewrite(&mut self, sheet: Arc<Sheet>) {
        self.damage = self.damage.min(sheet.max_hit_points.unwrap_or(0));
        self.spent = self.spent.within(sheet.hit_dice);
        self.sheet = sheet;
    }

    pub(super) fn validate_condition(&self) -> Result<(), Refusal> {
        require(
            self.exhaustion <= Self::FATAL_EXHAUSTION
                && self.damage <= self.sheet.max_hit_points.unwrap_or(0)
                && self.sheet.hit_dice.covers(self.spent),
            Limit::Number,
        )
    }
}
