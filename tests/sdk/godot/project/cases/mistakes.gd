extends "../stage.gd"
## Each mistake is an error that names the node and the cause, and the rest of the match goes on.


func test_wrong_bodies() -> void:
	expect('DefiladeActor "/root/Stage/Stray": Its parent must be a CharacterBody3D')
	var stray := DefiladeActor.new()
	stray.name = "Stray"
	add_child(stray)
	expect('"/root/Stage/Boxy/Actor": Its CharacterBody3D needs .* CapsuleShape3D')
	add_actor("Boxy", Vector3(2, 0, 0)).get_parent().get_child(0).shape = BoxShape3D.new()
	expect('"/root/Stage/Fallen/Actor": Its capsule must be upright')
	add_actor("Fallen", Vector3(4, 0, 0)).get_parent().rotation.x = 1
	var hero := add_actor("Hero", Vector3.ZERO)
	await start()
	check(hero.health == 100 and stray.health == 0, "only the sound actor plays")
	expect('"/root/Stage/Hero/Actor": Its CharacterBody3D needs')
	hero.get_parent().get_child(0).free()
	await play(0.2)


func test_wrong_spawns_at_the_start_and_later() -> void:
	expect('"/root/Stage/Twin/Actor": Another actor has the id `Hero`')
	expect('"/root/Stage/Big/Actor": its capsule is larger than the tuning\'s body')
	expect('"/root/Stage/Archer/Actor": It cannot join: .*`riffle`.*`rifle`')
	var hero := add_actor("Hero", Vector3.ZERO)
	add_actor("Twin", Vector3(2, 0, 0), {"custom_id": "Hero"})
	add_actor("Archer", Vector3(4, 0, 0), {"weapons": ["riffle"]})
	var big := add_bot("Big", Vector3(9, 0, 9))
	big.weapons = []
	big.get_parent().get_child(0).shape.radius = 0.5
	await start()
	expect('"/root/Stage/Late/Actor": It cannot join: .*`heavy`')
	add_actor("Late", Vector3(6, 0, 0), {"profile": "heavy"})
	await play(0.2)
	expect('"/root/Stage/Odd/Actor": In `spawn_options`: .*`taem`.*`team`')
	add_actor("Odd", Vector3(8, 0, 0), {"spawn_options": {"taem": "red"}})
	await play(0.2)
	check(session.get_actor("Hero") == hero and not session.get_actor("Late"), "the hero plays")


func test_wrong_commands_and_inputs() -> void:
	var hero := add_actor("Hero", Vector3.ZERO)
	await start()
	expect('DefiladeSession "/root/Stage/Session": .*`explod`.*`explode`')
	session.command("explod", {})
	expect("explode.position: expected a Vector3, found Vector2")
	session.command("explode", {"position": Vector2.ZERO})
	expect("add or free a DefiladeActor")
	session.command("spawn", {"id": "x"})
	expect("set_phase.phase: .*`pause`.*`paused`")
	session.command("set_phase", {"phase": "pause"})
	expect('"/root/Stage/Hero/Actor": `explode` is about no actor')
	hero.command("explode", {})
	expect("set_input: buttons.fire: expected a bool, found int")
	hero.set_input({"buttons": {"fire": 1}})
	expect('"/root/Stage/Hero/Actor": .*amount')
	hero.command("apply_damage", {"amount": -1})
	await play(0.1)
	expect('"/root/Stage/Hero/Actor": .*move')
	hero.set_input({"move": Vector3(NAN, 0, 0)})
	await play(0.1)
	expect('"/root/Stage/Hero/Actor": .*`giant`')
	hero.profile = "giant"
	await play(0.1)
	var result := await ask("teleport", {"actor": "Hero", "position": Vector3.INF})
	check(result.refusal.code == "invalid", "who asks gets the refusal", result)
	check(feet_of(hero).length() < 0.01 and hero.health == 100, "nothing has changed")


func test_wrong_actions() -> void:
	expect("In `actions`: .*`fier`.*`fire`")
	expect("The Input Map has no action `sneak`, which `crouch` reads")
	var hero := add_actor("Hero", Vector3.ZERO, {"control": DefiladeActor.CONTROL_PLAYER})
	hero.actions = {&"fier": &"ui_accept", &"crouch": &"sneak"}
	await start()


func test_no_session_and_two_sessions() -> void:
	expect('"/root/Stage/Hero/Actor": The scene has no DefiladeSession')
	var hero := add_actor("Hero", Vector3.ZERO)
	await play(0.1)
	check(hero.cover.phase == "none" and hero.weapon.ammo == 0, "its outputs can be read")
	await start()
	expect('A world has one DefiladeSession, and "Session" is that')
	await add_session().failed
	check(hero.health == 100, "the first has taken the actor on")


func test_an_empty_level_and_a_broken_tuning() -> void:
	expect('"/root/Stage/Session": In its tuning: line 1: body.radius_cm: .*out of range')
	expect("No static collider is in `cover_layers`")
	await add_session("body: {radius_cm: 0}").opened


func test_a_sidecar_that_is_no_address() -> void:
	add_box(Vector3.DOWN, Vector3.ONE)
	expect('"/root/Stage/Session": `ws://nowhere` is not an endpoint')
	add_session().endpoint = "ws://nowhere"
	var cause: String = await session.failed
	check("endpoint" in cause and not session.is_open(), "the signal has the cause", cause)
	expect("cannot save .*: the session is not open")
	check(session.save_recording("user://x.rec") != OK, "there is no recording")


func test_wrong_colliders_and_cover_nodes() -> void:
	var flat := ConvexPolygonShape3D.new()
	flat.points = [Vector3.ZERO, Vector3.RIGHT, Vector3.BACK, Vector3(1, 0, 1)]
	expect('StaticBody3D "/root/Stage/Sheet": it is not in the copy of the level')
	add_solid(Vector3(5, 1, 5), flat).name = "Sheet"
	expect('DefiladeCoverNode "/root/Stage/Post": .*forward')
	var post := DefiladeCoverNode.new()
	post.name = "Post"
	post.basis = Basis(Vector3.RIGHT, Vector3.BACK, Vector3.DOWN)
	add_child(post)
	await start()
	await play(0.5)


func test_an_actor_joins_once_its_mistake_is_mended() -> void:
	expect('"/root/Stage/Archer/Actor": It cannot join: .*`riffle`')
	expect('"/root/Stage/Heavy/Actor": It cannot join: .*`heavy`')
	var archer := add_actor("Archer", Vector3.ZERO, {"weapons": ["riffle"]})
	var heavy := add_actor("Heavy", Vector3(2, 0, 0), {"profile": "heavy"})
	await start()
	archer.weapons = ["rifle"]
	await play(0.1)
	check(archer.health == 100 and heavy.health == 0, "the archer has joined")
	session.tuning.set("profiles/heavy/body/run_speed_cm_s", 320)
	await play(0.1)
	check(heavy.health == 100, "the heavy has joined")


func test_slips_with_settings_orders_and_files() -> void:
	var bot := add_bot("Bot", Vector3.ZERO)
	await start("cover: {blind_fire: true}")
	expect("`body/run_sped_cm_s`.*`body/run_speed_cm_s`")
	session.tuning.set("body/run_sped_cm_s", 1)
	expect("give only one of `(move_to|follow)` and `(move_to|follow)`")
	bot.command("order", {"move_to": Vector3.ONE, "follow": "Bot"})
	expect("is not written: a tuning file's name ends in")
	check(session.tuning.save_file("res://project.godot") != OK, "the project is kept")
	expect("a file of another kind is there")
	check(session.save_recording("res://project.godot") != OK, "it is kept again")
	expect("turn on `record`")
	session.save_recording("res://match.rec")
	session.tuning.save_file("res://tuning.json")
	var saved: Variant = JSON.parse_string(FileAccess.get_file_as_string("res://tuning.json"))
	check(saved == {"cover": {"blind_fire": true}}, "the file is JSON", saved)


func test_a_number_that_is_no_choice() -> void:
	var hero := add_actor("Hero", Vector3.ZERO)
	expect("7 is no choice of Control")
	hero.control = 7
	check(hero.control == DefiladeActor.CONTROL_SCRIPT, "the control is as it was")
