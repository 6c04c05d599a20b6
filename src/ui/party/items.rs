//! Magic items to identify and attune.

use super::free_id;
use crate::rules::{Edit, Item, ItemId, Rarity};
use crate::ui::parts::*;
use crate::ui::shell::Table;
use crate::wording::{Line, Phrase, names};

pub fn section(Table { view, voice, .. }: Table) -> Vec<Node> {
    let (world, secrets) = (voice.world, &view.state().secrets);
    let row = |item: &Item| {
        let mut detail = Line::from(Phrase::plain(item.rarity.map_or("Unidentified", names::rarity)));
        let hidden = secrets.rarity(item.id).filter(|_| item.rarity.is_none());
        hidden.inspect(|&rarity| detail.add(Phrase::secret(names::rarity(rarity))));
        item.attuned.inspect(|&who| detail.say(&format!("attuned to {}", voice.name(who))));
        tap_row(
            &item.name,
            inert_line(&detail),
            None,
            opens(Panel::Item(item.clone(), item.rarity.or(hidden).unwrap_or_default())),
        )
    };
    let new = Item {
        id: ItemId(free_id(&|id| world.item(ItemId(id)).is_some())),
        name: String::new(),
        rarity: None,
        attuned: None,
    };
    kids![
        subheading("Magic items"),
        (!world.items.is_empty()).then(|| rows(world.items.iter().map(row).collect())),
        cluster(kids![opener("button", "Add a magic item", Panel::Item(new, Rarity::default()))]),
    ]
}

pub fn item(Table { model, view, voice }: Table, item: &Item, rarity: Rarity) -> Sheet {
    let (id, is_dm) = (item.id, view.is_dm());
    let owners: Vec<_> =
        [None].into_iter().chain(voice.world.people().map(|member| Some(member.id))).collect();
    let body = kids![
        Field::words(
            "Name",
            &item.name,
            |model, name| on_panel!(model, Panel::Item(item, _) => item.name = name)
        )
        .draw(model),
        is_dm.then(|| select(
            "Rarity",
            &Rarity::ALL,
            |rarity| names::rarity(rarity).to_owned(),
            rarity,
            |model, new| on_panel!(model, Panel::Item(_, rarity) => *rarity = new)
        )),
        is_dm.then(|| toggle(
            "Identified",
            "Until then its rarity is for the DM alone",
            item.rarity.is_some(),
            |model, on| {
                on_panel!(model, Panel::Item(item, rarity) => item.rarity = on.then_some(*rarity));
            }
        )),
        item.rarity.map(|_| select(
            "Attuned to",
            &owners,
            |who| who.map_or_else(|| "Nobody".to_owned(), |who| voice.name(who)),
            item.attuned,
            |model, who| {
                on_panel!(model, Panel::Item(item, _) => item.attuned = who);
            }
        )),
        voice.world.item(id).map(|_| quiet("Remove", move |model| model.edit_and_close(Edit::DropItem(id)))),
    ];
    let edit =
        Edit::Item(Item { rarity: item.rarity.map(|_| rarity), ..item.clone() }, is_dm.then_some(rarity));
    Sheet::new("Magic item", body).main("Save", move |model| model.edit_and_close(edit.clone()))
}
