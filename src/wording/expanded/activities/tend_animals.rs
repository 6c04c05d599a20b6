//! Tend to your Animals.

use super::*;

pub struct Words;

impl ActivityWords for Words {
    const NAME: &str = "Tend to your Animals";
    const BRIEF: &str = "Animals";
    const TOPIC: &str = "animals";
    const CHORE_REASON: &str = "spares the animals their save";

    fn entry(_: Voice) -> Option<Topic> {
        Some(Topic::new(Self::TOPIC, "Tend to your Animals",
            "T Roll Animal Handling against the Navigation DC, 5 higher for animals of a strange kind. After a failure each animal must make a Constitution save to get its long rest.
             R They save as well if nobody has tended them since the last long rest. The dark does not count toward the DC."))
    }
}
