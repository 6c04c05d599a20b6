//! The exact odds of one check.

use crate::rules::{
    Aim, Call, Check, Distance, Edge, EffectId, Entry, Grade, Roll, Source, Thrown, When, World,
};

/// The chance of each total that a check can come to.
#[derive(Clone, Debug)]
pub struct Totals {
    lowest: i16,
    chances: Vec<f64>,
}

impl Totals {
    /// A number that the table has already called leaves only the extra dice to chance.
    pub fn of(check: &Check, calls: &[Call]) -> Self {
        let called =
            |thrown| Self { lowest: Roll::new(check.clone(), thrown, Vec::new()).total, chances: vec![1.0] };
        let totals = match Call::find(calls, check.key).and_then(|call| call.entry) {
            Some(Entry::Die(face)) => called(Thrown::Die(face)),
            Some(Entry::Total(total) | Entry::Shown(total)) => called(Thrown::Total(total)),
            None => {
                Self { lowest: i16::from(check.modifier.unwrap_or(0)) + check.bonus(), chances: faces(check) }
            }
        };
        check.extra_dice().fold(totals, Self::plus_die)
    }

    fn plus_die(self, sides: u8) -> Self {
        let mut chances = vec![0.0; self.chances.len() + usize::from(sides) - 1];
        for (index, chance) in self.chances.iter().enumerate() {
            for sum in &mut chances[index..index + usize::from(sides)] {
                *sum += chance / f64::from(sides);
            }
        }
        Self { lowest: self.lowest + 1, chances }
    }

    pub fn iter(&self) -> impl Iterator<Item = (i16, f64)> {
        (self.lowest..).zip(self.chances.iter().copied())
    }

    /// The mean of `value` over the totals.
    pub fn mean(&self, value: &dyn Fn(i16) -> f64) -> f64 {
        self.iter().map(|(total, chance)| chance * value(total)).sum()
    }

    pub fn chance(&self, holds: &dyn Fn(i16) -> bool) -> f64 {
        self.mean(&|total| f64::from(u8::from(holds(total))))
    }

    pub fn chance_to_pass(check: &Check, calls: &[Call]) -> f64 {
        Self::of(check, calls).chance(&|total| check.grade(total) >= Grade::Success)
    }
}

/// The chance of each face counting, indexed by the face.
fn faces(check: &Check) -> Vec<f64> {
    let (sides, keeping) = (check.sides(), check.keeping());
    let mut chances = vec![0.0; usize::from(sides.max(keeping.least_roll)) + 1];
    // A plain roll ignores the second die, so one value of it stands for all.
    let seconds = if keeping.edge == Edge::Plain { sides..=sides } else { 1..=sides };
    let each = 1.0 / (usize::from(sides) * seconds.len()) as f64;
    for first in 1..=sides {
        for second in seconds.clone() {
            let spares = if keeping.rerolls_ones && first.min(second) == 1 { sides } else { 1 };
            for spare in 1..=spares {
                chances[usize::from(keeping.face([first, second], spare))] += each / f64::from(spares);
            }
        }
    }
    chances
}

/// The effects that serve once, and that earlier checks of a step have taken.
#[derive(Clone, Default)]
pub(super) struct UsedUp(Vec<EffectId>);

impl UsedUp {
    /// The check as it stands when its turn comes.
    pub fn next(&mut self, world: &World, mut check: Check) -> Check {
        check.factors.retain(|factor| !matches!(factor.source, Source::Effect(id) if self.0.contains(&id)));
        let serves_once = |source| match source {
            Source::Effect(id) => {
                world.effect(id).filter(|effect| effect.when == When::NextCheck).map(|_| id)
            }
            _ => None,
        };
        self.0.extend(check.factors.iter().filter_map(|factor| serves_once(factor.source)));
        check
    }
}

/// What a leg or a shift is likely to bring.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LegOdds {
    /// Expected miles gained. Miles the wrong way count against it, as they must be walked back.
    pub miles: f64,
    /// The least and the most that can be walked.
    pub range: Option<(Distance, Distance)>,
    pub wrong_way: f64,
    /// That anyone gains a level of exhaustion.
    pub tiring: f64,
    pub morale_loss: f64,
    pub rations: f64,
    pub sneak: Option<i16>,
}

impl LegOdds {
    /// How well it serves an aim. More is better.
    pub fn worth(&self, aim: Aim) -> f64 {
        match aim {
            Aim::Fast | Aim::Usual => self.miles,
            Aim::Safe => -(self.wrong_way + self.tiring + self.morale_loss),
            Aim::Fed => self.rations,
            Aim::Unseen => self.sneak.unwrap_or(i16::MIN).into(),
        }
    }

    pub(super) fn add(&mut self, chance: f64, walked: Distance, gained: Distance) {
        self.miles += chance * gained.in_miles();
        let (least, most) = self.range.unwrap_or((walked, walked));
        self.range = Some((least.min(walked), most.max(walked)));
    }
}
