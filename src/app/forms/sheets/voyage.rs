//! A stage's vessel, its water and its climate.

use super::{Editing, revising};
use crate::app::forms::Part;
use crate::app::forms::part::parts;
use crate::app::{Field, Intent, Panel, PanelField};
use crate::rules::{Climate, Detail, Mode, Profile, Ship, Speed, Stage, Switch, Vessel, Water, Way, Wind};
use crate::wording::voyage;

fn aboard(stage: &Stage, vessel: Vessel) -> Stage {
    let (old, usual) = (stage.ship, Ship::of(vessel));
    let ship = match old {
        Some(old) => Ship { vessel, is_crewed: usual.is_crewed, ..old },
        None if vessel.is_a_riverboat() => Ship { current: Ship::USUAL_CURRENT, ..usual },
        None => usual,
    };
    Stage {
        ship: Some(ship),
        conveyance_speed: vessel.speed().unwrap_or(stage.conveyance_speed),
        ..stage.clone()
    }
}

/// The stage by another mode. A boat starts as the vessel that suits the way.
pub fn by_mode(profile: &Profile, stage: &Stage, mode: Mode) -> Stage {
    let usual = Stage::new(stage.length, stage.terrain).conveyance_speed;
    match stage.ship {
        _ if mode == stage.mode => stage.clone(),
        None if mode == Mode::Boat && profile.uses(Detail::ConveyanceSpeed) => Stage {
            mode,
            ..aboard(stage, if stage.way == Way::River { Vessel::Keelboat } else { Vessel::SailingShip })
        },
        None => Stage { mode, ..stage.clone() },
        Some(_) => Stage { mode, ship: None, conveyance_speed: usual, ..stage.clone() },
    }
}

pub fn vessel(
    Editing { app, profile, .. }: Editing,
    stage: &Stage,
    panel: &dyn Fn(Stage) -> Panel,
) -> Vec<Part> {
    if stage.mode != Mode::Boat || !profile.uses(Detail::ConveyanceSpeed) {
        return Vec::new();
    }
    let ship = stage.ship.unwrap_or(Ship { is_crewed: false, ..Ship::of(Vessel::Own) });
    let with = |ship| panel(Stage { ship: Some(ship), ..stage.clone() });
    let toggle =
        |title, detail, is_on, other| Part::toggle(title, detail, is_on, Intent::revise(with(other)));
    let is_downstream = ship.current > Speed::ZERO || app.typed(Field::Panel(PanelField::Current)).is_some();
    parts![
        Part::grid(parts![
            revising("Vessel", &Vessel::ALL, &ship.vessel, &|vessel| (
                voyage::vessel(vessel).to_owned(),
                panel(aboard(stage, vessel))
            )),
            ship.vessel.has_sails().then(|| revising("Wind", &Wind::ALL, &ship.wind, &|wind| (
                voyage::wind(wind).to_owned(),
                with(Ship { wind, ..ship })
            ))),
            is_downstream.then(|| app.speed_box(Field::Panel(PanelField::Current), "Current", ship.current)),
        ]),
        Part::card(vec![
            toggle(
                "Downstream",
                "The current adds to its speed",
                is_downstream,
                Ship { current: if is_downstream { Speed::ZERO } else { Ship::USUAL_CURRENT }, ..ship }
            ),
            toggle(
                "With a crew",
                "It sails day and night, and the party rests aboard",
                ship.is_crewed,
                Ship { is_crewed: !ship.is_crewed, ..ship }
            ),
            toggle(
                "Out of sight of land",
                "Someone must navigate",
                ship.is_at_sea,
                Ship { is_at_sea: !ship.is_at_sea, ..ship }
            ),
        ]),
    ]
}

pub fn country(
    Editing { voice, profile, .. }: Editing,
    stage: &Stage,
    panel: &dyn Fn(Stage) -> Panel,
) -> Vec<Part> {
    let elements = || {
        parts![Part::grid(vec![
            revising("Water", &[Water::Usual, Water::Plenty, Water::Dry], &stage.water, &|water| (
                voyage::water(water).to_owned(),
                panel(Stage { water, ..stage.clone() })
            )),
            revising(
                "Climate",
                &[Climate::Mild, Climate::Scorching, Climate::Cold],
                &stage.climate,
                &|climate| (voyage::climate(climate).to_owned(), panel(Stage { climate, ..stage.clone() }))
            ),
        ])]
    };
    let haven = Intent::revise(panel(Stage { is_haven: !stage.is_haven, ..stage.clone() }));
    parts![
        profile.uses(Detail::Supplies).then(elements),
        voice.world.on(Switch::Havens).then(|| Part::toggle(
            "A haven",
            "Any night in this stage can be a long rest",
            stage.is_haven,
            haven
        )),
    ]
}
