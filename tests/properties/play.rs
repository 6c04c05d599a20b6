//! Playing, undoing and interrupting.

use crate::{at_every_move, begin, for_journeys, for_seeds};
use wayfare::journey::{Audience, Journey};
use wayfare::planner::{Goal, Halt, Halted, Orders, Planner, Stops, travel_on};
use wayfare::rules::*;
use wayfare::wording::samples::sample;

#[test]
fn any_offered_command_is_accepted() {
    at_every_move(300, |journey, lots| {
        if let Ok(offer) = Planner::new(lots.orders()).offer(journey.state()) {
            let played = journey.state().after(&offer, Dice::seeded(1)).err();
            let previewed = journey.view(Audience::Dm).preview(&offer, None).err();
            assert_eq!((played, previewed), (None, None), "{offer:?}");
        }
    });
}

#[test]
fn an_offer_refitted_to_an_edit_is_accepted() {
    let tried = crate::Tried::default();
    at_every_move(300, |journey, lots| {
        let mut state = journey.state().clone();
        let Ok(offer) = Planner::new(lots.orders()).offer(&state) else { return };
        let edit = lots.edit(&state);
        if state.play(&edit.clone().into(), Dice::seeded(1)).is_ok()
            && let Some(command) = wayfare::planner::refit(&state, &offer.command, &[])
        {
            tried.one_more();
            // A chore that the table chose stays, even with nothing left to do it to.
            assert_eq!(
                state
                    .play(&command.clone().into(), Dice::seeded(1))
                    .err()
                    .filter(|why| !matches!(why, Refusal::TooLittleToCook | Refusal::NoAnimals)),
                None,
                "{edit:?} {command:?}"
            );
        }
    });
    tried.assert_enough();
}

#[test]
fn no_sequence_leaves_a_quantity_out_of_range() {
    at_every_move(500, |journey, _| {
        let (state, world) = (journey.state(), &journey.state().world);
        let position = state.secrets.position(world);
        assert!(position.at.max(world.at) <= world.route.end());
        assert!(position.at.min(position.off_course).min(world.at) >= Distance::ZERO);
        assert!(world.clock >= Minutes::on_day(world.day, Minutes::ZERO));
        assert!(world.supplies.spoiled_by(world.day) == 0 || state.game.id() == RuleSetId::MiddleEarth);
        assert!(state.worst_exhaustion() <= 6);
        for member in &world.party {
            assert!(member.sheet.hit_dice.covers(member.spent));
            assert!(world.hit_points(member).is_none_or(|(now, max)| now <= max));
        }
        assert!(world.interruption.is_none() || !state.alert().choices.is_empty());
    });
}

#[test]
fn every_way_offered_out_of_an_interruption_is_accepted() {
    at_every_move(200, |journey, _| {
        let state = journey.state();
        for then in state.alert().choices.into_iter().filter(|_| state.world.interruption.is_some()) {
            let resume = Command::Resume(Aftermath { then, ..Aftermath::default() });
            assert_eq!(state.after(&resume.into(), Dice::seeded(1)).err(), None, "{then:?}");
        }
    });
}

#[test]
fn default_play_arrives_or_stops_with_a_reason() {
    let tried = crate::Tried::default();
    for_journeys(150, |journey, _| {
        let (mut state, mut planner) = (journey.state().clone(), Planner::default());
        let mut steps_today = 0;
        while let Ok(offer) = planner.offer(&state) {
            tried.one_more();
            let day = state.world.day;
            state.play(&offer, Dice::seeded(journey.seed())).unwrap();
            steps_today = if state.world.day == day { steps_today + 1 } else { 0 };
            assert!(steps_today < 60, "the day never ends: {offer:?}");
            if state.world.route.open_ended && day > journey.state().world.day + 10 {
                return;
            }
        }
    });
    tried.assert_enough();
}

#[test]
fn the_samples_and_a_party_of_bare_names_arrive_in_good_order() {
    let mut bare = Setup::new(RuleSetId::Expanded);
    bare.party = (0..4).map(|id| Member::new(MemberId(id), Sheet::named("Ada", Kind::Character))).collect();
    bare.route.stages.push(Stage::new(Distance::miles(60), TerrainId::LIGHT_FOREST));
    for (setup, days) in
        [(sample(RuleSetId::Expanded), 4..=8), (sample(RuleSetId::MiddleEarth), 7..=12), (bare, 3..=9)]
    {
        for seed in 0..100 {
            let (mut state, mut planner) = (setup.begin().unwrap(), Planner::default());
            while !state.is_over() {
                state.play(&planner.offer(&state).unwrap(), Dice::seeded(seed)).unwrap();
                assert!(state.worst_exhaustion() <= 2, "seed {seed}");
                assert!(state.world.party.iter().all(|member| member.hungry_days <= 1), "seed {seed}");
            }
            assert!(days.contains(&state.world.day), "seed {seed} arrives on day {}", state.world.day);
        }
    }
}

#[test]
fn undo_restores_the_state_exactly_and_redo_brings_the_step_back() {
    at_every_move(150, |journey, lots| {
        let (mut played, input) = (journey.clone(), lots.input(journey.state()));
        if played.play(input.clone()).is_ok() {
            let after = played.state().clone();
            assert!(played.undo());
            assert_eq!(played.state(), journey.state());
            assert!(played.redo());
            assert_eq!(played.state(), &after);
            played.undo();
            played.play(input).unwrap();
            assert_eq!(played.state(), &after, "the same step has the same dice");
        }
    });
}

#[test]
fn replaying_the_events_equals_playing() {
    at_every_move(200, |journey, lots| {
        if let Ok((played, events)) = journey.state().after(&lots.input(journey.state()), Dice::seeded(1)) {
            let mut replayed = journey.state().clone();
            assert_eq!((replayed.replay(&events), replayed), (Ok(()), played));
        }
    });
}

/// Plays the input and goes on after each stop, stopping at `stops` too. Returns the rolls as well.
fn play_through(state: &State, mut input: Input, stops: &[Minutes]) -> Option<(State, Vec<Roll>)> {
    let (mut state, mut rolls, mut stops) = (state.clone(), Vec::new(), stops.iter());
    loop {
        input.stop = stops.next().copied();
        rolls.extend(state.play(&input, Dice::seeded(1)).ok()?.iter().filter_map(Event::roll).cloned());
        input.command = match &state.game {
            _ if state.world.interruption.is_some() => Command::Resume(Aftermath::default()),
            Game::Expanded(rules) if rules.awaits_dice() => expanded::ExpandedCommand::GoOn.into(),
            _ => return Some((state, rolls)),
        };
    }
}

#[test]
fn an_interruption_never_changes_a_total() {
    at_every_move(500, |journey, lots| {
        let (state, input) = (journey.state(), lots.input(journey.state()));
        let first = state.world.clock + Minutes(lots.between(0..=400));
        let stops = [first, first + Minutes(lots.between(0..=200)), first + Minutes(lots.between(200..=900))];
        let whole = play_through(state, input.clone(), &[]);
        // One who dies on the march takes their effects with them, from the next stop on.
        let all_live =
            |(after, _): &(State, _)| after.world.travellers().count() == state.world.travellers().count();
        if !input.command.is_correction() && whole.as_ref().is_none_or(all_live) {
            assert_eq!(play_through(state, input, &stops), whole);
        }
    });
}

#[test]
fn interrupting_a_finished_leg_replays_the_same_dice() {
    for_seeds(100, |lots| {
        let rule_set = lots.pick(&RuleSetId::ALL);
        let mut journey = begin(lots.plain_setup(rule_set, 4), 1);
        let start = journey.state().world.clock;
        journey.play(Planner::default().offer(journey.state()).unwrap()).unwrap();
        let finished = journey.state().clone();
        journey.interrupt_last(start + Minutes(lots.between(0..=240))).unwrap();
        journey.play(Planner::default().offer(journey.state()).unwrap()).unwrap();
        assert_eq!(journey.state(), &finished);
    });
}

#[test]
fn travelling_on_stops_for_what_it_says_and_is_one_undo() {
    for_journeys(200, |before, lots| {
        let mut journey: Journey = before.clone();
        let (goal, [lost, low_food, exhaustion, new_terrain, town]) =
            (Goal::Days(5), [(); 5].map(|()| lots.one_in(2)));
        let stops = Stops { lost, low_food, exhaustion, new_terrain, town };
        let halted = travel_on(&mut journey, Audience::Dm, Orders::default(), goal, stops);
        let state = journey.state();
        assert!(
            match halted {
                Halted::Done => state.world.day >= before.state().world.day + 5,
                Halted::Event => state.world.interruption.is_some(),
                Halted::Lost => lost && state.secrets.is_lost(),
                Halted::LowFood | Halted::FoodAlreadyLow =>
                    low_food && wayfare::planner::is_low_on_food(state),
                Halted::Exhaustion => exhaustion && state.worst_exhaustion() > 0,
                Halted::NewTerrain => new_terrain,
                Halted::Halt(halt) => (halt == Halt::Arrived) == state.is_over(),
                Halted::AtTown => town && state.world.town().is_some(),
                Halted::Refused(_) => false,
            },
            "{halted:?}"
        );
        if journey.cursor() > before.cursor() {
            journey.undo();
        }
        assert_eq!(journey.state(), before.state());
    });
}

#[test]
fn a_new_journey_can_continue_with_any_party_that_is_left() {
    for_journeys(200, |journey, _| {
        let (old, mut setup) = (&journey.state().world, Setup::continuing(journey.state()));
        setup.route.stages.push(Stage::new(Distance::MILE, TerrainId::HILLS));
        let wear = |world: &World| {
            world.travellers().map(|member| (member.exhaustion, member.spent)).collect::<Vec<_>>()
        };
        let expected = if old.people().count() == 0 { Err(Refusal::NobodyLeft) } else { Ok(wear(old)) };
        assert_eq!(setup.begin().map(|state| wear(&state.world)), expected);
    });
}

#[test]
fn only_rolled_properties_can_pass_over_comfort() {
    let comfort = |rolled| {
        let mut setup = sample(RuleSetId::Expanded);
        setup.rules.set_switch(Switch::RolledProperties, rolled);
        let sites = (0..40).filter_map(|seed| {
            let mut journey = begin(setup.clone(), seed);
            (0..3).for_each(|_| journey.play(Planner::default().offer(journey.state()).unwrap()).unwrap());
            if let Game::Expanded(rules) = &journey.state().game { rules.found } else { None }
        });
        sites.filter(|found| found.properties > 0).all(|found| found.site.comfortable)
    };
    assert_eq!((comfort(false), comfort(true)), (true, false));
}
