//! The Middle-earth shift rules in our own words, with the figures that the engine uses.

use super::{EXHAUSTION, MORALE};
use crate::rules::middle_earth::{FAILURES_A_DAY, HUNGRY_DAYS, MODES, NIGHTS_IN_CAMP, ShiftPace};
use crate::wording::reference::Topic;
use crate::wording::{Voice, names};

pub fn topics(voice: Voice) -> Vec<Topic> {
    let distances = |pace: ShiftPace| {
        let cells = MODES.map(|mode| voice.units.brief(pace.daily_distance(mode, &voice.world.rules)));
        format!("{}\t{}", names::shift_pace(pace), cells.join("\t"))
    };
    vec![
        Topic::new("distance", "Shifts and distance",
            "T A day has three 8-hour shifts: two of travel, and one of rest. The table gives a full day’s distance.
             R A shift covers half of it, whatever the terrain. A shift that crosses into another stage goes on in that stage’s manner.
             D Skipping the rest buys a third shift, beyond the daily distance.
             R Shifts count by their hours: one cut short leaves the others to travel, and only travel beyond 16 hours skips the rest. A third shift that ends at a town has its night in lodging, and still costs its level. A party that arrives before that shift is out has skipped no rest.")
        .table("Pace\tOn foot\tOn horse\tBy boat", &mut ShiftPace::ALL.into_iter().map(distances)),
        Topic::new("shift", "The four checks",
            "T Every travelling shift calls for Pathfinding, Tracking and Foraging by one character each, and Stealth by the group.
             R The DC is the terrain’s, plus the weather. The three single checks use Survival, and one character may take several. Failed Pathfinding halves the shift’s speed. Failed Tracking and Stealth are the DM’s to answer.
             S A group check passes when at least half succeed.
             R A check that the DM waives is neither a success nor a failure."),
        Topic::new("morale", "Morale", &format!(
            "T {FAILURES_A_DAY} failed checks in a day cost the party a level of morale. A long rest gives one back.
             R The loss comes at once, and once a day. The effects add up, and last while morale is that low."))
        .table("Morale\tEffect", &mut (1..).zip(MORALE).map(|(level, effect): (u8, _)| format!("−{level}\t{effect}"))),
        Topic::new("exhaustion", "Exhaustion",
            "T This rule set has its own exhaustion. A long rest removes one level.
             R It is one number for the whole party, and its effects add up, from the next shift on. It slows horses and boats too.")
        .table("Level\tEffect", &mut (1..).zip(EXHAUSTION).map(|(level, effect): (u8, _)| format!("{level}\t{effect}"))),
        Topic::new("night", "The end of a day", &format!(
            "T Skipping the rest costs a level of exhaustion. So do {HUNGRY_DAYS} days in a row of failed Foraging, and camping for more than {NIGHTS_IN_CAMP} nights without lodging in a town.
             R Recovery comes first, then hunger, then the camp, so a penalty is still felt in the morning.
             R A day is hungry when every Foraging check in it failed. Lodging restarts both counts. Each night past the limit costs a level, but camping never raises exhaustion above 5. A skipped rest is a night without lodging.")),
    ]
}
