//! One stage of a route.

use crate::rules::{Abundance, Distance, Edit, Mode, Route, RuleSetId, Stage, Switch, TerrainId, Way};
use crate::ui::parts::*;
use crate::wording::{Voice, isolated, names};
use std::rc::Rc;

pub fn stage_detail(voice: Voice, rule_set: RuleSetId, index: usize, stage: &Stage) -> String {
    let ground = voice.world.ground(index);
    let details = [
        Some(names::difficulty(ground.difficulty).to_owned()),
        rule_set.profile().supplies.then(|| format!("{} food", names::abundance(ground.abundance))),
        (stage.mode != Mode::Foot).then(|| names::mode(stage.mode).to_owned()),
        (!stage.town.is_empty()).then(|| format!("ends at {}", isolated(&stage.town))),
    ];
    details.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

pub fn stage_row(voice: Voice, rule_set: RuleSetId, index: usize, stage: &Stage) -> Node {
    let world = voice.world;
    let way = if stage.way == Way::Wild {
        String::new()
    } else {
        format!(", {}", names::way(stage.way).to_ascii_lowercase())
    };
    let detail = format!(
        "{} · {}{way} · {}",
        voice.units.brief(stage.length),
        names::terrain(&world.rules, stage.terrain),
        stage_detail(voice, rule_set, index, stage)
    );
    let here = (world.route.locate(world.at).0 == index && world.turn > 0).then(|| span("badge", "here"));
    tap_row(
        &voice.stage_name(stage),
        span("detail", &detail),
        here,
        opens(Panel::Stage(index as u16, false, stage.clone())),
    )
}

pub fn terrain_select(
    voice: Voice,
    terrain: TerrainId,
    pick: impl Fn(&mut Model, TerrainId) + 'static,
) -> Node {
    let rules = &voice.world.rules;
    select("Terrain", &rules.terrain_ids(), |id| names::terrain(rules, id).to_owned(), terrain, pick)
}

pub fn way_select(way: Way, pick: impl Fn(&mut Model, Way) + 'static) -> Node {
    select("Way", &Way::ALL, |way| names::way(way).to_owned(), way, pick)
}

fn change(model: &mut Model, change: &dyn Fn(&mut Stage)) {
    on_panel!(model, Panel::Stage(.., stage) => change(stage));
}

/// Saves the route with the panel's stage in it, after `rearrange` has had its way.
fn save(model: &mut Model, rearrange: &dyn Fn(&mut Vec<Stage>, usize)) {
    if model.panel_has_mistake() {
        model.error = Some("One of the fields above cannot be read.".to_owned());
        return;
    }
    let (Some(Panel::Stage(index, is_new, stage)), Some(world)) = (model.panels.last(), model.world()) else {
        return;
    };
    let mut route: Route = (*world.route).clone();
    let index = usize::from(*index).min(route.stages.len());
    // On an open road, what comes next starts no sooner than where the party is.
    let overrun = world.at - route.length();
    if let Some(last) = route.stages.last_mut().filter(|_| *is_new && overrun > Distance::ZERO) {
        last.length += overrun;
    }
    match route.stages.get_mut(index).filter(|_| !is_new) {
        Some(old) => *old = stage.clone(),
        None => route.stages.insert(index, stage.clone()),
    }
    rearrange(&mut route.stages, index);
    model.edit_and_close(Edit::Route(Rc::new(route)));
}

pub fn stage(
    model: &Model,
    voice: Voice,
    rule_set: RuleSetId,
    index: usize,
    is_new: bool,
    stage: &Stage,
) -> Sheet {
    let (world, profile) = (voice.world, rule_set.profile());
    let count = world.route.stages.len();
    let abundances: Vec<_> = [None].into_iter().chain(Abundance::ALL.map(Some)).collect();
    let usual = names::abundance(world.rules.ground(stage.terrain).abundance);
    let length = Some(stage.length).filter(|&length| length > Distance::ZERO);
    let terrain = stage.terrain;
    let body = kids![
        grid(kids![
            Field::words("Name", &stage.name, |model, name| change(model, &|stage| stage
                .name
                .clone_from(&name)))
            .draw(model),
            Field::distance(
                model,
                "Distance",
                length,
                Rc::new(|model, length| change(model, &|stage| stage.length = length))
            )
            .keyed(usize::MAX)
            .draw(model),
            terrain_select(voice, stage.terrain, |model, terrain| change(model, &|stage| stage.terrain =
                terrain)),
            way_select(stage.way, |model, way| change(model, &|stage| stage.way = way)),
            Field::words("Town at its end", &stage.town, |model, town| change(model, &|stage| stage
                .town
                .clone_from(&town)))
            .or("None")
            .draw(model),
            select(
                "Travel",
                profile.modes,
                |mode| names::mode(mode).to_owned(),
                stage.mode,
                |model, mode| change(model, &|stage| stage.mode = mode)
            ),
            profile.supplies.then(|| select(
                "Abundance",
                &abundances,
                |abundance| abundance
                    .map_or_else(|| format!("As usual ({usual})"), |own| names::abundance(own).to_owned()),
                stage.abundance,
                |model, abundance| {
                    change(model, &|stage| stage.abundance = abundance);
                }
            )),
            (profile.ground_speed && stage.mode != Mode::Foot).then(|| Field::speed(
                model,
                "Its speed",
                stage.conveyance_speed,
                Rc::new(|model, speed| change(model, &|stage| stage.conveyance_speed = speed))
            )
            .draw(model)),
        ]),
        (voice.dm && world.on(Switch::Encounters)).then(|| danger(model, stage)),
        (!is_new).then(|| div(
            "cluster links",
            kids![
                (index > 0).then(|| quiet("Move earlier", |model| save(model, &|stages, index| stages
                    .swap(index, index.saturating_sub(1))))),
                (index + 1 < count).then(|| quiet("Move later", |model| save(model, &|stages, index| {
                    let later = (index + 1).min(stages.len() - 1);
                    stages.swap(index, later);
                }))),
                quiet("Insert a stage after it", move |model| {
                    save(model, &|_, _| {});
                    if model.error.is_none() {
                        model.open_panel(Panel::Stage(
                            index as u16 + 1,
                            true,
                            Stage::new(Distance::ZERO, terrain),
                        ));
                    }
                }),
                (count > 1).then(|| quiet("Remove", |model| save(model, &|stages, index| drop(
                    stages.remove(index)
                )))),
            ]
        )),
        (world.at > Distance::ZERO && index <= world.route.locate(world.at).0)
            .then(|| hint("The party keeps the miles that it has travelled, whatever the route becomes.")),
    ];
    Sheet::new(&format!("Stage {}", index + 1), body).main("Save", |model| save(model, &|_, _| {}))
}

fn danger(model: &Model, stage: &Stage) -> Node {
    let from_journey = model.view().map(|view| view.state().secrets.tables.to_vec());
    let tables = from_journey
        .or_else(|| model.draft.as_ref().map(|draft| draft.setup.tables.clone()))
        .unwrap_or_default();
    let indices: Vec<u8> = (0..tables.len() as u8).collect();
    grid(kids![
        counter(model, "Encounter by day (%)", stage.danger.by_day.into(), 0..=100, |model, chance| change(
            model,
            &|stage| stage.danger.by_day = chance as u8
        )),
        counter(model, "Encounter by night (%)", stage.danger.by_night.into(), 0..=100, |model, chance| {
            change(model, &|stage| stage.danger.by_night = chance as u8)
        }),
        select(
            "Encounter table",
            &indices,
            |index| tables[usize::from(index)].name.clone(),
            stage.danger.table,
            |model, table| change(model, &|stage| stage.danger.table = table)
        ),
    ])
}
