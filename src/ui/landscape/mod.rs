//! The route as a landscape, under the sky of the journey's hour.

mod ground;
mod layout;
mod sky;
mod trail;

use super::parts::{Drawing, each, maybe};
use super::store::{watch_journey, with_app, with_journey};
use crate::app::forms::Viewing;
use crate::browser::device;
use crate::rules::{State, Switch, World};
use crate::wording::units::clock;
use crate::wording::{Voice, names};
use layout::Layout;
use leptos::prelude::*;

/// A stage narrower than this on screen goes without its name.
const ROOM_FOR_A_NAME: i32 = 130;
/// On a narrower screen there is no room for names in the picture.
const ROOMY: u32 = 700;

/// About what a letter of a town's name takes.
const LETTER: i32 = 7;

thread_local! {
    static WIDTH: ArcRwSignal<u32> = ArcRwSignal::new(device::width());
}

pub fn measure() {
    WIDTH.with(|width| width.set(device::width()));
}

pub fn width() -> u32 {
    WIDTH.with(|width| width.get())
}

#[derive(Clone, Default, PartialEq)]
pub struct Picture {
    class: &'static str,
    /// Three, so that a step redraws the sky and the party but not the land.
    layers: [String; 3],
    progress: String,
    /// Each stage's place as a style, and its name.
    names: Vec<(String, String)>,
    towns: Vec<(String, String)>,
}

impl Picture {
    /// With a `state` it shows the other party, and where this one really is. It follows the window's width.
    pub fn of(voice: Voice, state: Option<&State>) -> Self {
        let (world, units, width) = (voice.world, voice.units, width());
        let layout = Layout::new(world, width);
        let svg = |shapes: String| {
            format!(
                r#"<svg viewBox="0 0 {} {}" preserveAspectRatio="xMidYMax slice">{shapes}</svg>"#,
                layout.width,
                Layout::HEIGHT
            )
        };
        let named = layout.spans().filter(|(_, from, to)| width >= ROOMY && to - from >= ROOM_FOR_A_NAME);
        let names = named.map(|(stage, from, to)| {
            let style =
                format!("left:{}%;width:{}%", from * 100 / layout.width, (to - from) * 100 / layout.width);
            (style, format!("{} · {}", voice.stage_name(stage), units.brief(stage.length)))
        });
        let above = sky::weather(world, &layout) + &trail::draw(world, state, &layout);
        Self {
            class: sky::class(world),
            layers: [sky::draw(world, &layout), ground::draw(world, &layout), above].map(svg),
            progress: match world.route.open_ended {
                true => format!("The route: {} travelled", units.distance(world.at)),
                false => format!(
                    "The route: {} of {} travelled",
                    units.number(world.at),
                    units.distance(world.route.length())
                ),
            },
            names: names.collect(),
            towns: towns(world, &layout),
        }
    }
}

/// The towns that there is room to name. The two ends come first, and then those next ahead.
fn towns(world: &World, layout: &Layout) -> Vec<(String, String)> {
    let (origin, here) = ((&world.route.origin, Layout::MARGIN), layout.x(world.at));
    let all: Vec<_> = layout.spans().map(|(stage, _, to)| (&stage.town, to)).collect();
    let (ahead, behind) =
        (all.iter().filter(|town| town.1 >= here), all.iter().rev().filter(|town| town.1 < here));
    let (mut taken, mut towns) = (Vec::<(i32, i32)>::new(), Vec::new());
    for &(name, x) in
        all.last().into_iter().chain([&origin]).chain(ahead).chain(behind).filter(|town| !town.0.is_empty())
    {
        let room = (name.chars().count() as i32 * LETTER + 2 * LETTER).min(layout.width / 3);
        let from = (x - room / 2).clamp(0, layout.width - room);
        if taken.iter().all(|other| from >= other.1 || from + room <= other.0) {
            taken.push((from, from + room));
            towns.push((
                format!("left:{}%;width:{}%", from * 100 / layout.width, room * 100 / layout.width + 1),
                name.clone(),
            ));
        }
    }
    towns
}

/// The children are written in its sky.
#[component]
pub fn Landscape(picture: Memo<Picture>, children: Children) -> AnyView {
    let land = move || {
        let Picture { layers, progress, names, towns, .. } = picture.get();
        let name = |class: &'static str, (style, name): (String, String)| {
            view! {
                <div class=class style=style>
                    <bdi>{name}</bdi>
                </div>
            }
            .into_any()
        };
        view! {
            <div class="picture" role="img" aria-label=progress>
                {each(layers, |markup| view! { <Drawing class="layer" markup /> }.into_any())}
            </div>
            <div class="stage-names">
                {each(names, |one| name("stage-name", one))}{each(towns, |one| name("town-name", one))}
            </div>
        }
        .into_any()
    };
    view! {
        <div class=move || {
            picture.with(|picture| picture.class)
        }>{land}<div class="over">{children()}</div></div>
    }
    .into_any()
}

/// The day and the hour, and the place, the weather and the sunset.
fn caption(Viewing { voice, .. }: Viewing) -> (String, String) {
    let (world, mut details) = (voice.world, voice.place());
    voice.date(world.clock.calendar_day()).inspect(|date| details = format!("{date} · {details}"));
    if world.weather != Default::default() {
        details += &format!(" · {}", names::weather(world.weather).to_ascii_lowercase());
    }
    if !world.on(Switch::NoDaylight) && !world.sun_is_down(world.clock) {
        details += &format!(" · sunset {}", clock(world.sunset()));
    }
    (format!("Day {} · {}", world.clock.calendar_day(), clock(world.clock)), details)
}

/// The open journey's landscape, with the day, the hour and the place in its sky.
#[component]
pub fn Masthead(#[prop(optional)] children: Option<Children>) -> AnyView {
    let picture = watch_journey(|viewing| Picture::of(viewing.voice, Some(viewing.view.state())));
    let name = Memo::new(|_| {
        with_app(|app| app.label().filter(|_| width() >= ROOMY).map(|label| label.name.clone()))
    });
    let words = move || {
        let (time, details) = with_journey(caption);
        let (title, details) =
            name.get().map_or((time.clone(), details.clone()), |name| (name, format!("{time} · {details}")));
        view! {
            <div class="words">
                <h1>
                    <bdi>{title}</bdi>
                </h1>
                <p>{details}</p>
            </div>
        }
        .into_any()
    };
    view! { <Landscape picture>{words}{maybe(children.map(|children| children()))}</Landscape> }.into_any()
}
