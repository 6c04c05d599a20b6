//! House rules: switches, figures and terrains. A change applies from now on.

use super::{Editing, Sheet, revising};
use crate::app::forms::part::parts;
use crate::app::forms::{Action, Layout, Part};
use crate::app::{Exporting, Field, Importing, Intent, Panel, PanelField, Preference, Sharing};
use crate::rules::{
    Abundance, Detail, Difficulty, Edit, Figure, Ground, HouseRules, Land, Refusal, Switch, Terrain,
    TerrainId,
};
use crate::wording::refusal::limit;
use crate::wording::{house, names};
use std::sync::Arc;

pub(super) fn changed(rules: &HouseRules, change: &dyn Fn(&mut HouseRules)) -> Edit {
    let mut rules = rules.clone();
    change(&mut rules);
    Edit::Rules(Arc::new(rules))
}

pub fn switch_toggle(rules: &HouseRules, switch: Switch) -> Part {
    let ((title, detail), on) = (house::switch(switch), rules.on(switch));
    Part::toggle(title, detail, on, Intent::correct(changed(rules, &|rules| rules.set_switch(switch, !on))))
}

pub fn rules(Editing { app, voice, profile }: Editing) -> Sheet {
    let (rules, units) = (&*voice.world.rules, voice.units);
    let differences = house::own_differences(rules, units);
    let summary = match differences.is_empty() {
        true => "Nothing differs from the default.".to_owned(),
        false => format!("Differs from the default: {}.", differences.join("; ")),
    };
    let figure = |&figure: &Figure| {
        let (value, usual) = (rules.figure(figure), figure.standard());
        let shown = if value == usual { String::new() } else { house::figure_value(figure, value, units) };
        let text_box =
            app.words_box(Field::Panel(PanelField::Figure(figure)), &house::figure_name(figure), &shown);
        text_box.or(&house::figure_value(figure, usual, units)).into()
    };
    let terrain = |id| {
        let terrain = rules.terrain(id).cloned().unwrap_or(Terrain {
            id,
            name: String::new(),
            ground: rules.ground(id),
        });
        let action = Action::open(names::terrain(rules, id), Panel::Terrain(terrain))
            .detail(names::difficulty(rules.ground(id).difficulty));
        Part::Entry(Arc::new(Action { badge: rules.terrain(id).map(|_| "yours"), ..action }))
    };
    let id = (TerrainId::FIRST_CUSTOM.0..u8::MAX)
        .map(TerrainId)
        .find(|&id| rules.terrain(id).is_none())
        .unwrap_or(TerrainId(u8::MAX));
    let own = Terrain { id, name: String::new(), ground: Ground::standard(TerrainId::HILLS) };
    let is_kept = app.preferences.kept_rules == *rules && *rules != HouseRules::default();
    let keep = Intent::Prefer(Preference::KeptRules(Box::new(if is_kept {
        HouseRules::default()
    } else {
        rules.clone()
    })));
    // What the table has made stays: its terrains, its activities and its calendar.
    let reset = HouseRules {
        terrains: rules.own_terrains().cloned().collect(),
        switches: Vec::new(),
        figures: Vec::new(),
        ..rules.clone()
    }
    .styled_as(rules);
    let parts = parts![
        Part::card(vec![
            Part::para(&summary),
            Part::hint("A change applies from now on, and never rewrites the past.")
        ]),
        Part::card(profile.switches.iter().map(|&switch| switch_toggle(rules, switch)).collect()),
        Part::fold(
            "Speeds, times and distances",
            parts![Part::grid(profile.figures.iter().map(figure).collect())]
        ),
        Part::fold(
            "Terrains",
            parts![
                Part::rows(rules.terrain_ids().into_iter().map(terrain).collect()),
                Part::group(
                    Layout::Buttons,
                    vec![Part::button("Add a terrain", Intent::open(Panel::Terrain(own)))]
                ),
            ]
        ),
        profile
            .uses(Detail::Supplies)
            .then(|| Part::fold("Your own activities", super::activity::list(rules))),
        Part::toggle("Keep for the next journey", "New journeys start with these house rules", is_kept, keep),
        Part::group(
            Layout::Links,
            vec![
                Part::link("Reset", Intent::correct(Edit::Rules(Arc::new(reset)))),
                Part::link("Export", Intent::Share(Sharing::Export(Exporting::Rules))),
                Part::link("Import", Intent::open(Panel::Import(Importing::Rules, String::new()))),
            ]
        ),
    ];
    Sheet::new("House rules", parts).done()
}

pub fn terrain(Editing { app, voice, profile }: Editing, terrain: &Terrain) -> Sheet {
    let (id, ground, rules, field) = (terrain.id, terrain.ground, &*voice.world.rules, Field::Panel);
    let (is_own, in_use) =
        (id.0 >= TerrainId::FIRST_CUSTOM.0, voice.world.route.stages.iter().any(|stage| stage.terrain == id));
    let on = |words: &str, ground| (words.to_owned(), Panel::Terrain(Terrain { ground, ..terrain.clone() }));
    let remove = Intent::save(changed(rules, &|rules| rules.terrains.retain(|other| other.id != id)));
    let parts = parts![
        is_own.then(|| app.words_box(field(PanelField::Name), "Name", &terrain.name)),
        Part::grid(parts![
            revising("Difficulty", &Difficulty::ALL, &ground.difficulty, &|level| on(
                names::difficulty(level),
                ground.rated(level)
            )),
            app.count_box(field(PanelField::Dc), "DC", ground.dc.into()),
            profile.uses(Detail::Slowing).then(|| app.speed_box(
                field(PanelField::Speed),
                "Slows by",
                ground.slows
            )),
            profile.uses(Detail::Abundance).then(|| {
                revising("Abundance", &Abundance::ALL, &ground.abundance, &|abundance| {
                    on(names::abundance(abundance), Ground { abundance, ..ground })
                })
            }),
            revising("Looks like", &Land::ALL, &ground.land, &|land| on(
                names::land(land),
                Ground { land, ..ground }
            )),
        ]),
        (rules.terrain(id).is_some() && !(is_own && in_use))
            .then(|| Part::link(if is_own { "Remove" } else { "Reset" }, remove)),
    ];
    let save = match is_own && terrain.name.is_empty() {
        true => Intent::Explain(limit(Refusal::Nameless, voice.units)),
        false => Intent::save(changed(rules, &|rules| rules.set_terrain(terrain.clone()))),
    };
    Sheet::new(if is_own { "Your own terrain" } else { names::terrain(rules, id) }, parts).main("Save", save)
}
