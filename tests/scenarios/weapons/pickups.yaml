name: The nearer of two takers gets a pickup, and a notification replaces the one before
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
tuning:
  weapons:
    shotgun: {WeaponIcon: T_Shotgun, pickup_sound: S_Rack}
actors:
  - {id: further, position: [0, -80, 0], weapons: [pistol]}
  - {id: nearer, position: [0, 60, 0], weapons: [pistol]}
steps:
  - do: [{spawn_pickup: {id: gun, weapon: shotgun, ammo: 10, position: [0, 0, 0]}}]
    events: [{kind: prompt_changed, pickup: gun, weapon: shotgun, count: 2}]
  - {do: [{force_state: {actor: nearer, state: knocked_down}}], expect: {nearer.weapon.prompt: "", further.weapon.prompt: gun}}
  - do: [{restore_state: {actor: nearer}}]
    input: {further: {interact: true}, nearer: {interact: true}}
    seconds: 2
    expect: {nearer.weapon.equipped: pistol, further.weapon.prompt: "", nearer.weapon.notification.subject: weapon}
    events:
      - {kind: pickup_taken, count: 1}
      - {kind: pickup_taken, actor: nearer, new_weapon: true, ammo: 10}
      - {kind: notification_shown, sub_message: Shotgun, icon: T_Shotgun, sound: S_Rack, seconds: 3, count: 1}
  - do: [{spawn_pickup: {id: shells, weapon: shotgun, position: [0, 130, 0]}}]
    seconds: 2.9
    always: {nearer.weapon.notification.subject: ammo}
    events: [{kind: pickup_taken, new_weapon: false, ammo: 50}, {kind: notification_dismissed, count: 0}]
  - {seconds: 0.2, events: [{kind: notification_dismissed, actor: nearer, count: 1}]}
  - do: [{notify: {actor: further, message: Low on ammo, weapon: pistol, seconds: 0.5}}]
    seconds: 0.5
    events: [{kind: notification_shown, subject: custom, sub_message: Pistol}, {kind: notification_dismissed, actor: further}]
  - {do: [{spawn_pickup: {id: far, weapon: rifle, position: [101, -80, 0]}}], expect: {further.weapon.prompt: ""}}
  - {do: [{remove_pickup: far}], events: [{kind: pickup_removed, pickup: far}]}
