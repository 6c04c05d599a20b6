//! Focus, the modal panel, and the other things that a view cannot declare.

use super::{listen, window};
use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlElement};

pub(super) fn find(selector: &str) -> Option<HtmlElement> {
    window().document()?.query_selector(selector).ok()?.map(JsCast::unchecked_into)
}

pub fn focus(selector: &str) {
    find(selector).map(|element| element.focus());
}

/// Moves to the screen's heading, so that a screen reader starts there and Tab leads into the form.
pub fn focus_heading() {
    focus("main h2");
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

pub fn set_title(title: &str) {
    window().document().inspect(|document| document.set_title(title));
}

pub fn show_panel(open: bool) {
    let Some(dialog) = find("dialog").map(JsCast::unchecked_into::<HtmlDialogElement>) else { return };
    if open && !dialog.open() {
        let _ = dialog.show_modal();
    } else if !open && dialog.open() {
        dialog.close();
    }
}

/// Enter presses the main button from anywhere that has no use of its own for the key.
pub fn route_enter_to_main_button() {
    listen(
        &window(),
        "keydown",
        Box::new(|event| {
            let on_its_own = |target: web_sys::Element| {
                target.closest("a, button, input, textarea").is_ok_and(|found| found.is_none())
            };
            let is_enter = super::property(&event, "key").is_some_and(|key| key == "Enter");
            if is_enter && exists(".names input:focus") {
                // In a list of names it goes on to the next, and from the last, empty one to what follows.
                event.prevent_default();
                focus(".names > :focus-within + * input, .names ~ .grid input");
            } else if is_enter
                && event.target().and_then(|target| target.dyn_into().ok()).is_some_and(on_its_own)
            {
                let form = if find("dialog[open]").is_some() {
                    "dialog [type=submit]"
                } else {
                    "main [type=submit]"
                };
                if let Some(button) = find(form) {
                    event.prevent_default();
                    button.click();
                }
            }
        }),
    );
}

/// Takes down the splash, and returns the element that the app is drawn in.
pub fn stage() -> Option<HtmlElement> {
    find("#splash").inspect(|splash| splash.remove());
    find("#app")
}

pub fn print() {
    let _ = window().print();
}

pub fn exists(selector: &str) -> bool {
    find(selector).is_some()
}
