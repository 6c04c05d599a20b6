//! A chase in words, and the chances that a table races against.

use super::reference::Topic;
use super::units::{clock, percent};
use super::{Gauge, Phrase, Voice, isolated};
use crate::planner::Outlook;
use crate::rules::{Detail, Distance, Guidance, Rival, RuleSetId, Spoor, State, World};

impl Voice<'_> {
    /// "The Red Riders: 6 miles ahead"
    pub fn gap(&self, rival: &Rival, gap: Distance) -> String {
        let side = if rival.is_quarry == (gap >= Distance::ZERO) { "ahead" } else { "behind" };
        format!("{}: {} {side}", isolated(&rival.name), self.units.distance(Distance(gap.0.abs())))
    }

    pub fn spoor(&self, Spoor { rival, gap }: &Spoor) -> String {
        format!(
            "{}, as of day {} at {}",
            self.gap(rival, *gap),
            rival.trail.since.calendar_day(),
            clock(rival.trail.since)
        )
    }

    /// The truth for the DM, and for the players what they last learned.
    pub(super) fn gap_gauge(&self, state: &State) -> Option<Gauge> {
        let (rival, gap) = state.chase()?;
        let side = if rival.is_quarry == (gap >= Distance::ZERO) { "ahead" } else { "behind" };
        let (who, is_secret) =
            (if rival.is_quarry { "quarry" } else { "pursuer" }, state.secrets.rival.is_some());
        let label = format!("{}: {who} {}{side}", self.units.short(), if is_secret { "" } else { "was " });
        Some(Gauge { is_secret, ..Gauge::new(self.units.number(Distance(gap.0.abs())), &label) })
    }
}

pub(super) fn met(name: &str, was_the_quarry: bool) -> Phrase {
    let name = isolated(name);
    if was_the_quarry {
        Phrase::good(format!("The party catches up with {name}."))
    } else {
        Phrase::bad(format!("The party is overtaken by {name}."))
    }
    .about("pursuit")
}

pub(super) fn pursued(total: i16, dc: i16, led: Guidance) -> Phrase {
    let fate = ["loses the trail", "goes the wrong way", "is slowed", "keeps to the trail"][led as usize];
    Phrase::secret(format!(
        "The pursuer tracks with {} against DC {dc}, and {fate}.",
        super::units::plain(total)
    ))
    .about("pursuit")
}

/// "72% in time" and "40% to catch": whichever the journey has.
pub fn stakes(state: &State, outlook: &Outlook) -> Vec<String> {
    let (World { deadline, day, .. }, share) =
        (&state.world, |runs: u32| percent(f64::from(runs) / f64::from(outlook.runs.max(1))));
    let in_time =
        deadline.map(|last| format!("{} in time", share(outlook.in_time(i32::from(last) - i32::from(*day)))));
    let chase = state.chase().map(|(rival, _)| match rival.is_quarry {
        true => format!("{} to catch", share(outlook.met)),
        false => format!("{} to escape", share(outlook.runs - outlook.met)),
    });
    in_time.into_iter().chain(chase).collect()
}

pub(super) fn topic(rule_set: RuleSetId) -> Topic {
    let (going, tracks, pursuer) = match rule_set.profile().uses(Detail::Slowing) {
        true => (
            "Terrain slows it as it does the party.",
            "Track or Read tracks",
            "rolls to track once in each leg, against the Navigation DC or the party’s Sneak, whichever is higher. A near miss halves its speed, and a worse one sends it back at that speed",
        ),
        false => (
            "It has a pace and a mode, and travels two shifts a day.",
            "Tracking",
            "goes at half speed in a shift whose Stealth passed",
        ),
    };
    Topic::new("pursuit", "Pursuit", &format!(
        "R A quarry or a pursuer sets out each day at sunrise, whatever the party does. {going} The meeting is a scene, at the minute that it happens.
        R Off a road, a quarry is caught only after a success at {tracks}. Otherwise the party passes it unawares.
        R A pursuer {pursuer}.
        R The gap is the DM’s secret. The players know it as of their last success at {tracks}. Turning back gives up a quarry."))
}
