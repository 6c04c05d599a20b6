//! House rules in words.

use super::units::duration;
use super::{Units, names};
use crate::rules::middle_earth::MODES;
use crate::rules::{Distance, Figure, HouseRules, Minutes, RuleSetId, Speed, Switch};

/// A switch's name, and what it does when it is on.
pub fn switch(switch: Switch) -> (&'static str, &'static str) {
    match switch {
        Switch::Encounters => {
            ("Scenes", "Each stage has a chance by day and by night, and a table to roll on.")
        }
        Switch::ManyScenes => ("Many scenes", "Each stage’s chances are doubled."),
        Switch::Montage => ("Montage", "The party travels by standing orders, and stops only for scenes."),
        Switch::RolledWeather => ("Rolled weather", "Each dawn rolls the weather for the season."),
        Switch::Edition2024 => {
            ("2024 edition", "Exhaustion is −2 a level on every d20, and rests give more hit dice back.")
        }
        Switch::IgnoreSlowest => ("Ignore the slowest", "An exhausted walker does not slow the party."),
        Switch::HalveExactly => ("Halve exactly", "A failed guide halves the speed without rounding down."),
        Switch::NoDaylight => ("No daylight by season", "It is night only when the DM says so."),
        Switch::RidersDoNotSave => {
            ("Riders do not save", "Riders and passengers make no forced-march saves.")
        }
        Switch::PassiveStealth => {
            ("Passive Stealth", "Those who are not sneaking add their passive Stealth to the party’s Sneak.")
        }
        Switch::MappedLegsOnly => {
            ("Mapped legs only", "The map’s grade leaves out the legs that nobody mapped.")
        }
        Switch::RolledProperties => {
            ("Rolled campsites", "A site’s properties are rolled rather than picked.")
        }
        Switch::FreeWatches => ("Free watches", "A watch does not use up a camp activity."),
        Switch::InterruptedSleep => {
            ("Interrupted Sleep", "Without 6 unbroken hours, a character recovers no exhaustion.")
        }
        Switch::NoFood => ("Do not track food", "Everyone is always fed."),
        Switch::Water => {
            ("Track water", "Each person needs a gallon a day apart from food, and two in heat.")
        }
        Switch::PathfindingCostsNothing => {
            ("Pathfinding costs no speed", "A failure still counts against morale.")
        }
        Switch::PaceShiftsDc => ("Pace changes the DC", "−2 when Careful, and +2 when Rushed."),
        Switch::EveryThirdFailure => {
            ("Every third failure", "Morale drops at each third failed check, not just once a day.")
        }
        Switch::Havens => (
            "Long rests only in havens",
            "Outside a town, an inn or a stage marked as a haven, a night is a short rest.",
        ),
        Switch::HourlyExposure => {
            ("Hourly cold and heat", "Their saves come every hour, not once a leg or a night.")
        }
        Switch::HardCamps => {
            ("Hard camps", "From the fourth night without lodging, a camp restores nothing.")
        }
    }
}

pub fn figure_name(figure: Figure) -> String {
    let pace = |rule_set, pace: u8| names::paces(rule_set)[usize::from(pace.min(2))];
    match figure {
        Figure::PaceSpeed(row) => format!("{} pace", pace(RuleSetId::Expanded, row)),
        Figure::BreakCamp => "Breaking camp".to_owned(),
        Figure::Leg => "A leg".to_owned(),
        Figure::MontageScenes => "Scenes in the montage".to_owned(),
        Figure::MiddayBreak => "Midday break".to_owned(),
        Figure::SetUpCamp => "Setting up camp".to_owned(),
        Figure::DailyDistance(row, column) => {
            let mode = names::mode(MODES[usize::from(column.min(2))]).to_ascii_lowercase();
            format!("{} {mode}", pace(RuleSetId::MiddleEarth, row))
        }
    }
}

pub fn figure_value(figure: Figure, value: i64, units: Units) -> String {
    match figure {
        Figure::PaceSpeed(_) => units.speed(Speed(value as i32)),
        Figure::DailyDistance(..) => units.brief(Distance(value)),
        Figure::MontageScenes => value.to_string(),
        _ => duration(Minutes(value as i32)),
    }
}

/// How they differ from the rules as written, whatever the way to play.
pub fn own_differences(rules: &HouseRules, units: Units) -> Vec<String> {
    differences(rules, &HouseRules::default().styled_as(rules), units)
}

/// How `rules` differ from `base`.
pub fn differences(rules: &HouseRules, base: &HouseRules, units: Units) -> Vec<String> {
    let mut changed = Vec::new();
    for (these, others, state) in [(rules, base, "on"), (base, rules, "off")] {
        let only_here = these.switches.iter().filter(|&&one| !others.on(one));
        changed.extend(only_here.map(|&one| format!("{} {state}", switch(one).0)));
    }
    for figure in RuleSetId::ALL
        .into_iter()
        .flat_map(|id| id.profile().figures)
        .copied()
        .chain([Figure::MontageScenes])
        .filter(|&figure| rules.figure(figure) != base.figure(figure))
    {
        changed.push(format!(
            "{} {}",
            figure_name(figure),
            figure_value(figure, rules.figure(figure), units)
        ));
    }
    for id in rules.terrain_ids().into_iter().filter(|&id| rules.terrain(id) != base.terrain(id)) {
        changed.push(format!("{} at DC {}", names::terrain(rules, id), rules.ground(id).dc));
    }
    for own in rules.activities.iter().filter(|&own| !base.activities.contains(own)) {
        changed.push(format!(
            "the activity {} ({})",
            super::isolated(&own.name),
            super::expanded::own_terms(own)
        ));
    }
    let dropped = base.activities.iter().filter(|own| rules.activity(own.job.id).is_none());
    changed.extend(dropped.map(|own| format!("no more {}", super::isolated(&own.name))));
    if rules.calendar != base.calendar {
        changed.push(rules.calendar.as_ref().map_or_else(
            || "no calendar".to_owned(),
            |calendar| format!("a calendar of {} days", calendar.usual_year()),
        ));
    }
    changed
}
