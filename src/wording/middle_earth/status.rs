//! Morale, exhaustion and the three counters.

use crate::rules::middle_earth::{FAILURES_A_DAY, HUNGRY_DAYS, MiddleEarth, NIGHTS_IN_CAMP, Tracks};
use crate::rules::{Member, Skill, Switch};
use crate::wording::units::{plain, signed};
use crate::wording::{Gauge, Line, Phrase, Voice, isolated};

/// What each level from 1 to 6 adds.
pub const EXHAUSTION: [&str; 6] = [
    "disadvantage on ability checks",
    "half speed",
    "disadvantage on attacks and saves",
    "quarter speed",
    "−5 on attacks and saves",
    "unconscious",
];
pub const MORALE: [&str; 6] = [
    "−2 on Intimidation and Persuasion",
    "−3 on initiative",
    "cannot help one another",
    "cannot heal one another",
    "exhaustion counts 1 higher",
    "exhaustion counts 2 higher",
];

/// The effects of a track at that level. Quarter speed replaces half, and 2 higher replaces 1.
pub fn in_force(track: &[&str; 6], level: u8) -> String {
    let held = &track[..usize::from(level).min(6)];
    let replaced = |effect: &&str| {
        *effect == EXHAUSTION[1] && held.len() >= 4 || *effect == MORALE[4] && held.len() >= 6
    };
    held.iter().copied().filter(|effect| !replaced(effect)).collect::<Vec<_>>().join(", ")
}

pub fn in_a_fight(rules: &MiddleEarth) -> Vec<Phrase> {
    let (level, lost) = (rules.tracks.level(), rules.tracks.morale_lost);
    let night = rules.night.map(|_| {
        Phrase::plain("These rules set no watches, so the table says who is awake. Sleepers notice nothing.")
    });
    let tired = (level > 0).then(|| {
        Phrase::bad(format!("Exhaustion {level}: {}.", in_force(&EXHAUSTION, level))).about("exhaustion")
    });
    let low = (lost > 0)
        .then(|| Phrase::bad(format!("Morale −{lost}: {}.", in_force(&MORALE, lost))).about("morale"));
    night.into_iter().chain(tired).chain(low).collect()
}

pub fn gauges(voice: Voice, rules: &MiddleEarth) -> Vec<Gauge> {
    let tracks = [
        Gauge::new(plain(-i32::from(rules.tracks.morale_lost)), "morale"),
        Gauge::new(rules.tracks.level(), "exhaustion"),
    ];
    tracks.into_iter().chain(counters(voice, rules).map(|counter| counter.gauge)).collect()
}

pub fn changes(before: Tracks, after: Tracks) -> Vec<Phrase> {
    let values = |tracks: Tracks| {
        [
            -i32::from(tracks.morale_lost),
            tracks.level().into(),
            tracks.hungry_days.into(),
            tracks.nights_out.into(),
        ]
    };
    let all = ["Morale", "Exhaustion", "Hungry days", "Nights out"]
        .into_iter()
        .zip(values(before))
        .zip(values(after));
    let changed = all.filter(|((_, was), is)| was != is);
    changed
        .map(|((name, was), is)| Phrase::plain(format!("{name} {} → {}.", plain(was), plain(is))))
        .collect()
}

pub fn condition(member: &Member) -> Line {
    let mut line = Line::default();
    for skill in [Skill::Survival, Skill::Stealth].into_iter().filter(|_| !member.is_animal()) {
        line.say(&format!("{} {}", skill.name(), signed(member.sheet.modifier(skill).unwrap_or(0))));
    }
    if member.is_animal() {
        line.say("Animal");
    }
    line
}

struct Counter {
    pub gauge: Gauge,
    /// Set when one more would bite.
    pub warning: Option<&'static str>,
}

fn counters(voice: Voice, rules: &MiddleEarth) -> [Counter; 3] {
    let (tracks, failures) = (rules.tracks, rules.today.failures);
    let counter = |value: u16, most: u16, label, warning| Counter {
        gauge: Gauge::new(if value > most { value.to_string() } else { format!("{value}/{most}") }, label),
        warning,
    };
    let next_costs = MiddleEarth::costs_morale(voice.world, failures.saturating_add(1));
    let going_hungry = tracks.hungry_days + 1 == HUNGRY_DAYS && rules.today.found_food != Some(true);
    let camp_warning = match tracks.nights_out.cmp(&(NIGHTS_IN_CAMP - 1)) {
        std::cmp::Ordering::Less => None,
        std::cmp::Ordering::Equal => Some("Tonight is the last camp that does no harm."),
        _ if voice.world.on(Switch::HardCamps) => {
            Some("Another night without lodging costs a level of exhaustion, and restores nothing.")
        }
        _ => Some("Another night without lodging costs a level of exhaustion."),
    };
    [
        counter(
            failures.into(),
            FAILURES_A_DAY.into(),
            "failed today",
            next_costs.then_some("One more failed check costs a level of morale."),
        ),
        counter(
            tracks.hungry_days.into(),
            HUNGRY_DAYS.into(),
            "hungry days",
            going_hungry.then_some("If no food is found today, hunger costs a level of exhaustion."),
        ),
        counter(tracks.nights_out, NIGHTS_IN_CAMP, "nights out", camp_warning),
    ]
}

pub fn advice(voice: Voice, rules: &MiddleEarth) -> Vec<Line> {
    let world = voice.world;
    let mut lines: Vec<Line> = counters(voice, rules)
        .into_iter()
        .filter_map(|counter| counter.warning)
        .map(|warning| Phrase::bad(warning).about("night").into())
        .collect();
    let remedy = if rules.tracks.nights_out > NIGHTS_IN_CAMP { " Only lodging ends the spiral." } else { "" };
    if world.route.is_a_hexcrawl && remedy.is_empty() && world.route.next_town(world.at).is_none() {
        return lines;
    }
    lines.push(Line::from(Phrase::plain(match world.route.next_town(world.at) {
        Some((town, at)) => {
            format!("Next town: {}, {} on.{remedy}", isolated(town), voice.units.distance(at - world.at))
        }
        None => format!("There is no town ahead.{remedy}"),
    })));
    lines
}
