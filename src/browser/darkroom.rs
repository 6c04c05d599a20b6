//! Keeping, scaling and cutting images, which `darkroom.js` does.

use super::script::with_script;
use super::{call, when_settled};
use crate::app::News;
use crate::app::maps::patches::SIDE;
use crate::app::maps::pictures::{Darkroom, Developed};
use crate::rules::chart::Point;
use js_sys::{Array, Float64Array, Uint8Array};
use wasm_bindgen::prelude::*;

/// `then` gets none for any failure.
fn ask(method: &'static str, arguments: &[JsValue], then: impl FnOnce(Option<JsValue>) + 'static) {
    let arguments: Array = arguments.iter().collect();
    let run = move |module: Option<JsValue>| {
        when_settled(module.and_then(|module| call(&module, method, &arguments)), Box::new(then))
    };
    with_script("darkroom", "", Box::new(run));
}

fn bytes(answer: Option<JsValue>) -> Option<Vec<u8>> {
    answer.filter(JsValue::is_object).map(|bytes| Uint8Array::new(&bytes).to_vec())
}

pub fn develop(order: Darkroom, tell: fn(News)) {
    let tell = move |developed| tell(News::Developed(developed));
    let file = |bytes: &[u8]| JsValue::from(Uint8Array::from(bytes));
    match order {
        Darkroom::Take(key, picked, width) => {
            ask("take", &[(&key).into(), file(&picked), width.into()], move |answer| {
                let answer = answer.map(|answer| Float64Array::new(&answer).to_vec());
                tell(Developed::Taken(
                    key,
                    answer.as_ref().map(|answer| (answer[0] as u16, answer[1] as u16)),
                ));
                if answer.is_some_and(|answer| answer[2] == 0.0) {
                    tell(Developed::NotKept);
                }
            })
        }
        Darkroom::Keep(key, image) => ask("keep", &[key.into(), file(&image)], move |is_kept| {
            if !is_kept.is_some_and(|is_kept| is_kept.is_truthy()) {
                tell(Developed::NotKept);
            }
        }),
        Darkroom::Fetch(key) => {
            ask("read", &[(&key).into()], move |answer| tell(Developed::Fetched(key, 0, bytes(answer))))
        }
        Darkroom::Cut(source, patch) => {
            let pixels = |part: i32| JsValue::from(f64::from(part) / f64::from(Point::PIXEL));
            let shape = |shape: &Vec<Point>| {
                shape.iter().map(|point| Array::of2(&pixels(point.x), &pixels(point.y))).collect::<Array>()
            };
            let shapes: Array = patch.shapes.iter().map(shape).collect();
            let arguments = [
                source.into(),
                (&patch.key).into(),
                patch.corner.0.into(),
                patch.corner.1.into(),
                SIDE.into(),
                shapes.into(),
            ];
            ask("cut", &arguments, move |answer| {
                tell(Developed::Fetched(patch.key, patch.mark, bytes(answer)))
            });
        }
        Darkroom::Sample(key, width, height) => {
            ask("sample", &[key.into(), width.into(), height.into()], move |answer| {
                tell(Developed::Sampled(bytes(answer).unwrap_or_default(), width))
            })
        }
    }
}

/// An address at which an image's bytes can be shown, until it is [`released`].
pub fn address_of(image: &[u8]) -> String {
    let blob = web_sys::Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(image)));
    blob.and_then(|blob| web_sys::Url::create_object_url_with_blob(&blob)).unwrap_or_default()
}

pub fn released(address: &str) {
    let _ = web_sys::Url::revoke_object_url(address);
}
