//! What the Enter key does.

use super::document::{find, focus};
use super::{listen, property, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

const EMPTY_DIE: &str = ".die:not(.kept):placeholder-shown";
const NEXT_BUTTON: &str = ".grid:focus-within ~ * button";

fn is(element: &Element, selector: &str) -> bool {
    element.matches(selector).unwrap_or(false)
}

/// The box that Enter leads to from a box of a step; none if it plays the step.
fn next_box(from: &Element) -> Option<Element> {
    let found = window().document()?.query_selector_all("main input.die").ok()?;
    let dice: Vec<Element> =
        (0..found.length()).filter_map(|index| found.item(index)).map(JsCast::unchecked_into).collect();
    let first_empty = |dice: &[Element]| dice.iter().find(|die| is(die, EMPTY_DIE)).cloned();
    match dice.iter().position(|die| die == from) {
        // A box that is no die never plays the step.
        None => first_empty(&dice)
            .or_else(|| find("main [type=submit]").or_else(|| find(NEXT_BUTTON)).map(Into::into)),
        Some(place) if place + 1 == dice.len() => None,
        Some(place) => first_empty(&dice[place + 1..])
            .or_else(|| first_empty(&dice[..place]).filter(|_| !is(from, EMPTY_DIE))),
    }
}

/// Returns whether the key has been dealt with.
fn enter(on: &Element) -> bool {
    if is(on, ".names input") {
        // In a list of names it goes on to the next, and from the last, empty one to what follows.
        focus(".names > :focus-within + * input, .names ~ .grid input");
        true
    } else if is(on, ".columns input") {
        next_box(on).map(|next| next.unchecked_into::<HtmlElement>().focus()).is_some()
    } else if on.closest("a, button, input, textarea").is_ok_and(|found| found.is_none()) {
        // From anywhere that has no use of its own for the key, it presses the main button.
        let main =
            find(if find("dialog[open]").is_some() { "dialog [type=submit]" } else { "main [type=submit]" });
        main.map(|button| button.click()).is_some()
    } else {
        false
    }
}

pub fn route_enter() {
    listen(
        &window(),
        "keydown",
        Box::new(|event| {
            let Some(on) = event.target().and_then(|target| target.dyn_into::<Element>().ok()) else {
                return;
            };
            let is_enter = property(&event, "key").is_some_and(|key| key == "Enter");
            // A key that is held down plays one step, not the whole day.
            let is_held =
                property(&event, "repeat").is_some_and(|repeat| repeat.is_truthy()) && !is(&on, "textarea");
            if is_enter && (is_held || enter(&on)) {
                event.prevent_default();
            }
        }),
    );
}
