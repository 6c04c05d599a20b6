//! The party of a new journey: a row for each name, and always an empty one below.

use crate::rules::{Kind, Member, MemberId, Sheet as CharacterSheet, limits};
use crate::ui::model::Importing;
use crate::ui::parts::*;
use crate::ui::party::effects_list;
use crate::wording::{Voice, names};
use std::rc::Rc;

pub fn section(model: &Model, voice: Voice) -> Vec<Node> {
    let party = &voice.world.party;
    let blank = Member::new(MemberId(party.len() as u8), CharacterSheet::default());
    let is_open =
        party.len() < limits::MEMBERS && party.last().is_none_or(|last| !last.sheet.name.is_empty());
    let row = |member: &Member| {
        let (index, fresh) = (usize::from(member.id.0), member.clone());
        let rename = move |model: &mut Model, name: String| {
            model.change_draft(&|setup| {
                if setup.party.len() <= index {
                    setup.party.push(fresh.clone());
                }
                if let Some(member) = setup.party.get_mut(index) {
                    Rc::make_mut(&mut member.sheet).name.clone_from(&name);
                }
            });
        };
        let field = Field::words(&format!("Name {}", index + 1), &member.sheet.name, rename)
            .or(if index == 0 { "A name is enough" } else { "Another name" });
        let kind =
            (member.sheet.kind != Kind::Character).then(|| span("soft", names::kind(member.sheet.kind)));
        let more = icon_button(
            Icon::More,
            &format!("Details of member {}", index + 1),
            opens(Panel::Member(member.clone())),
        );
        let mistake = field.mistake(model);
        div("", kids![div("split", kids![field.bare(model), kind, more]), mistake])
    };
    let animal = Member::new(blank.id, CharacterSheet::named("", Kind::Animal));
    kids![
        div("card names", party.iter().chain(is_open.then_some(&blank)).map(row).collect()),
        (party.len() >= limits::MEMBERS)
            .then(|| hint(&format!("A party holds at most {} members.", limits::MEMBERS))),
        effects_list(voice),
        div(
            "cluster links",
            kids![
                opener("quiet", "Add an animal", Panel::Member(animal)),
                opener("quiet", "Import characters", Panel::Import(Importing::Characters, String::new())),
                (!party.is_empty()).then(|| opener("quiet", "Add a feature", Panel::Features)),
            ]
        ),
    ]
}
