//! What else the table can do at this moment, and suggestions for the form.

use super::{expanded, middle_earth};
use crate::planner::{Goal, Orders, Stops};
use crate::rules::{Aim, Command, Game, Input, State};
use crate::ui::parts::*;
use crate::ui::route;
use crate::ui::shell::Table;
use crate::wording::names;
use std::rc::Rc;

/// Another kind of step that could be taken now.
pub struct Choice {
    pub title: &'static str,
    pub detail: String,
    pub input: Input,
}

/// The words on the button that leads from a result to the next form.
pub fn next_step_name(Table { model, view, .. }: Table) -> String {
    let name = match (&view.state().game, model.form.input.as_ref().map(|input| &input.command)) {
        (Game::Expanded(rules), Some(Command::Expanded(command))) => expanded::step_name(rules, command),
        (_, Some(Command::MiddleEarth(command))) => middle_earth::step_name(command),
        _ => "Go on",
    };
    name.to_owned()
}

/// The form as it would be if filled in for that aim, and the reasons.
fn suggestion(model: &Model, aim: Aim) -> Option<(Command, Vec<String>)> {
    let (view, input) = (model.view()?, model.form.input.as_ref()?);
    let state: &State = view.state();
    let voice = model.voice(&state.world);
    match (&state.game, &input.command) {
        (Game::Expanded(rules), Command::Expanded(command)) => {
            expanded::suggestion(voice, state, rules, command, aim)
        }
        (Game::MiddleEarth(_), Command::MiddleEarth(command)) => {
            middle_earth::suggestion(voice, state, command, aim)
        }
        _ => None,
    }
}

pub fn links(Table { model, view, .. }: Table) -> Option<Node> {
    let has_jobs = match model.form.input.as_ref().map(|input| &input.command) {
        Some(Command::Resume(_)) => return None,
        Some(Command::Expanded(command)) => expanded::has_jobs(command),
        Some(Command::MiddleEarth(command)) => middle_earth::has_jobs(command),
        _ => false,
    };
    let stops = Stops { lost: view.is_dm(), low_food: true, exhaustion: true, new_terrain: false };
    Some(div(
        "cluster links",
        kids![
            has_jobs.then(|| opener("quiet", "Suggest jobs", Panel::Suggest(None))),
            opener("quiet", "Forecast", Panel::Forecast),
            opener("quiet", "Travel on", Panel::TravelOn(Orders::default(), Goal::Days(3), stops)),
            opener("quiet", "More", Panel::OtherSteps),
        ],
    ))
}

pub fn suggest(Table { model, .. }: Table, aim: Option<Aim>) -> Sheet {
    let purposes = ["most miles", "least risk", "most food", "best Sneak"];
    let options: Vec<_> = Aim::ALL.into_iter().map(names::aim).zip(purposes).collect();
    let pick = |model: &mut Model, index: usize| on_panel!(model, Panel::Suggest(aim) => *aim = Some(Aim::ALL[index]));
    let aim = aim.unwrap_or_default();
    let reasons = suggestion(model, aim).map(|(_, reasons)| reasons).unwrap_or_default();
    let release = |model: &mut Model| {
        model.change_form(&|input| match &mut input.command {
            Command::Expanded(command) => expanded::release_rows(command),
            Command::MiddleEarth(command) => middle_earth::release_rows(command),
            _ => {}
        });
    };
    let body = kids![
        segments("segments", "Aim", &options, Some(aim as usize), Rc::new(pick)),
        div("card notes", reasons.iter().map(|reason| para(reason)).collect()),
        hint("Rows that the table has set by hand stay as they are."),
        quiet("Let it change those too", release),
    ];
    Sheet::new("Suggest jobs", body).main("Use these jobs", move |model| {
        if let Some((command, _)) = suggestion(model, aim) {
            model.change_form(&|input| input.command = command.clone());
        }
        model.close_panel();
    })
}

pub fn choices(table: Table) -> Option<Node> {
    let state = table.view.state();
    let choices = match &state.game {
        Game::Expanded(rules) => expanded::choices(state, rules),
        Game::MiddleEarth(rules) => middle_earth::choices(state, rules),
    };
    let row = |Choice { title, detail, input }| {
        menu_row(title, &detail, Rc::new(move |model| model.choose_step(input.clone())))
    };
    (!choices.is_empty()).then(|| rows(choices.into_iter().map(row).collect()))
}

pub fn other_steps(table: Table) -> Sheet {
    let swap = |panel: Panel| -> Action { Rc::new(move |model| model.swap_panel(panel.clone())) };
    let for_all = kids![
        menu_row(
            "Use a feature, spell or item",
            "Guidance, Pass without Trace, or one of your own",
            swap(Panel::Features)
        ),
        menu_row("Add a note", "For the journal", swap(Panel::Note(String::new(), false))),
    ];
    let for_dm = table.view.is_dm().then(|| {
        kids![
            menu_row(
                "Adjust place and time",
                "Distance, miles off course, the clock",
                swap(route::adjustments(table))
            ),
            menu_row("Pin an event", "To a place, a day or a night", swap(route::new_pin(table))),
        ]
    });
    let extras = for_all.into_iter().chain(for_dm.unwrap_or_default()).collect();
    Sheet::new("More", kids![choices(table), rows(extras)])
}
