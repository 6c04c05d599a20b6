//! Imported characters as they will be in the party, and the meaning of each column of their sheet.

use super::Sheet;
use crate::app::forms::part::{options, parts};
use crate::app::forms::{Action, Emphasis, Layout, Look, Part};
use crate::app::{App, Intent, Sharing};
use crate::formats::characters::{self, Column, Imported, Meaning};
use crate::rules::{Member, Skill};
use crate::wording::units::{dice, signed};
use crate::wording::{Phrase, names};

/// Each thing that the review tells of a member, by its name.
fn facts(member: &Member) -> Vec<(&'static str, String)> {
    let sheet = &member.sheet;
    let mut facts = Vec::from_iter(
        (sheet.level() > 0).then(|| ("Level", format!("{} ({})", sheet.level(), dice(sheet.hit_dice)))),
    );
    facts.extend(
        sheet
            .max_hit_points
            .map(|max| ("Hit points", format!("{} of {max}", max.saturating_sub(member.damage)))),
    );
    facts.extend((member.exhaustion > 0).then(|| ("Exhaustion", member.exhaustion.to_string())));
    facts.extend(sheet.passive_perception.map(|score| ("Passive Perception", score.to_string())));
    facts.extend(
        Skill::ALL.into_iter().filter_map(|skill| Some((skill.name(), signed(sheet.entered(skill)?)))),
    );
    facts.extend(sheet.fast_tracker.then(|| ("Ranger Fast Tracking", String::new())));
    facts
}

fn changes(was: &Member, is: &Member) -> String {
    let before = facts(was);
    let change = |(name, new): (&str, String)| match before.iter().find(|old| old.0 == name) {
        Some(old) => (old.1 != new).then(|| format!("{name} {} → {new}", old.1)),
        None => Some(format!("{name} {new}")),
    };
    let changes: Vec<_> = facts(is).into_iter().filter_map(change).collect();
    if changes.is_empty() {
        "No number changes.".to_owned()
    } else {
        format!("Changes: {}", changes.join(" · "))
    }
}

fn column_name(column: Option<Column>) -> &'static str {
    use Column::*;
    match column {
        Some(Modifier(skill) | Bare(skill)) => skill.name(),
        Some(Name) => "Name",
        Some(Kind) => "Kind",
        Some(Class) => "Class",
        Some(Level) => "Level",
        Some(HitDice) => "Hit dice",
        Some(MaxHitPoints | HitPoints) => "Maximum hit points",
        Some(CurrentHitPoints) => "Hit points now",
        Some(Exhaustion) => "Exhaustion",
        Some(Passive) => "Passive Perception",
        Some(ConstitutionScore) => "Constitution score",
        Some(Proficient) => "Proficiencies",
        Some(Features) => "Features",
        Some(Terrain) => "Favored terrain",
        Some(FastTracker) => "Fast tracker",
        Some(Player) | None => "Not used",
    }
}

pub fn meanings(columns: &[Meaning]) -> Option<Part> {
    let all: Vec<_> = [None].into_iter().chain(Column::by_hand().map(Some)).collect();
    let choice = |(heading, meaning): &Meaning| {
        let give = |column| {
            Action::new(column_name(column), Intent::Share(Sharing::Mean((heading.clone(), column))))
        };
        let chosen =
            all.iter().find(|other| column_name(**other) == column_name(*meaning)).copied().flatten();
        Part::choice(Look::List, &format!("Column {heading}"), options(&all, &chosen, &give))
    };
    Part::grid(columns.iter().map(choice).collect())
}

pub fn review(app: &App, read: &[Imported], problems: &[String], columns: &[Meaning]) -> Option<Sheet> {
    let world = app.world()?;
    let after = characters::merged(&world, read);
    let row = |imported: &Imported| {
        let (was, is) = (
            characters::existing(&world, imported).and_then(|who| world.member(who)),
            after.member(characters::existing(&after, imported)?)?,
        );
        let mut told: Vec<_> =
            facts(is).iter().map(|(name, value)| format!("{name} {value}").trim_end().to_owned()).collect();
        told.extend(imported.features.iter().map(|&(feature, _)| names::feature(feature).to_owned()));
        told.extend(
            imported
                .can_cast
                .iter()
                .map(|&feature| format!("{} (add it when used)", names::feature(feature))),
        );
        let is_guessed = imported.has_guessed_dice && was.is_none_or(|was| was.sheet.level() == 0);
        let guess = is_guessed.then(|| {
            format!("The size of the hit dice is not given, so they count as {}.", dice(is.sheet.hit_dice))
        });
        Part::group(
            Layout::Item,
            parts![
                Part::Title(
                    imported.sheet.name.clone(),
                    Some(if was.is_some() { "updates" } else { "joins" })
                ),
                Part::text(Emphasis::Detail, &format!("{}: {}", imported.source, told.join(" · "))),
                was.map(|was| Part::Text(Emphasis::Detail, Phrase::good(changes(was, is)).into())),
                imported
                    .unread
                    .iter()
                    .chain(&guess)
                    .map(|gap| Part::Text(Emphasis::Detail, Phrase::bad(gap).into()))
                    .collect::<Vec<_>>(),
            ],
        )
    };
    let parts = parts![
        Part::rows(read.iter().filter_map(row).collect()),
        super::import::warnings(problems),
        meanings(columns).map(|choices| Part::fold("What each column holds", vec![choices])),
    ];
    let main = if app.is_seated() { "Send to the DM" } else { "Add to the party" };
    Some(Sheet::new("Look these over", parts).main(main, Intent::Share(Sharing::Accept)))
}
