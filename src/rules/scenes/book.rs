//! The ready-made scenes of `data/scenes.txt`.

use super::{Place, Scene, SceneKind};
use std::sync::{LazyLock, OnceLock};

/// As a table's row or a pin's text: any ready-made scene that fits.
pub const READY_MADE: &str = "[ready-made]";

/// One ready-made scene, with all that it takes to choose it.
pub struct Page {
    pub title: &'static str,
    pub text: &'static str,
    pub kind: SceneKind,
    pub places: Vec<Place>,
    pub by_night: bool,
    scene: OnceLock<Scene>,
}

pub static BOOK: LazyLock<Vec<Page>> = LazyLock::new(|| {
    let texts = include_str!("../../../data/scenes.txt").split("\n\n").filter(|text| text.starts_with('#'));
    let page = |text: &'static str| {
        let Scene { kind, places, by_night, .. } = Scene::read(text.split("\nread:").next().unwrap_or(text));
        let title = Scene::headline(text).unwrap_or_default();
        Page { title, text, kind, places, by_night, scene: OnceLock::new() }
    };
    texts.map(page).collect()
});

impl Page {
    /// The text that stands for it in a journey.
    pub fn heading(&self) -> String {
        format!("# {}", self.title)
    }

    /// With its dice unrolled. It is read once, since a forecast meets it thousands of times.
    pub(super) fn scene(&self) -> &Scene {
        self.scene.get_or_init(|| Scene::read(self.text))
    }

    pub fn named(heading: &str) -> Option<&'static Self> {
        let title = heading.strip_prefix("# ").filter(|title| !title.contains('\n'))?;
        BOOK.iter().find(|page| page.title == title)
    }
}
