extends SceneTree
## Times frames with 16 actors in cover and frames with 16 plain bodies, in turns. It prints a line
## of JSON for each round: the µs of a frame with engine traces, hosted traces and plain bodies.

const PlainBody := preload("plain_body.gd")
const BODIES := 16
const FRAMES_IN_A_LEG := 60
const LEGS := 20

var _stage: Node3D
var _bodies: Array[CharacterBody3D]


func _initialize() -> void:
	await process_frame
	for number in int(OS.get_cmdline_user_args()[0]):
		var actors := await _with_actors(DefiladeSession.TRACES_ENGINE)
		var hosted := await _with_actors(DefiladeSession.TRACES_HOSTED)
		var plain := await _with_plain_bodies(actors.speed)
		_require(actors.speed > 1, "the actors moved")
		for speed: float in [plain.speed, hosted.speed]:
			_require(absf(speed / actors.speed - 1) < 0.02, "all moved as much")
		print(JSON.stringify([actors.frame_us, hosted.frame_us, plain.frame_us]))
	quit()


## Half move along their walls, and a quarter aim and fire.
func _with_actors(traces: int) -> Dictionary:
	_build(CharacterBody3D.new)
	var actors: Array[DefiladeActor] = []
	for body in _bodies:
		actors.append(DefiladeActor.new())
		actors[-1].control = DefiladeActor.CONTROL_SCRIPT
		actors[-1].team = "blue"
		body.add_child(actors[-1])
	var session := DefiladeSession.new()
	session.traces = traces
	_stage.add_child(session)
	await session.opened
	for actor in actors:
		actor.set_input({"look": Vector3(0, 0.2, -1), "presses": {"cover": 1}})
	await _frames(60)
	for index in range(1, BODIES, 4):
		actors[index].set_input({"buttons": {"aim": true, "fire": true}})
	var steer := func(index: int, way: Vector3) -> void: actors[index].set_input({"move": way})
	var figures := await _time(steer)
	for actor in actors:
		_require(actor.cover.phase == "cover", "each actor held its cover")
	_require(actors[1].weapon.ammo < actors[0].weapon.ammo, "actors fired")
	return figures


func _with_plain_bodies(speed: float) -> Dictionary:
	_build(PlainBody.new)
	await _frames(60)
	return await _time(func(index: int, way: Vector3) -> void: _bodies[index].wanted = way * speed)


## Sends every second body to and fro, and gives the time of a frame and their mean speed.
func _time(steer: Callable) -> Dictionary:
	var walked := 0.0
	var started := Time.get_ticks_usec()
	for leg in LEGS:
		var before := _bodies[0].position
		for index in range(0, BODIES, 2):
			steer.call(index, Vector3.LEFT if leg % 2 else Vector3.RIGHT)
		await _frames(FRAMES_IN_A_LEG)
		walked += _bodies[0].position.distance_to(before)
	var frames := float(LEGS * FRAMES_IN_A_LEG)
	return {
		"frame_us": (Time.get_ticks_usec() - started) / frames,
		"speed": walked / frames * Engine.physics_ticks_per_second,
	}


## A floor, with a low wall for each body.
func _build(new_body: Callable) -> void:
	if _stage:
		_stage.free()
	_stage = Node3D.new()
	_bodies = []
	root.add_child(_stage)
	_add_box(Vector3(0, -0.5, 0), Vector3(60, 1, 40))
	for index in BODIES:
		var place := Vector3(index % 4 * 12 - 18, 0, floori(index / 4.0) * 6 - 9)
		_add_box(place + Vector3(0, 0.55, -0.7), Vector3(10, 1.1, 0.5))
		var capsule := CapsuleShape3D.new()
		capsule.radius = 0.3
		capsule.height = 1.72
		_bodies.append(new_body.call())
		_add(_bodies[-1], capsule, place + Vector3(-1, 0.86, 0))


func _add_box(center: Vector3, size: Vector3) -> void:
	var box := BoxShape3D.new()
	box.size = size
	_add(StaticBody3D.new(), box, center)


func _add(body: PhysicsBody3D, shape: Shape3D, center: Vector3) -> void:
	var collider := CollisionShape3D.new()
	collider.shape = shape
	body.add_child(collider)
	body.position = center
	_stage.add_child(body)


func _frames(count: int) -> void:
	for frame in count:
		await physics_frame


func _require(holds: bool, what: String) -> void:
	if not holds:
		push_error("It is not true that %s." % what)
