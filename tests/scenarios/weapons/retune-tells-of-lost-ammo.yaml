name: Ammo that a tuning takes away is told of
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
tuning:
  weapons:
    gun: {primary: {FireMode: full_auto, RoundsPerMinute: 600, MaxAmmo: 30, BaseDamage: 10}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0], team: blue, weapons: [gun]}
steps:
  - {seconds: 0.5}
  - {do: [{set_tuning: {weapons: {gun: {primary: {MaxAmmo: 5}}}}}], seconds: 0.1, events: [{kind: ammo_changed}]}
