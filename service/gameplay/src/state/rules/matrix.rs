//! The tables as Markdown, for a designer to read.

use super::{Rule, Rules, StateDefinition};
use crate::setting::Choice;
use crate::state::bits::Bits;
use crate::state::{Action, FreeLook, GamePhase, Id, Movement, State};

impl Rules {
    /// Two tables: what bars each action, and what each state means.
    pub fn markdown(&self) -> String {
        let actions = self.actions.iter().map(|(action, name)| self.action_row(action, name));
        let states = self.states.iter().map(|(state, name)| self.state_row(state, name));
        let action_heads = ["Action", "Rules", "States", "Further conditions"];
        let state_heads =
            ["State", "Entered by", "Left by", "Intensity", "BPM", "Traits", "Movement"];
        format!("{}\n{}", table(action_heads, actions), table(state_heads, states))
    }

    fn action_row(&self, action: Action, name: &str) -> [String; 4] {
        let rules = || self.rules.iter().filter(|rule| rule.gated.contains(action.number()));
        let (barred, open): (Vec<_>, Vec<_>) =
            self.states.iter().partition(|(state, _)| rules().any(|rule| rule.bars_state(*state)));
        let names = |states: &[(State, &str)]| list(states.iter().map(|(_, name)| name));
        let states = match (barred.len(), open.len()) {
            (0, _) => "any".to_owned(),
            (_, 0) => "none".to_owned(),
            (many, few) if few < many => format!("**only** {}", names(&open)),
            _ => format!("not {}", names(&barred)),
        };
        let conditions: Vec<_> = rules().flat_map(|rule| self.conditions_of(rule)).collect();
        [format!("`{name}`"), list(rules().map(|rule| &rule.name)), states, conditions.join("; ")]
    }

    /// What a rule tests besides the state.
    fn conditions_of(&self, rule: &Rule) -> impl Iterator<Item = String> {
        let tags = |tags: Bits| list(tags.iter().map(|index| self.quoted_tag(index)));
        let phases = GamePhase::NAMES.iter().zip(0..);
        let phases = phases.filter(|&(_, phase)| !rule.blocked_phases.contains(phase));
        let phases = list(phases.map(|(name, _)| name));
        let settings = &rule.settings;
        those_that_hold([
            (!rule.blocked_phases.is_empty(), format!("phase {phases}")),
            (!rule.required_tags.is_empty(), format!("with {}", tags(rule.required_tags))),
            (!rule.blocked_tags.is_empty(), format!("without {}", tags(rule.blocked_tags))),
            (settings.needs_stamina, "stamina".to_owned()),
            (settings.needs_weapon, "a weapon in hand".to_owned()),
            (settings.cooldown_s > 0.0, format!("{} s cooldown", settings.cooldown_s)),
        ])
    }

    fn state_row(&self, state: State, name: &str) -> [String; 7] {
        let StateDefinition { traits, entered_by, left_by, movement, movement_with_tag } =
            self.definition(state);
        let action = |action: &Option<Action>| {
            action.map(|action| format!("`{}`", self.actions.name(action))).unwrap_or_default()
        };
        let marks = those_that_hold([
            (traits.in_action, "action"),
            (traits.in_combat, "combat"),
            (traits.movement_blocked, "blocked"),
            (traits.movement_restricted, "restricted"),
            (traits.ends_cover, "ends cover"),
        ]);
        let with_tags = movement_with_tag.iter().map(|(condition, movement)| {
            format!("<br>With {}: {}", self.quoted_tag(*condition), limits(movement))
        });
        [
            format!("`{name}`"),
            action(entered_by),
            action(left_by),
            traits.intensity.to_string(),
            format!("{:+}", traits.heart_rate_rise_bpm),
            list(marks),
            limits(movement) + &with_tags.collect::<String>(),
        ]
    }

    fn quoted_tag(&self, condition: u8) -> String {
        format!("`{}`", self.conditions[usize::from(condition)])
    }
}

fn limits(movement: &Movement) -> String {
    list(those_that_hold([
        (!movement.walk, "no walk"),
        (!movement.sprint, "no sprint"),
        (!movement.jump, "no jump"),
        (!movement.crouch, "no crouch"),
        (movement.must_crouch, "must crouch"),
        (movement.speed_multiplier != 1.0, &format!("speed × {}", movement.speed_multiplier)),
        (
            movement.max_upright_multiplier < 1.0,
            &format!("upright speed × {}", movement.max_upright_multiplier),
        ),
        (movement.free_look != FreeLook::Free, &format!("look {}", movement.free_look.name())),
    ]))
}

fn those_that_hold<T, const N: usize>(items: [(bool, T); N]) -> impl Iterator<Item = T> {
    items.into_iter().filter_map(|(holds, item)| holds.then_some(item))
}

fn list(items: impl Iterator<Item = impl ToString>) -> String {
    items.map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

fn table<const N: usize>(heads: [&str; N], rows: impl Iterator<Item = [String; N]>) -> String {
    let line = |cells: [String; N]| {
        format!("| {} |\n", cells.map(|cell| cell.replace('|', "\\|")).join(" | "))
    };
    let head = line(heads.map(str::to_owned)) + &"|---".repeat(N) + "|\n";
    head + &rows.map(line).collect::<String>()
}
