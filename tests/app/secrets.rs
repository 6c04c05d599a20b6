//! What the players may not know leaves no mark on what they see.

use crate::setups::Lots;
use crate::table::*;
use std::sync::Arc;
use wayfare::app::*;
use wayfare::journey::Audience;
use wayfare::rules::*;
use wayfare::wording::{self, Units, story};

impl Table {
    pub fn show_to(&mut self, audience: Audience) {
        self.send(Intent::Prefer(Preference::Audience(audience)));
    }

    /// Every screen, panel and file that the players can get at.
    fn all_that_shows(&mut self) -> Vec<String> {
        let mut shown = self
            .app
            .viewing(|viewing| {
                let days = story::days(viewing.view, 0..u16::MAX, Units::Miles);
                vec![
                    format!("{:#?}", forms::step_form(viewing)),
                    format!("{:#?}", forms::news(viewing)),
                    format!("{:#?}", [forms::conditions(viewing), forms::events(viewing)]),
                    format!("{:#?}", wording::gauges(viewing.voice, viewing.view.state())),
                    format!("{:#?}", days.iter().map(|day| (&day.reports, day.story())).collect::<Vec<_>>()),
                ]
            })
            .unwrap();
        for panel in [Panel::Interrupt(None), Panel::OtherSteps, Panel::Note(String::new(), false)] {
            self.send(Intent::open(panel));
            shown.push(format!("{:#?}", self.form()));
            self.send(Intent::Close);
        }
        let copy = wayfare::formats::export::read(&self.export(Exporting::PlayersCopy).1).unwrap().parcels;
        shown.push(format!("{:#?}", (&copy[0].setup, &copy[0].steps, &copy[0].waiting)));
        // The moment that the main button names counts secret steps, and is never drawn.
        shown
            .iter()
            .flat_map(|text| text.lines())
            .filter(|line| !line.trim().starts_with("steps: "))
            .map(str::to_owned)
            .collect()
    }
}

fn a_secret(state: &State, lots: &mut Lots) -> Edit {
    match lots.between(0..=5) {
        0 => Edit::Pin(Pin::line(lots.between(0..=2) as u8, Trigger::Day(300), "An ambush")),
        1 => Edit::SecretNote("The guide is a spy".into()),
        2 => Edit::Tables(Arc::default()),
        3 => Edit::QuarrySneak(lots.between(0..=29) as i16),
        4 if !state.world.items.is_empty() => {
            Edit::Item(state.world.items[0].clone(), Some(Rarity::Artifact))
        }
        _ => {
            let mut route = (*state.world.route).clone();
            route.stages[1].danger.by_day = lots.between(0..=99) as u8;
            Edit::Route(Arc::new(route))
        }
    }
}

#[test]
fn journeys_that_differ_only_in_their_secrets_look_alike() {
    for seed in 0..40 {
        let mut lots = Lots::new(seed);
        let mut setup = wording::samples::sample(RuleSetId::ALL[seed as usize % 2]);
        setup.rules = HouseRules::default();
        setup.rarities = vec![(ItemId(0), Rarity::Legendary)];
        Arc::make_mut(&mut setup.party[0].sheet).set_modifier(Skill::Arcana, Some(4));
        let [mut open, mut secretive] = [setup.clone(), setup].map(Table::of);
        open.show_to(Audience::Players);
        for tap in 0..16 {
            if lots.one_in(2) {
                secretive.show_to(Audience::Dm);
                secretive.send(Intent::correct(a_secret(&secretive.state(), &mut lots)));
            }
            secretive.show_to(Audience::Players);
            for (one, other) in open.all_that_shows().iter().zip(secretive.all_that_shows()) {
                assert_eq!(*one, other, "seed {seed}, tap {tap}");
            }
            let choice = lots.between(0..=7);
            for table in [&mut open, &mut secretive] {
                match choice {
                    0 | 1 => table.undo(1),
                    2 => table.send(Intent::Redo),
                    3 => table.note("A fine view"),
                    _ => table.main(),
                }
            }
        }
    }
}

#[test]
fn a_pin_made_since_a_leg_neither_blocks_the_players_nor_is_lost() {
    let mut table = Table::on_the_road();
    table.main();
    table.send(Intent::correct(Edit::Pin(Pin::line(0, Trigger::Day(3), "An ambush"))));
    table.show_to(Audience::Players);
    table.interrupt("In what has just passed", "09:00");
    assert_eq!(table.journey().state().secrets.pins.len(), 1);
    table.undo(1);
    table.main();
    assert_eq!(table.journey().state().secrets.pins.len(), 1);
}

#[test]
fn starting_a_journey_keeps_player_view() {
    let mut table = Table::on_the_road();
    table.show_to(Audience::Players);
    table.send(Intent::Go(Address::Home));
    table.send(Intent::Prepare(Preparation::Sample(RuleSetId::Expanded)));
    assert!(!table.app.is_dm());
    table.send(Intent::Go(Address::Journey("a1".into(), Tab::Travel)));
    assert!(!table.app.is_dm());
}

#[test]
fn revealed_miles_off_course_show_to_the_players() {
    let mut table = Table::in_the_forest();
    table.choose("Bram’s job", "Just travel");
    table.fill("Ada: Navigate, total", "4");
    table.main();
    table.send(Intent::correct(Edit::Reveal));
    let offers =
        |table: &Table| format!("{:?}", table.app.viewing(forms::events)).contains("Reveal the truth");
    assert!(!offers(&table));

    table.show_to(Audience::Players);
    table.shows(&["4 miles off course"]);
    assert_eq!(
        table.app.viewing(|viewing| wording::gauges(viewing.voice, viewing.view.state())).unwrap()[0].value,
        "64"
    );
}

#[test]
fn the_players_cannot_drop_a_pin_that_waits() {
    let mut table = Table::on_the_road();
    table.main();
    table.send(Intent::correct(Edit::Pin(Pin::line(0, Trigger::Day(3), "An ambush"))));
    table.show_to(Audience::Players);
    table.undo(1);
    table.press("Drop it");
    assert_eq!(table.journey().state().secrets.pins.len(), 1);
}
