//! The form of a travelling shift and its four checks.

use super::{MiddleEarthPick, tracks};
use crate::app::forms::filling::Filling;
use crate::app::forms::part::{options, parts};
use crate::app::forms::sets::StepBody;
use crate::app::forms::{Action, Layout, Look, Part, Viewing};
use crate::app::{Intent, Pick};
use crate::planner::middle_earth::{duty_chances, odds, reaches_town};
use crate::rules::middle_earth::{Duty, MODES, MiddleEarth, SHIFT, Shift, ShiftPace, ShiftPlan};
use crate::rules::{Member, MemberId, Roll, RollKey, Skill, Task};
use crate::wording::units::{duration, percent};
use crate::wording::{Phrase, Tone, isolated, names};
use std::sync::Arc;

pub fn form(filling: &Filling, rules: &MiddleEarth, plan: &Arc<ShiftPlan>) -> StepBody {
    let Viewing { view, voice, .. } = filling.viewing;
    let (state, world, calls) = (view.state(), voice.world, &filling.calls);
    let shift = Shift::planned(world, rules, plan.clone());
    let paces = options(&ShiftPace::ALL, &plan.pace, &|pace| {
        let odds = odds(state, rules, &Arc::new(ShiftPlan { pace, ..(**plan).clone() }), calls);
        let risk = if odds.morale_loss >= 0.005 {
            format!("{} morale loss", percent(odds.morale_loss))
        } else {
            "morale safe".to_owned()
        };
        Action::pick(names::shift_pace(pace), Pick::Pace(pace as u8)).detail(&format!(
            "≈ {}\n{risk}{}",
            voice.units.about(odds.miles),
            filling.stakes(pace as usize)
        ))
    });
    let modes = options(&MODES, &shift.mode(world, shift.stage.into()), &|mode| {
        Action::new(names::mode(mode), MiddleEarthPick::Mode(mode).into())
    });
    let stage = shift.main_stage(world, state.secrets.position(world));
    let ground =
        format!("{} · DC {}", names::difficulty(world.ground(stage).difficulty), plan.dc(world, stage));
    let group = match view.is_dm() {
        _ if plan.duties[2].waived => "Stealth is waived.".to_owned(),
        true => format!(
            "Stealth, by everyone. Half must pass: {}.",
            percent(duty_chances(state, rules, plan, calls)[2])
        ),
        false => "Stealth, by everyone. Half must pass.".to_owned(),
    };
    let stealth = |roll: &Roll| {
        let mut detail = filling.explain(roll, None);
        // The line above says what they share: the skill, the DC and the odds.
        detail.0.retain(|phrase| matches!(phrase.tone, Tone::Good | Tone::Bad));
        filling.row(voice.name(roll.check.key.who), None, detail, Vec::new(), Some(roll))
    };
    let stops = plan.stop_at_town;
    let town = world.route.next_town(world.at).filter(|_| stops || reaches_town(state, rules, plan));
    let title = match rules.today.shifts {
        _ if rules.is_rest_due() => "Third shift, with no rest",
        0 => "First shift",
        1 => "Second shift",
        _ => "Another shift",
    };
    let hours = if shift.march.length < SHIFT {
        format!(" · {}", duration(shift.march.length))
    } else {
        String::new()
    };
    let parts = parts![
        Part::heading(
            &format!("{title}{hours}"),
            view.is_dm().then(|| Phrase::secret(ground).about("terrain"))
        ),
        Part::choice(Look::Segments, "Pace", paces),
        Part::rows(
            plan.duties
                .iter()
                .filter(|duty| duty.task != Task::Stealth)
                .map(|duty| duty_row(filling, plan, duty))
                .collect()
        ),
        Part::hint(&group),
        Part::group(
            Layout::Dice,
            filling.rolls().filter(|roll| roll.check.key.task == Task::Stealth).map(stealth).collect()
        ),
        town.map(|(town, _)| {
            Part::toggle(
                &format!("Stop at {}", isolated(town)),
                "End the shift there, for lodging",
                stops,
                Intent::Pick(Pick::StopAtTown(!stops)),
            )
        }),
        Part::fold(
            "Mode, skills, waived checks and who comes along",
            parts![Part::choice(Look::Segments, "Mode", modes), Part::card(seldom(filling.viewing, plan))]
        ),
        tracks::board(filling.viewing, rules.tracks),
    ];
    StepBody { parts, main: format!("Travel {}", crate::wording::units::hours(shift.march.length)) }
}

fn duty_row(filling: &Filling, plan: &ShiftPlan, duty: &Duty) -> Part {
    let (voice, task) = (filling.viewing.voice, names::task(duty.task));
    let people: Vec<MemberId> =
        voice.world.hands().map(|member| member.id).filter(|who| !plan.sitting_out.contains(who)).collect();
    let people = options(&people, &duty.who, &|who| {
        Action::new(&voice.name(who), MiddleEarthPick::Duty(duty.task, who).into())
    });
    let roll = filling.roll(RollKey::new(duty.who, duty.task));
    let detail = roll.map_or_else(
        || Phrase::plain(if duty.waived { "Waived by the DM" } else { "" }).into(),
        |roll| filling.explain(roll, None),
    );
    filling.row(
        task.to_owned(),
        Some(Part::choice(Look::Inline, &format!("Who rolls {task}"), people)),
        detail,
        Vec::new(),
        roll,
    )
}

fn seldom(Viewing { view, voice, .. }: Viewing, plan: &ShiftPlan) -> Vec<Part> {
    let skill = |duty: &Duty| {
        let skills = options(&Skill::ALL, &duty.skill, &|skill| {
            Action::new(skill.name(), MiddleEarthPick::Skill(duty.task, skill).into())
        });
        Part::choice(Look::List, &format!("Skill for {}", names::task(duty.task)), skills)
    };
    let waive = |duty: &Duty| {
        Action::new(names::task(duty.task), MiddleEarthPick::Waived(duty.task, !duty.waived).into())
            .on(duty.waived)
    };
    let comes = |member: &Member| {
        let sits_out = plan.sitting_out.contains(&member.id);
        Action::new(&voice.name(member.id), MiddleEarthPick::Comes(member.id, sits_out).into()).on(!sits_out)
    };
    parts![
        Part::grid(plan.duties.iter().map(skill).collect()),
        view.is_dm().then(|| Part::choice(
            Look::Chips,
            "Waived this shift",
            plan.duties.iter().map(waive).collect()
        )),
        Part::choice(Look::Chips, "Who comes along", voice.world.people().map(comes).collect()),
    ]
}
