//! A table with a device, which finds controls by their words and runs the worker's errands at once.

use std::cell::Cell;
use std::rc::Rc;
use wayfare::app::errand::{Errand, Runner};
use wayfare::app::forms::{self, Action, Part, RollRow, StepForm, TextBox, controls};
use wayfare::app::{App, Device, Dial, Intent, News, Panel, Preparation, Request};
use wayfare::formats::parcel::Holds;
use wayfare::formats::save::Save;
use wayfare::formats::shelf::{MemoryShelf, NotWritten, Shelf};
use wayfare::journey::Journey;
use wayfare::rules::*;

pub const ADA: MemberId = MemberId(0);
pub const BRAM: MemberId = MemberId(1);

pub struct Phone {
    pub shelf: MemoryShelf,
    /// The characters that storage can hold.
    pub room: Cell<usize>,
    /// After so many writes and removals the tab is as good as closed.
    pub changes_left: Cell<usize>,
    pub release: Cell<u32>,
    pub last_random: Cell<u64>,
}

impl Phone {
    pub fn with(shelf: MemoryShelf) -> Rc<Self> {
        Rc::new(Self {
            shelf,
            room: usize::MAX.into(),
            changes_left: usize::MAX.into(),
            release: 1.into(),
            last_random: 7.into(),
        })
    }

    pub fn used(&self) -> usize {
        self.shelf.keys().iter().map(|key| key.len() + self.shelf.get(key).unwrap().len()).sum()
    }

    fn is_open(&self) -> bool {
        self.changes_left.replace(self.changes_left.get().saturating_sub(1)) > 0
    }
}

impl Shelf for Phone {
    fn get(&self, key: &str) -> Option<String> {
        self.shelf.get(key)
    }

    fn set(&self, key: &str, text: &str) -> Result<(), NotWritten> {
        let freed = self.get(key).map_or(0, |old| key.len() + old.len());
        let fits =
            self.room.get() == usize::MAX || self.used() - freed + key.len() + text.len() <= self.room.get();
        if fits && self.is_open() { self.shelf.set(key, text) } else { Err(NotWritten) }
    }

    fn remove(&self, key: &str) {
        if self.is_open() {
            self.shelf.remove(key);
        }
    }

    fn keys(&self) -> Vec<String> {
        self.shelf.keys()
    }
}

impl Device for Phone {
    fn now(&self) -> u32 {
        0
    }

    fn random(&self) -> u64 {
        self.last_random.set(self.last_random.get() + 1);
        self.last_random.get()
    }

    fn home_address(&self) -> String {
        "http://127.0.0.1/".to_owned()
    }

    fn release(&self) -> u32 {
        self.release.get()
    }

    fn can_keep_awake(&self) -> bool {
        true
    }
}

/// Ada and Bram, who have no modifiers, on one stage.
pub fn two_on(rule_set: RuleSetId, miles: i64, terrain: TerrainId, way: Way) -> Setup {
    let mut setup = Setup::new(rule_set);
    let sheet = |name| Sheet {
        hit_dice: HitDice::of(3, 8),
        max_hit_points: Some(20),
        ..Sheet::named(name, Kind::Character)
    };
    setup.party = vec![Member::new(ADA, sheet("Ada")), Member::new(BRAM, sheet("Bram"))];
    setup.route.stages.push(Stage { way, ..Stage::new(Distance::miles(miles), terrain) });
    setup.supplies.packed = 20;
    setup
}

pub struct Table {
    pub phone: Rc<Phone>,
    pub app: App,
    runner: Runner,
    /// The ticket of a forecast's next slice, which waits until the table does something else.
    slice: Option<u32>,

    /// While this holds, the locks that are asked for are only noted.
    pub waits_for_locks: bool,
    pub locks: Vec<String>,
    /// What the app has asked of the line, and nobody has carried yet.
    pub dialled: Vec<Dial>,
    pub darkroom: Vec<wayfare::app::maps::pictures::Darkroom>,
}

impl Table {
    pub fn at(phone: &Rc<Phone>, fragment: &str) -> Self {
        let mut table = Self {
            phone: phone.clone(),
            app: App::new(phone.clone(), None),
            runner: Runner::default(),
            slice: None,
            waits_for_locks: false,
            locks: Vec::new(),
            dialled: Vec::new(),
            darkroom: Vec::new(),
        };
        table.hear(News::Address(fragment.to_owned()));
        table
    }

    pub fn of(setup: Setup) -> Self {
        Self::seeded(setup, 1)
    }

    pub fn seeded(setup: Setup, seed: u64) -> Self {
        let phone = Phone::with(MemoryShelf::default());
        Save::new("a1".into(), "A journey".into(), Holds::Journey, Journey::begin(setup, seed).unwrap())
            .write(&*phone, 0)
            .unwrap();
        Self::at(&phone, "#/journey/a1")
    }

    pub fn on_the_road() -> Self {
        Self::of(two_on(RuleSetId::Expanded, 100, TerrainId::FARMLAND, Way::Road))
    }

    pub fn in_the_forest() -> Self {
        Self::of(two_on(RuleSetId::Expanded, 60, TerrainId::LIGHT_FOREST, Way::Wild))
    }

    pub fn blank(fragment: &str) -> Self {
        Self::at(&Phone::with(MemoryShelf::default()), fragment)
    }

    pub fn sample(rule_set: RuleSetId) -> Self {
        let mut table = Self::blank("");
        table.send(Intent::Prepare(Preparation::Sample(rule_set)));
        table
    }

    pub fn reload(&mut self) {
        *self = Self::at(&self.phone, &self.app.address.fragment());
    }

    pub fn hear(&mut self, news: News) {
        let (slice, requests) = (self.slice.take(), self.app.hear(news));
        self.carry_out(requests);
        slice.inspect(|&ticket| self.run(ticket, Errand::Refine));
    }

    pub fn send(&mut self, intent: Intent) {
        let intent = serde_json::from_str(&serde_json::to_string(&intent).unwrap()).unwrap();
        let (slice, requests) = (self.slice.take(), self.app.act(self.app.actor(), intent));
        self.carry_out(requests);
        slice.inspect(|&ticket| self.run(ticket, Errand::Refine));
    }

    /// A forecast's slice is a few runs.
    fn run(&mut self, ticket: u32, errand: Errand) {
        let runs = Cell::new(3);
        let answer = self.runner.run(errand, &|| runs.replace(runs.get() - 1) > 0);
        let requests = self.app.hear(News::Answer(ticket, answer));
        self.carry_out(requests);
    }

    pub fn wait_for_the_forecast(&mut self) {
        while let Some(ticket) = self.slice.take() {
            self.run(ticket, Errand::Refine);
        }
    }

    fn carry_out(&mut self, requests: Vec<Request>) {
        for request in requests {
            if let Request::LoadSeats = request {
                self.hear(News::SeatCode(Some(wayfare::app::seats::SEAT_CODE)));
            } else if let Request::LoadMaps = request {
                self.hear(News::MapCode(Some(wayfare::app::maps::MAP_CODE)));
            } else if let Request::Darkroom(order) = request {
                self.darkroom.push(order);
            } else if let Request::Dial(dial) = request {
                self.dialled.push(dial);
            } else if let Request::Lock(lock) = request {
                if self.waits_for_locks { self.locks.push(lock) } else { self.hear(News::Locked(lock)) }
            } else if let Request::Errand(ticket, Errand::Refine) = request {
                self.slice = Some(ticket);
            } else if let Request::Errand(ticket, errand) = request {
                self.run(ticket, errand);
            }
        }
    }

    pub fn state(&self) -> State {
        self.app.view().unwrap().state().clone()
    }

    pub fn journey(&self) -> Journey {
        Save::load(&*self.phone, self.app.address.journey().unwrap()).unwrap().journey
    }

    pub fn input(&self) -> Input {
        self.app.draft().unwrap().input.clone()
    }

    pub fn step(&self) -> StepForm {
        self.app.viewing(forms::step_form).unwrap()
    }

    /// The parts and the main button of the panel, or else of the screen.
    pub fn form(&self) -> (Vec<Part>, Option<Action>) {
        match (forms::sheet(&self.app), forms::setup_form(&self.app)) {
            _ if self.app.maps.editor.is_some() => {
                let sheet = forms::editor::sheet(&self.app);
                (sheet.parts, sheet.main)
            }
            (Some(sheet), _) => (sheet.parts, sheet.main),
            (_, Some(form)) => (form.parts, Some(form.main)),
            _ => self.app.viewing(forms::step_form).map(|form| (form.parts, form.main)).unwrap_or_default(),
        }
    }

    /// All the words on the panel, or else on the screen.
    pub fn text(&self) -> String {
        fn read(part: &Part) -> Vec<String> {
            let all = |parts: &[Part]| parts.iter().flat_map(read).collect();
            match part {
                Part::Heading(title, beside) => vec![title.clone(), beside.clone().unwrap_or_default().text],
                Part::Subheading(title, _) | Part::Title(title, _) => vec![title.clone()],
                Part::Text(_, line) => vec![line.text()],
                Part::Toggle(action) | Part::Button(action) | Part::Link(action) | Part::Entry(action) => {
                    vec![action.words.clone(), action.detail.clone()]
                }
                Part::Roll(row) => [vec![row.who.clone(), row.detail.text()], all(&row.within)].concat(),
                Part::Gauges(gauges) => {
                    gauges.iter().map(|gauge| format!("{} {}", gauge.value, gauge.label)).collect()
                }
                Part::Report(report, _) => {
                    let lines = report
                        .rows
                        .iter()
                        .map(|row| &row.detail)
                        .chain(&report.changes)
                        .chain(&report.sheets);
                    [&report.title, &report.when, &report.aloud]
                        .into_iter()
                        .cloned()
                        .chain(lines.map(|line| line.text()))
                        .collect()
                }
                Part::Group(_, inside) | Part::Fold(_, inside) => all(inside),
                _ => Vec::new(),
            }
        }
        self.form().0.iter().flat_map(read).collect::<Vec<_>>().join("\n")
    }

    #[track_caller]
    pub fn shows(&self, words: &[&str]) {
        let text = self.text();
        words.iter().for_each(|words| assert!(text.contains(words), "no {words:?} in {text:?}"));
    }

    pub fn main_words(&self) -> String {
        self.form().1.unwrap().words
    }

    #[track_caller]
    pub fn main(&mut self) {
        self.send(self.form().1.unwrap().intent.unwrap());
        assert_eq!(self.app.error, None);
    }

    /// Presses the main button, with that total for every roll, until it bears these words.
    #[track_caller]
    pub fn play_until(&mut self, words: &str, total: i16) {
        for _ in 0..40 {
            if self.main_words() == words {
                return;
            }
            self.call_all(total);
            self.main();
        }
        panic!("the main button never came to {words}");
    }

    #[track_caller]
    pub fn press(&mut self, words: &str) {
        let parts = self.form().0;
        let found = controls(&parts)
            .0
            .into_iter()
            .find(|action| action.label.as_ref().unwrap_or(&action.words) == words);
        self.send(found.unwrap_or_else(|| panic!("nothing says {words}")).intent.clone().unwrap());
    }

    #[track_caller]
    pub fn options(&self, label: &str) -> Vec<Action> {
        fn find(parts: &[Part], label: &str) -> Option<Vec<Action>> {
            parts.iter().find_map(|part| match part {
                Part::Choice(choice) if choice.label == label => Some(choice.options.clone()),
                Part::Group(_, inside) | Part::Fold(_, inside) => find(inside, label),
                Part::Stage(row) => find(&row.fields, label),
                Part::Roll(row) => {
                    let RollRow { job, within, .. } = &**row;
                    find(job.as_slice(), label).or_else(|| find(within, label))
                }
                _ => None,
            })
        }
        find(&self.form().0, label).unwrap_or_else(|| panic!("no choice is called {label}"))
    }

    #[track_caller]
    pub fn choose(&mut self, label: &str, words: &str) {
        self.send(
            self.options(label).into_iter().find(|option| option.words == words).unwrap().intent.unwrap(),
        );
    }

    #[track_caller]
    pub fn chosen(&self, label: &str) -> String {
        self.options(label).into_iter().find(|option| option.is_on).unwrap().words
    }

    pub fn is_on(&self, words: &str) -> bool {
        controls(&self.form().0).0.iter().any(|action| action.words == words && action.is_on)
    }

    pub fn boxes(&self) -> Vec<TextBox> {
        controls(&self.form().0).1.into_iter().cloned().collect()
    }

    #[track_caller]
    pub fn text_box(&self, label: &str) -> TextBox {
        self.boxes()
            .into_iter()
            .find(|text_box| text_box.label == label)
            .unwrap_or_else(|| panic!("no box is called {label}"))
    }

    /// Types key by key, and moves on.
    #[track_caller]
    pub fn fill(&mut self, label: &str, text: &str) {
        let field = self.text_box(label).field;
        for (end, _) in text.char_indices().chain([(text.len(), ' ')]) {
            self.send(Intent::Type(field, text[..end].to_owned()));
        }
        self.send(Intent::Leave(field));
    }

    /// The label and the text of each box for a die.
    pub fn dice(&self) -> Vec<(String, String)> {
        let dice = self.boxes().into_iter().filter(|text_box| text_box.label.ends_with(", total"));
        dice.map(|text_box| (text_box.label, text_box.text)).collect()
    }

    pub fn call_all(&mut self, total: i16) {
        for text_box in self.boxes().into_iter().filter(|text_box| text_box.label.ends_with(", total")) {
            self.send(Intent::Type(text_box.field, total.to_string()));
            self.send(Intent::Leave(text_box.field));
        }
    }

    pub fn note(&mut self, text: &str) {
        self.send(Intent::open(Panel::Note(String::new(), false)));
        self.fill("Note", text);
        self.main();
    }

    pub fn notes(&self) -> Vec<String> {
        self.journey().done().iter().filter_map(|step| Some(step.note()?.0.to_owned())).collect()
    }

    /// Goes from a leg's result to the form of the break.
    pub fn take_a_break(&mut self) {
        self.send(Intent::ReadOn);
    }

    pub fn undo(&mut self, times: usize) {
        (0..times).for_each(|_| self.send(Intent::Undo));
    }

    pub fn interrupt(&mut self, stretch: &str, hour: &str) {
        self.send(self.step().interrupt.unwrap().intent.unwrap());
        self.choose(stretch, hour);
        if self.main_words() == "Roll the watch" {
            self.main();
        }
    }
}
