//! House rules: switches, figures and terrains. A change applies from now on.

use crate::rules::{
    Abundance, Difficulty, Edit, Figure, Ground, HouseRules, Land, Minutes, RuleSetId, Speed, Switch,
    Terrain, TerrainId, limits,
};
use crate::ui::model::{Exporting, Importing};
use crate::ui::parts::*;
use crate::ui::sharing;
use crate::wording::{Voice, house, names};
use std::rc::Rc;

/// Returns why the change was refused, if it was.
fn change(model: &mut Model, change: &dyn Fn(&mut HouseRules)) -> Result<(), String> {
    let mut rules = model.world().map(|world| (*world.rules).clone()).unwrap_or_default();
    change(&mut rules);
    model.amend(Edit::Rules(Rc::new(rules)).into());
    model.error.take().map_or(Ok(()), Err)
}

pub fn switch_toggle(rules: &HouseRules, switch: Switch) -> Node {
    let (title, detail) = house::switch(switch);
    toggle(title, detail, rules.on(switch), move |model, on| {
        model.error = change(model, &|rules| rules.set_switch(switch, on)).err()
    })
}

fn figure(model: &Model, rules: &HouseRules, figure: Figure) -> Node {
    let (value, units) = (rules.figure(figure), model.prefs.units);
    let accept = move |model: &mut Model, text: &str| {
        use crate::formats::typed;
        let value = match figure {
            _ if text.trim().is_empty() => figure.standard(),
            Figure::PaceSpeed(_) => typed::speed(text, units)?.0.into(),
            Figure::DailyDistance(..) => typed::distance(text, units)?.0,
            _ => typed::duration(text, Minutes::HOUR)?.0.into(),
        };
        change(model, &|rules| rules.set_figure(figure, value))
            .map_err(|_| "That is out of range for this rule.".to_owned())
    };
    let shown =
        if value == figure.standard() { String::new() } else { house::figure_value(figure, value, units) };
    Field::new(&house::figure_name(figure), &shown, "text", Rc::new(accept))
        .or(&house::figure_value(figure, figure.standard(), units))
        .draw(model)
}

pub fn house_rules(model: &Model, voice: Voice, rule_set: RuleSetId) -> Sheet {
    let rules = &*voice.world.rules;
    let differences = house::differences(rules, &HouseRules::default(), voice.units);
    let summary = if differences.is_empty() {
        "Nothing differs from the default.".to_owned()
    } else {
        format!("Differs from the default: {}.", differences.join("; "))
    };
    let terrains = || {
        let row = |id| {
            let terrain = rules.terrain(id).cloned().unwrap_or(Terrain {
                id,
                name: String::new(),
                ground: rules.ground(id),
            });
            let changed = rules.terrain(id).map(|_| span("badge", "yours"));
            tap_row(
                names::terrain(rules, id),
                span("detail", names::difficulty(terrain.ground.difficulty)),
                changed,
                opens(Panel::Terrain(terrain)),
            )
        };
        let id = (TerrainId::FIRST_CUSTOM.0..u8::MAX)
            .map(TerrainId)
            .find(|&id| rules.terrain(id).is_none())
            .unwrap_or(TerrainId(u8::MAX));
        let own = Terrain { id, name: String::new(), ground: Ground::standard(TerrainId::HILLS) };
        kids![
            rows(rules.terrain_ids().into_iter().map(row).collect()),
            cluster(kids![opener("button", "Add a terrain", Panel::Terrain(own))])
        ]
    };
    let kept = rules.clone();
    let body = kids![
        card(kids![para(&summary), hint("A change applies from now on, and never rewrites the past.")]),
        card(rule_set.profile().switches.iter().map(|&switch| switch_toggle(rules, switch)).collect()),
        fold(model, "figures", "Speeds, times and distances", &|| {
            kids![grid(rule_set.profile().figures.iter().map(|&one| figure(model, rules, one)).collect())]
        }),
        fold(model, "terrains", "Terrains", &terrains),
        toggle(
            "Keep for the next journey",
            "New journeys start with these house rules",
            model.prefs.kept_rules == *rules && !differences.is_empty(),
            move |model, on| {
                model.prefs.kept_rules = if on { kept.clone() } else { HouseRules::default() };
            }
        ),
        div(
            "cluster links",
            kids![
                // The route may use a terrain of the table's own, so those stay.
                quiet("Reset", |model| model.error = change(model, &|rules| *rules = HouseRules {
                    terrains: rules.own_terrains().cloned().collect(),
                    ..HouseRules::default()
                })
                .err()),
                quiet("Export", |model| sharing::export(model, Exporting::Rules)),
                opener("quiet", "Import", Panel::Import(Importing::Rules, String::new())),
            ]
        ),
    ];
    Sheet::new("House rules", body).done()
}

pub fn terrain(model: &Model, voice: Voice, rule_set: RuleSetId, terrain: &Terrain) -> Sheet {
    let (id, ground, profile) = (terrain.id, terrain.ground, rule_set.profile());
    let is_own = id.0 >= TerrainId::FIRST_CUSTOM.0;
    let set =
        |model: &mut Model, ground| on_panel!(model, Panel::Terrain(terrain) => terrain.ground = ground);
    let in_use = voice.world.route.stages.iter().any(|stage| stage.terrain == id);
    let close_after = |model: &mut Model, edit: &dyn Fn(&mut HouseRules)| match change(model, edit) {
        Ok(()) => model.close_panel(),
        Err(problem) => model.error = Some(problem),
    };
    let slow = move |model: &mut Model, slows: Speed| set(model, Ground { slows, ..ground });
    let body = kids![
        is_own.then(|| Field::words(
            "Name",
            &terrain.name,
            |model, name| on_panel!(model, Panel::Terrain(terrain) => terrain.name = name)
        )
        .draw(model)),
        grid(kids![
            select(
                "Difficulty",
                &Difficulty::ALL,
                |level| names::difficulty(level).to_owned(),
                ground.difficulty,
                move |model, level| set(model, ground.rated(level))
            ),
            counter(model, "DC", ground.dc.into(), 0..=limits::DC.into(), move |model, dc| set(
                model,
                Ground { dc: dc as i16, ..ground }
            )),
            profile
                .ground_speed
                .then(|| Field::speed(model, "Slows by", ground.slows, Rc::new(slow)).draw(model)),
            profile.supplies.then(|| select(
                "Abundance",
                &Abundance::ALL,
                |food| names::abundance(food).to_owned(),
                ground.abundance,
                move |model, abundance| set(model, Ground { abundance, ..ground })
            )),
            select(
                "Looks like",
                &Land::ALL,
                |land| names::land(land).to_owned(),
                ground.land,
                move |model, land| set(model, Ground { land, ..ground })
            ),
        ]),
        (voice.world.rules.terrain(id).is_some() && !(is_own && in_use)).then(|| quiet(
            if is_own { "Remove" } else { "Reset" },
            move |model| {
                close_after(model, &|rules| rules.terrains.retain(|other| other.id != id));
            }
        )),
    ];
    let title = if is_own { "Your own terrain" } else { names::terrain(&voice.world.rules, id) };
    let terrain = terrain.clone();
    Sheet::new(title, body).main("Save", move |model| match is_own && terrain.name.is_empty() {
        true => model.refuse(crate::rules::Refusal::Nameless),
        false => close_after(model, &|rules| rules.set_terrain(terrain.clone())),
    })
}
