//! The route of a new journey.

use crate::rules::{Distance, RuleSetId, Stage, TerrainId, limits};
use crate::ui::parts::*;
use crate::ui::route::{stage_detail, stage_row, terrain_select, way_select};
use crate::wording::Voice;
use std::rc::Rc;

/// On a longer route only the last stages are open for typing, which keeps each keystroke quick.
const OPEN_STAGES: usize = 6;

fn change_stage(model: &mut Model, index: usize, change: &dyn Fn(&mut Stage)) {
    model.change_draft(&|setup| setup.route.stages.get_mut(index).into_iter().for_each(change));
}

/// The destination moves on to the new last stage.
fn add_stage(model: &mut Model) {
    let moves_on = model.draft.as_ref().is_some_and(|draft| draft.destination_given);
    model.change_draft(&|setup| {
        let town = setup
            .route
            .stages
            .last_mut()
            .filter(|_| moves_on)
            .map(|last| std::mem::take(&mut last.town))
            .unwrap_or_default();
        setup.route.stages.push(Stage { town, ..Stage::new(Distance::ZERO, TerrainId::GRASSLAND) });
    });
}

pub fn section(model: &Model, voice: Voice, rule_set: RuleSetId) -> Vec<Node> {
    let route = &voice.world.route;
    let last = route.stages.len().saturating_sub(1);
    let row = |(index, stage): (usize, &Stage)| {
        if index + OPEN_STAGES <= last {
            return stage_row(voice, rule_set, index, stage);
        }
        let length = Some(stage.length).filter(|&length| length > Distance::ZERO);
        let measure = Rc::new(move |model: &mut Model, length| {
            change_stage(model, index, &|stage| stage.length = length)
        });
        let title = if stage.name.is_empty() {
            format!("Stage {}", index + 1)
        } else {
            format!("Stage {}: {}", index + 1, voice.stage_name(stage))
        };
        let more = icon_button(
            Icon::More,
            &format!("Details of stage {}", index + 1),
            opens(Panel::Stage(index as u16, false, stage.clone())),
        );
        group(
            "outlook",
            &title,
            kids![
                div(
                    "heading",
                    kids![
                        element(
                            "SPAN",
                            "grow",
                            kids![
                                span("title", &title),
                                span("detail", &stage_detail(voice, rule_set, index, stage))
                            ]
                        ),
                        more
                    ]
                ),
                div(
                    "grid three",
                    kids![
                        Field::distance(model, "Distance", length, measure).keyed(index).draw(model),
                        terrain_select(voice, stage.terrain, move |model, terrain| change_stage(
                            model,
                            index,
                            &|stage| stage.terrain = terrain
                        )),
                        way_select(stage.way, move |model, way| change_stage(model, index, &|stage| stage
                            .way =
                            way)),
                    ]
                ),
            ],
        )
    };
    let set_destination = move |model: &mut Model, town: String| {
        change_stage(model, last, &|stage| stage.town.clone_from(&town));
        model.draft.iter_mut().for_each(|draft| draft.destination_given = true);
    };
    let goal = route.stages.last().map_or("", |stage| &stage.town);
    kids![
        grid(kids![
            Field::words("From", &route.origin, |model, town| model
                .change_draft(&|setup| setup.route.origin.clone_from(&town)))
            .or("A town, if any")
            .draw(model),
            Field::words("To", goal, set_destination).or("The destination").draw(model),
        ]),
        rows(route.stages.iter().enumerate().map(row).collect()),
        if route.stages.len() < limits::STAGES {
            quiet("Add a stage", add_stage)
        } else {
            hint(&format!("A route holds at most {} stages.", limits::STAGES))
        },
    ]
}
