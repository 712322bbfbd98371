name: Equipping and firing give events and cues, and the strip keeps its order
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [900, -300, 0], max: [940, 300, 250]}}
actors:
  - {id: hero, weapons: [pistol, shotgun]}
steps:
  - do: [{give_weapon: {actor: hero, weapon: rifle, ammo: 50}}, {equip: {actor: hero, weapon: rifle}}]
    expect: {hero.weapon.carried.0.weapon: rifle, hero.weapon.carried.1.weapon: pistol, hero.weapon.carried.2.weapon: shotgun}
    events:
      - {kind: carried_changed, weapon: rifle, carried: true, count: 1}
      - {kind: equipped_changed, weapon: rifle, previous: pistol, count: 1}
      - {kind: cue, moment: equip, tag: GameplayCues.Weapon.Rifle.Equip, predicted: false, count: 1}
  - input: {hero: {fire: true}}
    seconds: 0.25
    events:
      - {kind: cue, actor: hero, moment: fire, position: {near: [0, 0, 145], within: 1}, predicted: true, count: 3}
      - {kind: cue, moment: impact, direction: [-1, 0, 0], count: 3}
      - {kind: cue, moment: stop_fire, count: 0}
      - {kind: ammo_changed, weapon: rifle, ammo: 47, max_ammo: 600, count: 1}
  - {input: {hero: {fire: false}}, seconds: 0.5, events: [{kind: cue, moment: stop_fire, count: 1}]}
  - do: [{drop_weapon: {actor: hero, weapon: rifle, pickup: dropped}}]
    expect: {hero.weapon.equipped: "", hero.state.overlay: empty, hero.weapon.prompt: dropped}
    events: [{kind: carried_changed, carried: false}, {kind: pickup_spawned, pickup: dropped, ammo: 47}]
  - {input: {hero: {interact: true}}, expect: {hero.weapon.equipped: rifle, hero.weapon.ammo: 47}}
