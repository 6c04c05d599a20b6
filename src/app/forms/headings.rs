//! Picking where to go in a hexcrawl, by a tap on the map or from a list.

use super::part::parts;
use super::{Action, Emphasis, Layout, Part, Viewing};
use crate::app::maps::{MapField, Mapping};
use crate::app::{Address, Field, Intent, Panel};
use crate::rules::chart::{Hex, Landmark, Wayfinder};
use crate::rules::{Edit, Pin, Trigger};
use crate::wording::{Phrase, hexes, isolated};
use std::sync::Arc;

fn finder<'a>(viewing: Viewing<'a>) -> Option<Wayfinder<'a>> {
    Wayfinder::new(viewing.voice.world, viewing.view.state().game.id().profile())
        .filter(|_| viewing.voice.world.route.is_a_hexcrawl)
}

/// "0705 · Swamp · The drowned chapel"
fn what_lies(Viewing { voice, .. }: Viewing, hex: Hex) -> String {
    let known = voice.world.known.as_deref();
    let cover = known
        .and_then(|known| known.sighting(hex))
        .map_or_else(|| "unseen".to_owned(), |seen| voice.cover(seen.tile.cover));
    let name = known
        .and_then(|known| known.landmark(hex))
        .map(|landmark| format!(" · {}", isolated(&landmark.name)));
    format!("{} · {cover}{}", hexes::number(hex), name.unwrap_or_default())
}

/// Lets the DM give the party what it has missed in its own hex.
fn reveal(viewing: Viewing, finder: &Wayfinder) -> Option<Part> {
    let secrets = &viewing.view.state().secrets;
    let landmark = secrets.hidden_at(finder.start).filter(|_| secrets.adrift.is_none())?;
    let detail = if landmark.scene.trim().is_empty() {
        &landmark.note
    } else {
        "Its scene opens as the next step begins"
    };
    let words = format!(
        "Let the party find {}",
        if landmark.name.is_empty() { "what is hidden here".to_owned() } else { isolated(&landmark.name) }
    );
    Part::rows(vec![Part::entry(&words, detail, Intent::correct(Edit::Discover(finder.start)))])
}

/// The six ways out of the party's hex, the places that it knows, and any hex by its number.
pub fn where_next(viewing: Viewing) -> Vec<Part> {
    let (Viewing { app, voice, .. }, Some(finder)) = (viewing, finder(viewing)) else { return Vec::new() };
    let Some((known, grid)) = voice.world.known.as_deref().and_then(|known| Some((known, known.frame.grid?)))
    else {
        return Vec::new();
    };
    let beside = |side: usize| {
        let hex = grid.neighbours(finder.start)[side]?;
        let way = voice.way_ahead(&finder, &finder.stages_to(hex)?);
        let title = format!("{}: {}", hexes::direction(grid, side), what_lies(viewing, hex));
        Some(Part::entry(&title, &way, Intent::correct(Edit::Head(hex))))
    };
    let place = |landmark: &Landmark| {
        Part::Link(Arc::new(Action::new(
            &isolated(&landmark.name),
            Intent::Map(Mapping::Select(Some(landmark.hex))),
        )))
    };
    let number = app
        .words_box(Field::Map(MapField::Hex), "Hex", &app.maps.hex.map(hexes::number).unwrap_or_default())
        .or("0505");
    let further = parts![
        Part::grid(parts![number]),
        app.maps.hex.filter(|&hex| hex != finder.start).and_then(|hex| {
            let way = voice.way_ahead(&finder, &finder.stages_to(hex)?);
            Part::rows(vec![Part::entry(
                &format!("Make for {}", what_lies(viewing, hex)),
                &way,
                Intent::correct(Edit::Head(hex)),
            )])
        }),
        Part::group(Layout::Links, known.landmarks.iter().map(place).collect())
    ];
    parts![
        reveal(viewing, &finder),
        viewing.view.state().secrets.pins.iter().find(|pin| pin.id == Pin::DISCOVERED).map(|pin| {
            let name = isolated(crate::wording::scenes::name(&pin.text));
            Part::line(Phrase::secret(format!("Found: {name}. Its scene opens as the next step begins.")))
        }),
        Part::rows([4, 5, 0, 1, 2, 3].into_iter().filter_map(beside).collect()),
        Part::fold("Further away", further)
    ]
}

/// What has been tapped on the map, and what can be done about it.
pub fn tapped(viewing: Viewing) -> Vec<Part> {
    let Viewing { app, view, voice } = viewing;
    if let Some(place) = app.maps.place.filter(|_| !voice.world.route.is_a_hexcrawl) {
        let (stage, pin) = (voice.world.route.locate(place).0, super::sheets::new_pin(viewing.into()));
        let pin = if let Panel::Pin(pin) = pin {
            Panel::Pin(Pin { trigger: Trigger::Place(place), ..pin })
        } else {
            pin
        };
        return parts![Part::card(parts![
            Part::text(
                Emphasis::Status,
                &format!("{} from the start, {}", voice.units.distance(place), voice.by_way_of(stage))
            ),
            (view.is_dm() && place > voice.world.at)
                .then(|| Part::link("Pin an event here", Intent::open(pin))),
        ])];
    }
    let Some((hex, finder)) = app.maps.hex.zip(finder(viewing)) else { return Vec::new() };
    let chart = view.state().secrets.chart.as_deref();
    let truth = chart.map(|chart| {
        let unseen =
            chart.tile(hex).filter(|_| voice.world.known.iter().all(|known| known.sighting(hex).is_none()));
        let key = chart
            .landmark(hex)
            .into_iter()
            .flat_map(|landmark| [landmark.name.clone(), landmark.note.clone()]);
        unseen
            .map(|tile| voice.cover(tile.cover))
            .into_iter()
            .chain(key)
            .filter(|words| !words.is_empty())
            .collect::<Vec<_>>()
            .join(" · ")
    });
    let stages = finder.stages_to(hex);
    let way = match &stages {
        None => "No way leads there.".to_owned(),
        Some(stages) if stages.is_empty() => "The party is here.".to_owned(),
        Some(stages) => voice.way_ahead(&finder, stages),
    };
    let buttons = parts![
        stages
            .filter(|stages| !stages.is_empty())
            .map(|_| Part::button("Head there", Intent::correct(Edit::Head(hex)))),
        chart
            .filter(|_| hex != finder.start || view.state().secrets.adrift.is_some())
            .map(|_| Part::link("Put the party there", Intent::correct(Edit::PutAt(hex)))),
    ];
    parts![Part::card(parts![
        Part::text(Emphasis::Status, &format!("Hex {}: {way}", what_lies(viewing, hex))),
        truth
            .filter(|truth| !truth.is_empty())
            .map(|truth| Part::Text(Emphasis::Detail, Phrase::secret(truth).into())),
        Part::group(Layout::Buttons, buttons),
    ])]
}

/// The Route tab's part about the map.
pub fn on_the_route_tab(viewing: Viewing) -> Vec<Part> {
    let Viewing { app, view, voice } = viewing;
    let edit = |id: &String| Intent::Go(Address::Map(id.clone(), app.address.journey().map(str::to_owned)));
    let buttons = match &view.state().secrets.chart {
        Some(chart) => parts![
            Part::button("Edit the map", edit(&chart.frame.id)),
            app.has_a_newer_chart()
                .then(|| Part::button("Take the map’s changes", Intent::Map(Mapping::Done))),
        ],
        None => parts![view.is_dm().then(|| Part::button("Add a map", Intent::open(Panel::Maps)))],
    };
    let stage = voice.world.stage(0).filter(|_| voice.world.route.is_a_hexcrawl);
    let travel = stage.map(|stage| {
        Part::button("Mode and encounters", Intent::open(Panel::Stage(0, false, stage.clone())))
    });
    parts![where_next(viewing), Part::group(Layout::Buttons, parts![buttons, travel])]
}
