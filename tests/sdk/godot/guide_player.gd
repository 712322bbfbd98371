extends SceneTree
## Presses the keys that the guide names, in the scene that it builds.


func _initialize() -> void:
	var level: Node = load("res://level.tscn").instantiate()
	root.add_child(level)
	var player: DefiladeActor = level.get_node("Player/DefiladeActor")
	await level.get_node("DefiladeSession").opened
	create_timer(120).timeout.connect(quit.bind(1))
	await _hold(KEY_W, 0.5)
	await _hold(KEY_Q, 0.05)
	await create_timer(1).timeout
	var aim := InputEventMouseButton.new()
	aim.button_index = MOUSE_BUTTON_RIGHT
	aim.pressed = true
	Input.parse_input_event(aim)
	await create_timer(0.5).timeout
	print("The player aims ", player.cover.aim_pose)
	await player.respawned
	print("The player is back")
	quit()


func _hold(key: Key, seconds: float) -> void:
	for is_down: bool in [true, false]:
		var event := InputEventKey.new()
		event.physical_keycode = key
		event.pressed = is_down
		Input.parse_input_event(event)
		await create_timer(seconds if is_down else 0.0).timeout
