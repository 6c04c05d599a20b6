//! What lies on the map: the trail, the way ahead, places and the party.

use super::land::outline;
use super::lens::Lens;
use crate::app::maps::spread::{Sign, Spread, Stroke};

/// With more names than this in view, only the towns keep theirs.
const MOST_NAMES: usize = 40;
/// About what a name takes on screen. One that would cover another waits for a closer zoom.
const LETTER: f32 = 6.5;
const WIDEST_NAME: f32 = 176.0;
const NAME_HEIGHT: f32 = 17.0;
/// From a marker's middle to its edge.
const TOKEN: f32 = 10.0;

pub fn draw(spread: &Spread, lens: &Lens) -> String {
    let mut shapes = String::new();
    for (stroke, class) in [
        (Stroke::Trail, "walked"),
        (Stroke::Ahead, "ahead"),
        (Stroke::Offered, "offered"),
        (Stroke::Astray, "astray"),
    ] {
        let lines = spread.lines.iter().filter(|line| line.0 == stroke);
        let path: String =
            lines.map(|&(_, from, to)| format!("M{}L{}", lens.at(from), lens.at(to))).collect();
        shapes += &format!(r#"<path class="halo" d="{path}"/><path class="{class}" d="{path}"/>"#);
    }
    if let Some((hex, grid)) = spread.chosen.zip(spread.country.frame.grid) {
        shapes +=
            &format!(r#"<path class="chosen" d="M{}{}"/>"#, lens.at(grid.centre(hex)), outline(grid, lens));
    }
    for (sign, point, _) in spread.signs.iter().filter(|sign| lens.holds(sign.1, 2.0)) {
        let (disc, diamond) = ("m-32 0a32 32 0 1 0 64 0a32 32 0 1 0-64 0", "m0-28l28 28l-28 28l-28-28z");
        let (class, figure) = match sign {
            Sign::Town => ("place", "m-34 24v-34l16-18l16 18v8h14v-22h22v48z"),
            Sign::Landmark => ("place", diamond),
            Sign::Secret => ("hidden", diamond),
            Sign::Truth => ("hidden", disc),
            Sign::Camp => ("tent", "m-24 18l24-42l24 42z"),
            Sign::Party => ("party", disc),
            Sign::Rival => ("rival", diamond),
            Sign::Handle => ("handle", disc),
        };
        shapes += &format!(r#"<path class="token {class}" d="M{}{figure}"/>"#, lens.at(*point));
    }
    lens.svg(&shapes)
}

/// Each name's class, its place as a style, and its text. They are users' text, so they stay out of the drawing.
pub fn names(spread: &Spread, lens: &Lens) -> Vec<(&'static str, String, String)> {
    let named = || spread.signs.iter().filter(|sign| !sign.2.is_empty() && lens.holds(sign.1, 1.6));
    let is_crowded = named().count() > MOST_NAMES;
    let name = |(sign, point, name): &(Sign, _, String)| {
        let ((x, y), is_secret) = (lens.on_screen(*point), matches!(sign, Sign::Secret | Sign::Truth));
        // A name stands above its place, unless it would hide the party there.
        let hides = |other: &(Sign, _, String)| {
            let (across, down) = lens.on_screen(other.1);
            let half = name.chars().count() as f32 * LETTER / 2.0;
            other.0 == Sign::Party
                && ((across - x).abs() as f32) < half + TOKEN
                && (0.1..NAME_HEIGHT + 2.0 * TOKEN).contains(&((y - down) as f32))
        };
        let y = if spread.signs.iter().any(hides) { y + f64::from(NAME_HEIGHT + 2.0 * TOKEN) } else { y };
        (
            if is_secret { "map-name secret" } else { "map-name" },
            format!("left:{}px;top:{}px", x as i32, y as i32),
            name.clone(),
        )
    };
    let mut taken: Vec<(f32, f32, f32)> = Vec::new();
    let has_room = |sign: &&(Sign, _, String)| {
        let ((x, y), half) =
            (lens.on_screen(sign.1), (sign.2.chars().count() as f32 * LETTER).min(WIDEST_NAME) / 2.0);
        let (x, y) = (x as f32, y as f32);
        let is_free = taken
            .iter()
            .all(|other| (other.0 - x).abs() > other.2 + half || (other.1 - y).abs() > NAME_HEIGHT);
        taken.extend(is_free.then_some((x, y, half)));
        is_free
    };
    // The parties come last, and have the first claim to room.
    named()
        .rev()
        .filter(|sign| !is_crowded || sign.0 == Sign::Town)
        .filter(has_room)
        .take(MOST_NAMES)
        .map(name)
        .collect()
}
