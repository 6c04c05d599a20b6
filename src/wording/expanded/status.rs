//! How the party stands under the Expanded rules, and what to do about it.

use crate::planner::expanded::days_of_food;
use crate::rules::expanded::{Expanded, FREE_HOURS, days_without_harm, passive_perception};
use crate::rules::{Member, Ride, Switch, Water};
use crate::wording::units::count;
use crate::wording::{Gauge, Line, Phrase, Voice};

pub fn gauges(voice: Voice, rules: &Expanded) -> Vec<Gauge> {
    let rations =
        days_of_food(voice.world).map(|_| Gauge::counted(voice.world.supplies.rations().into(), "ration"));
    let marched = Gauge::new(
        match (rules.marched.whole_hours(), rules.marched.0 % 60) {
            (hours, 0) => hours.to_string(),
            (hours, minutes) => format!("{hours}:{minutes:02}"),
        },
        &format!("of {FREE_HOURS} h marched"),
    );
    let water = voice
        .world
        .on(Switch::Water)
        .then(|| Gauge::counted((voice.world.supplies.half_gallons / 2).into(), "gallon"));
    rations.into_iter().chain(water).chain((!voice.world.is_with_a_crew()).then_some(marched)).collect()
}

pub fn condition(voice: Voice, member: &Member) -> Line {
    let (world, sheet, mut line) = (voice.world, &member.sheet, Line::default());
    if member.is_animal() {
        let riders: Vec<_> = world
            .travellers()
            .filter(|other| other.ride == Ride::Riding(member.id))
            .map(|other| other.id)
            .collect();
        line.say(&if riders.is_empty() {
            "Animal · no rider".to_owned()
        } else {
            format!("Carries {}", voice.names(&riders))
        });
    } else {
        if sheet.level() > 0 {
            line.say(&format!("Hit dice {}/{}", member.hit_dice_left().total(), sheet.level()));
        }
        let land = world.ground(world.route.locate(world.at).0).land;
        line.say(&format!("Passive {}", passive_perception(world, member.id, false, false, land).0));
    }
    if let Some((now, max)) = world.hit_points(member) {
        line.say(&format!("{now}/{max} hit points"));
    }
    if !world.walks(member) {
        line.say(if member.ride == Ride::Carried { "carried" } else { "riding" });
    }
    if member.hungry_days > 0 {
        line.add(Phrase::bad(format!("{} hungry", count(member.hungry_days, "day"))));
    }
    if member.exhaustion > 0 {
        line.add(Phrase::bad(format!("exhaustion {}", member.exhaustion)));
    }
    line
}

fn warning(trouble: String, remedy: &str, topic: &'static str) -> Line {
    Line(vec![Phrase::bad(trouble).about(topic), Phrase::plain(format!(" {remedy}"))])
}

pub fn advice(voice: Voice, rules: &Expanded) -> Vec<Line> {
    let (world, mut lines) = (voice.world, Vec::new());
    for member in world.party.iter().filter(|member| !member.left && !member.travels()) {
        let trouble = format!(
            "{} has reached exhaustion 6, which is death, and is out of the march.",
            voice.name(member.id)
        );
        lines.push(warning(trouble, "The DM decides what becomes of them, under Party.", "exhaustion"));
    }
    let slowest =
        world.travellers().filter(|member| world.walks(member)).max_by_key(|member| member.exhaustion);
    if let Some(member) = slowest.filter(|_| !world.on(Switch::IgnoreSlowest)) {
        let trouble = match (member.exhaustion, world.on(Switch::Edition2024)) {
            (3.., true) => Some("holds the party to a slow pace"),
            (5.., false) => Some("cannot walk"),
            (2.., false) => Some("halves the party’s speed"),
            _ => None,
        };
        let remedy = if member.is_animal() {
            "A Comfortable camp would help, or leaving it behind."
        } else {
            "A mount would help, under Party, and so would a Comfortable camp."
        };
        lines.extend(
            trouble.map(|trouble| warning(format!("{} {trouble}.", voice.name(member.id)), remedy, "speed")),
        );
    }
    if rules.restless_nights >= 2 && world.travellers().any(|member| member.exhaustion > 0) {
        let remedy = "Only a Comfortable camp and a meal lower exhaustion. Send a fresh scout on the last leg, or stay a day.";
        lines.push(warning(
            format!("{} without recovery.", count(rules.restless_nights, "night")),
            remedy,
            "rest",
        ));
    }
    let starving = world.people().find(|member| member.hungry_days >= days_without_harm(world, member));
    match (starving, days_of_food(world)) {
        (Some(member), Some(0)) => lines.push(warning(
            format!("Another hungry day will exhaust {}.", voice.name(member.id)),
            "Forage, best at a slow pace.",
            "food",
        )),
        (_, Some(0)) if rules.today.unfed.is_none() => {
            lines.push(warning(
                "There is not enough food for tonight.".to_owned(),
                "Forage, or add supplies under Party.",
                "food",
            ));
        }
        _ => {}
    }
    let is_dry = world.stage(world.route.locate(world.at).0).is_some_and(|stage| stage.water == Water::Dry);
    if world.on(Switch::Water) && usize::from(world.supplies.half_gallons) < 2 * world.people().count() {
        lines.push(warning(
            "There is not a day’s water left.".to_owned(),
            if is_dry {
                "There is none to find here. Press on, or refill under Party."
            } else {
                "Forage, or refill under Party."
            },
            "food",
        ));
    }
    lines
}

pub fn in_a_fight(voice: Voice) -> Vec<Phrase> {
    const CLASSIC: [&str; 5] = [
        "disadvantage on checks and initiative",
        "half speed",
        "disadvantage on attacks and saves",
        "half maximum hit points",
        "speed 0",
    ];
    let effects = |member: &Member| match member.exhaustion {
        level if voice.world.on(Switch::Edition2024) => {
            format!("−{} on every d20, and −{} feet of speed", 2 * level, 5 * level)
        }
        level => CLASSIC[..usize::from(level).min(5)].join(", "),
    };
    let tired = voice.world.travellers().filter(|member| member.exhaustion > 0);
    tired
        .map(|member| {
            Phrase::bad(format!(
                "{}, exhaustion {}: {}.",
                voice.name(member.id),
                member.exhaustion,
                effects(member)
            ))
            .about("exhaustion")
        })
        .collect()
}
