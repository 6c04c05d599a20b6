//! Both ends of the line between the page and its worker. Each message is a ticket and an errand
//! or its answer; an empty one says that the worker is listening.

use super::listen;
use crate::app::errand::{Answer, Errand, Runner};
use crate::formats::packing::{from_bytes, to_bytes};
use js_sys::{Date, Uint8Array};
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{DedicatedWorkerGlobalScope, Event, MessageEvent};

/// How long a forecast runs before it reports, in milliseconds.
const SLICE: f64 = 100.0;
/// A worker that is not listening after so many never will be.
const PATIENCE: i32 = 45_000;

fn bytes_of(event: Event) -> Vec<u8> {
    Uint8Array::new(&event.unchecked_into::<MessageEvent>().data()).to_vec()
}

/// The worker's side.
pub fn serve() {
    let scope = || js_sys::global().unchecked_into::<DedicatedWorkerGlobalScope>();
    let runner = RefCell::new(Runner::default());
    listen(
        &scope(),
        "message",
        Box::new(move |event| {
            let (ticket, errand): (u32, Errand) =
                from_bytes(&bytes_of(event)).expect("the page is of this release");
            let deadline = Date::now() + SLICE;
            let answer = runner.borrow_mut().run(errand, &|| Date::now() < deadline);
            let _ = scope().post_message(&Uint8Array::from(to_bytes(&(ticket, answer)).as_slice()));
        }),
    );
    let _ = scope().post_message(&Uint8Array::new_with_length(0));
}

/// The page's side.
pub struct Worker {
    worker: web_sys::Worker,
    /// Errands sent before the worker was listening; none once it is.
    waiting: Rc<RefCell<Option<Vec<Uint8Array>>>>,
}

impl Worker {
    /// `on_answer` gets none if the worker could not load or has crashed.
    pub fn start(on_answer: impl Fn(Option<(u32, Answer)>) + Copy + 'static) -> Option<Self> {
        // The build names its files for their bytes, so a page never gets the worker of another release.
        let worker =
            web_sys::Worker::new(&super::document::find("meta[name=worker]")?.get_attribute("content")?)
                .ok()?;
        let waiting = Rc::new(RefCell::new(Some(Vec::new())));
        let line = Self { worker: worker.clone(), waiting: waiting.clone() };
        let (dead, is_given_up) = (worker.clone(), Cell::new(false));
        let give_up = Rc::new(move || {
            dead.terminate();
            if !is_given_up.replace(true) {
                on_answer(None);
            }
        });
        let (on_timeout, unsent) = (give_up.clone(), waiting.clone());
        super::device::after(PATIENCE, move || {
            if unsent.borrow().is_some() {
                on_timeout();
            }
        });
        listen(
            &line.worker,
            "error",
            Box::new(move |event| {
                event.prevent_default();
                give_up();
            }),
        );
        listen(
            &line.worker,
            "message",
            Box::new(move |event| match bytes_of(event).as_slice() {
                [] => waiting
                    .take()
                    .into_iter()
                    .flatten()
                    .for_each(|message: Uint8Array| drop(worker.post_message(&message))),
                bytes => on_answer(from_bytes(bytes).ok()),
            }),
        );
        Some(line)
    }

    pub fn send(&self, ticket: u32, errand: &Errand) {
        let message = Uint8Array::from(to_bytes(&(ticket, errand)).as_slice());
        match &mut *self.waiting.borrow_mut() {
            Some(waiting) => waiting.push(message),
            None => drop(self.worker.post_message(&message)),
        }
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}
