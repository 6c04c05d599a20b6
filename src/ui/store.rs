//! The one app, and the two ways in which the screens reach it: [`watch`] and [`send`].

use super::later::{self, Later};
use crate::app::forms::Viewing;
use crate::app::{App, Focus, Intent, News, Request};
use crate::browser::{address, crash, document, shield};
use crate::rules::StepKind;
use leptos::prelude::*;
use std::cell::{Cell, OnceCell, RefCell};

#[derive(Clone, Copy)]
struct Store {
    app: RwSignal<App, LocalStorage>,
    /// Moves on whenever the open journey, or the way it is shown, changes.
    edition: Memo<u32>,
    /// Somebody has asked for something that waits for the later module.
    is_held_up: RwSignal<bool>,
}

/// What waits for the later module, in order.
enum Held {
    Intent(Intent),
    News(News),
    Request(Request),
}

thread_local! {
    static STORE: OnceCell<Store> = const { OnceCell::new() };
    static IS_REDRAWING: Cell<bool> = const { Cell::new(false) };
    static HELD: RefCell<Vec<Held>> = const { RefCell::new(Vec::new()) };
}

fn store() -> Store {
    STORE.with(|store| *store.get().expect("the screens are drawn after the store is opened"))
}

pub fn open(app: App) {
    let app = RwSignal::new_local(app);
    let edition = Memo::new(move |_| app.with(|app| app.edition));
    STORE.with(|store| *store.get_or_init(|| Store { app, edition, is_held_up: RwSignal::new(false) }));
}

/// Reads the app, and has whatever is being computed follow it.
pub fn with_app<T>(cut: impl FnOnce(&App) -> T) -> T {
    store().app.with(cut)
}

/// Reads the open journey, and follows only that: not the draft, a panel or a keystroke.
pub fn with_journey<T: Default>(cut: impl FnOnce(Viewing) -> T) -> T {
    store().edition.track();
    peek(|app| app.viewing(cut).unwrap_or_default())
}

/// Reads the app just once.
pub fn peek<T>(question: impl FnOnce(&App) -> T) -> T {
    store().app.with_untracked(question)
}

/// The part of the app that a component shows. It changes only when that part does.
pub fn watch<T: PartialEq + Send + Sync + 'static>(cut: fn(&App) -> T) -> Memo<T> {
    Memo::new(move |_| with_app(cut))
}

pub fn watch_journey<T: Default + PartialEq + Send + Sync + 'static>(cut: fn(Viewing) -> T) -> Memo<T> {
    Memo::new(move |_| with_journey(cut))
}

/// Whether the page is being brought into line with the app, so that a blur is nobody's doing.
pub fn is_redrawing() -> bool {
    IS_REDRAWING.get()
}

pub fn is_held_up() -> bool {
    store().is_held_up.get()
}

fn loaded() -> Option<Later> {
    untrack(later::later)
}

fn hold(held: Held) {
    HELD.with_borrow_mut(|queue| queue.push(held));
}

/// Does all that waited for the later module.
pub fn release() {
    store().is_held_up.set(false);
    for held in HELD.take() {
        match held {
            Held::Intent(intent) => send(intent),
            Held::News(news) => hear(news),
            Held::Request(request) => carry_out(vec![request], false),
        }
    }
}

/// Does what the person who holds this device asks.
pub fn send(intent: Intent) {
    let (is_undo, is_redo) = (matches!(intent, Intent::Undo), matches!(intent, Intent::Redo));
    let (panels, mut intent) = (peek(|app| app.panels.len()), Some(intent));
    let requests = change(&mut |app| match (loaded(), intent.take()) {
        (Some(later), Some(intent)) => (later.act)(app, app.actor(), intent),
        (None, Some(asked)) => {
            let done =
                if store().is_held_up.get_untracked() { Err(asked) } else { app.act_on_first_visit(asked) };
            done.map_err(|asked| intent = Some(asked)).unwrap_or_default()
        }
        (_, None) => Vec::new(),
    });
    if let Some(intent) = intent {
        // An impatient second tap asks for nothing more.
        if !HELD.with_borrow(|queue| matches!(queue.last(), Some(Held::Intent(last)) if *last == intent)) {
            hold(Held::Intent(intent));
        }
        store().is_held_up.set(true);
        return later::retry();
    }
    let shows_another_screen = peek(|app| app.panels.len()) != panels
        || requests.iter().any(|request| matches!(request, Request::Focus(Focus::Heading)));
    // Undo and Redo stay under the finger, and are meant to be tapped again and again.
    let stays = is_undo || is_redo && peek(|app| app.view().is_some_and(|view| view.can_redo()));
    carry_out(requests, shows_another_screen && !stays);
}

pub fn hear(news: News) {
    let Some(later) = loaded() else {
        if matches!(news, News::Address(_)) {
            store().is_held_up.set(true);
        }
        return hold(Held::News(news));
    };
    let mut news = Some(news);
    carry_out(change(&mut |app| news.take().map(|news| (later.hear)(app, news)).unwrap_or_default()), false);
}

fn change(change: &mut dyn FnMut(&mut App) -> Vec<Request>) -> Vec<Request> {
    // Seats say every other second that they are there, which is no reason to draw again.
    let changed = |app: &mut App| {
        let requests = change(app);
        (!app.seats.is_quiet, requests)
    };
    let requests = store().app.try_maybe_update(changed).unwrap_or_default();
    crash::hold(peek(|app| app.unsaved().cloned().collect()));
    requests
}

/// What has to do with the page itself waits until the page has been drawn again.
pub fn carry_out(asked: Vec<Request>, shields: bool) {
    let (mut focus, mut replaces_address) = (None, false);
    for request in asked {
        match request {
            Request::Focus(place) => focus = Some(place),
            Request::ReplaceAddress => replaces_address = true,
            other => match loaded() {
                Some(later) => (later.carry_out)(other),
                None => hold(Held::Request(other)),
            },
        }
    }
    let (fragment, in_panel) = peek(|app| (app.address.fragment(), app.panel().is_some()));
    address::show(&fragment, in_panel, replaces_address);
    // A keyed list may lift a row out to put it back, which would take the keyboard from a typist.
    let focused = document::focused();
    IS_REDRAWING.set(true);
    wasm_bindgen_futures::spawn_local(async move {
        focused.inspect(document::focus_again);
        IS_REDRAWING.set(false);
        let (title, in_panel) =
            peek(|app| (app.label().map(|label| format!("{} · Wayfare", label.name)), app.panel().is_some()));
        document::set_title(title.as_deref().unwrap_or("Wayfare"));
        document::show_panel(in_panel);
        focus.inspect(|&place| document::move_focus(place, in_panel));
        if shields {
            shield::raise(
                !in_panel && peek(|app| app.draft().is_ok_and(|draft| draft.kind() == Some(StepKind::Scene))),
            );
        }
    });
}
