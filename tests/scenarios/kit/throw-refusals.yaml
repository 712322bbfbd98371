name: A throw is refused without a grenade, and a stagger ends its aim
level:
  shapes:
    - {id: floor, box: {min: [-4000, -4000, -20], max: [4000, 4000, 0]}}
tuning: {weapons: {grenade: {primary: {max_ammo: 1}}}}
actors:
  - {id: hero, look: [1, 0, 0], weapons: [rifle, grenade]}
  - {id: bare, position: [0, 900, 0], weapons: [rifle]}
steps:
  - {input: {hero: {throw: true}, bare: {presses: {throw: 1}}}, seconds: 0.2, events: [{kind: fire_refused, actor: bare, slot: throw, reason: not_permitted, count: 1}]}
  - {do: [{force_state: {actor: hero, state: staggered}}], seconds: 0.2}
  - {input: {hero: {throw: false}}, do: [{restore_state: {actor: hero}}], seconds: 0.2, events: [{kind: shot_fired, count: 0}]}
  - {input: {hero: {presses: {throw: 1}}}, seconds: 1, events: [{kind: shot_fired, count: 1}]}
  - {input: {hero: {presses: {throw: 1}}}, seconds: 0.1, events: [{kind: fire_refused, actor: hero, reason: no_ammo, count: 1}]}
