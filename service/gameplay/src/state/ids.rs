//! The numbers of states, overlays and actions, and the names of the built-in ones.

use serde::{Deserialize, Serialize};

/// A number in one of the append-only tables of [`Names`](super::Names).
pub trait Id: Copy + PartialEq {
    /// What the table lists, for messages.
    const WHAT: &'static str;
    /// The built-in names, numbered from 0.
    const BUILT_IN: &'static [&'static str];
    /// The number of the first name that a tuning adds.
    const FIRST_ADDED: u8;
    /// How many names a session's tunings may add.
    const MAX_ADDED: u8;

    /// The id with a number, which a table may or may not know.
    fn from_number(number: u8) -> Self;

    /// The number, which never changes within a session.
    fn number(self) -> u8;
}

macro_rules! ids {
    (
        $(#[$attribute:meta])*
        pub struct $name:ident($what:literal, added from $first:literal, at most $most:literal) {
            $($constant:ident = $text:literal,)*
        }
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub struct $name(u8);

        const _: () = {
            #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
            enum Position {$($constant),*}

            impl $name {$(
                #[doc = concat!("The built-in `", $text, "`.")]
                pub const $constant: Self = Self(Position::$constant as u8);
            )*}
        };

        impl Id for $name {
            const WHAT: &'static str = $what;
            const BUILT_IN: &'static [&'static str] = &[$($text),*];
            const FIRST_ADDED: u8 = $first;
            const MAX_ADDED: u8 = $most;

            fn from_number(number: u8) -> Self {
                Self(number)
            }

            fn number(self) -> u8 {
                self.0
            }
        }
    };
}

ids! {
    /// What an actor is doing. It is in exactly one state at a time.
    pub struct State("state", added from 128, at most 100) {
        IDLE = "idle",
        WALKING = "walking",
        JOGGING = "jogging",
        SPRINTING = "sprinting",
        CROUCHING = "crouching",
        CRAWLING = "crawling",
        SITTING = "sitting",
        VAULTING = "vaulting",
        CLIMBING = "climbing",
        SLIDING = "sliding",
        INTERACTING = "interacting",
        INSPECTING = "inspecting",
        IN_INVENTORY = "in_inventory",
        IN_JOURNAL = "in_journal",
        IN_PAUSE_MENU = "in_pause_menu",
        IN_DIALOGUE = "in_dialogue",
        IN_CUTSCENE = "in_cutscene",
        SWING_MELEE = "swing_melee",
        AIMING_FIREARM = "aiming_firearm",
        FIRING_FIREARM = "firing_firearm",
        RELOADING = "reloading",
        DEPLOYING_SHIELD = "deploying_shield",
        HIDING = "hiding",
        PEEKING = "peeking",
        GRABBING_OBJECT = "grabbing_object",
        USING_OBJECT = "using_object",
        DEAD = "dead",
        IN_VOID_SPACE = "in_void_space",
        IN_PUZZLE = "in_puzzle",
        IN_TRIAL_SCENARIO = "in_trial_scenario",
        IN_MAIN_MENU = "in_main_menu",
        LOADING = "loading",
        DRAGGING_CORPSE = "dragging_corpse",
        HOLDING_BREATH = "holding_breath",
        INJURED = "injured",
        STAGGERED = "staggered",
        KNOCKED_DOWN = "knocked_down",
        EXHAUSTED = "exhausted",
        PANICKED = "panicked",
        PUSHING_OBJECT = "pushing_object",
        AIMING_THROWABLE = "aiming_throwable",
        THROWING_ITEM = "throwing_item",
        USING_CONSUMABLE = "using_consumable",
        IN_PHOTO_MODE = "in_photo_mode",
        CUSTOM_ACTION = "custom_action",
    }
}

ids! {
    /// The pose of the upper body, which the engine lays over its locomotion.
    pub struct Overlay("overlay", added from 128, at most 100) {
        EMPTY = "empty",
        FLASHLIGHT = "flashlight",
        MELEE_ONE_HANDED = "melee_one_handed",
        MELEE_TWO_HANDED = "melee_two_handed",
        PISTOL = "pistol",
        SHOTGUN = "shotgun",
        RIFLE = "rifle",
        SHIELD = "shield",
        SHIELD_AND_MELEE = "shield_and_melee",
        SHIELD_AND_PISTOL = "shield_and_pistol",
        DUAL_WIELD = "dual_wield",
        INSPECT = "inspect",
        DUAL_HAND_FLASHLIGHT_MELEE = "dual_hand_flashlight_melee",
        INJURED = "injured",
        THROWABLE = "throwable",
        CONSUMABLE = "consumable",
        TWO_HANDED_HEAVY = "two_handed_heavy",
        EMPTY_HANDS_RAISED = "empty_hands_raised",
    }
}

ids! {
    /// Something that an actor may or may not do. Its number is its bit in an
    /// [`ActionSet`](super::ActionSet).
    pub struct Action("action", added from 43, at most 200) {
        WALK = "Action.Move.Walk",
        SPRINT = "Action.Move.Sprint",
        CROUCH = "Action.Move.Crouch",
        CRAWL = "Action.Move.Crawl",
        JUMP = "Action.Move.Jump",
        SIT = "Action.Move.Sit",
        STAND_UP = "Action.Move.StandUp",
        VAULT = "Action.Traversal.Vault",
        CLIMB = "Action.Traversal.Climb",
        SLIDE = "Action.Traversal.Slide",
        HIDE = "Action.Hide.Enter",
        PEEK = "Action.Hide.Peek",
        LEAVE_HIDING = "Action.Hide.Exit",
        INTERACT_HOLD = "Action.Interact.Hold",
        INTERACT = "Action.Interact.Instant",
        OPEN_INVENTORY = "Action.Inventory.Open",
        CLOSE_INVENTORY = "Action.Inventory.Close",
        EQUIP = "Action.Inventory.Equip",
        USE_ITEM = "Action.Inventory.UseItem",
        FIRE = "Action.Weapon.Fire",
        AIM = "Action.Weapon.Aim",
        RELOAD = "Action.Weapon.Reload",
        MELEE = "Action.Weapon.Melee",
        BLOCK = "Action.Weapon.Block",
        START_DIALOGUE = "Action.Dialogue.Start",
        CHOOSE_DIALOGUE = "Action.Dialogue.Choose",
        PLAY_CUTSCENE = "Action.Cutscene.Play",
        SKIP_CUTSCENE = "Action.Cutscene.Skip",
        HOLD_BREATH = "Action.HoldBreath",
        GRAB = "Action.Grab.PhysicsObject",
        USE_PUZZLE = "Action.Puzzle.Use",
        USE_CONSUMABLE = "Action.Consumable.Use",
        OPEN_PAUSE = "Action.Pause.Open",
        CLOSE_PAUSE = "Action.Pause.Close",
        OPEN_JOURNAL = "Action.Journal.Open",
        OPEN_SETTINGS = "Action.Settings.Open",
        RETURN_TO_MAIN_MENU = "Action.MainMenu.Return",
        OPEN_QUEST_LOG = "Action.QuestLog.Open",
        OPEN_MAP = "Action.Map.Open",
        AIM_THROWABLE = "Action.Throwable.Aim",
        THROW = "Action.Throwable.Throw",
        ENTER_PHOTO_MODE = "Action.PhotoMode.Enter",
        EXIT_PHOTO_MODE = "Action.PhotoMode.Exit",
    }
}
