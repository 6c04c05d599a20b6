//! The route as a landscape, under the sky of the journey's hour.

mod ground;
mod layout;
mod sky;

use super::parts::{Node, div, drawing, kids, labelled, name, styled};
use crate::rules::{Astray, Distance};
use crate::wording::Voice;
use layout::Layout;

/// A stage narrower than this on screen goes without its name.
const ROOM_FOR_A_NAME: i32 = 130;

fn svg(layout: &Layout, shapes: &str) -> String {
    format!(
        r#"<svg viewBox="0 0 {} {}" preserveAspectRatio="xMidYMax slice">{shapes}</svg>"#,
        layout.width,
        Layout::HEIGHT
    )
}

/// `astray` is where the party really is, for the DM. `over` is written in the sky.
pub fn scene(voice: Voice, astray: Option<Astray>, width: u32, over: Vec<Node>) -> Node {
    let world = voice.world;
    let layout = Layout::new(world, width);
    let named = layout.spans().filter(|(_, from, to)| width >= 700 && to - from >= ROOM_FOR_A_NAME);
    let names = named.map(|(stage, from, to)| {
        let style =
            format!("left:{}%;width:{}%", from * 100 / layout.width, (to - from) * 100 / layout.width);
        styled(
            "stage-name",
            style,
            kids![name("", &format!("{} · {}", voice.stage_name(stage), voice.units.brief(stage.length)))],
        )
    });
    let progress = match world.route.open_ended {
        true => format!("{} travelled", voice.units.distance(world.at)),
        false => format!(
            "{} of {} travelled",
            voice.units.number(world.at),
            voice.units.distance(world.route.length())
        ),
    };
    // Three layers, so that a step redraws the sky and the party but not the land.
    let picture = kids![
        drawing("layer", svg(&layout, &sky::draw(world, &layout))),
        drawing("layer", svg(&layout, &ground::draw(world, &layout))),
        drawing("layer", svg(&layout, &(sky::weather(world, &layout) + &trail(voice, astray, &layout)))),
    ];
    let picture =
        labelled("picture", Some("img"), Some(format!("The route: {progress}")), String::new(), picture);
    div(sky::class(world), kids![picture, div("stage-names", names.collect()), div("over", over)])
}

/// The line of the route, with the camps and the party on it.
fn trail(voice: Voice, astray: Option<Astray>, layout: &Layout) -> String {
    let world = voice.world;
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
    if let Some(astray) = astray {
        let lift = if astray.position.off_course > Distance::ZERO { 13 } else { 0 };
        shapes += &format!(
            r#"<circle class="truth" cx="{}" cy="{}" r="6"/>"#,
            layout.x(astray.position.at),
            y - lift
        );
    }
    let stage = world.stage(world.route.locate(world.at).0);
    if stage.is_some_and(|stage| stage.mode == crate::rules::Mode::Boat) && !world.has_arrived() {
        shapes
            + &format!(r#"<path class="party" d="M{} {}h26l-5 9h-16zm13 -3v-19l11 19z"/>"#, here - 13, y - 2)
    } else {
        shapes + &format!(r#"<circle class="party" cx="{here}" cy="{y}" r="8"/>"#)
    }
}
