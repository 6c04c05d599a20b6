//! The way to play, and how many scenes there are.

use super::house::changed;
use super::{Editing, switch_toggle};
use crate::app::forms::part::{options, parts};
use crate::app::forms::{Action, Look, Part};
use crate::app::{Field, Intent};
use crate::rules::{Edit, Figure, Style, Switch};
use crate::wording::scenes;
use std::sync::Arc;

pub fn style(Editing { app, voice, profile }: Editing) -> Vec<Part> {
    let rules = &*voice.world.rules;
    let styles = options(&Style::ALL, &Style::of(rules, profile), &|style| {
        let (name, meaning) = scenes::style(style);
        Action::new(name, Intent::correct(Edit::Rules(Arc::new(style.applied(rules.clone(), profile)))))
            .detail(meaning)
    });
    let how_many =
        if rules.on(Switch::Encounters) { 1 + usize::from(rules.on(Switch::ManyScenes)) } else { 0 };
    let amounts = options(&[0, 1, 2], &how_many, &|amount| {
        let edit = changed(rules, &|rules| {
            rules.set_switch(Switch::Encounters, amount > 0);
            rules.set_switch(Switch::ManyScenes, amount > 1);
        });
        Action::new(["No scenes", "Few scenes", "Many scenes"][amount], Intent::correct(edit))
    });
    parts![
        Part::choice(Look::Segments, "Way to play", styles),
        match rules.on(Switch::Montage) {
            true => app
                .count_box(
                    Field::MontageScenes,
                    "Scenes in the montage",
                    rules.figure(Figure::MontageScenes) as i32
                )
                .into(),
            false => Part::choice(Look::Segments, "Scenes", amounts),
        },
        switch_toggle(rules, Switch::RolledWeather),
    ]
}
