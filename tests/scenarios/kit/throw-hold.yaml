name: A held throw is aimed, stops the gun, and leaves on release
level:
  shapes:
    - {id: floor, box: {min: [-4000, -4000, -20], max: [4000, 4000, 0]}}
actors:
  - {id: hero, look: [1, 0, 0], weapons: [grenade, rifle]}
steps:
  - {input: {hero: {throw: true, fire: true}}, seconds: 1, expect: {hero.weapon.equipped: rifle, hero.state.current: aiming_throwable}, events: [{kind: shot_fired, count: 0}]}
  - {input: {hero: {throw: false}}, seconds: 0.7, expect: {hero.state.current: throwing_item}, events: [{kind: shot_fired, count: 1}, {kind: projectile_spawned, weapon: grenade, fuse: 2.5}, {kind: ammo_changed, weapon: grenade, ammo: 2}]}
  - {seconds: 1.7, events: [{kind: shot_fired, weapon: rifle}, {kind: projectile_bounced}, {kind: exploded, count: 0}]}
  - {seconds: 0.2, events: [{kind: exploded, actor: hero, weapon: grenade, count: 1}, {kind: projectile_landed, expired: false, count: 1}]}
