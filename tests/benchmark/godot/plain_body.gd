extends CharacterBody3D
## The least that a game does for a character: Godot's own template of a movement script.

var wanted := Vector3.ZERO


func _physics_process(delta: float) -> void:
	if not is_on_floor():
		velocity += get_gravity() * delta
	velocity.x = wanted.x
	velocity.z = wanted.z
	move_and_slide()
