//! Text in and out of the device: downloads, the share sheet, the clipboard and picked files.

use super::{call, property, when_settled, window};
use crate::formats::export::{MOST_MEGABYTES, too_large};
use wasm_bindgen::prelude::*;
use web_sys::{File, FilePropertyBag, HtmlAnchorElement, HtmlInputElement, ShareData, Url};

fn file(name: &str, text: &str) -> Option<File> {
    let options = FilePropertyBag::new();
    // Any other type would have some browsers add ".txt" to the name.
    options.set_type(if name.ends_with(".txt") { "text/plain" } else { "application/octet-stream" });
    File::new_with_str_sequence_and_options(&js_sys::Array::of1(&text.into()), name, &options).ok()
}

/// An address from which the text can be downloaded for as long as the page lives.
pub(super) fn address_of(name: &str, text: &str) -> Option<String> {
    Url::create_object_url_with_blob(&file(name, text)?.into()).ok()
}

pub fn download(name: &str, text: &str) {
    let link = window().document().and_then(|document| document.create_element("a").ok());
    if let Some((link, address)) = link.zip(address_of(name, text)) {
        let link: HtmlAnchorElement = link.unchecked_into();
        link.set_href(&address);
        link.set_download(name);
        link.click();
    }
}

pub fn can_share() -> bool {
    property(&window().navigator(), "share").is_some()
}

fn share(data: &ShareData, then: impl FnOnce(bool) + 'static) {
    when_settled(call(&window().navigator(), "share", data), Box::new(|shared| then(shared.is_some())));
}

/// Share sheets refuse JSON files, so the name gains ".txt". `then` learns whether it was shared.
pub fn share_file(name: &str, text: &str, then: impl FnOnce(bool) + 'static) {
    let data = ShareData::new();
    let files = file(&format!("{name}.txt"), text).map(|file| js_sys::Array::of1(&file));
    let _ = js_sys::Reflect::set(&data, &"files".into(), &files.into());
    share(&data, then);
}

pub fn share_link(link: &str) {
    let data = ShareData::new();
    data.set_url(link);
    share(&data, drop);
}

/// `then` learns whether it was copied.
pub fn copy(text: &str, then: impl FnOnce(bool) + 'static) {
    let copying = property(&window().navigator(), "clipboard")
        .and_then(|clipboard| call(&clipboard, "writeText", &text.into()));
    when_settled(copying, Box::new(|copied| then(copied.is_some())));
}

/// Each file's name and bytes, or why they cannot be had.
pub type Picked = Result<Vec<(String, Vec<u8>)>, String>;

/// Reads the files just picked in the input that fired `event`.
pub fn read_picked(event: &web_sys::Event, then: fn(Picked)) {
    let Some(input) = event.target().map(JsCast::unchecked_into::<HtmlInputElement>) else { return };
    let list = input.files();
    let files: Vec<File> =
        list.iter().flat_map(|list| (0..list.length()).filter_map(|index| list.get(index))).collect();
    // Picking the same file again must count as a change.
    input.set_value("");
    if files.iter().map(|file| file.size()).sum::<f64>() > f64::from(MOST_MEGABYTES) * 1e6 {
        return then(Err(too_large()));
    }
    let reading: js_sys::Array = files.iter().map(|file| JsValue::from(file.array_buffer())).collect();
    when_settled(
        Some(js_sys::Promise::all(&reading).into()),
        Box::new(move |buffers| {
            let named = |buffers: JsValue| {
                let buffers: js_sys::Array = buffers.unchecked_into();
                files
                    .iter()
                    .zip(buffers)
                    .map(|(file, buffer)| (file.name(), js_sys::Uint8Array::new(&buffer).to_vec()))
                    .collect()
            };
            then(buffers.map(named).ok_or_else(|| "That file could not be read.".to_owned()));
        }),
    );
}
