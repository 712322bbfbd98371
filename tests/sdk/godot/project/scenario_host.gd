extends SceneTree
## Plays the scenarios that bridge.py sends, a tick in each physics frame, through the add-on's own
## nodes and methods.

const Scenery := preload("scenery.gd")
const FRAMES_PER_SECOND := 60

var _peer := StreamPeerTCP.new()
var _scenery: Scenery
var _session: DefiladeSession
var _actors := {}
## The bodies that a scenario places itself, by their actors.
var _scripted := {}
var _reply := {}


func _initialize() -> void:
	_peer.connect_to_host("127.0.0.1", int(OS.get_cmdline_user_args()[0]))
	while _peer.get_status() == StreamPeerTCP.STATUS_CONNECTING:
		_peer.poll()
	_peer.set_no_delay(true)
	await process_frame
	while true:
		var request: Dictionary = str_to_var(_peer.get_utf8_string())
		_reply = {"objects": {}, "actors": [], "events": [], "results": []}
		if "open" in request:
			await _open(request)
		else:
			await _tick(request)
		_peer.put_utf8_string(var_to_str(_reply))


func _open(request: Dictionary) -> void:
	if _scenery:
		root.remove_child(_scenery)
		_scenery.queue_free()
	_actors = {}
	_scripted = {}
	_scenery = Scenery.new()
	root.add_child(_scenery)
	_session = DefiladeSession.new()
	_session.tuning = DefiladeTuning.new()
	_session.tuning.text = request.open.tuning
	_session.random_seed = request.open.seed
	_session.generate_cover_nodes = request.generate_cover_nodes
	_session.event.connect(func(event: Dictionary) -> void: _reply.events.append(event))
	_scenery.add_child(_session)
	_obey(request)
	Engine.time_scale = 0
	while not _session.is_open():
		OS.delay_usec(500)
		await process_frame


func _tick(request: Dictionary) -> void:
	_obey(request)
	_scenery.advance(request.dt)
	for input: Dictionary in request.inputs:
		if "body" in input:
			_scripted[input.actor] = input.body
			_actors[input.actor].moves_body = false
		_actors[input.actor].set_input(input)
	for id: String in _scripted:
		_actors[id].set_input({"body": _scripted[id]})
	Engine.time_scale = request.dt * FRAMES_PER_SECOND
	await _session.ticked
	for actor: DefiladeActor in _actors.values():
		_reply.actors.append(_output_of(actor))


func _obey(request: Dictionary) -> void:
	for command: Dictionary in request.commands:
		var kind: String = command.keys()[0]
		var fields: Dictionary = command[kind]
		var result := {}
		_reply.results.append(result)
		match kind:
			"add_shape":
				_reply.objects[fields.get("id", "")] = _scenery.add(fields)
			"move_shape":
				_session.refresh_navigation(_scenery.move(fields))
			"remove_shape":
				_scenery.remove(fields.id)
			"spawn":
				_spawn(fields, request.sizes[fields.id])
				result["handle"] = fields.id
			"despawn":
				_actors[fields.actor].get_parent().free()
				_actors.erase(fields.actor)
			_:
				_session.request(kind, fields, func(it: Dictionary) -> void: result.merge(it))
	for id: String in _actors:
		_resize(_actors[id].get_parent(), request.sizes[id])


func _spawn(fields: Dictionary, size: Array) -> void:
	var body := CharacterBody3D.new()
	body.add_child(CollisionShape3D.new())
	_resize(body, size)
	body.position = fields.get("position", Vector3.ZERO)
	var look: Vector3 = fields.get("look", Vector3.FORWARD)
	body.rotation.y = atan2(-look.x, -look.z)
	# Enemies block each other and team-mates do not, as with the service's own bodies.
	var team: String = fields.get("team", fields.id)
	var teams: Array = _scenery.get_meta("teams", [])
	if team not in teams:
		_scenery.set_meta("teams", teams + [team])
	body.collision_layer = 2 << _scenery.get_meta("teams").find(team) % 31
	body.collision_mask = 0xFFFFFFFF ^ body.collision_layer
	var actor := DefiladeActor.new()
	actor.control = DefiladeActor.CONTROL_SCRIPT
	actor.custom_id = fields.id
	actor.spawn_options = fields
	body.add_child(actor)
	_scenery.add_child(body)
	_actors[fields.id] = actor


func _resize(body: Node3D, size: Array) -> void:
	if body.get_meta("size", []) != size:
		var collider: CollisionShape3D = body.get_child(0)
		var lowered: float = (
			body.get_meta("size")[1] - collider.shape.height if collider.shape else 0
		)
		body.set_meta("size", size)
		collider.shape = CapsuleShape3D.new()
		collider.shape.radius = size[0]
		collider.shape.height = size[1] - lowered
		collider.position.y = collider.shape.height / 2


## The runner judges each body where its move has left it.
func _output_of(actor: DefiladeActor) -> Dictionary:
	var output := actor.get_output().duplicate()
	if actor.moves_body:
		var body: CharacterBody3D = actor.get_parent()
		output.position = body.position
		output.velocity = body.velocity
		output.facing = -body.basis.z
		output.grounded = actor.is_grounded()
		output.crouched = body.get_child(0).shape.height < body.get_meta("size")[1] - 0.01
	return output
