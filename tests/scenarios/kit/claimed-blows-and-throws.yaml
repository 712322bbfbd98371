name: Blows and throws are claimed by the name of their weapon
level:
  shapes:
    - {id: floor, box: {min: [-4000, -4000, -20], max: [4000, 4000, 0]}}
actors:
  - {id: hero, look: [1, 0, 0], weapons: [rifle, knife, grenade], shots: claimed}
  - {id: near, position: [120, 0, 0]}
  - {id: behind, position: [-120, 0, 0]}
  - {id: far, position: [260, 70, 0]}
steps:
  - {seconds: 0.5}
  - {do: [{claim_shot: {actor: hero, weapon: knife, origin: [0, 0, 120], direction: [1, 0, 0], target: near, seconds_ago: 0.1}}], expect: {near.health: 50, hero.state.current: swing_melee}}
  - {do: [{claim_shot: {actor: hero, weapon: rifle, origin: [0, 0, 120], direction: [1, 0, 0], target: near}}], seconds: 0.7, events: [{kind: shot_rejected, reason: fire_rate, count: 1}]}
  - {do: [{claim_shot: {actor: hero, weapon: knife, origin: [0, 0, 120], direction: [1, 0, 0], target: behind}}], seconds: 0.7, events: [{kind: shot_rejected, reason: no_hit, count: 1}]}
  - {do: [{claim_shot: {actor: hero, weapon: knife, origin: [120, 35, 120], direction: [26, 7, 0], target: far}}], seconds: 1, events: [{kind: shot_rejected, reason: no_hit, count: 1}]}
  - {do: [{claim_shot: {actor: hero, weapon: grenade, origin: [0, 0, 140], direction: [0, 1, 1], seconds_ago: 0.2}}], seconds: 2.35, events: [{kind: exploded, count: 1}]}
  - {do: [{force_state: {actor: hero, state: staggered}}], seconds: 0.3}
  - {do: [{claim_shot: {actor: hero, weapon: knife, origin: [0, 0, 120], direction: [1, 0, 0], target: near}}], events: [{kind: shot_rejected, reason: not_permitted, count: 1}]}
