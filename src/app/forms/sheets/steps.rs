//! The panels that open from a step: rulings, suggestions, other steps, standing orders and mending.

use super::events::adjust;
use super::scene::new_pin;
use super::{Sheet, revising};
use crate::app::forms::filling::Filling;
use crate::app::forms::part::{options, parts};
use crate::app::forms::step::choices;
use crate::app::forms::{Action, Forms, Layout, Look, Part, Viewing};
use crate::app::{Field, Intent, Panel, PanelField, Pick};
use crate::planner::{Goal, Orders, StandingOrder, Stops, aims};
use crate::rules::{
    Aim, Call, Detail, Edge, Entry, Grade, KeptRuling, MemberId, RollKey, RuleSet, Ruling, Skill, Task,
    with_rules,
};
use crate::wording::units::{count, plain};
use crate::wording::{Phrase, Voice, effects, names};

pub fn ruling(viewing: Viewing, key: RollKey, skill: Skill) -> Sheet {
    let Viewing { app, voice, .. } = viewing;
    let filling = Filling::of(viewing);
    let check = filling.as_ref().and_then(|filling| filling.roll(key)).map(|roll| &roll.check);
    let ruling = filling
        .as_ref()
        .and_then(|filling| Call::find(&filling.calls, key))
        .map(|call| call.ruling)
        .unwrap_or_default();
    let (dc, rule) = (check.and_then(|check| check.dc), |words: &str, ruling| {
        Action::pick(words, Pick::Ruling(key, ruling))
    });
    let skills = options(&Skill::ALL, &ruling.skill.unwrap_or(skill), &|skill| {
        rule(skill.name(), Ruling { skill: Some(skill), ..ruling })
    });
    let is_check = key.task != Task::HitDie;
    let edges = [None, Some(Edge::Advantage), Some(Edge::Plain), Some(Edge::Disadvantage)];
    let edges = options(&edges, &ruling.edge, &|edge| {
        rule(edge.map_or("By the rules", effects::edge), Ruling { edge, ..ruling })
    });
    let outcomes =
        [None, Some(Grade::Triumph), Some(Grade::Success), Some(Grade::NearMiss), Some(Grade::Failure)];
    let outcomes = options(&outcomes, &ruling.outcome, &|outcome| {
        rule(names::outcome(outcome.unwrap_or(Grade::Unjudged)), Ruling { outcome, ..ruling })
    });
    let parts = parts![
        check.map(|check| Part::card(vec![Part::line(voice.check(check))])),
        Part::grid(parts![
            is_check.then(|| app
                .number_box(Field::RuledDc(key), "DC", ruling.dc.map(i32::from), dc.unwrap_or(10).into())
                .or(&dc.map(plain).unwrap_or_default())),
            app.modifier_box(Field::RuledBonus(key), "Bonus", Some(ruling.bonus)),
            Part::choice(Look::List, "Skill", skills),
            Part::choice(Look::List, "Advantage", edges),
            is_check.then(|| Part::choice(Look::List, "Outcome", outcomes)),
        ]),
        (dc.is_none() && is_check).then(|| Part::hint(
            "This roll has no DC. A failure earns nothing, and a success at least the least result."
        )),
        super::rulings::keep(voice, key, ruling),
        super::rulings::kept(voice, &|kept| kept.task == KeptRuling::task_of(key)),
        Part::link("Clear the ruling", Intent::Pick(Pick::Ruling(key, Ruling::default()))),
    ];
    Sheet::new(&format!("{}: {}", voice.name(key.who), voice.job(key)), parts).done()
}

pub fn evening(viewing: Viewing, who: MemberId) -> Option<Sheet> {
    let command = &viewing.app.draft().ok()?.input.command;
    let parts =
        with_rules!(&viewing.view.state().game, rules => rules.evening(viewing, rules.own(command)?, who))?;
    Some(Sheet::new(&format!("{}’s evening", viewing.voice.name(who)), parts).done())
}

pub fn suggest(Viewing { app, view, voice }: Viewing, aim: Option<Aim>) -> Option<Sheet> {
    let offered = aims(view.state());
    let aim = [aim, Some(Aim::Safe)]
        .into_iter()
        .flatten()
        .find(|aim| offered.contains(aim))
        .or(offered.first().copied())?;
    let (state, mut draft) = (view.state(), app.draft().ok()?.clone());
    draft.pick(state, Pick::Suggest(aim), None);
    let reasons =
        with_rules!(&state.game, rules => rules.reasons(voice, state, rules.own(&draft.input.command)?));
    let aims = options(offered, &aim, &|aim| {
        let purpose =
            ["most miles", "least risk", "most food", "best Sneak", "the pace as it is"][aim as usize];
        Action::new(names::aim(aim), Intent::revise(Panel::Suggest(Some(aim)))).detail(purpose)
    });
    let parts = parts![
        Part::choice(Look::Segments, "Aim", aims),
        Part::group(Layout::Notes, reasons.iter().map(|reason| Part::para(reason)).collect()),
        Part::hint("Rows that the table has set by hand stay as they are."),
        Part::link("Let it change those too", Intent::Pick(Pick::Release)),
    ];
    Some(Sheet::new("Suggest jobs", parts).main("Use these jobs", Intent::PickAndClose(Pick::Suggest(aim))))
}

pub fn other_steps(viewing: Viewing) -> Sheet {
    let extras = parts![
        Part::entry(
            "Use a feature, spell or item",
            "Guidance, Pass without Trace, or one of your own",
            Intent::swap(Panel::Features)
        ),
        Part::entry("Add a note", "For the journal", Intent::swap(Panel::Note(String::new(), false))),
        viewing.view.is_dm().then(|| vec![
            Part::entry(
                "Adjust place and time",
                "Distance, miles off course, the clock",
                Intent::swap(adjust(viewing))
            ),
            Part::entry(
                "Pin an event",
                "To a place, a day or a night",
                Intent::swap(new_pin(viewing.into()))
            ),
        ]),
    ];
    Sheet::new("More", parts![choices(viewing), Part::rows(extras)])
}

pub fn travel_on(Viewing { app, view, voice }: Viewing, order: StandingOrder) -> Sheet {
    let StandingOrder { orders, goal, stops } = order;
    let (rule_set, town) = (
        view.state().game.id(),
        voice.world.route.next_town(voice.world.at).map_or("none ahead", |town| town.0),
    );
    let days = if let Goal::Days(days) = goal { Some(days) } else { None };
    let goals = [
        (Goal::Days(days.unwrap_or(3)), "Some days", ""),
        (Goal::NextTown, "Next town", town),
        (Goal::End, "To the end", ""),
    ];
    let goals = goals.into_iter().map(|(other, words, detail)| {
        Action::new(words, Intent::revise(Panel::TravelOn(StandingOrder { goal: other, ..order })))
            .detail(detail)
            .on(other == goal)
    });
    let ordered =
        |words: &str, orders| (words.to_owned(), Panel::TravelOn(StandingOrder { orders, ..order }));
    let usual = if orders.aim.is_some() { "To suit the jobs" } else { "As before" };
    let aims: Vec<_> = [None].into_iter().chain(aims(view.state()).iter().copied().map(Some)).collect();
    let has_towns =
        voice.world.route.next_town(voice.world.at).is_some_and(|town| town.1 < voice.world.route.end());
    let every_inn =
        StandingOrder { orders: Orders { stop_at_town: !orders.stop_at_town, ..orders }, ..order };
    let stop = |title, on, stops| {
        Part::toggle(title, "", on, Intent::revise(Panel::TravelOn(StandingOrder { stops, ..order })))
    };
    let parts = parts![
        Part::choice(Look::Segments, "How far", goals.collect()),
        Part::grid(parts![
            days.map(|days| app.count_box(Field::Panel(PanelField::Day), "Days", days.into())),
            revising("Pace", &[None, Some(0), Some(1), Some(2)], &orders.pace, &|pace| {
                ordered(
                    pace.map_or(usual, |pace| names::paces(rule_set)[usize::from(pace)]),
                    Orders { pace, ..orders },
                )
            }),
            rule_set.profile().uses(Detail::Aim).then(|| {
                revising("Jobs", &aims, &orders.aim, &|aim| {
                    ordered(aim.map_or("As before", names::aim), Orders { aim, ..orders })
                })
            }),
        ]),
        has_towns.then(|| Part::toggle(
            "Sleep at every town",
            "Otherwise only where it costs little of the day",
            orders.stop_at_town,
            Intent::revise(Panel::TravelOn(every_inn))
        )),
        app.tables_own_draft()
            .map(|_| Part::hint("The step on the form is played first, just as it is filled in.")),
        Part::subheading("Stop for"),
        Part::card(parts![
            (rule_set.profile().uses(Detail::Straying) && view.is_dm()).then(|| stop(
                "Getting lost",
                stops.lost,
                Stops { lost: !stops.lost, ..stops }
            )),
            stop("Low food", stops.low_food, Stops { low_food: !stops.low_food, ..stops }),
            stop("Exhaustion", stops.exhaustion, Stops { exhaustion: !stops.exhaustion, ..stops }),
            stop("New terrain", stops.new_terrain, Stops { new_terrain: !stops.new_terrain, ..stops }),
            stop("Towns", stops.town, Stops { town: !stops.town, ..stops }),
        ]),
        Part::hint(
            "A scene and the arrival always stop it. The app rolls, every roll goes into the journal, and one Undo takes it all back."
        ),
    ];
    let words = match goal {
        Goal::Days(days) => format!("Travel {}", count(days, "day")),
        Goal::NextTown => "Travel to the next town".to_owned(),
        Goal::End => "Travel to the end".to_owned(),
    };
    Sheet::new("Travel on", parts).main(&words, Intent::TravelOn(order))
}

pub fn mend(
    Viewing { app, view, voice }: Viewing,
    step: u32,
    key: RollKey,
    entry: Option<Entry>,
) -> Option<Sheet> {
    let passage = view.passage(step as usize)?;
    let roll = passage.step.rolls().find(|roll| roll.check.key == key)?;
    let bare = voice.world.member(key.who)?.sheet.gives_bare_die;
    let then = Voice { world: &passage.before.world, ..voice };
    let (was, typed) =
        (roll.as_called(bare).map(plain)?, entry.map(|entry| i32::from(entry.as_read_out().0)));
    let later = match app
        .journey()?
        .done()
        .iter()
        .skip(view.index_of(step as usize)? + 1)
        .filter(|step| step.kind().is_some())
        .count()
    {
        0 => "Nothing has been played since.".to_owned(),
        steps => format!(
            "What followed, {}, is played again with its own entries and dice, as far as it still fits.",
            count(steps as i64, "step")
        ),
    };
    let parts = parts![
        Part::card(vec![Part::line(then.sum(roll))]),
        app.number_box(
            Field::Panel(PanelField::Roll),
            if bare { "New die" } else { "New total" },
            typed,
            roll.as_called(bare)?.into()
        )
        .or(&was),
        (roll.as_called(false) != Some(roll.total) && !bare).then(|| Part::hint(&format!(
            "Type it as the player calls it, which was {was}. Wayfare adds the rest."
        ))),
        entry
            .filter(|_| !bare)
            .and_then(|entry| then.doubt(&roll.check, entry.as_read_out().0))
            .map(Part::line),
        roll.check
            .ruled
            .map(|_| Part::line(Phrase::bad("The DM ruled on this roll’s outcome, and that ruling stands."))),
        Part::hint(&format!("{later} One Undo takes the mend back.")),
    ];
    let intent = entry.map_or_else(
        || Intent::Explain("Type the number that it should have been.".to_owned()),
        |entry| Intent::Mend(step, key, entry),
    );
    Some(Sheet::new(&format!("Mend {}’s {}", then.name(key.who), then.job(key)), parts).main("Mend", intent))
}
