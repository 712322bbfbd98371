extends SceneTree
## Runs one function of a file in cases/: `-s run_case.gd -- FILE FUNCTION`.


func _initialize() -> void:
	var arguments := OS.get_cmdline_user_args()
	var stage: Node = load("res://cases/%s.gd" % arguments[0]).new()
	stage.name = "Stage"
	root.add_child(stage)
	await process_frame
	await stage.call(arguments[1])
	print("FINISHED")
	quit()
