//! The Party tab: members, supplies, effects and magic items.

use super::parts::{Button, Gauges, Heading, InertLine, PageError, Pips, TextButton, draw, each, maybe};
use super::store::with_journey;
use crate::app::forms::{Viewing, effect_entries, new_item};
use crate::app::{Importing, Intent, Panel};
use crate::planner::expanded::days_of_food;
use crate::rules::{Detail, Item, Member, MemberId, Sheet, Supplies, Switch};
use crate::wording::units::{count, decimal};
use crate::wording::{self, Gauge, Line, Phrase, isolated, names};
use leptos::prelude::*;

#[component]
pub fn PartyTab() -> AnyView {
    let sections = |viewing: Viewing| {
        let uses = |detail| viewing.view.state().game.id().profile().uses(detail);
        let newcomer = Member::new(MemberId(viewing.voice.world.party.len() as u8), Sheet::default());
        let sections = view! {
            <Roster viewing />
            <div class="cluster">
                <Opener words="Add a member" panel=Panel::Member(newcomer) />
                <Opener words="Import characters" panel=Panel::Import(Importing::Characters, String::new()) />
                {maybe(
                    viewing
                        .view
                        .is_dm()
                        .then(|| {
                            view! {
                                <Opener
                                    words=if viewing.app.seats.is_hosting {
                                        "Seats"
                                    } else {
                                        "Invite players"
                                    }
                                    panel=Panel::Seats
                                />
                            }
                                .into_any()
                        }),
                )}
            </div>
            {maybe(uses(Detail::Supplies).then(|| view! { <Stores viewing /> }.into_any()))}
            <h3>"Features, spells and items"</h3>
            {maybe(effect_entries(viewing.voice).as_ref().map(draw))}
            <div class="cluster">
                <Opener words="Add an effect" panel=Panel::Features />
            </div>
            {maybe(uses(Detail::MagicItems).then(|| view! { <MagicItems viewing /> }.into_any()))}
        };
        Some(sections.into_any())
    };
    view! {
        <div class="page stack">
            <Heading title="The party" />
            <PageError />
            {move || maybe(with_journey(sections))}
        </div>
    }
    .into_any()
}

/// The party in a laptop's side column.
#[component]
pub fn PartyColumn() -> AnyView {
    view! {
        <h2 class="minor">"The party"</h2>
        {|| maybe(with_journey(|viewing| Some(view! { <Roster viewing /> }.into_any())))}
    }
    .into_any()
}

#[component]
fn Opener<'a>(words: &'a str, panel: Panel) -> AnyView {
    view! { <TextButton words intent=Some(Intent::open(panel)) /> }.into_any()
}

/// A whole row that opens a member's or an item's panel.
#[component]
fn Row(
    name: String,
    detail: Line,
    #[prop(optional_no_strip)] exhaustion: Option<u8>,
    panel: Panel,
) -> AnyView {
    view! {
        <Button class="row" intent=Some(Intent::open(panel))>
            <span class="grow">
                <bdi class="title">{name}</bdi>
                <InertLine line=&detail />
            </span>
            {maybe(exhaustion.map(|level| view! { <Pips label="Exhaustion" level /> }.into_any()))}
        </Button>
    }
    .into_any()
}

#[component]
fn Roster<'a>(viewing: Viewing<'a>) -> AnyView {
    let row = |member: &Member| {
        let (detail, exhaustion) = match member.left {
            true => (Phrase::plain("Has left the party").into(), None),
            false => wording::condition(viewing.voice, viewing.view.state(), member),
        };
        view! { <Row name=member.sheet.name.clone() detail exhaustion panel=Panel::Member(member.clone()) /> }
            .into_any()
    };
    let party = &viewing.voice.world.party;
    let present_first =
        party.iter().filter(|member| !member.left).chain(party.iter().filter(|member| member.left));
    view! { <div class="card rows">{each(present_first, row)}</div> }.into_any()
}

#[component]
fn Stores<'a>(viewing: Viewing<'a>) -> AnyView {
    let (world, stores, mut stock) = (viewing.voice.world, &viewing.voice.world.supplies, Vec::new());
    if let Some(days) = days_of_food(world) {
        stock.extend([
            Gauge::counted(days.into(), "day of food"),
            Gauge::new(stores.packed, "packed"),
            Gauge::new(stores.fresh_rations(), "fresh"),
        ]);
        stock.extend(world.animals().next().map(|_| Gauge::new(stores.feed, "feed")));
    }
    stock.extend(
        world.on(Switch::Water).then(|| Gauge::new(decimal(i64::from(stores.half_gallons) * 50), "gallons")),
    );
    stock.push(Gauge::counted(stores.kit_uses.into(), "use of the kit"));
    let oldest = stores.fresh.first().map(|batch| {
        let words = format!(
            "{} will keep through day {}.",
            count(batch.rations, "fresh ration"),
            batch.last_good_day()
        );
        view! { <p class="soft">{words}</p> }.into_any()
    });
    let market = world
        .town()
        .map_or_else(|| "Buy or find supplies".to_owned(), |town| format!("Buy in {}", isolated(town)));
    view! {
        <div class="stack">
            <h3>"Supplies"</h3>
            <Gauges class="card closing" gauges=&stock />
            {maybe(oldest)}
            <div class="cluster">
                <Opener words=&market panel=Panel::Supplies(Supplies::default(), true) />
                <Opener words="Correct supplies" panel=Panel::Supplies(stores.clone(), false) />
            </div>
        </div>
    }
    .into_any()
}

#[component]
fn MagicItems<'a>(viewing: Viewing<'a>) -> AnyView {
    let Viewing { view, voice, .. } = viewing;
    let row = |item: &Item| {
        let mut detail = Line::from(Phrase::plain(item.rarity.map_or("Unidentified", names::rarity)));
        let hidden = view.state().secrets.rarity(item.id).filter(|_| item.rarity.is_none());
        hidden.inspect(|&rarity| detail.add(Phrase::secret(names::rarity(rarity))));
        item.attuned.inspect(|&who| detail.say(&format!("attuned to {}", voice.name(who))));
        view! {
            <Row
                name=item.name.clone()
                detail
                panel=Panel::Item(item.clone(), item.rarity.or(hidden).unwrap_or_default())
            />
        }
        .into_any()
    };
    let items = &voice.world.items;
    view! {
        <div class="stack">
            <h3>"Magic items"</h3>
            {maybe(
                (!items.is_empty())
                    .then(|| view! { <div class="card rows">{each(items.iter(), row)}</div> }.into_any()),
            )}
            <div class="cluster">
                <Opener words="Add a magic item" panel=new_item(voice.world) />
            </div>
        </div>
    }
    .into_any()
}
