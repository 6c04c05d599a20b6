//! The Rules tab: the reference, and the way to the table's house rules.

use super::parts::{Entry, Fold, Heading, Text, TextButton, each, maybe};
use super::store::{watch_journey, with_journey};
use crate::app::forms::{Action, Viewing};
use crate::app::{Intent, Panel};
use crate::wording::reference::{Origin, Topic};
use crate::wording::{self, house, names};
use leptos::prelude::*;

#[component]
pub fn RulesTab() -> AnyView {
    let house_rules = |Viewing { view, voice, .. }: Viewing| {
        let summary = match house::own_differences(&voice.world.rules, voice.units) {
            differences if differences.is_empty() => "The rules as written, with no changes".to_owned(),
            differences => differences.join("; "),
        };
        let action = Action::open("House rules", Panel::HouseRules).detail(&summary);
        Some(
            view! {
                <Heading title=names::rule_set(view.state().game.id()) />
                <div class="card rows">
                    <Entry action=&action />
                </div>
            }
            .into_any(),
        )
    };
    let topics = watch_journey(|viewing| wording::topics(viewing.voice, viewing.view.state().game.id()));
    // The entries are the same throughout a journey; only their figures change.
    let folds = each(topics.get_untracked().into_iter().enumerate(), |(place, topic)| {
        let entry = move || {
            topics
                .with(|topics| maybe(topics.get(place).map(|topic| view! { <Reference topic /> }.into_any())))
        };
        view! { <Fold title=topic.title>{entry}</Fold> }.into_any()
    });
    view! {
        <div class="page stack">
            {move || maybe(with_journey(house_rules))} <div class="card rows topics">{folds}</div>
            <Fold title="Where each rule comes from">
                {each(Origin::ALL, |origin| rule(origin, origin.meaning()))}
            </Fold>
            <TextButton class="quiet" words="About and credits" intent=Some(Intent::open(Panel::About)) />
        </div>
    }
    .into_any()
}

fn rule(origin: Origin, words: &str) -> AnyView {
    view! {
        <p>
            <Text class="badge" text=origin.name() />
            {format!(" {words}")}
        </p>
    }
    .into_any()
}

/// One entry of the reference. Its table scrolls sideways by itself on a narrow screen.
#[component]
pub fn Reference<'a>(topic: &'a Topic) -> AnyView {
    let row = |(place, cells): (usize, &Vec<String>)| {
        let cell = |text: &String| {
            if place == 0 {
                view! { <th>{text.clone()}</th> }.into_any()
            } else {
                view! { <td>{text.clone()}</td> }.into_any()
            }
        };
        view! { <tr>{each(cells, cell)}</tr> }.into_any()
    };
    let table = (!topic.table.is_empty()).then(|| {
        let rows = each(topic.table.iter().enumerate(), row);
        view! {
            <div class="table" tabindex="0" role="group" aria-label=topic.title>
                <table>
                    <tbody>{rows}</tbody>
                </table>
            </div>
        }
        .into_any()
    });
    view! {
        {each(&topic.rules, |(origin, words)| rule(*origin, words))}
        {maybe(table)}
    }
    .into_any()
}
