//! The Web Locks that keep two tabs from writing over one head.

use super::{property, window};
use js_sys::{Function, Promise};
use std::cell::RefCell;
use wasm_bindgen::prelude::*;

/// Far longer than a write takes to reach another tab's copy of storage, in milliseconds.
const HELD_FOR: i32 = 2000;

thread_local! {
    static HELD: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
}

/// Calls `then` once this tab has the lock; at once where it has it already, or there are no locks.
pub fn take(name: String, then: impl FnOnce(String) + 'static) {
    let locks =
        property(&window().navigator(), "locks").filter(|_| !HELD.with_borrow(|held| held.contains(&name)));
    let Some((request, locks)) = locks.and_then(|locks| Some((property(&locks, "request")?, locks))) else {
        return then(name);
    };
    let (key, then) = (JsValue::from(&name), std::rc::Rc::new(RefCell::new(Some(then))));
    let (go_on, unheld) = (then.clone(), name.clone());
    let granted = Closure::once_into_js(move || {
        HELD.with_borrow_mut(|held| held.push(name.clone()));
        then.take().into_iter().for_each(|then| then(name.clone()));
        let mut name = Some(name);
        Promise::new(&mut |release, _| {
            let name = name.take();
            super::device::after(HELD_FOR, move || {
                HELD.with_borrow_mut(|held| held.retain(|other| Some(other) != name.as_ref()));
                let _ = release.call0(&JsValue::UNDEFINED);
            });
        })
    });
    // A browser that blocks storage refuses locks too. The write then fails in its usual way.
    let asked = request.unchecked_into::<Function>().call2(&locks, &key, &granted).ok();
    super::when_settled(
        asked,
        Box::new(move |_| go_on.take().into_iter().for_each(|then| then(unheld.clone()))),
    );
}
