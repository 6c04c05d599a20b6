//! The ways to play. Each is only a set of the usual switches.

use super::{HouseRules, Profile, Switch};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    FullRules,
    Montage,
    Survival,
}

const HARDSHIPS: [Switch; 3] = [Switch::Water, Switch::InterruptedSleep, Switch::HardCamps];

impl Style {
    pub const ALL: [Self; 3] = [Self::FullRules, Self::Montage, Self::Survival];

    /// The switches that are chosen in plain sight, and so are not listed as house rules.
    pub const SWITCHES: [Switch; 4] =
        [Switch::Encounters, Switch::ManyScenes, Switch::Montage, Switch::RolledWeather];

    pub fn of(rules: &HouseRules, profile: &Profile) -> Self {
        match HARDSHIPS
            .iter()
            .filter(|switch| profile.switches.contains(switch))
            .all(|&switch| rules.on(switch))
        {
            _ if rules.on(Switch::Montage) => Self::Montage,
            true => Self::Survival,
            false => Self::FullRules,
        }
    }

    /// Those rules, changed over to this way to play.
    pub fn applied(self, mut rules: HouseRules, profile: &Profile) -> HouseRules {
        let old = Self::of(&rules, profile);
        if old == self {
            return rules;
        }
        if [old, self].contains(&Self::Survival) {
            let hardships = HARDSHIPS.into_iter().filter(|switch| profile.switches.contains(switch));
            hardships.for_each(|switch| rules.set_switch(switch, self == Self::Survival));
        }
        if [old, self].contains(&Self::Montage) {
            rules.set_switch(Switch::Montage, self == Self::Montage);
            rules.set_switch(Switch::Encounters, self != Self::Montage);
        }
        rules
    }
}

impl HouseRules {
    /// What a new journey starts with: a few scenes, and rolled weather.
    pub fn usual() -> Self {
        Self { switches: vec![Switch::Encounters, Switch::RolledWeather], ..Self::default() }
    }

    /// These rules, with the way to play of `other`.
    pub fn styled_as(mut self, other: &Self) -> Self {
        Style::SWITCHES.into_iter().for_each(|switch| self.set_switch(switch, other.on(switch)));
        self.set_figure(super::Figure::MontageScenes, other.figure(super::Figure::MontageScenes));
        self
    }
}
