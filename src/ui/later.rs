//! All that a first visit does not wait for. A release keeps it in a module of its own, which is
//! fetched as soon as the first screen is drawn.

use crate::app::forms::{Part, StepForm, Viewing};
use crate::app::maps::MapCode;
use crate::app::{Actor, Address, App, Intent, News, Request};
use leptos::prelude::*;

/// The ways into that module.
#[derive(Clone, Copy)]
pub struct Later {
    /// The app on a device that has been here before, and what it first asks for.
    pub open: fn() -> (App, Vec<Request>),
    pub act: fn(&mut App, Actor, Intent) -> Vec<Request>,
    pub hear: fn(&mut App, News) -> Vec<Request>,
    pub carry_out: fn(Request),
    pub raw_saves: fn() -> String,
    pub start_worker: fn(),
    pub step_form: fn(Viewing) -> StepForm,
    pub announcement: fn(&App) -> Option<String>,
    /// Draws a part that the first leg's form does not have.
    pub part: fn(&Part) -> AnyView,
    /// The screen at an address; or with none, the one that stands in for it during an upgrade.
    pub screen: fn(Option<Address>) -> AnyView,
    pub panel: fn() -> AnyView,
    pub library: fn() -> AnyView,
    /// The columns on either side of a step, on a laptop.
    pub columns: [fn() -> AnyView; 2],
}

/// Fetches the module, and hands it to [`arrived`] or calls [`failed`].
pub type Fetch = fn();

#[derive(Clone, Copy)]
enum Loading {
    UnderWay,
    Failed(Fetch),
    Done(Later),
}

thread_local! {
    static LOADING: ArcRwSignal<Loading> = ArcRwSignal::new(Loading::UnderWay);
}

pub fn arrived(later: Later) {
    LOADING.with(|loading| loading.set(Loading::Done(later)));
}

pub fn failed(again: Fetch) {
    LOADING.with(|loading| loading.set(Loading::Failed(again)));
}

/// Fetches it again, if the last try failed.
pub fn retry() {
    if let Loading::Failed(fetch) = LOADING.with(|loading| loading.get_untracked()) {
        LOADING.with(|loading| loading.set(Loading::UnderWay));
        fetch();
    }
}

/// None until it has loaded. Whatever is being computed follows it.
pub fn later() -> Option<Later> {
    if let Loading::Done(later) = LOADING.with(|loading| loading.get()) { Some(later) } else { None }
}

/// What `draw` gives once the module has loaded. Until then the app does nothing that would need it.
pub fn once_loaded(draw: impl FnOnce(Later) -> AnyView) -> AnyView {
    later().map_or_else(|| ().into_any(), |later| untrack(|| draw(later)))
}

/// Says why nothing has happened yet.
#[component]
pub fn NotLoaded() -> AnyView {
    let state = || match LOADING.with(|loading| loading.get()) {
        Loading::Failed(_) => view! {
            <p>
                "A part of Wayfare did not load. It needs one visit online. Nothing that you entered is lost."
            </p>
            <button type="button" class="button" on:click=|_| retry()>
                "Try again"
            </button>
        }
        .into_any(),
        _ => view! { <p>"Loading the rest of Wayfare…"</p> }.into_any(),
    };
    view! {
        <div class="banner loading" role="alert">
            {state}
        </div>
    }
    .into_any()
}

/// The ways into the module for maps, which is fetched when one is first wanted.
#[derive(Clone, Copy)]
pub struct MapScreens {
    pub code: MapCode,
    pub editor: fn() -> AnyView,
    pub map: fn() -> AnyView,
}

thread_local! {
    pub static MAPS: ArcRwSignal<Option<MapScreens>> = ArcRwSignal::new(None);
}

/// What `draw` gives once that has loaded.
pub fn with_maps(draw: fn(MapScreens) -> AnyView) -> AnyView {
    (move || MAPS.with(|maps| maps.get()).map_or_else(|| ().into_any(), |maps| untrack(|| draw(maps))))
        .into_any()
}
