//! The ready-made scenes, the notation, and what scenes may and may not do.

use crate::random::AMBUSH;
use crate::{Tried, begin, for_journeys, for_seeds};
use std::collections::BTreeSet;
use std::sync::Arc;
use wayfare::journey::{Audience, Journey};
use wayfare::planner::Planner;
use wayfare::rules::scenes::*;
use wayfare::rules::*;
use wayfare::wording::samples::sample;
use wayfare::wording::{Line, Units, report, story};

#[test]
fn every_terrain_has_enough_scenes_of_every_kind() {
    assert!(BOOK.len() >= 150);
    assert_eq!(
        BOOK.iter()
            .map(|page| Showing { text: page.heading(), star: MemberId(0), circumstances: vec![] }.mark())
            .collect::<BTreeSet<_>>()
            .len(),
        BOOK.len()
    );
    let lands = Land::ALL.map(|land| vec![Place::Land(land), Place::Anywhere]);
    for places in lands.into_iter().chain([vec![Place::Water], vec![Place::Sea]]) {
        for (by_night, least) in [(false, 12), (true, 6)] {
            let fitting = || {
                BOOK.iter().filter(|page| {
                    page.by_night == by_night && places.iter().any(|place| page.places.contains(place))
                })
            };
            assert!(fitting().count() >= least, "{places:?}");
            assert!(SceneKind::ALL.iter().all(|&kind| fitting().any(|page| page.kind == kind)), "{places:?}");
        }
    }
}

/// Plays the offered steps until a scene is open.
fn until_a_scene(journey: &mut Journey) {
    while journey.state().scene().is_none() {
        journey.play(Planner::dogged(Default::default()).offer(journey.state()).unwrap()).unwrap();
    }
}

#[test]
fn every_ready_made_scene_plays_down_every_branch() {
    for (page, rule_set) in BOOK.iter().flat_map(|page| RuleSetId::ALL.map(|rule_set| (page, rule_set))) {
        let scene = Scene::read(page.text);
        assert_eq!(Scene::fault_in(page.text), None, "{}", page.title);
        assert_eq!(scene.kind.leaves_tracks(), !scene.sign.is_empty(), "{}", page.title);
        let mut journey = begin(Setup { rules: HouseRules::default(), ..sample(rule_set) }, 1);
        let stop = Some(journey.state().world.clock + Minutes::HOUR);
        journey.play(Input { stop, ..Planner::default().offer(journey.state()).unwrap() }).unwrap();
        journey.play(Edit::Scene(page.heading()).into()).unwrap();
        let (showing, open) = journey.state().scene().unwrap();
        // What the players are told is looked up in the book, so it can hold no dice.
        assert_eq!(open.for_players(), scene.for_players());
        for (approach, grade) in showing
            .approaches(&open)
            .into_iter()
            .flat_map(|one| [(one, Grade::Success), (one, Grade::Failure)])
        {
            let mut input: Input =
                Command::Scene(Answer { approach, ..journey.state().first_answer().unwrap() }).into();
            let events = journey.state().after(&input, Dice::seeded(1)).unwrap().1;
            let ruled = |roll: &Roll| Call {
                ruling: Ruling { outcome: Some(grade), ..Ruling::default() },
                ..Call::blank(roll.check.key)
            };
            input.calls = events.iter().filter_map(Event::roll).map(ruled).collect();
            let mut played = journey.clone();
            played.play(input).unwrap();
            let told = report(&played.view(Audience::Players).last_passage().unwrap(), Units::Miles, false);
            assert!(!format!("{}{}", told.setting, told.aloud).contains(['{', '[']), "{told:?}");
            if let Approach::Choice(nth) = approach {
                let choice = &open.choices[usize::from(nth)];
                let words = if grade.fails() && choice.test.is_some() {
                    &choice.failure.words
                } else {
                    &choice.success.words
                };
                assert!(
                    !words.is_empty() && words.split(Scene::NAME).all(|part| told.aloud.contains(part)),
                    "{told:?}"
                );
            }
            while played.state().world.interruption.is_some() {
                played.play(Planner::default().offer(played.state()).unwrap()).unwrap();
            }
        }
    }
}

#[test]
fn any_text_is_a_scene_that_is_written_back_the_same() {
    let odd = ["", "# ", "=>", "\n", "choice:", "read: x", "é", "2d6", "check: Stealth", "// ", ",", "lose"];
    for_seeds(2000, |lots| {
        let page = &BOOK[lots.between(0..=BOOK.len() as i32 - 1) as usize];
        let mut text: Vec<char> = lots.pick(&[AMBUSH, page.text]).chars().collect();
        for _ in 0..lots.between(0..=3) {
            let at = lots.between(0..=text.len() as i32 - 1) as usize;
            text.splice(at..=at, lots.pick(&odd).chars());
        }
        let text: String = text.into_iter().collect();
        let _ = Scene::fault_in(&text);
        let written = Scene::read(&text).write();
        assert_eq!(Scene::read(&written).write(), written);
    });
}

#[test]
fn the_players_get_no_note_no_undrawn_scene_and_no_missed_find() {
    let (tried, missed) = (Tried::default(), Tried::default());
    for_journeys(400, |journey, _| {
        let (copy, view) = (journey.for_players(1).unwrap(), journey.view(Audience::Players));
        let days = story::days(&view, 0..u16::MAX, Units::Miles);
        let told: Vec<_> = days.iter().flat_map(|day| &day.reports).collect();
        let seen = format!("{:?} {:?} {told:?} {:?}", copy.setup(), copy.steps(), view.state().scene());
        assert!(!seen.contains("PLOT") && !seen.contains(READY_MADE));
        let secrets = || {
            journey
                .done()
                .iter()
                .flat_map(|step| &step.events)
                .filter_map(|event| if let Event::Secret(secret) = event { Some(secret) } else { None })
        };
        for secret in secrets() {
            match secret {
                Secret::Drawn(drawn) if !drawn.scene().note.is_empty() => {
                    assert!(!seen.contains(&drawn.scene().note));
                    tried.one_more();
                }
                Secret::Missed(drawn) if !secrets().any(|other| matches!(other, Secret::Drawn(other) if other.scene().title == drawn.scene().title)) => {
                    assert!(!seen.contains(&drawn.scene().title));
                    missed.one_more();
                }
                _ => {}
            }
        }
    });
    tried.assert_enough();
    missed.assert_enough();
}

#[test]
fn a_missed_find_leaves_the_players_journey_as_it_would_have_been() {
    for rule_set in RuleSetId::ALL {
        let plain = Setup { rules: HouseRules::default(), ..sample(rule_set) };
        let pins =
            vec![Pin::line(0, Trigger::Place(Distance::miles(3)), "# A cache\nkind: find\nspot: DC 60")];
        let views = [plain.clone(), Setup { pins, ..plain }].map(|setup| {
            let mut journey = begin(setup, 1);
            journey
                .play(Input { at_the_table: true, ..Planner::default().offer(journey.state()).unwrap() })
                .unwrap();
            assert!(journey.state().secrets.pins.is_empty());
            journey.view(Audience::Players).last_passage()
        });
        assert_eq!(views[0], views[1]);
    }
}

#[test]
fn what_the_journal_says_of_a_scene_is_what_changed() {
    let tried = Tried::default();
    for_journeys(400, |journey, _| {
        let passages = journey.view(Audience::Dm).passages(0..u16::MAX).collect::<Vec<_>>();
        for passage in passages.iter().filter(|one| {
            one.step.kind() == Some(StepKind::Scene)
                && !one.step.events.contains(&Event::Table(Change::Resumed))
        }) {
            let (before, after) = (&passage.before.world, &passage.after.world);
            let lines: Vec<String> =
                report(passage, Units::Miles, true).changes.iter().map(Line::text).collect();
            let said = |whose: &dyn Fn(&str) -> bool, noun: &str| -> i32 {
                let amount = |line: &String| {
                    let (head, tail) = line.split_once(&format!(" {noun}")).filter(|_| whose(line))?;
                    let sign = [(" gained.", 1), (" lost.", -1)]
                        .into_iter()
                        .find(|end| tail.trim_start_matches('s') == end.0)?
                        .1;
                    Some(sign * head.rsplit(' ').next()?.parse::<i32>().ok()?)
                };
                lines.iter().filter_map(amount).sum()
            };
            let change =
                |of: fn(&Supplies) -> u16| i32::from(of(&after.supplies)) - i32::from(of(&before.supplies));
            assert_eq!(said(&|_| true, "ration"), change(Supplies::rations), "{lines:?}");
            assert_eq!(said(&|_| true, "kit use"), change(|stores| stores.kit_uses), "{lines:?}");
            assert_eq!(said(&|_| true, "gallon"), change(|stores| stores.half_gallons) / 2, "{lines:?}");
            assert_eq!(
                lines.iter().any(|line| line.contains(" mile") && line.ends_with("gained.")),
                after.at > before.at,
                "{lines:?}"
            );
            assert_eq!(
                lines.iter().any(|line| line.ends_with(" h lost.") || line.ends_with(" min lost.")),
                after.clock > before.clock
            );
            for (was, is) in before.party.iter().zip(&after.party).filter(|(was, is)| {
                was.sheet.max_hit_points.is_some() && was.exhaustion < 4 && is.exhaustion < 4
            }) {
                let is_twin =
                    before.party.iter().any(|other| other.id != was.id && other.sheet.name == was.sheet.name);
                let own = |line: &str| line.starts_with(&format!("{}:", was.sheet.name));
                assert!(
                    is_twin || said(&own, "hit point") == i32::from(was.damage) - i32::from(is.damage),
                    "{lines:?}"
                );
                assert_eq!(was.is_down(), is.is_down() || was.is_down());
            }
            tried.one_more();
        }
    });
    tried.assert_enough();
}

#[test]
fn a_ready_made_scene_does_not_come_again_until_those_that_fit_have_run_out() {
    let mut journey = begin(sample(RuleSetId::Expanded), 3);
    until_a_scene(&mut journey);
    let (world, stage, by_night) = (
        &journey.state().world,
        journey.state().secrets.stage(&journey.state().world),
        journey.state().alert().resting,
    );
    let fitting = BOOK
        .iter()
        .filter(|page| page.by_night == by_night && page.places.iter().any(|place| place.holds(world, stage)))
        .count();
    let mut titles = BTreeSet::new();
    for _ in 0..fitting {
        assert!(titles.insert(journey.state().scene().unwrap().1.title));
        journey.play(Edit::AnotherScene.into()).unwrap();
    }
}

#[test]
fn another_scene_changes_no_other_die() {
    for seed in 0..20 {
        let mut journey = begin(sample(RuleSetId::ALL[seed % 2]), seed as u64);
        until_a_scene(&mut journey);
        let rolls = [0, 2].map(|redraws| {
            let mut journey = journey.clone();
            (0..redraws).for_each(|_| journey.play(Edit::AnotherScene.into()).unwrap());
            journey
                .play(
                    Command::Scene(Answer {
                        approach: Approach::Skip,
                        ..journey.state().first_answer().unwrap()
                    })
                    .into(),
                )
                .unwrap();
            journey.play(Planner::dogged(Default::default()).offer(journey.state()).unwrap()).unwrap();
            journey.done().iter().flat_map(|step| step.rolls()).cloned().collect::<Vec<_>>()
        });
        assert_eq!(rolls[0], rolls[1]);
    }
}

#[test]
fn each_sample_meets_a_scene_within_two_days() {
    for seed in 0..200 {
        let mut journey = begin(sample(RuleSetId::ALL[seed % 2]), seed as u64);
        until_a_scene(&mut journey);
        assert!(journey.state().world.day <= 2, "seed {seed}");
    }
}

#[test]
fn what_a_tracker_foretells_is_what_comes() {
    let (signs, calms) = (Tried::default(), Tried::default());
    for_seeds(60, |lots| {
        let mut setup = lots.plain_setup(RuleSetId::MiddleEarth, 4);
        setup.route.stages = vec![Stage::new(Distance::miles(300), TerrainId::GRASSLAND)];
        (setup.tables, setup.rules.switches) =
            (vec![EncounterTable::ready_made()], vec![Switch::Encounters, Switch::ManyScenes]);
        let (mut journey, mut word) =
            (begin(setup, lots.between(0..=9999) as u64), None::<(Option<String>, Minutes)>);
        while let Ok(offer) = Planner::dogged(Default::default()).offer(journey.state()) {
            journey.play(offer).unwrap();
            let now = journey.state().world.clock;
            for event in &Arc::clone(journey.done().last().unwrap()).events {
                match (event, &word) {
                    (Event::Table(Change::Foretold(_, sign)), _) => {
                        word = Some((sign.clone(), now + Minutes::DAY));
                        sign.is_none().then(|| calms.one_more());
                    }
                    (Event::Secret(Secret::Drawn(drawn)), Some((sign, until)))
                        if drawn.scene().kind.leaves_tracks() && now < *until =>
                    {
                        assert_eq!(Some(drawn.scene().sign), *sign);
                        signs.one_more();
                        word = None;
                    }
                    _ => {}
                }
            }
        }
    });
    signs.assert_enough();
    calms.assert_enough();
}

#[test]
fn one_threat_in_three_meets_somebody_who_is_away() {
    let alone = (0..600).filter(|&seed| {
        let pins = vec![Pin::line(0, Trigger::Day(1), AMBUSH)];
        let mut journey =
            begin(Setup { pins, rules: HouseRules::default(), ..sample(RuleSetId::Expanded) }, seed);
        let jobs = vec![expanded::Job::new(MemberId(1), expanded::Activity::Forage)];
        let plan =
            expanded::LegPlan { jobs, ..expanded::LegPlan::new(expanded::Pace::Slow, Minutes::hours(4)) };
        journey.play(expanded::ExpandedCommand::Leg(plan.into()).into()).unwrap();
        let (showing, scene) = journey.state().scene().unwrap();
        // The same dice before the same word are one roll.
        assert_eq!(scene.read[..8], scene.note[6..14]);
        showing.alone().inspect(|&who| assert_eq!(who, MemberId(1))).is_some()
    });
    assert!((170..=230).contains(&alone.count()));
}
