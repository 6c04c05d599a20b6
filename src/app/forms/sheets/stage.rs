//! One stage of a route, and the conditions on the way.

use super::{Editing, Sheet, revising};
use crate::app::forms::part::{options, parts};
use crate::app::forms::{Action, Layout, Look, Part, Viewing};
use crate::app::{Field, Intent, Panel, PanelField};
use crate::rules::{
    Abundance, Danger, Detail, Directions, Distance, Edit, Mode, Profile, Route, Season, Stage, Switch,
    TerrainId, Water, Way, Weather, World,
};
use crate::wording::{Voice, isolated, names, voyage};
use std::sync::Arc;

pub fn stage_detail(voice: Voice, profile: &Profile, place: usize, stage: &Stage) -> String {
    let ground = voice.world.ground(place);
    let details = [
        Some(names::difficulty(ground.difficulty).to_owned()),
        profile.uses(Detail::Abundance).then(|| format!("{} food", names::abundance(ground.abundance))),
        (stage.mode != Mode::Foot)
            .then(|| stage.ship.map_or_else(|| names::mode(stage.mode).to_owned(), voyage::by_ship)),
        (stage.climate != Default::default()).then(|| voyage::climate(stage.climate).to_owned()),
        (stage.water == Water::Dry).then(|| "Dry".to_owned()),
        (stage.is_haven && voice.world.on(Switch::Havens)).then(|| "Haven".to_owned()),
        (!stage.town.is_empty()).then(|| format!("ends at {}", isolated(&stage.town))),
    ];
    details.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// A stage as a row that opens its panel.
pub fn stage_action(voice: Voice, profile: &Profile, place: usize, stage: &Stage) -> Action {
    let world = voice.world;
    let way = if stage.way == Way::Wild {
        String::new()
    } else {
        format!(", {}", names::way(stage.way).to_ascii_lowercase())
    };
    let (length, terrain) = (voice.units.brief(stage.length), names::terrain(&world.rules, stage.terrain));
    let action = Action::open(&voice.stage_name(stage), Panel::Stage(place as u16, false, stage.clone()));
    Action {
        badge: (world.route.locate(world.at).0 == place && world.turn > 0).then_some("here"),
        ..action.detail(&format!(
            "{length} · {}{}",
            if stage.ship.is_some() { String::new() } else { format!("{terrain}{way} · ") },
            stage_detail(voice, profile, place, stage)
        ))
    }
}

pub fn terrain_choice(voice: Voice, chosen: TerrainId, intent: &dyn Fn(TerrainId) -> Intent) -> Part {
    let rules = &voice.world.rules;
    Part::choice(
        Look::List,
        "Terrain",
        options(&rules.terrain_ids(), &chosen, &|id| Action::new(names::terrain(rules, id), intent(id))),
    )
}

pub fn way_choice(chosen: Way, intent: &dyn Fn(Way) -> Intent) -> Part {
    Part::choice(
        Look::List,
        "Way",
        options(&Way::ALL, &chosen, &|way| Action::new(names::way(way), intent(way))),
    )
}

/// None where the date says.
pub fn season_choice(world: &World) -> Option<Part> {
    let option = |season| Action::new(names::season(season), Intent::correct(Edit::Season(season)));
    world
        .rules
        .calendar
        .is_none()
        .then(|| Part::choice(Look::List, "Season", options(&Season::ALL, &world.season, &option)))
}

pub fn directions_choice(profile: &Profile, chosen: Directions) -> Option<Part> {
    let option = |directions| {
        Action::new(names::directions(directions), Intent::correct(Edit::Directions(directions)))
    };
    profile
        .uses(Detail::Directions)
        .then(|| Part::choice(Look::List, "Directions", options(&Directions::ALL, &chosen, &option)))
}

/// What can be done to the route as a whole, and the weather, the season and the directions.
pub fn conditions(viewing: Viewing) -> Vec<Part> {
    let Viewing { view, voice, .. } = viewing;
    let (world, route) = (voice.world, &voice.world.route);
    let next =
        Stage::new(Distance::ZERO, route.stages.last().map_or(TerrainId::GRASSLAND, |last| last.terrain));
    let mut otherwise = Route { open_ended: !route.open_ended, ..(**route).clone() };
    if route.open_ended {
        // An open road that has run past its entered length is closed a mile ahead of the party.
        otherwise.stretch_to(world.at + Distance::MILE);
    }
    let weathers = options(&Weather::ALL, &world.weather, &|weather| {
        Action::new(names::weather(weather), Intent::correct(Edit::Weather(weather)))
    });
    let has_set_out = world.at > Distance::ZERO;
    let is_fixed = !route.is_a_hexcrawl;
    parts![
        Part::group(
            Layout::Buttons,
            parts![
                is_fixed.then(|| Part::button(
                    "Add a stage",
                    Intent::open(Panel::Stage(route.stages.len() as u16, true, next))
                )),
                (has_set_out && is_fixed).then(|| Part::button("Turn back", Intent::correct(Edit::TurnBack))),
                (has_set_out && !world.has_arrived())
                    .then(|| Part::button("End the journey here", Intent::correct(Edit::EndHere))),
            ]
        ),
        is_fixed.then(|| Part::toggle(
            "Open-ended",
            "The last stage goes on until you end the journey",
            route.open_ended,
            Intent::correct(Edit::Route(Arc::new(otherwise)))
        )),
        Part::subheading("Conditions"),
        Part::card(parts![Part::grid(parts![
            Part::choice(Look::List, "Weather", weathers),
            season_choice(world),
            directions_choice(view.state().game.id().profile(), world.directions),
        ])]),
        super::campaign(viewing.into()),
    ]
}

pub fn sheet(editing: Editing, place: u16, is_new: bool, stage: &Stage) -> Sheet {
    let Editing { app, voice, profile } = editing;
    let (world, field) = (voice.world, Field::Panel);
    let panel = |stage| Panel::Stage(place, is_new, stage);
    let abundances: Vec<_> = [None].into_iter().chain(Abundance::ALL.map(Some)).collect();
    let usual = names::abundance(world.rules.ground(stage.terrain).abundance);
    let mode = revising("Travel", profile.modes, &stage.mode, &|mode| {
        (names::mode(mode).to_owned(), panel(super::voyage::by_mode(profile, stage, mode)))
    });
    let speed = (profile.uses(Detail::ConveyanceSpeed) && stage.mode != Mode::Foot)
        .then(|| app.speed_box(field(PanelField::Speed), "Its speed", stage.conveyance_speed));
    let danger = (voice.dm && world.has_scenes())
        .then(|| danger(editing, stage.danger, &|danger| panel(Stage { danger, ..stage.clone() })));
    let (vessel, country) =
        (super::voyage::vessel(editing, stage, &panel), super::voyage::country(editing, stage, &panel));
    if world.route.is_a_hexcrawl {
        let mut route = (*world.route).clone();
        for other in &mut route.stages {
            (other.mode, other.conveyance_speed, other.danger) =
                (stage.mode, stage.conveyance_speed, stage.danger);
            (other.ship, other.water, other.climate, other.is_haven) =
                (stage.ship, stage.water, stage.climate, stage.is_haven);
        }
        return Sheet::new(
            "Mode and encounters",
            parts![Part::grid(parts![mode, speed]), vessel, country, danger],
        )
        .main("Save", Intent::save(Edit::Route(Arc::new(route))));
    }
    let mut parts = parts![
        Part::grid(parts![
            app.words_box(field(PanelField::Name), "Name", &stage.name),
            app.distance_box(
                field(PanelField::Distance),
                "Distance",
                Some(stage.length).filter(|&length| length > Distance::ZERO)
            ),
            terrain_choice(voice, stage.terrain, &|terrain| Intent::revise(panel(Stage {
                terrain,
                ..stage.clone()
            }))),
            way_choice(stage.way, &|way| Intent::revise(panel(Stage { way, ..stage.clone() }))),
            app.words_box(field(PanelField::Town), "Town at its end", &stage.town).or("None"),
            mode,
            profile.uses(Detail::Abundance).then(|| revising(
                "Abundance",
                &abundances,
                &stage.abundance,
                &|abundance| {
                    let words = abundance.map_or_else(
                        || format!("As usual ({usual})"),
                        |own| names::abundance(own).to_owned(),
                    );
                    (words, panel(Stage { abundance, ..stage.clone() }))
                }
            )),
            speed,
        ]),
        vessel,
        country,
        danger,
    ];
    let mut route = (*world.route).clone();
    let (index, count) = (usize::from(place).min(route.stages.len()), route.stages.len());
    match route.stages.get_mut(index).filter(|_| !is_new) {
        Some(old) => *old = stage.clone(),
        None => {
            // On an open road, what comes next starts no sooner than where the party is.
            route.stretch_to(world.at);
            route.stages.insert(index, stage.clone());
        }
    }
    let saving = |rearrange: &dyn Fn(&mut Vec<Stage>), next: Option<Panel>| {
        let mut route = route.clone();
        rearrange(&mut route.stages);
        Intent::Save([Edit::Route(Arc::new(route))].into(), next.map(Arc::new))
    };
    let link = |words, intent| Part::Link(Arc::new(Action::new(words, intent).once_readable(&parts)));
    let inserted = Panel::Stage(place.saturating_add(1), true, Stage::new(Distance::ZERO, stage.terrain));
    let links = (!is_new).then(|| {
        parts![
            (index > 0).then(|| link("Move earlier", saving(&|stages| stages.swap(index, index - 1), None))),
            (index + 1 < count)
                .then(|| link("Move later", saving(&|stages| stages.swap(index, index + 1), None))),
            link("Insert a stage after it", saving(&|_| {}, Some(inserted))),
            (count > 1).then(|| Part::link("Remove", saving(&|stages| drop(stages.remove(index)), None))),
        ]
    });
    parts.extend(Part::group(Layout::Links, links.unwrap_or_default()));
    if world.at > Distance::ZERO && index <= world.route.locate(world.at).0 {
        parts.push(Part::hint(
            "The party stays where it is in its own stage, whatever becomes of the others.",
        ));
    }
    let lack = || Intent::Explain(format!("Stage {} needs a distance above 0.", index + 1));
    let save =
        if stage.length == Distance::ZERO && app.view().is_some() { lack() } else { saving(&|_| {}, None) };
    Sheet::new(&format!("Stage {}", index + 1), parts).main("Save", save)
}

fn danger(Editing { app, .. }: Editing, danger: Danger, panel: &dyn Fn(Danger) -> Panel) -> Option<Part> {
    let tables = app.tables();
    let (places, name) =
        (Vec::from_iter(0..tables.len() as u8), |table: u8| tables[usize::from(table)].name.clone());
    let by_night: Vec<_> = [None].into_iter().chain(places.iter().copied().map(Some)).collect();
    Part::grid(parts![
        app.count_box(Field::Panel(PanelField::DangerByDay), "Encounter by day (%)", danger.by_day.into()),
        app.count_box(
            Field::Panel(PanelField::DangerByNight),
            "Encounter by night (%)",
            danger.by_night.into()
        ),
        revising("Encounter table", &places, &danger.table, &|table| (
            name(table),
            panel(Danger { table, ..danger })
        )),
        (tables.len() > 1).then(|| revising(
            "Table by night",
            &by_night,
            &danger.night_table,
            &|night_table| {
                (
                    night_table.map_or_else(|| "The same".to_owned(), name),
                    panel(Danger { night_table, ..danger }),
                )
            }
        )),
    ])
}
