extends "../stage.gd"
## Bodies, input, animation and events.


func test_a_body_with_godots_own_capsule_around_its_origin_takes_low_cover() -> void:
	add_box(Vector3(0, 0, -1.5), Vector3(6, 1.1, 0.4))
	var hero := add_actor("Hero", Vector3(0, 1, 0))
	var collider: CollisionShape3D = hero.get_parent().get_child(0)
	var shared := CapsuleShape3D.new()
	collider.shape = shared
	collider.position.y = 0
	await start()
	await press_cover(hero)
	check(hero.cover.phase == "cover" and hero.cover.low, "it is in low cover", hero.cover)
	check(collider.shape.height < 1.5 and shared.height == 2, "its own capsule is shorter")
	check(absf(feet_of(hero).y - 1) < 0.01, "its origin keeps its height", feet_of(hero))
	check(hero.has_tag("State.Cover") and not hero.has_tag("State.Cover.High"), "it has its tags")
	check(hero.is_permitted("Action.Weapon.Reload"), "it may reload", hero.state.permitted)
	hero.set_input({"presses": {"jump": 1}})
	await play(2.0)
	check(feet_of(hero).z < -2 and hero.is_grounded(), "it has vaulted", feet_of(hero))
	check(is_equal_approx(collider.shape.height, 2), "it stands again")


func test_steps_are_walked_up_and_down_and_a_high_one_is_not() -> void:
	for step in 5:
		add_box(Vector3(0, 0, -4), Vector3(3, 0.33 * (step + 1), 6 - 0.8 * step))
	add_box(Vector3(0, 0, -10), Vector3(9, 0.4, 1))
	var hero := add_actor("Hero", Vector3.ZERO)
	await start("cover: {enabled: false}")
	hero.set_input({"move": Vector3.FORWARD * 0.5})
	var highest := 0.0
	for frame in 330:
		await session.ticked
		highest = maxf(highest, feet_of(hero).y)
		check(hero.is_grounded(), "it keeps to the ground", feet_of(hero))
	check(absf(highest - 1.65) < 0.02, "it got to the top", highest)
	check(absf(feet_of(hero).z + 9.2) < 0.02, "it stops at the high step", feet_of(hero))


func test_a_player_reads_renamed_actions_relative_to_the_camera() -> void:
	InputMap.add_action("shoot")
	var camera := Camera3D.new()
	camera.position = Vector3(-3, 1.6, 0)
	camera.rotation.y = -PI / 2
	add_child(camera)
	var hero := add_actor("Hero", Vector3.ZERO, {"control": DefiladeActor.CONTROL_PLAYER})
	hero.actions = {&"fire": &"shoot", &"jump": &""}
	var shots := collect(hero.shot_fired)
	await start()
	for action: String in ["move_forward", "jump", "fire"]:
		Input.action_press(action)
	await play(1.0)
	check(feet_of(hero).x > 4 and feet_of(hero).y < 0.01, "it runs along +X", feet_of(hero))
	check(shots.is_empty(), "the old action does not fire")
	Input.action_press("shoot")
	await play(0.3)
	check(shots.size() >= 2 and shots[0].direction.x > 0.99, "it fires along the view", shots)
	hero.control = DefiladeActor.CONTROL_SCRIPT
	await play(1.0)
	check(hero.get_parent().velocity.length() < 0.01, "it lets go of the controls")


func test_an_actor_that_only_advises_leaves_its_body_to_the_game() -> void:
	add_box(Vector3(0, 0, -1.5), Vector3(6, 2.5, 0.4))
	var hero := add_actor("Hero", Vector3.ZERO, {"moves_body": false})
	var body: CharacterBody3D = hero.get_parent()
	await start()
	hero.set_input({"move": Vector3.RIGHT})
	await play(0.5)
	check(body.position.length() < 0.01, "the body stays", body.position)
	check(hero.cover.desired_velocity.x == 5, "it is advised to run", hero.cover.desired_velocity)
	hero.set_input({"move": Vector3.ZERO})
	hero.updated.connect(
		func() -> void:
			body.velocity = hero.cover.desired_velocity
			body.move_and_slide()
	)
	await press_cover(hero)
	check(hero.cover.phase == "cover", "the game's own move takes it to cover", hero.cover)


func test_events_reach_the_session_the_shooter_and_the_victim() -> void:
	var hero := add_actor("Hero", Vector3.ZERO)
	var foe := add_actor("Foe", Vector3(0, 0, -5))
	await start()
	var heard := [collect(session.killed), collect(hero.killed), collect(foe.died)]
	var wounds := collect(foe.hurt)
	hero.set_input({"look_at": Vector3(0, 1.2, -5), "buttons": {"fire": true}})
	await until("the foe dies", 3, func() -> bool: return foe.state.dead)
	for events: Array in heard:
		check(events.size() == 1 and events[0] == heard[0][0], "each hears of it once", events)
	var kill: Dictionary = heard[0][0]
	check([kill.actor, kill.target, kill.weapon] == ["Hero", "Foe", "rifle"], "it has names", kill)
	check(session.get_actor(kill.target) == foe and wounds.size() == 9, "it was the foe", wounds)
	check(foe.get_parent().collision_layer == 0, "the dead are in nobody's way")
	hero.set_input({"buttons": {}})
	foe.command("respawn", {"position": Vector3(4, 0, 4), "look": Vector3.RIGHT})
	await play(0.2)
	check(foe.health == 100 and foe.get_parent().collision_layer == 1, "it lives again")
	check(feet_of(foe).distance_to(Vector3(4, 0, 4)) < 0.01, "it is at the place", feet_of(foe))
	check(foe.get_parent().basis.z.x < -0.99, "it faces that way")


func test_a_handler_may_free_actors_and_the_session() -> void:
	var hero := add_actor("Hero", Vector3.ZERO)
	var foe := add_actor("Foe", Vector3(0, 0, -5))
	await start()
	var gone := collect(session.despawned)
	hero.damage.connect(foe.get_parent().free.unbind(1), CONNECT_ONE_SHOT)
	hero.set_input({"look_at": Vector3(0, 1.2, -5), "buttons": {"fire": true}})
	await play(0.5)
	check(gone.size() == 1 and gone[0].actor == "Foe", "the foe is despawned", gone)
	hero.shot_fired.connect(session.free.unbind(1), CONNECT_ONE_SHOT)
	await play(0.5)
	check(not is_instance_valid(session), "the session is gone")
	await add_session().opened
	await play(0.1)
	check(session.get_actor("Hero") == hero, "the hero joins the next session")


func test_properties_and_commands_change_an_actor_during_play() -> void:
	add_box(Vector3(0, 0, -1.5), Vector3(6, 2.5, 0.4))
	var hero := add_actor("Hero", Vector3.ZERO, {"team": "red"})
	var bot := add_bot("Bot", Vector3(0, 0, 8))
	bot.weapons = []
	await start("profiles: {tough: {state: {max_health: 50}}}")
	await press_cover(hero)
	hero.get_parent().position = Vector3(3, 0, 3)
	await play(0.1)
	check(
		hero.cover.reason == "teleported", "a body that is put elsewhere leaves", hero.cover.reason
	)
	hero.profile = "tough"
	hero.command("set_team", {"team": "blue"})
	await until("the bot sees an enemy", 2, func() -> bool: return bot.ai.target == "Hero")
	check(hero.team == "blue" and hero.health == 50, "both changes hold")
	hero.command("push", {"velocity": Vector3(0, 5, 0)})
	await play(0.4)
	check(feet_of(hero).y > 1, "a push lifts it", feet_of(hero))


func test_layers_and_the_group_choose_what_is_cover_and_stops_shots() -> void:
	var glass := add_box(Vector3(0, 0, -1.5), Vector3(2, 2.5, 0.1))
	glass.collision_layer = 0b11
	var props := Node3D.new()
	props.add_to_group("no_cover")
	add_child(props)
	add_box(Vector3(5, 0, -1.5), Vector3(2, 2.5, 0.4)).reparent(props)
	var hero := add_actor("Hero", Vector3.ZERO)
	var other := add_actor("Other", Vector3(5, 0, 0))
	var foe := add_actor("Foe", Vector3(0, 0, -6))
	await start()
	hero.set_input({"look_at": Vector3(0, 1.2, -6), "buttons": {"fire": true}})
	await play(0.5)
	check(foe.health == 100, "the wall stops shots")
	session.bullet_layers = 0b100
	await play(0.5)
	check(foe.health < 100, "it does not once it is in no bullet layer")
	hero.set_input({"buttons": {}})
	await press_cover(hero)
	await press_cover(other)
	check(instance_from_id(hero.cover.object) == glass, "it is still cover", hero.cover)
	check(other.cover.reason == "marked_no_cover", "the group counts", other.cover.reason)


func test_cover_moves_with_an_animatable_body() -> void:
	var cart := add_box(Vector3(0, 0, -1.5), Vector3(4, 2, 0.5), AnimatableBody3D.new())
	var hero := add_actor("Hero", Vector3.ZERO)
	await start()
	await press_cover(hero)
	var before := feet_of(hero)
	await (
		create_tween()
		. set_process_mode(Tween.TWEEN_PROCESS_PHYSICS)
		. tween_property(cart, "position:z", -3.5, 4.0)
		. finished
	)
	check(hero.cover.phase == "cover", "it is still in cover", hero.cover.reason)
	check(absf(feet_of(hero).z - before.z + 2) < 0.1, "it has gone along", feet_of(hero))


func test_an_animation_tree_is_set_by_its_names() -> void:
	var graph := AnimationNodeBlendTree.new()
	var machine := AnimationNodeStateMachine.new()
	machine.add_node("Free", AnimationNodeAnimation.new())
	var transition := AnimationNodeStateMachineTransition.new()
	transition.advance_condition = "not_in_cover"
	machine.add_transition("Start", "Free", transition)
	graph.add_node("Machine", machine)
	graph.add_node("move", AnimationNodeBlendSpace2D.new())
	graph.add_node("crouched 2", AnimationNodeBlend2.new())
	graph.add_node("shot_fired", AnimationNodeOneShot.new())
	var tree := AnimationTree.new()
	tree.active = false
	tree.tree_root = graph
	add_child(tree)
	var hero := add_actor("Hero", Vector3.ZERO, {"animation_tree": tree})
	await start()
	hero.set_input({"move": Vector3.RIGHT, "buttons": {"crouch": true, "aim": true, "fire": true}})
	await play(1.0)
	var velocity: Vector2 = tree["parameters/move/blend_position"]
	var local: Vector3 = hero.get_parent().basis.inverse() * hero.get_parent().velocity
	check(velocity.distance_to(Vector2(local.x, -local.z)) < 0.05, "it has the velocity", velocity)
	check(
		velocity.length() > 1 and tree["parameters/crouched 2/blend_amount"] > 0.99, "it crouches"
	)
	check(tree["parameters/Machine/conditions/not_in_cover"], "the condition is set")
	check(tree["parameters/shot_fired/request"] == 1, "the one-shot fires")


func test_a_pause_stops_the_match_and_debug_drawing_shows_it() -> void:
	add_box(Vector3(0, 0, -1.5), Vector3(6, 1.1, 0.4))
	var hero := add_actor("Hero", Vector3.ZERO)
	var bot := add_bot("Bot", Vector3(10, 0, 10), "")
	bot.weapons = []
	await start()
	await press_cover(hero)
	bot.command("order", {"move_to": Vector3(-10, 0, 10)})
	await play(0.5)
	for what: int in [
		session.DRAW_COVER, session.DRAW_PROBES, session.DRAW_NODES, session.DRAW_PATHS, 0
	]:
		session.debug_draw = what
		await play(0.1)
		var mesh: Mesh = session.get_node("DebugDrawing").mesh
		check(mesh.get_surface_count() == signi(what), "it draws only what is asked for", what)
	get_tree().paused = true
	var before := feet_of(bot)
	await play(0.5)
	check(feet_of(bot) == before, "the bot stands in the pause")
	get_tree().paused = false
	await play(0.5)
	check(feet_of(bot).distance_to(before) > 1, "it goes on afterwards")
