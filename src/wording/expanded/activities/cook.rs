//! Cook Hearty Meal.

use super::*;
use crate::rules::expanded::COOK_DC;

pub struct Words;

impl ActivityWords for Words {
    const NAME: &str = "Cook Hearty Meal";
    const BRIEF: &str = "Cook";
    const TOPIC: &str = "cook";
    const CHORE_REASON: &str = "there is fresh food, and hit dice to win back";

    fn entry(_: Voice) -> Option<Topic> {
        Some(Topic::new(Self::TOPIC, "Cook Hearty Meal", &format!(
            "T Roll cook’s utensils at DC {COOK_DC}, with one fresh ration a diner. Half as much again gives advantage, and as little as half gives disadvantage. A success gives each diner a quarter of their hit dice, at least 1, once between long rests. A total of 5 or less wastes the food.
             R All the rations go into the pot. The meal feeds as many for the day as it had rations, and the others eat from the packs. Its hit dice come back at once, and can be spent in the same rest.")))
    }
}
