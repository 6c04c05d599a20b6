//! Choosing a camp activity, and whom or what it is done to.

use super::{change_rest, land};
use crate::rules::expanded::{Band, Chore, Command, MOST_PATIENTS, RestPlan, Work};
use crate::rules::{self, Item, ItemId, Member, MemberId, Refusal, World};
use crate::ui::parts::*;
use crate::ui::shell::Table;
use crate::wording::names;
use crate::wording::units::count;
use std::rc::Rc;

/// Each activity as it would start out for that member.
fn activities(world: &World, plan: &RestPlan, who: MemberId, long: bool) -> Vec<Work> {
    let item = |wanted: &dyn Fn(&&Item) -> bool| {
        world.items.iter().find(wanted).or(world.items.first()).map_or(ItemId(u8::MAX), |item| item.id)
    };
    let untried = |item: &&Item| {
        item.rarity.is_none()
            && plan.chores.iter().all(|chore| chore.who == who || chore.work != Work::Identify(item.id))
    };
    let hurt =
        world.travellers().filter(|member| member.id != who && member.damage > 0).map(|member| member.id);
    let mut all = vec![
        Work::Forage,
        Work::Cook,
        Work::Camouflage,
        Work::Fortify,
        Work::SetTraps,
        Work::TendAnimals { unfamiliar: false },
        Work::TendWounded(hurt.take(MOST_PATIENTS).collect()),
        Work::Recuperate,
        Work::Identify(item(&untried)),
        Work::Attune(item(&|item| item.rarity.is_some() && item.attuned.is_none())),
    ];
    // A night's watches are kept on the rota.
    all.extend((!long).then_some(Work::KeepWatch));
    all
}

fn set_chore(model: &mut Model, who: MemberId, hour: u8, work: Option<Work>) {
    change_rest(model, &|plan| {
        plan.chores.retain(|chore| (chore.who, chore.hour) != (who, hour));
        plan.chores.extend(work.clone().map(|work| Chore { who, hour, work, fixed: true }));
    });
}

pub fn chore_at(plan: &RestPlan, who: MemberId, hour: u8) -> Option<&Chore> {
    plan.chores_of(who).find(|chore| chore.hour == hour)
}

pub fn picker(table: Table, plan: &RestPlan, who: MemberId, hour: u8, long: bool, label: String) -> Select {
    let world = table.voice.world;
    let current = chore_at(plan, who, hour).map(|chore| &chore.work);
    let works = activities(world, plan, who, long);
    let option = |work: &Work| {
        let objection = plan
            .objection(world, &Chore { who, hour, work: work.clone(), fixed: true })
            .filter(|_| !current.is_some_and(|current| current.is_like(work)));
        let why = match objection {
            None => "",
            Some(Refusal::Crowded(_)) => " (two already do)",
            Some(Refusal::NoSuchThing) => " (no magic item under Party)",
            Some(Refusal::NotIdentified(_)) => " (not identified)",
            Some(Refusal::NoAnimals) => " (no animals)",
            Some(Refusal::TooLittleToCook) => " (too little fresh food)",
            Some(_) => " (once a rest)",
        };
        (
            format!("{}{why}", names::work(work)),
            objection.is_none_or(|objection| objection.can_be_allowed() && table.view.is_dm()),
        )
    };
    let options = [("Nothing".to_owned(), true)].into_iter().chain(works.iter().map(option)).collect();
    let chosen = Some(
        current
            .and_then(|current| works.iter().position(|work| work.is_like(current)))
            .map_or(0, |index| index + 1),
    );
    let pick = move |model: &mut Model, index: usize| {
        set_chore(model, who, hour, works.get(index.wrapping_sub(1)).cloned())
    };
    Select { class: "", label, options, chosen, pick: Rc::new(pick) }
}

/// Where the app does not track a patient's hit points, it asks how hurt they are.
fn band(table: Table, plan: &RestPlan, patient: &Member) -> Option<Node> {
    let (world, who) = (table.voice.world, patient.id);
    let pick = move |model: &mut Model, band| {
        change_rest(model, &|plan| {
            plan.bands.retain(|entry| entry.0 != who);
            plan.bands.push((who, band));
        });
    };
    let label = format!("{}’s hit points", table.voice.name(who));
    world.hit_points(patient).is_none().then(|| {
        select(&label, &Band::ALL, |band| names::band(band).to_owned(), plan.band(world, patient), pick)
    })
}

/// What a chore needs to know beyond its name; nothing for most.
pub fn particulars(table: Table, plan: &RestPlan, chore: &Chore) -> Option<Node> {
    let Table { model, voice, .. } = table;
    let (world, who, hour) = (voice.world, chore.who, chore.hour);
    let set = move |model: &mut Model, work| set_chore(model, who, hour, Some(work));
    let items: Vec<ItemId> = world.items.iter().map(|item| item.id).collect();
    let kit = || hint(&format!("The healer’s kit has {}.", count(world.supplies.kit_uses, "use")));
    let inside = match &chore.work {
        Work::Identify(item) => kids![select(
            "Item",
            &items,
            |item| voice.item(item),
            *item,
            move |model, item| set(model, Work::Identify(item))
        )],
        Work::Attune(item) => kids![select(
            "Item",
            &items,
            |item| voice.item(item),
            *item,
            move |model, item| set(model, Work::Attune(item))
        )],
        Work::TendAnimals { unfamiliar } => {
            kids![toggle(
                "Animals of a strange kind",
                "The DC is 5 higher",
                *unfamiliar,
                move |model, unfamiliar| set(model, Work::TendAnimals { unfamiliar })
            )]
        }
        Work::Recuperate => kids![band(table, plan, world.member(who)?), kit()],
        Work::TendWounded(patients) => {
            let patient = |member: &Member| {
                let mut flipped = patients.clone();
                flip(&mut flipped, member.id);
                chip(
                    &voice.name(member.id),
                    patients.contains(&member.id),
                    Rc::new(move |model| set(model, Work::TendWounded(flipped.clone()))),
                )
            };
            let bands = patients.iter().filter_map(|&patient| band(table, plan, world.member(patient)?));
            kids![
                chips(
                    "Patients",
                    world.travellers().filter(|member| member.id != who).map(patient).collect()
                ),
                grid(bands.collect()),
                kit()
            ]
        }
        Work::Cook => {
            let diner = |member: &Member| {
                let diner = member.id;
                chip(
                    &voice.name(diner),
                    !plan.not_dining.contains(&diner),
                    Rc::new(move |model| change_rest(model, &|plan| flip(&mut plan.not_dining, diner))),
                )
            };
            let usual = plan.pot(world).map_or(0, |pot| pot.0);
            let pot = Stepper {
                value: plan.pot.map(i32::from),
                range: 1..=200,
                start: usual.into(),
                key: usize::from(who.0) << 8 | usize::from(hour),
            };
            kids![
                chips("Diners", world.people().map(diner).collect()),
                pot.draw(
                    model,
                    "Fresh rations in the pot",
                    "as many as help",
                    Rc::new(|model, pot| change_rest(model, &|plan| plan.pot = pot.map(|pot| pot as u16)))
                ),
                hint(&format!(
                    "The party has {}, before tonight’s foraging.",
                    count(world.supplies.fresh_rations(), "fresh ration")
                )),
            ]
        }
        _ => return None,
    };
    Some(div("stack particulars", inside))
}

/// One member's evening.
pub fn chores(table: Table, who: MemberId) -> Option<Sheet> {
    let rules::Command::Expanded(Command::Camp(plan, _)) = &table.model.form.input.as_ref()?.command else {
        return None;
    };
    let (world, land) = (table.voice.world, land(table.view.state()));
    let allowance = plan.allowance(world, who, true, land);
    let hour = |hour: u8| {
        let picker = picker(table, plan, who, hour, true, format!("Hour {}", hour + 1)).draw();
        div(
            "stack",
            kids![picker, chore_at(plan, who, hour).and_then(|chore| particulars(table, plan, chore))],
        )
    };
    let left = match plan.time_left(world, who, true, land) {
        left @ 0.. => hint(&format!("Time for {allowance} activities, watches included. Left: {left}.")),
        _ => text(
            "P",
            "bad",
            &format!(
                "That is more than the {allowance} activities that there is time for, watches included."
            ),
        ),
    };
    Some(
        Sheet::new(
            &format!("{}’s evening", table.voice.name(who)),
            kids![(0..allowance).map(hour).collect::<Vec<_>>(), left],
        )
        .done(),
    )
}
