//! The dice handed to the engine: the app's, and the numbers that the table calls.

use super::limits::{self, require};
use super::{Check, Edge, Grade, Limit, Refusal, Roll, RollKey, Skill, Task, Thrown};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro128PlusPlus;
use serde::{Deserialize, Serialize};

/// A number that a player read out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Entry {
    Die(u8),
    Total(i16),
    /// The total that the app's die showed a player beforehand.
    Shown(i16),
}

impl Entry {
    /// The number, and whether it is the bare die.
    pub fn as_read_out(self) -> (i16, bool) {
        match self {
            Self::Die(face) => (face.into(), true),
            Self::Total(total) | Self::Shown(total) => (total, false),
        }
    }
}

/// The DM's say on one check.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ruling {
    pub dc: Option<i16>,
    pub skill: Option<Skill>,
    pub edge: Option<Edge>,
    pub bonus: i8,
    pub outcome: Option<Grade>,
}

/// What the table has said about one roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Call {
    pub key: RollKey,
    pub entry: Option<Entry>,
    pub ruling: Ruling,
}

impl Call {
    pub const TOTALS: std::ops::RangeInclusive<i16> = -20..=80;

    pub fn blank(key: RollKey) -> Self {
        Self { key, entry: None, ruling: Ruling::default() }
    }

    pub fn find(calls: &[Self], key: RollKey) -> Option<&Self> {
        calls.iter().find(|call| call.key == key)
    }

    /// Changes what has been said of one roll. A call that says nothing is dropped.
    pub fn change(calls: &mut Vec<Self>, key: RollKey, change: &dyn Fn(&mut Self)) {
        let mut call = Self::find(calls, key).copied().unwrap_or(Self::blank(key));
        change(&mut call);
        calls.retain(|other| other.key != key);
        calls.extend((call != Self::blank(key)).then_some(call));
    }

    /// Whether its total is more than the die gives with any likely modifier.
    pub(super) fn is_past_belief(&self) -> bool {
        let most = i16::from(self.key.sides()) + if self.key.task == Task::HitDie { 10 } else { 30 };
        matches!(self.entry, Some(Entry::Total(total) | Entry::Shown(total)) if total > most)
    }

    pub(super) fn validate(&self) -> Result<(), Refusal> {
        let sides = if self.key.task == Task::HitDie { self.key.about } else { 20 };
        match self.entry {
            Some(Entry::Die(face)) if !(1..=sides).contains(&face) => {
                return Err(Refusal::NoSuchFace(self.key.who));
            }
            Some(Entry::Total(total) | Entry::Shown(total)) => {
                require(Self::TOTALS.contains(&total), Limit::Number)?
            }
            _ => {}
        }
        let Ruling { dc, bonus, .. } = self.ruling;
        let dc_in_range = dc.is_none_or(|dc| (0..=limits::DC).contains(&dc));
        require(dc_in_range && bonus.unsigned_abs() <= limits::MODIFIER as u8, Limit::Number)
    }
}

/// The app's dice are a function of the seed, the turn and the roll's key, so that mending one
/// number, or replaying a leg up to an interruption, never rerolls another.
#[derive(Clone, Copy, Debug)]
pub struct Dice<'a> {
    seed: u64,
    /// Rolls that the app made when this step was played before. They come up the same.
    kept: &'a [&'a Roll],
    is_preview: bool,
}

impl<'a> Dice<'a> {
    pub fn seeded(seed: u64) -> Self {
        Self { seed, kept: &[], is_preview: false }
    }

    /// Dice for showing a form. Nothing is rolled but what is `kept`, and no event springs.
    pub fn preview(seed: u64, kept: &'a [&'a Roll]) -> Self {
        Self { seed, kept, is_preview: true }
    }

    pub fn keeping(self, kept: &'a [&'a Roll]) -> Self {
        Self { kept, ..self }
    }

    pub fn is_preview(&self) -> bool {
        self.is_preview
    }

    pub(super) fn stream(&self, turn: u32, label: [u8; 4]) -> Xoshiro128PlusPlus {
        let place = u64::from(turn) << 32 | u64::from(u32::from_le_bytes(label));
        Xoshiro128PlusPlus::seed_from_u64(self.seed.wrapping_mul(0xD134_2543_DE82_EF95) ^ place)
    }

    pub(crate) fn roll(&self, turn: u32, check: Check, entry: Option<Entry>) -> Roll {
        let key = check.key;
        let mut stream = self.stream(turn, [key.who.0, key.task as u8, key.nth, key.about]);
        let mut die = |sides: u8| stream.random_range(1..=u32::from(sides)) as u8;
        let sides = check.sides();
        let (pair, spare) = ([die(sides), die(sides)], die(sides));
        let before = self.kept.iter().find(|roll| roll.check.key == key);
        let fits = |faces: [u8; 3]| faces.iter().all(|face| (1..=sides).contains(face));
        let gives = |total| {
            i16::from(check.keeping().face(pair, spare)) + i16::from(check.modifier.unwrap_or(0)) == total
        };
        let thrown = match (entry, before.map(|roll| roll.thrown)) {
            (Some(Entry::Die(face)), _) => Thrown::Die(face),
            // What was shown stands, even if the die would now give something else.
            (Some(Entry::Shown(total)), _) if !self.is_preview && gives(total) => Thrown::App { pair, spare },
            (Some(Entry::Total(total) | Entry::Shown(total)), _) => Thrown::Total(total),
            (None, Some(kept @ Thrown::App { pair, spare })) if fits([pair[0], pair[1], spare]) => kept,
            (None, _) if self.is_preview => Thrown::Pending,
            (None, _) => Thrown::App { pair, spare },
        };
        let extras = match before.filter(|roll| roll.check.extra_dice().eq(check.extra_dice())) {
            Some(roll) => roll.extras.clone(),
            None => check.extra_dice().map(die).collect(),
        };
        Roll::new(check, thrown, extras)
    }
}
