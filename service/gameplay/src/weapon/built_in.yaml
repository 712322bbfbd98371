rifle:
  overlay: rifle
  primary: {fire_mode: full_auto, rounds_per_minute: 600, max_ammo: 600, damage: 12, range_cm: 15000}
pistol:
  overlay: pistol
  primary: {fire_mode: single_shot, rounds_per_minute: 300, max_ammo: 120, damage: 20, range_cm: 6000}
