//! Import of journeys, characters or house rules. Nothing is added before it has been looked over.

use crate::browser::files::{self, Picked};
use crate::formats::characters::{self, Imported};
use crate::formats::errand::{Answer, Errand};
use crate::formats::export::Delivery;
use crate::formats::parcel::Holds;
use crate::rules::{Edit, HouseRules, Input, Skill};
use crate::ui::model::{Address, Importing, Job, Tab};
use crate::ui::parts::*;
use crate::wording::units::{count, dice, signed};
use crate::wording::{house, names};
use std::rc::Rc;

fn read(model: &mut Model, picked: Picked) {
    let Some(&Panel::Import(what, _)) = model.panels.last() else { return };
    let only = |files: Vec<(String, String)>| files.into_iter().next().map(|file| file.1).unwrap_or_default();
    match picked {
        Ok(files) if files.is_empty() => {}
        Ok(files) => model.errands.ask(&match what {
            Importing::Journeys => Errand::Import(only(files)),
            Importing::Rules => Errand::ImportRules(only(files)),
            Importing::Characters => Errand::ImportCharacters(files),
        }),
        Err(problem) => model.errands.job = Job::Done(Answer::Refused(problem)),
    }
}

pub fn import_sheet(model: &Model, what: Importing, pasted: &str) -> Sheet {
    let problems = match &model.errands.job {
        Job::Done(Answer::Journeys(delivery)) => return review_journeys(model, delivery),
        Job::Done(Answer::Characters(read, problems)) if !read.is_empty() => {
            return review_characters(model, read, problems);
        }
        Job::Done(Answer::Rules(rules)) => return review_rules(model, rules),
        Job::Done(Answer::Characters(_, problems)) => problems.clone(),
        Job::Done(Answer::Refused(problem)) => vec![problem.clone()],
        _ => Vec::new(),
    };
    let is_characters = what == Importing::Characters;
    let (title, about) = match what {
        Importing::Journeys => {
            ("Import", "A Wayfare export or link. Nothing that you have is replaced unless you say so.")
        }
        Importing::Characters => {
            ("Import characters", "Foundry VTT actors, D&D Beyond character JSON, or a spreadsheet’s rows.")
        }
        Importing::Rules => ("Import house rules", "A file of house rules that Wayfare exported."),
    };
    let body = kids![
        para(about),
        cluster(kids![
            file_picker(if is_characters { "Choose files" } else { "Choose a file" }, is_characters, read),
            is_characters.then(|| quiet("Download the template", |_| files::download(
                "wayfare-party.csv",
                characters::TEMPLATE
            ))),
        ]),
        long_text(
            model,
            "Or paste it here",
            pasted,
            "",
            |model, text| on_panel!(model, Panel::Import(_, pasted) => *pasted = text)
        ),
        matches!(model.errands.job, Job::Waiting).then(|| hint("Reading…")),
        live("mistake", "alert", problems.iter().map(|problem| para(problem)).collect()),
    ];
    Sheet::new(title, body).main("Read what is pasted", |model| {
        let Some(Panel::Import(_, pasted)) = model.panels.last() else { return };
        read(model, Ok(vec![(String::new(), pasted.clone())]));
    })
}

fn warnings(problems: &[String]) -> Vec<Node> {
    problems.iter().map(|problem| text("P", "bad", problem)).collect()
}

/// The journey in the library that has the same name.
fn namesake(model: &Model, name: &str) -> Option<String> {
    let mut saves = model.listing.saves.iter();
    saves
        .find(|save| save.1.as_ref().is_ok_and(|label| !label.binned && label.name == name))
        .map(|save| save.0.clone())
}

fn review_journeys(model: &Model, delivery: &Delivery) -> Sheet {
    let row = |(index, parcel): (usize, &crate::formats::parcel::Parcel)| {
        let size =
            if parcel.holds == Holds::Party { "a party".to_owned() } else { count(parcel.cursor, "step") };
        let detail = format!(
            "{} · {} · {size}",
            names::rule_set(parcel.setup.opening.id()),
            count(parcel.setup.party.len() as i64, "member")
        );
        let replace = namesake(model, &parcel.name).map(|_| {
            toggle(
                "Replace the one of that name",
                "Otherwise both are kept",
                model.errands.replacing.contains(&index),
                move |model, _| flip(&mut model.errands.replacing, index),
            )
        });
        div("outlook", kids![name("title", &parcel.name), span("detail", &detail), replace])
    };
    let body =
        kids![rows(delivery.parcels.iter().enumerate().map(row).collect()), warnings(&delivery.problems)];
    Sheet::new("Add to this device?", body).main("Add", |model| {
        let Job::Done(Answer::Journeys(Delivery { parcels, .. })) = std::mem::take(&mut model.errands.job)
        else {
            return;
        };
        let replaced: Vec<String> = model
            .errands
            .replacing
            .iter()
            .filter_map(|&index| namesake(model, &parcels.get(index)?.name))
            .collect();
        let added: Vec<String> = parcels.iter().filter_map(|parcel| model.add_parcel(parcel)).collect();
        replaced.iter().for_each(|id| model.relabel(id, &|label| label.binned = true));
        model.close_panels();
        match (added.as_slice(), parcels.first().map(|parcel| parcel.holds)) {
            ([only], Some(Holds::Journey)) => model.go(Address::Journey(only.clone(), Tab::Travel)),
            _ => model.tell(&format!("Imported: {}.", added.len())),
        }
    })
}

fn review_characters(model: &Model, read: &[Imported], problems: &[String]) -> Sheet {
    let world = model.world();
    let row = |imported: &Imported| {
        let sheet = &imported.sheet;
        let is_known = world.as_ref().is_some_and(|world| characters::existing(world, imported).is_some());
        let mut facts = Vec::from_iter(
            (sheet.level() > 0).then(|| format!("Level {} ({})", sheet.level(), dice(sheet.hit_dice))),
        );
        facts.extend(
            sheet
                .max_hit_points
                .map(|max| format!("{} of {max} hit points", max.saturating_sub(imported.damage))),
        );
        facts.extend((imported.exhaustion > 0).then(|| format!("exhaustion {}", imported.exhaustion)));
        facts.extend(
            Skill::ALL.into_iter().filter_map(|skill| {
                Some(format!("{} {}", names::skill(skill), signed(sheet.entered(skill)?)))
            }),
        );
        facts.extend(sheet.fast_tracker.then(|| "Ranger Fast Tracking".to_owned()));
        facts.extend(imported.features.iter().map(|&(feature, _)| names::feature(feature).to_owned()));
        facts.extend(
            imported
                .can_cast
                .iter()
                .map(|&feature| format!("{} (add it when used)", names::feature(feature))),
        );
        div(
            "outlook",
            kids![
                div(
                    "heading",
                    kids![
                        name("title", &sheet.name),
                        span("badge", if is_known { "updates" } else { "joins" })
                    ]
                ),
                text("P", "detail", &format!("{}: {}", imported.source, facts.join(" · "))),
                imported.unread.iter().map(|gap| text("P", "detail bad", gap)).collect::<Vec<_>>(),
            ],
        )
    };
    let read = read.to_vec();
    Sheet::new("Look these over", kids![rows(read.iter().map(row).collect()), warnings(problems)]).main(
        "Add to the party",
        move |model| {
            if model.label().is_none() {
                model.change_draft(&|setup| setup.retain_members(&|member| !member.sheet.name.is_empty()));
            }
            let edits = model.world().map(|world| characters::merge(&world, &read)).unwrap_or_default();
            if model.correct(edits.into_iter().map(Input::from).collect()) {
                model.close_panel();
            }
        },
    )
}

fn review_rules(model: &Model, rules: &HouseRules) -> Sheet {
    let current = model.world().map(|world| (*world.rules).clone()).unwrap_or_default();
    let mut rules = rules.clone();
    // The route may use a terrain of the table's own that the file does not have.
    let missing: Vec<_> =
        current.own_terrains().filter(|own| rules.terrain(own.id).is_none()).cloned().collect();
    rules.terrains.extend(missing);
    let changes = house::differences(&rules, &current, model.prefs.units);
    let words = if changes.is_empty() {
        "These are the house rules that you have.".to_owned()
    } else {
        format!("This changes: {}.", changes.join("; "))
    };
    let rules = Rc::new(rules);
    Sheet::new("Use these house rules?", kids![para(&words)])
        .main("Use them", move |model| model.edit_and_close(Edit::Rules(rules.clone())))
}
