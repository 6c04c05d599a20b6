//! Many steps at once: a day's story, a run's summary, and a journey's closing gauges.

use super::units::{count, list, times};
use super::{Gauge, Line, Phrase, Report, Tone, Units, Voice, report};
use crate::journey::View;
use crate::rules::scenes::Approach;

use crate::rules::{Cause, Change, Distance, Event, Milestone, Secret};
use std::ops::Range;

#[derive(PartialEq)]
pub struct Day {
    pub number: u16,
    pub heading: String,
    pub reports: Vec<Report>,
}

/// A table's own words may lack their full stop.
fn sentence(text: &str) -> String {
    let text = text.trim();
    let is_closed = text
        .trim_end_matches(['"', '\'', '”', '’', ')', '»'])
        .ends_with(['.', '!', '?', '…', '。', '！', '？', '؟']);
    format!("{text}{}", if is_closed { "" } else { "." })
}

impl Day {
    /// The day as prose: what was read aloud, and whatever was news or did somebody good or harm.
    pub fn story(&self) -> Line {
        let mut story = Line::default();
        for report in &self.reports {
            let changes = report.changes.iter().flat_map(|line| &line.0);
            let notable = changes.filter(|phrase| phrase.is_news || phrase.tone != Tone::Plain).cloned();
            let aloud = (!report.is_routine).then(|| Phrase::plain(&report.aloud));
            for Phrase { text, tone, .. } in
                aloud.into_iter().chain(notable).filter(|phrase| !phrase.text.is_empty())
            {
                story.0.extend([
                    Phrase::new(if tone == Tone::Secret { tone } else { Tone::Plain }, sentence(&text)),
                    Phrase::plain(" "),
                ]);
            }
        }
        story.0.pop();
        story
    }
}

/// The days of that range on which anything happened, in order.
pub fn days(view: &View, range: Range<u16>, units: Units) -> Vec<Day> {
    let mut days: Vec<(Day, Distance, String)> = Vec::new();
    for passage in view.passages(range) {
        let number = passage.before.world.day;
        if days.last().is_none_or(|(day, ..)| day.number != number) {
            days.push((
                Day { number, heading: String::new(), reports: Vec::new() },
                Distance::ZERO,
                String::new(),
            ));
        }
        let Some((day, walked, place)) = days.last_mut() else { continue };
        let mut tally = Tally::default();
        passage.step.events.iter().for_each(|event| tally.count(event));
        *walked += tally.walked;
        *place = Voice { world: &passage.after.world, units, dm: false }.place();
        let mut report = report(&passage, units, view.is_dm());
        if !report.setting.is_empty() {
            report.aloud = format!("{} {}", sentence(&report.setting), report.aloud).trim_end().to_owned();
            report.is_routine = false;
        }
        day.reports.push(report);
    }
    let date = |day| {
        Voice { world: &view.state().world, units, dm: false }
            .date(day)
            .map(|date| format!(" · {date}"))
            .unwrap_or_default()
    };
    let headed = days.into_iter().map(|(day, walked, place)| Day {
        heading: format!("Day {}{} · {} · {place}", day.number, date(day.number), units.distance(walked)),
        ..day
    });
    headed.collect()
}

#[derive(Default)]
pub struct Tally {
    pub walked: Distance,
    pub rolls: u32,
    pub camps: u32,
    pub foraged: u32,
    pub inns: u32,
    /// The levels of exhaustion gained, by their cause.
    pub tirings: Vec<(Cause, u32)>,
    pub morale_lost: u32,
    pub events: Vec<String>,
    pub scenes: u32,
    /// Of the season, and of a chase.
    turns: Vec<Change>,
    landmarks: Vec<crate::rules::chart::Landmark>,
    pub times_lost: u32,
    is_lost: bool,
    last_walk: Distance,
}

impl Tally {
    pub fn of(view: &View, steps: Range<usize>) -> Self {
        let mut tally = Self { is_lost: view.state_at(steps.start).secrets.is_lost(), ..Self::default() };
        view.each_event(steps, &mut |event| tally.count(event));
        tally
    }

    fn count(&mut self, event: &Event) {
        match event {
            Event::Table(Change::Walked { walked, .. }) => {
                (self.walked, self.last_walk) = (self.walked + *walked, *walked)
            }
            Event::Table(Change::Sailed(_, sailed)) => self.walked += *sailed,
            Event::Table(change @ (Change::Season(_) | Change::Met(..))) => self.turns.push(change.clone()),
            Event::Table(Change::Seen(_, landmarks)) => self.landmarks.extend(landmarks.iter().cloned()),
            Event::Secret(Secret::Walked(walked)) => self.walked += *walked - self.last_walk,
            Event::Table(Change::Rolled(_) | Change::RolledBlind(_)) => self.rolls += 1,
            Event::Table(Change::Interrupted(stop)) if !stop.event.is_empty() => {
                self.events.push(stop.event.clone())
            }
            Event::Table(Change::SceneEnded(ending)) => {
                self.scenes += u32::from(ending.approach != Approach::Skip)
            }
            Event::Secret(Secret::Astray(astray)) => {
                let was_lost = std::mem::replace(&mut self.is_lost, astray.is_some_and(|astray| astray.lost));
                self.times_lost += u32::from(self.is_lost && !was_lost);
            }
            other => match other.milestone() {
                Some(Milestone::Tired(0, _)) => {}
                Some(Milestone::Tired(levels, cause)) => {
                    match self.tirings.iter_mut().find(|tiring| tiring.0 == cause) {
                        Some(tiring) => tiring.1 += u32::from(levels),
                        None => self.tirings.push((cause, levels.into())),
                    }
                }
                Some(Milestone::MoraleLost) => self.morale_lost += 1,
                Some(Milestone::Night { indoors: true }) => self.inns += 1,
                Some(Milestone::Night { indoors: false }) => self.camps += 1,
                Some(Milestone::Foraged(rations)) => self.foraged += u32::from(rations),
                Some(Milestone::StretchEnded) | None => {}
            },
        }
    }
}

/// The gauges of a whole journey.
pub fn closing_gauges(view: &View, units: Units) -> Vec<Gauge> {
    let tally = Tally::of(view, 0..usize::MAX);
    let days = view.state().world.day.saturating_sub(view.first_day()) + 1;
    let mut gauges = vec![
        Gauge::counted(days.into(), "day"),
        Gauge::new(units.number(tally.walked), &format!("{} travelled", units.plural())),
        Gauge::counted(tally.rolls, "roll"),
        Gauge::new(tally.tirings.iter().map(|tiring| tiring.1).sum::<u32>(), "exhaustion gained"),
    ];
    let route = view.state().world.at;
    if route != tally.walked {
        gauges.insert(2, Gauge::new(units.number(route), &format!("{} of route", units.plural())));
    }
    gauges.extend(Voice { world: &view.state().world, units, dm: false }.time_in_hand());
    let others = [
        (tally.scenes, "scene"),
        (tally.camps, "night on the road"),
        (tally.inns, "night under a roof"),
        (tally.foraged, "ration found"),
        (tally.times_lost, "time lost"),
    ];
    gauges.extend(
        others.into_iter().filter(|other| other.0 > 0).map(|(value, label)| Gauge::counted(value, label)),
    );
    gauges
}

/// One report for a whole run under standing orders.
pub fn summary(view: &View, steps: Range<usize>, units: Units) -> Report {
    let states = [steps.start, steps.end].map(|count| view.state_at(count));
    let [before, after] = [&states[0].world, &states[1].world];
    let (tally, voice) = (Tally::of(view, steps.clone()), Voice { world: after, units, dm: view.is_dm() });
    let days = after.day.saturating_sub(before.day);
    // The day of arrival counts, if it goes on past the hour at which the run began.
    let is_later = after.clock.time_of_day() > before.clock.time_of_day();
    let days = days + u16::from(days > 0 && after.has_arrived() && is_later);
    let span = if days == 0 { "Part of a day".to_owned() } else { count(days, "day") };
    let mut changes =
        vec![Phrase::plain(format!("{}, all of them in the journal.", count(tally.rolls, "roll")))];
    changes.splice(..0, tally.events.iter().map(|event| Phrase::bad(format!("Event: {event}"))));
    changes.extend(tally.turns.iter().filter_map(super::report::turn_of_events));
    changes.extend(voice.in_sight(&tally.landmarks));
    if before.supplies != after.supplies {
        let (was, is) = (before.supplies.rations(), after.supplies.rations());
        changes.push(Phrase::plain(format!(
            "Rations {was} → {is}: {} found, and {} eaten or gone.",
            tally.foraged,
            (u32::from(was) + tally.foraged).saturating_sub(is.into())
        )));
    }
    let worn = before.party.iter().zip(&after.party).filter(|(was, is)| was.exhaustion != is.exhaustion);
    let worn: Vec<_> = worn
        .map(|(was, is)| format!("{} {} → {}", voice.name(is.id), was.exhaustion, is.exhaustion))
        .collect();
    changes.extend((!worn.is_empty()).then(|| Phrase::bad(format!("Exhaustion: {}.", list(&worn)))));
    changes.extend(super::sets::changes(&states[0], &states[1]));
    let gained: Vec<_> = tally
        .tirings
        .iter()
        .map(|&(why, levels)| format!("{levels} from {}", super::report::cause(why)))
        .collect();
    changes.extend(
        (!gained.is_empty())
            .then(|| Phrase::bad(format!("Levels of exhaustion gained on the way: {}.", list(&gained)))),
    );
    changes.extend(
        (tally.morale_lost > 0).then(|| Phrase::bad(format!("Morale fell {}.", times(tally.morale_lost)))),
    );
    changes.extend(
        (tally.inns > 0).then(|| Phrase::plain(format!("{} under a roof.", count(tally.inns, "night")))),
    );
    changes.extend(
        (tally.times_lost > 0)
            .then(|| Phrase::secret(format!("The party got lost {}.", times(tally.times_lost)))),
    );
    Report {
        title: format!("{span}, {}", units.distance(tally.walked)),
        when: if days == 0 {
            format!("Day {}", after.day)
        } else {
            format!("Day {} to day {}", before.day, after.day)
        },
        aloud: super::stretch::paragraph(view, steps, before, voice),
        changes: changes.into_iter().map(Line::from).collect(),
        ..Report::default()
    }
}
