//! The form of a leg: its pace, and a job for everyone.

use super::{change_leg, replan};
use crate::planner::LegOdds;
use crate::planner::expanded::{leg_odds, mends, reaches_town, send_idle_scouts, suggest_jobs};
use crate::rules::expanded::{
    Activity, Command, Expanded, FREE_HOURS, Job, LegPlan, Pace, Setting, foraged, passive_perception,
};
use crate::rules::{
    Edit, Figure, Member, MemberId, Minutes, Refusal, RollKey, Skill, Speed, Switch, Task, limits,
};
use crate::ui::parts::*;
use crate::ui::shell::Table;
use crate::ui::travel::{Filling, Step};
use crate::wording::units::{clock, decimal, duration, percent};
use crate::wording::{Line, Phrase, expanded as words, isolated, names};
use std::rc::Rc;

const JOBS: [Activity; 11] = {
    use Activity::*;
    [
        Navigate,
        Scout,
        Trailblaze,
        KeepWatch,
        Forage,
        DrawMap,
        Sneak,
        FollowQuarry,
        ReadTracks,
        Nothing,
        SitOut,
    ]
};

pub fn step(filling: &Filling, rules: &Expanded, plan: &LegPlan) -> Step {
    let Table { model, view, voice } = filling.table;
    let (state, world) = (view.state(), voice.world);
    let setting = plan.setting(world, &state.secrets);
    let calls = if view.is_dm() {
        filling.input.calls.clone()
    } else {
        filling.input.for_players().map(|input| input.calls).unwrap_or_default()
    };
    let odds = Pace::ALL.map(|pace| leg_odds(state, rules, &LegPlan { pace, ..plan.clone() }, &calls));
    let outlooks = odds.map(|odds| match odds.miles {
        ..0.05 => format!("no headway\n{}", risk(odds)),
        miles => format!("≈ {}\n{}", voice.units.about(miles), risk(odds)),
    });
    let paces: Vec<_> =
        Pace::ALL.into_iter().map(names::pace).zip(outlooks.iter().map(String::as_str)).collect();
    let slows = setting.gait.terrain_penalty(world, setting.stage) + setting.gait.visibility.slows();
    let ground = view.is_dm().then(|| {
        let slows = if slows > Speed::ZERO {
            format!(" · {}", voice.units.speed(Speed::ZERO - slows))
        } else {
            String::new()
        };
        phrase(
            &Phrase::secret(format!(
                "{} · DC {}{slows}",
                names::difficulty(setting.ground.difficulty),
                setting.navigation_dc
            ))
            .about("terrain"),
        )
    });
    let outlook = outlook(filling, rules, plan, &setting, odds[plan.pace as usize]);
    let body = kids![
        heading(&format!("{} · {}", words::leg_title(world, rules, plan), duration(plan.length)), ground),
        segments(
            "segments",
            "Pace",
            &paces,
            Some(plan.pace as usize),
            Rc::new(|model, index| set_pace(model, Pace::ALL[index]))
        ),
        rows(world.people().map(|member| row(filling, rules, plan, &setting, member)).collect()),
        filling
            .roll_card(&|key| matches!(key.task, Task::ForcedMarch | Task::Search | Task::Thirst), &|_| None),
        div("notes soft", outlook.iter().map(|one| line("", one)).collect()),
        rulings(filling, plan, &setting),
        fold(model, "leg", "Length, light and who comes along", &|| options(filling, plan)),
    ];
    Step { body, main: filling.main_words("Roll the leg", "Travel") }
}

fn risk(odds: LegOdds) -> String {
    let risks =
        [(odds.wrong_way, "astray"), (odds.tiring, "tiring")].into_iter().filter(|risk| risk.0 >= 0.005);
    let risks: Vec<_> = risks.map(|(chance, what)| format!("{} {what}", percent(chance))).collect();
    if risks.is_empty() { "no risk".to_owned() } else { risks.join("\n") }
}

/// A fast pace forbids some jobs, so going to it or from it fills the open rows in afresh.
fn set_pace(model: &mut Model, pace: Pace) {
    replan(model, &|state, rules, command| {
        let Command::Leg(old) = command else { return None };
        let plan = LegPlan { pace, eased_from: None, ..(**old).clone() };
        let crosses = (old.pace == Pace::Fast) != (pace == Pace::Fast);
        Some(Command::Leg(Rc::new(if crosses { suggest_jobs(state, rules, plan) } else { plan })))
    });
}

fn set_job(model: &mut Model, who: MemberId, activity: Activity) {
    change_leg(model, &|plan| {
        plan.jobs.retain(|job| job.who != who);
        plan.jobs.push(Job { fixed: true, ..Job::new(who, activity) });
        send_idle_scouts(plan);
    });
}

fn change_job(model: &mut Model, who: MemberId, change: &dyn Fn(&mut Job)) {
    change_leg(model, &|plan| {
        for job in plan.jobs.iter_mut().filter(|job| job.who == who) {
            change(job);
            job.fixed = true;
        }
    });
}

fn row(filling: &Filling, rules: &Expanded, plan: &LegPlan, setting: &Setting, member: &Member) -> Node {
    let Table { view, voice, .. } = filling.table;
    let (world, who, name) = (voice.world, member.id, voice.name(member.id));
    let job = plan.job(who).copied().unwrap_or(Job::new(who, Activity::Nothing));
    let tires = |activity: Activity| activity.traits().exhausting && rules.today.exhausting.contains(&who);
    let option = |activity| {
        let objection = plan.objection(member, activity);
        let why = match objection {
            Some(Refusal::Crowded(_)) => " (two already do)",
            Some(_) => " (forbidden at this pace)",
            None if tires(activity) => " (would exhaust)",
            None => "",
        };
        (format!("{}{why}", names::activity(activity)), objection.is_none() || view.is_dm())
    };
    let select = Select {
        class: "",
        label: format!("{name}’s job"),
        options: JOBS.map(option).to_vec(),
        chosen: JOBS.iter().position(|&other| other == job.activity),
        pick: Rc::new(move |model, index| set_job(model, who, JOBS[index])),
    };
    let roll = job.activity.task().and_then(|task| filling.roll(RollKey::new(who, task)));
    let mean = |value: &dyn Fn(&crate::rules::Check, i16) -> f64| {
        setting.mean(world, plan, &job, &filling.input.calls, value)
    };
    let chance = roll
        .and_then(|roll| roll.check.dc)
        .map(|_| mean(&|check, total| f64::from(u8::from(check.grade(total).passes()))));
    let mut words = roll.map(|roll| filling.explain(roll, chance)).unwrap_or_default();
    let traits = job.activity.traits();
    let passive =
        passive_perception(world, who, traits.distracting, plan.pace == Pace::Fast, setting.ground.land).0;
    match job.activity {
        Activity::Navigate if roll.is_none() && filling.preview.is_some() => {
            words.say("No check is needed on this leg")
        }
        Activity::KeepWatch => {
            words.add(Phrase::plain(format!("never below passive {passive}")).about("watch"))
        }
        Activity::Forage => words.say(&format!(
            "≈ {} rations",
            decimal(
                (mean(&|_, total| foraged(world, who, setting.ground, total).into()) * 10.0 + 0.5) as i64
                    * 10
            )
        )),
        Activity::Nothing => words.say(&format!("Passive Perception {passive}")),
        _ => {}
    }
    if traits.dangerous {
        words.add(Phrase::plain("away from the group").about("traits"));
    }
    if tires(job.activity) {
        words.add(Phrase::bad("a second Exhausting job").about("traits"));
    }
    let detail = kids![line("detail", &words), choice_within(filling, plan, member, job)];
    filling.row(&name, select.inline(names::activity(job.activity)), detail, roll)
}

/// Whom a scout helps, or which skill a navigator uses.
fn choice_within(filling: &Filling, plan: &LegPlan, member: &Member, job: Job) -> Option<Node> {
    let (voice, who) = (filling.table.voice, member.id);
    if job.activity == Activity::Scout {
        let others = plan
            .jobs
            .iter()
            .filter(|other| other.activity.task().is_some() && other.activity != Activity::Scout);
        let helpable: Vec<_> = others.map(|other| Some(other.who)).chain([None]).collect();
        let words = |helped: Option<MemberId>| {
            format!("Helps {}", helped.map_or_else(|| "nobody".to_owned(), |who| voice.name(who)))
        };
        let (options, chosen) = (
            helpable.iter().map(|&helped| (words(helped), true)).collect(),
            helpable.iter().position(|&helped| helped == job.helps),
        );
        let pick = Rc::new(move |model: &mut Model, index: usize| {
            change_job(model, who, &|job| job.helps = helpable[index])
        });
        let select =
            Select { class: "", label: format!("Whom {} helps", voice.name(who)), options, chosen, pick };
        return Some(div("within", kids![select.inline(&words(job.helps))]));
    }
    const SKILLS: [Skill; 2] = [Skill::Survival, Skill::NavigatorsTools];
    let skill = job.skill.unwrap_or_else(|| job.activity.skill(&member.sheet));
    (job.activity == Activity::Navigate && member.sheet.entered(Skill::NavigatorsTools).is_some()).then(
        || {
            let pick = Rc::new(move |model: &mut Model, index: usize| {
                change_job(model, who, &|job| job.skill = Some(SKILLS[index]))
            });
            let select = Select::new(
                &format!("{}’s skill", voice.name(who)),
                &SKILLS.map(names::skill),
                SKILLS.iter().position(|&other| other == skill),
                pick,
            );
            div("within", kids![select.inline(&format!("Uses {}", names::skill(skill)))])
        },
    )
}

/// What changed since yesterday, and what the table should know before it rolls.
fn outlook(
    filling: &Filling,
    rules: &Expanded,
    plan: &LegPlan,
    setting: &Setting,
    odds: LegOdds,
) -> Vec<Line> {
    let (voice, state) = (filling.table.voice, filling.table.view.state());
    let (world, mut lines) = (voice.world, Vec::new());
    if setting.guide == Some(Activity::Navigate) && !plan.anyone_does(Activity::Navigate) {
        lines.push(
            Phrase::bad("Nobody navigates, so the party will go the wrong way at half speed.")
                .about("navigate"),
        );
    }
    if plan.eased_from.is_some() {
        lines.push(
            Phrase::plain("The pace is eased to Slow, since haste would gain the party little here.")
                .about("pace"),
        );
    }
    let mended: Vec<_> =
        mends(state, rules, plan).into_iter().filter_map(|mend| words::mend(voice, mend)).collect();
    if !mended.is_empty() {
        lines.push(Phrase::plain(format!("Changed since last time: {}.", mended.join("; "))));
    }
    let over = (rules.marched + plan.length).whole_hours() - FREE_HOURS;
    if over > 0 {
        lines.push(
            Phrase::bad(format!("This runs {} into a forced march.", duration(Minutes::hours(over))))
                .about("march"),
        );
    }
    let later = if plan.search {
        Minutes::ZERO
    } else {
        world.rules.time(Figure::MiddayBreak) + world.rules.time(Figure::Leg)
    };
    let day_ends = world.clock + plan.length + later;
    if !plan.dark && world.is_night(day_ends) {
        lines.push(
            Phrase::bad(format!(
                "Today’s travel ends at {}, in the dark, when only a scout can search.",
                clock(day_ends)
            ))
            .about("campsite"),
        );
    }
    if plan.search
        && !plan.stop_at_town
        && !plan.anyone_does(Activity::Scout)
        && !plan.anyone_does(Activity::KeepWatch)
    {
        lines.push(
            Phrase::bad("With no scout or watcher, finding a campsite takes another hour.").about("campsite"),
        );
    }
    if !(3..=5).contains(&plan.length.whole_hours()) || plan.length > Minutes::hours(5) {
        lines.push(Phrase::plain("A leg usually lasts 3 to 5 hours."));
    }
    lines.extend(odds.sneak.map(|result| {
        Phrase::plain(format!("The party’s Sneak should come to about {result}.")).about("sneak")
    }));
    let map = super::map(voice, state).filter(|_| rules.map.mapped > 0);
    lines.extend(map.map(|(words, _)| {
        Phrase::plain(format!("The map so far: {}", words.replacen(": ", ", ", 1))).about("map")
    }));
    lines.into_iter().map(Line::from).collect()
}

/// Choices that come up only on some legs.
fn rulings(filling: &Filling, plan: &LegPlan, setting: &Setting) -> Vec<Node> {
    let Table { model, view, voice } = filling.table;
    let unguided = setting.guide == Some(Activity::Navigate) && !plan.anyone_does(Activity::Navigate);
    let town = voice
        .world
        .route
        .next_town(voice.world.at)
        .filter(|_| plan.stop_at_town || reaches_town(view.state(), plan, setting.gait).is_some());
    let quarry = view.state().secrets.quarry_sneak;
    let sneak = Stepper {
        value: (quarry > 0).then_some(quarry.into()),
        range: 0..=limits::DC.into(),
        start: 10,
        key: 0,
    };
    kids![
        (view.is_dm() && (unguided || plan.way_is_plain)).then(|| toggle(
            "The way is plain",
            "The DM rules that no guide is needed",
            plan.way_is_plain,
            |model, on| {
                change_leg(model, &|plan| plan.way_is_plain = on);
            }
        )),
        town.map(|(town, _)| toggle(
            &format!("Stop at {}", isolated(town)),
            "End the leg there, for its inn or its market",
            plan.stop_at_town,
            |model, on| {
                change_leg(model, &|plan| plan.stop_at_town = on);
            }
        )),
        (view.is_dm() && setting.gait.follows_quarry).then(|| sneak.draw(
            model,
            "The quarry’s Sneak, if it covers its tracks",
            "",
            Rc::new(|model, result| {
                model.amend(Edit::QuarrySneak(result.unwrap_or(0) as i16).into());
            })
        )),
    ]
}

fn options(filling: &Filling, plan: &LegPlan) -> Vec<Node> {
    let Table { model, voice, .. } = filling.table;
    let comes = |animal: &Member| {
        let (who, sits) = (animal.id, plan.activity(animal.id) == Activity::SitOut);
        chip(
            &voice.name(who),
            !sits,
            Rc::new(move |model| {
                set_job(model, who, if sits { Activity::Nothing } else { Activity::SitOut })
            }),
        )
    };
    let animals: Vec<_> = voice.world.animals().map(comes).collect();
    let lengthen = |model: &mut Model, length| change_leg(model, &|plan| plan.length = length);
    let night = if voice.world.on(Switch::NoDaylight) {
        "As poor as a storm, and only scouts can search"
    } else {
        "As poor as a storm"
    };
    kids![card(kids![
        time_span(
            model,
            "Length of the leg",
            plan.length,
            Minutes(5)..=limits::STEP_LENGTH,
            Minutes::HOUR,
            Rc::new(lengthen)
        ),
        toggle("Last leg of the day", "Ends with the search for a campsite", plan.search, |model, on| {
            change_leg(model, &|plan| plan.search = on)
        }),
        toggle("Dark night", night, plan.dark, |model, on| change_leg(model, &|plan| plan.dark = on)),
        (!animals.is_empty()).then(|| chips("Animals that come along", animals)),
    ])]
}
