//! What came of a shift or a night.

use crate::rules::middle_earth::{Command, Event, MiddleEarth, Shift, Tracks};
use crate::rules::{Command as AnyCommand, Event as AnyEvent, Task};
use crate::wording::report::{Telling, cause};
use crate::wording::units::plain;
use crate::wording::{Line, Phrase, Tone, names};

pub fn tell(telling: &mut Telling, event: &Event) {
    let tone = |from, to| if to > from { Tone::Bad } else { Tone::Good };
    let phrase = match event {
        Event::Checked { task: Task::Stealth, passed } => {
            let (all, passing) = (
                telling.rolls(Task::Stealth).count(),
                telling.rolls(Task::Stealth).filter(|roll| roll.grade.passes()).count(),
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
        Event::Checked { task: Task::Tracking, passed: false } => Phrase::bad("Any tracks here are missed."),
        Event::Checked { task: Task::Tracking, passed: true } => {
            Phrase::plain("The DM says what tracks are found.")
        }
        Event::Morale { from, to, cause: why } => {
            Phrase::new(tone(from, to), format!("Morale {}, from {}.", plain(-i32::from(*to)), cause(*why)))
                .about("morale")
        }
        Event::Exhaustion { from, to, cause: why } => {
            Phrase::new(tone(from, to), format!("Exhaustion {to}, from {}.", cause(*why))).about("exhaustion")
        }
        Event::TracksSet(Tracks { morale_lost, exhaustion, hungry_days, nights_out }) => {
            Phrase::plain(format!(
                "Morale {}, exhaustion {exhaustion}, hungry days {hungry_days}, nights out {nights_out}.",
                plain(-i32::from(*morale_lost)),
            ))
        }
        _ => return,
    };
    telling.note(phrase);
}

pub fn conclude(telling: &mut Telling, before: &MiddleEarth) {
    let step = &telling.passage.step;
    let begun = step.events.iter().find_map(|event| {
        if let AnyEvent::MiddleEarth(Event::ShiftBegun(shift)) = event { Some(shift) } else { None }
    });
    let lodging = match step.input.command {
        AnyCommand::MiddleEarth(Command::Away(absence)) => return telling.tell_absence(absence),
        AnyCommand::MiddleEarth(Command::Rest { lodging }) => lodging,
        _ => before.night.is_some_and(|night| night.lodging),
    };
    if let Some(shift) = begun.or(before.shift.as_ref()) {
        return conclude_shift(telling, shift);
    }
    telling.report.title = format!("{}: {}", if lodging { "Lodging" } else { "Camp" }, telling.voice.place());
    let words = match lodging {
        _ if telling.passage.after.world.interruption.is_some() => "Something stirs in the night.",
        true => "There is a fire, a hot supper and a real bed.",
        false => telling.pick(&[
            "The company sleeps under the open sky.",
            "The fire burns low, and the stars wheel over.",
            "The night is long, and the ground hard.",
        ]),
    };
    telling.say(words);
}

fn conclude_shift(telling: &mut Telling, shift: &Shift) {
    let voice = telling.voice;
    let (world, units) = (voice.world, voice.units);
    telling.tell_the_way();
    for (task, well, badly) in [
        (Task::Pathfinding, "keeps to the way", "loses the way more than once"),
        (Task::Foraging, "finds food", "comes back empty-handed"),
    ] {
        if let Some(roll) = telling.best(task) {
            telling.say(&format!(
                "{} {}.",
                voice.name(roll.check.key.who),
                if roll.grade.passes() { well } else { badly }
            ));
        }
    }
    telling.tell_where_it_ends();
    let last = world.route.locate(telling.passage.after.world.at - crate::rules::Distance(1)).0;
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
        if !telling.report.changes.contains(&line) {
            telling.report.changes.push(line);
        }
    }
    for duty in shift.plan.duties.iter().filter(|duty| duty.waived && shift.march.elapsed.0 == 0) {
        telling.note(Phrase::plain(format!("The DM waived {}.", names::task(duty.task))));
    }
}
