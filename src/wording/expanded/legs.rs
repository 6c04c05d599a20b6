//! What came of a leg.

use crate::rules::expanded::{Activity, Due, Expanded, ExpandedEvent, Job, Leg};
use crate::rules::{Distance, Grade, MemberId, Roll, RuleSet, Source, Task};
use crate::wording::Phrase;
use crate::wording::report::Reporter;
use crate::wording::units::count;

pub(super) fn tell(reporter: &mut Reporter, event: &ExpandedEvent) {
    match event {
        ExpandedEvent::LegBegun(leg) if !leg.search_only => tell_jobs(reporter, leg),
        ExpandedEvent::Foraged { who, rations, .. } => {
            let found = count(*rations, "fresh ration");
            reporter.outcome(
                *who,
                Task::Forage,
                if *rations > 0 { Phrase::good(&found) } else { Phrase::bad("finds nothing") },
            );
            if *rations > 0 {
                reporter.note(Phrase::good(format!("{} brings in {found}.", reporter.voice.name(*who))));
            }
        }
        ExpandedEvent::MapCorrected(error) => {
            let worth = Expanded::of(&reporter.passage.after.game).map_or(0, |rules| rules.map.points);
            let thought = count(worth.saturating_add(*error), "point");
            let text = format!(
                "The party thought its map worth {thought}. With the guide’s mistakes it is worth {worth}."
            );
            reporter.note(Phrase::bad(text).about("map"));
        }
        _ => {}
    }
}

fn tell_jobs(reporter: &mut Reporter, leg: &Leg) {
    for &(who, score) in &leg.watch {
        tell_watch(reporter, who, score);
    }
    let is_only_skewed =
        |roll: &Roll| roll.check.factors.iter().any(|factor| factor.source == Source::GuideMissed);
    let (voice, spoiled) =
        (reporter.voice, leg.gait.guide_failed && !reporter.rolls(Task::DrawMap).any(is_only_skewed));
    if spoiled && voice.dm && leg.plan.anyone_does(Activity::DrawMap) {
        reporter.note(
            Phrase::secret("This leg’s map is wasted effort, since it shows the wrong way.").about("map"),
        );
    }
}

pub(super) fn tell_watch(reporter: &mut Reporter, who: MemberId, score: Option<i16>) {
    let Some(score) = score else {
        return reporter.outcome(who, Task::KeepWatch, Phrase::bad("notices nothing"));
    };
    if let Some(row) = reporter.row(who, Task::KeepWatch).filter(|row| row.total < Some(score)) {
        row.total = Some(score);
        row.detail.add(Phrase::plain(format!("passive {score} counts")).about("watch"));
    }
}

pub(super) fn conclude(reporter: &mut Reporter, leg: &Leg, after: &Expanded) {
    if reporter.counted == Distance::ZERO && reporter.passage.after.world.interruption.is_none() {
        reporter.report.title = match (leg.unsaved_since, reporter.best(Task::Search)) {
            (Some(_), Some(_)) => "The search for a campsite",
            (Some(_), None) => "The forced march",
            _ if after.leg.is_some() => "A pause on the way",
            _ => "The leg ends here",
        }
        .to_owned();
    } else {
        reporter.tell_the_way();
        say_deeds(reporter, leg);

        reporter.tell_where_it_ends();
    }
    let world = &reporter.passage.after.world;
    if after.due == Due::Camp
        && after.leg.is_none()
        && !world.has_arrived()
        && world.town().is_none()
        && !world.is_with_a_crew()
    {
        say_site(reporter, after);
    }
}

/// Speaks only of what the players know: a failed guide is slow, and no more than that.
fn say_deeds(reporter: &mut Reporter, leg: &Leg) {
    if leg.search_only || leg.march.elapsed.0 > 0 {
        return;
    }
    let voice = reporter.voice;
    let rolled =
        |job: &&Job| reporter.report.rows.iter().any(|row| row.key.who == job.who && row.key.task.is_blind());
    let guides: Vec<_> = leg.plan.jobs.iter().filter(rolled).map(|job| job.who).collect();
    if leg.gait.guide_failed {
        let deed =
            reporter.pick(&["the party stops often to be sure of the way", "the going is slow and doubtful"]);
        reporter.say(&if guides.is_empty() {
            "Nobody is sure of the way.".to_owned()
        } else {
            format!("With {} leading, {deed}.", voice.names(&guides))
        });
    }
    if let Some(roll) = reporter.best(Task::Trailblaze) {
        let deed = match roll.grade {
            Grade::Failure => "labours at the path to no purpose",
            Grade::NearMiss => "forces a way through, and pays for it",
            _ => return,
        };
        reporter.say(&format!("{} {deed}.", voice.name(roll.check.key.who)));
    }
}

pub(super) fn say_site(reporter: &mut Reporter, after: &Expanded) {
    let words = match (after.found, reporter.best(Task::Search)) {
        (Some(found), Some(roll)) => {
            let site = ["a bare patch of ground", "a fair place", "a good place", "a fine place"]
                [usize::from(found.properties.min(3))];
            format!("{} finds {site} to camp.", reporter.voice.name(roll.check.key.who))
        }
        (_, Some(_)) => "There is nowhere here to camp.".to_owned(),
        _ => "Nobody was placed to look for a campsite.".to_owned(),
    };
    reporter.say(&words);
}
