extends SceneTree
## Plays the sample with the keyboard and a gamepad, and prints what happens. With `--pictures=DIR`
## it also saves screenshots.

const LONGEST_GAME_S := 240.0

var _game: Node3D
var _session: DefiladeSession
var _player: DefiladeActor
var _rig: Node3D
var _held := {}
var _told := {}
var _has_won := false


func _initialize() -> void:
	_game = load("res://game.tscn").instantiate()
	root.add_child(_game)
	_session = _game.get_node("DefiladeSession")
	_player = _game.get_node("Player/DefiladeActor")
	_rig = _game.get_node("CameraRig")
	_game.announced.connect(print)
	_game.won.connect(func() -> void: _has_won = true)
	_session.failed.connect(quit.bind(1).unbind(1))
	_session.killed.connect(func(it: Dictionary) -> void: print(it.actor, " killed ", it.target))
	_session.node_reserved.connect(_tell.bind("a bot heads for a node").unbind(1))
	_player.exploded.connect(_tell.bind("the grenade went off").unbind(1))
	_player.cover_entered.connect(_tell.bind("in cover").unbind(1))
	await _session.opened
	create_timer(LONGEST_GAME_S).timeout.connect(quit.bind(2))
	while true:
		await _take_cover()
		await _throw()
		while not _player.state.dead:
			_fight()
			await _frames(1)
			if _has_won:
				quit()
				return
		await _player.respawned


func _take_cover() -> void:
	_trigger(JOY_AXIS_TRIGGER_LEFT, false)
	_trigger(JOY_AXIS_TRIGGER_RIGHT, false)
	_rig.yaw = 0.0
	_rig.pitch = -0.2
	while _player.cover.phase != "cover" and not _player.state.dead:
		_key(KEY_W, _player.get_parent().position.z > 14.0)
		if _player.cover.target.show_marker and _player.get_parent().position.z < 14.5:
			await _picture("marker")
			await _tap(KEY_Q)
			await _frames(40)
		await _frames(1)
	_key(KEY_W, false)


func _throw() -> void:
	_rig.pitch = 0.3
	_key(KEY_G, true)
	await _frames(40)
	await _picture("throw")
	_key(KEY_G, false)
	await _frames(20)


func _fight() -> void:
	var camera := root.get_camera_3d()
	var target := _visible_point(camera.global_position)
	_trigger(JOY_AXIS_TRIGGER_LEFT, true)
	_trigger(JOY_AXIS_TRIGGER_RIGHT, _player.weapon.feel.hostile)
	if target.is_finite():
		var way := target - camera.global_position
		_rig.yaw = atan2(-way.x, -way.z) + deg_to_rad(_player.weapon.recoil_yaw)
		_rig.pitch = asin(way.normalized().y) - deg_to_rad(_player.weapon.recoil_pitch)
		if way.length() < 20 and _player.weapon.feel.hostile:
			_picture("fight")
	if _player.cover.aim_pose == "over":
		var tree: AnimationTree = _player.animation_tree
		if tree["parameters/aiming/blend_amount"] > 0.9:
			_tell("the figure aims over the wall")
	if _session.is_sidecar_away():
		_tell("the sidecar is away")


## The chest or the head of the nearest bot that shows one.
func _visible_point(from: Vector3) -> Vector3:
	var best := Vector3.INF
	var space := _game.get_world_3d().direct_space_state
	for bot: DefiladeActor in _game.bots:
		for height: float in [0.8, 1.05] if bot.get_output().crouched else [1.2, 1.55]:
			var point: Vector3 = bot.get_parent().position + Vector3.UP * height
			var is_seen := not space.intersect_ray(
				PhysicsRayQueryParameters3D.create(from, point, 1)
			)
			if is_seen and from.distance_to(point) < from.distance_to(best) - 0.5:
				best = point
	return best


func _tap(key: Key) -> void:
	_key(key, true)
	await _frames(3)
	_key(key, false)


func _key(key: Key, is_down: bool) -> void:
	var event := InputEventKey.new()
	event.physical_keycode = key
	event.pressed = is_down
	_send(key, is_down, event)


func _trigger(axis: JoyAxis, is_down: bool) -> void:
	var event := InputEventJoypadMotion.new()
	event.axis = axis
	event.axis_value = float(is_down)
	_send(axis, is_down, event)


func _send(control: int, is_down: bool, event: InputEvent) -> void:
	if _held.get(control, false) != is_down:
		_held[control] = is_down
		Input.parse_input_event(event)


func _frames(count: int) -> void:
	for frame in count:
		await physics_frame


func _tell(text: String) -> void:
	if text not in _told:
		_told[text] = true
		print(text)


func _picture(title: String) -> void:
	for argument in OS.get_cmdline_user_args():
		var path := "%s/%s.png" % [argument.trim_prefix("--pictures="), title]
		if path not in _told:
			_told[path] = true
			await RenderingServer.frame_post_draw
			root.get_texture().get_image().save_png(path)
