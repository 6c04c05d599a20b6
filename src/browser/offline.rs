//! The service worker, by way of `offline.js`.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/src/browser/offline.js")]
extern "C" {
    #[wasm_bindgen(js_name = keepOffline)]
    fn keep_offline(on_ready: &JsValue, on_update: &JsValue);

    /// Switches to the release that is waiting, and reloads this tab.
    #[wasm_bindgen(js_name = takeUpdate)]
    pub fn take_update();
}

pub fn keep(on_ready: impl Fn() + 'static, on_update: impl Fn() + 'static) {
    keep_offline(
        &Closure::<dyn Fn()>::new(on_ready).into_js_value(),
        &Closure::<dyn Fn()>::new(on_update).into_js_value(),
    );
}
