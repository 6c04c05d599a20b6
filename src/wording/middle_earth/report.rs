//! What came of a shift or a night.

use crate::rules::middle_earth::{MiddleEarth, MiddleEarthCommand, MiddleEarthEvent, Shift, Tracks};
use crate::rules::{Command, Event, Task};
use crate::wording::report::{Reporter, cause};
use crate::wording::units::plain;
use crate::wording::{Line, Phrase, Tone, names};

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
        MiddleEarthEvent::Checked { task: Task::Tracking, passed: true } => {
            Phrase::plain("The DM says what tracks are found.")
        }
        MiddleEarthEvent::Morale { from, to, cause: why } => {
            Phrase::new(tone(from, to), format!("Morale {}, from {}.", plain(-i32::from(*to)), cause(*why)))
                .about("morale")
        }
        MiddleEarthEvent::Exhaustion { from, to, cause: why } => {
            Phrase::new(tone(from, to), format!("Exhaustion {to}, from {}.", cause(*why))).about("exhaustion")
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
    let (world, units) = (voice.world, voice.units);
    reporter.tell_the_way();
    for (task, well, badly) in [
        (Task::Pathfinding, "keeps to the way", "loses the way more than once"),
        (Task::Foraging, "finds food", "comes back empty-handed"),
    ] {
        if let Some(roll) = reporter.best(task) {
            reporter.say(&format!(
                "{} {}.",
                voice.name(roll.check.key.who),
                if roll.grade.passes() { well } else { badly }
            ));
        }
    }
    reporter.tell_where_it_ends();
    let last = world.route.locate(reporter.passage.after.world.at - crate::rules::Distance(1)).0;
    let first = world.route.locate(world.at).0;
    for stage in (first..=last.max(first)).take(3) {
        let (pace, mode) = (shift.plan.pace, shift.mode(world, stage));
        let half_day = crate::rules::Distance(pace.daily_distance(mode, &world.rules).0 / 2);
        let way = names::mode(mode).to_ascii_lowercase();
        let mut line = Line::from(
            Phrase::plain(format!("{} {way}: {} a shift", names::shift_pace(pace), units.distance(half_day)))
                .about("distance"),
        );
        if shift.tired >= 2 {
            line.say(&format!(
                "{} for exhaustion {}",
                if shift.tired >= 4 { "quartered" } else { "halved" },
                shift.tired
            ));
        }
        if shift.is_slowed(world, stage) {
            line.say("halved for Pathfinding");
        }
        if !reporter.report.changes.contains(&line) {
            reporter.report.changes.push(line);
        }
    }
    for duty in shift.plan.duties.iter().filter(|duty| duty.waived && shift.march.elapsed.0 == 0) {
        reporter.note(Phrase::plain(format!("The DM waived {}.", names::task(duty.task))));
    }
}
