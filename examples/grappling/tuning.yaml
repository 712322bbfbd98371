# A grappling hook, with no code in the service.
#
# The engine sets the flag Gear.Hook on an actor who has one, requests `grappling` when the hook
# bites, moves the body along the rope, and requests `idle` when the actor lets go.
state:
  actions: [Action.Traversal.Grapple]
  states:
    grappling:
      entered_by: Action.Traversal.Grapple
      intensity: 0.8
      heart_rate_rise_bpm: 35
      ends_cover: true
      movement_blocked: true
  rules:
    grapple:
      actions: [Action.Traversal.Grapple]
      only_in: [idle, walking, jogging, sprinting, crouching, aiming_firearm]
      reason: You cannot throw the hook right now.
    grapple_gear:
      actions: [Action.Traversal.Grapple]
      required_tags: [Gear.Hook]
      reason: You have no hook.
    grapple_rewind:
      actions: [Action.Traversal.Grapple]
      cooldown_s: 2
      reason: The rope is still winding in.
    on_the_rope:
      actions: [Action.Move, Action.Weapon, Action.Inventory, Action.Hide.Enter]
      except_actions: [Action.Inventory.Close]
      blocked_in: [grappling]
      reason: Both your hands are on the rope.
