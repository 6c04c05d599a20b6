//! What surrounds every screen: the banners, the landscape, the tabs and the panel.

use super::model::{Address, Exporting, Tab};
use super::parts::*;
use super::{home, journal, landscape, panels, party, route, rules, setup, sharing, travel};
use crate::browser::offline;
use crate::journey::View;
use crate::wording::units::clock;
use crate::wording::{self, Voice};
use std::rc::Rc;

/// What a journey's screens are drawn from.
#[derive(Clone, Copy)]
pub struct Table<'a> {
    pub model: &'a Model,
    pub view: &'a View<'a>,
    pub voice: Voice<'a>,
}

pub fn screen(model: &Model) -> Node {
    let view = model.view();
    let table = view.as_ref().map(|view| Table { model, view, voice: model.voice(&view.state().world) });
    let page = match (&model.address, table) {
        (Address::Journey(id, tab), Some(table)) => journey(table, id, *tab),
        (Address::Display(_), Some(table)) => sharing::display(table),
        (Address::New, _) => setup::screen(model),
        _ => home::screen(model),
    };
    let announcement = live("unseen", "status", kids![model.announcement.as_str()]);
    kids![page, announcement, dialog(model, panels::top(model, table))].node()
}

/// News about the app itself, at the top of every screen's main part.
pub fn banners(model: &Model) -> Node {
    let unsaved = model.is_unsaved().then(|| {
        let words = para("Not being saved: this browser’s storage is full or blocked. Play goes on, but closing the tab would lose it.");
        div("banner urgent", kids![words, button("Export", |model| sharing::export(model, Exporting::Journeys(model.kept_ids())))])
    });
    let update = (model.update_waits && !model.is_unsaved()).then(|| {
        let later = quiet("Later", |model| model.update_waits = false);
        div(
            "banner",
            kids![
                para("A new version of Wayfare is ready."),
                button("Update", |_| offline::take_update()),
                later
            ],
        )
    });
    let notice = model
        .notice
        .as_deref()
        .filter(|_| model.panels.is_empty())
        .map(|notice| div("banner", kids![para(notice)]));
    live("banners", "status", kids![unsaved, update, notice])
}

fn journey(table: Table, id: &str, tab: Tab) -> Node {
    let Table { model, view, voice } = table;
    let content = match tab {
        Tab::Travel => travel::screen(table),
        Tab::Party => party::screen(table),
        Tab::Route => route::screen(table),
        Tab::Journal => journal::screen(table),
        Tab::Rules => rules::screen(table),
        Tab::Chronicle => journal::chronicle(table),
    };
    let icons = [Icon::Compass, Icon::People, Icon::Signpost, Icon::Book, Icon::Scroll];
    let tabs = Tab::ALL.into_iter().zip(icons).map(|(other, icon)| {
        let is_current = other == tab || other == Tab::Journal && tab == Tab::Chronicle;
        link(
            "",
            Address::Journey(id.to_owned(), other).fragment(),
            is_current,
            kids![icon.draw(), other.name()],
        )
    });
    let (class, words) = if view.is_dm() { ("pill secret", "DM view") } else { ("pill", "Player view") };
    let audience = Button::new(class, words, Rc::new(Model::switch_audience)).draw();
    let status = wording::figures(voice, view.state());
    let controls = div("controls", kids![audience, icon_button(Icon::Menu, "Menu", opens(Panel::Menu))]);
    div(
        "journey",
        kids![
            element(
                "HEADER",
                "",
                kids![
                    masthead(table, Some(controls)),
                    (!model.is_wide())
                        .then(|| figures(if status.len() > 4 { "figures many" } else { "figures" }, &status))
                ]
            ),
            element("MAIN", "", kids![banners(model), content]),
            element("NAV", "tabs", tabs.collect()),
        ],
    )
}

/// The landscape, with the day, the hour and the place written in its sky.
pub fn masthead(Table { model, view, voice }: Table, controls: Option<Node>) -> Node {
    let world = voice.world;
    let time = format!("Day {} · {}", world.clock.calendar_day(), clock(world.clock));
    let mut details = vec![voice.place()];
    if world.weather != Default::default() {
        details.push(wording::names::weather(world.weather).to_ascii_lowercase());
    }
    if !world.on(crate::rules::Switch::NoDaylight) && !world.sun_is_down(world.clock) {
        details.push(format!("sunset {}", clock(world.sunset())));
    }
    let title = match model.label().filter(|_| model.width >= 700) {
        Some(label) => {
            details.insert(0, time);
            label.name.clone()
        }
        None => time,
    };
    let words = div("words", kids![element("H1", "", kids![name("", &title)]), para(&details.join(" · "))]);
    let beside = (model.is_wide() && controls.is_some())
        .then(|| figures("figures", &wording::figures(voice, view.state())));
    landscape::scene(voice, view.state().secrets.astray, model.width, kids![words, beside, controls])
}
