//! The table display: the journey in Player view, for a TV.

use crate::app::forms::{Viewing, news};
use crate::rules::Member;
use crate::ui::landscape::Masthead;
use crate::ui::later::with_maps;
use crate::ui::parts::{Gauges, Heading, InertLine, Pips, each, maybe};
use crate::ui::store::{watch_journey, with_app, with_journey};
use crate::wording::{self, Line};
use leptos::prelude::*;

#[component]
pub fn TableDisplay() -> AnyView {
    let has_map = watch_journey(|viewing| viewing.voice.world.known.is_some());
    let gauges = |Viewing { view, voice, .. }: Viewing| {
        let gauges = wording::gauges(voice, view.state());
        Some(view! { <Gauges class="figures" gauges=&gauges /> }.into_any())
    };
    view! {
        <div class="journey untabbed display">
            <header>
                <Masthead />
                {move || maybe(with_journey(gauges))}
            </header>
            <main>
                {move || maybe(
                    has_map
                        .get()
                        .then(|| {
                            view! { <div class="stack">{with_maps(|maps| (maps.map)())}</div> }.into_any()
                        }),
                )}
                {|| maybe(
                    with_app(|app| app.seats.trouble.clone())
                        .map(|trouble| {
                            view! {
                                <p class="banner urgent" role="status">
                                    {trouble}
                                </p>
                            }
                                .into_any()
                        }),
                )}
                {|| maybe(
                    with_journey(|viewing| Some(
                        view! {
                            <News viewing />
                            <Roster viewing />
                        }
                            .into_any(),
                    )),
                )}
            </main>
        </div>
    }
    .into_any()
}

#[component]
fn News<'a>(viewing: Viewing<'a>) -> AnyView {
    let (voice, state, report) = (viewing.voice, viewing.view.state(), news(viewing));
    let said = |lines: &[Line]| each(lines, |line| view! { <p>{line.text()}</p> }.into_any());
    let aloud = (!report.aloud.is_empty())
        .then(|| view! { <blockquote>{report.aloud.clone()}</blockquote> }.into_any());
    view! {
        <div class="stack">
            <Heading title=&report.title />
            {maybe(aloud)}
            <div class="notes">{said(&report.changes)}{said(&report.sheets)}</div>
            {said(&wording::advice(voice, state))}
        </div>
    }
    .into_any()
}

#[component]
fn Roster<'a>(viewing: Viewing<'a>) -> AnyView {
    let row = |member: &Member| {
        let (condition, exhaustion) = wording::condition(viewing.voice, viewing.view.state(), member);
        view! {
            <div class="row">
                <span class="grow">
                    <bdi class="title">{member.sheet.name.clone()}</bdi>
                    <InertLine line=&condition />
                </span>
                {maybe(exhaustion.map(|level| view! { <Pips label="Exhaustion" level /> }.into_any()))}
            </div>
        }
        .into_any()
    };
    view! { <div class="card rows">{each(viewing.voice.world.travellers(), row)}</div> }.into_any()
}
