//! The form of another hour's search for a campsite.

use super::ExpandedPick;
use crate::app::forms::filling::Filling;
use crate::app::forms::part::{options, parts};
use crate::app::forms::sets::StepBody;
use crate::app::forms::{Action, Look, Part, Viewing};
use crate::planner::expanded::push_on;
use crate::rules::expanded::{Activity, Expanded, SearchPlan};
use crate::rules::{Member, RollKey, Switch, Task};
use crate::wording::{Line, Phrase, expanded as words};

const JOBS: [Activity; 3] = [Activity::Scout, Activity::KeepWatch, Activity::Nothing];

pub fn form(filling: &Filling, rules: &Expanded, plan: &SearchPlan) -> StepBody {
    let Viewing { view, voice, .. } = filling.viewing;
    let row = |member: &Member| {
        let (who, name) = (member.id, voice.name(member.id));
        let activity =
            plan.jobs.iter().find(|job| job.who == who).map_or(Activity::Nothing, |job| job.activity);
        let jobs = options(&JOBS, &activity, &|job| {
            Action::new(voice.activity(job), ExpandedPick::Job(who, job).into())
        });
        let roll = filling.roll(RollKey::new(who, Task::Search));
        let detail = match roll {
            Some(roll) => filling.explain(roll, None),
            None if activity == Activity::KeepWatch && plan.night => {
                Phrase::bad("Only a scout can search at night").into()
            }
            None => Line::default(),
        };
        let choice = Part::choice(Look::Inline, &format!("{name}’s job"), jobs);
        filling.row(name, Some(choice), detail, Vec::new(), roll)
    };
    let parts = parts![
        Part::heading(if plan.in_place { "Search close by" } else { "Another hour’s search" }, None),
        Part::card(vec![Part::para(&words::push_on(
            push_on(view.state(), rules, plan),
            rules.found.is_some()
        ))]),
        Part::rows(voice.world.hands().map(row).collect()),
        filling.roll_card(&|key| key.task != Task::Search, &|_| None),
        voice.world.on(Switch::NoDaylight).then(|| Part::toggle(
            "It is night",
            "",
            plan.night,
            ExpandedPick::Dark(!plan.night).into()
        )),
    ];
    StepBody { parts, main: "Search for an hour".to_owned() }
}
