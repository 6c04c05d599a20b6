//! What the Expanded forms say before anything is rolled.

use super::activities;
use super::rests::hindrance;
use crate::planner::expanded::{PushOn, Reassignment, Why};
use crate::rules::expanded::{Activity, Chore, Expanded, ExpandedEvent, Job, LegPlan, RestPlan, Site};
use crate::rules::{Event, Minutes, World};
use crate::wording::units::{clock, decimal, list, percent};
use crate::wording::{Line, Phrase, Voice, rest_warning};

const CHOSEN: &str = "stays as the table chose";

pub fn expected_rations(mean: f64) -> String {
    format!("≈ {} rations", decimal((mean * 10.0 + 0.5) as i64 * 10))
}

pub fn leg_title(world: &World, rules: &Expanded, plan: &LegPlan) -> &'static str {
    match world.clock.time_of_day().whole_hours() {
        _ if plan.dark => "Night leg",
        ..=10 if rules.today.legs == 0 => "Morning leg",
        ..=15 if rules.today.legs <= 1 => "Afternoon leg",
        _ => "Another leg",
    }
}

/// "Comfortable and Hidden twice"
pub fn site(site: Site) -> String {
    let taken = [
        ("Comfortable", u8::from(site.comfortable)),
        ("Defendable", site.defendable),
        ("Hidden", site.hidden),
    ];
    let named = taken
        .into_iter()
        .filter(|property| property.1 > 0)
        .map(|(name, times)| format!("{name}{}", if times > 1 { " twice" } else { "" }));
    if site.properties() == 0 { "bare".to_owned() } else { list(&named.collect::<Vec<_>>()) }
}

/// None for a change of one safe job for another, which needs no word.
pub fn reassignment(voice: Voice, reassignment: Reassignment) -> Option<String> {
    let was = voice.activity(reassignment.from);
    let why = match reassignment.why {
        Why::SecondExhausting => format!("{was} would be a second Exhausting job"),
        Why::Tired => format!("too tired to {was}"),
        Why::Forbidden => format!("{was} is forbidden at this pace"),
        Why::NotNeeded => format!("no need to {was} here"),
        Why::Wanted => match reassignment.to {
            Activity::Navigate => "the way needs a guide",
            Activity::Trailblaze => "the ground is slow",
            Activity::Scout => "worth sending ahead",
            _ => return None,
        }
        .to_owned(),
    };
    Some(format!("{} takes {} ({why})", voice.name(reassignment.who), voice.activity(reassignment.to)))
}

/// Why a job was suggested.
pub fn reason(voice: Voice, plan: &LegPlan, job: &Job) -> String {
    let why = if job.fixed { CHOSEN.to_owned() } else { activities::job_reason(voice, plan, job) };
    format!("{}, {}: {why}.", voice.name(job.who), voice.activity(job.activity))
}

pub fn push_on(odds: PushOn, has_site: bool) -> String {
    let gain = format!("{} for {}", percent(odds.better), if has_site { "a better site" } else { "a site" });
    let loss = if has_site && odds.nothing > 0.005 {
        format!(", {} for none", percent(odds.nothing))
    } else {
        String::new()
    };
    match odds.save_dc {
        Some(dc) => {
            format!("{gain}{loss}, but a DC {dc} forced march: {} that someone tires.", percent(odds.tiring))
        }
        None => format!("{gain}{loss}, and no forced march."),
    }
}

/// The gaps in the rota, and who will and will not recover, from a preview of the night's events.
pub fn night_outlook(voice: Voice, plan: &RestPlan, indoors: bool, starts: Minutes, night: &[Event]) -> Line {
    let gaps = (0..plan.watch_count()).filter(|&watch| plan.watches.iter().all(|entry| entry.1 != watch));
    let gaps: Vec<_> = gaps.map(|watch| clock(starts + Minutes::hours(2 * i32::from(watch)))).collect();
    let mut line = Line::from(match gaps.is_empty() {
        _ if indoors && voice.world.is_with_a_crew() => Phrase::plain("The crew keeps the ship."),
        _ if indoors => Phrase::plain("An inn needs no watch."),
        true => Phrase::good("Every watch is covered."),
        false => Phrase::bad(format!("Nobody keeps the watch from {}.", list(&gaps))).about("rota"),
    });
    line.0.extend(rest_warning(night).into_iter().flat_map(|warning| [Phrase::plain(" "), warning]));
    let recoveries = night.iter().filter_map(|event| {
        if let Event::Expanded(ExpandedEvent::Rested { recoveries, .. }) = event {
            Some(recoveries)
        } else {
            None
        }
    });
    for recovery in recoveries.flatten() {
        let (name, tired) = (
            voice.name(recovery.who),
            voice.world.member(recovery.who).is_some_and(|member| member.exhaustion > 0),
        );
        line.0.push(match recovery.hindrance {
            Some(why) if tired || recovery.is_void() => {
                Phrase::bad(format!(" {name} will not recover: {}.", hindrance(why))).about("rest")
            }
            None if tired => Phrase::plain(format!(" {name} will recover one level.")),
            _ => continue,
        });
    }
    line
}

/// Why a chore was suggested.
pub fn chore_reason(voice: Voice, chore: &Chore) -> String {
    let why = if chore.fixed { CHOSEN } else { activities::chore_reason(&chore.work) };
    format!("{}, {}: {why}.", voice.name(chore.who), voice.work(&chore.work))
}
