extends "../stage.gd"
## Sessions with hosted traces, whose casts go to the copy of the static colliders.


func open_hosted() -> void:
	add_box(Vector3(0, -1, 0), Vector3(30, 1, 30))
	add_session().traces = DefiladeSession.TRACES_HOSTED
	await session.opened
	await play(0.1)


func test_cover_and_shots_name_their_colliders() -> void:
	var wall := add_box(Vector3(0, 0, -1.5), Vector3(6, 1.1, 0.5))
	var backstop := add_box(Vector3(0, 0, -8), Vector3(20, 4, 0.5))
	var hero := add_actor("Hero", Vector3.ZERO)
	await open_hosted()
	await press_cover(hero)
	check(hero.cover.phase == "cover" and hero.cover.low, "it is in low cover", hero.cover)
	check(instance_from_id(hero.cover.object) == wall, "the wall is its cover", hero.cover)
	hero.set_input({"move": Vector3.RIGHT})
	await until("it comes to the edge", 3, func() -> bool: return hero.cover.edge_right)
	var impacts := collect(session.impact)
	hero.set_input({"move": Vector3.ZERO, "buttons": {"aim": true}})
	await play(0.6)
	hero.set_input({"presses": {"fire": 1}})
	await until("a round lands", 1, func() -> bool: return not impacts.is_empty())
	check(instance_from_id(impacts[0].object) == backstop, "it hit the far wall", impacts)


func test_colliders_come_and_go() -> void:
	var hero := add_actor("Hero", Vector3.ZERO)
	await open_hosted()
	var wall := add_box(Vector3(0, 0, -1.5), Vector3(6, 2.5, 0.5))
	await until(
		"the new wall can be taken",
		600,
		func() -> bool:
			hero.set_input({"buttons": {"cover": true}})
			return hero.cover.phase == "cover"
	)
	check(instance_from_id(hero.cover.object) == wall, "that wall is its cover", hero.cover)
	wall.free()
	await until("it loses the wall", 600, func() -> bool: return hero.cover.phase == "normal")


func test_a_bot_fights_from_cover() -> void:
	add_box(Vector3(0, 0, -9), Vector3(6, 1.1, 0.5))
	var hero := add_actor("Hero", Vector3(0, 0, 3), {"team": "blue"})
	var bot := add_bot("Bot", Vector3(2, 0, -13))
	await open_hosted()
	await until("the bot takes cover", 10, func() -> bool: return bot.cover.phase == "cover")
	await until("it hits the hero", 20, func() -> bool: return hero.health < 100)


func test_what_the_copy_lacks_is_named() -> void:
	add_box(Vector3(3, 0, 0), Vector3.ONE, AnimatableBody3D.new()).name = "Lift"
	add_box(Vector3(0, -1, 0), Vector3(30, 1, 30))
	expect("`cover_layers` also say what stops shots")
	expect('pass through bodies that can move, such as "Lift"')
	add_session().traces = DefiladeSession.TRACES_HOSTED
	session.bullet_layers = 3
	await session.opened


func test_the_copy_follows_the_cover_layers() -> void:
	add_box(Vector3(0, 0, -1.5), Vector3(6, 2.5, 0.5)).collision_layer = 2
	var hero := add_actor("Hero", Vector3.ZERO)
	await open_hosted()
	await press_cover(hero)
	check(hero.cover.phase == "normal", "the wall is no cover yet", hero.cover)
	session.cover_layers = 3
	hero.set_input({"buttons": {"cover": true}})
	await until("the wall is taken", 600, func() -> bool: return hero.cover.phase == "cover")
