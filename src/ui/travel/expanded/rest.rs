//! The form of the midday break or another short rest, and what it shares with a night's.

use super::chores::{chore_at, particulars, picker};
use super::{change_rest, replan, step_name};
use crate::planner::Totals;
use crate::planner::expanded::{night_at, suggest_rest};
use crate::rules::expanded::{Command, Expanded, RestPlan, foraged};
use crate::rules::{HitDice, Member, Minutes, Roll, RollKey, Task, limits};
use crate::ui::parts::*;
use crate::ui::shell::Table;
use crate::ui::travel::{Filling, Step};
use crate::wording::units::{clock, decimal, duration};
use crate::wording::{Line, Phrase, names};
use std::rc::Rc;

/// The expected rations of a forager's roll.
pub fn expected_rations(table: Table, roll: &Roll) -> Option<String> {
    let (state, key) = (table.view.state(), roll.check.key);
    let ground = state.world.ground(state.secrets.stage(&state.world));
    let mean =
        || Totals::of(&roll.check, &[]).mean(&|total| foraged(&state.world, key.who, ground, total).into());
    (key.task == Task::Forage).then(|| format!("≈ {} rations", decimal((mean() * 10.0 + 0.5) as i64 * 10)))
}

pub fn step(filling: &Filling, rules: &Expanded, plan: &Rc<RestPlan>) -> Step {
    let table = filling.table;
    let Table { model, voice, .. } = table;
    let (world, hours) = (voice.world, plan.length.whole_hours().clamp(0, 24) as u8);
    // A chore's own roll sits on its row. Patients and hit dice have rows of their own below.
    let own_roll = |key: RollKey| match key.task {
        Task::DressWounds => key.about == key.who.0,
        task => !matches!(task, Task::HitDie | Task::Thirst),
    };
    let row = |member: &Member, hour: u8| {
        let (who, name) = (member.id, voice.name(member.id));
        let chore = chore_at(plan, who, hour);
        let label = if hours > 1 {
            format!("{name}’s activity in hour {}", hour + 1)
        } else {
            format!("{name}’s activity")
        };
        let select = picker(table, plan, who, hour, false, label)
            .inline(chore.map_or("Nothing", |chore| names::work(&chore.work)));
        let roll = filling
            .rolls()
            .find(|roll| own_roll(roll.check.key) && (roll.check.key.who, roll.check.key.nth) == (who, hour));
        let mut words = roll.map_or_else(Line::default, |roll| filling.explain(roll, None));
        roll.and_then(|roll| expected_rations(table, roll)).inspect(|rations| words.say(rations));
        if chore.is_none() {
            words.add(Phrase::plain("Has time for one activity"));
        }
        let detail = kids![line("detail", &words), chore.and_then(|chore| particulars(table, plan, chore))];
        filling.row(&name, select, detail, roll)
    };
    let hour = |hour: u8| {
        let title = (hours > 1)
            .then(|| span("label", &format!("From {}", clock(world.clock + Minutes::hours(hour.into())))));
        div("stack", kids![title, rows(world.people().map(|member| row(member, hour)).collect())])
    };
    let name = step_name(rules, &Command::ShortRest(plan.clone()));
    let body = kids![
        heading(
            &format!("{name} · {}", duration(plan.length)),
            Some(span("soft", &format!("until {}", clock(world.clock + plan.length))))
        ),
        (0..hours).map(hour).collect::<Vec<_>>(),
        (hours == 0).then(|| hint("Activities and hit dice take a rest of an hour or more.")),
        filling.roll_card(&|key| !own_roll(key), &|_| None),
        fold(model, "rest", "Length and hit dice", &|| kids![card(kids![
            length(model, plan, Minutes(5)),
            hit_dice(table, plan)
        ])]),
    ];
    Step { body, main: filling.main_words("Roll and rest", "Take the rest") }
}

pub fn length(model: &Model, plan: &RestPlan, shortest: Minutes) -> Node {
    let lengthen = |model: &mut Model, length| {
        replan(model, &|state, _, command| {
            let refitted =
                |plan: &RestPlan, long| suggest_rest(state, RestPlan { length, ..plan.clone() }, long);
            match command {
                Command::ShortRest(plan) => Some(Command::ShortRest(Rc::new(refitted(plan, false)))),
                Command::Camp(plan, lodging) => Some(night_at(refitted(plan, true), *lodging)),
                _ => None,
            }
        });
    };
    time_span(
        model,
        "Length of the rest",
        plan.length,
        shortest..=limits::STEP_LENGTH,
        Minutes::HOUR,
        Rc::new(lengthen),
    )
}

pub fn hit_dice(Table { model, voice, .. }: Table, plan: &RestPlan) -> Node {
    let mut fields = Vec::new();
    for member in voice.world.travellers() {
        let who = member.id;
        let spending =
            plan.hit_dice.iter().find(|entry| entry.0 == who).map(|entry| entry.1).unwrap_or_default();
        for (size, left) in member.hit_dice_left().0.into_iter().enumerate().rev().filter(|size| size.1 > 0) {
            let spend = move |model: &mut Model, count: Option<i32>| {
                let mut dice = spending;
                dice.0[size] = count.unwrap_or(0) as u8;
                change_rest(model, &|plan| {
                    plan.hit_dice.retain(|entry| entry.0 != who);
                    plan.hit_dice.extend((dice.total() > 0).then_some((who, dice)));
                });
            };
            let field = Stepper {
                value: Some(spending.0[size].into()),
                range: 0..=left.into(),
                start: 0,
                key: who.0.into(),
            };
            fields.push(field.draw(
                model,
                &format!("{} spends d{} (of {left})", voice.name(who), HitDice::SIDES[size]),
                "",
                Rc::new(spend),
            ));
        }
    }
    if fields.is_empty() {
        hint("Players spend hit dice on their own sheets. To roll them here, give a level under Party.")
    } else {
        grid(fields)
    }
}
