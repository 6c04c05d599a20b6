//! What a rule set makes use of. Shared screens read this, and never ask which set it is.

use super::{Figure, Mode, Skill, Switch, Task};

pub struct Profile {
    pub switches: &'static [Switch],
    /// The switches that a new journey's form puts in plain sight.
    pub first_switches: &'static [Switch],
    pub figures: &'static [Figure],
    pub modes: &'static [Mode],
    /// The rolls of an ordinary day.
    pub tasks: &'static [Task],
    /// The modifiers that those rolls ask of a person, and of an animal.
    pub skills: &'static [Skill],
    pub animal_skills: &'static [Skill],
    /// Rations, feed, water, and each stage's abundance.
    pub supplies: bool,
    /// Each member has exhaustion, hit dice and a mount of their own.
    pub personal_wear: bool,
    /// A guide who can lead the party astray, and directions to go by.
    pub navigation: bool,
    /// Speed comes from the ground, the weather and each stage's conveyance.
    pub ground_speed: bool,
    /// Everyone has a job on the road and chores in camp, magic items among them.
    pub jobs: bool,
}
