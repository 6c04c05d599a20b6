//! What is stored has the shape that was recorded for its format version.

use serde_reflection::{Registry, Samples, Tracer, TracerConfig};
use wayfare::app::forms::*;
use wayfare::app::maps::MapField;
use wayfare::app::maps::atlas::{Explored, MapLabel};
use wayfare::app::seats::SeatIntent;
use wayfare::app::seats::guest::Sitting;
use wayfare::app::seats::host::Hosting;
use wayfare::app::*;
use wayfare::formats::packing::VERSION;
use wayfare::formats::parcel::{Holds, Parcel};
use wayfare::formats::save::Head;
use wayfare::journey::{Asides, Audience};
use wayfare::planner::{Goal, Halt, Halted};
use wayfare::rules::chart::Cover;
use wayfare::rules::expanded::*;
use wayfare::rules::middle_earth::*;
use wayfare::rules::scenes::{Approach, Circumstance, Consequence, Defence};
use wayfare::rules::*;
use wayfare::wording::Units;

/// The schema of a format up to this one is never written again.
const LAST_RELEASED: u32 = 1;

pub fn path(version: u32) -> String {
    format!("{}/src/formats/schemas/format-{version}.json", env!("CARGO_MANIFEST_DIR"))
}

pub fn recorded(version: u32) -> Registry {
    serde_json::from_str(&std::fs::read_to_string(path(version)).unwrap()).unwrap()
}

fn traced() -> Registry {
    let (mut tracer, samples) = (Tracer::new(TracerConfig::default()), Samples::new());
    macro_rules! trace {
        ($($name:ty),*) => { $(tracer.trace_type::<$name>(&samples).unwrap();)* };
    }
    // Each enum must be traced by itself. One that is missing here is named by the error below.
    trace!(
        Due,
        Abundance,
        Activity,
        Adjustment,
        Aim,
        Audience,
        Band,
        Boon,
        Cause,
        Change,
        Command,
        Difficulty,
        Directions,
        Dish,
        Edge,
        Edit,
        EffectName,
        Entry,
        Event,
        ExpandedCommand,
        ExpandedEvent,
        ExpandedField,
        ExpandedPick,
        Exporting,
        Feature,
        Field,
        Figure,
        Goal,
        Grade,
        Guidance,
        Halt,
        Halted,
        Hindrance,
        Holds,
        Importing,
        Kind,
        Land,
        Limit,
        Lodging,
        MiddleEarthCommand,
        MiddleEarthEvent,
        MiddleEarthPick,
        Mode,
        Opening,
        OwnField,
        OwnPick,
        Pace,
        Panel,
        PanelField,
        Pick,
        Rarity,
        Refusal,
        Ride,
        RuleSetId,
        Scope,
        Season,
        Secret,
        SetupField,
        ShiftPace,
        Skill,
        Source,
        SpeedTerm,
        Working,
        StepKind,
        Stock,
        Switch,
        Task,
        Then,
        Thrown,
        Track,
        Trigger,
        Units,
        Visibility,
        Way,
        Weather,
        When,
        Work,
        Approach,
        Circumstance,
        Consequence,
        Defence,
        SceneField,
        SeatIntent,
        Cover,
        MapField,
        SceneHome,
        CalendarField,
        Climate,
        Water,
        Vessel,
        Wind,
        Standing
    );
    trace!(
        Head,
        Parcel, Asides, Desk, OpenPanel, NewJourney, Preferences, Hosting, Sitting, Explored, MapLabel
    );
    tracer.registry().unwrap()
}

#[test]
fn the_stored_types_have_the_recorded_schema() {
    let (traced, recorded) = (traced(), recorded(VERSION));
    let changed: Vec<_> =
        traced.keys().chain(recorded.keys()).filter(|&name| traced.get(name) != recorded.get(name)).collect();
    assert!(
        changed.is_empty(),
        "{changed:?} differ from format {VERSION}: see Changing the format in docs/saves.md"
    );
}

#[test]
#[ignore = "writes the schema of a format that has not been released"]
fn record_the_schema() {
    assert!((LAST_RELEASED + 1..).contains(&VERSION), "format {VERSION} is released: raise the version");
    let lines = traced()
        .into_iter()
        .map(|(name, shape)| format!("{name:?}:{}", serde_json::to_string(&shape).unwrap()));
    std::fs::write(path(VERSION), format!("{{\n{}\n}}\n", lines.collect::<Vec<_>>().join(",\n"))).unwrap();
    assert_eq!(recorded(VERSION), traced());
}
