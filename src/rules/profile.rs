//! What a rule set makes use of, so that shared screens ask for nothing else.

use super::{Feature, Figure, Mode, Skill, Switch, Task};

/// Something about a party or a route that not every rule set has a use for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    Supplies,
    MagicItems,
    /// Each member's own level.
    Exhaustion,
    Mounts,
    /// Level, hit dice and hit points.
    Health,
    FastTracking,
    Directions,
    /// Being lost, and miles off course.
    Straying,
    Abundance,
    /// What terrain and weather take off the speed.
    Slowing,
    ConveyanceSpeed,
    /// The aim that the party's jobs serve.
    Aim,
}

pub struct Profile {
    pub switches: &'static [Switch],
    pub figures: &'static [Figure],
    pub modes: &'static [Mode],
    /// The rolls of an ordinary day.
    pub tasks: fn() -> Vec<Task>,
    /// The modifiers that those rolls ask of a person, and of an animal.
    pub skills: &'static [Skill],
    pub animal_skills: &'static [Skill],
    /// The ready-made effects that would do nothing.
    pub idle_features: &'static [Feature],
    pub details: &'static [Detail],
}

impl Profile {
    pub fn uses(&self, detail: Detail) -> bool {
        self.details.contains(&detail)
    }
}
