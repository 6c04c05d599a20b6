//! The Route tab: the stages, the conditions, and what waits along the way.

use super::parts::{Entry, Heading, PageError, Parts, each, maybe};
use super::store::{watch_journey, with_app, with_journey};
use crate::app::forms::{Part, Viewing, conditions, events, on_the_route_tab, stage_action};
use crate::wording::Phrase;
use leptos::prelude::*;

/// A long route shows only the stages around the party until it is asked for the rest.
const NEARBY: usize = 12;

#[component]
pub fn RouteTab() -> AnyView {
    let progress = |Viewing { voice, .. }: Viewing| {
        Some(Phrase::plain(format!(
            "{} of {}",
            voice.units.number(voice.world.at),
            voice.units.distance(voice.world.route.length())
        )))
    };
    let is_a_hexcrawl = watch_journey(|viewing| viewing.voice.world.route.is_a_hexcrawl);
    let map = Signal::derive(|| {
        with_journey(|viewing| viewing.voice.world.known.iter().map(|_| Part::Map).collect::<Vec<_>>()).into()
    });
    let parts = Signal::derive(|| {
        with_app(|app| {
            app.viewing(|viewing| [on_the_route_tab(viewing), conditions(viewing), events(viewing)].concat())
        })
        .unwrap_or_default()
        .into()
    });
    view! {
        <div class="page stack">
            {move || view! { <Heading title="The route" beside=with_journey(progress) /> }} <PageError />
            <Parts parts=map />
            {move || maybe((!is_a_hexcrawl.get()).then(|| view! { <Stages /> }.into_any()))} <Parts parts />
        </div>
    }
    .into_any()
}

#[component]
fn Stages() -> AnyView {
    let wants_all = RwSignal::new(false);
    let stages = move |Viewing { view, voice, .. }: Viewing| {
        let (route, profile) = (&voice.world.route, view.state().game.id().profile());
        let (here, shows_all) =
            (route.locate(voice.world.at).0, route.stages.len() <= 2 * NEARBY || wants_all.get());
        let shown = route
            .stages
            .iter()
            .enumerate()
            .filter(|(place, _)| shows_all || (here.saturating_sub(2)..here + NEARBY).contains(place));
        let rows = each(shown, |(place, stage)| {
            let action = stage_action(voice, profile, place, stage);
            view! { <Entry action=&action /> }.into_any()
        });
        let words = format!("Show all {} stages", route.stages.len());
        let more = (!shows_all).then(|| {
            view! {
                <button type="button" class="quiet" on:click=move |_| wants_all.set(true)>
                    {words}
                </button>
            }
            .into_any()
        });
        Some(
            view! {
                <div class="card rows">{rows}</div>
                {maybe(more)}
            }
            .into_any(),
        )
    };
    (move || maybe(with_journey(stages))).into_any()
}
