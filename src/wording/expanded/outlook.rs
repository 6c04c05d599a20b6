//! What a table should know about a leg before it rolls.

use super::forms::reassignment;
use crate::planner::LegOdds;
use crate::planner::expanded::{day_ends, reassignments};
use crate::rules::expanded::{Activity, Expanded, FREE_HOURS, LegPlan, LegTerms};
use crate::rules::{Minutes, State};
use crate::wording::sets::Wording;
use crate::wording::units::{clock, duration, percent};
use crate::wording::{Line, Phrase, Voice};

/// The miles and the risks of one pace, a line each.
pub fn pace_outlook(voice: Voice, odds: LegOdds) -> String {
    let mut text = if odds.miles < 0.05 {
        "no headway".to_owned()
    } else {
        format!("≈ {}", voice.units.about(odds.miles))
    };
    let risks = [(odds.wrong_way, "astray"), (odds.tiring, "tiring")];
    for (chance, what) in risks.into_iter().filter(|risk| risk.0 >= 0.005) {
        text += &format!("\n{} {what}", percent(chance));
    }
    if text.contains('\n') { text } else { text + "\nno risk" }
}

/// What changed since yesterday, and what may go wrong.
pub fn leg_outlook(
    voice: Voice,
    state: &State,
    rules: &Expanded,
    plan: &LegPlan,
    terms: &LegTerms,
    odds: LegOdds,
) -> Vec<Line> {
    let (world, mut lines) = (voice.world, Vec::new());
    let mut say = |phrase: Phrase| lines.push(Line::from(phrase));
    if terms.guide == Some(Activity::Navigate) && !plan.anyone_does(Activity::Navigate) {
        say(Phrase::bad("Nobody navigates, so the party will go the wrong way at half speed.")
            .about("navigate"));
    }
    if plan.eased_from.is_some() {
        say(Phrase::plain("The pace is eased to Slow, since haste would gain the party little here.")
            .about("pace"));
    }
    let changed: Vec<_> =
        reassignments(state, rules, plan).into_iter().filter_map(|one| reassignment(voice, one)).collect();
    if !changed.is_empty() {
        say(Phrase::plain(format!("Changed since last time: {}.", changed.join("; "))));
    }
    if world.is_with_a_crew() {
        return lines;
    }
    let over = (rules.marched + plan.length).whole_hours() - FREE_HOURS;
    if over > 0 {
        say(Phrase::bad(format!("This runs {} into a forced march.", duration(Minutes::hours(over))))
            .about("march"));
    }
    let ends = day_ends(world, plan);
    if !plan.dark && world.is_night(ends) {
        let text =
            format!("Today’s travel ends at {}, in the dark, when only a scout can search.", clock(ends));
        say(Phrase::bad(text).about("campsite"));
    }
    if plan.search
        && !plan.stop_at_town
        && !plan.anyone_does(Activity::Scout)
        && !plan.anyone_does(Activity::KeepWatch)
    {
        say(Phrase::bad("With no scout or watcher, finding a campsite takes another hour.").about("campsite"));
    }
    if !(Minutes::hours(3)..=Minutes::hours(5)).contains(&plan.length) {
        say(Phrase::plain("A leg usually lasts 3 to 5 hours."));
    }
    if let Some(result) = odds.sneak {
        say(Phrase::plain(format!("The party’s Sneak should come to about {result}.")).about("sneak"));
    }
    if let Some((words, _)) = rules.map(voice, state).filter(|_| rules.map.mapped > 0) {
        say(Phrase::plain(format!("The map so far: {}", words.replacen(": ", ", ", 1))).about("map"));
    }
    lines
}
