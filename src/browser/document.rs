//! Focus, the modal panel, and the other things that a view cannot declare.

use super::window;
use crate::app::Focus;
use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlElement};

pub(super) fn find(selector: &str) -> Option<HtmlElement> {
    window().document()?.query_selector(selector).ok()?.map(JsCast::unchecked_into)
}

pub(super) fn focus(selector: &str) {
    find(selector).map(|element| element.focus());
}

pub fn focused() -> Option<HtmlElement> {
    window().document()?.active_element().map(JsCast::unchecked_into)
}

/// Gives the focus back to an element, if nothing else has it.
pub fn focus_again(element: &HtmlElement) {
    if focused() == find("body") {
        let _ = element.focus();
    }
}

/// A heading takes the focus so that a screen reader starts there, and Tab leads into the form.
pub fn move_focus(place: Focus, in_panel: bool) {
    match (place, in_panel) {
        (Focus::Mistake, true) => focus("dialog [aria-invalid]"),
        (Focus::Mistake, false) => focus("main [aria-invalid]"),
        (Focus::Heading, true) => focus("dialog h2"),
        (Focus::Heading, false) => {
            focus("main h2[tabindex]");
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    }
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

pub fn has_splash() -> bool {
    find("#splash").is_some()
}

/// The place on the splash for a message, while it holds none.
pub fn room_on_splash() -> Option<HtmlElement> {
    find("#splash > div:empty")
}

/// Takes down the splash, and returns the element that the app is drawn in.
pub fn stage() -> Option<HtmlElement> {
    find("#splash").inspect(|splash| splash.remove());
    find("#app")
}

pub fn print() {
    let _ = window().print();
}
