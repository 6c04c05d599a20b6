//! Who may do what.

use crate::table::{ADA, BRAM, Table};
use wayfare::app::forms::{ExpandedPick, controls};
use wayfare::app::{Actor, Field, Intent, Panel, Pick, Preference};
use wayfare::journey::Audience;
use wayfare::rules::expanded::Activity;
use wayfare::rules::*;

fn changes(actor: Actor, intent: Intent) -> bool {
    let mut table = Table::in_the_forest();
    let all =
        |table: &Table| (table.phone.shelf.clone(), table.app.panels.len(), table.app.unsaved().count());
    let before = all(&table);
    table.app.act(actor, intent);
    before != all(&table)
}

#[test]
fn the_players_cannot_do_what_is_the_dms() {
    let guide = RollKey::new(ADA, Task::Navigate);
    for intent in [
        Intent::Pick(Pick::Call(guide, Some(Entry::Total(20)))),
        Intent::Type(Field::Call(guide), "20".into()),
        Intent::Nudge(Field::RuledDc(guide), "2".into()),
        Intent::Pick(Pick::Allow(true)),
        Intent::from(ExpandedPick::WayIsPlain(true)),
        Intent::correct(Edit::Stray(Distance::MILE, true)),
        Intent::correct(Edit::Place(Distance::MILE)),
        Intent::open(Panel::Ruling(guide, Skill::Survival)),
    ] {
        assert_eq!(
            [Actor::Dm, Actor::Players, Actor::Seat(ADA)].map(|actor| changes(actor, intent.clone())),
            [true, false, false],
            "{intent:?}"
        );
    }
}

#[test]
fn a_seat_speaks_for_its_own_member_alone() {
    let job = |who| Intent::from(ExpandedPick::Job(who, Activity::Sneak));
    assert!(changes(Actor::Seat(BRAM), job(BRAM)));
    for intent in [
        job(ADA),
        Intent::Pick(Pick::Pace(0)),
        Intent::Play(Default::default()),
        Intent::correct(Edit::Note("Hello".into())),
    ] {
        assert_eq!(
            [Actor::Players, Actor::Seat(BRAM)].map(|actor| changes(actor, intent.clone())),
            [true, false],
            "{intent:?}"
        );
    }
}

#[test]
fn player_view_offers_nothing_that_it_may_not_do() {
    for rule_set in RuleSetId::ALL {
        let mut table = Table::sample(rule_set);
        table.send(Intent::Prefer(Preference::Audience(Audience::Players)));
        for _ in 0..12 {
            let parts = table.form().0;
            assert!(
                controls(&parts)
                    .0
                    .iter()
                    .filter_map(|action| action.intent.as_ref())
                    .all(|intent| Actor::Players.may(intent))
            );
            table.main();
        }
    }
}
