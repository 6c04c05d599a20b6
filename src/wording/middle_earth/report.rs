//! What came of a shift or a night.

use crate::rules::middle_earth::{MiddleEarth, MiddleEarthCommand, MiddleEarthEvent, Shift, Tracks};
use crate::rules::{Command, Event, StepKind, Task};
use crate::wording::report::{Reporter, cause};
use crate::wording::units::{count, plain};
use crate::wording::{Phrase, Tone, names};

pub fn tell(reporter: &mut Reporter, event: &MiddleEarthEvent) {
    let tone = |from, to| if to > from { Tone::Bad } else { Tone::Good };
    let phrase = match event {
        MiddleEarthEvent::Checked { task: Task::Stealth, passed } => {
            let (all, passing) = (
                reporter.rolls(Task::Stealth).count(),
                reporter.rolls(Task::Stealth).filter(|roll| roll.grade.passes()).count(),
            );
            match passed {
                true => Phrase::plain(format!(
                    "Stealth passes, with {passing} of {all}: the party goes undetected."
                )),
                false => Phrase::bad(format!(
                    "Stealth fails, with {passing} of {all}: something notices the party."
                )),
            }
        }
        MiddleEarthEvent::Checked { task: Task::Tracking, passed: false } => {
            Phrase::bad("Any tracks here are missed.")
        }
        MiddleEarthEvent::Provisioned(true) => Phrase::good("The party has food for today.").about("night"),
        MiddleEarthEvent::Provisioned(false) => {
            Phrase::bad("Today’s food is lost, unless more is found.").about("night")
        }
        MiddleEarthEvent::Checked { task: Task::Tracking, passed: true }
            if !reporter.voice.world.has_scenes() =>
        {
            Phrase::plain("The DM says what tracks are found.")
        }
        MiddleEarthEvent::Morale { from, to, cause: why } => {
            Phrase::new(tone(from, to), format!("Morale {}, from {}.", plain(-i32::from(*to)), cause(*why)))
                .about("morale")
        }
        MiddleEarthEvent::Exhaustion { from, to, cause: why } => {
            Phrase::new(tone(from, to), format!("Exhaustion {to}, from {}.", cause(*why))).about("exhaustion")
        }
        MiddleEarthEvent::DayEnded { hungry_days: days @ 1.., .. }
            if reporter.passage.step.input.command.kind() != Some(StepKind::Away) =>
        {
            Phrase::plain(format!("{} so far.", count(*days, "hungry day")))
        }
        MiddleEarthEvent::TracksSet(Tracks { morale_lost, exhaustion, hungry_days, nights_out }) => {
            Phrase::plain(format!(
                "Morale {}, exhaustion {exhaustion}, hungry days {hungry_days}, nights out {nights_out}.",
                plain(-i32::from(*morale_lost)),
            ))
        }
        _ => return,
    };
    reporter.note(phrase);
}

pub fn conclude(reporter: &mut Reporter, before: &MiddleEarth) {
    let step = &reporter.passage.step;
    let begun = step.events.iter().find_map(|event| {
        if let Event::MiddleEarth(MiddleEarthEvent::ShiftBegun(shift)) = event { Some(shift) } else { None }
    });
    let lodging = match step.input.command {
        Command::MiddleEarth(MiddleEarthCommand::Away(absence)) => return reporter.tell_absence(absence),
        Command::MiddleEarth(MiddleEarthCommand::Rest { lodging }) => lodging,
        _ => before.night.is_some_and(|night| night.lodging),
    };
    if let Some(shift) = begun.or(before.shift.as_ref()) {
        return conclude_shift(reporter, shift);
    }
    reporter.report.title =
        format!("{}: {}", if lodging { "Lodging" } else { "Camp" }, reporter.voice.place());
    let words = match lodging {
        _ if reporter.passage.after.world.interruption.is_some() => "Something stirs in the night.",
        true if before.has_skipped_rest() => "There is a roof for what is left of the night.",
        true => "There is a fire, a hot supper and a real bed.",
        false => reporter.pick(&[
            "The company sleeps under the open sky.",
            "The fire burns low, and the stars wheel over.",
            "The night is long, and the ground hard.",
        ]),
    };
    reporter.say(words);
}

fn conclude_shift(reporter: &mut Reporter, shift: &Shift) {
    let voice = reporter.voice;

    reporter.tell_the_way();
    for (task, deed) in
        [(Task::Pathfinding, "loses the way more than once"), (Task::Foraging, "comes back empty-handed")]
    {
        if let Some(roll) = reporter.best(task).filter(|roll| roll.grade.fails()) {
            reporter.say(&format!("{} {deed}.", voice.name(roll.check.key.who)));
        }
    }
    reporter.tell_where_it_ends();
    for duty in shift.plan.duties.iter().filter(|duty| duty.waived && shift.march.elapsed.0 == 0) {
        reporter.note(Phrase::plain(format!("The DM waived {}.", names::task(duty.task))));
    }
}
