//! The clock, randomness, the screen, and what keeps a phone from losing a journey.

use super::{call, listen, property, when_settled, window};
use crate::app::Device;
use crate::formats::packing::checksum;
use std::cell::RefCell;
use wasm_bindgen::prelude::*;

/// From this width on, the party and the forecast stand beside the step.
const WIDE: u32 = 1080;

/// The device that the page runs on. Its storage is in [`storage`](super::storage).
pub struct Browser;

impl Device for Browser {
    fn now(&self) -> u32 {
        (js_sys::Date::now() / 60_000.0) as u32
    }

    fn random(&self) -> u64 {
        getrandom::u64().expect("the browser gave no random numbers") >> 16
    }

    fn home_address(&self) -> String {
        let address = window().location().href().unwrap_or_default();
        address.split(['#', '?']).next().unwrap_or_default().to_owned()
    }

    /// The build names the page's script for its bytes, and those hold the name of every module.
    fn release(&self) -> u32 {
        checksum(
            &super::document::find("link[rel=modulepreload]").and_then(|script| script.get_attribute("href")),
        )
    }

    fn can_keep_awake(&self) -> bool {
        property(&window().navigator(), "wakeLock").is_some()
    }
}

pub fn is_wide() -> bool {
    width() >= WIDE
}

/// Lets the browser get on with what has been drawn.
pub async fn pause() {
    let timer = js_sys::Promise::new(&mut |done, _| drop(window().set_timeout_with_callback(&done)));
    let _ = wasm_bindgen_futures::JsFuture::from(timer).await;
}

pub fn width() -> u32 {
    window().inner_width().ok().and_then(|width| width.as_f64()).unwrap_or(390.0) as u32
}

pub fn on_resize(handler: impl Fn() + 'static) {
    listen(&window(), "resize", Box::new(move |_| handler()));
}

/// Calls `handler` whenever the page comes back into view.
pub fn on_return(handler: impl Fn() + 'static) {
    let handler = std::rc::Rc::new(handler);
    for name in ["visibilitychange", "pageshow"] {
        let handler = handler.clone();
        listen(
            &window(),
            name,
            Box::new(move |_| {
                if window().document().is_some_and(|document| !document.hidden()) {
                    handler();
                }
            }),
        );
    }
}

/// Calls `handler` whenever the page goes out of view. On iOS that is the only sign that it may close.
pub fn on_leaving(handler: fn()) {
    listen(&window(), "pagehide", Box::new(move |_| handler()));
    listen(
        &window(),
        "visibilitychange",
        Box::new(move |_| {
            if window().document().is_some_and(|document| document.hidden()) {
                handler();
            }
        }),
    );
}

pub fn after(milliseconds: i32, handler: impl FnOnce() + 'static) {
    let handler = Closure::once_into_js(handler);
    let _ =
        window().set_timeout_with_callback_and_timeout_and_arguments_0(handler.unchecked_ref(), milliseconds);
}

pub fn every(milliseconds: i32, handler: impl Fn() + 'static) {
    let handler = Closure::<dyn Fn()>::new(handler).into_js_value();
    let _ = window()
        .set_interval_with_callback_and_timeout_and_arguments_0(handler.unchecked_ref(), milliseconds);
}

/// Has the browser ask before the tab closes, whenever `at_risk` holds.
pub fn guard_closing(at_risk: impl Fn() -> bool + 'static) {
    listen(
        &window(),
        "beforeunload",
        Box::new(move |event| {
            if at_risk() {
                event.prevent_default();
            }
        }),
    );
}

/// Safari on iOS, outside a Home Screen app, deletes a site's storage after a week without a visit.
pub fn is_ios_browser_tab() -> bool {
    // Safari on a Mac has that property too, and no touch screen.
    window().navigator().max_touch_points() > 0
        && property(&window().navigator(), "standalone").is_some_and(|standalone| standalone.is_falsy())
}

/// Asks the browser not to evict the site's storage.
pub fn ask_to_persist() {
    let asked = property(&window().navigator(), "storage")
        .and_then(|storage| call(&storage, "persist", &JsValue::UNDEFINED));
    when_settled(asked, Box::new(drop));
}

thread_local! {
    /// Whether the screen should stay on, and the lock that keeps it so.
    static WAKE_LOCK: RefCell<(bool, Option<JsValue>)> = const { RefCell::new((false, None)) };
}

/// The browser drops the lock whenever the page is hidden, so call this again on its return.
pub fn keep_awake(wanted: bool) {
    fn release(lock: Option<JsValue>) {
        when_settled(lock.and_then(|lock| call(&lock, "release", &JsValue::UNDEFINED)), Box::new(drop));
    }
    release(WAKE_LOCK.replace((wanted, None)).1);
    if wanted {
        let asked = property(&window().navigator(), "wakeLock")
            .and_then(|locks| call(&locks, "request", &"screen".into()));
        when_settled(
            asked,
            Box::new(|lock| {
                release(WAKE_LOCK.with_borrow_mut(|held| {
                    if held.0 { std::mem::replace(&mut held.1, lock) } else { lock }
                }));
            }),
        );
    }
}
