//! The form of a leg: its pace, and a job for everyone.

use super::pick::SHORTEST;
use super::{ExpandedField, ExpandedPick};
use crate::app::forms::filling::Filling;
use crate::app::forms::part::{options, parts};
use crate::app::forms::sets::StepBody;
use crate::app::forms::{Action, Layout, Look, Part, Viewing};
use crate::app::{Intent, Pick};
use crate::planner::Planning;
use crate::planner::expanded::{leg_odds, reaches_town, suggest_jobs};
use crate::rules::expanded::{
    Activity, Expanded, ExpandedCommand, Job, LegPlan, LegTerms, Pace, passive_perception,
};
use crate::rules::{Check, Member, MemberId, Minutes, Refusal, RuleSet, Speed, Switch, Task};
use crate::wording::expanded::{self as words, JobRow};
use crate::wording::units::{duration, hours};
use crate::wording::{Phrase, isolated, names};

pub fn form(filling: &Filling, rules: &Expanded, plan: &LegPlan) -> StepBody {
    let Viewing { view, voice, .. } = filling.viewing;
    let (state, world) = (view.state(), voice.world);
    let terms = plan.terms(world, &state.secrets);
    let odds = Pace::ALL.map(|pace| {
        match rules
            .own(&filling.input.command)
            .and_then(|leg| rules.at_pace(state, leg, pace as u8, &filling.rolled))
        {
            Some(ExpandedCommand::Leg(paced)) => leg_odds(state, rules, &paced, &filling.calls),
            _ if pace == plan.pace => leg_odds(state, rules, plan, &filling.calls),
            _ => Default::default(),
        }
    });
    let paces = options(&Pace::ALL, &plan.pace, &|pace| {
        Action::pick(names::pace(pace), Pick::Pace(pace as u8))
            .detail(&(words::pace_outlook(voice, odds[pace as usize]) + &filling.stakes(pace as usize)))
    });
    let ground = view.is_dm().then(|| {
        let slows = terms.gait.terrain_penalty(world, terms.stage) + terms.gait.visibility.slows();
        let slows = if slows > Speed::ZERO {
            format!(" · {}", voice.units.speed(Speed::ZERO - slows))
        } else {
            String::new()
        };
        let difficulty = names::difficulty(terms.ground.difficulty);
        Phrase::secret(format!("{difficulty} · DC {}{slows}", terms.navigation_dc)).about("terrain")
    });
    let parts = parts![
        Part::heading(
            &format!("{} · {}", words::leg_title(world, rules, plan), duration(plan.length)),
            ground
        ),
        match world.ship_here() {
            Some(ship) => Part::hint(&format!(
                "{} · {}",
                crate::wording::voyage::by_ship(ship),
                paces[plan.pace as usize].detail.replace('\n', " · ")
            )),
            None => Part::choice(Look::Segments, "Pace", paces),
        },
        untracked(filling.viewing, rules, plan, &terms),
        Part::rows(world.hands().map(|member| row(filling, rules, plan, &terms, member)).collect()),
        filling.roll_card(
            &|key| matches!(key.task, Task::ForcedMarch | Task::Search | Task::Thirst | Task::Exposure),
            &|_| None
        ),
        Part::lines(
            Layout::Asides,
            words::leg_outlook(voice, state, rules, plan, &terms, odds[plan.pace as usize])
        ),
        occasional(filling.viewing, plan, &terms),
        Part::fold("Length, light and who comes along", parts![Part::card(seldom(filling.viewing, plan))]),
    ];
    StepBody { parts, main: format!("Travel {}", hours(plan.length)) }
}

fn row(filling: &Filling, rules: &Expanded, plan: &LegPlan, terms: &LegTerms, member: &Member) -> Part {
    let Viewing { view, voice, .. } = filling.viewing;
    let (world, who, name) = (voice.world, member.id, voice.name(member.id));
    let job = plan.job(who).copied().unwrap_or(Job::new(who, Activity::Nothing));
    let tires = |activity: Activity| activity.traits().exhausting && rules.today.exhausting.contains(&who);
    let jobs: Vec<Activity> = world.rules.jobs().chain([Activity::Nothing, Activity::SitOut]).collect();
    let jobs = options(&jobs, &job.activity, &|activity| {
        let objection = plan.objection(world, member, activity);
        let why = match objection {
            Some(Refusal::Crowded(_)) => "two already do",
            Some(Refusal::NotAboard(_)) => "not on a vessel",
            Some(_) => "forbidden at this pace",
            None if tires(activity) => "would exhaust",
            None => "",
        };
        let option = Action::new(voice.activity(activity), ExpandedPick::Job(who, activity).into());
        option.detail(why).only_if(objection.is_none() || view.is_dm())
    });
    let roll = job.activity.key(who).and_then(|key| filling.roll(key));
    let mean = |value: &dyn Fn(&Check, i16) -> f64| terms.mean(world, plan, &job, &filling.calls, value);
    let chance = roll.and_then(|roll| roll.check.dc).map(|_| terms.chance(world, plan, &job, &filling.calls));
    let mut detail = roll.map(|roll| filling.explain(roll, chance)).unwrap_or_default();
    let traits = job.activity.traits_in(world);
    let (passive, _) =
        passive_perception(world, who, traits.distracting, plan.pace == Pace::Fast, terms.ground.land);
    let notes = [
        words::job_hint(
            job.activity,
            &JobRow {
                world,
                terms,
                who,
                passive,
                mean: &|value| mean(&|check, total| value(check.grade(total), total)),
            },
        ),
        traits.dangerous.then(|| Phrase::plain("away from the group").about("traits")),
        tires(job.activity).then(|| Phrase::bad("a second Exhausting job").about("traits")),
    ];
    notes.into_iter().flatten().for_each(|note| detail.add(note));
    let choice = Part::choice(Look::Inline, &format!("{name}’s job"), jobs);
    filling.row(name, Some(choice), detail, parts![choice_within(filling.viewing, plan, member, job)], roll)
}

/// Whom a scout helps, or which skill is used where the sheet has more than one.
fn choice_within(Viewing { voice, .. }: Viewing, plan: &LegPlan, member: &Member, job: Job) -> Option<Part> {
    let (who, name, skills) = (member.id, voice.name(member.id), job.activity.skills());
    if job.activity == Activity::Scout {
        let others = plan
            .jobs
            .iter()
            .filter(|other| other.activity.task().is_some() && other.activity != Activity::Scout);
        let helpable: Vec<Option<MemberId>> = others.map(|other| Some(other.who)).chain([None]).collect();
        let helpable = options(&helpable, &job.helps, &|helped| {
            let words =
                format!("Helps {}", helped.map_or_else(|| "nobody".to_owned(), |who| voice.name(who)));
            Action::new(&words, ExpandedPick::Helps(who, helped).into())
        });
        return Some(Part::choice(Look::Inline, &format!("Whom {name} helps"), helpable));
    }
    skills.iter().skip(1).find(|&&skill| member.sheet.entered(skill).is_some())?;
    let skills = options(skills, &job.skill.unwrap_or_else(|| job.activity.skill(&member.sheet)), &|skill| {
        Action::new(&format!("Uses {}", skill.name()), ExpandedPick::Skill(who, skill).into())
    });
    Some(Part::choice(Look::Inline, &format!("{name}’s skill"), skills))
}

/// Jobs that seats see are suggested without a quarry that they have not heard of, so the DM is asked.
fn untracked(
    Viewing { view, voice, .. }: Viewing,
    rules: &Expanded,
    plan: &LegPlan,
    terms: &LegTerms,
) -> Option<Part> {
    let is_untracked = !terms.gait.follows_quarry && !voice.world.is_plain(terms.stage);
    let quarry = view.state().secrets.rival.as_ref().filter(|rival| rival.is_quarry && is_untracked)?;
    let warning = format!(
        "Off the road the party passes {} unawares, unless somebody tracks at a slow or normal pace.",
        isolated(&quarry.name)
    );
    let suggested = suggest_jobs(view.state(), rules, plan.clone());
    let tracker = suggested.doing(Activity::FollowQuarry).next().map(|job| {
        Part::link(
            &format!("Have {} track", voice.name(job.who)),
            ExpandedPick::Job(job.who, job.activity).into(),
        )
    });
    Part::group(Layout::ForTheDm, parts![Part::line(Phrase::secret(warning)), tracker])
}

/// Choices that come up only on some legs.
fn occasional(Viewing { app, view, voice }: Viewing, plan: &LegPlan, terms: &LegTerms) -> Vec<Part> {
    let unguided = terms.guide == Some(Activity::Navigate) && !plan.anyone_does(Activity::Navigate);
    let (is_plain, stops, quarry) = (plan.way_is_plain, plan.stop_at_town, view.state().secrets.quarry_sneak);
    let town = voice
        .world
        .route
        .next_town(voice.world.at)
        .filter(|_| stops || reaches_town(view.state(), plan, terms.gait).is_some());
    parts![
        (view.is_dm() && (unguided || is_plain)).then(|| {
            Part::toggle(
                "The way is plain",
                "The DM rules that no guide is needed",
                is_plain,
                ExpandedPick::WayIsPlain(!is_plain).into(),
            )
        }),
        town.map(|(town, _)| {
            let title = format!("Stop at {}", isolated(town));
            Part::toggle(
                &title,
                "End the leg there, for its inn or its market",
                stops,
                Intent::Pick(Pick::StopAtTown(!stops)),
            )
        }),
        (view.is_dm() && terms.gait.follows_quarry).then(|| {
            let label = "The quarry’s Sneak, if it covers its tracks";
            app.number_box(
                ExpandedField::QuarrySneak.into(),
                label,
                (quarry > 0).then_some(quarry.into()),
                10,
            )
        }),
    ]
}

fn seldom(Viewing { app, voice, .. }: Viewing, plan: &LegPlan) -> Vec<Part> {
    let comes = |animal: &Member| {
        let sits = plan.activity(animal.id) == Activity::SitOut;
        let other = if sits { Activity::Nothing } else { Activity::SitOut };
        Action::new(&voice.name(animal.id), ExpandedPick::Job(animal.id, other).into()).on(!sits)
    };
    let animals: Vec<_> = voice.world.animals().map(comes).collect();
    let night = if voice.world.on(Switch::NoDaylight) {
        "As poor as a storm, and only scouts can search"
    } else {
        "As poor as a storm"
    };
    parts![
        app.time_box(
            ExpandedField::LegLength.into(),
            "Length of the leg",
            plan.length,
            Minutes::HOUR,
            SHORTEST
        ),
        Part::toggle(
            "Last leg of the day",
            "Ends with the search for a campsite",
            plan.search,
            ExpandedPick::LastLeg(!plan.search).into()
        ),
        Part::toggle("Dark night", night, plan.dark, ExpandedPick::Dark(!plan.dark).into()),
        (!animals.is_empty()).then(|| Part::choice(Look::Chips, "Animals that come along", animals)),
    ]
}
