//! The line of the route, with the camps and the party on it.

use super::layout::Layout;
use crate::rules::{Distance, Mode, State, World};

pub fn draw(world: &World, state: Option<&State>, layout: &Layout) -> String {
    let (y, start, end, here) =
        (Layout::TRAIL, layout.x(Distance::ZERO), layout.width - Layout::MARGIN, layout.x(world.at));
    let mut shapes = format!(
        r#"<path class="way" d="M{start} {y}H{here}"/><path class="way ahead" d="M{end} {y}H{here}"/><circle class="mark" cx="{start}" cy="{y}" r="4"/>"#
    );
    if !world.route.open_ended {
        shapes += &format!(r#"<circle class="mark" cx="{end}" cy="{y}" r="4"/>"#);
    }
    let mut last = i32::MIN;
    for x in world.camps.iter().map(|&camp| layout.x(camp)) {
        if x >= last + 9 {
            shapes += &format!(r#"<path class="mark" d="M{x} {}l6 10h-12z"/>"#, y - 7);
            last = x;
        }
    }
    if let Some(place) = state.and_then(State::rival_at) {
        let x = if place < Distance::ZERO { Layout::MARGIN / 2 } else { layout.x(place) };
        shapes += &format!(r#"<path class="rival" d="M{x} {}l8 8l-8 8l-8-8z"/>"#, y - 8);
    }
    if let Some(astray) = state.and_then(|state| state.secrets.astray) {
        let lift = if astray.position.off_course > Distance::ZERO { 13 } else { 0 };
        shapes += &format!(
            r#"<circle class="truth" cx="{}" cy="{}" r="6"/>"#,
            layout.x(astray.position.at),
            y - lift
        );
    }
    let stage = world.stage(world.route.locate(world.at).0);
    if stage.is_some_and(|stage| stage.mode == Mode::Boat) && !world.has_arrived() {
        shapes
            + &format!(r#"<path class="party" d="M{} {}h26l-5 9h-16zm13 -3v-19l11 19z"/>"#, here - 13, y - 2)
    } else {
        shapes + &format!(r#"<circle class="party" cx="{here}" cy="{y}" r="8"/>"#)
    }
}
