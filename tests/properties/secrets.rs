//! What the players' view must not give away.

use crate::{begin, for_journeys, for_seeds};
use std::sync::Arc;
use wayfare::journey::{Audience, Journey, Passage};
use wayfare::planner::Planner;
use wayfare::rules::expanded::{self, Activity, Job, LegPlan, Pace};
use wayfare::rules::*;

fn seen(journey: &Journey, audience: Audience) -> (State, Vec<Passage>, Vec<Event>) {
    let (view, mut events) = (journey.view(audience), Vec::new());
    view.each_event(0..journey.cursor(), &mut |event| events.push(event.clone()));
    (view.state().clone(), view.passages(0..u16::MAX).collect(), events)
}

#[test]
fn a_near_miss_the_wrong_way_and_being_lost_look_the_same() {
    for_seeds(300, |lots| {
        let mut setup = lots.plain_setup(RuleSetId::Expanded, 5);
        // Arriving, or crossing into other country, is no secret; so the stage is long.
        setup.route.stages = vec![Stage { way: Way::Wild, ..lots.stage(300..=400) }];
        setup.rules.set_switch(Switch::RolledProperties, lots.one_in(2));
        let start = begin(setup, lots.between(0..=9999) as u64);
        let guide = lots.pick(&[Activity::Navigate, Activity::FollowQuarry]);
        let others = [Activity::DrawMap, Activity::Forage, Activity::Trailblaze, Activity::KeepWatch];
        let plan = LegPlan {
            jobs: (0..)
                .map(MemberId)
                .zip([guide].into_iter().chain(others))
                .map(|(who, job)| Job::new(who, job))
                .collect(),
            search: lots.one_in(2),
            ..LegPlan::new(lots.pick(&[Pace::Slow, Pace::Normal]), Minutes(lots.between(30..=600)))
        };
        let (legs, stop) = (lots.between(1..=3), lots.some(2, |lots| Minutes(lots.between(0..=200))));
        let [near_miss, wrong_way, lost] = [14, 8, 3].map(|total| {
            let mut journey = start.clone();
            let key = RollKey::new(MemberId(0), guide.task().unwrap());
            let call = Call {
                key,
                entry: Some(Entry::Total(total)),
                ruling: Ruling { dc: Some(15), ..Ruling::default() },
            };
            for _ in 0..legs {
                let stop = stop.map(|after| journey.state().world.clock + after);
                let leg = expanded::ExpandedCommand::Leg(Arc::new(plan.clone()));
                // A third long leg may find the party too tired, which is no secret either.
                let _ = journey.play(Input { calls: vec![call], stop, ..leg.into() });
                if journey.state().world.interruption.is_some() {
                    journey.play(Command::Resume(Aftermath::default()).into()).unwrap();
                }
            }
            journey
        });
        assert!(near_miss.state() != wrong_way.state() && wrong_way.state() != lost.state());
        assert_eq!(seen(&near_miss, Audience::Players), seen(&wrong_way, Audience::Players));
        assert_eq!(seen(&near_miss, Audience::Players), seen(&lost, Audience::Players));
    });
}

#[test]
fn secret_notes_and_unsprung_events_leave_no_trace() {
    for_journeys(200, |journey, lots| {
        let (mut plain, mut plotted) = (journey.clone(), journey.clone());
        for id in 50..60 {
            let far = [Trigger::Day(1999), Trigger::Night(1999), Trigger::Stranded(Route::HORIZON)];
            let pin = Pin { id, trigger: lots.pick(&far), text: "An ambush".to_owned() };
            let edit =
                lots.pick(&[Edit::SecretNote("A plot".to_owned()), Edit::Pin(pin), Edit::Unpin(id - 1)]);
            plotted.play(edit.into()).unwrap();
            assert_eq!(seen(&plain, Audience::Players), seen(&plotted, Audience::Players));
            if let Ok(offer) = Planner::default().offer(plain.state()) {
                assert_eq!(plain.play(offer.clone()), plotted.play(offer));
            }
        }
    });
}

#[test]
fn the_players_copy_is_the_players_view_and_holds_no_secret() {
    for_journeys(300, |journey, _| {
        let copy = journey.for_players(7).unwrap();
        let (state, passages, events) = seen(journey, Audience::Players);
        let (copied_state, copied_passages, copied_events) = seen(&copy, Audience::Dm);
        assert_eq!((copied_state, &copied_events), (state, &events));
        assert_eq!(copied_passages.len(), passages.len());
        for (passage, mut copied) in passages.iter().zip(copied_passages) {
            // A run may have begun with a secret.
            Arc::make_mut(&mut copied.step).joined = passage.step.joined;
            assert_eq!(*passage, copied);
        }
        assert_eq!(copy.state().secrets, Secrets::default());
        for event in &events {
            assert!(!matches!(event, Event::Secret(_)));
            let Some(Roll { check, .. }) = event.roll() else { continue };
            assert!(!check.key.task.is_blind() && (check.dc.is_none() || check.key.task.has_open_dc()));
        }
    });
}

#[test]
fn a_failed_identification_does_not_tell_the_rarity() {
    let views = [Rarity::Common, Rarity::Artifact].map(|rarity| {
        let mut setup = wayfare::wording::samples::sample(RuleSetId::Expanded);
        setup.rarities = vec![(ItemId(0), rarity)];
        let mut journey = begin(setup, 1);
        let chore = expanded::Chore {
            who: MemberId(0),
            hour: 0,
            work: expanded::Work::Identify(ItemId(0)),
            fixed: true,
        };
        let plan = expanded::RestPlan { chores: vec![chore], ..expanded::RestPlan::new(Minutes::HOUR) };
        let call =
            Call { entry: Some(Entry::Total(9)), ..Call::blank(RollKey::new(MemberId(0), Task::Identify)) };
        journey
            .play(Input { calls: vec![call], ..expanded::ExpandedCommand::ShortRest(Arc::new(plan)).into() })
            .unwrap();
        seen(&journey, Audience::Players)
    });
    assert_eq!(views[0], views[1]);
}
