name: A swap does not shorten the wait between two claimed blows
level:
  shapes:
    - {id: floor, box: {min: [-4000, -4000, -20], max: [4000, 4000, 0]}}
actors:
  - {id: hero, look: [1, 0, 0], weapons: [rifle, knife], shots: claimed}
  - {id: foe, position: [120, 0, 0]}
steps:
  - {do: [{equip: {actor: hero, weapon: knife}}], seconds: 0.5}
  - {do: [{claim_shot: {actor: hero, weapon: knife, origin: [0, 0, 120], direction: [1, 0, 0], target: foe}}]}
  - {do: [{equip: {actor: hero, weapon: rifle}}]}
  - {do: [{claim_shot: {actor: hero, weapon: knife, origin: [0, 0, 120], direction: [1, 0, 0], target: foe}}], expect: {foe.health: 50}}
