extends Node3D
## What the cases build their scenes with. A case fails if the log has any error or warning that it
## has not announced with `expect`.

var session: DefiladeSession


func check(holds: bool, what: String, figure: Variant = "") -> void:
	if not holds:
		push_error("It is not true that %s. %s" % [what, figure])


## The next complaint in the log must match this regular expression.
func expect(pattern: String) -> void:
	print("EXPECTED ", pattern)


func add_session(tuning := "") -> DefiladeSession:
	session = DefiladeSession.new()
	session.name = "Session"
	session.tuning = DefiladeTuning.new()
	session.tuning.text = tuning
	add_child(session)
	return session


## Opens a session on a floor of 30 by 30 m, with whatever has been added before.
func start(tuning := "") -> void:
	add_box(Vector3(0, -1, 0), Vector3(30, 1, 30))
	await add_session(tuning).opened
	await play(0.1)


func play(seconds: float) -> void:
	for frame in roundi(seconds * Engine.physics_ticks_per_second):
		await get_tree().physics_frame


## Plays until the condition holds, and complains if it does not in time.
func until(what: String, seconds: float, holds: Callable) -> void:
	for frame in roundi(seconds * Engine.physics_ticks_per_second):
		if holds.call():
			return
		await get_tree().physics_frame
	check(false, "%s within %s s" % [what, seconds])


## `base` is the middle of its bottom.
func add_box(base: Vector3, size: Vector3, body: StaticBody3D = null) -> StaticBody3D:
	var shape := BoxShape3D.new()
	shape.size = size
	return add_solid(base + Vector3.UP * size.y / 2, shape, body)


func add_solid(at: Vector3, shape: Shape3D, body: StaticBody3D = null) -> StaticBody3D:
	body = body if body else StaticBody3D.new()
	var collider := CollisionShape3D.new()
	collider.shape = shape
	body.add_child(collider)
	body.position = at
	add_child(body)
	return body


## The body's origin is at its feet, and it faces -Z.
func add_actor(title: String, feet: Vector3, properties := {}) -> DefiladeActor:
	var body := CharacterBody3D.new()
	body.name = title
	body.position = feet
	var collider := CollisionShape3D.new()
	collider.shape = CapsuleShape3D.new()
	collider.shape.radius = 0.3
	collider.shape.height = 1.72
	collider.position.y = 0.86
	body.add_child(collider)
	var actor := DefiladeActor.new()
	actor.name = "Actor"
	actor.control = DefiladeActor.CONTROL_SCRIPT
	for key: String in properties:
		actor.set(key, properties[key])
	body.add_child(actor)
	add_child(body)
	return actor


func add_bot(title: String, feet: Vector3, team := "red") -> DefiladeActor:
	return add_actor(title, feet, {"control": DefiladeActor.CONTROL_BOT, "team": team})


func feet_of(actor: DefiladeActor) -> Vector3:
	return actor.get_parent().global_position


func press_cover(actor: DefiladeActor) -> void:
	actor.set_input({"presses": {"cover": 1}})
	await play(1.0)


## The events of a signal from now on.
func collect(from: Signal) -> Array[Dictionary]:
	var events: Array[Dictionary] = []
	from.connect(events.append)
	return events


func ask(kind: String, fields: Dictionary) -> Dictionary:
	var results: Array[Dictionary] = []
	session.request(kind, fields, results.append)
	await until("%s is answered" % kind, 600, func() -> bool: return not results.is_empty())
	return results[0]
