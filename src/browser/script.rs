//! Scripts that are fetched when they are first needed.

use super::{document, when_settled};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(inline_js = "export const load = (path) => import(new URL(path, document.baseURI));")]
extern "C" {
    fn load(path: &str) -> JsValue;
}

/// The page names each script's file. Every `copy` is a module of its own. `then` gets none if it would not load.
pub fn with_script(name: &str, copy: &str, then: Box<dyn FnOnce(Option<JsValue>)>) {
    let path = document::find(&format!("meta[name={name}]")).and_then(|meta| meta.get_attribute("content"));
    when_settled(path.map(|path| load(&format!("{path}#{copy}"))), then);
}
