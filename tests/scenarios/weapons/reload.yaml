name: A reload fills the magazine, and does not survive a swap or a state that forbids it
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
tuning:
  weapons:
    gun: {magazine_size: 30, reload_s: 2, primary: {fire_mode: full_auto, max_ammo: 90}}
actors:
  - {id: hero, weapons: [gun, pistol]}
steps:
  - {input: {hero: {fire: true}}, seconds: 2.45, expect: {hero.weapon.magazine: 5, hero.weapon.reserve: 60}}
  - input: {hero: {fire: false, reload: true}}
    seconds: 0.5
    expect: {hero.state.current: reloading, hero.weapon.reload_left: 1.5}
    events: [{kind: reload_started, seconds: 2, count: 1}]
  - {do: [{equip: {actor: hero, weapon: pistol}}], input: {hero: {reload: false}}, seconds: 0.5, events: [{kind: reload_cancelled, weapon: gun}]}
  - {do: [{equip: {actor: hero, weapon: gun}}], seconds: 2, expect: {hero.weapon.magazine: 5, hero.weapon.reserve: 60}}
  - {input: {hero: {reload: true}}, seconds: 0.5}
  - {do: [{force_state: {actor: hero, state: knocked_down}}], input: {hero: {reload: false}}, events: [{kind: reload_cancelled}]}
  - {input: {hero: {reload: true}}, events: [{kind: reload_started, count: 0}]}
  - {do: [{restore_state: {actor: hero}}], input: {hero: {reload: false}}, seconds: 2, expect: {hero.weapon.magazine: 5}}
  - {input: {hero: {reload: true}}, seconds: 0.1}
  - input: {hero: {fire: true}}
    seconds: 1.8
    events: [{kind: shot_fired, count: 0}, {kind: fire_refused, reason: not_permitted, count: 1}]
  - input: {hero: {fire: false}}
    seconds: 0.1
    expect: {hero.weapon.magazine: 30, hero.weapon.reserve: 35, hero.weapon.ammo: 65}
    events: [{kind: reload_finished, count: 1}]
  # Firing it empty reloads by itself, and a held trigger goes on afterwards.
  - {input: {hero: {fire: true}}, seconds: 4.8, events: [{kind: shot_fired, count: 30}, {kind: reload_started, count: 1}]}
  - {seconds: 0.2, expect: {hero.weapon.magazine: 29, hero.weapon.reserve: 5}}
