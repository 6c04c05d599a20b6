//! Saves and exports as format 1 wrote them. Every later release must open them to the same values.

use crate::saves::{ID, saved};
use crate::setups::Lots;
use crate::{assert_same_journey, begin};
use serde::de::DeserializeOwned;
use serde_json::Value;
use std::collections::BTreeSet;
use wayfare::formats::parcel::{Holds, Parcel};
use wayfare::formats::save::Save;
use wayfare::formats::{export, shelf};
use wayfare::journey::Journey;
use wayfare::rules::*;

fn path(rule_set: RuleSetId, extension: &str) -> String {
    let name = if rule_set == RuleSetId::Expanded { "expanded" } else { "middle-earth" };
    format!("{}/tests/fixtures/saves/format-1-{name}.{extension}", env!("CARGO_MANIFEST_DIR"))
}

fn read(rule_set: RuleSetId, extension: &str) -> String {
    std::fs::read_to_string(path(rule_set, extension)).unwrap()
}

fn stored(rule_set: RuleSetId) -> Journey {
    Save::load(&shelf::undump(&read(rule_set, "txt")).unwrap(), ID).unwrap().journey
}

/// An enum's variants, which serde lists when it meets a name that is none of them.
fn variants<T: DeserializeOwned>(family: &str) -> BTreeSet<String> {
    let complaint = serde_json::from_value::<T>("?".into()).err().unwrap().to_string();
    complaint.split('`').skip(3).step_by(2).map(|name| format!("{family} {name}")).collect()
}

fn kinds_wanted(rule_set: RuleSetId) -> BTreeSet<String> {
    match rule_set {
        RuleSetId::Expanded => {
            &(&variants::<Change>("Table") | &variants::<Secret>("Secret"))
                | &variants::<expanded::Event>("Expanded")
        }
        RuleSetId::MiddleEarth => variants::<middle_earth::Event>("MiddleEarth"),
    }
}

fn kinds_in(steps: &[std::rc::Rc<wayfare::journey::Step>]) -> BTreeSet<String> {
    fn tag(value: &Value) -> (&str, &Value) {
        let entry = value.as_object().and_then(|map| map.iter().next());
        entry.map_or((value.as_str().unwrap_or_default(), value), |(name, inner)| (name, inner))
    }
    let events = steps.iter().flat_map(|step| &step.events).map(|event| serde_json::to_value(event).unwrap());
    events.map(|event| format!("{} {}", tag(&event).0, tag(tag(&event).1).0)).collect()
}

#[test]
fn the_stored_keys_and_the_export_hold_one_journey_with_every_kind_of_event() {
    for rule_set in RuleSetId::ALL {
        let delivery = export::read(&read(rule_set, "json")).unwrap();
        let [journey, players] = [0, 1].map(|index| delivery.parcels[index].open().unwrap());
        assert_same_journey(&journey, &stored(rule_set));
        assert_eq!(players.state(), &journey.state().for_players());
        let found = &kinds_in(journey.steps()) | &kinds_in(players.steps());
        assert_eq!(&kinds_wanted(rule_set) - &found, BTreeSet::new());
    }
}

#[test]
fn the_fixtures_open_to_the_values_that_they_were_written_with() {
    let summaries = RuleSetId::ALL.map(|rule_set| {
        let journey = stored(rule_set);
        let (state, world) = (journey.state(), &journey.state().world);
        format!(
            "step {} of {}, day {}, minute {}, mile {:.2}, {} members, exhaustion {}, {} rations",
            journey.cursor(),
            journey.steps().len(),
            world.day,
            world.clock.time_of_day().0,
            state.secrets.position(world).at.in_miles(),
            world.party.len(),
            state.worst_exhaustion(),
            world.supplies.rations(),
        )
    });
    assert_eq!(
        summaries,
        [
            "step 75 of 76, day 14, minute 847, mile 18.43, 4 members, exhaustion 6, 5 rations",
            "step 8 of 9, day 3, minute 360, mile 27.59, 3 members, exhaustion 2, 200 rations"
        ]
    );
}

/// Plays at random, keeping the steps that bring a new kind of event and enough others to get on.
fn with_every_kind(rule_set: RuleSetId, seed: u64) -> Option<Journey> {
    let mut lots = Lots::new(seed);
    let mut journey = begin(lots.setup(rule_set), seed);
    let mut wanted = kinds_wanted(rule_set);
    // Only the players' copy holds this one.
    wanted.remove("Table RolledBlind");
    for _ in 0..20_000 {
        let mut next = journey.clone();
        if next.play(lots.input(journey.state())).is_ok() && !next.state().is_over() {
            let left = &wanted - &kinds_in(&next.steps()[journey.cursor()..]);
            if left.len() < wanted.len()
                || !next.steps()[journey.cursor()].input.command.is_correction() && lots.one_in(20)
            {
                (journey, wanted) = (next, left);
            }
        }
        if wanted.is_empty() || journey.cursor() > 90 {
            break;
        }
    }
    wanted.is_empty().then_some(journey)
}

#[test]
#[ignore = "writes the fixtures again; see docs/cases.md"]
fn write_fixtures() {
    for rule_set in RuleSetId::ALL {
        let mut journey =
            (0..500).find_map(|seed| with_every_kind(rule_set, seed)).expect("a seed with every kind");
        journey.play(Edit::Note("Taken back".to_owned()).into()).unwrap();
        journey.undo();
        let (save, shelf) = saved(&journey);
        let players = Parcel::of("The players' copy", Holds::Journey, &journey.for_players(1).unwrap());
        std::fs::write(path(rule_set, "txt"), shelf::dump(&[&shelf], shelf::PREFIX)).unwrap();
        std::fs::write(path(rule_set, "json"), export::write(&[save.parcel(), players])).unwrap();
        assert_same_journey(&stored(rule_set), &journey);
    }
}
