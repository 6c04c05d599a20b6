//! The first screen: what Wayfare is, the ways to begin, and the library.

mod library;

pub use library::Library;

use super::landscape::{Landscape, Picture};
use super::later::once_loaded;
use super::parts::{Banners, Heading, TextButton, maybe};
use super::store::{peek, watch};
use crate::app::maps::Mapping;
use crate::app::{
    Address, Exporting, Importing, Intent, NewJourney, Panel, Preference, Preparation, Sharing,
};
use crate::browser::device;
use crate::rules::{Distance, Minutes, RuleSetId};
use crate::wording::samples::to_highwatch;
use leptos::prelude::*;

#[component]
pub fn Home() -> AnyView {
    let picture = Memo::new(|_| {
        let mut world = to_highwatch().world();
        (world.at, world.clock) = (Distance::miles(30), Minutes::hours(15));
        Picture::of(peek(|app| app.voice(&world)), None)
    });
    let has_saves = watch(|app| !app.listing().is_empty() || !app.library_seats().is_empty());
    let is_unfinished = watch(|app| app.new_journey.as_ref().is_some_and(NewJourney::has_content));
    let status = watch(|app| Some(app.offline_status().to_owned()));
    let try_sample = |rule_set| Some(Intent::Prepare(Preparation::Sample(rule_set)));
    let unfinished =
        || view! { <p class="soft">"New journey opens the one that you have begun to enter."</p> }.into_any();
    let export = || {
        view! {
            <TextButton
                class="quiet"
                words="Export everything"
                intent=Some(Intent::Share(Sharing::Export(Exporting::Everything)))
            />
        }
        .into_any()
    };
    view! {
        <div class="journey untabbed">
            <header>
                <Landscape picture>
                    <div class="words">
                        <h1 class="brand">"Wayfare"</h1>
                        <p>"Overland travel for fifth-edition games"</p>
                    </div>
                </Landscape>
            </header>
            <main>
                <Banners />
                <div class="page stack">
                    <Heading title="Set out" />
                    <p>
                        "Pick a pace and a job for each leg. Wayfare does the modifiers, dice, miles, camp, food and exhaustion, and explains every number."
                    </p>
                    <HomeScreenAdvice />
                    <div class="starts">
                        <TextButton
                            class="button main"
                            words="New journey"
                            intent=Some(Intent::Go(Address::New))
                        />
                        <TextButton words="Try a sample journey" intent=try_sample(RuleSetId::Expanded) />
                        <TextButton
                            words="Try a Middle-earth sample"
                            intent=try_sample(RuleSetId::MiddleEarth)
                        />
                        <TextButton words="Try a hexcrawl sample" intent=Some(Intent::Map(Mapping::Sample)) />
                    </div>
                    {move || maybe(is_unfinished.get().then(unfinished))}
                    {move || maybe(has_saves.get().then(|| once_loaded(|later| (later.library)())))}
                    <div class="cluster links">
                        <TextButton
                            class="quiet"
                            words="Import"
                            intent=Some(Intent::open(Panel::Import(Importing::Journeys, String::new())))
                        />
                        <TextButton class="quiet" words="Maps" intent=Some(Intent::open(Panel::Maps)) />
                        {move || maybe((has_saves.get() || is_unfinished.get()).then(export))}
                        <TextButton
                            class="quiet"
                            words="About and credits"
                            intent=Some(Intent::open(Panel::About))
                        />
                    </div>
                    <div class="soft" role="status">
                        {move || status.get().unwrap_or_default()}
                    </div>
                </div>
            </main>
        </div>
    }
    .into_any()
}

/// Shown before the first journey, since a Home Screen app starts with empty storage of its own.
#[component]
fn HomeScreenAdvice() -> AnyView {
    let is_due = watch(|app| device::is_ios_browser_tab() && !app.preferences.knows_of_home_screen);
    let advice = || {
        view! {
            <div class="card">
                <h3>"First, add Wayfare to your Home Screen"</h3>
                <p>
                    "Safari deletes a site’s journeys after a week without a visit. A Home Screen app keeps them, but has storage of its own, so add it before you begin: tap Share, then Add to Home Screen."
                </p>
                <TextButton
                    class="quiet"
                    words="I understand"
                    intent=Some(Intent::Prefer(Preference::KnowsOfHomeScreen))
                />
            </div>
        }
        .into_any()
    };
    (move || maybe(is_due.get().then(advice))).into_any()
}
