# What each state means. Name a new one to add it, and give `remove` as its value to take it out.
states:
  idle:
    intensity: 0
    in_action: false
  walking:
    entered_by: Action.Move.Walk
    intensity: 0.1
    in_action: false
  jogging:
    entered_by: Action.Move.Walk
    intensity: 0.2
    in_action: false
    heart_rate_rise_bpm: 15
  sprinting:
    entered_by: Action.Move.Sprint
    intensity: 0.5
    in_action: false
    heart_rate_rise_bpm: 30
  crouching:
    entered_by: Action.Move.Crouch
    intensity: 0.1
    in_action: false
    movement_restricted: true
  crawling:
    entered_by: Action.Move.Crawl
    intensity: 0.2
    movement_restricted: true
    movement: {must_crouch: true}
  sitting:
    entered_by: Action.Move.Sit
    left_by: Action.Move.StandUp
    intensity: 0
    movement_blocked: true
    movement: {free_look: head_only}
  vaulting:
    entered_by: Action.Traversal.Vault
    intensity: 0.6
  climbing:
    entered_by: Action.Traversal.Climb
    intensity: 0.5
  sliding:
    entered_by: Action.Traversal.Slide
    intensity: 0.6
  interacting:
    entered_by: Action.Interact.Hold
    intensity: 0.3
  inspecting:
    entered_by: Action.Interact.Instant
    intensity: 0.2
  in_inventory:
    entered_by: Action.Inventory.Open
    left_by: Action.Inventory.Close
    intensity: 0
    movement_blocked: true
  in_journal:
    entered_by: Action.Journal.Open
    intensity: 0
    movement_blocked: true
  in_pause_menu:
    entered_by: Action.Pause.Open
    left_by: Action.Pause.Close
    intensity: 0
    movement_blocked: true
  in_dialogue:
    entered_by: Action.Dialogue.Start
    intensity: 0.1
    movement_blocked: true
  in_cutscene:
    entered_by: Action.Cutscene.Play
    intensity: 0
    ends_cover: true
    movement_blocked: true
  swing_melee:
    entered_by: Action.Weapon.Melee
    intensity: 0.7
    in_combat: true
    heart_rate_rise_bpm: 40
  aiming_firearm:
    entered_by: Action.Weapon.Aim
    intensity: 0.6
    in_combat: true
    heart_rate_rise_bpm: 40
    movement_restricted: true
    movement: {sprint: false, max_upright_multiplier: 0.6}
  firing_firearm:
    entered_by: Action.Weapon.Fire
    intensity: 1
    in_combat: true
    heart_rate_rise_bpm: 40
  reloading:
    entered_by: Action.Weapon.Reload
    intensity: 0.5
    in_combat: true
    heart_rate_rise_bpm: 40
  deploying_shield:
    entered_by: Action.Weapon.Block
    intensity: 0.6
    in_combat: true
    heart_rate_rise_bpm: 40
    movement_restricted: true
    movement: {sprint: false, max_upright_multiplier: 0.5}
  hiding:
    entered_by: Action.Hide.Enter
    left_by: Action.Hide.Exit
    intensity: 0.2
    heart_rate_rise_bpm: 5
    movement_restricted: true
    movement: {walk: false, jump: false, crouch: false, free_look: fixed}
    # The engine sets a flag for the kind of hiding place. With none, the actor is shut in.
    movement_with_tag:
      State.Hiding.Locker: {walk: false, jump: false, crouch: false, free_look: fixed}
      State.Hiding.Under: {walk: false, jump: false, crouch: false, free_look: fixed}
      State.Hiding.BehindCover: {walk: false, jump: false, crouch: false, free_look: limited}
      State.Hiding.InShadow: {sprint: false, jump: false, speed_multiplier: 0.5}
      State.Hiding.TallGrass: {sprint: false, jump: false, must_crouch: true}
  peeking:
    entered_by: Action.Hide.Peek
    left_by: Action.Hide.Exit
    intensity: 0.3
    heart_rate_rise_bpm: 5
    movement_restricted: true
    # The actor is still in its hiding place.
    movement: {walk: false, jump: false, crouch: false, free_look: limited}
    movement_with_tag:
      State.Hiding.InShadow: {sprint: false, jump: false, speed_multiplier: 0.5}
      State.Hiding.TallGrass: {sprint: false, jump: false, must_crouch: true}
  grabbing_object:
    entered_by: Action.Grab.PhysicsObject
    intensity: 0.3
    movement_restricted: true
  using_object:
    entered_by: Action.Interact.Hold
    intensity: 0.3
    movement_blocked: true
  dead:
    intensity: 0
    ends_cover: true
    movement_blocked: true
  in_void_space:
    intensity: 0
  in_puzzle:
    entered_by: Action.Puzzle.Use
    intensity: 0.2
  in_trial_scenario:
    intensity: 0.4
  in_main_menu:
    entered_by: Action.MainMenu.Return
    intensity: 0
    movement_blocked: true
  loading:
    intensity: 0
    movement_blocked: true
  dragging_corpse:
    entered_by: Action.Grab.PhysicsObject
    intensity: 0.5
  holding_breath:
    entered_by: Action.HoldBreath
    left_by: Action.Hide.Exit
    intensity: 0.3
    movement_restricted: true
    movement: {walk: false, jump: false, crouch: false}
  injured:
    intensity: 0.3
    movement_restricted: true
    movement: {sprint: false, jump: false}
  staggered:
    intensity: 0.8
    movement_blocked: true
    movement: {free_look: locked}
  knocked_down:
    intensity: 0.9
    ends_cover: true
    movement_blocked: true
    movement: {free_look: ground_view}
  exhausted:
    intensity: 0.4
    movement_blocked: true
  panicked:
    intensity: 0.9
    heart_rate_rise_bpm: 50
    movement_blocked: true
    movement: {free_look: jerky}
  pushing_object:
    entered_by: Action.Grab.PhysicsObject
    intensity: 0.5
    movement_restricted: true
    movement: {sprint: false, max_upright_multiplier: 0.4}
  aiming_throwable:
    entered_by: Action.Throwable.Aim
    intensity: 0.5
    heart_rate_rise_bpm: 40
  throwing_item:
    entered_by: Action.Throwable.Throw
    intensity: 0.7
    heart_rate_rise_bpm: 40
  using_consumable:
    entered_by: Action.Consumable.Use
    intensity: 0.3
    movement_restricted: true
    movement: {sprint: false, max_upright_multiplier: 0.5}
  in_photo_mode:
    entered_by: Action.PhotoMode.Enter
    left_by: Action.PhotoMode.Exit
    intensity: 0
    movement_blocked: true
    movement: {free_look: free_camera}
  custom_action:
    intensity: 0.5

# Further overlays and actions: a list of names, or a map of each name to `add` or `remove`.
overlays: []
actions: []

# An action is permitted unless a rule objects. Name a rule to add it or to change some of its
# fields, and give `remove` as its value to take it out.
rules:
  walk:
    actions: [Action.Move.Walk]
    blocked_in: [dead, exhausted, grabbing_object, in_cutscene, in_dialogue, in_inventory,
      in_journal, in_pause_menu, in_photo_mode, knocked_down, panicked, sitting, using_object]
    reason: You cannot move right now.
  sprint:
    actions: [Action.Move.Sprint]
    blocked_in: [crawling, crouching, dead, exhausted, hiding, in_cutscene, in_dialogue,
      injured, knocked_down, panicked, peeking, reloading, sitting, using_consumable]
    reason: You are in no shape to sprint.
  crouch:
    actions: [Action.Move.Crouch]
    blocked_in: [climbing, dead, exhausted, in_cutscene, in_dialogue, knocked_down, panicked,
      sitting, sliding, vaulting]
    reason: You cannot get down right now.
  crawl:
    actions: [Action.Move.Crawl]
    blocked_in: [climbing, dead, in_cutscene, knocked_down, sitting, vaulting]
    reason: You cannot lie down right now.
  jump:
    actions: [Action.Move.Jump]
    blocked_in: [crawling, crouching, dead, exhausted, hiding, in_cutscene, in_dialogue,
      in_inventory, in_pause_menu, knocked_down, panicked, peeking, sitting, using_object]
    reason: You cannot jump from this position.
  sit:
    actions: [Action.Move.Sit]
    blocked_in: [climbing, dead, firing_firearm, hiding, in_cutscene, in_dialogue, in_inventory,
      knocked_down, panicked, reloading, swing_melee, vaulting]
    reason: You are too busy to sit down.
  stand_up:
    actions: [Action.Move.StandUp]
    only_in: [sitting]
    reason: You are not seated.
  vault:
    actions: [Action.Traversal.Vault]
    blocked_in: [dead, firing_firearm, hiding, in_cutscene, in_dialogue, knocked_down, panicked,
      peeking, reloading, swing_melee]
    reason: You cannot vault right now.
  climb:
    actions: [Action.Traversal.Climb]
    blocked_in: [dead, in_cutscene, in_dialogue, knocked_down, panicked, reloading, swing_melee]
    reason: You cannot climb right now.
  slide:
    actions: [Action.Traversal.Slide]
    blocked_in: [dead, in_cutscene, in_dialogue, knocked_down, panicked, reloading, swing_melee]
    reason: You cannot slide right now.
  hide:
    actions: [Action.Hide.Enter]
    blocked_in: [climbing, dead, exhausted, firing_firearm, grabbing_object, in_cutscene,
      in_dialogue, knocked_down, panicked, reloading, swing_melee, vaulting]
    reason: You cannot take cover right now.
  peek:
    actions: [Action.Hide.Peek]
    only_in: [hiding, holding_breath, peeking]
    reason: There is no hiding place to look out of.
  leave_hiding:
    actions: [Action.Hide.Exit]
    blocked_in: [dead, in_cutscene]
    reason: You cannot come out right now.
  interact_hold:
    actions: [Action.Interact.Hold]
    blocked_in: [climbing, dead, firing_firearm, hiding, in_cutscene, in_dialogue, in_inventory,
      in_pause_menu, knocked_down, panicked, peeking, reloading, swing_melee, using_object,
      vaulting]
    reason: Finish what you are doing first.
  interact:
    actions: [Action.Interact.Instant]
    blocked_in: [dead, in_cutscene, knocked_down, panicked]
    reason: You cannot use that right now.
  open_inventory:
    actions: [Action.Inventory.Open]
    blocked_in: [climbing, dead, firing_firearm, grabbing_object, hiding, in_cutscene,
      in_dialogue, in_puzzle, in_trial_scenario, knocked_down, panicked, reloading, swing_melee,
      vaulting]
    reason: You cannot reach your pack right now.
  equip:
    actions: [Action.Inventory.Equip]
    blocked_in: [climbing, dead, in_cutscene, knocked_down, panicked, vaulting]
    reason: You cannot change your gear right now.
  use_item:
    actions: [Action.Inventory.UseItem]
    blocked_in: [climbing, dead, hiding, in_cutscene, knocked_down, panicked, vaulting]
    reason: You cannot use an item right now.
  fire:
    actions: [Action.Weapon.Fire]
    blocked_in: [climbing, dead, grabbing_object, hiding, in_cutscene, in_dialogue,
      in_inventory, in_pause_menu, knocked_down, panicked, peeking, reloading, using_consumable,
      vaulting]
    reason: You cannot shoot right now.
  aim:
    actions: [Action.Weapon.Aim]
    blocked_in: [climbing, dead, grabbing_object, hiding, in_cutscene, in_dialogue,
      in_inventory, in_pause_menu, knocked_down, panicked, peeking, vaulting]
    reason: You cannot take aim right now.
  reload:
    actions: [Action.Weapon.Reload]
    blocked_in: [climbing, dead, grabbing_object, hiding, in_cutscene, in_dialogue,
      in_pause_menu, knocked_down, panicked, peeking, swing_melee, vaulting]
    reason: You cannot load your weapon right now.
  melee:
    actions: [Action.Weapon.Melee]
    blocked_in: [climbing, dead, grabbing_object, hiding, in_cutscene, in_dialogue,
      in_inventory, in_pause_menu, knocked_down, panicked, peeking, reloading, using_consumable,
      vaulting]
    reason: You cannot strike right now.
  block:
    actions: [Action.Weapon.Block]
    blocked_in: [climbing, dead, hiding, in_cutscene, in_inventory, in_pause_menu, knocked_down,
      panicked, reloading, vaulting]
    reason: You cannot raise your guard right now.
  start_dialogue:
    actions: [Action.Dialogue.Start]
    blocked_in: [climbing, dead, firing_firearm, hiding, in_cutscene, in_inventory,
      in_pause_menu, knocked_down, panicked, reloading, swing_melee, vaulting]
    reason: This is no time to talk.
  choose_dialogue:
    actions: [Action.Dialogue.Choose]
    only_in: [in_dialogue]
    reason: You are not talking to anyone.
  skip_cutscene:
    actions: [Action.Cutscene.Skip]
    only_in: [in_cutscene]
    required_tags: [State.Cutscene.Skippable]
    reason: There is nothing that can be skipped.
  hold_breath:
    actions: [Action.HoldBreath]
    only_in: [hiding]
    reason: You are not hidden.
  grab:
    actions: [Action.Grab.PhysicsObject]
    blocked_in: [climbing, dead, firing_firearm, hiding, in_cutscene, in_inventory,
      in_pause_menu, knocked_down, panicked, reloading, swing_melee, vaulting]
    reason: You cannot take hold of that right now.
  use_puzzle:
    actions: [Action.Puzzle.Use]
    blocked_in: [climbing, dead, firing_firearm, hiding, in_cutscene, in_dialogue, knocked_down,
      panicked, reloading, swing_melee, vaulting]
    reason: You cannot work on that right now.
  use_consumable:
    actions: [Action.Consumable.Use]
    blocked_in: [climbing, dead, firing_firearm, hiding, in_cutscene, in_inventory,
      knocked_down, panicked, reloading, swing_melee, vaulting]
    reason: You cannot take that right now.
  open_pause:
    actions: [Action.Pause.Open]
    blocked_in: [dead, in_cutscene, in_main_menu, loading]
    reason: The game cannot be paused right now.
  open_journal:
    actions: [Action.Journal.Open]
    blocked_in: [climbing, dead, firing_firearm, hiding, in_cutscene, in_dialogue, in_inventory,
      in_puzzle, in_trial_scenario, knocked_down, panicked, reloading, swing_melee, vaulting]
    reason: This is no time to read.
  open_settings:
    actions: [Action.Settings.Open]
    blocked_in: [in_cutscene, loading]
    reason: The settings are not available right now.
  open_quest_log:
    actions: [Action.QuestLog.Open]
    blocked_in: [climbing, dead, firing_firearm, hiding, in_cutscene, in_dialogue, in_inventory,
      in_puzzle, in_trial_scenario, knocked_down, panicked, reloading, swing_melee, vaulting]
    reason: You cannot look at your quests right now.
  open_map:
    actions: [Action.Map.Open]
    blocked_in: [climbing, dead, hiding, in_cutscene, in_inventory, in_pause_menu, vaulting]
    reason: You cannot look at the map right now.
  aim_throwable:
    actions: [Action.Throwable.Aim]
    blocked_in: [climbing, dead, hiding, in_cutscene, in_dialogue, in_inventory, in_pause_menu,
      knocked_down, panicked, peeking, reloading, vaulting]
    reason: You cannot line up a throw right now.
  throw:
    actions: [Action.Throwable.Throw]
    only_in: [aiming_throwable]
    reason: Line up the throw first.
  enter_photo_mode:
    actions: [Action.PhotoMode.Enter]
    blocked_in: [climbing, dead, firing_firearm, hiding, in_cutscene, in_dialogue, knocked_down,
      panicked, swing_melee, vaulting]
    reason: You cannot take photos right now.
  exit_photo_mode:
    actions: [Action.PhotoMode.Exit]
    only_in: [in_photo_mode]
    reason: You are not taking photos.
  outside_the_game:
    actions: ["*"]
    except_actions: [Action.Pause, Action.Settings, Action.MainMenu, Action.Cutscene,
      Action.PhotoMode, Action.Inventory.Close]
    blocked_phases: [main_menu, loading, paused, cutscene]
    reason: The game is not being played right now.
  stamina:
    actions: [Action.Move.Sprint]
    needs_stamina: true
    reason: You are out of breath.
  weapon_in_hand:
    actions: [Action.Weapon.Fire, Action.Weapon.Aim, Action.Weapon.Reload]
    needs_weapon: true
    reason: You have no weapon in hand.
  no_gameplay_input:
    actions: [Action.Weapon, Action.Throwable, Action.Interact.Instant]
    blocked_in: [in_journal, in_main_menu, in_photo_mode, loading, staggered]
    reason: You cannot do that right now.
  keep_still:
    actions: [Action.Weapon]
    blocked_in: [holding_breath]
    reason: You are holding your breath.
