extends "../stage.gd"
## Bots in scenes with nothing placed by hand, and in scenes that change.


## Three yards in a row along X: of CSG, of a GridMap, and from an imported GLB. Each has a low
## wall, and the high walls between them have a door at alternate ends.
func build_three_yards() -> void:
	var yard := CSGCombiner3D.new()
	yard.use_collision = true
	for part: Array in [
		[Vector3(-16, -0.5, 0), Vector3(16, 1, 16), CSGShape3D.OPERATION_UNION],
		[Vector3(-8.5, 1.5, 0), Vector3(1, 3, 16), CSGShape3D.OPERATION_UNION],
		[Vector3(-8.5, 1.2, 6), Vector3(2, 2.4, 1.5), CSGShape3D.OPERATION_SUBTRACTION],
		[Vector3(-14, 0.55, 0), Vector3(0.5, 1.1, 4), CSGShape3D.OPERATION_UNION],
	]:
		var box := CSGBox3D.new()
		box.position = part[0]
		box.size = part[1]
		box.operation = part[2]
		yard.add_child(box)
	add_child(yard)

	var grid := GridMap.new()
	grid.cell_size = Vector3.ONE
	grid.mesh_library = MeshLibrary.new()
	grid.mesh_library.create_item(0)
	grid.mesh_library.set_item_mesh(0, BoxMesh.new())
	grid.mesh_library.set_item_shapes(0, [BoxShape3D.new(), Transform3D()])
	for z in range(-8, 8):
		for x in range(-8, 8):
			grid.set_cell_item(Vector3i(x, -1, z), 0)
		for y in 3 if z > -6 else 0:
			grid.set_cell_item(Vector3i(7, y, z), 0)
		if absi(z) < 3:
			grid.set_cell_item(Vector3i(0, 0, z), 0)
	add_child(grid)

	var imported: Node3D = load("res://yard.glb").instantiate()
	imported.position.x = 16
	add_child(imported)


## Writes the GLB of the third yard, whose names ask the importer for collision.
func export_yard() -> void:
	var yard := Node3D.new()
	for part: Array in [
		[Vector3(0, -0.5, 0), Vector3(16, 1, 16)], [Vector3(0, 0.55, 0), Vector3(0.5, 1.1, 4)]
	]:
		var piece := MeshInstance3D.new()
		piece.name = "Piece%d-col" % yard.get_child_count()
		piece.mesh = BoxMesh.new()
		piece.mesh.size = part[1]
		piece.position = part[0]
		yard.add_child(piece)
	var state := GLTFState.new()
	GLTFDocument.new().append_from_scene(yard, state)
	GLTFDocument.new().write_to_filesystem(state, "res://yard.glb")
	yard.free()


func cross_three_yards_and_fight_in_each() -> void:
	build_three_yards()
	var bot := add_bot("Bot", Vector3(-20, 0, -5))
	var foe := add_actor("Foe", Vector3(-22, 0, 6), {"team": "red"})
	await add_session("state: {max_health: 1000000}").opened
	var ended := collect(bot.order_ended)
	bot.command("order", {"move_to": Vector3(22, 0, 5)})
	await until("the bot crosses all three", 25, func() -> bool: return not ended.is_empty())
	check(
		ended[0].reason == "done" and feet_of(bot).x > 21, "it has arrived", [ended, feet_of(bot)]
	)
	foe.team = "blue"
	for wall_x: float in [16.25, 1.0, -13.75]:
		var at_wall := func() -> bool:
			var feet := feet_of(bot)
			return (
				bot.ai.activity == "hiding"
				and absf(feet.x - wall_x - 0.5) < 0.4
				and absf(feet.z) < 3
			)
		bot.command("respawn", {"position": Vector3(wall_x + 3, 0, 1)})
		foe.command("respawn", {"position": Vector3(wall_x - 7, 0, 0)})
		await until("the bot hides at x = %s" % wall_x, 10, at_wall)
		var health := foe.health
		await until("it hits the foe from there", 10, func() -> bool: return foe.health < health)


func path_length(from: Vector3, to: Vector3) -> float:
	var answer: Dictionary = (await ask("find_path", {"start": from, "goal": to})).answer
	var length := 0.0
	for corner: Vector3 in answer.path:
		length += from.distance_to(corner)
		from = corner
	return length if answer.found else INF


## Navigation follows on other threads, and then after a fixed game time.
func await_length(what: String, least: float, most: float) -> void:
	for attempt in 300:
		var length := await path_length(Vector3(0, 0, 5), Vector3(0, 0, -5))
		if least <= length and length <= most:
			return
		OS.delay_msec(10)
		await play(0.1)
	check(false, what)


func test_paths_follow_colliders_that_come_move_and_go() -> void:
	await start()
	await await_length("the way is straight", 10, 10.1)
	var wall := add_box(Vector3.ZERO, Vector3(10, 2, 1))
	await await_length("it leads round a new wall", 14, 17)
	wall.position.x = 9
	session.refresh_navigation(wall)
	await await_length("it is straight once that has moved", 10, 10.1)
	var tower := CSGCylinder3D.new()
	tower.radius = 3
	tower.height = 4
	tower.use_collision = true
	add_child(tower)
	await await_length("it leads round new CSG", 11, 14)
	tower.queue_free()
	await await_length("it is straight once that is freed", 10, 10.1)


func test_each_kind_of_shape_is_in_the_way_or_underfoot() -> void:
	add_solid(Vector3.ZERO, WorldBoundaryShape3D.new())
	var terrain := HeightMapShape3D.new()
	terrain.map_width = 9
	terrain.map_depth = 5
	terrain.map_data = range(45).map(func(index: int) -> float: return index % 9 * 0.25)
	add_solid(Vector3(0, 0, 12), terrain)
	var shapes: Array[Shape3D] = [SphereShape3D.new(), CapsuleShape3D.new(), CylinderShape3D.new()]
	shapes.append_array([BoxMesh.new().create_convex_shape(), BoxMesh.new().create_trimesh_shape()])
	for index in shapes.size():
		add_solid(Vector3(index * 4, 0.5, 0), shapes[index]).rotation.z = 0.2
	await add_session().opened
	for index in shapes.size():
		var length := await path_length(Vector3(index * 4, 0, 2), Vector3(index * 4, 0, -2))
		check(4.2 < length and length < 6, "the way leads round it", [shapes[index], length])
	var climb := await path_length(Vector3(-7, 0, 12), Vector3(3, 1.75, 12))
	check(10 < climb and climb < 10.5, "the way leads up the terrain", climb)


func test_a_bot_takes_a_node_that_was_placed_by_hand_until_that_is_freed() -> void:
	add_box(Vector3(0, 0, -1), Vector3(4, 1.1, 0.4))
	var post := DefiladeCoverNode.new()
	post.name = "Post"
	post.position = Vector3(1, 0, -0.4)
	add_child(post)
	var bot := add_bot("Bot", Vector3(3, 0, 4))
	add_actor("Foe", Vector3(0, 0, -12)).get_parent().rotation.y = PI
	add_box(Vector3(0, -1, 0), Vector3(30, 1, 30))
	add_session("state: {max_health: 1000000}").generate_cover_nodes = false
	await session.opened
	await until("the bot hides", 5, func() -> bool: return bot.ai.activity == "hiding")
	check(
		bot.ai.node == "Post" and feet_of(bot).distance_to(post.position) < 0.4,
		"it is there",
		[bot.ai]
	)
	var released := collect(bot.node_released)
	post.free()
	await play(0.1)
	check(released.size() == 1 and released[0].reason == "removed", "it loses the node", released)
