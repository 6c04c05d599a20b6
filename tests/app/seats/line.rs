//! A DM's device and some seats, on a line that carries what a test lets it.

use crate::table::*;
use wayfare::app::seats::SeatIntent;
use wayfare::app::*;
use wayfare::formats::shelf::MemoryShelf;
use wayfare::rules::MemberId;

#[derive(Clone)]
pub struct Letter {
    pub from: usize,
    pub to: usize,
    pub bytes: Vec<u8>,
}

/// The DM's device is the first. A peer's name is its place.
pub struct Line {
    pub devices: Vec<Table>,
    pub fragment: String,
    pub in_flight: Vec<Letter>,
    pub delivered: Vec<Letter>,
}

impl Line {
    pub fn of(mut dm: Table) -> Self {
        dm.send(Intent::open(Panel::Seats));
        dm.main();
        let fragment = dm.app.link.clone().unwrap().replace("http://127.0.0.1/", "");
        dm.send(Intent::Close);
        Self { devices: vec![dm], fragment, in_flight: Vec::new(), delivered: Vec::new() }
    }

    pub fn seating(dm: Table, members: &[MemberId]) -> Self {
        let mut line = Self::of(dm);
        for &who in members {
            let seat = line.join();
            line.ask(seat, SeatIntent::Hold(who, true));
        }
        line
    }

    pub fn dm(&mut self) -> &mut Table {
        &mut self.devices[0]
    }

    /// Another phone accepts the invitation. Returns its place.
    pub fn join(&mut self) -> usize {
        let phone = Phone::with(MemoryShelf::default());
        phone.last_random.set(41 * self.devices.len() as u64);
        self.devices.push(Table::at(&phone, &self.fragment));
        self.devices
            .last_mut()
            .unwrap()
            .send(forms::lobby(&Table::at(&phone, &self.fragment).app).main.unwrap().intent.unwrap());
        self.wait(1);
        self.devices.len() - 1
    }

    pub fn collect(&mut self) {
        let count = self.devices.len();
        for (from, device) in self.devices.iter_mut().enumerate() {
            for dial in device.dialled.drain(..) {
                let Dial::Send(peer, bytes) = dial else { continue };
                let hears =
                    |to: &usize| *to != from && peer.as_ref().is_none_or(|peer| *peer == to.to_string());
                self.in_flight.extend((0..count).filter(hears).map(|to| Letter {
                    from,
                    to,
                    bytes: bytes.clone(),
                }));
            }
        }
    }

    pub fn deliver(&mut self, letter: Letter) {
        self.devices[letter.to]
            .hear(News::Line(Heard::Message(letter.from.to_string(), letter.bytes.clone())));
        self.delivered.push(letter);
    }

    pub fn flush(&mut self) {
        self.collect();
        while !self.in_flight.is_empty() {
            let letter = self.in_flight.remove(0);
            self.deliver(letter);
            self.collect();
        }
    }

    pub fn tick(&mut self) {
        self.devices.iter_mut().for_each(|device| device.hear(News::Line(Heard::Tick { has_relay: true })));
    }

    pub fn wait(&mut self, seconds: u32) {
        for _ in 0..seconds {
            self.tick();
            self.flush();
        }
    }

    pub fn at(&mut self, device: usize, act: impl FnOnce(&mut Table)) {
        act(&mut self.devices[device]);
        self.flush();
    }

    pub fn ask(&mut self, seat: usize, intent: SeatIntent) {
        self.at(seat, |seat| seat.send(Intent::from_a_seat(intent)));
    }

    pub fn error(&self, seat: usize) -> &str {
        self.devices[seat].app.error.as_deref().unwrap_or_default()
    }

    #[track_caller]
    pub fn assert_in_step(&self) {
        let (journey, input) =
            (self.devices[0].journey().for_players(0).unwrap(), self.devices[0].app.draft().ok());
        for seat in &self.devices[1..] {
            let view = seat.app.view().unwrap();
            assert_eq!(view.state(), journey.state());
            assert!(
                view.passages(0..u16::MAX).map(|passage| passage.step).eq(journey.done().iter().cloned())
            );
            let command = |input: &wayfare::rules::Input| input.for_players().unwrap().command;
            assert_eq!(
                seat.app.draft().ok().map(|draft| command(&draft.input)),
                input.map(|draft| command(&draft.input))
            );
        }
    }
}
