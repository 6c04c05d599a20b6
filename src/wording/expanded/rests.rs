//! What came of a rest.

use super::legs::tell_watch;
use crate::rules::expanded::{
    Dish, Expanded, ExpandedEvent, Hindrance, Lodging, Meal, Recovery, Rest, Supper,
};
use crate::rules::{Cause, Change, Event, MemberId, Milestone, RuleSet, StepKind, Switch, Task, World};
use crate::wording::report::Reporter;
use crate::wording::units::{clock, count, decimal, duration, list};
use crate::wording::{Line, Phrase, Tone, alert, isolated, names};

pub(super) fn hindrance(hindrance: Hindrance) -> &'static str {
    match hindrance {
        Hindrance::NoHitPoints => "at 0 hit points",
        Hindrance::Restless => "restless all night",
        Hindrance::Uncomfortable => "the camp is not Comfortable",
        Hindrance::Unfed => "short of food or water",
        Hindrance::BrokenSleep => "broken sleep",
    }
}

pub(super) fn tell(reporter: &mut Reporter, event: &ExpandedEvent) {
    let voice = reporter.voice;
    match event {
        ExpandedEvent::Cooked(meal) => tell_meal(reporter, meal),
        ExpandedEvent::NothingToCook => {
            reporter.note(Phrase::bad("There is too little fresh food to cook.").about("cook"))
        }
        ExpandedEvent::CouldNotAttune(who, item) => {
            reporter.note(Phrase::bad(format!(
                "{} cannot attune to {}, which is still unidentified.",
                voice.name(*who),
                voice.item(*item)
            )));
        }
        ExpandedEvent::Dressed { patient, used_kit, well } => {
            if let Some(row) = reporter.report.rows.last_mut() {
                row.detail.say(if *used_kit {
                    "one use of the kit"
                } else {
                    "no kit, so the DC is 5 higher"
                });
            }
            if *well {
                let text = format!(
                    "{}’s wounds are dressed: hit dice are rolled twice in this rest.",
                    voice.name(*patient)
                );
                reporter.note(Phrase::good(text).about("wounds"));
            }
        }
        ExpandedEvent::HitDieSpent { who, healed, .. } => {
            let least = if reporter.last_roll.is_some_and(|roll| roll.total < *healed) {
                ", the least there is"
            } else {
                ""
            };
            reporter.outcome(
                *who,
                Task::HitDie,
                Phrase::good(format!("regains {}{least}", count(*healed, "hit point"))),
            );
        }
        ExpandedEvent::AnimalsTended(well) => reporter.note(Phrase::plain(if *well {
            "The animals are well tended."
        } else {
            "The animals are poorly tended."
        })),
        ExpandedEvent::Deprived(who, want) => {
            let need = if *want == Cause::Hunger { "food" } else { "water" };
            reporter.note(Phrase::plain(format!(
                "That level stays until {} has a full day’s {need}.",
                voice.name(*who)
            )));
        }
        ExpandedEvent::Built(built) if reporter.passage.step.kind() != Some(StepKind::Night) => {
            alert::defences(built.camouflage, built.fortified, built.traps).for_each(|phrase| {
                let line = Line::from(Phrase { tone: Tone::Plain, ..phrase });
                if !reporter.report.changes.contains(&line) {
                    reporter.report.changes.push(line);
                }
            });
        }
        ExpandedEvent::Disturbed { woken: Some(_), .. } => {
            let woken = Line::from(Phrase::plain("The sleepers are woken."));
            reporter.report.changes.retain(|line| *line != woken);
            reporter.report.changes.push(woken);
        }
        ExpandedEvent::Disturbed { .. } => reporter.note(Phrase::plain("The rest is put off by as much.")),
        ExpandedEvent::AnimalRestless(who) => reporter.note(
            Phrase::bad(format!("{} will get nothing from the night.", voice.name(*who))).about("animals"),
        ),
        ExpandedEvent::Watched { who, score, .. } => tell_watch(reporter, *who, *score),
        ExpandedEvent::Ate(supper) => tell_supper(reporter, supper),
        ExpandedEvent::Rested { recoveries, .. } => {
            (reporter.report.sheets, reporter.report.sheets_of) = sheets(reporter, recoveries)
        }
        ExpandedEvent::NewDay { spoiled: spoiled @ 1.. } => {
            reporter
                .note(Phrase::bad(format!("Spoiled: {}.", count(*spoiled, "fresh ration"))).about("food"));
        }
        _ => {}
    }
}

fn tell_meal(reporter: &mut Reporter, meal: &Meal) {
    let voice = reporter.voice;
    let cook = reporter.best(Task::Cook).map(|roll| voice.name(roll.check.key.who)).unwrap_or_default();
    let rations = count(meal.rations, "fresh ration");
    reporter.note(match meal.dish {
        Dish::Spoiled => Phrase::bad(format!("{cook} spoils the meal, and wastes {rations}.")),
        Dish::Plain => {
            Phrase::plain(format!("{cook} makes a plain meal of {rations}, which feeds {}.", meal.fed.len()))
        }
        Dish::Hearty => {
            Phrase::good(format!("{cook} makes a hearty meal of {rations}, which feeds {}.", meal.fed.len()))
        }
    });
    let (mut gains, mut full) = (Vec::new(), Vec::new());
    for (member, dice) in
        meal.refreshed.iter().filter_map(|&(who, dice)| Some((voice.world.member(who)?, dice)))
    {
        let spends_here = reporter.rolls(Task::HitDie).any(|roll| roll.check.key.who == member.id);
        let name = voice.name(member.id);
        match dice.min(member.spent.total()) {
            _ if member.sheet.level() == 0 => gains.push(format!("{name} up to a quarter")),
            0 if spends_here => full.push(member.id),
            // Their spent dice may be on their own sheet alone.
            0 => gains.push(format!("{name} up to {dice} if any are spent")),
            back => gains.push(format!("{name} {back}")),
        }
    }
    if !gains.is_empty() {
        reporter.note(Phrase::plain(format!("Hit dice back: {}.", list(&gains))).about("cook"));
    }
    if !full.is_empty() {
        reporter.note(
            Phrase::plain(format!(
                "No hit die back for {}, who had spent none before the meal.",
                voice.names(&full)
            ))
            .about("cook"),
        );
    }
}

fn tell_supper(reporter: &mut Reporter, supper: &Supper) {
    let voice = reporter.voice;
    let portions = [
        (supper.fresh, "fresh ration"),
        (supper.packed, "packed ration"),
        (supper.feed, "feed"),
        (supper.provided, "provided meal"),
    ];
    let mut used: Vec<_> = portions
        .into_iter()
        .filter(|portion| portion.0 > 0)
        .map(|(number, noun)| count(number, noun))
        .collect();
    used.extend(
        (supper.half_gallons > 0)
            .then(|| format!("{} gallons of water", decimal(i64::from(supper.half_gallons) * 50))),
    );
    let is_away = reporter.passage.step.kind() == Some(crate::rules::StepKind::Away);
    if !(used.is_empty() || is_away && used.len() == 1 && supper.provided > 0) {
        reporter.note(Phrase::plain(format!("Eaten: {}.", list(&used))).about("food"));
    }
    if !supper.hungry.is_empty() {
        reporter
            .note(Phrase::bad(format!("Nothing to eat for {}.", voice.names(&supper.hungry))).about("food"));
    }
    if !supper.thirsty.is_empty() {
        let thirsty: Vec<_> = supper.thirsty.iter().map(|entry| entry.0).collect();
        reporter.note(Phrase::bad(format!("Too little water for {}.", voice.names(&thirsty))).about("food"));
    }
}

/// What the players write on their sheets at dawn. Those who write the same share a line.
fn sheets(reporter: &Reporter, recoveries: &[Recovery]) -> (Vec<Line>, Vec<Vec<MemberId>>) {
    let (mut groups, mut bedtime) = (Vec::<(Line, Vec<MemberId>)>::new(), (*reporter.passage.before).clone());
    // The evening's hit dice and hunger come before the night's gains.
    let is_a_gain = |event: &Event| {
        matches!(
            event,
            Event::Table(Change::Exhaustion { cause: Cause::Rest, .. })
                | Event::Expanded(ExpandedEvent::Rested { .. })
        )
    };
    let (step, events) = (&reporter.passage.step, &reporter.passage.step.events);
    let evening = events.iter().position(is_a_gain).filter(|_| step.kind() == Some(StepKind::Night));
    let _ = bedtime.replay(&events[..evening.unwrap_or(0)]);
    for recovery in recoveries {
        let Some(line) = sheet_line(reporter, &bedtime.world, recovery) else { continue };
        match groups.iter_mut().find(|group| group.0 == line) {
            Some(group) => group.1.push(recovery.who),
            None => groups.push((line, vec![recovery.who])),
        }
    }
    let is_everyone = groups.len() == 1 && groups[0].1.len() > 1;
    let named = groups.into_iter().map(|(mut line, who)| {
        let names = if is_everyone { "Everyone".to_owned() } else { reporter.voice.names(&who) };
        line.0.insert(0, Phrase::plain(format!("{names}: ")));
        (line, who)
    });
    named.unzip()
}

/// What one player writes on their sheet at dawn. An animal is listed only if there is news of it.
fn sheet_line(reporter: &Reporter, bedtime: &World, recovery: &Recovery) -> Option<Line> {
    let (voice, who) = (reporter.voice, recovery.who);
    let (before, after) = (bedtime.member(who)?, reporter.passage.after.world.member(who)?);
    let mut line = Line::default();
    if let Some(why) = recovery.hindrance.filter(|_| recovery.is_void()) {
        line.0.push(Phrase::bad(format!("nothing, {}", hindrance(why))));
        return Some(line);
    }
    if after.is_animal() && before.exhaustion == 0 {
        return None;
    }
    line.0.push(Phrase::plain("all hit points"));
    let comfortable = recovery.hindrance != Some(Hindrance::Uncomfortable);
    let share = match (voice.world.on(Switch::Edition2024), comfortable) {
        (true, true) => "all hit dice",
        (false, false) => "a quarter of hit dice",
        _ => "half of hit dice",
    };
    match (after.sheet.level(), before.spent.total().saturating_sub(after.spent.total())) {
        _ if after.is_animal() => {}
        (0, _) => line.say(share),
        (_, 0) if recovery.hit_dice == 0 => line.say("no hit dice"),
        (_, 0) => line.say(&format!("up to {}", count(recovery.hit_dice, "hit die"))),
        (level, back) => line.add(Phrase::good(format!(
            "{} back, to {} of {level}",
            count(back, "hit die"),
            after.hit_dice_left().total()
        ))),
    }
    match recovery.hindrance {
        _ if before.exhaustion == 0 => {}
        None => line.add(Phrase::good(format!("exhaustion falls to {}", after.exhaustion))),
        Some(why) => line.add(
            Phrase::bad(format!("exhaustion stays {}: {}", after.exhaustion, hindrance(why))).about("rest"),
        ),
    }
    Some(line)
}

/// The step in which a rest began.
pub(super) fn conclude_start(reporter: &mut Reporter, rest: &Rest, after: &Expanded) {
    let voice = reporter.afterwards();
    let (title, words) = match rest.lodging {
        None => {
            let is_midday = after.leg.is_none() && after.today.legs == 1;
            let title = format!(
                "{}, {}",
                if is_midday { "Midday break" } else { "Short rest" },
                duration(rest.plan.length)
            );
            (title, "")
        }
        Some(Lodging::Inn { .. }) => {
            (format!("An inn at {}", voice.place()), "Tonight there is a roof, and a real bed.")
        }
        Some(Lodging::Aboard) => (
            "A night aboard".to_owned(),
            reporter.pick(&[
                "The timbers creak, and the crew keeps the ship on its way.",
                "A lantern swings, and the water hisses past the hull.",
            ]),
        ),
        Some(Lodging::Camp(site)) => {
            let words = match site.comfortable {
                true => reporter.pick(&[
                    "The ground is soft, and out of the wind.",
                    "The fire takes at once, and the talk runs on.",
                    "It is a good camp, dry and level.",
                ]),
                false => reporter.pick(&[
                    "There is a stone under every blanket.",
                    "The camp is cold, and lies on a slope.",
                ]),
            };
            (format!("Camp: {}", voice.place()), words)
        }
    };
    reporter.report.title = title;
    reporter.report.is_routine = !rest.is_long();
    reporter.say(words);
    let built =
        reporter.passage.step.events.iter().rev().find_map(|event| match Expanded::own_event(event) {
            Some(ExpandedEvent::Built(built)) if rest.is_long() => Some(built.traps),
            _ => None,
        });
    tell_work(reporter, built.flatten());
    for &(who, dice) in
        rest.plan.hit_dice.iter().filter(|_| reporter.passage.after.world.interruption.is_none())
    {
        let spent = reporter.rolls(Task::HitDie).filter(|roll| roll.check.key.who == who).count();
        if spent < dice.total().into() {
            reporter.note(Phrase::plain(format!(
                "{} had too few hit dice left to spend them all.",
                voice.name(who)
            )));
        }
    }
    if rest.is_long() && reporter.passage.after.world.interruption.is_some() {
        reporter.say(if voice.world.is_with_a_crew() {
            "Then a shout goes up on deck."
        } else {
            "Then something stirs beyond the camp."
        });
    } else if rest.is_long() && after.rest.is_none() {
        tell_waking(reporter);
    }
}

fn tell_work(reporter: &mut Reporter, traps: Option<i16>) {
    let voice = reporter.afterwards();
    for event in &reporter.passage.step.events {
        let Event::Table(Change::Item(item)) = event else { continue };
        let name = isolated(&item.name);
        let was_attuned = reporter.voice.world.item(item.id).and_then(|item| item.attuned);
        reporter.note(Phrase::good(match (item.attuned, item.rarity) {
            (Some(who), _) if was_attuned != item.attuned => {
                format!("{} attunes to {name}.", voice.name(who))
            }
            (_, Some(rarity)) => format!("{name} is identified: {}.", names::rarity(rarity)),
            _ => continue,
        }));
    }
    alert::defences(None, None, traps)
        .for_each(|phrase| reporter.note(Phrase { tone: Tone::Plain, ..phrase }));
}

/// A later step of a rest that was already under way.
pub(super) fn conclude_end(reporter: &mut Reporter, rest: &Rest, after: &Expanded) {
    let finished =
        reporter.passage.step.events.contains(&Event::Expanded(ExpandedEvent::RestEnded { finished: true }));
    let (title, words) = match (after.rest.is_some(), rest.is_long()) {
        (true, _) => ("The rest is interrupted", "Something stirs beyond the camp."),
        _ if !finished => ("The rest is abandoned", "The party packs up in haste."),
        (_, true) => ("Dawn", ""),
        (_, false) => ("The rest ends", ""),
    };
    reporter.report.title = title.to_owned();
    reporter.report.is_routine = finished;
    if finished && rest.is_long() {
        tell_waking(reporter);
    }
    reporter.say(words);
    tell_work(reporter, None);
}

fn tell_waking(reporter: &mut Reporter) {
    let (mut woken, ready) = (reporter.voice.world.clock, reporter.passage.after.world.clock);
    for event in reporter
        .passage
        .step
        .events
        .iter()
        .take_while(|event| event.milestone() != Some(Milestone::StretchEnded))
    {
        if let Event::Table(Change::Clock(time)) = event {
            woken = *time;
        }
    }
    if ready > woken && !reporter.voice.world.is_with_a_crew() {
        let text = format!(
            "The rest ends at {}. Breaking camp takes {}, until {}.",
            clock(woken),
            duration(ready - woken),
            clock(ready)
        );
        reporter.note(Phrase::plain(text).about("day"));
    }
}
