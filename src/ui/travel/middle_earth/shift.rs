//! The form of a travelling shift and its four checks.

use super::{change, tracks};
use crate::planner::Planner;
use crate::planner::middle_earth::{duty_chances, odds, reaches_town};
use crate::rules::middle_earth::{Command, Duty, MODES, MiddleEarth, Pace, Shift, ShiftPlan};
use crate::rules::{Member, MemberId, RollKey, Skill, Task};
use crate::ui::parts::*;
use crate::ui::shell::Table;
use crate::ui::travel::{Filling, Step};
use crate::wording::units::percent;
use crate::wording::{Line, Phrase, isolated, names};
use std::rc::Rc;

fn change_shift(model: &mut Model, edit: &dyn Fn(&mut ShiftPlan)) {
    change(model, &|command| {
        if let Command::Shift(plan) = command {
            edit(Rc::make_mut(plan));
        }
    });
}

pub fn step(filling: &Filling, rules: &MiddleEarth, plan: &Rc<ShiftPlan>) -> Step {
    let table = filling.table;
    let Table { model, view, voice } = table;
    let (state, world, calls) = (view.state(), voice.world, &filling.input.calls);
    let shift = Shift::planned(world, rules.tracks, plan.clone());
    let outlooks = Pace::ALL.map(|pace| {
        let odds = odds(state, rules, &Rc::new(ShiftPlan { pace, ..(**plan).clone() }), calls);
        let risk = if odds.morale_loss >= 0.005 {
            format!("{} morale loss", percent(odds.morale_loss))
        } else {
            "morale safe".to_owned()
        };
        format!("≈ {}\n{risk}", voice.units.about(odds.miles))
    });
    let paces: Vec<_> =
        Pace::ALL.into_iter().map(names::shift_pace).zip(outlooks.iter().map(String::as_str)).collect();
    let mode = MODES.iter().position(|&mode| mode == shift.mode(world, shift.stage.into()));
    let stage = shift.main_stage(world, state.secrets.position(world));
    let ground =
        format!("{} · DC {}", names::difficulty(world.ground(stage).difficulty), plan.dc(world, stage));
    let group = match view.is_dm() {
        _ if plan.duties[2].waived => "Stealth is waived.".to_owned(),
        true => format!(
            "Stealth is a group check, which passes if half succeed: {}.",
            percent(duty_chances(state, rules, plan, calls)[2])
        ),
        false => "Stealth is a group check, which passes if half succeed.".to_owned(),
    };
    let town =
        world.route.next_town(world.at).filter(|_| plan.stop_at_town || reaches_town(state, rules, plan));
    let title =
        ["First shift", "Second shift", "Third shift, with no rest"][usize::from(rules.today.shifts.min(2))];
    let body = kids![
        heading(title, view.is_dm().then(|| phrase(&Phrase::secret(ground).about("terrain")))),
        segments(
            "segments",
            "Pace",
            &paces,
            Some(plan.pace as usize),
            Rc::new(|model, index| change_shift(model, &|plan| plan.pace = Pace::ALL[index]))
        ),
        segments(
            "segments",
            "Mode",
            &MODES.map(|mode| (names::mode(mode), "")),
            mode,
            Rc::new(|model, index| change_shift(model, &|plan| plan.mode = Some(MODES[index])))
        ),
        rows(
            (0..4)
                .filter(|&index| plan.duties[index].task != Task::Stealth)
                .map(|index| duty_row(filling, plan, index))
                .collect()
        ),
        hint(&group),
        filling.roll_card(&|key| key.task == Task::Stealth, &|_| None),
        town.map(|(town, _)| toggle(
            &format!("Stop at {}", isolated(town)),
            "End the shift there, for lodging",
            plan.stop_at_town,
            |model, on| change_shift(model, &|plan| plan.stop_at_town = on)
        )),
        fold(model, "shift", "Skills, waived checks and who comes along", &|| options(table, plan)),
        tracks::board(table, rules),
    ];
    Step { body, main: filling.main_words("Roll the shift", "Travel") }
}

fn duty_row(filling: &Filling, plan: &ShiftPlan, index: usize) -> Node {
    let (voice, duty) = (filling.table.voice, plan.duties[index]);
    let people: Vec<MemberId> =
        voice.world.people().map(|member| member.id).filter(|who| !plan.sitting_out.contains(who)).collect();
    let (options, chosen) = (
        people.iter().map(|&who| (voice.name(who), true)).collect(),
        people.iter().position(|&who| who == duty.who),
    );
    let pick = move |model: &mut Model, chosen: usize| {
        change_shift(model, &|plan| plan.duties[index] = Duty { who: people[chosen], fixed: true, ..duty })
    };
    let task = names::task(duty.task);
    let select =
        Select { class: "", label: format!("Who rolls {task}"), options, chosen, pick: Rc::new(pick) };
    let roll = filling.roll(RollKey::new(duty.who, duty.task));
    let words = roll.map_or_else(
        || Line::from(Phrase::plain(if duty.waived { "Waived by the DM" } else { "" })),
        |roll| filling.explain(roll, None),
    );
    filling.row(task, select.inline(&voice.name(duty.who)), kids![line("detail", &words)], roll)
}

fn options(Table { view, voice, .. }: Table, plan: &ShiftPlan) -> Vec<Node> {
    let skill = |(index, duty): (usize, &Duty)| {
        let swap =
            move |model: &mut Model, skill| change_shift(model, &|plan| plan.duties[index].skill = skill);
        select(
            &format!("Skill for {}", names::task(duty.task)),
            &Skill::ALL,
            |skill| names::skill(skill).to_owned(),
            duty.skill,
            swap,
        )
    };
    let waive = |(index, duty): (usize, &Duty)| {
        chip(
            names::task(duty.task),
            duty.waived,
            Rc::new(move |model| change_shift(model, &|plan| plan.duties[index].waived ^= true)),
        )
    };
    let comes = |member: &Member| {
        let who = member.id;
        chip(
            &voice.name(who),
            !plan.sitting_out.contains(&who),
            Rc::new(move |model| {
                change_shift(model, &|plan| flip(&mut plan.sitting_out, who));
                // Their checks pass to somebody who is there.
                let refitted = model
                    .view()
                    .zip(model.form.input.as_ref())
                    .and_then(|(view, input)| Planner::refit(view.state(), &input.command));
                refitted.inspect(|command| model.change_form(&|input| input.command = command.clone()));
            }),
        )
    };
    kids![card(kids![
        grid(plan.duties.iter().enumerate().map(skill).collect()),
        view.is_dm().then(|| chips("Waived this shift", plan.duties.iter().enumerate().map(waive).collect())),
        chips("Who comes along", voice.world.people().map(comes).collect()),
    ])]
}
