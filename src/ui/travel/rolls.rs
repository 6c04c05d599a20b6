//! A form's rolls: the box that takes a called number, and the DM's ruling on a check.

use super::Filling;
use crate::planner::Totals;
use crate::rules::{Call, Edge, Entry, Grade, Roll, RollKey, Ruling, Skill, Source, Task, Thrown, limits};
use crate::ui::parts::*;
use crate::ui::shell::Table;
use crate::wording::units::{percent, plain};
use crate::wording::{Line, Phrase, effects, names, reference};
use std::rc::Rc;

impl Filling<'_> {
    pub fn rolls(&self) -> impl Iterator<Item = &Roll> {
        self.preview.iter().flat_map(|preview| &preview.events).filter_map(|event| event.roll())
    }

    pub fn roll(&self, key: RollKey) -> Option<&Roll> {
        self.rolls().find(|roll| roll.check.key == key)
    }

    /// `untouched` until a number has been called, and `complete` once nothing is left to roll.
    pub fn main_words(&self, untouched: &str, complete: &str) -> String {
        let called = |roll: &&Roll| matches!(roll.thrown, Thrown::Die(_) | Thrown::Total(_));
        match (
            self.rolls().filter(called).count(),
            self.rolls().filter(|roll| roll.thrown == Thrown::Pending).count(),
        ) {
            (_, 0) if self.preview.is_some() => complete,
            (0, _) => untouched,
            _ => "Roll the rest",
        }
        .to_owned()
    }

    /// A check in words. `chance` replaces the plain chance to pass, where another roll bears on it.
    pub fn explain(&self, roll: &Roll, chance: Option<f64>) -> Line {
        let (voice, check) = (self.table.voice, &roll.check);
        let mut line = voice.check(check);
        for factor in &check.factors {
            if let Source::Scout(scout) = factor.source
                && self
                    .roll(RollKey::new(scout, Task::Scout))
                    .is_some_and(|roll| roll.thrown == Thrown::Pending)
            {
                let promise = voice.factor(*factor);
                line.0
                    .iter_mut()
                    .filter(|phrase| **phrase == promise)
                    .for_each(|phrase| phrase.text.insert_str(0, "maybe "));
            }
        }
        if check.dc.is_some() && roll.thrown == Thrown::Pending {
            line.say(&percent(chance.unwrap_or_else(|| Totals::chance_to_pass(check, &[]))));
        }
        line
    }

    /// A row with its box, and under it what is wrong with the number typed there.
    pub fn row(&self, who: &str, job: Node, mut detail: Vec<Node>, roll: Option<&Roll>) -> Node {
        let Table { model, view, voice } = self.table;
        let Some(roll) = roll else { return roll_row(who, job, detail, None) };
        let (check, key) = (&roll.check, roll.check.key);
        if key.task.is_blind() && !view.is_dm() {
            return roll_row(who, job, detail, Some(span("die blind", "blind")));
        }
        let bare = voice.world.member(key.who).is_some_and(|member| member.sheet.gives_bare_die);
        let range = if bare {
            1..=check.sides().into()
        } else {
            (*Call::TOTALS.start()).into()..=(*Call::TOTALS.end()).into()
        };
        let value = Call::find(&self.input.calls, key).and_then(|call| call.entry).map(|entry| match entry {
            Entry::Die(face) => i32::from(face),
            Entry::Total(total) => total.into(),
        });
        let enter = move |model: &mut Model, value: Option<i32>| {
            let entry =
                value.map(|value| if bare { Entry::Die(value as u8) } else { Entry::Total(value as i16) });
            model.change_call(key, &|call| call.entry = entry);
        };
        // The app's dice, which an undo brought back, show as the number that a player would have called.
        let placeholder = match roll.thrown {
            Thrown::App { pair, spare } => plain(
                i16::from(check.keeping().face(pair, spare))
                    + if bare { 0 } else { check.modifier.unwrap_or(0).into() },
            ),
            _ => if bare { "die" } else { "roll" }.to_owned(),
        };
        let (roller, job_name) = (voice.name(key.who), voice.job(key));
        let label = format!("{roller}: {job_name}, {}", if bare { "die" } else { "total" });
        let unique = u32::from_le_bytes([key.who.0, key.task as u8, key.nth, key.about]) as usize;
        let class = if matches!(roll.thrown, Thrown::App { .. }) { "die kept" } else { "die" };
        let field = Field {
            class,
            ..Field::whole(&label, value, range, Rc::new(enter)).or(&placeholder).keyed(unique)
        };
        detail.push(field.mistake(model).node());
        let rule = view.is_dm().then(|| {
            let label = format!("Ruling on {roller}’s {job_name}");
            let content = vec![Icon::More.draw()];
            Button {
                class: "icon-button slim",
                content,
                action: Some(opens(Panel::Ruling(key, check.skill))),
                ..Button::default()
            }
            .named(&label)
            .draw()
        });
        roll_row(who, job, detail, Some(div("end", kids![rule, field.bare(model)])))
    }

    /// A card with a row for each roll that `wanted` picks out; nothing if there are none.
    pub fn roll_card(
        &self,
        wanted: &dyn Fn(RollKey) -> bool,
        note: &dyn Fn(&Roll) -> Option<String>,
    ) -> Option<Node> {
        let voice = self.table.voice;
        let row = |roll: &Roll| {
            let key = roll.check.key;
            let job = element(
                "SPAN",
                "job",
                kids![phrase(&Phrase::plain(voice.job(key)).about(reference::topic_of(key.task)))],
            );
            let mut words = self.explain(roll, None);
            note(roll).inspect(|note| words.say(note));
            // A group's rolls are all for one task, which the skill below already names.
            let job = if key.task == Task::Stealth { "".node() } else { job };
            self.row(&voice.name(key.who), job, kids![line("detail", &words)], Some(roll))
        };
        let list: Vec<Node> = self.rolls().filter(|roll| wanted(roll.check.key)).map(row).collect();
        (!list.is_empty()).then(|| rows(list))
    }
}

pub fn ruling(table: Table, key: RollKey, skill: Skill) -> Sheet {
    let Table { model, voice, .. } = table;
    let filling = Filling::of(table);
    let check = filling.as_ref().and_then(|filling| filling.roll(key)).map(|roll| &roll.check);
    let ruling = filling
        .as_ref()
        .and_then(|filling| Call::find(&filling.input.calls, key))
        .map(|call| call.ruling)
        .unwrap_or_default();
    let rule = move |model: &mut Model, change: &dyn Fn(&mut Ruling)| {
        model.change_call(key, &|call| change(&mut call.ruling))
    };
    let dc = check.and_then(|check| check.dc);
    let outcomes =
        [None, Some(Grade::Triumph), Some(Grade::Success), Some(Grade::NearMiss), Some(Grade::Failure)];
    let outcome = |grade| match grade {
        None => "As rolled",
        Some(Grade::Triumph) => "Succeeds by 5 or more",
        Some(Grade::NearMiss) => "Fails by less than 5",
        Some(Grade::Failure) => "Fails by 5 or more",
        Some(_) => "Succeeds",
    };
    let edges = [None, Some(Edge::Advantage), Some(Edge::Plain), Some(Edge::Disadvantage)];
    let most = i32::from(limits::MODIFIER);
    let dc_field = Stepper {
        value: ruling.dc.map(i32::from),
        range: 0..=limits::DC.into(),
        start: dc.unwrap_or(10).into(),
        key: 0,
    };
    let body = kids![
        check.map(|check| card(kids![line("", &voice.check(check))])),
        grid(kids![
            dc_field.draw(
                model,
                "DC",
                &dc.map(plain).unwrap_or_default(),
                Rc::new(move |model, dc| rule(model, &|ruling| ruling.dc = dc.map(|dc| dc as i16)))
            ),
            counter(model, "Bonus", ruling.bonus.into(), -most..=most, move |model, bonus| rule(
                model,
                &|ruling| ruling.bonus = bonus as i8
            )),
            select(
                "Skill",
                &Skill::ALL,
                |skill| names::skill(skill).to_owned(),
                ruling.skill.unwrap_or(skill),
                move |model, skill| rule(model, &|ruling| ruling.skill = Some(skill))
            ),
            select(
                "Advantage",
                &edges,
                |edge| edge.map_or("By the rules", effects::edge).to_owned(),
                ruling.edge,
                move |model, edge| rule(model, &|ruling| ruling.edge = edge)
            ),
            dc.map(|_| select(
                "Outcome",
                &outcomes,
                |grade| outcome(grade).to_owned(),
                ruling.outcome,
                move |model, grade| rule(model, &|ruling| ruling.outcome = grade)
            )),
        ]),
        dc.is_none().then(|| hint(
            "This roll has no DC. To decide its outcome, type the total that you want in its box."
        )),
        quiet("Clear the ruling", move |model| rule(model, &|ruling| *ruling = Ruling::default())),
    ];
    Sheet::new(&format!("{}: {}", voice.name(key.who), voice.job(key)), body).done()
}
