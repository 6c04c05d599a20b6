//! What the party carries, and buying more.

use crate::planner::expanded::days_of_food;
use crate::rules::{Edit, Supplies, Switch, limits};
use crate::ui::parts::*;
use crate::wording::units::{count, decimal};
use crate::wording::{Figure, Voice, isolated};

pub fn section(voice: Voice) -> Vec<Node> {
    let (world, stores) = (voice.world, &voice.world.supplies);
    let mut stock = Vec::new();
    if let Some(days) = days_of_food(world) {
        stock.extend([
            Figure::counted(days.into(), "day of food"),
            Figure::new(stores.packed, "packed"),
            Figure::new(stores.fresh_rations(), "fresh"),
        ]);
        stock.extend(world.animals().next().map(|_| Figure::new(stores.feed, "feed")));
    }
    stock.extend(
        world.on(Switch::Water).then(|| Figure::new(decimal(i64::from(stores.half_gallons) * 50), "gallons")),
    );
    stock.push(Figure::counted(stores.kit_uses.into(), "use of the kit"));
    let oldest = stores.fresh.first().map(|batch| {
        hint(&format!(
            "{} will keep through day {}.",
            count(batch.rations, "fresh ration"),
            batch.last_good_day()
        ))
    });
    let market = world
        .town()
        .map_or_else(|| "Buy or find supplies".to_owned(), |town| format!("Buy in {}", isolated(town)));
    kids![
        subheading("Supplies"),
        figures("card closing", &stock),
        oldest,
        cluster(kids![
            opener("button", &market, Panel::Supplies(Supplies::default(), true)),
            opener("button", "Correct supplies", Panel::Supplies(stores.clone(), false))
        ]),
    ]
}

pub fn supplies(model: &Model, voice: Voice, entered: &Supplies, buying: bool) -> Sheet {
    let (world, today) = (voice.world, voice.world.day);
    let stock = |label, value: u16, set: fn(&mut Supplies, u16, u16)| {
        counter(
            model,
            label,
            value.into(),
            0..=(limits::STOCK / 2).max(value).into(),
            move |model, value| on_panel!(model, Panel::Supplies(stores, _) => set(stores, value as u16, today)),
        )
    };
    let week = 7 * world.people().count() as u16;
    let body = kids![
        grid(kids![
            stock("Packed rations", entered.packed, |stores, value, _| stores.packed = value),
            stock("Fresh rations", entered.fresh_rations(), |stores, value, today| {
                stores.take_fresh(stores.fresh_rations().saturating_sub(value));
                stores.add_fresh(today, value - stores.fresh_rations());
            }),
            stock("Feed", entered.feed, |stores, value, _| stores.feed = value),
            stock("Healer’s kit uses", entered.kit_uses, |stores, value, _| stores.kit_uses = value),
            world.on(Switch::Water).then(|| stock("Gallons of water", entered.half_gallons / 2, |stores, value, _| stores.half_gallons = 2 * value)),
        ]),
        buying.then(|| quiet(&format!("A week’s rations ({week})"), move |model| on_panel!(model, Panel::Supplies(stores, _) => stores.packed = stores.packed.saturating_add(week)))),
    ];
    let mut after = entered.clone();
    if buying {
        after = world.supplies.clone();
        after.add_fresh(today, entered.fresh_rations());
        let stocks = [
            (&mut after.packed, entered.packed),
            (&mut after.feed, entered.feed),
            (&mut after.kit_uses, entered.kit_uses),
            (&mut after.half_gallons, entered.half_gallons),
        ];
        stocks.into_iter().for_each(|(stock, more)| *stock = stock.saturating_add(more));
    }
    let (title, main) = if buying { ("Buy supplies", "Add to the packs") } else { ("Supplies", "Save") };
    Sheet::new(title, body).main(main, move |model| model.edit_and_close(Edit::Supplies(after.clone())))
}
