//! Which screen draws which panel.

use super::parts::{Model, Panel, Sheet};
use super::shell::Table;
use super::{home, journal, party, route, rules, setup, sharing, travel};

/// The panel on top, if there is one.
pub fn top(model: &Model, table: Option<Table>) -> Option<Sheet> {
    let panel = model.panels.last()?;
    let world = model.world();
    let voice = world.as_ref().map(|world| model.voice(world));
    let rule_set = table
        .map(|table| table.view.state().game.id())
        .or(model.draft.as_ref().map(|draft| draft.setup.opening.id()));
    let sheet = || {
        Some(match panel {
            Panel::Replace(draft) => setup::replace(draft),
            Panel::About => home::about(),
            Panel::Manage(id, name) => home::manage(model, id, name),
            Panel::Export(what) => sharing::export_sheet(model, what),
            Panel::Import(what, pasted) => sharing::import_sheet(model, *what, pasted),
            Panel::Topic(id) => rules::topic(voice?, rule_set?, id),
            Panel::Member(member) => party::member(model, voice?, rule_set?, member),
            Panel::Supplies(supplies, buying) => party::supplies(model, voice?, supplies, *buying),
            Panel::Features => party::features(voice?, rule_set?),
            Panel::Effect(effect) => party::effect(model, voice?, rule_set?, effect),
            Panel::Stage(index, is_new, stage) => {
                route::stage(model, voice?, rule_set?, usize::from(*index), *is_new, stage)
            }
            Panel::HouseRules => rules::house_rules(model, voice?, rule_set?),
            Panel::Terrain(terrain) => rules::terrain(model, voice?, rule_set?, terrain),
            Panel::Forecast => travel::forecast_sheet(model, rule_set?),
            Panel::Menu => sharing::menu(table?),
            Panel::Send(for_dm) => sharing::send_sheet(table?, *for_dm),
            Panel::Item(item, rarity) => party::item(table?, item, *rarity),
            Panel::Pin(pin) => route::pin(table?, pin),
            Panel::Table(index, name, lines) => route::encounter_table(table?, *index, name, lines),
            Panel::Adjust(adjustments) => route::adjust(table?, *adjustments),
            Panel::Note(text, secret) => journal::note(model, text, *secret),
            Panel::Ruling(key, skill) => travel::ruling(table?, *key, *skill),
            Panel::Chores(who) => travel::chores(table?, *who)?,
            Panel::OtherSteps => travel::other_steps(table?),
            Panel::Interrupt(time) => travel::interrupt(table?, *time),
            Panel::Suggest(aim) => travel::suggest(table?, *aim),
            Panel::TravelOn(orders, goal, stops) => travel::standing_orders(table?, *orders, *goal, *stops),
        })
    };
    Some(sheet().unwrap_or_else(|| Sheet::new("That has moved on", Vec::new()).done()))
}
