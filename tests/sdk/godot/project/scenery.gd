extends Node3D
## A scenario's level as static bodies: shapes that come, move and go.

## The faces of level files, by their hashes.
static var _files := {}

var _bodies := {}
var _velocities := {}
## How far commands have moved each body in this tick.
var _shifts := {}


## Returns the body's instance id.
func add(shape: Dictionary) -> int:
	var body := StaticBody3D.new()
	var collider := CollisionShape3D.new()
	body.add_child(collider)
	var place := {}
	if "box" in shape:
		place = shape.box
		collider.shape = BoxShape3D.new()
		if "min" in place:
			collider.shape.size = (place.max - place.min).abs()
			body.position = (place.max + place.min) / 2
		else:
			collider.shape.size = place.size
			body.position = place.get("center", Vector3.ZERO)
	elif "cylinder" in shape:
		place = shape.cylinder
		collider.shape = CylinderShape3D.new()
		collider.shape.radius = place.radius
		collider.shape.height = place.height
		collider.position.y = place.height / 2
		body.position = place.get("base", Vector3.ZERO)
	elif "hull" in shape:
		place = shape.hull
		var hull := ConvexPolygonShape3D.new()
		hull.points = place.points
		collider.shape = hull
	else:
		place = shape.mesh
		var axes := Transform3D(place.axes[0], place.axes[1], place.axes[2], Vector3.ZERO)
		var faces := axes * _faces_of(place.hash)
		if axes.basis.determinant() < 0:
			faces.reverse()
		collider.shape = ConcavePolygonShape3D.new()
		collider.shape.set_faces(faces)
	if shape.get("no_cover", false):
		body.add_to_group("no_cover")
	_velocities[body] = shape.get("velocity", Vector3.ZERO)
	_place(body, place)
	_bodies[shape.get("id", "")] = body
	add_child(body)
	return body.get_instance_id()


## Returns the body.
func move(change: Dictionary) -> Node3D:
	var body: StaticBody3D = _bodies[change.id]
	var before := body.position
	_place(body, change)
	_shifts[body] = body.position - before
	_velocities[body] = change.get("velocity", _velocities[body])
	body.force_update_transform()
	return body


func remove(id: String) -> void:
	_bodies[id].free()
	_bodies.erase(id)


## Each body has the velocity of its last move, as an AnimatableBody3D would.
func advance(dt: float) -> void:
	for body: StaticBody3D in _bodies.values():
		var velocity: Vector3 = _velocities[body]
		if velocity:
			body.position += velocity * dt
			body.force_update_transform()
		if body in _shifts and dt > 0:
			velocity += _shifts[body] / dt
		body.constant_linear_velocity = velocity
	_shifts.clear()


func _place(body: Node3D, place: Dictionary) -> void:
	body.position = place.get("position", body.position)
	if "forward" in place or "up" in place:
		var up: Vector3 = place.get("up", Vector3.UP).normalized()
		var forward: Vector3 = place.get("forward", Vector3.FORWARD).slide(up)
		body.basis = Basis.looking_at(Vector3.UP if forward.is_zero_approx() else forward, up)


static func _faces_of(file_hash: String) -> PackedVector3Array:
	if file_hash not in _files:
		var bytes := FileAccess.get_file_as_bytes("res://" + file_hash)
		if bytes.decode_u16(0) == 0x8B1F:
			bytes = bytes.decompress_dynamic(-1, FileAccess.COMPRESSION_GZIP)
		var is_gltf := bytes.slice(0, 4).get_string_from_ascii() == "glTF" or bytes[0] == 0x7B
		_files[file_hash] = _gltf_faces(bytes) if is_gltf else _obj_faces(bytes)
	return _files[file_hash]


static func _gltf_faces(bytes: PackedByteArray) -> PackedVector3Array:
	var document := GLTFDocument.new()
	var state := GLTFState.new()
	state.handle_binary_image = GLTFState.HANDLE_BINARY_DISCARD_TEXTURES
	document.append_from_buffer(bytes, "", state)
	var scene := document.generate_scene(state)
	Engine.get_main_loop().root.add_child(scene)
	var faces := PackedVector3Array()
	for part: MeshInstance3D in scene.find_children("*", "MeshInstance3D", true, false):
		faces += part.global_transform * part.mesh.get_faces()
	scene.free()
	return faces


static func _obj_faces(bytes: PackedByteArray) -> PackedVector3Array:
	var points := PackedVector3Array()
	var faces := PackedVector3Array()
	for line in bytes.get_string_from_utf8().split("\n"):
		var words := line.strip_edges().split(" ", false)
		if line.begins_with("v "):
			points.append(Vector3(float(words[1]), float(words[2]), float(words[3])))
		elif line.begins_with("f "):
			for last in range(3, words.size()):
				for corner: int in [1, last, last - 1]:
					var number := int(words[corner].get_slice("/", 0))
					faces.append(points[number - 1 if number > 0 else number])
	return faces
