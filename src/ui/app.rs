//! Starting the app, and the one way in which anything changes the model.

use super::model::{Focus, Model};
use crate::browser::{address, crash, device, document, offline, storage};
use leptos::prelude::*;
use std::cell::Cell;

/// How often a journey that storage refused is offered to it again, in milliseconds.
const RETRY_EVERY: i32 = 5000;

thread_local! {
    static MODEL: Cell<Option<RwSignal<Model, LocalStorage>>> = const { Cell::new(None) };
}

/// Changes the model and saves it. The screen follows.
pub fn update(change: impl FnOnce(&mut Model)) {
    let mut change = Some(change);
    apply(&mut |model| change.take().into_iter().for_each(|change| change(model)));
}

fn apply(change: &mut dyn FnMut(&mut Model)) {
    MODEL.get().inspect(|signal| {
        signal.update(|model| {
            change(model);
            model.persist();
            model.keep_forecast_fresh();
        });
    });
}

/// An update that a person asked for, which clears the messages about the one before.
pub fn tap(action: &dyn Fn(&mut Model)) {
    apply(&mut |model| {
        (model.error, model.notice, model.before_typing) = (None, None, None);
        action(model);
    });
}

pub fn read(question: impl FnOnce(&Model) -> bool) -> bool {
    MODEL.get().is_some_and(|signal| signal.with_untracked(question))
}

pub fn start() {
    crash::install();
    let Some(stage) = document::stage() else { return };
    leptos::mount::mount_to(stage, || {
        let mut model = Model::load();
        model.follow_fragment(&address::fragment());
        // A page that has just loaded leaves the focus where the browser puts it.
        model.focus.set(None);
        let signal = RwSignal::new_local(model);
        MODEL.set(Some(signal));
        move || {
            // This runs once Leptos has brought the page into line with what is returned here.
            queue_microtask(move || sync_outward(signal));
            signal.with(super::shell::screen).view()
        }
    })
    .forget();
    listen();
    update(|_| {});
}

/// What a view cannot declare: the address, the title, the modal state and the focus.
fn sync_outward(signal: RwSignal<Model, LocalStorage>) {
    // Moving the focus fires events that change the model, so it must not be borrowed by then.
    let (fragment, panel_open, replace, focus, title) = signal.with_untracked(|model| {
        let title =
            model.label().map_or_else(|| "Wayfare".to_owned(), |label| format!("{} · Wayfare", label.name));
        (
            model.address.fragment(),
            !model.panels.is_empty(),
            model.replaces_address.take(),
            model.focus.take(),
            title,
        )
    });
    address::show(&fragment, panel_open, replace);
    document::set_title(&title);
    document::show_panel(panel_open);
    match focus {
        Some(Focus::Mistake) => {
            document::focus(if panel_open { "dialog [aria-invalid]" } else { "main [aria-invalid]" })
        }
        Some(Focus::Printer) => document::print(),
        Some(_) if panel_open => document::focus("dialog h2"),
        Some(Focus::Heading) => document::focus_heading(),
        _ => {}
    }
}

fn listen() {
    document::route_enter_to_main_button();
    address::on_move(|by_a_person| {
        update(|model| {
            if by_a_person {
                model.follow_fragment(&address::fragment())
            }
        })
    });
    storage::on_change(|key| update(|model| model.follow(key)));
    device::on_resize(|| {
        if read(|model| model.width != device::width()) {
            update(|model| model.width = device::width());
        }
    });
    device::on_return(|| {
        update(|model| {
            model.catch_up();
            device::keep_awake(model.prefs.keep_awake && model.label().is_some());
        });
    });
    device::every(RETRY_EVERY, || {
        if read(Model::is_unsaved) {
            update(Model::write_unsaved);
        }
    });
    device::guard_closing(|| read(Model::is_unsaved));
    let on_ready = || {
        update(|model| {
            model.works_offline = true;
            // Started now, it is of the same release as this page, whatever is published later.
            model.errands.start_worker();
        });
    };
    offline::keep(on_ready, || update(|model| model.update_waits = true));
}
