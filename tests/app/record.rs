//! The journal, the chronicle and the table display tell what happened.

use crate::table::*;
use std::sync::Arc;
use wayfare::app::*;
use wayfare::planner::StandingOrder;
use wayfare::rules::*;
use wayfare::wording::{Units, story};

impl Table {
    pub fn journal(&self) -> String {
        let days = story::days(&self.app.view().unwrap(), 0..u16::MAX, Units::Miles);
        let reports = days.iter().flat_map(|day| &day.reports);
        let lines = reports.flat_map(|report| {
            let lines =
                report.rows.iter().map(|row| &row.detail).chain(&report.changes).chain(&report.sheets);
            [report.title.clone(), report.aloud.clone()].into_iter().chain(lines.map(|line| line.text()))
        });
        lines.collect::<Vec<_>>().join("\n")
    }

    pub fn chronicle(&self) -> String {
        let days = story::days(&self.app.view().unwrap(), 0..u16::MAX, Units::Miles);
        days.iter().map(|day| day.story().text()).collect::<Vec<_>>().join("\n")
    }

    fn display(&self) -> String {
        format!("{:?}", self.app.viewing(forms::news).unwrap())
    }

    fn change_member(&mut self, who: MemberId, change: impl Fn(&mut Member)) {
        let mut member = self.state().world.member(who).unwrap().clone();
        change(&mut member);
        self.send(Intent::correct(Edit::Member(member)));
    }
}

#[track_caller]
pub fn assert_tells(text: &str, words: &[&str]) {
    words.iter().for_each(|words| assert!(text.contains(words), "no {words:?} in {text:?}"));
}

#[test]
fn the_journal_names_rulings_and_wounds_and_only_what_was_allowed() {
    let mut table = Table::in_the_forest();
    table.choose("Pace", "Fast");
    table.choose("Ada’s job", "Navigate");
    table.fill("Ada: Navigate, total", "2");
    table.press("Ruling on Ada’s Navigate");
    table.choose("Skill", "Nature");
    table.choose("Outcome", "Succeeds by 5 or more");
    table.main();
    table.choose("Bram’s job", "Hunt & Forage");
    table.press("Allow it anyway");
    table.choose("Bram’s job", "Just travel");
    table.interrupt("In what comes next", "08:00");
    table.fill("Damage to Ada", "7");
    table.main();

    let journal = table.journal();
    assert_tells(&journal, &["Nature", "ucceeds by 5 or more", "Ada is wounded for 7 hit points."]);
    assert!(!journal.contains("allowed"), "{journal}");
}

#[test]
fn the_chronicle_tells_what_a_reader_would_miss() {
    let mut setup = two_on(RuleSetId::Expanded, 60, TerrainId::LIGHT_FOREST, Way::Wild);
    setup.party.push(Member::new(MemberId(2), Sheet::named("Dov", Kind::Character)));
    let mut table = Table::of(setup);
    table.call_all(15);
    table.main();
    table.send(Intent::correct(Edit::Stray(Distance::miles(2), true)));
    table
        .send(Intent::correct(Edit::Member(Member::new(MemberId(3), Sheet::named("Cleo", Kind::Character)))));
    table.change_member(BRAM, |bram| bram.left = true);
    table.change_member(MemberId(2), |dov| dov.exhaustion = 6);
    table.send(Intent::correct(Edit::Reveal));
    table.send(Intent::correct(Edit::TurnBack));
    table.note("We met a tinker");
    table.note("He sold us rope");
    table.send(Intent::Choose(StepKind::Away, None));
    table.fill("Days", "3");
    table.main();
    table.send(Intent::correct(Edit::Pin(Pin::line(0, Trigger::Day(4), "Wolves howl"))));
    table.main();

    assert_tells(
        &table.chronicle(),
        &[
            "Cleo joins the party.",
            "Bram leaves the party.",
            "Dov dies of it.",
            "The truth comes out.",
            "The party turns back",
            "We met a tinker. He sold us rope. After 3 days off the road",
            "Wolves howl.",
        ],
    );
}

#[test]
fn the_table_display_has_the_news() {
    let mut table = Table::on_the_road();
    table.send(Intent::correct(Edit::Pin(Pin::line(
        0,
        Trigger::Place(Distance::miles(30)),
        "A toll bridge",
    ))));
    table.send(Intent::TravelOn(StandingOrder::default()));
    assert_tells(&table.display(), &["A toll bridge"]);

    table.send(Intent::ReadOn);
    table.main();
    table.send(Intent::correct(Edit::Place(Distance::miles(60))));
    table.note("The inn is shut");
    assert_tells(&table.display(), &["The party is at 60 miles", "The inn is shut"]);
    assert!(!table.display().contains("miles along the road"));
}

#[test]
fn the_journal_reads_the_same_after_a_change_of_house_rules() {
    for rule_set in RuleSetId::ALL {
        let mut table = Table::sample(rule_set);
        (0..20).for_each(|_| table.main());
        let (before, profile) = (table.journal(), rule_set.profile());
        let mut rules = HouseRules { switches: profile.switches.to_vec(), ..HouseRules::default() };
        profile.figures.iter().for_each(|&figure| rules.set_figure(figure, 2 * figure.standard()));
        table.send(Intent::correct(Edit::Rules(Arc::new(rules))));
        table.reload();
        assert!(table.journal().strip_prefix(&before).unwrap().contains("House rules from now on"));
    }
}
