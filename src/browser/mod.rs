//! The only place that touches storage, files, the worker and the device.

pub mod address;
pub mod crash;
#[cfg(feature = "page")]
pub mod crew;
#[cfg(feature = "page")]
pub mod darkroom;
pub mod device;
pub mod document;
pub mod files;
pub mod keyboard;
#[cfg(feature = "page")]
mod line;
#[cfg(feature = "page")]
mod locks;
#[cfg(feature = "page")]
pub mod offline;
#[cfg(feature = "page")]
pub mod requests;
#[cfg(feature = "page")]
mod script;
pub mod shield;
pub mod storage;
pub mod worker;

use wasm_bindgen::prelude::*;

fn window() -> web_sys::Window {
    web_sys::window().unwrap_throw()
}

/// Listens for as long as the page lives.
fn listen(target: &web_sys::EventTarget, name: &str, handler: Box<dyn Fn(web_sys::Event)>) {
    let _ =
        target.add_event_listener_with_callback(name, Closure::wrap(handler).into_js_value().unchecked_ref());
}

/// A property that not every browser has.
fn property(target: &JsValue, name: &str) -> Option<JsValue> {
    js_sys::Reflect::get(target, &name.into()).ok().filter(|value| !value.is_undefined() && !value.is_null())
}

/// Calls a method that not every browser has.
fn call(target: &JsValue, method: &str, argument: &JsValue) -> Option<JsValue> {
    property(target, method)?.dyn_into::<js_sys::Function>().ok()?.call1(target, argument).ok()
}

/// Hands `then` the promise's value, or none if there is no promise or it is rejected.
fn when_settled(promise: Option<JsValue>, then: Box<dyn FnOnce(Option<JsValue>)>) {
    wasm_bindgen_futures::spawn_local(async move {
        let value = match promise {
            Some(promise) => {
                wasm_bindgen_futures::JsFuture::from(js_sys::Promise::resolve(&promise)).await.ok()
            }
            None => None,
        };
        then(value);
    });
}
