//! What came of a leg.

use crate::rules::expanded::{
    Activity, Due, Event, Expanded, Gait, Leg, MapQuality, SCOUT_BONUS, Site, cleared_by, guidance,
};
use crate::rules::{Boon, Distance, Grade, Guidance, Roll, Speed, Switch, Task};
use crate::wording::report::Telling;
use crate::wording::units::count;
use crate::wording::{Line, Phrase, Tone, names};

pub(super) fn tell(telling: &mut Telling, event: &Event) {
    match event {
        Event::LegBegun(leg) if !leg.search_only => tell_jobs(telling, leg),
        Event::Foraged { who, rations, .. } => {
            let found = count(*rations, "fresh ration");
            telling.outcome(
                *who,
                Task::Forage,
                if *rations > 0 { Phrase::good(&found) } else { Phrase::bad("finds nothing") },
            );
            if *rations > 0 {
                telling.note(Phrase::good(format!("{} brings in {found}.", telling.voice.name(*who))));
            }
        }
        Event::Searched { .. } => {
            for roll in telling.rolls(Task::Search) {
                let found = Site::properties_for(roll.total).map(|properties| count(properties, "property"));
                telling.outcome(
                    roll.check.key.who,
                    Task::Search,
                    found.map_or_else(|| Phrase::bad("no site"), Phrase::good),
                );
            }
        }
        Event::MapCorrected(points) => {
            telling.note(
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
fn tell_jobs(telling: &mut Telling, leg: &Leg) {
    let (voice, before) = (telling.voice, &telling.passage.before);
    let setting = leg.plan.setting(voice.world, &before.secrets);
    for roll in telling.passage.step.events.iter().filter_map(|event| event.roll()) {
        let (who, task) = (roll.check.key.who, roll.check.key.task);
        let phrase = match task {
            Task::Scout => {
                match leg.plan.job(who).and_then(|job| job.helps).filter(|_| roll.grade.passes()) {
                    Some(helped) => Phrase::good(format!("{} gets +{SCOUT_BONUS}", voice.name(helped))),
                    None => continue,
                }
            }
            Task::Navigate | Task::FollowQuarry => Phrase::secret(led(roll, setting.never_lost)),
            Task::Trailblaze if roll.grade == Grade::Failure => Phrase::bad("clears nothing"),
            Task::Trailblaze => {
                Phrase::good(format!("clears up to {}", voice.units.speed(cleared_by(roll.grade))))
            }
            Task::DrawMap => {
                // Which ground the roll was judged on would tell the players where they really are.
                Phrase::plain(names::map_quality(MapQuality::of(roll.total, setting.ground.difficulty)))
            }
            Task::ReadTracks => Phrase::plain("the DM says what the tracks tell"),
            _ => continue,
        };
        telling.outcome(who, task, phrase);
    }
    for &(who, score) in &leg.watch {
        count_passive(telling, who, score);
    }
    if let Some(result) = leg.sneak {
        telling.note(Phrase::plain(format!("The party’s Sneak result is {result}.")).about("sneak"));
    }
    let unguided = setting.guide.is_some_and(|guide| !leg.plan.anyone_does(guide));
    let spoiled = unguided
        || [Task::Navigate, Task::FollowQuarry]
            .into_iter()
            .filter_map(|task| telling.best(task))
            .any(|roll| roll.grade == Grade::Failure);
    if spoiled && voice.dm && leg.plan.anyone_does(Activity::DrawMap) {
        telling.note(
            Phrase::secret("This leg’s map is wasted effort, since it shows the wrong way.").about("map"),
        );
    }
}

pub(super) fn count_passive(telling: &mut Telling, who: crate::rules::MemberId, score: i16) {
    if let Some(row) = telling.row(who, Task::KeepWatch).filter(|row| row.total < Some(score)) {
        row.total = Some(score);
        row.detail.add(Phrase::plain(format!("passive {score} counts")).about("watch"));
    }
}

fn led(roll: &Roll, never_lost: bool) -> &'static str {
    match guidance(roll.grade, roll.total, roll.check.ruled.is_some(), never_lost) {
        Guidance::True => "on course",
        Guidance::Slowed => "on course at half speed",
        Guidance::WrongWay => "the wrong way at half speed",
        Guidance::Lost => "lost, the wrong way at half speed",
    }
}

pub(super) fn conclude(telling: &mut Telling, leg: &Leg, after: &Expanded) {
    if telling.counted == Distance::ZERO && telling.passage.after.world.interruption.is_none() {
        telling.report.title =
            if after.leg.is_some() { "A pause on the way" } else { "The leg ends here" }.to_owned();
    } else {
        telling.tell_the_way();
        say_deeds(telling, leg);
        tell_speed(telling, leg);
        telling.tell_where_it_ends();
    }
    let world = &telling.passage.after.world;
    if after.due == Due::Camp && after.leg.is_none() && !world.has_arrived() && world.town().is_none() {
        say_site(telling, after);
    }
}

/// Speaks only of what the players know: a failed guide is slow, and no more than that.
fn say_deeds(telling: &mut Telling, leg: &Leg) {
    if leg.search_only || leg.march.elapsed.0 > 0 {
        return;
    }
    let voice = telling.voice;
    let rolled = |job: &&crate::rules::expanded::Job| {
        telling.report.rows.iter().any(|row| row.key.who == job.who && row.key.task.is_blind())
    };
    let guides: Vec<_> = leg.plan.jobs.iter().filter(rolled).map(|job| job.who).collect();
    let mut deeds = Vec::new();
    if let Some(scout) = telling.best(Task::Scout).filter(|roll| roll.grade.passes()) {
        deeds.push(format!(
            "{} {}",
            voice.name(scout.check.key.who),
            telling.pick(&["ranges ahead", "finds a better line", "marks the way ahead"])
        ));
    }
    if !guides.is_empty() {
        let deed = match (leg.gait.guide_failed, leg.gait.follows_quarry) {
            (true, _) => telling
                .pick(&["the party stops often to be sure of the way", "the going is slow and doubtful"]),
            (false, true) => "the party keeps to the quarry’s trail",
            (false, false) => telling.pick(&[
                "the party holds its course",
                "the way is never in doubt",
                "there is no wrong turn",
            ]),
        };
        deeds.push(format!("With {} leading, {deed}", voice.names(&guides)));
    } else if leg.gait.guide_failed {
        deeds.push("Nobody is sure of the way".to_owned());
    }
    deeds.iter().for_each(|deed| telling.say(&format!("{deed}.")));
    if let Some(roll) = telling.best(Task::Trailblaze) {
        let deed = match roll.grade {
            Grade::Failure => "labours at the path to no purpose",
            Grade::NearMiss => "forces a way through, and pays for it",
            _ => telling.pick(&["clears a path for the others", "breaks the trail"]),
        };
        telling.say(&format!("{} {deed}.", voice.name(roll.check.key.who)));
    }
}

/// Shows the speed as a sum, for each stage that the party thinks it crossed.
fn tell_speed(telling: &mut Telling, leg: &Leg) {
    let (voice, gait) = (telling.voice, leg.gait);
    let (world, units) = (voice.world, voice.units);
    let (before, after) = (&telling.passage.before, &telling.passage.after);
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
        telling.report.changes.push(line);
    }
    // Counted as the party believes, so that the credit gives no secret away.
    let believed = world.route.locate(world.at).0;
    let (speed, unaided) =
        (gait.speed(world, believed), Gait { cleared: Speed::ZERO, ..gait }.speed(world, believed));
    let saved =
        Distance(telling.counted.0.saturating_mul((speed - unaided).0.into()) / i64::from(speed.0.max(1)));
    if let Some(roll) = telling.best(Task::Trailblaze).filter(|_| saved > Distance::ZERO) {
        telling.note(Phrase::new(
            Tone::Good,
            format!("{}’s trail saved {}.", voice.name(roll.check.key.who), units.distance(saved)),
        ));
    }
}

pub(super) fn say_site(telling: &mut Telling, after: &Expanded) {
    let words = match (after.found, telling.best(Task::Search)) {
        (Some(found), Some(roll)) => {
            let site = ["a bare patch of ground", "a fair place", "a good place", "a fine place"]
                [usize::from(found.properties.min(3))];
            format!("{} finds {site} to camp.", telling.voice.name(roll.check.key.who))
        }
        (_, Some(_)) => "There is nowhere here to camp.".to_owned(),
        _ => "Nobody was placed to look for a campsite.".to_owned(),
    };
    telling.say(&words);
}
