extends "../stage.gd"
## The tuning resource.


func test_properties_edit_the_text_in_any_spelling() -> void:
	var tuning := DefiladeTuning.new()
	tuning.text = "state: {HeartRateBase: 70, rules: {jump: {cooldown_s: 0.5}}}\nprofiles: {a/b: {}}"
	check(tuning["state/heart_rate_base_bpm"] == 70, "an alias is read")
	check(tuning["profiles/a/b/state/heart_rate_base_bpm"] == 70, "a profile follows")
	tuning["state/heart_rate_base_bpm"] = 65
	tuning["weapons/rifle/primary/damage"] = 20.5
	tuning["weapons/rifle/display_name"] = 'No: "1" # é'
	tuning["profiles/a/b/cover/blind_fire"] = true
	tuning["body/radius_cm"] = 40
	tuning["body/radius_cm"] = tuning.property_get_revert("body/radius_cm")
	check(tuning.get_problem() == "", "it is valid", tuning.get_problem())
	check(
		"HeartRateBase" not in tuning.text and "body" not in tuning.text, "it is tidy", tuning.text
	)
	check("cooldown_s: 0.5" in tuning.text, "the rules are kept", tuning.text)

	ResourceSaver.save(tuning, "user://tuning.tres")
	check(tuning.save_file("user://tuning.yaml") == OK, "the file is saved")
	var from_file := DefiladeTuning.new()
	check(from_file.load_file("user://tuning.yaml") == OK, "the file is loaded")
	for copy: DefiladeTuning in [load("user://tuning.tres"), from_file, tuning.duplicate()]:
		for property in tuning.get_property_list():
			if "/" in property.name:
				check(
					copy.get(property.name) == tuning.get(property.name),
					"it is kept",
					property.name
				)
		check(copy["weapons/rifle/display_name"] == 'No: "1" # é', "text stays text")


func test_every_setting_can_be_set_to_what_it_shows() -> void:
	var tuning := DefiladeTuning.new()
	var count := 0
	for property in tuning.get_property_list():
		if "/" in property.name:
			count += 1
			check(typeof(tuning.get(property.name)) == property.type, "it has a value", property)
			check(
				(
					not tuning.property_can_revert(property.name)
					or tuning.get(property.name) == tuning.property_get_revert(property.name)
				),
				"it is the default",
				property
			)
			if property.name == "body/run_speed_cm_s":
				check(
					property.hint_string == "0,5000,0.0001,suffix:cm/s", "it has a unit", property
				)
				tuning.set(property.name, tuning.get(property.name))
	check(count > 500 and tuning.text == "", "nothing is stored", [count, tuning.text])


func test_a_change_applies_while_the_game_runs() -> void:
	var hero := add_actor("Hero", Vector3(-12, 0, 0))
	var body: CharacterBody3D = hero.get_parent()
	await start("body: {run_speed_cm_s: 100}")
	hero.set_input({"move": Vector3.RIGHT})
	await play(0.5)
	check(is_equal_approx(body.velocity.x, 1), "the first speed holds", body.velocity)
	session.tuning["body/run_speed_cm_s"] = 300
	await play(0.5)
	check(is_equal_approx(body.velocity.x, 3), "the edit holds", body.velocity)
	expect("In its tuning: .*crouched_height_cm")
	session.tuning["body/crouched_height_cm"] = 200
	await play(0.5)
	check(session.tuning["body/crouched_height_cm"] == 200, "the conflict can be seen")
	check(is_equal_approx(body.velocity.x, 3), "the last valid tuning holds", body.velocity)
	session.tuning = null
	await play(0.5)
	check(
		is_equal_approx(body.velocity.x, 5), "without a resource the defaults hold", body.velocity
	)


func test_files_as_editors_save_them() -> void:
	var text := "# Größe\r\nbody: {radius_cm: 41}\r\n"
	var tuning := DefiladeTuning.new()
	var marked := PackedByteArray([0xEF, 0xBB, 0xBF]) + text.to_utf8_buffer()
	for bytes: PackedByteArray in [marked, PackedByteArray([0xFF, 0xFE]) + text.to_utf16_buffer()]:
		tuning.text = ""
		FileAccess.open("user://saved.yaml", FileAccess.WRITE).store_buffer(bytes)
		tuning.load_file("user://saved.yaml")
		check(tuning["body/radius_cm"] == 41 and "Größe" in tuning.text, "it is read", tuning.text)
	FileAccess.open("user://saved.yaml", FileAccess.WRITE).store_string("\nbody: {radius: 1}")
	expect("user://saved.yaml:2: .*`radius_cm`")
	check(tuning.load_file("user://saved.yaml") == ERR_PARSE_ERROR, "a wrong file is refused")
	expect("cannot read user://absent.yaml")
	check(tuning.load_file("user://absent.yaml") != OK, "so is a missing one")
	expect("body/radius_cm: expected a value of type float, found `wide`")
	tuning.set("body/radius_cm", "wide")
	check(tuning["body/radius_cm"] == 41, "nothing has changed")
