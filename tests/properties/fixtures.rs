//! Saves and exports as format 1 wrote them. Every later release must open them to the same values.

use crate::assert_same_journey;
use crate::saves::ID;
use serde::de::DeserializeOwned;
use serde_json::Value;
use std::collections::BTreeSet;

use wayfare::formats::{export, shelf, upgrade};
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
    upgrade::save(&shelf::undump(&read(rule_set, "txt")).unwrap(), ID).unwrap().parcel.open().unwrap()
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
                | &variants::<expanded::ExpandedEvent>("Expanded")
        }
        RuleSetId::MiddleEarth => variants::<middle_earth::MiddleEarthEvent>("MiddleEarth"),
    }
}

fn kinds_in(steps: &[std::sync::Arc<wayfare::journey::Step>]) -> BTreeSet<String> {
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
        let schema = include_str!("../../src/formats/schemas/format-1.json");
        let is_as_old = |kind: &String| {
            let (group, name) = kind.split_once(' ').unwrap();
            let of_enum = format!(
                "\"{}\":",
                match group {
                    "Table" => "Change".to_owned(),
                    "Secret" => group.to_owned(),
                    set => format!("{set}Event"),
                }
            );
            schema.lines().find(|line| line.starts_with(&of_enum)).unwrap().contains(&format!("\"{name}\""))
        };
        let missing: Vec<_> = (&kinds_wanted(rule_set) - &found).into_iter().filter(is_as_old).collect();
        assert_eq!(missing, [""; 0]);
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
