extends "../stage.gd"
## What games do to their nodes: load them on threads, extend, pool, park and free them.

const OVERRIDES := """
var frames := 0
func _enter_tree(): pass
func _exit_tree(): pass
func _ready(): pass
func _physics_process(_delta): frames += 1
"""


func test_a_scene_loads_and_is_built_on_other_threads() -> void:
	var level := Node3D.new()
	add_session("state: {max_health: 70}").reparent(level)
	add_actor("Hero", Vector3.ZERO).get_parent().reparent(level)
	add_box(Vector3(0, -1, 0), Vector3(30, 1, 30)).reparent(level)
	for node in level.find_children("*", "", true, false):
		node.owner = level if node.get_class() != "DefiladeTicker" else null
	var scene := PackedScene.new()
	scene.pack(level)
	level.free()
	ResourceSaver.save(scene, "res://level.tscn")
	ResourceLoader.load_threaded_request(
		"res://level.tscn", "", true, ResourceLoader.CACHE_MODE_IGNORE
	)
	# Godot leaks its token of a load that is fetched just as it ends.
	while (
		ResourceLoader.load_threaded_get_status("res://level.tscn")
		< ResourceLoader.THREAD_LOAD_FAILED
	):
		OS.delay_msec(10)
	OS.delay_msec(300)
	var builder := Thread.new()
	scene = ResourceLoader.load_threaded_get("res://level.tscn")
	builder.start(scene.instantiate)
	level = builder.wait_to_finish()
	add_child(level)
	await level.get_node("Session").opened
	await play(0.1)
	check(level.get_node("Hero/Actor").health == 70, "the hero plays under the scene's tuning")


func test_scripts_extend_the_nodes() -> void:
	add_box(Vector3(0, -1, 0), Vector3(30, 1, 30))
	var hero := add_actor("Hero", Vector3.ZERO)
	for node: Node in [hero, add_session()]:
		var script := GDScript.new()
		script.source_code = "extends %s\n%s" % [node.get_class(), OVERRIDES]
		script.reload()
		var parent := node.get_parent()
		parent.remove_child(node)
		node.set_script(script)
		node.request_ready()
		parent.add_child(node)
	await session.opened
	await play(0.1)
	check(hero.health == 100 and hero.frames > 0 and session.frames > 0, "both sides run")
	remove_child(session)
	check(not session.is_open(), "the match ends with its node")
	session.free()


func test_a_pooled_or_parked_body_comes_back_as_new() -> void:
	var hero := add_actor("Hero", Vector3.ZERO)
	var body: CharacterBody3D = hero.get_parent()
	await start()
	hero.set_input({"buttons": {"crouch": true}})
	await play(0.3)
	hero.command("apply_damage", {"amount": 1000})
	await play(0.1)
	remove_child(body)
	await play(0.1)
	add_child(body)
	await play(0.1)
	check(hero.health == 100 and body.collision_layer == 1, "it is alive and solid")
	check(is_equal_approx(body.get_child(0).shape.height, 1.72), "it stands")
	body.process_mode = PROCESS_MODE_DISABLED
	await play(0.1)
	check(session.get_actor("Hero") == null, "it has left while it is disabled")
	body.process_mode = PROCESS_MODE_INHERIT
	await play(0.1)
	check(session.get_actor("Hero") == hero, "it is back")


func test_changes_of_one_frame_all_count() -> void:
	var bot := add_bot("Bot", Vector3.ZERO)
	await start()
	session.command("respawn", {"actor": "Bot"})
	bot.team = "blue"
	bot.control = DefiladeActor.CONTROL_PLAYER
	await play(0.1)
	check(bot.team == "blue" and bot.control == DefiladeActor.CONTROL_PLAYER, "both have changed")


func test_a_freed_figure_reads_as_null() -> void:
	var figure := Node3D.new()
	add_child(figure)
	var hero := add_actor("Hero", Vector3.ZERO, {"figure": figure})
	await start()
	figure.free()
	await play(0.1)
	check(hero.figure == null, "it is gone")


func test_commands_count_while_time_almost_stands_still() -> void:
	var hero := add_actor("Hero", Vector3.ZERO)
	await start()
	Engine.time_scale = 1e-6
	await play(0.1)
	hero.command("apply_damage", {"amount": 30})
	await play(0.1)
	check(hero.health == 70, "the hero is hurt")


func test_a_player_without_forward_and_back_still_moves_sideways() -> void:
	var hero := add_actor("Hero", Vector3.ZERO, {"control": DefiladeActor.CONTROL_PLAYER})
	hero.actions = {&"move_forward": &"", &"move_back": &""}
	await start()
	Input.action_press("move_right")
	await play(0.5)
	check(feet_of(hero).x > 1, "it has moved", feet_of(hero))


func test_a_press_from_a_physics_frame_counts_once() -> void:
	add_box(Vector3(0, 0, -1), Vector3(4, 1.1, 0.4))
	var hero := add_actor("Hero", Vector3.ZERO, {"control": DefiladeActor.CONTROL_PLAYER})
	hero.set("actions", {"cover": "ui_select"})
	await start()
	Input.action_press("ui_select")
	await play(0.1)
	Input.action_release("ui_select")
	await play(1.0)
	check(hero.cover.phase == "cover", "it stays in cover", hero.cover.reason)
