//! Starting the page.

use super::later::{self, Later, NotLoaded};
use super::shell::Shell;
use super::store::{self, hear, peek};
use super::{home, journal, panels, parts, party, route, rules, setup, travel};
use crate::app::forms::{announcement, step_form};
use crate::app::seats::{SEAT_CODE, SeatCode};
use crate::app::{Address, App, News, Request, Tab};
use crate::browser::device::{self, Browser};
use crate::browser::{address, crash, crew, document, keyboard, offline, requests, shield, storage};
use leptos::prelude::*;
use std::rc::Rc;

/// How often a journey that storage refused is offered to it again, in milliseconds.
const RETRY_EVERY: i32 = 5000;
/// The worker starts once the site is cached, or after so long.
const WORKER_STARTS_BY: i32 = 1500;

fn screen(address: Option<Address>) -> AnyView {
    let Some(address) = address else {
        return view! {
            <main class="splash">
                <h1>"Wayfare"</h1>
                <parts::Upgrading />
            </main>
        }
        .into_any();
    };
    match address {
        Address::New => view! { <setup::NewJourney /> }.into_any(),
        Address::Join(_) => view! { <super::lobby::Lobby /> }.into_any(),
        Address::Map(..) => later::with_maps(|maps| (maps.editor)()),
        Address::Display(_) => view! { <travel::TableDisplay /> }.into_any(),
        Address::Journey(_, Tab::Party) => view! { <party::PartyTab /> }.into_any(),
        Address::Journey(_, Tab::Route) => view! { <route::RouteTab /> }.into_any(),
        Address::Journey(_, Tab::Journal) => view! { <journal::JournalTab /> }.into_any(),
        Address::Journey(_, Tab::Rules) => view! { <rules::RulesTab /> }.into_any(),
        Address::Journey(_, Tab::Chronicle) => view! { <journal::Chronicle /> }.into_any(),
        Address::Home | Address::Journey(_, Tab::Travel) => ().into_any(),
    }
}

/// Whatever is reached only from here goes into the later module. A debug build is in one piece.
#[cfg_attr(not(debug_assertions), wasm_split_helpers::wasm_split(later, fallible))]
fn entries() -> Result<Later, wasm_split_helpers::SplitLoaderError> {
    Ok(Later {
        open,
        act: App::act,
        hear: App::hear,
        carry_out: |request| match request {
            Request::LoadSeats => fetch_seats(),
            Request::LoadMaps => fetch_maps(),
            other => requests::carry_out(other, hear),
        },
        raw_saves: crash::raw_saves,
        start_worker: || crew::start(hear),
        step_form,
        announcement,
        part: parts::later_part,
        screen,
        panel: || view! { <panels::TopPanel /> }.into_any(),
        library: || view! { <home::Library /> }.into_any(),
        columns: [
            || view! { <party::PartyColumn /> }.into_any(),
            || {
                view! {
                    <travel::ForecastColumn />
                    <journal::JournalColumn />
                }
                .into_any()
            },
        ],
    })
}

/// The same for the code of seats, which a table that plays on one device never runs.
#[cfg_attr(not(debug_assertions), wasm_split_helpers::wasm_split(seats, fallible))]
fn seat_code() -> Result<SeatCode, wasm_split_helpers::SplitLoaderError> {
    Ok(SEAT_CODE)
}

fn fetch_seats() {
    wasm_bindgen_futures::spawn_local(async {
        #[cfg(not(debug_assertions))]
        let code = seat_code().await;
        #[cfg(debug_assertions)]
        let code = seat_code();
        hear(News::SeatCode(code.ok()));
    });
}

#[cfg_attr(not(debug_assertions), wasm_split_helpers::wasm_split(maps, fallible))]
fn map_screens() -> Result<later::MapScreens, wasm_split_helpers::SplitLoaderError> {
    Ok(super::map::screens())
}

fn fetch_maps() {
    wasm_bindgen_futures::spawn_local(async {
        #[cfg(not(debug_assertions))]
        let screens = map_screens().await.ok();
        #[cfg(debug_assertions)]
        let screens = map_screens().ok();
        hear(News::MapCode(screens.map(|screens| screens.code)));
        later::MAPS.with(|maps| maps.set(screens));
    });
}

fn open() -> (App, Vec<Request>) {
    let mut app = App::new(Rc::new(Browser), storage::tab_audience());
    let mut asked = app.hear(News::Address(address::fragment()));
    // A page that has just loaded leaves the focus where the browser puts it.
    asked.retain(|request| !matches!(request, Request::Focus(_)));
    (app, asked)
}

/// Whoever has been here before has the later module cached, and needs it at once.
fn is_first_visit() -> bool {
    storage::is_empty() && matches!(address::fragment().as_str(), "" | "#/")
}

pub fn start() {
    crash::install();
    if is_first_visit() {
        mount(App::on_first_visit(Rc::new(Browser), device::is_wide()));
    }
    fetch_later();
}

fn fetch_later() {
    wasm_bindgen_futures::spawn_local(async {
        // A first visit's screen is painted before the download starts.
        if !document::has_splash() {
            device::pause().await;
        }
        #[cfg(not(debug_assertions))]
        let entries = entries().await;
        #[cfg(debug_assertions)]
        let entries = entries();
        let Ok(later) = entries else {
            later::failed(fetch_later);
            if let Some(place) = document::room_on_splash() {
                leptos::mount::mount_to(place, || view! { <NotLoaded /> }.into_any()).forget();
            }
            return;
        };
        later::arrived(later);
        crash::hand_over(later.raw_saves);
        if document::has_splash() {
            let (app, asked) = (later.open)();
            mount(app);
            store::carry_out(asked, false);
        } else {
            hear(News::Loaded);
        }
        store::release();
        hear(News::Wide(device::is_wide()));
        let on_ready = move || {
            hear(News::WorksOffline);
            (later.start_worker)();
        };
        // It must start while the host still has its files, whatever is published later.
        device::after(WORKER_STARTS_BY, later.start_worker);
        offline::keep(on_ready, || hear(News::UpdateWaits));
    });
}

fn mount(app: App) {
    let Some(stage) = document::stage() else { return };
    let shell = || {
        store::open(app);
        view! { <Shell /> }.into_any()
    };
    leptos::mount::mount_to(stage, shell).forget();
    listen();
}

fn listen() {
    keyboard::route_enter();
    shield::follow_taps();
    address::on_move(|by_a_person| match by_a_person {
        true => hear(News::Address(address::fragment())),
        false => store::carry_out(Vec::new(), false),
    });
    storage::on_change(|key| hear(News::Stored(key.to_owned())));
    device::on_resize(|| {
        super::landscape::measure();
        if peek(|app| app.is_wide) != device::is_wide() {
            hear(News::Wide(device::is_wide()));
        }
    });
    device::on_return(|| hear(News::Returned));
    device::on_leaving(|| hear(News::Leaving));
    device::every(RETRY_EVERY, || {
        if peek(App::is_unsaved) {
            hear(News::RetryDue);
        }
    });
    device::guard_closing(|| peek(App::is_unsaved));
}
