//! Nothing comes from nowhere, and nothing is eaten, gained or paid twice.

use crate::for_journeys;
use crate::saves::reloaded;
use wayfare::journey::{Audience, Passage};
use wayfare::rules::expanded::ExpandedEvent::*;
use wayfare::rules::scenes::Consequence;
use wayfare::rules::{Change, Command, Event, Game, State, Switch, Task, Working, middle_earth};

/// Rations, kit uses and feed.
fn stocks(state: &State) -> [i32; 3] {
    let stores = &state.world.supplies;
    [stores.rations(), stores.kit_uses, stores.feed].map(i32::from)
}

#[test]
fn what_the_events_say_is_what_changed_in_the_packs_and_on_the_sheets() {
    for_journeys(400, |journey, _| {
        for Passage { before, step, after, .. } in journey.view(Audience::Dm).passages(0..u16::MAX) {
            if matches!(step.input.command, Command::Edit(_)) {
                continue;
            }
            let [mut rations, mut kit, mut feed] = stocks(&before);
            let mut spent: Vec<_> = before.world.party.iter().map(|member| member.spent.total()).collect();
            let mut regain = Vec::new();
            for event in &step.events {
                match event {
                    Event::Expanded(Foraged { rations: found, .. }) => rations += i32::from(*found),
                    Event::Table(Change::Working(Working::Befell(_, Consequence::Rations(more)))) => {
                        rations += i32::from(*more)
                    }
                    Event::Table(Change::Working(Working::Befell(_, Consequence::KitUses(more)))) => {
                        kit += i32::from(*more)
                    }
                    Event::Expanded(NewDay { spoiled }) => rations -= i32::from(*spoiled),
                    Event::Expanded(Dressed { used_kit, .. }) => kit -= i32::from(*used_kit),
                    Event::Expanded(HitDieSpent { who, .. }) => spent[usize::from(who.0)] += 1,
                    Event::Expanded(Ate(supper)) => {
                        rations -= i32::from(supper.fresh + supper.packed);
                        feed -= i32::from(supper.feed);
                    }
                    Event::Expanded(Cooked(meal)) => {
                        rations -= i32::from(meal.rations);
                        regain.clone_from(&meal.refreshed);
                    }
                    Event::Expanded(Rested { recoveries, .. }) => {
                        regain.extend(
                            recoveries.iter().filter(|one| !one.is_void()).map(|one| (one.who, one.hit_dice)),
                        );
                    }
                    _ => {}
                }
                for (who, dice) in regain.drain(..) {
                    spent[usize::from(who.0)] = spent[usize::from(who.0)].saturating_sub(dice);
                }
            }
            assert_eq!(stocks(&after), [rations, kit, feed]);
            assert_eq!(
                after.world.party.iter().map(|member| member.spent.total()).collect::<Vec<_>>(),
                spent
            );
        }
    });
}

#[test]
fn nothing_happens_twice_through_undo_interruptions_and_a_reload() {
    for_journeys(400, |journey, _| {
        let journey = reloaded(journey);
        let mut state = journey.state_at(0);
        let (mut suppers, mut hauls_due, mut nights_due, mut hours_paid) = (0, 0, 0, Vec::new());
        for step in journey.done() {
            let is_away = format!("{:?}", step.input.command).contains("Away(");
            for event in &step.events {
                match event {
                    Event::Expanded(Ate(supper)) => {
                        suppers += 1;
                        let Game::Expanded(rules) = &state.game else { unreachable!() };
                        let unfed =
                            state.world.people().filter(|member| !rules.today.fed.contains(&member.id));
                        let mouths = if state.world.on(Switch::NoFood) {
                            0
                        } else {
                            unfed
                                .map(|member| usize::from(state.world.appetite(member.id, state.land())))
                                .sum()
                        };
                        let served = usize::from(supper.fresh + supper.packed);
                        assert!(served <= mouths);
                        let unmet: usize = supper
                            .hungry
                            .iter()
                            .map(|&who| usize::from(state.world.appetite(who, state.land())))
                            .sum();
                        assert!(served + usize::from(supper.provided) + unmet >= mouths);
                    }
                    Event::Expanded(Dozed) => hours_paid.clear(),
                    Event::Expanded(NewDay { .. }) => assert_eq!(std::mem::take(&mut suppers), 1),
                    Event::Expanded(LegBegun(leg)) => hauls_due += leg.foraged.len() as i32,
                    Event::Expanded(Foraged { .. }) => hauls_due -= 1,
                    Event::Expanded(LegEnded { .. }) => {
                        // A forager who has fallen brings nothing in.
                        let fallen = state.world.party.iter().filter(|member| member.is_down()).count();
                        assert!((0..=fallen as i32).contains(&std::mem::take(&mut hauls_due)));
                    }
                    Event::Expanded(RestBegun(rest)) => nights_due = i32::from(rest.is_long()),
                    Event::MiddleEarth(middle_earth::MiddleEarthEvent::NightBegun(_)) => nights_due = 1,
                    Event::Expanded(Rested { .. })
                    | Event::MiddleEarth(middle_earth::MiddleEarthEvent::DayEnded {
                        restored: true, ..
                    }) => {
                        assert!(is_away || std::mem::take(&mut nights_due) == 1);
                        hours_paid.clear();
                    }
                    _ => {}
                }
                let resting = matches!(&state.game, Game::Expanded(rules) if rules.rest.is_some());
                match event.roll().map(|roll| roll.check.key) {
                    Some(key) if key.task == Task::Forage && resting => hauls_due += 1,
                    Some(key) if key.task == Task::ForcedMarch => {
                        assert!(!hours_paid.contains(&key));
                        hours_paid.push(key);
                    }
                    _ => {}
                }
                // Half a step may be no valid state, but the events are applied all the same.
                let _ = state.replay(std::slice::from_ref(event));
            }
        }
    });
}
