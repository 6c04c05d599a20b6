//! From the inputs that a character builder stores to the numbers on a sheet.

use super::{Imported, quoted};
use crate::rules::{HitDice, Member, Skill, limits};

/// In the order of a character sheet.
pub const ABILITIES: [&str; 6] =
    ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"];
pub const CONSTITUTION: usize = 2;

/// The place in [`ABILITIES`] of the ability that the travel rules use.
pub fn ability(skill: Skill) -> usize {
    use Skill::*;
    match skill {
        Athletics => 0,
        Stealth | Acrobatics => 1,
        Constitution | ConstitutionSave => CONSTITUTION,
        Investigation | Arcana | Nature | History | Religion | NavigatorsTools | CartographersTools => 3,
        Survival | Perception | Medicine | AnimalHandling | Insight | CooksUtensils => 4,
        Persuasion | Deception | Intimidation | Performance => 5,
    }
}

pub fn is_tool(skill: Skill) -> bool {
    matches!(skill, Skill::CartographersTools | Skill::NavigatorsTools | Skill::CooksUtensils)
}

/// The modifier of each score, or a message about the first that is missing or absurd.
pub fn modifiers(name: &str, score: impl Fn(usize) -> Option<i64>) -> Result<[i64; 6], String> {
    let mut modifiers = [0; 6];
    for (index, modifier) in modifiers.iter_mut().enumerate() {
        let score = score(index).filter(|score| (0..=50).contains(score)).ok_or_else(|| {
            format!(
                "{} has no usable {} score. Finish the character, then export it again.",
                quoted(name),
                ABILITIES[index]
            )
        })?;
        *modifier = (score - 10).div_euclid(2);
    }
    Ok(modifiers)
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Training {
    None,
    Half,
    HalfRoundedUp,
    Proficient,
    Expert,
}

impl Training {
    pub fn bonus(self, proficiency: i64) -> i64 {
        [0, proficiency / 2, (proficiency + 1) / 2, proficiency, proficiency * 2][self as usize]
    }
}

impl Imported {
    pub(super) fn set_skill(&mut self, skill: Skill, total: i64, training: Training) {
        let proficient = training >= Training::Proficient;
        if proficient {
            self.sheet.proficient.push(skill);
        }
        self.sheet.expert.extend((training == Training::Expert).then_some(skill));
        // A modifier for these two makes the planner hand out the tools, so it is for their owners only.
        let unwanted = match skill {
            Skill::CartographersTools => !proficient || total == 0,
            Skill::NavigatorsTools => !proficient,
            _ => false,
        };
        if total.abs() > limits::MODIFIER.into() {
            self.note(format!("{} comes to {total:+}, which is out of range.", skill.name()));
        } else if !unwanted {
            self.sheet.set_modifier(skill, Some(total as i8));
        }
    }

    pub(super) fn set_passive(&mut self, score: i64) {
        match score {
            0..=50 => self.sheet.passive_perception = Some(score as i8),
            _ => self.note(format!("Passive Perception comes to {score}, which is out of range.")),
        }
    }

    pub(super) fn add_class(
        &mut self,
        name: &str,
        levels: i64,
        sides: i64,
        spent: i64,
    ) -> Result<(), String> {
        if levels < 0 || i64::from(self.sheet.level()) + levels > limits::LEVEL.into() {
            return Err(format!("{} has a level outside 1 to {}.", quoted(&self.sheet.name), limits::LEVEL));
        }
        // The level is counted in hit dice, so a class with an odd die still needs some.
        let known = HitDice::SIDES.into_iter().find(|&size| i64::from(size) == sides);
        let sides = known.unwrap_or_else(|| {
            self.note(format!(
                "The hit die of {} is not a d6, d8, d10 or d12, so it counts as a d8.",
                quoted(name)
            ));
            8
        });
        self.sheet.hit_dice = self.sheet.hit_dice.plus(HitDice::of(levels as u8, sides));
        self.spent = self.spent.plus(HitDice::of(spent.clamp(0, levels) as u8, sides));
        self.sheet.fast_tracker |= name.to_lowercase().contains("ranger");
        Ok(())
    }

    pub(super) fn set_hit_points(&mut self, max: Option<i64>, damage: i64) {
        match max.filter(|max| (1..=limits::HIT_POINTS.into()).contains(max)) {
            Some(max) => {
                self.sheet.max_hit_points = Some(max as u16);
                self.damage = damage.clamp(0, max) as u16;
            }
            None => self.note("The hit point maximum could not be worked out."),
        }
    }

    pub(super) fn set_exhaustion(&mut self, level: i64) {
        self.exhaustion = level.clamp(0, Member::FATAL_EXHAUSTION.into()) as u8;
        if self.exhaustion == Member::FATAL_EXHAUSTION {
            self.note(format!("Exhaustion {level} is fatal, so they cannot travel until it is lowered."));
        }
    }

    pub(super) fn proficiency(&mut self) -> i64 {
        if self.sheet.level() == 0 {
            self.note("There is no class, so the level and hit dice are unknown.");
        }
        self.sheet.proficiency_bonus().into()
    }
}
