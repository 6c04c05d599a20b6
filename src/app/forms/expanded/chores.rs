//! Choosing a camp activity, and whom or what it is done to.

use super::{ExpandedField, ExpandedPick};
use crate::app::Intent;
use crate::app::forms::part::{options, parts};
use crate::app::forms::{Action, Look, Part, Viewing};
use crate::rules::expanded::{Band, Chore, Hours, RestPlan, Work};
use crate::rules::{ItemId, Member, MemberId, Refusal};
use crate::wording::units::count;
use crate::wording::{Phrase, names};

pub fn chore_at(plan: &RestPlan, who: MemberId, hour: u8) -> Option<&Chore> {
    plan.chores_of(who).find(|chore| chore.hour == hour)
}

pub fn chore_options(
    Viewing { view, voice, .. }: Viewing,
    plan: &RestPlan,
    who: MemberId,
    hour: u8,
    long: bool,
) -> Vec<Action> {
    let current = chore_at(plan, who, hour).map(|chore| &chore.work);
    let option = |start: Work| {
        let same = current.filter(|current| current.is_like(&start));
        let chore = Chore { who, hour, work: same.cloned().unwrap_or(start), fixed: true };
        let objection = plan.objection(voice.world, &chore).filter(|_| same.is_none());
        let why = match objection {
            None => "",
            Some(Refusal::Crowded(_)) => "two already do",
            Some(Refusal::NoSuchThing) => "no magic item under Party",
            Some(Refusal::NotIdentified(_)) => "not identified",
            Some(Refusal::NoAnimals) => "no animals",
            Some(Refusal::TooLittleToCook) => "too little fresh food",
            Some(_) => "once a rest",
        };
        let option =
            Action::new(voice.work(&chore.work), ExpandedPick::Chore(who, hour, Some(chore.work)).into());
        option
            .detail(why)
            .on(same.is_some())
            .only_if(objection.is_none_or(|objection| objection.can_be_allowed() && view.is_dm()))
    };
    let nothing = Action::new("Nothing", ExpandedPick::Chore(who, hour, None).into()).on(current.is_none());
    let offered = Work::RULES.iter().filter(|rule| !long || rule.hours != Hours::ShortRestOnly);
    [nothing]
        .into_iter()
        .chain(
            offered
                .map(|rule| (rule.start)(voice.world, plan, who))
                .chain(voice.world.rules.own_chores().map(Work::Own))
                .map(option),
        )
        .collect()
}

/// Where the app does not track a patient's hit points, it asks how hurt they are.
fn band(Viewing { voice, .. }: Viewing, plan: &RestPlan, who: MemberId) -> Option<Part> {
    let patient = voice.world.member(who).filter(|patient| voice.world.hit_points(patient).is_none())?;
    let bands = options(&Band::ALL, &plan.band(voice.world, patient), &|band| {
        Action::new(names::band(band), ExpandedPick::Band(who, band).into())
    });
    Some(Part::choice(Look::List, &format!("{}’s hit points", voice.name(who)), bands))
}

/// What a chore needs to know beyond its name; nothing for most.
pub fn particulars(viewing: Viewing, plan: &RestPlan, chore: &Chore) -> Vec<Part> {
    let Viewing { app, voice, .. } = viewing;
    let (world, who) = (voice.world, chore.who);
    let set = |work| Intent::from(ExpandedPick::Chore(who, chore.hour, Some(work)));
    let item = |chosen: &ItemId, work: fn(ItemId) -> Work| {
        let items: Vec<ItemId> = world.items.iter().map(|item| item.id).collect();
        vec![Part::choice(
            Look::List,
            "Item",
            options(&items, chosen, &|item| Action::new(&voice.item(item), set(work(item)))),
        )]
    };
    let kit = || Part::hint(&format!("The healer’s kit has {}.", count(world.supplies.kit_uses, "use")));
    match &chore.work {
        Work::Identify(chosen) => item(chosen, Work::Identify),
        Work::Attune(chosen) => item(chosen, Work::Attune),
        &Work::TendAnimals { unfamiliar } => {
            vec![Part::toggle(
                "Animals of a strange kind",
                "The DC is 5 higher",
                unfamiliar,
                set(Work::TendAnimals { unfamiliar: !unfamiliar }),
            )]
        }
        Work::Recuperate => parts![band(viewing, plan, who), kit()],
        Work::TendWounded(patients) => {
            let patient = |member: &Member| {
                let is_one = patients.contains(&member.id);
                let others = patients.iter().copied().filter(|&other| other != member.id);
                Action::new(
                    &voice.name(member.id),
                    set(Work::TendWounded(others.chain((!is_one).then_some(member.id)).collect())),
                )
                .on(is_one)
            };
            parts![
                Part::choice(
                    Look::Chips,
                    "Patients",
                    world.travellers().filter(|member| member.id != who).map(patient).collect()
                ),
                Part::grid(patients.iter().filter_map(|&patient| band(viewing, plan, patient)).collect()),
                kit(),
            ]
        }
        Work::Cook => {
            let diner = |member: &Member| {
                let dines = !plan.not_dining.contains(&member.id);
                Action::new(&voice.name(member.id), ExpandedPick::Dines(member.id, !dines).into()).on(dines)
            };
            let (usual, fresh) = (
                plan.pot(world).map_or(0, |pot| pot.0),
                count(world.supplies.fresh_rations(), "fresh ration"),
            );
            parts![
                Part::choice(Look::Chips, "Diners", world.people().map(diner).collect()),
                app.number_box(
                    ExpandedField::Pot.into(),
                    "Fresh rations in the pot",
                    plan.pot.map(i32::from),
                    usual.into()
                )
                .or("as many as help"),
                Part::hint(&format!("The party has {fresh}, before tonight’s foraging.")),
            ]
        }
        _ => Vec::new(),
    }
}

/// One member's evening.
pub fn evening(viewing: Viewing, plan: &RestPlan, who: MemberId) -> Vec<Part> {
    let (world, land) = (viewing.voice.world, viewing.view.state().land());
    let (allowance, mut parts) = (plan.allowance(world, who, true, land), Vec::new());
    for hour in 0..allowance {
        parts.push(Part::choice(
            Look::List,
            &format!("Hour {}", hour + 1),
            chore_options(viewing, plan, who, hour, true),
        ));
        parts.extend(
            chore_at(plan, who, hour).map(|chore| particulars(viewing, plan, chore)).unwrap_or_default(),
        );
    }
    parts.push(match plan.time_left(world, who, true, land) {
        left @ 0.. => {
            Part::hint(&format!("Time for {allowance} activities, watches included. Left: {left}."))
        }
        _ => Part::line(Phrase::bad(format!(
            "That is more than the {allowance} activities that there is time for, watches included."
        ))),
    });
    parts
}
