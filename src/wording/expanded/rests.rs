//! What came of a rest.

use super::legs::count_passive;
use crate::rules::expanded::{Dish, Event, Expanded, Hindrance, Lodging, Meal, Recovery, Rest, Supper};
use crate::rules::{Change, Event as AnyEvent, MemberId, Switch, Task};
use crate::wording::report::Telling;
use crate::wording::units::{count, decimal, duration, list};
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

pub(super) fn tell(telling: &mut Telling, event: &Event) {
    let voice = telling.voice;
    match event {
        Event::Cooked(meal) => tell_meal(telling, meal),
        Event::NothingToCook => {
            telling.note(Phrase::bad("There is too little fresh food to cook.").about("cook"))
        }
        Event::CouldNotAttune(who, item) => {
            telling.note(Phrase::bad(format!(
                "{} cannot attune to {}, which is still unidentified.",
                voice.name(*who),
                voice.item(*item)
            )));
        }
        Event::Dressed { patient, used_kit, well } => {
            if let Some(row) = telling.report.rows.last_mut() {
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
                telling.note(Phrase::good(text).about("wounds"));
            }
        }
        Event::HitDieSpent { who, healed, .. } => {
            telling.outcome(
                *who,
                Task::HitDie,
                Phrase::good(format!("regains {}", count(*healed, "hit point"))),
            );
        }
        Event::AnimalRestless(who) => telling.note(
            Phrase::bad(format!("{} will get nothing from the night.", voice.name(*who))).about("animals"),
        ),
        Event::Watched { who, score, .. } => count_passive(telling, *who, *score),
        Event::Ate(supper) => tell_supper(telling, supper),
        Event::Rested { recoveries, comfortable, .. } => {
            telling.report.sheets = sheets(telling, recoveries, *comfortable);
        }
        Event::NewDay { spoiled: spoiled @ 1.. } => {
            telling.note(Phrase::bad(format!("Spoiled: {}.", count(*spoiled, "fresh ration"))).about("food"));
        }
        _ => {}
    }
}

fn tell_meal(telling: &mut Telling, meal: &Meal) {
    let voice = telling.voice;
    let cook = telling.best(Task::Cook).map(|roll| voice.name(roll.check.key.who)).unwrap_or_default();
    let rations = count(meal.rations, "fresh ration");
    telling.note(match meal.dish {
        Dish::Spoiled => Phrase::bad(format!("{cook} spoils the meal, and wastes {rations}.")),
        Dish::Plain => {
            Phrase::plain(format!("{cook} makes a plain meal of {rations}, which feeds {}.", meal.fed.len()))
        }
        Dish::Hearty => {
            Phrase::good(format!("{cook} makes a hearty meal of {rations}, which feeds {}.", meal.fed.len()))
        }
    });
    let gain = |&(who, dice): &(_, u16)| match voice.world.member(who).map(|member| member.sheet.level()) {
        Some(1..) => format!("{} {dice}", voice.name(who)),
        _ => format!("{} a quarter", voice.name(who)),
    };
    if !meal.refreshed.is_empty() {
        let gains: Vec<_> = meal.refreshed.iter().map(gain).collect();
        telling.note(
            Phrase::plain(format!("Hit dice back, as far as they were spent: {}.", list(&gains)))
                .about("cook"),
        );
    }
}

fn tell_supper(telling: &mut Telling, supper: &Supper) {
    let voice = telling.voice;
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
    if !used.is_empty() {
        telling.note(Phrase::plain(format!("Eaten: {}.", list(&used))).about("food"));
    }
    if !supper.hungry.is_empty() {
        telling
            .note(Phrase::bad(format!("Nothing to eat for {}.", voice.names(&supper.hungry))).about("food"));
    }
    if !supper.thirsty.is_empty() {
        let thirsty: Vec<_> = supper.thirsty.iter().map(|entry| entry.0).collect();
        telling.note(Phrase::bad(format!("Too little water for {}.", voice.names(&thirsty))).about("food"));
    }
}

/// What the players write on their sheets at dawn. Those who write the same share a line.
fn sheets(telling: &Telling, recoveries: &[Recovery], comfortable: bool) -> Vec<Line> {
    let mut groups: Vec<(Line, Vec<MemberId>)> = Vec::new();
    for recovery in recoveries {
        let Some(line) = sheet_line(telling, recovery, comfortable) else { continue };
        match groups.iter_mut().find(|group| group.0 == line) {
            Some(group) => group.1.push(recovery.who),
            None => groups.push((line, vec![recovery.who])),
        }
    }
    let is_everyone = groups.len() == 1 && groups[0].1.len() > 1;
    let named = groups.into_iter().map(|(mut line, who)| {
        let who = if is_everyone { "Everyone".to_owned() } else { telling.voice.names(&who) };
        line.0.insert(0, Phrase::plain(format!("{who}: ")));
        line
    });
    named.collect()
}

/// What one player writes on their sheet at dawn. An animal is listed only if there is news of it.
fn sheet_line(telling: &Telling, recovery: &Recovery, comfortable: bool) -> Option<Line> {
    let (voice, who) = (telling.voice, recovery.who);
    let (before, after) = (voice.world.member(who)?, telling.passage.after.world.member(who)?);
    let mut line = Line::default();
    if let Some(why) = recovery.hindrance.filter(|_| recovery.is_void()) {
        line.0.push(Phrase::bad(format!("nothing, {}", hindrance(why))));
        return Some(line);
    }
    if after.is_animal() && before.exhaustion == 0 {
        return None;
    }
    line.0.push(Phrase::plain("all hit points"));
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
        (_, back) => line.add(Phrase::good(format!("{} back", count(back, "hit die")))),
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
pub(super) fn conclude_start(telling: &mut Telling, rest: &Rest, after: &Expanded) {
    let voice = telling.afterwards();
    let (title, words) = match rest.lodging {
        None => {
            let is_midday = after.leg.is_none() && after.today.legs == 1;
            let title = format!(
                "{}, {}",
                if is_midday { "Midday break" } else { "Short rest" },
                duration(rest.plan.length)
            );
            (
                title,
                telling.pick(&[
                    "Packs come off for a while.",
                    "The party stops to catch its breath.",
                    "There is time to sit and ease sore feet.",
                ]),
            )
        }
        Some(Lodging::Inn { .. }) => {
            (format!("An inn at {}", voice.place()), "Tonight there is a roof, and a real bed.")
        }
        Some(Lodging::Camp(site)) => {
            let words = match site.comfortable {
                true => telling.pick(&[
                    "The ground is soft, and out of the wind.",
                    "The fire takes at once, and the talk runs on.",
                    "It is a good camp, dry and level.",
                ]),
                false => telling.pick(&[
                    "There is a stone under every blanket.",
                    "The camp is cold, and lies on a slope.",
                ]),
            };
            (format!("Camp: {}", voice.place()), words)
        }
    };
    telling.report.title = title;
    telling.report.is_routine = !rest.is_long();
    telling.say(words);
    tell_work(telling, after.rest.as_ref());
    let first_watch = rest.plan.watches.iter().find(|watch| watch.1 == 0);
    if let Some(&(who, _)) = first_watch {
        telling.say(&format!("{} takes the first watch.", voice.name(who)));
    }
}

fn tell_work(telling: &mut Telling, rest: Option<&Rest>) {
    let voice = telling.afterwards();
    for event in &telling.passage.step.events {
        let AnyEvent::Table(Change::Item(item)) = event else { continue };
        let name = isolated(&item.name);
        let was_attuned = telling.voice.world.item(item.id).and_then(|item| item.attuned);
        telling.note(Phrase::good(match (item.attuned, item.rarity) {
            (Some(who), _) if was_attuned != item.attuned => {
                format!("{} attunes to {name}.", voice.name(who))
            }
            (_, Some(rarity)) => format!("{name} is identified: {}.", names::rarity(rarity)),
            _ => continue,
        }));
    }
    if let Some(rest) = rest {
        let (find, enter) =
            rest.dcs(voice.world, voice.world.ground(voice.world.route.locate(voice.world.at).0).land);
        alert::defences(find, enter, rest.defences.traps)
            .for_each(|phrase| telling.note(Phrase { tone: Tone::Plain, ..phrase }));
    }
}

/// A later step of a rest that was already under way.
pub(super) fn conclude_end(telling: &mut Telling, rest: &Rest, after: &Expanded) {
    let finished =
        telling.passage.step.events.contains(&AnyEvent::Expanded(Event::RestEnded { finished: true }));
    let (title, words) = match (after.rest.is_some(), rest.is_long()) {
        (true, _) => ("The rest is interrupted", "Something stirs beyond the camp."),
        _ if !finished => ("The rest is abandoned", "The party packs up in haste."),
        (_, true) => (
            "Dawn",
            telling.pick(&[
                "Morning comes, grey and then gold.",
                "Birdsong wakes the last of the sleepers.",
                "The night passes.",
            ]),
        ),
        (_, false) => ("The rest ends", ""),
    };
    telling.report.title = title.to_owned();
    telling.report.is_routine = finished;
    telling.say(words);
    tell_work(telling, None);
}
