//! The forms of the Expanded Travel Rules.

mod camp;
mod chores;
mod leg;
mod rest;
mod search;

pub use chores::chores;

use super::steps::Choice;
use super::{Filling, Step, away};
use crate::planner::Planner;
use crate::planner::expanded as plan;
use crate::rules::expanded::{Command, Expanded, LegPlan, Lodging, RestPlan, Site};
use crate::rules::{self, Aim, Directions, Game, Land, Minutes, State, Switch};
use crate::ui::parts::*;
use crate::wording::units::{clock, count, percent};
use crate::wording::{Voice, expanded as words, names};
use std::rc::Rc;

fn change(model: &mut Model, change: &dyn Fn(&mut Command)) {
    model.change_form(&|input| {
        if let rules::Command::Expanded(command) = &mut input.command {
            change(command);
        }
    });
}

fn change_leg(model: &mut Model, edit: &dyn Fn(&mut LegPlan)) {
    change(model, &|command| {
        if let Command::Leg(plan) = command {
            edit(Rc::make_mut(plan));
        }
    });
}

fn change_rest(model: &mut Model, edit: &dyn Fn(&mut RestPlan)) {
    change(model, &|command| {
        if let Command::ShortRest(plan) | Command::Camp(plan, _) = command {
            edit(Rc::make_mut(plan));
        }
    });
}

/// Swaps the form's command for what `replan` makes of it and of the journey.
fn replan(model: &mut Model, replan: &dyn Fn(&State, &Expanded, &Command) -> Option<Command>) {
    let made = model.view().zip(model.form.input.as_ref()).and_then(|(view, input)| {
        match (&view.state().game, &input.command) {
            (Game::Expanded(rules), rules::Command::Expanded(command)) => {
                replan(view.state(), rules, command)
            }
            _ => None,
        }
    });
    made.inspect(|made| change(model, &|command| *command = made.clone()));
}

fn land(state: &State) -> Land {
    state.world.ground(state.secrets.stage(&state.world)).land
}

pub fn step(filling: &Filling, rules: &Expanded, command: &Command) -> Option<Step> {
    Some(match command {
        Command::Leg(plan) => leg::step(filling, rules, plan),
        Command::Search(plan) => search::step(filling, rules, plan),
        Command::ShortRest(plan) => rest::step(filling, rules, plan),
        Command::Camp(plan, lodging) => camp::step(filling, rules, plan, *lodging),
        Command::Away(absence) => {
            away::step(filling, *absence, !filling.table.voice.world.on(Switch::NoFood))
        }
        Command::GoOn | Command::StopHere => match rules.night() {
            Some(night) => camp::sleep(filling, night),
            None => {
                let left =
                    rules.leg.as_ref().map(|leg| leg.march.length - leg.march.elapsed).unwrap_or_default();
                let ends = format!(
                    "The leg’s rolls stand. It has until {} to run.",
                    clock(filling.table.voice.world.clock + left)
                );
                let name = step_name(rules, command);
                let body = kids![
                    heading(name, None),
                    (*command == Command::GoOn).then(|| hint(&ends)),
                    filling.roll_card(&|_| true, &|_| None)
                ];
                Step { body, main: name.to_owned() }
            }
        },
        Command::SetSite(_) => return None,
    })
}

pub fn step_name(rules: &Expanded, command: &Command) -> &'static str {
    match command {
        Command::Leg(_) => "Next leg",
        Command::Search(_) => "Look for a site",
        Command::ShortRest(_) if rules.leg.is_none() && rules.today.legs == 1 => "Midday break",
        Command::ShortRest(_) => "Short rest",
        Command::Camp(_, Lodging::Inn { .. }) => "Find an inn",
        Command::Camp(..) => "Make camp",
        Command::GoOn if rules.night().is_some() => "Sleep",
        Command::GoOn => "Resume the leg",
        Command::StopHere => "Camp here",
        Command::Away(_) | Command::SetSite(_) => "Go on",
    }
}

/// The form on which the party goes to sleep is the evening's result, in full.
pub fn shows_last_report(command: &rules::Command, state: &State) -> bool {
    *command == rules::Command::Expanded(Command::GoOn) && night_ahead(state).is_some()
}

/// From now until morning, for a party that has made camp.
pub fn night_ahead(state: &State) -> Option<(Minutes, Minutes)> {
    let Game::Expanded(rules) = &state.game else { return None };
    rules.night().map(|night| (state.world.clock, night.ends()))
}

pub fn has_jobs(command: &Command) -> bool {
    matches!(command, Command::Leg(_) | Command::ShortRest(_) | Command::Camp(..))
}

pub fn release_rows(command: &mut Command) {
    match command {
        Command::Leg(plan) => Rc::make_mut(plan).jobs.iter_mut().for_each(|job| job.fixed = false),
        Command::ShortRest(plan) | Command::Camp(plan, _) => {
            let plan = Rc::make_mut(plan);
            plan.fixed_watches = false;
            plan.chores.iter_mut().for_each(|chore| chore.fixed = false);
        }
        _ => {}
    }
}

pub fn suggestion(
    voice: Voice,
    state: &State,
    rules: &Expanded,
    command: &Command,
    aim: Aim,
) -> Option<(rules::Command, Vec<String>)> {
    let rest = |old: &RestPlan, long| plan::suggest_rest(state, RestPlan { aim, ..old.clone() }, long);
    let with_reasons = |command: Command| {
        let (Command::ShortRest(new) | Command::Camp(new, _)) = &command else {
            return (command, Vec::new());
        };
        let reasons = new.chores.iter().map(|chore| words::chore_reason(voice, chore));
        let reasons = reasons
            .chain((!new.watches.is_empty()).then(|| {
                "The watches go to the most alert, and spare the exhausted where they can.".to_owned()
            }))
            .collect();
        (command, reasons)
    };
    let (command, reasons) = match command {
        Command::Leg(old) => {
            let new = plan::suggest_leg(state, rules, old, aim);
            let odds = plan::leg_odds(state, rules, &new, &[]);
            let outlook = format!(
                "{} pace: about {}, with {} that someone tires.",
                names::pace(new.pace),
                voice.units.about(odds.miles),
                percent(odds.tiring)
            );
            let reasons = [outlook]
                .into_iter()
                .chain(new.jobs.iter().map(|job| words::reason(voice, &new, job)))
                .collect();
            (Command::Leg(Rc::new(new)), reasons)
        }
        Command::ShortRest(old) => with_reasons(Command::ShortRest(Rc::new(rest(old, false)))),
        Command::Camp(old, lodging) => with_reasons(plan::night_at(rest(old, true), *lodging)),
        _ => return None,
    };
    Some((rules::Command::Expanded(command), reasons))
}

pub fn choices(state: &State, rules: &Expanded) -> Vec<Choice> {
    let choice = |title, detail: &str, command: Command| Choice {
        title,
        detail: detail.to_owned(),
        input: command.into(),
    };
    let short_rest = || {
        choice(
            "Short rest",
            "An hour or more, for camp activities and hit dice",
            Command::ShortRest(Rc::new(plan::short_rest(state, rules, None))),
        )
    };
    if rules.rest.is_some() {
        return Vec::new();
    } else if rules.leg.is_some() {
        return vec![
            choice("Resume the leg", "With the rolls standing", Command::GoOn),
            short_rest(),
            choice("Camp here", "End the leg, and search", Command::StopHere),
        ];
    }
    let camp = |lodging| plan::night_at(plan::camp(state, rules, None), lodging);
    let stays = rules.today.heading.is_none();
    vec![
        choice(
            "Travel a leg",
            "Skip the break, add a leg, or march through the night",
            Command::Leg(plan::leg(state, rules, &mut Planner::default())),
        ),
        short_rest(),
        match stays {
            true => choice(
                "Spend the day here",
                "No travel: find a site, and rest until tomorrow",
                plan::bed_down(state, rules, None),
            ),
            false => choice(
                "Search for a campsite",
                "Another hour along the way",
                Command::Search(plan::search(state, rules)),
            ),
        },
        choice(
            "Make camp",
            "At the site that was found, or wherever the DM allows",
            camp(Lodging::Camp(rules.found.map_or(Site::default(), |found| found.site))),
        ),
        choice("Stay at an inn", "Comfortable, and no search", camp(Lodging::Inn { board: false })),
        choice("Time off the road", "Hours or days in a dungeon or a town", Command::Away(away::USUAL)),
    ]
}

/// The map's grade in words, and the directions that it is worth. None if the rule set has no maps.
pub fn map(voice: Voice, state: &State) -> Option<(String, Option<Directions>)> {
    let Game::Expanded(rules) = &state.game else { return None };
    let (tally, error) = (rules.map, state.secrets.map_error);
    let Some(quality) = tally.quality(voice.world, error) else {
        return Some(("Nobody has drawn a map.".to_owned(), None));
    };
    let unmapped = match tally.divisor(voice.world) - tally.mapped {
        0 => String::new(),
        legs => format!(", {legs} of them without a mapper"),
    };
    let points = count(tally.points.saturating_sub(error), "point");
    Some((
        format!(
            "{}: {points} over {}{unmapped}.",
            names::map_quality(quality),
            count(tally.divisor(voice.world), "leg")
        ),
        quality.directions(),
    ))
}
