//! How the party's work decides the way in which a scene opens.

use super::text_dice::rolled;
use super::{Page, Scene, SceneKind, Threat, drawing};
use crate::rules::{
    Alert, Change, Interruption, Lookout, MemberId, Refusal, Scout, Stance, State, Turn, limits,
};
use rand::RngExt;
use serde::{Deserialize, Serialize};

/// What finding something takes of anyone but a scout, beyond its DC.
const BY_CHANCE: i16 = 5;
/// One threat in so many meets somebody who is away from the group.
const ALONE_ONE_IN: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Defence {
    Hidden,
    Traps,
    Defendable,
}

/// A scene that has sprung, as only the DM knows it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Drawn {
    /// With its dice rolled; or the heading of a ready-made one.
    pub text: String,
    /// What a ready-made one's dice came to.
    pub numbers: Vec<i32>,
    /// A night threat's total against each defence, and the DC.
    pub siege: Vec<(Defence, i16, i16)>,
}

impl Drawn {
    /// The whole text, with its dice rolled.
    pub fn whole(&self) -> String {
        let (page, mut numbers) = (Page::named(&self.text), self.numbers.iter());
        page.map_or_else(
            || self.text.clone(),
            |page| rolled(page.text, &mut |_| numbers.next().copied().unwrap_or(2)),
        )
    }

    pub fn scene(&self) -> Scene {
        if self.numbers.is_empty() { Scene::read(&self.text) } else { Scene::read(&self.whole()) }
    }

    /// Tells scenes apart by their titles.
    pub(in crate::rules) fn mark_of(title: &str) -> u32 {
        adler2::adler32_slice(title.as_bytes())
    }

    pub(in crate::rules) fn mark(&self) -> u32 {
        Self::mark_of(Scene::headline(&self.text).unwrap_or_default())
    }

    fn fails(&self, defence: Defence) -> bool {
        self.siege.iter().any(|&(other, total, dc)| other == defence && total < dc)
    }
}

/// Something that the party's work made of a scene.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Circumstance {
    /// They saw it first, so the party can go round.
    Scouted(MemberId),
    Found(MemberId),
    /// By the party's Sneak or Stealth. Unseen, it can slip by.
    Unseen(bool),
    /// It meets that member away from the group.
    Alone(MemberId),
    Noticed(Vec<MemberId>),
    Surprised,
    Alarm,
    Trapped,
    KeptOut,
}

/// A scene as the players know it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Showing {
    /// Without anything that is the DM's; or the heading of a ready-made one.
    pub text: String,
    /// Whom its words name.
    pub star: MemberId,
    pub circumstances: Vec<Circumstance>,
}

impl Showing {
    pub fn scene(&self) -> Scene {
        Page::named(&self.text)
            .map_or_else(|| Scene::read(&self.text).for_players(), |page| page.scene().for_players())
    }

    pub fn mark(&self) -> u32 {
        Drawn::mark_of(Scene::headline(&self.text).unwrap_or_default())
    }

    pub fn has(&self, circumstance: &Circumstance) -> bool {
        self.circumstances.contains(circumstance)
    }

    pub fn alone(&self) -> Option<MemberId> {
        self.circumstances
            .iter()
            .find_map(|one| if let Circumstance::Alone(who) = one { Some(*who) } else { None })
    }
}

impl State {
    /// The scene that is open, as far as this state knows it. A plain line is only an event.
    pub fn scene(&self) -> Option<(&Showing, Scene)> {
        let showing = self.world.interruption.as_ref()?.scene.as_ref()?;
        Some((showing, self.secrets.scene.as_ref().map_or_else(|| showing.scene(), Drawn::scene)))
    }
}

/// A night threat's rolls against the camp, as far as it gets.
pub(super) fn siege(scene: &Scene, alert: &Alert, dice: &mut impl RngExt) -> Vec<(Defence, i16, i16)> {
    let Some(Threat { stealth, perception, rolls }) = scene.threat() else { return Vec::new() };
    let defences = [
        (Defence::Hidden, alert.find_dc, perception),
        (Defence::Traps, alert.traps_dc, perception),
        (Defence::Defendable, alert.enter_dc, stealth),
    ];
    let roll = |(defence, dc, score): (Defence, Option<i16>, i16)| {
        Some((defence, rolls.unwrap_or(dice.random_range(1..=20u32) as i16 + score - 10), dc?))
    };
    defences.into_iter().filter_map(roll).collect()
}

fn finder(turn: &Turn, scene: &Scene, alert: &Alert) -> Option<MemberId> {
    let dc = scene.spot.unwrap_or_else(|| turn.world().navigation_dc(turn.stage()));
    let scout = alert.scouts.iter().find(|scout| scout.reaches(scene.spot)).map(|scout| scout.who);
    let lookout =
        || alert.lookouts.iter().find(|lookout| lookout.notices(dc + BY_CHANCE)).map(|lookout| lookout.who);
    // The party cannot be stopped to roll for what it may then miss.
    let watcher = || alert.unrolled.iter().find(|check| turn.roll_unseen((*check).clone()) >= dc + BY_CHANCE);
    scout.or_else(lookout).or_else(|| Some(watcher()?.key.who))
}

pub(super) fn is_missed(turn: &Turn, scene: &Scene, drawn: &Drawn, alert: &Alert) -> bool {
    drawn.fails(Defence::Hidden) || scene.kind == SceneKind::Find && finder(turn, scene, alert).is_none()
}

fn meeting_a_threat(
    drawn: &Drawn,
    threat: Threat,
    alert: &Alert,
    alone: Option<MemberId>,
) -> Vec<Circumstance> {
    let unseen = alert.sneak.map(|sneak| sneak >= threat.perception).or(alert.unseen);
    let can_warn =
        |lookout: &&Lookout| alone.map_or(lookout.stance != Stance::Away, |who| who == lookout.who);
    let noticing = alert.lookouts.iter().filter(can_warn).filter(|lookout| lookout.notices(threat.stealth));
    let noticing: Vec<_> = noticing.map(|lookout| lookout.who).collect();
    let circumstances = [
        alone.map(Circumstance::Alone),
        (!noticing.is_empty()).then_some(Circumstance::Noticed(noticing)),
        unseen.filter(|_| alone.is_none()).map(Circumstance::Unseen),
        drawn.fails(Defence::Traps).then_some(Circumstance::Trapped),
        drawn.fails(Defence::Defendable).then_some(Circumstance::KeptOut),
        alert.alarm.filter(|_| alert.resting).map(|_| Circumstance::Alarm),
    ];
    circumstances.into_iter().flatten().collect()
}

fn showing(turn: &Turn, drawn: &Drawn, scene: &Scene, alert: &Alert) -> Showing {
    let mut dice = turn.nth_lots(b'O', drawn.mark() as u16);
    let mut any = |wanted: &dyn Fn(Stance) -> bool, one_in: u32| {
        let those: Vec<_> = alert.lookouts.iter().filter(|lookout| wanted(lookout.stance)).collect();
        those
            .get(dice.random_range(0..(those.len() as u32 * one_in).max(1)) as usize)
            .map(|lookout| lookout.who)
    };
    let star =
        any(&|stance| !matches!(stance, Stance::Down | Stance::Asleep), 1).or_else(|| any(&|_| true, 1));
    let alone =
        any(&|stance| stance == Stance::Away, ALONE_ONE_IN).filter(|_| scene.kind == SceneKind::Threat);
    let sees_first = |scout: &&Scout| {
        scout.ranges_ahead && scout.reaches(scene.spot) && alone.is_none_or(|who| who == scout.who)
    };
    let scouted = alert.scouts.iter().find(sees_first).map(|scout| Circumstance::Scouted(scout.who));
    let mut circumstances = Vec::from_iter(match scene.kind {
        SceneKind::Threat | SceneKind::Obstacle => scouted,
        SceneKind::Find => finder(turn, scene, alert).map(Circumstance::Found),
        SceneKind::Meeting | SceneKind::Quiet => None,
    });
    if let Some(threat) = scene.threat() {
        circumstances.extend(meeting_a_threat(drawn, threat, alert, alone));
        let is_no_warning =
            |one: &Circumstance| matches!(one, Circumstance::Alone(_) | Circumstance::Unseen(false));
        circumstances.extend(circumstances.iter().all(is_no_warning).then_some(Circumstance::Surprised));
    }
    let text =
        if Page::named(&drawn.text).is_some() { drawn.text.clone() } else { scene.for_players().write() };
    Showing { text, star: alone.or(star).unwrap_or(MemberId(0)), circumstances }
}

/// Tells the players of the scene that has sprung. A threat waits until the watch has been rolled.
pub(super) fn open(turn: &mut Turn, alert: &Alert) {
    let interruption = match turn.secrets().scene.as_ref().map(|drawn| (drawn, drawn.scene())) {
        Some((_, scene)) if scene.is_a_line() => {
            Interruption { event: scene.read, ..Interruption::default() }
        }
        Some((drawn, scene)) if scene.threat().is_none() || alert.unrolled.is_empty() => {
            Interruption { scene: Some(showing(turn, drawn, &scene, alert)), ..Interruption::default() }
        }
        _ => Interruption::default(),
    };
    turn.change(Change::Interrupted(interruption));
    drawing::after_opening(turn);
}

pub(in crate::rules) fn after_the_watch(turn: &mut Turn, alert: &Alert) {
    if turn.secrets().scene.as_ref().is_some_and(|drawn| drawn.scene().threat().is_some()) {
        open(turn, alert);
    }
}

/// The DM's own text takes the place of the open scene, or makes a scene of an interruption.
pub(in crate::rules) fn rewrite(turn: &mut Turn, text: &str, alert: &Alert) -> Result<(), Refusal> {
    turn.world().interruption.as_ref().ok_or(Refusal::NotNow)?;
    limits::scene(text)?;
    let wanted = drawing::Wanted { stages: [turn.stage(); 2], by_night: alert.resting, kind: &|_| true };
    let text = turn.settled(text, &wanted, &mut turn.scene_lots(b'A')).ok_or(Refusal::Nameless)?;
    drawing::show(turn, text, alert);
    Ok(())
}
