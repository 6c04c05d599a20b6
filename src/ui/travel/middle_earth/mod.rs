//! The forms of the Middle-earth shift rules.

mod shift;
mod tracks;

use super::steps::Choice;
use super::{Filling, Step, away};
use crate::planner::Orders;
use crate::planner::middle_earth as plan;
use crate::rules::middle_earth::{Command, MiddleEarth, ShiftPlan};
use crate::rules::{self, Aim, State, Switch, Task};
use crate::ui::parts::*;
use crate::wording::{Voice, isolated, names};
use std::rc::Rc;

fn change(model: &mut Model, change: &dyn Fn(&mut Command)) {
    model.change_form(&|input| {
        if let rules::Command::MiddleEarth(command) = &mut input.command {
            change(command);
        }
    });
}

pub fn step(filling: &Filling, rules: &MiddleEarth, command: &Command) -> Option<Step> {
    Some(match command {
        Command::Shift(plan) => shift::step(filling, rules, plan),
        Command::Rest { lodging } => rest(filling, rules, *lodging),
        Command::Away(absence) => away::step(filling, *absence, false),
        Command::SetTracks(_) => return None,
    })
}

fn rest(filling: &Filling, rules: &MiddleEarth, lodging: bool) -> Step {
    let (table, state) = (filling.table, filling.table.view.state());
    let town = state.world.town().map_or_else(|| "no town here".to_owned(), isolated);
    let mut options = vec![("Camp", ""), ("Lodging", town.as_str())];
    options.extend(
        (rules.today.shifts == 2 && !rules.tracks.is_unconscious())
            .then_some(("Skip the rest", "a third shift")),
    );
    let third = Rc::new(plan::shift(state, rules, Orders::default()));
    let pick = move |model: &mut Model, index: usize| match index {
        2 => model.choose_step(Command::Shift(third.clone()).into()),
        _ => change(model, &|command| *command = Command::Rest { lodging: index == 1 }),
    };
    let morning = filling.preview.as_ref().and_then(|preview| match &preview.after.game {
        rules::Game::MiddleEarth(after) => Some(after.tracks),
        _ => None,
    });
    let body = kids![
        heading("The rest shift", None),
        segments("segments", "Where to rest", &options, Some(lodging.into()), Rc::new(pick)),
        morning.map(|tracks| hint(&format!(
            "In the morning: morale {}, exhaustion {}.",
            crate::wording::units::plain(-i32::from(tracks.morale_lost)),
            tracks.level()
        ))),
        tracks::board(table, rules),
    ];
    Step { body, main: if lodging { "Take lodging" } else { "Camp" }.to_owned() }
}

pub fn step_name(command: &Command) -> &'static str {
    if matches!(command, Command::Shift(_)) { "Next shift" } else { "End the day" }
}

pub fn has_jobs(command: &Command) -> bool {
    matches!(command, Command::Shift(_))
}

pub fn release_rows(command: &mut Command) {
    if let Command::Shift(plan) = command {
        Rc::make_mut(plan).duties.iter_mut().for_each(|duty| duty.fixed = false);
    }
}

pub fn suggestion(
    voice: Voice,
    state: &State,
    command: &Command,
    aim: Aim,
) -> Option<(rules::Command, Vec<String>)> {
    let Command::Shift(old) = command else { return None };
    let new = plan::suggest_duties(state, ShiftPlan { pace: plan::pace_for(state, aim), ..(**old).clone() });
    let why = if voice.world.on(Switch::PaceShiftsDc) {
        "a slower pace lowers every DC"
    } else {
        "under these rules the pace changes only the distance"
    };
    let duties = new.duties.iter().filter(|duty| duty.task != Task::Stealth).map(|duty| {
        format!(
            "{}, {}: {}.",
            voice.name(duty.who),
            names::task(duty.task),
            if duty.fixed { "stays as the table chose" } else { "the likeliest to pass" }
        )
    });
    let reasons =
        [format!("{} pace: {why}.", names::shift_pace(new.pace))].into_iter().chain(duties).collect();
    Some((rules::Command::MiddleEarth(Command::Shift(Rc::new(new))), reasons))
}

pub fn choices(state: &State, rules: &MiddleEarth) -> Vec<Choice> {
    let choice = |title, detail: &str, command: Command| Choice {
        title,
        detail: detail.to_owned(),
        input: command.into(),
    };
    let shift = Command::Shift(Rc::new(plan::shift(state, rules, Orders::default())));
    vec![
        if rules.today.shifts >= 2 {
            choice("Skip the rest", "A third shift, for a level of exhaustion", shift)
        } else {
            choice("Travel a shift", "Eight hours, and four checks", shift)
        },
        choice(
            "Rest until tomorrow",
            "In camp, or in lodging",
            Command::Rest { lodging: state.world.town().is_some() },
        ),
        choice("Time off the road", "Hours or days in a dungeon or a town", Command::Away(away::USUAL)),
    ]
}
