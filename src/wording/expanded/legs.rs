//! What came of a leg.

use crate::rules::expanded::{Activity, Due, Expanded, ExpandedEvent, Gait, Leg, Site};
use crate::rules::{Boon, Distance, Grade, Speed, Switch, Task};
use crate::wording::report::Reporter;
use crate::wording::units::count;
use crate::wording::{Line, Phrase, Tone, names};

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
        ExpandedEvent::Searched { .. } => {
            for roll in reporter.rolls(Task::Search) {
                let found = Site::properties_for(roll.total).map(|properties| count(properties, "property"));
                reporter.outcome(
                    roll.check.key.who,
                    Task::Search,
                    found.map_or_else(|| Phrase::bad("no site"), Phrase::good),
                );
            }
        }
        ExpandedEvent::MapCorrected(points) => {
            reporter.note(
                Phrase::bad(format!(
                    "The map shows the guide’s mistakes, and loses {}.",
                    count(*points, "point")
                ))
                .about("map"),
            );
        }
        _ => {}
    }
}

/// Says on each row what its roll did.
fn tell_jobs(reporter: &mut Reporter, leg: &Leg) {
    let (voice, before) = (reporter.voice, &reporter.passage.before);
    let terms = leg.plan.terms(voice.world, &before.secrets);
    for roll in reporter.passage.step.events.iter().filter_map(|event| event.roll()) {
        let (who, task) = (roll.check.key.who, roll.check.key.task);
        let job = leg.plan.job(who).filter(|job| job.activity.task() == Some(task));
        if let Some(phrase) = job.and_then(|job| super::activities::job_result(voice, job, &terms, roll)) {
            reporter.outcome(who, task, phrase);
        }
    }
    for &(who, score) in &leg.watch {
        count_passive(reporter, who, score);
    }
    if let Some(result) = leg.sneak {
        reporter.note(Phrase::plain(format!("The party’s Sneak result is {result}.")).about("sneak"));
    }
    let unguided = terms.guide.is_some_and(|guide| !leg.plan.anyone_does(guide));
    let spoiled = unguided
        || [Task::Navigate, Task::FollowQuarry]
            .into_iter()
            .filter_map(|task| reporter.best(task))
            .any(|roll| roll.grade == Grade::Failure);
    if spoiled && voice.dm && leg.plan.anyone_does(Activity::DrawMap) {
        reporter.note(
            Phrase::secret("This leg’s map is wasted effort, since it shows the wrong way.").about("map"),
        );
    }
}

pub(super) fn count_passive(reporter: &mut Reporter, who: crate::rules::MemberId, score: i16) {
    if let Some(row) = reporter.row(who, Task::KeepWatch).filter(|row| row.total < Some(score)) {
        row.total = Some(score);
        row.detail.add(Phrase::plain(format!("passive {score} counts")).about("watch"));
    }
}

pub(super) fn conclude(reporter: &mut Reporter, leg: &Leg, after: &Expanded) {
    if reporter.counted == Distance::ZERO && reporter.passage.after.world.interruption.is_none() {
        reporter.report.title =
            if after.leg.is_some() { "A pause on the way" } else { "The leg ends here" }.to_owned();
    } else {
        reporter.tell_the_way();
        say_deeds(reporter, leg);
        tell_speed(reporter, leg);
        reporter.tell_where_it_ends();
    }
    let world = &reporter.passage.after.world;
    if after.due == Due::Camp && after.leg.is_none() && !world.has_arrived() && world.town().is_none() {
        say_site(reporter, after);
    }
}

/// Speaks only of what the players know: a failed guide is slow, and no more than that.
fn say_deeds(reporter: &mut Reporter, leg: &Leg) {
    if leg.search_only || leg.march.elapsed.0 > 0 {
        return;
    }
    let voice = reporter.voice;
    let rolled = |job: &&crate::rules::expanded::Job| {
        reporter.report.rows.iter().any(|row| row.key.who == job.who && row.key.task.is_blind())
    };
    let guides: Vec<_> = leg.plan.jobs.iter().filter(rolled).map(|job| job.who).collect();
    let mut deeds = Vec::new();
    if let Some(scout) = reporter.best(Task::Scout).filter(|roll| roll.grade.passes()) {
        deeds.push(format!(
            "{} {}",
            voice.name(scout.check.key.who),
            reporter.pick(&["ranges ahead", "finds a better line", "marks the way ahead"])
        ));
    }
    if !guides.is_empty() {
        let deed = match (leg.gait.guide_failed, leg.gait.follows_quarry) {
            (true, _) => reporter
                .pick(&["the party stops often to be sure of the way", "the going is slow and doubtful"]),
            (false, true) => "the party keeps to the quarry’s trail",
            (false, false) => reporter.pick(&[
                "the party holds its course",
                "the way is never in doubt",
                "there is no wrong turn",
            ]),
        };
        deeds.push(format!("With {} leading, {deed}", voice.names(&guides)));
    } else if leg.gait.guide_failed {
        deeds.push("Nobody is sure of the way".to_owned());
    }
    deeds.iter().for_each(|deed| reporter.say(&format!("{deed}.")));
    if let Some(roll) = reporter.best(Task::Trailblaze) {
        let deed = match roll.grade {
            Grade::Failure => "labours at the path to no purpose",
            Grade::NearMiss => "forces a way through, and pays for it",
            _ => reporter.pick(&["clears a path for the others", "breaks the trail"]),
        };
        reporter.say(&format!("{} {deed}.", voice.name(roll.check.key.who)));
    }
}

/// Shows the speed as a sum, for each stage that the party thinks it crossed.
fn tell_speed(reporter: &mut Reporter, leg: &Leg) {
    let (voice, gait) = (reporter.voice, leg.gait);
    let (world, units) = (voice.world, voice.units);
    let (before, after) = (&reporter.passage.before, &reporter.passage.after);
    let (first, last) = (
        before.secrets.stage(world),
        world.route.locate(after.secrets.position(&after.world).at - Distance(1)).0,
    );
    for stage in (first..=last.max(first)).take(3) {
        let place = world
            .stage(stage)
            .filter(|_| last > first)
            .map(|stage| format!(" in {}", voice.stage_name(stage)))
            .unwrap_or_default();
        let mut line = Line::from(
            Phrase::plain(format!("Speed {}{place}", units.speed(gait.speed(world, stage)))).about("speed"),
        );
        let ground = world.ground(stage);
        if let Some(speed) = Gait::conveyance(world, stage) {
            line.say(&format!("carried at {}", units.speed(speed)));
        } else {
            line.say(&format!(
                "{} pace {}",
                names::pace(gait.pace).to_ascii_lowercase(),
                units.speed(gait.pace.speed(&world.rules))
            ));
            let spared = world.party_boon(Boon::IgnoresTerrain, ground.land);
            let eased = spared.map_or_else(|| "trail".to_owned(), |effect| voice.effect(effect));
            let terms = [
                ("terrain", Speed::ZERO - ground.slows),
                (&eased, ground.slows - gait.terrain_penalty(world, stage)),
                ("visibility", Speed::ZERO - gait.visibility.slows()),
                ("effects", world.haste(stage)),
            ];
            for (name, term) in terms.into_iter().filter(|term| term.1 != Speed::ZERO) {
                line.say(&format!(
                    "{name} {}{}",
                    if term > Speed::ZERO { "+" } else { "" },
                    units.speed(term)
                ));
            }
            if let Some((who, _)) = gait.burden(world) {
                line.say(&format!("halved for {}’s exhaustion", voice.name(who)));
            }
        }
        if gait.is_misguided(world, stage) {
            line.say(if world.on(Switch::HalveExactly) {
                "halved for the guide"
            } else {
                "halved for the guide, and rounded down"
            });
        }
        if line.0.len() == 3 && Gait::conveyance(world, stage).is_none() {
            line.0[2].text = format!("a {} pace", names::pace(gait.pace).to_ascii_lowercase());
        }
        reporter.report.changes.push(line);
    }
    // Counted as the party believes, so that the credit gives no secret away.
    let believed = world.route.locate(world.at).0;
    let (speed, unaided) =
        (gait.speed(world, believed), Gait { cleared: Speed::ZERO, ..gait }.speed(world, believed));
    let saved =
        Distance(reporter.counted.0.saturating_mul((speed - unaided).0.into()) / i64::from(speed.0.max(1)));
    if let Some(roll) = reporter.best(Task::Trailblaze).filter(|_| saved > Distance::ZERO) {
        reporter.note(Phrase::new(
            Tone::Good,
            format!("{}’s trail saved {}.", voice.name(roll.check.key.who), units.distance(saved)),
        ));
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
