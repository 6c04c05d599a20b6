//! The form of the midday break or another short rest, and what it shares with a night's.

use super::ExpandedField;
use super::chores::{chore_at, chore_options, particulars};
use super::pick::SHORTEST;
use crate::app::forms::filling::Filling;
use crate::app::forms::part::parts;
use crate::app::forms::sets::StepBody;
use crate::app::forms::{Emphasis, Layout, Look, Part, Viewing};
use crate::planner::Totals;
use crate::rules::expanded::{RestPlan, foraged};
use crate::rules::{HitDice, Member, Minutes, Roll, RollKey, Task};
use crate::wording::units::{clock, duration};
use crate::wording::{Line, Phrase, expanded as words};

/// The expected rations of a forager's roll.
pub fn expected_rations(Viewing { view, voice, .. }: Viewing, roll: &Roll) -> Option<String> {
    let (key, ground) = (roll.check.key, voice.world.ground(view.state().secrets.stage(voice.world)));
    let mean = || {
        Totals::of(&roll.check, &[])
            .mean(&|total| foraged(voice.world, key.who, ground, roll.check.grade(total), total).into())
    };
    (key.task == Task::Forage).then(|| words::expected_rations(mean()))
}

pub fn form(filling: &Filling, name: &str, plan: &RestPlan) -> StepBody {
    let viewing = filling.viewing;
    let (voice, world, hours) =
        (viewing.voice, viewing.voice.world, plan.length.whole_hours().clamp(0, 24) as u8);
    // A chore's own roll sits on its row. Patients and hit dice have rows of their own below.
    let own_roll = |key: RollKey| match key.task {
        Task::DressWounds => key.about == key.who.0,
        task => !matches!(task, Task::HitDie | Task::Thirst),
    };
    let row = |member: &Member, hour: u8| {
        let (who, name, chore) = (member.id, voice.name(member.id), chore_at(plan, member.id, hour));
        let label = if hours > 1 {
            format!("{name}’s activity in hour {}", hour + 1)
        } else {
            format!("{name}’s activity")
        };
        let roll = filling
            .rolls()
            .find(|roll| own_roll(roll.check.key) && (roll.check.key.who, roll.check.key.nth) == (who, hour));
        let mut detail = roll.map_or_else(Line::default, |roll| filling.explain(roll, None));
        roll.and_then(|roll| expected_rations(viewing, roll)).inspect(|rations| detail.say(rations));
        if chore.is_none() {
            detail.say("Has time for one activity");
        }
        let choice = Part::choice(Look::Inline, &label, chore_options(viewing, plan, who, hour, false));
        filling.row(
            name,
            Some(choice),
            detail,
            chore.map(|chore| particulars(viewing, plan, chore)).unwrap_or_default(),
            roll,
        )
    };
    let hour = |hour: u8| {
        let title = (hours > 1).then(|| {
            Part::text(Emphasis::Label, &format!("From {}", clock(world.clock + Minutes::hours(hour.into()))))
        });
        Part::group(
            Layout::Stack,
            parts![title, Part::rows(world.hands().map(|member| row(member, hour)).collect())],
        )
    };
    let until = Phrase::plain(format!("until {}", clock(world.clock + plan.length)));
    let parts = parts![
        Part::heading(&format!("{name} · {}", duration(plan.length)), Some(until)),
        (0..hours).filter_map(hour).collect::<Vec<_>>(),
        (hours == 0).then(|| Part::hint("Activities and hit dice take a rest of an hour or more.")),
        filling.roll_card(&|key| !own_roll(key), &|_| None),
        length_and_hit_dice(viewing, plan, false),
    ];
    StepBody { parts, main: format!("Rest {}", crate::wording::units::hours(plan.length)) }
}

pub fn length_and_hit_dice(Viewing { app, voice, .. }: Viewing, plan: &RestPlan, long: bool) -> Part {
    let mut dice: Vec<Part> = Vec::new();
    for member in voice.world.travellers() {
        let spending =
            plan.hit_dice.iter().find(|entry| entry.0 == member.id).map(|entry| entry.1).unwrap_or_default();
        for (size, left) in plan.spendable(member).0.into_iter().enumerate().rev().filter(|size| size.1 > 0) {
            let meal = if left > member.hit_dice_left().0[size] { ", with the meal" } else { "" };
            let label =
                format!("{} spends d{} (of {left}{meal})", voice.name(member.id), HitDice::SIDES[size]);
            dice.push(
                app.count_box(
                    ExpandedField::HitDice(member.id, size as u8).into(),
                    &label,
                    spending.0[size].into(),
                )
                .into(),
            );
        }
    }
    let (field, least) = if long {
        (ExpandedField::NightLength, RestPlan::LONG)
    } else {
        (ExpandedField::RestLength, SHORTEST)
    };
    let none = || {
        Part::hint("Players spend hit dice on their own sheets. To roll them here, give a level under Party.")
    };
    let fields = parts![
        app.time_box(field.into(), "Length of the rest", plan.length, Minutes::HOUR, least),
        Part::grid(dice).unwrap_or_else(none)
    ];
    Part::fold("Length and hit dice", parts![Part::card(fields)])
}
