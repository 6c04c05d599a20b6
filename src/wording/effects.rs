//! What an effect does, in a phrase.

use super::units::{list, signed};
use super::{Units, Voice, names};
use crate::rules::expanded::HUT_HOLDS;
use crate::rules::{Adjustment, Boon, Climate, Edge, Effect, Scope, When};

pub fn when(when: When) -> String {
    match when {
        When::Always => "always".to_owned(),
        When::In(land) => format!("in {} terrain", names::land(land).to_ascii_lowercase()),
        When::ThisLeg => "for the next stretch of travel or rest".to_owned(),
        When::Today => "today".to_owned(),
        When::NextCheck => "once".to_owned(),
        When::Through(day) => format!("through day {day}"),
    }
}

pub fn scope(scope: &Scope) -> String {
    match scope {
        Scope::AbilityChecks => "ability checks".to_owned(),
        Scope::ChecksAndSaves => "checks and saves".to_owned(),
        Scope::Skills(skills) if skills.is_empty() => "no skill yet".to_owned(),
        Scope::Skills(skills) => {
            list(&skills.iter().map(|&skill| skill.name().to_owned()).collect::<Vec<_>>())
        }
        Scope::Task(task) => names::task(*task).to_owned(),
    }
}

pub fn adjustment(adjustment: Adjustment) -> String {
    match adjustment {
        Adjustment::Bonus(bonus) => signed(bonus),
        Adjustment::Die(sides) => format!("+d{sides}"),
        Adjustment::Edge(edge) => self::edge(edge).to_ascii_lowercase(),
        Adjustment::LeastRoll(least) => format!("a die of at least {least}"),
        Adjustment::RerollOnes => "a reroll of a 1".to_owned(),
        Adjustment::Overruled => "the DM’s ruling".to_owned(),
    }
}

pub fn edge(edge: Edge) -> &'static str {
    ["Advantage", "Plain roll", "Disadvantage"][edge as usize]
}

/// Of a member who differs from the others.
pub fn difference(boon: Boon) -> &'static str {
    match boon {
        Boon::NeedsNoWater => "Needs no water",
        Boon::NeedsNoSleep => "Needs no sleep",
        Boon::Tireless => "Sheds exhaustion on a short rest",
        Boon::SureFooted => "Ignores difficult ground",
        Boon::Withstands(Climate::Cold) => "Withstands cold",
        _ => "Withstands heat",
    }
}

/// "+10 on Stealth"
pub fn boons(effect: &Effect, units: Units) -> String {
    let boon = |boon: &Boon| match *boon {
        Boon::Roll(what) => format!("{} on {}", adjustment(what), scope(&effect.scope)),
        Boon::Proficiency => {
            format!("the proficiency bonus again on {}, unless with Expertise", scope(&effect.scope))
        }
        Boon::IgnoresTerrain => "terrain does not slow the party".to_owned(),
        Boon::NeverLost => "the party never loses its way".to_owned(),
        Boon::NeverDistracted => "never distracted".to_owned(),
        Boon::DoubleForage => "twice the food from foraging".to_owned(),
        Boon::Trance => "rests in 4 hours".to_owned(),
        Boon::Faster(speed) => format!("the party’s speed changes by {}", units.speed(speed)),
        Boon::Feeds(mouths) => format!("a day’s food for {mouths}"),
        Boon::Gallons(gallons) => format!("{gallons} gallons of water"),
        Boon::ComfortableCamp => format!("a Comfortable camp for {HUT_HOLDS} people"),
        Boon::DefendableCamp => "Defendable at DC 20".to_owned(),
        Boon::EatsFor(0) => "needs no food".to_owned(),
        Boon::EatsFor(mouths) => format!("eats for {mouths}"),
        Boon::NeedsNoWater | Boon::NeedsNoSleep | Boon::Tireless | Boon::SureFooted | Boon::Withstands(_) => {
            difference(*boon).to_ascii_lowercase()
        }
        Boon::WakesSleepers => "wakes the sleepers when something comes".to_owned(),
    };
    if effect.boons.is_empty() {
        "nothing yet".to_owned()
    } else {
        effect.boons.iter().map(boon).collect::<Vec<_>>().join("; ")
    }
}

impl Voice<'_> {
    /// "The party, today: +10 on Stealth"
    pub fn describe(&self, effect: &Effect) -> String {
        let who = effect.who.map_or_else(|| "The party".to_owned(), |who| self.name(who));
        format!("{who}, {}: {}", when(effect.when), boons(effect, self.units))
    }
}
