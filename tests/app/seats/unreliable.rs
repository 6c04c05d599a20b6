//! A DM and six seats, on a line that drops, repeats, delays and reorders.

use super::line::Line;
use crate::table::*;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro128PlusPlus;
use wayfare::app::seats::SeatIntent;
use wayfare::app::*;
use wayfare::rules::*;

fn six(rule_set: RuleSetId) -> Line {
    let mut setup = two_on(rule_set, 900, TerrainId::LIGHT_FOREST, Way::Wild);
    let sheet = (*setup.party[0].sheet).clone();
    setup.party = (0..6)
        .map(|id| Member::new(MemberId(id), Sheet { name: format!("Walker {id}"), ..sheet.clone() }))
        .collect();
    setup.supplies.packed = 500;
    Line::seating(Table::of(setup), &(0..6).map(MemberId).collect::<Vec<_>>())
}

fn carry_badly(line: &mut Line, dice: &mut impl RngExt) {
    line.collect();
    for _ in 0..dice.random_range(0..=line.in_flight.len()) {
        let letter = line.in_flight.swap_remove(dice.random_range(0..line.in_flight.len()));
        match dice.random_range(0..10) {
            0..3 => {}
            3..5 => line.in_flight.extend([letter.clone(), letter]),
            _ => line.deliver(letter),
        }
    }
    if let Some(old) = line.delivered.get(dice.random_range(0..=line.delivered.len())).cloned() {
        line.deliver(old);
    }
}

#[test]
fn all_end_in_the_same_view_with_each_entry_made_once() {
    for seed in 0..10 {
        let (mut line, mut dice) =
            (six(RuleSetId::ALL[seed % 2]), Xoshiro128PlusPlus::seed_from_u64(seed as u64));
        let mut entered = [0i8; 7];
        for _ in 0..150 {
            let place = dice.random_range(0..7);
            let device = &mut line.devices[place];
            match dice.random_range(0..10) {
                0 => device.reload(),
                1 | 2 => line.tick(),
                _ if device.app.view().is_none() => {}
                3 if place == 0 => device.send(Intent::correct(Edit::SecretNote("Hush".into()))),
                _ if place == 0 => {
                    device.step().main.into_iter().for_each(|main| device.send(main.intent.unwrap()))
                }
                3 | 4 => {
                    let was = device.state().world.party[place - 1].clone();
                    let mut sheet = (*was.sheet).clone();
                    entered[place] += 1;
                    sheet.set_modifier(Skill::History, Some(entered[place]));
                    device.send(Intent::from_a_seat(SeatIntent::Rewrite(
                        was.clone(),
                        Member { sheet: sheet.into(), ..was },
                    )));
                }
                _ => {
                    let parts = device.step().parts;
                    let intents: Vec<_> = forms::controls(&parts)
                        .0
                        .iter()
                        .filter_map(|action| action.intent.clone())
                        .filter(|intent| matches!(intent, Intent::Pick(_) | Intent::Seats(_)))
                        .collect();
                    device.send(
                        intents
                            .get(dice.random_range(0..=intents.len()))
                            .cloned()
                            .unwrap_or(Intent::from_a_seat(SeatIntent::Roll)),
                    );
                }
            }
            carry_badly(&mut line, &mut dice);
        }
        line.wait(4);
        line.assert_in_step();
        let journey = line.dm().journey();
        for (place, &last) in entered.iter().enumerate().skip(1) {
            let history = |event: &Event| match event {
                Event::Table(Change::Sheet(who, sheet)) if usize::from(who.0) == place - 1 => {
                    sheet.entered(Skill::History)
                }
                _ => None,
            };
            let made: Vec<_> =
                journey.done().iter().flat_map(|step| &step.events).filter_map(history).collect();
            assert_eq!(made, (1..=last).collect::<Vec<_>>(), "seed {seed}, seat {place}");
        }
    }
}

#[test]
fn dice_that_are_typed_over_a_bad_line_all_arrive_and_survive_undo_and_mend() {
    let (mut line, mut dice) = (six(RuleSetId::MiddleEarth), Xoshiro128PlusPlus::seed_from_u64(1));
    for seat in 1..7 {
        line.devices[seat].call_all(10 + seat as i16);
        line.tick();
        carry_badly(&mut line, &mut dice);
    }
    line.wait(3);
    let called = line.dm().dice();
    assert!(
        called.len() == 9
            && called
                .iter()
                .all(|(label, total)| *total == format!("1{}", label[7..8].parse::<u8>().unwrap() + 1)),
        "{called:?}"
    );
    (0..5).for_each(|_| line.at(0, Table::main));
    line.at(0, |dm| dm.send(Intent::Mend(0, RollKey::new(ADA, Task::Stealth), Entry::Total(1))));
    line.assert_in_step();
    line.at(0, |dm| dm.undo(3));
    line.assert_in_step();
}

#[test]
fn a_long_journey_comes_in_pages_and_its_next_step_costs_a_seat_little() {
    let mut dm = Table::of(two_on(RuleSetId::Expanded, 9000, TerrainId::FARMLAND, Way::Road));
    dm.send(Intent::correct(Edit::Supplies(Supplies { packed: 900, ..Supplies::default() })));
    while dm.journey().cursor() < 900 {
        dm.send(Intent::TravelOn(wayfare::planner::StandingOrder {
            goal: wayfare::planner::Goal::Days(100),
            ..Default::default()
        }));
    }
    let mut line = Line::seating(dm, &[ADA]);
    line.assert_in_step();
    line.delivered.clear();
    (0..2).for_each(|_| line.at(0, Table::main));
    line.assert_in_step();
    assert!((100..3000).contains(&line.delivered.iter().map(|letter| letter.bytes.len()).sum::<usize>()));
}
