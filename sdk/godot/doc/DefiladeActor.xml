<?xml version="1.0" encoding="UTF-8" ?>
<class name="DefiladeActor" inherits="Node">
	<brief_description>
		Makes a [CharacterBody3D] a player or a bot that takes cover and fights.
	</brief_description>
	<description>
		Add it as a child of a [CharacterBody3D] that has an upright [CapsuleShape3D], in a scene with a [DefiladeSession]. The body needs no script: the actor moves, turns and crouches it, and takes it up and down steps. Its forward is -Z, and its origin may be anywhere on the capsule's axis.
		The actor is in the match in each physics frame in which it is in the tree and its process mode is not disabled. So it stays the same actor when it gets another parent, and starts anew after a frame outside. While [member moves_body] is on, a body that the game puts more than a metre away counts as teleported. One that cannot join says why in the log, and tries again when its properties or the tuning change.
		It has a signal for each event that it causes or that is about it, but for [signal DefiladeSession.despawned]. [DefiladeSession] explains the dictionaries.
	</description>
	<methods>
		<method name="command">
			<return type="void" />
			<param index="0" name="kind" type="String" />
			<param index="1" name="fields" type="Dictionary" />
			<description>
				As [method DefiladeSession.command], for a command about this actor. The key [code]actor[/code] is filled in. Within a tick, the session's own commands come first.
				[codeblock]
				actor.command("order", {"move_to": flag.global_position})
				actor.command("respawn", {"position": Vector3(0, 0, 12)})
				[/codeblock]
			</description>
		</method>
		<method name="get_output">
			<return type="Dictionary" />
			<description>
				All that the last tick said of the actor. Besides the properties of the same names, it has the body as the rules saw it before this frame's move.
			</description>
		</method>
		<method name="has_tag">
			<return type="bool" />
			<param index="0" name="tag" type="String" />
			<description>
				Whether the actor has this tag or flag, or one beneath it. [code]"State.Cover"[/code] matches [code]State.Cover.Low[/code].
			</description>
		</method>
		<method name="is_grounded">
			<return type="bool" />
			<description>
				Whether the body stands on something. Unlike [method CharacterBody3D.is_on_floor], it is true on the edge of a step, and false in a vault.
			</description>
		</method>
		<method name="is_permitted">
			<return type="bool" />
			<param index="0" name="action" type="String" />
			<description>
				Whether the actor may do an action now, such as [code]"Action.Weapon.Fire"[/code].
			</description>
		</method>
		<method name="request">
			<return type="void" />
			<param index="0" name="kind" type="String" />
			<param index="1" name="fields" type="Dictionary" />
			<param index="2" name="on_result" type="Callable" />
			<description>
				As [method command], with the result of [method DefiladeSession.request].
			</description>
		</method>
		<method name="set_input">
			<return type="void" />
			<param index="0" name="fields" type="Dictionary" />
			<description>
				Changes the actor's input from the next tick on. What is left out stays as it was. It is meant for [constant CONTROL_SCRIPT], and can also add to a player's input, such as its [code]hit_boxes[/code].
				[codeblock]
				actor.set_input({"move": Vector3.FORWARD, "look_at": enemy.global_position, "buttons": {"aim": true}})
				[/codeblock]
				The actor fills in [code]actor[/code] and [code]body[/code] itself.<!-- Input -->
			</description>
		</method>
	</methods>
	<members>
		<member name="actions" type="Dictionary" setter="" getter="">
			The action of the Input Map that each control reads, where that has another name: [code]{&amp;"fire": &amp;"shoot"}[/code]. An empty name turns a control off.
			The controls are [code]move_left[/code], [code]move_right[/code], [code]move_forward[/code], [code]move_back[/code], [code]cover[/code], [code]crouch[/code], [code]sprint[/code], [code]jump[/code], [code]aim[/code], [code]fire[/code], [code]alt_fire[/code], [code]reload[/code], [code]interact[/code], [code]throw[/code] and [code]melee[/code]. If the project has no action of a control's own name, that is added while the game runs, with the usual key and gamepad button.
		</member>
		<member name="ai" type="Dictionary" setter="" getter="">
			What a bot is up to. It is read-only, and has these keys:<!-- AiOutput -->
		</member>
		<member name="animation_tree" type="AnimationTree" setter="" getter="">
			A tree whose parameters the actor sets. It finds them by name: call a Blend2, Add2, Add3, Blend3 or BlendSpace1D node, or an advance condition, as below. A second node for the same value gets a number, as in "crouched 2". A condition with [code]not_[/code] before its name is the opposite.
			[b]Switches,[/b] 0 or 1: [code]crouched[/code], [code]airborne[/code], [code]sprinting[/code], [code]in_cover[/code], [code]low_cover[/code], [code]back_to_wall[/code], [code]aiming[/code], [code]blind_fire[/code], [code]vaulting[/code], [code]reloading[/code], [code]throwing[/code], [code]downed[/code] and [code]dead[/code].
			[b]Numbers:[/b] [code]speed[/code] in m/s; [code]pitch[/code] from -1 (looking down) to 1; [code]lean[/code], -1 or 1 at the left or right end of a wall; [code]lower[/code], how far to lower the pelvis in metres; and [code]vault_progress[/code] from 0 to 1.
			A BlendSpace2D called [code]move[/code] gets the velocity in m/s, with X to the figure's right and Y forward. A OneShot that has the name of one of the actor's signals, such as [code]shot_fired[/code] or [code]hurt[/code], fires with it.
		</member>
		<member name="blend_time" type="float" setter="" getter="">
			How long the [member animation_tree]'s blends take to go two thirds of the way to a new value, in seconds.
		</member>
		<member name="camera" type="Camera3D" setter="" getter="">
			The camera that a player aims with, and that the move controls are relative to. If it is not set, the viewport's current camera counts.
		</member>
		<member name="control" type="int" setter="" getter="">
			Where the input comes from: one of the [code]CONTROL_[/code] constants. It can change during a match.
		</member>
		<member name="cover" type="Dictionary" setter="" getter="">
			The actor's cover, how it should move, and hints for the camera and the animator. It is read-only, and has these keys:<!-- CoverOutput -->
		</member>
		<member name="custom_id" type="String" setter="" getter="">
			The actor's [member id]. If it is empty, that is the body's name, with a number if another actor has the same.
		</member>
		<member name="figure" type="Node3D" setter="" getter="">
			The node to turn instead of the body. Use it if the body has a child that must not turn, such as a camera.
		</member>
		<member name="health" type="float" setter="" getter="">
			In points. It is read-only: use the commands [code]apply_damage[/code] and [code]set_vitals[/code].
		</member>
		<member name="id" type="String" setter="" getter="">
			What events and commands call the actor, once it has joined. It is read-only.
		</member>
		<member name="moves_body" type="bool" setter="" getter="">
			If it is on, the actor sets the body's velocity, floor angle, snap length and capsule height as the tuning says, and calls [method CharacterBody3D.move_and_slide]. It carries the body on moving ground itself, and so clears [member CharacterBody3D.platform_floor_layers]. A dead body is in no collision layer.
			If it is off, the actor only advises. Move the body yourself when [signal updated] comes, by [code]desired_velocity[/code], [code]crouch[/code], [code]jump[/code], [code]guided[/code] and [code]facing[/code] of [member cover]. The body counts as crouched while its capsule is shorter than it was at first.
		</member>
		<member name="profile" type="String" setter="" getter="">
			A profile of the session's tuning, such as a kind of bot. If it is empty, the tuning's own settings count. It can change during a match.
		</member>
		<member name="shield" type="float" setter="" getter="">
			What takes damage before [member health] does, in points. It is read-only.
		</member>
		<member name="spawn_options" type="Dictionary" setter="" getter="">
			Further keys of the spawn, which replace what the properties give, but for the id. For example, [code]{"ai": {"targets": ["Player"]}}[/code] makes a bot that always knows where the player is, and [code]{"weapons": null}[/code] leaves the weapons to the game. A player has [code]cover_target[/code] and [code]cosmetics[/code] on.<!-- Spawn -->
		</member>
		<member name="state" type="Dictionary" setter="" getter="">
			What the actor is doing, and what it may do. It is read-only, and has these keys:<!-- StateOutput -->
		</member>
		<member name="team" type="String" setter="" getter="">
			An actor without a team is the enemy of all. It can change during a match.
		</member>
		<member name="weapon" type="Dictionary" setter="" getter="">
			The actor's weapons and ammo. It is read-only, and has these keys:<!-- WeaponOutput -->
		</member>
		<member name="weapons" type="PackedStringArray" setter="" getter="">
			The weapons that it starts with, by their names in the tuning. The built-in ones are [code]rifle[/code], [code]shotgun[/code], [code]pistol[/code], [code]launcher[/code], [code]grenade[/code] and [code]knife[/code].
		</member>
	</members>
	<signals>
		<signal name="died">
			<param index="0" name="event" type="Dictionary" />
			<description>
				This actor was killed. It is the event [signal killed] of the one who did it.
			</description>
		</signal>
		<signal name="hurt">
			<param index="0" name="event" type="Dictionary" />
			<description>
				This actor was hurt. It is the event [signal damage] of the one who did it.
			</description>
		</signal>
		<signal name="updated">
			<description>
				The properties have this frame's values, and the body has moved if [member moves_body] is on.
			</description>
		</signal>
		<!-- events -->
	</signals>
	<constants>
		<constant name="CONTROL_PLAYER" value="0">
			It reads the Input Map, as [member actions] says.
		</constant>
		<constant name="CONTROL_BOT" value="1">
			It is a bot.
		</constant>
		<constant name="CONTROL_SCRIPT" value="2">
			Its input comes only from [method set_input].
		</constant>
	</constants>
</class>
