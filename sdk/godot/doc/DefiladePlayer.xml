<?xml version="1.0" encoding="UTF-8" ?>
<class name="DefiladePlayer" inherits="Node">
	<brief_description>
		Joins a match that runs elsewhere, and plays one actor of it.
	</brief_description>
	<description>
		It needs no [DefiladeSession] and no [DefiladeActor]. Call [method join] with a link from the match's host, such as one that [code]defilade host[/code] prints. In each rendered frame the node reads the controls, predicts its own actor, and places the others between the server's updates. No frame waits for the network, and it joins again by itself when its link breaks.
		[codeblock]
		func _ready():
			$DefiladePlayer.actor_added.connect(_add_figure)
			$DefiladePlayer.join(link)

		func _add_figure(actor):
			var figure = preload("figure.tscn").instantiate()
			add_child(figure)
			$DefiladePlayer.set_figure(actor.id, figure, figure.get_node("AnimationTree"))
		[/codeblock]
		Put it before the camera in the tree, so that the camera follows this frame's position. All that it takes and gives is in Godot's global axes and in metres, whatever the session's own coordinates. [DefiladeSession] explains the dictionaries, but here an [code]object[/code] is the number of a hosted shape, and no instance id.
		It has a signal for each kind of event, but only those come that a player may know of: its own actor's, damage by or to it, and all deaths, projectiles, blasts, pickups and changes of the level. Draw rounds from [signal shot].
		The match goes on while the tree is paused, so the node's process mode is [constant Node.PROCESS_MODE_ALWAYS]. It reads no actions in a pause.
	</description>
	<methods>
		<method name="equip">
			<return type="void" />
			<param index="0" name="weapon" type="String" />
			<description>
				Takes a carried weapon in hand, such as [code]"shotgun"[/code].
			</description>
		</method>
		<method name="get_actor">
			<return type="Dictionary" />
			<param index="0" name="id" type="String" />
			<description>
				The entry of [method get_actors] that has this id, or an empty dictionary.
			</description>
		</method>
		<method name="get_actors">
			<return type="Dictionary[]" />
			<description>
				Every actor of the match, the player's own included. Draw only those that are [code]located[/code]. Each has these keys:<!-- SeenActor -->
			</description>
		</method>
		<method name="get_output">
			<return type="Dictionary" />
			<description>
				The player's own actor with this frame's controls played, as in [method DefiladeActor.get_output]. Its [code]position[/code] is where to draw its feet.
			</description>
		</method>
		<method name="get_shape_body">
			<return type="StaticBody3D" />
			<param index="0" name="id" type="String" />
			<description>
				The body of the level's shape that has this id, or [code]null[/code]. The level's main mesh has the empty id. See [member builds_level].
			</description>
		</method>
		<method name="get_stats">
			<return type="Dictionary" />
			<description>
				How the link fares:<!-- PlayerStats -->
			</description>
		</method>
		<method name="is_predicting">
			<return type="bool" />
			<description>
				Whether the player's own actor is played ahead of the server. That takes the server's version of the rules, hosted traces and hosted movement. Otherwise it follows a round trip late, and [member cover], [member state] and [member weapon] hold only what [method get_actors] has.
			</description>
		</method>
		<method name="join">
			<return type="int" />
			<param index="0" name="link" type="String" />
			<description>
				Leaves any match, and starts to join the one of [param link], which is [code]http[s]://HOST:PORT/#TICKET[/code]. It returns at once, with [constant OK] unless the text is no link. If it does not get in, [signal ended] and the log say why.
			</description>
		</method>
		<method name="leave">
			<return type="void" />
			<description>
				Gives up the actor, and removes the match's actors and level. That also happens when the node leaves the tree.
			</description>
		</method>
		<method name="set_controls">
			<return type="void" />
			<param index="0" name="fields" type="Dictionary" />
			<description>
				Sets controls from a script, in place of what the actions and the camera say. What is left out stays as it was, and [code]null[/code] gives a control back. [code]presses[/code] count once. For [code]equip[/code], call [method equip].
				[codeblock]
				player.set_controls({"move": Vector3.FORWARD, "look": Vector3.LEFT, "buttons": {"aim": true}})
				[/codeblock]
				The keys are:<!-- Controls -->
			</description>
		</method>
		<method name="set_figure">
			<return type="void" />
			<param index="0" name="id" type="String" />
			<param index="1" name="figure" type="Node3D" />
			<param index="2" name="animation_tree" type="AnimationTree" />
			<description>
				From the next frame on, keeps [param figure] at the feet of the actor with this id, turns its -Z where the actor faces, and hides it while the actor is not located. It poses [param animation_tree], which may be [code]null[/code], as [member DefiladeActor.animation_tree] describes. To end that, free the figure, or give [code]null[/code] for it.
			</description>
		</method>
	</methods>
	<members>
		<member name="actions" type="Dictionary" setter="" getter="">
			As [member DefiladeActor.actions].
		</member>
		<member name="blend_time" type="float" setter="" getter="">
			How long a figure's blends and turns take to go two thirds of the way to a new value, in seconds.
		</member>
		<member name="builds_level" type="bool" setter="" getter="">
			If it is on, the node keeps a [StaticBody3D] as a child for each shape of the match's level, and adds, moves and frees them as the level changes. Each has a [MeshInstance3D] called [code]Mesh[/code], a [CollisionShape3D] called [code]Shape[/code], and the shape's id as the metadata [code]id[/code]. One that is no cover is in the group [code]no_cover[/code]. The bodies are for your camera and effects: the prediction does not use Godot's physics.
			Turn it off before [method join] if the game has its own copy of the level.
		</member>
		<member name="bulletin" type="String" setter="" getter="">
			What the game mode tells all players, such as the score. It is read-only.
		</member>
		<member name="camera" type="Camera3D" setter="" getter="">
			As [member DefiladeActor.camera].
		</member>
		<member name="cover" type="Dictionary" setter="" getter="">
			As [member DefiladeActor.cover], for the player's own actor.
		</member>
		<member name="health" type="float" setter="" getter="">
			That of the player's own actor, in points. It is read-only.
		</member>
		<member name="id" type="String" setter="" getter="">
			The id of the player's own actor, once it has joined. It is read-only.
		</member>
		<member name="reads_actions" type="bool" setter="" getter="">
			If it is on, the controls come from the Input Map and the camera, as for a [DefiladeActor]. If it is off, as while a menu is open, they come only from [method set_controls].
		</member>
		<member name="shield" type="float" setter="" getter="">
			That of the player's own actor, in points. It is read-only.
		</member>
		<member name="state" type="Dictionary" setter="" getter="">
			As [member DefiladeActor.state], for the player's own actor.
		</member>
		<member name="status" type="String" setter="" getter="">
			[code]none[/code] before the first [method join], and then [code]joining[/code], [code]playing[/code], [code]rejoining[/code] or [code]ended[/code]. While it rejoins, and after the server has ended the link, the match stays as it last was. It is read-only.
		</member>
		<member name="weapon" type="Dictionary" setter="" getter="">
			As [member DefiladeActor.weapon], for the player's own actor.
		</member>
	</members>
	<signals>
		<signal name="actor_added">
			<param index="0" name="actor" type="Dictionary" />
			<description>
				[method get_actors] has a new entry. It need not be located.
			</description>
		</signal>
		<signal name="actor_removed">
			<param index="0" name="id" type="String" />
			<description>
				That actor has left the match, or the player has.
			</description>
		</signal>
		<signal name="baseline_received">
			<param index="0" name="baseline" type="Dictionary" />
			<description>
				The player has joined, joined again, or caught up after a long gap. Events may have been missed, so drop what you have made from them, such as projectiles. The level's shapes are new. Among its keys are [code]session_id[/code], [code]level[/code], [code]weapons[/code] and [code]pickups[/code].
			</description>
		</signal>
		<signal name="bulletin_changed">
			<param index="0" name="text" type="String" />
			<description>
				[member bulletin] has a new text.
			</description>
		</signal>
		<signal name="died">
			<param index="0" name="event" type="Dictionary" />
			<description>
				The player's own actor was killed. It is the event [signal killed].
			</description>
		</signal>
		<signal name="ended">
			<param index="0" name="why" type="Dictionary" />
			<description>
				The player is out of the match, or never got in, and will not try again. A text that is no link counts as a bad ticket.<!-- JoinEnded -->
			</description>
		</signal>
		<signal name="event">
			<param index="0" name="event" type="Dictionary" />
			<description>
				Any event, before the signal of its own kind.
			</description>
		</signal>
		<signal name="hurt">
			<param index="0" name="event" type="Dictionary" />
			<description>
				The player's own actor was hurt. It is the event [signal damage].
			</description>
		</signal>
		<signal name="shape_body_added">
			<param index="0" name="body" type="StaticBody3D" />
			<description>
				The level has a new shape. Give it its material and its collision layers here. A mesh's triangles count from both sides, so its material should not cull.
			</description>
		</signal>
		<signal name="shot">
			<param index="0" name="shot" type="Dictionary" />
			<description>
				A round was seen or heard. The player's own come at once.<!-- SeenShot -->
			</description>
		</signal>
		<signal name="status_changed">
			<param index="0" name="status" type="String" />
			<description>
				[member status] has a new value.
			</description>
		</signal>
		<signal name="updated">
			<description>
				The properties and the figures have this frame's values. It comes in each frame that has a match to draw.
			</description>
		</signal>
		<!-- events -->
	</signals>
</class>
