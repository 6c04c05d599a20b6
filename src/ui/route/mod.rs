//! The Route tab: the stages, the conditions, and what waits along the way.

mod adjust;
mod events;
mod stage;

pub use adjust::{adjust, adjustments};
pub use events::{encounter_table, new_pin, pin};
pub use stage::{stage, stage_detail, stage_row, terrain_select, way_select};

use super::parts::*;
use super::shell::Table;
use crate::rules::{Directions, Distance, Edit, Route, Season, Stage, TerrainId, Weather};
use crate::wording::names;
use std::rc::Rc;

/// A long route shows only the stages around the party until it is asked for the rest.
const NEARBY: usize = 12;

pub fn season_select(season: Season, pick: fn(&mut Model, Season)) -> Node {
    select("Season", &Season::ALL, |season| names::season(season).to_owned(), season, pick)
}

pub fn directions_select(directions: Directions, pick: fn(&mut Model, Directions)) -> Node {
    select(
        "Directions",
        &Directions::ALL,
        |directions| names::directions(directions).to_owned(),
        directions,
        pick,
    )
}

pub fn screen(table: Table) -> Node {
    let Table { model, view, voice } = table;
    let (world, rule_set) = (voice.world, view.state().game.id());
    let (route, here) = (&world.route, world.route.locate(world.at).0);
    let shows_all = route.stages.len() <= 2 * NEARBY || model.is_unfolded("stages");
    let shown = route
        .stages
        .iter()
        .enumerate()
        .filter(|(index, _)| shows_all || (here.saturating_sub(2)..here + NEARBY).contains(index));
    let next =
        Stage::new(Distance::ZERO, route.stages.last().map_or(TerrainId::GRASSLAND, |last| last.terrain));
    let has_set_out = world.at > Distance::ZERO;
    let open_end = |model: &mut Model, open_ended| {
        let Some(world) = model.world() else { return };
        let mut route = Route { open_ended, ..(*world.route).clone() };
        // An open road that has run past its entered length is closed a mile ahead of the party.
        let short = world.at + Distance::MILE - route.length();
        if let Some(last) = route.stages.last_mut().filter(|_| !open_ended && short > Distance::ZERO) {
            last.length += short;
        }
        model.edit(Edit::Route(Rc::new(route)));
    };
    let leave_by = |edit: Edit| {
        move |model: &mut Model| {
            if model.edit(edit.clone()) {
                model.go_to_tab(super::model::Tab::Travel);
            }
        }
    };
    div(
        "page stack",
        kids![
            heading(
                "The route",
                Some(span(
                    "soft",
                    &format!("{} of {}", voice.units.number(world.at), voice.units.distance(route.length()))
                ))
            ),
            page_error(model),
            rows(shown.map(|(index, stage)| stage_row(voice, rule_set, index, stage)).collect()),
            (!shows_all).then(|| quiet(&format!("Show all {} stages", route.stages.len()), |model| model
                .unfolded
                .push("stages".to_owned()))),
            cluster(kids![
                opener("button", "Add a stage", Panel::Stage(route.stages.len() as u16, true, next)),
                has_set_out.then(|| button("Turn back", leave_by(Edit::TurnBack))),
                (has_set_out && !world.has_arrived())
                    .then(|| button("End the journey here", leave_by(Edit::EndHere))),
            ]),
            toggle(
                "Open-ended",
                "The last stage goes on until you end the journey",
                route.open_ended,
                open_end
            ),
            subheading("Conditions"),
            card(kids![grid(kids![
                select(
                    "Weather",
                    &Weather::ALL,
                    |weather| names::weather(weather).to_owned(),
                    world.weather,
                    |model, weather| model.amend(Edit::Weather(weather).into())
                ),
                season_select(world.season, |model, season| model.amend(Edit::Season(season).into())),
                rule_set
                    .profile()
                    .navigation
                    .then(|| directions_select(world.directions, |model, directions| model
                        .amend(Edit::Directions(directions).into()))),
            ])]),
            view.is_dm().then(|| div("stack", kids![adjust::section(table), events::section(table)])),
        ],
    )
}
