//! Drawing a form that the app offers. Each part is keyed, so a keystroke touches only its own row.

use super::choices::{Options, Toggle};
use super::fields::{FilePicker, LongField};
use super::results::{FullReport, Sums};
use super::rows::{MemberName, NightRota, OpenStage, Roll, Track};
use super::{BriefReport, Entry, Field, Fold, Gauges, Heading, Para, Text, TextButton, each, maybe};
use crate::app::forms::{BoxStyle, Emphasis, Layout, Part, Telling, controls};
use crate::ui::later::once_loaded;
use leptos::prelude::*;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

fn class(layout: Layout) -> &'static str {
    match layout {
        Layout::Stack => "stack",
        Layout::Card => "card",
        Layout::Rows => "card rows",
        Layout::Grid => "grid",
        Layout::Notes => "card notes",
        Layout::Asides => "notes soft",
        Layout::Item => "outlook",
        Layout::Names => "card names",
        Layout::Banner => "banner",
        Layout::Buttons => "cluster",
        Layout::Links => "cluster links",
        Layout::Onward => "cluster onward",
        Layout::ForTheDm => "card notes for-the-dm",
        Layout::Dice => "card dice",
    }
}

/// What tells a part from its neighbours, and stays the same while it is being filled in.
fn name(part: &Part) -> Option<&str> {
    match part {
        Part::TextBox(text_box) => Some(&text_box.label),
        Part::Choice(choice) => Some(&choice.label),
        Part::Toggle(action) | Part::Button(action) | Part::Link(action) => Some(&action.words),
        Part::Roll(row) => Some(&row.who),
        Part::Name(row) => Some(&row.name.label),
        Part::Stage(row) => row.details.label.as_deref(),
        Part::Fold(title, _) => Some(title),
        Part::Group(_, inside) => inside.iter().find_map(name),
        _ => None,
    }
}

fn keyed(parts: &[Part]) -> Vec<(u64, Part)> {
    let mut keyed: Vec<(u64, Part)> = Vec::with_capacity(parts.len());
    for part in parts {
        let mut hasher = DefaultHasher::new();
        let layout = if let Part::Group(layout, _) = part { *layout as u8 } else { 0 };
        (std::mem::discriminant(part), layout, name(part)).hash(&mut hasher);
        let mut key = hasher.finish();
        while keyed.iter().any(|other| other.0 == key) {
            key = key.wrapping_add(1);
        }
        keyed.push((key, part.clone()));
    }
    keyed
}

/// The parts of a form, one after another.
#[component]
pub fn Parts(parts: Signal<Arc<[Part]>>) -> AnyView {
    let keyed = Memo::new(move |_| parts.with(|parts| keyed(parts)));
    let row = move |key: u64| {
        // A row that is on its way out keeps what it showed.
        let part = Memo::new(move |last: Option<&Option<Part>>| {
            keyed
                .with(|keyed| keyed.iter().find(|row| row.0 == key).map(|row| row.1.clone()))
                .or_else(|| last?.clone())
        });
        let inside = move || {
            Signal::derive(move || match part.get() {
                Some(Part::Group(_, inside) | Part::Fold(_, inside)) => inside,
                _ => Arc::default(),
            })
        };
        match part.get_untracked() {
            Some(Part::Group(layout, _)) => view! {
                <div class=class(layout)>
                    <Parts parts=inside() />
                </div>
            }
            .into_any(),
            Some(Part::Fold(title, _)) => {
                let parts = inside();
                let has_mistake = Signal::derive(move || {
                    parts.with(|parts| controls(parts).1.iter().any(|field| field.is_unreadable))
                });
                view! {
                    <Fold title held_open=has_mistake>
                        <Parts parts />
                    </Fold>
                }
                .into_any()
            }
            _ => (move || part.with(|part| maybe(part.as_ref().map(draw)))).into_any(),
        }
    };
    let keys = move || keyed.with(|keyed| keyed.iter().map(|row| row.0).collect::<Vec<_>>());
    view! { <For each=keys key=|key| *key children=row /> }.into_any()
}

/// One part as it stands.
pub fn draw(part: &Part) -> AnyView {
    match part {
        Part::Heading(title, beside) => view! { <Heading title beside=beside.clone() /> }.into_any(),
        Part::Text(Emphasis::Plain, line) => view! { <Para line /> }.into_any(),
        Part::Text(Emphasis::Soft, line) => view! { <Para class="soft" line /> }.into_any(),
        Part::TextBox(text_box) if text_box.style != BoxStyle::Lines => {
            view! { <Field text_box /> }.into_any()
        }
        Part::Choice(choice) => view! { <Options choice=choice.clone() /> }.into_any(),
        Part::Toggle(action) => view! { <Toggle action=action.clone() /> }.into_any(),
        Part::Button(action) => {
            view! { <TextButton words=&action.words intent=action.intent.clone() /> }.into_any()
        }
        Part::Link(action) => {
            view! { <TextButton class="quiet" words=&action.words intent=action.intent.clone() /> }.into_any()
        }
        Part::Roll(row) => view! { <Roll row /> }.into_any(),
        Part::Meter(meter) => view! { <Track meter /> }.into_any(),
        Part::Group(layout, inside) => {
            view! { <div class=class(*layout)>{each(inside.iter(), draw)}</div> }.into_any()
        }
        _ => once_loaded(|later| (later.part)(part)),
    }
}

/// A part that the first leg's form does not have.
pub fn later_part(part: &Part) -> AnyView {
    let badge =
        |badge: &Option<&str>| maybe(badge.map(|text| view! { <Text class="badge" text /> }.into_any()));
    match part {
        Part::Subheading(title, None) => view! { <h3>{title.clone()}</h3> }.into_any(),
        Part::Subheading(title, Some(text)) => view! {
            <div class="heading">
                <h2 class="minor">{title.clone()}</h2>
                <Text class="soft" text />
            </div>
        }
        .into_any(),
        Part::Title(title, mark) => view! {
            <div class="heading">
                <bdi class="title">{title.clone()}</bdi>
                {badge(mark)}
            </div>
        }
        .into_any(),
        Part::Text(Emphasis::Label, line) => view! { <span class="label">{line.text()}</span> }.into_any(),
        Part::Text(Emphasis::Quote, line) => view! {
            <blockquote>
                <bdi>{line.text()}</bdi>
            </blockquote>
        }
        .into_any(),
        Part::Text(Emphasis::Status, line) => view! { <Para role="status" line /> }.into_any(),
        Part::Text(Emphasis::Alert, line) => {
            view! { <Para class="mistake lines" role="alert" line /> }.into_any()
        }
        Part::Text(_, line) => view! { <Para class="detail" line /> }.into_any(),
        Part::TextBox(text_box) => view! { <LongField text_box /> }.into_any(),
        Part::Entry(action) => view! { <Entry action /> }.into_any(),
        Part::Rota(rota) => view! { <NightRota rota /> }.into_any(),
        Part::Gauges(gauges) => view! { <Gauges class="card closing" gauges /> }.into_any(),
        Part::Name(row) => view! { <MemberName row /> }.into_any(),
        Part::Stage(row) => view! { <OpenStage row /> }.into_any(),
        Part::Map => crate::ui::later::with_maps(|maps| (maps.map)()),
        Part::SharedLink(link) => view! { <super::SharedLink link=link.clone() /> }.into_any(),
        Part::Files { several } => view! { <FilePicker several=*several /> }.into_any(),
        Part::Report(report, Telling::Full) => view! { <FullReport report /> }.into_any(),
        Part::Report(report, Telling::Sums) => {
            view! { <Sums step=report.step rows=&report.rows /> }.into_any()
        }
        Part::Report(report, telling) => {
            view! { <BriefReport report telling=*telling is_above_the_step=true /> }.into_any()
        }
        _ => ().into_any(),
    }
}
