//! A map that can be panned, zoomed, tapped and painted.
//!
//! A gesture only moves what has been drawn. The map is drawn again once it comes to rest.

use super::lens::Lens;
use super::{land, marks};
use crate::app::maps::spread::Spread;
use crate::app::maps::{Mapping, patches};
use crate::app::{App, Intent};
use crate::browser::{darkroom, device};
use crate::rules::chart::Point;
use crate::ui::parts::{Drawing, each, maybe};
use crate::ui::store::{peek, send, watch};
use leptos::prelude::*;
use web_sys::{KeyboardEvent, MouseEvent, PointerEvent, WheelEvent};

/// A finger that moves less than so many pixels has tapped, and one so near a handle has it.
const STILL: f64 = 8.0;
const GRIP: f64 = 24.0;
const WHEEL_RESTS: i32 = 140;

type Place = (f64, f64);

#[derive(Default)]
struct Hand {
    fingers: Vec<(i32, Place)>,
    /// Where the one finger came down, until it has moved or a second has joined it.
    tap: Option<Place>,
    /// It paints, or moves the handle with that number, rather than pans.
    drags: Option<Option<u16>>,
    turns: u32,
}

fn gap(one: Place, other: Place) -> f64 {
    ((one.0 - other.0).powi(2) + (one.1 - other.1).powi(2)).sqrt()
}

/// Each image in view: its key, its mark, and its corners on the map.
fn prints(app: &App) -> Vec<(String, u32, Point, Point)> {
    let frame = app
        .maps
        .editor
        .as_ref()
        .map(|editor| editor.chart.frame.clone())
        .or_else(|| Some(app.world()?.known?.frame.clone()));
    let (Some(picture), pictures) = (frame.and_then(|frame| frame.picture), &app.maps.pictures) else {
        return Vec::new();
    };
    let patch = |patch: &patches::Patch| {
        let corner = |more: i32| Point {
            x: (patch.corner.0 + more) * Point::PIXEL,
            y: (patch.corner.1 + more) * Point::PIXEL,
        };
        (patch.key.clone(), corner(0), corner(patches::SIDE))
    };
    let all = if app.is_dm() {
        vec![(picture.id.clone(), Point::default(), picture.size())]
    } else {
        pictures.patches.iter().map(patch).collect()
    };
    let at_hand = |(key, from, to): (String, _, _)| {
        pictures.print(&key).filter(|print| print.bytes.is_some()).map(|print| (key, print.mark, from, to))
    };
    all.into_iter().filter_map(at_hand).collect()
}

#[component]
fn Prints(drawn: RwSignal<Lens>) -> AnyView {
    let prints = watch(prints);
    let print = move |(key, _, from, to): (String, u32, Point, Point)| {
        let address = peek(|app| app.maps.pictures.print(&key)?.bytes.as_deref().map(darkroom::address_of))
            .unwrap_or_default();
        let shown = address.clone();
        on_cleanup(move || darkroom::released(&address));
        let style = move || {
            let [(left, top), (right, bottom)] =
                [from, to].map(|corner| drawn.get().on_screen(corner)).map(|(x, y)| (x as i32, y as i32));
            format!("left:{left}px;top:{top}px;width:{}px;height:{}px", right - left, bottom - top)
        };
        view! { <img alt="" decoding="async" draggable="false" src=shown style=style /> }.into_any()
    };
    view! { <For each=move || prints.get() key=|print| (print.0.clone(), print.1) children=print /> }
        .into_any()
}

#[component]
pub fn Viewer(spread: Memo<Spread>) -> AnyView {
    let (frame, hand) = (NodeRef::<leptos::html::Div>::new(), StoredValue::new(Hand::default()));
    let (drawn, live) = (RwSignal::new(Lens::default()), RwSignal::new(Lens::default()));
    let (country, party) = (
        Memo::new(move |_| spread.with(|spread| spread.country.clone())),
        Memo::new(move |_| spread.with(Spread::party)),
    );
    let rest = move || {
        if live.try_get_untracked() != drawn.try_get_untracked() {
            drawn.set(live.get_untracked());
        }
    };
    let shift = move |from, to, factor| {
        live.update(|lens| {
            *lens = lens.moved(from, to, factor, country.with_untracked(|country| country.frame.size()))
        })
    };
    // The frame has its new size only once the columns have followed the window.
    let resized = RwSignal::new(());
    Effect::new(move || {
        crate::ui::landscape::width();
        device::after(0, move || _ = resized.try_set(()));
    });
    Effect::new(move || {
        let (Some(frame), party, ()) = (frame.get(), party.get(), resized.get()) else {
            return;
        };
        let (old, width, height) =
            (live.get_untracked(), frame.client_width().max(1).into(), frame.client_height().max(1).into());
        let lens = if old.zoom > 0.0 {
            Lens { width, height, ..old }
        } else {
            spread.with_untracked(|spread| Lens::first(spread, width, height))
        };
        live.set(
            party
                .filter(|&party| old.zoom > 0.0 && !lens.holds(party, 0.8))
                .map_or(lens, |party| lens.on(party)),
        );
        rest();
    });
    let place = move |event: &MouseEvent| {
        let edge = frame.get_untracked().map(|frame| frame.get_bounding_client_rect());
        edge.map_or((0.0, 0.0), |edge| {
            (f64::from(event.client_x()) - edge.left(), f64::from(event.client_y()) - edge.top())
        })
    };
    let on_the_map = move |place| live.get_untracked().on_the_map(place);
    let middle = move || live.with_untracked(|lens| (lens.width / 2.0, lens.height / 2.0));
    let down = move |event: PointerEvent| {
        let at = place(&event);
        frame.get_untracked().map(|frame| frame.set_pointer_capture(event.pointer_id()));
        let handle = spread.with_untracked(|spread| {
            spread.handles().position(|handle| gap(live.get_untracked().on_screen(handle), at) < GRIP)
        });
        let drags = handle
            .map(|nth| Some(nth as u16))
            .or(spread.with_untracked(|spread| spread.is_painting).then_some(None));
        hand.update_value(|hand| {
            let is_first = hand.fingers.is_empty() && event.button() == 0;
            (hand.tap, hand.drags) = (is_first.then_some(at), drags.filter(|_| is_first));
            hand.fingers.push((event.pointer_id(), at));
        });
    };
    let moved = move |event: PointerEvent| {
        let mut hand = hand.write_value();
        let Some(nth) = hand.fingers.iter().position(|finger| finger.0 == event.pointer_id()) else { return };
        let (at, from) = (place(&event), hand.fingers[nth].1);
        if hand.tap.is_some_and(|tap| gap(tap, at) < STILL) {
            return;
        }
        let start = hand.tap.take();
        hand.fingers[nth].1 = at;
        match (hand.drags, hand.fingers.get(usize::from(nth == 0))) {
            (Some(handle), _) => start
                .into_iter()
                .chain([at])
                .for_each(|at| send(Intent::Map(Mapping::Drag(handle, on_the_map(at))))),
            (_, Some(&(_, other))) => {
                let between = |one: Place| (one.0.midpoint(other.0), one.1.midpoint(other.1));
                shift(between(from), between(at), gap(at, other).max(1.0) / gap(from, other).max(1.0));
            }
            _ => shift(from, at, 1.0),
        }
    };
    let up = move |event: PointerEvent| {
        let mut hand = hand.write_value();
        hand.fingers.retain(|finger| finger.0 != event.pointer_id());
        match (hand.tap.take().filter(|_| event.type_() == "pointerup"), hand.drags.take()) {
            (Some(at), None | Some(None)) => send(Intent::Map(Mapping::Tap(on_the_map(at)))),
            _ if peek(|app| app.maps.editor.is_some()) => send(Intent::Map(Mapping::Lift)),
            _ => {}
        }
        if hand.fingers.is_empty() {
            rest();
        }
    };
    let wheel = move |event: WheelEvent| {
        event.prevent_default();
        shift(place(&event), place(&event), if event.delta_y() < 0.0 { 1.15 } else { 1.0 / 1.15 });
        hand.update_value(|hand| hand.turns += 1);
        let turn = hand.with_value(|hand| hand.turns);
        device::after(WHEEL_RESTS, move || {
            if hand.try_with_value(|hand| hand.turns) == Some(turn) {
                rest()
            }
        });
    };
    let step = move |(x, y): Place, factor| {
        shift(middle(), (middle().0 + x, middle().1 + y), factor);
        rest();
    };
    let key = move |event: KeyboardEvent| {
        match event.key().as_str() {
            _ if event.ctrl_key() || event.meta_key() => return,
            "ArrowLeft" => step((40.0, 0.0), 1.0),
            "ArrowRight" => step((-40.0, 0.0), 1.0),
            "ArrowUp" => step((0.0, 40.0), 1.0),
            "ArrowDown" => step((0.0, -40.0), 1.0),
            "+" | "=" => step((0.0, 0.0), 1.5),
            "-" => step((0.0, 0.0), 1.0 / 1.5),
            "Enter" | " " => send(Intent::Map(Mapping::Tap(on_the_map(middle())))),
            _ => return,
        }
        event.prevent_default();
    };
    let layer = move |draw: fn(Memo<Spread>, &Lens) -> String| {
        move || {
            maybe(drawn.with(|lens| {
                (lens.zoom > 0.0)
                    .then(|| view! { <Drawing class="sheet-of" markup=draw(spread, lens) /> }.into_any())
            }))
        }
    };
    let land = move || {
        maybe(drawn.with(|lens| (lens.zoom > 0.0).then(|| view! { <Drawing class="sheet-of" markup=country.with(|country| land::draw(country, lens)) /> }.into_any())))
    };
    let names = move || {
        let names = spread.with(|spread| marks::names(spread, &drawn.get()));
        each(names, |(class, style, name)| {
            view! {
                <bdi class=class style=style>
                    {name}
                </bdi>
            }
            .into_any()
        })
    };
    let is_missing = watch(|app| {
        let frame = app
            .maps
            .editor
            .as_ref()
            .map(|editor| editor.chart.frame.clone())
            .or_else(|| Some(app.world()?.known?.frame.clone()));
        frame
            .and_then(|frame| app.maps.pictures.print(&frame.picture?.id))
            .is_some_and(|print| print.bytes.is_none())
    });
    let missing = || {
        view! {
            <p class="soft">
                "The map’s image is not on this device. A file export carries it, and a link cannot. Play goes on without it."
            </p>
        }.into_any()
    };
    view! {
        <div class="map">
            <div
                class="glass"
                node_ref=frame
                tabindex="0"
                role="application"
                aria-label="The map. Arrow keys pan, plus and minus zoom, and Enter picks the middle."
                on:pointerdown=down
                on:pointermove=moved
                on:pointerup=up
                on:pointercancel=up
                on:wheel=wheel
                on:keydown=key
            >
                <div class="drawn" aria-hidden="true" style=move || live.get().transform_from(&drawn.get())>
                    <Prints drawn />
                    {land}
                    {layer(|spread, lens| spread.with(|spread| marks::draw(spread, lens)))}
                    {names}
                </div>
            </div>
            <div class="zoom">
                <button type="button" aria-label="Zoom in" on:click=move |_| step((0.0, 0.0), 1.5)>
                    "+"
                </button>
                <button type="button" aria-label="Zoom out" on:click=move |_| step((0.0, 0.0), 1.0 / 1.5)>
                    "−"
                </button>
            </div>
        </div>
        {move || maybe(is_missing.get().then(missing))}
    }
    .into_any()
}
