//! The keys of the tables in a tuning file.

use crate::setting::{Field, Shape, describe, settings};
use crate::state::Movement;

settings! {
    /// What being in a state means.
    pub(in crate::state) struct StateTraits {
        /// How vigorous the state is, for animation.
        intensity: f64 = "intensity", 0.5, 0.0..=1.0;
        /// The actor does more than stand or move about.
        in_action: bool = "in_action", true;
        /// The actor fights.
        in_combat: bool = "in_combat", false;
        /// What the state adds to the heart rate.
        heart_rate_rise_bpm: f64 = "heart_rate_rise_bpm", 0.0, -1000.0..=1000.0;
        /// An actor in cover leaves it.
        ends_cover: bool = "ends_cover", false;
        /// The actor cannot walk, sprint, jump or crouch.
        movement_blocked: bool = "movement_blocked", false;
        /// The actor counts as hindered. `movement` says how.
        movement_restricted: bool = "movement_restricted", false;
    }
}

settings! {
    /// The fields of a rule that are not lists.
    pub(super) struct RuleSettings {
        /// Refuse an actor with no stamina left.
        needs_stamina: bool = "needs_stamina", false;
        /// Refuse an actor whose weapons are hosted and who has none in hand.
        needs_weapon: bool = "needs_weapon", false;
        /// Refuse for this long after one of the rule's actions has ended, or a request was granted.
        cooldown_s: f64 = "cooldown_s", 0.0, 0.0..=86_400.0;
        /// What to tell the player on a refusal.
        reason: String = "reason" | "BlockReason", "";
        /// The lowest is asked first, and so gives the reason. Equals go by the order of writing.
        priority: f64 = "priority" | "Priority", 100.0, -1e6..=1e6;
    }
}

macro_rules! fields {
    ($all:ident {$( $(#[doc = $doc:literal])+ $name:ident = $($key:literal)|+, $shape:expr; )*}) => {
        $(pub(super) const $name: Field = Field {
            keys: &[$($key),+],
            description: concat!($($doc),+).trim_ascii(),
            shape: $shape,
        };)*
        pub(crate) const $all: &[Field] = &[$($name),*];
    };
}

const MOVEMENT_SHAPE: Shape = Shape::Record(describe::<Movement>, &[]);

fields! { TABLE_FIELDS {
    /// What each state means. A new name adds a state. All profiles share this.
    STATES = "states", Shape::Table(&Shape::Record(describe::<StateTraits>, STATE_FIELDS));
    /// Further overlays. All profiles share this.
    OVERLAYS = "overlays", Shape::Additions;
    /// Further actions, with dotted names. All profiles share this.
    ACTIONS = "actions", Shape::Additions;
    /// The gating rules, each under a name of your choice. An action is permitted unless a rule
    /// objects, and an empty list objects to nothing. All profiles share this.
    RULES = "rules" | "GatingRules" | "StateGatingTable",
        Shape::TableOrList(&Shape::Record(describe::<RuleSettings>, RULE_FIELDS));
}}

fields! { STATE_FIELDS {
    /// The action that gates a request for this state.
    ENTERED_BY = "entered_by", Shape::Name;
    /// The action that gates a request from this state for one that is not `in_action`.
    LEFT_BY = "left_by", Shape::Name;
    /// How the actor may move. An action that is not permitted takes more away.
    MOVEMENT = "movement", MOVEMENT_SHAPE;
    /// By tag, what holds in place of `movement`. The first tag that the actor has counts.
    MOVEMENT_WITH_TAG = "movement_with_tag", Shape::Table(&MOVEMENT_SHAPE);
}}

fields! { RULE_FIELDS {
    /// The actions that the rule gates. `Action.Weapon` means all beneath it, and `*` all.
    GATED = "actions" | "action" | "ActionTag", Shape::Names;
    /// The actions among those that it does not gate.
    EXCEPT = "except_actions", Shape::Names;
    /// The requester tags whose requests the rule gates. `*` means every request.
    REQUESTERS = "requesters" | "RequesterTag", Shape::Names;
    /// Refuse in these states. `injured` and `crouching` last as long as the injury or the crouch.
    BLOCKED_IN = "blocked_in" | "BlockedStates", Shape::Names;
    /// Refuse in every state but these.
    ONLY_IN = "only_in", Shape::Names;
    /// Refuse in these game phases.
    BLOCKED_PHASES = "blocked_phases" | "BlockedGamePhases", Shape::Names;
    /// Refuse an actor that lacks any of these tags.
    REQUIRED_TAGS = "required_tags" | "RequiredTags", Shape::Names;
    /// Refuse an actor that has any of these tags.
    BLOCKED_TAGS = "blocked_tags" | "BlockedTags", Shape::Names;
}}
