//! What surrounds every screen: the landscape, the tabs and the panel.

use super::home::Home;
use super::landscape::Masthead;
use super::later::{NotLoaded, later, once_loaded};
use super::parts::{Banners, Button, Gauges, Icon, IconButton, maybe};
use super::store::{is_held_up, send, watch, watch_journey, with_app};
use super::travel::TravelTab;
use crate::app::{Address, Intent, Panel, Preference, Tab};
use crate::journey::Audience;
use crate::wording;
use leptos::prelude::*;

#[component]
pub fn Shell() -> impl IntoView {
    // A change of tab leaves the journey's header and tabs standing.
    let screen = watch(|app| match &app.address {
        _ if app.is_in_the_lobby() => Some(Address::Join(String::new())),
        Address::Journey(id, _) if !app.is_upgrading() => Some(Address::Journey(id.clone(), Tab::Travel)),
        other => (*other == Address::Home || !app.is_upgrading()).then(|| other.clone()),
    });
    let screen = move || match screen.get() {
        Some(Address::Home) => view! { <Home /> }.into_any(),
        Some(Address::Journey(id, _)) => view! { <JourneyScreen id /> }.into_any(),
        other => once_loaded(|later| (later.screen)(other)),
    };
    let said = watch(|app| app.announcement.map(|_| app.edition));
    let announcement =
        move || said.get().and_then(|_| super::store::peek(later()?.announcement)).unwrap_or_default();
    view! {
        {screen}
        <div class="unseen" role="status">
            {announcement}
        </div>
        {|| maybe(is_held_up().then(|| view! { <NotLoaded /> }.into_any()))}
        <Dialog />
    }
}

#[component]
fn JourneyScreen(id: String) -> impl IntoView {
    let address = watch(|app| Some(app.address.clone()));
    let content = move || match address.get().filter(|address| address.tab().is_some()) {
        Some(Address::Journey(_, Tab::Travel)) => view! { <TravelTab /> }.into_any(),
        Some(other) => once_loaded(|later| (later.screen)(Some(other))),
        None => ().into_any(),
    };
    let tabs = move || view! { <Tabs id=&id current=address.get().and_then(|address| address.tab()) /> };
    view! {
        <div class="journey">
            <Header />
            <main>
                <Banners />
                {content}
            </main>
            <nav class="tabs">{tabs}</nav>
        </div>
    }
}

#[component]
fn Header() -> impl IntoView {
    let (is_wide, is_dm) = (watch(|app| app.is_wide), watch(|app| app.is_dm()));
    let gauges = watch_journey(|viewing| wording::gauges(viewing.voice, viewing.view.state()));
    let shown = move |in_the_sky: bool| {
        move || match gauges.get() {
            _ if is_wide.get() != in_the_sky => ().into_any(),
            gauges => view! {
                <Gauges
                    class={if !in_the_sky && gauges.len() > 4 { "figures many" } else { "figures" }}
                    gauges=&gauges
                />
            }
            .into_any(),
        }
    };
    let is_copy = watch(|app| app.is_players_copy());
    let seat = watch(|app| {
        app.viewing(|viewing| Some(viewing.voice.name(*app.seats.mine.as_ref()?.first()?))).flatten()
    });
    let audience = move || {
        if let Some(name) = seat.get() {
            return view! {
                <Button class="pill secret" intent=Some(Intent::open(Panel::Seats))>
                    {name}
                </Button>
            }
            .into_any();
        }
        if is_copy.get() {
            return view! { <span class="pill">"Player view"</span> }.into_any();
        }
        let (class, words, other) = if is_dm.get() {
            ("pill secret", "DM view", Audience::Players)
        } else {
            ("pill", "Player view", Audience::Dm)
        };
        view! {
            <Button class intent=Some(Intent::Prefer(Preference::Audience(other)))>
                {words}
            </Button>
        }
        .into_any()
    };
    view! {
        <header>
            <Masthead>
                {shown(true)}
                <div class="controls">
                    {audience}<IconButton icon=Icon::Menu label="Menu" intent=Intent::open(Panel::Menu) />
                </div>
            </Masthead>
            {shown(false)}
        </header>
    }
}

#[component]
fn Tabs<'a>(id: &'a str, current: Option<Tab>) -> AnyView {
    let icons = [Icon::Compass, Icon::People, Icon::Signpost, Icon::Book, Icon::Scroll];
    let link = |(tab, icon): (Tab, Icon)| {
        let is_current = Some(tab) == current || tab == Tab::Journal && current == Some(Tab::Chronicle);
        let href = Address::Journey(id.to_owned(), tab).fragment();
        view! {
            <a href=href aria-current=is_current.then_some("page")>
                {icon.drawing()}
                {tab.name()}
            </a>
        }
        .into_any()
    };
    Tab::ALL.into_iter().zip(icons).map(link).collect::<Vec<_>>().into_any()
}

#[component]
fn Dialog() -> impl IntoView {
    // Another panel starts with its folds shut.
    let top = Memo::new(|_| {
        with_app(|app| app.panel().map(|panel| (app.panels.len(), std::mem::discriminant(panel))))
    });
    let inside = move || maybe(top.get().map(|_| once_loaded(|later| (later.panel)())));
    let on_cancel = |event: web_sys::Event| {
        // A file picker that is dismissed sends the same event from inside.
        if event.target() == event.current_target() {
            event.prevent_default();
            send(Intent::Close);
        }
    };
    view! {
        <dialog aria-labelledby="panel-title" on:cancel=on_cancel>
            {inside}
        </dialog>
    }
}
