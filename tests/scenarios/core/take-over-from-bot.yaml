name: A player who takes over from a bot is heard in that very tick
level:
  shapes:
    - {id: floor, box: {min: [-900, -900, -20], max: [900, 900, 0]}}
actors:
  - {id: hero, position: [0, 0, 0], ai: {}}
steps:
  - do: [{set_control: {actor: hero}}, {set_flag: {actor: hero, tag: Mission.Escort}}]
    input: {hero: {move: [1, 0, 0]}}
    seconds: 1
    expect: {hero.position.x: {min: 400}, hero.state.tags: {has: mission.escort}}
