//! The form of another hour's search for a campsite.

use super::change;
use crate::planner::expanded::push_on;
use crate::rules::expanded::{Activity, Command, Expanded, Job, SearchPlan};
use crate::rules::{Member, RollKey, Switch, Task};
use crate::ui::parts::*;
use crate::ui::shell::Table;
use crate::ui::travel::{Filling, Step};
use crate::wording::{Line, Phrase, expanded as words, names};
use std::rc::Rc;

const JOBS: [Activity; 3] = [Activity::Scout, Activity::KeepWatch, Activity::Nothing];

fn change_search(model: &mut Model, edit: &dyn Fn(&mut SearchPlan)) {
    change(model, &|command| {
        if let Command::Search(plan) = command {
            edit(plan);
        }
    });
}

pub fn step(filling: &Filling, rules: &Expanded, plan: &SearchPlan) -> Step {
    let Table { view, voice, .. } = filling.table;
    let row = |member: &Member| {
        let (who, name) = (member.id, voice.name(member.id));
        let activity =
            plan.jobs.iter().find(|job| job.who == who).map_or(Activity::Nothing, |job| job.activity);
        let pick = move |model: &mut Model, index: usize| {
            change_search(model, &|plan| {
                plan.jobs.retain(|job| job.who != who);
                plan.jobs.push(Job::new(who, JOBS[index]));
            });
        };
        let select = Select::new(
            &format!("{name}’s job"),
            &JOBS.map(names::activity),
            JOBS.iter().position(|&other| other == activity),
            Rc::new(pick),
        );
        let roll = filling.roll(RollKey::new(who, Task::Search));
        let words = match roll {
            Some(roll) => filling.explain(roll, None),
            None if activity == Activity::KeepWatch && plan.night => {
                Phrase::bad("Only a scout can search at night").into()
            }
            None => Line::default(),
        };
        filling.row(&name, select.inline(names::activity(activity)), kids![line("detail", &words)], roll)
    };
    let body = kids![
        heading(if plan.in_place { "Search close by" } else { "Another hour’s search" }, None),
        card(kids![para(&words::push_on(push_on(view.state(), rules, plan), rules.found.is_some()))]),
        rows(voice.world.people().map(row).collect()),
        filling.roll_card(&|key| key.task != Task::Search, &|_| None),
        voice.world.on(Switch::NoDaylight).then(|| toggle("It is night", "", plan.night, |model, on| {
            change_search(model, &|plan| plan.night = on)
        })),
    ];
    Step { body, main: filling.main_words("Roll the search", "Search") }
}
