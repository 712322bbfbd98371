//! How a bot behaves.

use crate::setting::settings;

settings! {
    /// How a bot behaves.
    pub struct AiSettings {
        /// How far it sees an enemy. Targets that the engine names are known at any distance.
        sight_range_m: f64 = "sight_range_cm", 4000.0, 0.0..=1e6;
        /// How long it remembers an enemy that is out of sight.
        memory_s: f64 = "memory_s", 10.0, 0.0..=3600.0;
        /// With no enemy known, it goes to look for one, as if it knew where they all were.
        hunt: bool = "hunt", false;

        /// A node must be further than this from every threat, and from every node that an enemy
        /// holds.
        min_cover_distance_m: f64 = "min_cover_distance_cm" | "MinCoverDistance",
            500.0, 0.0..=100_000.0;
        /// The longest path that it takes to a node.
        max_travel_m: f64 = "max_travel_cm" | "MaxTravelDistance", 1500.0, 0.0..=100_000.0;
        /// A node is picked only if it lies within this angle of where each threat faces.
        threat_facing_deg: f64 = "threat_facing_deg", 110.0, 0.0..=180.0;
        /// Among nodes that protect alike, it picks at random from those whose paths are within
        /// this of the shortest.
        near_equal_m: f64 = "near_equal_cm", 100.0, 0.0..=100_000.0;

        /// The shortest time for which it hides.
        hide_min_s: f64 = "hide_min_s" | "HideSecondsMin", 1.5, 0.0..=600.0;
        /// The longest time for which it hides.
        hide_max_s: f64 = "hide_max_s" | "HideSecondsMax", 3.0, 0.0..=600.0;
        /// The shortest attack.
        attack_min_s: f64 = "attack_min_s" | "AttackSecondsMin", 2.0, 0.1..=600.0;
        /// The longest attack.
        attack_max_s: f64 = "attack_max_s" | "AttackSecondsMax", 4.0, 0.1..=600.0;
        /// The fewest attacks from a `crouch_and_peek` node.
        peeks_min: u32 = "peeks_min" | "PeakTimesMin", 1, 1.0..=100.0;
        /// The most attacks from a `crouch_and_peek` node.
        peeks_max: u32 = "peeks_max" | "PeakTimesMax", 3, 1.0..=100.0;
        /// An attack from hiding ends early once the bot has lost this much health in it, except at
        /// a `crouch_once` node. With 0, damage ends neither an attack nor hiding.
        flinch_damage: f64 = "flinch_damage", 20.0, 0.0..=1e9;
        /// It leaves a node from which it can hit nobody, for a place from which it can. A node
        /// can say otherwise for itself.
        get_line_of_sight_position: bool = "get_line_of_sight_position", true;

        /// How long it takes to open fire on a target that has come into sight. Coming out of
        /// hiding, it fires at once at a target that is where it expected.
        reaction_s: f64 = "reaction_s", 0.5, 0.0..=60.0;
        /// How far its aim wanders from the target, before the weapon's own spread.
        aim_error_deg: f64 = "aim_error_deg", 2.0, 0.0..=45.0;
        /// On its way somewhere, it fires only at targets nearer than this.
        fire_on_the_move_m: f64 = "fire_on_the_move_cm", 500.0, 0.0..=1e6;
    }
}
