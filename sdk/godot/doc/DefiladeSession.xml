<?xml version="1.0" encoding="UTF-8" ?>
<class name="DefiladeSession" inherits="Node">
	<brief_description>
		One match of a cover shooter.
	</brief_description>
	<description>
		Put one anywhere in a scene. It runs the rules for every [DefiladeActor] in the same 3D world, once in each physics frame, and answers their questions about the level from Godot's physics. The match is prepared on another thread once the node enters the tree, and starts with [signal opened]. Until then actors stand still, and their health is 0. It ends when the node leaves.
		The rules run in the game's own process, unless [member endpoint] names a sidecar.
		Nobody can take cover at a collider that is in the group [code]no_cover[/code], or under a node that is.
		Each event is a signal with one [Dictionary]. That has [code]kind[/code], which is the signal's name, [code]actor[/code], which is the id of the actor that did it, [code]tick[/code], [code]index[/code], and the keys that the signal lists. In all dictionaries, a choice is a word in lower case, and an actor, a weapon or a tag is given by its name. An [code]object[/code] is a collider's instance id, for [method @GlobalScope.instance_from_id].
	</description>
	<methods>
		<method name="command">
			<return type="void" />
			<param index="0" name="kind" type="String" />
			<param index="1" name="fields" type="Dictionary" />
			<description>
				Sends a command with the next tick. If it is malformed or refused, the log says why.
				[codeblock]
				session.command("explode", {"position": barrel.global_position, "radius": 4, "damage": 100})
				[/codeblock]
				To spawn or despawn an actor, add or free its node. These are the other commands:
				<!-- commands -->
			</description>
		</method>
		<method name="get_actor">
			<return type="DefiladeActor" />
			<param index="0" name="id" type="String" />
			<description>
				The actor that has this id, as events give it, or [code]null[/code]. Its parent is its body.
			</description>
		</method>
		<method name="is_open">
			<return type="bool" />
			<description>
				Whether the match is running.
			</description>
		</method>
		<method name="is_sidecar_away">
			<return type="bool" />
			<description>
				Whether the sidecar has given no result for a quarter of a second. Players then move by their sticks alone, and bots stand still. The match goes on by itself when the sidecar is back.
			</description>
		</method>
		<method name="refresh_navigation">
			<return type="void" />
			<param index="0" name="node" type="Node" />
			<description>
				Tells the rules that the static colliders at and under [param node] have moved or changed, as after editing the cells of a [GridMap]. Colliders that are added or freed need no call. With [constant TRACES_HOSTED], cover and shots depend on this too.
			</description>
		</method>
		<method name="request">
			<return type="void" />
			<param index="0" name="kind" type="String" />
			<param index="1" name="fields" type="Dictionary" />
			<param index="2" name="on_result" type="Callable" />
			<description>
				As [method command], and calls [param on_result] with a [Dictionary] after the tick. It is empty if the command was simply carried out. Otherwise it has one of the keys [code]refusal[/code], [code]permission[/code], [code]saved[/code] and [code]answer[/code]. A refusal does not go to the log.
				[codeblock]
				session.request("find_place", {"around": Vector3.ZERO, "radius": 20}, func(result): print(result.answer.place))
				[/codeblock]
			</description>
		</method>
		<method name="save_recording">
			<return type="int" />
			<param index="0" name="path" type="String" />
			<description>
				Writes the last minute of the match to a file that [code]defilade replay[/code] plays, and returns an [enum Error]. Without a sidecar, [member record] must be on. The game waits while it is written. A file of another kind is never replaced.
			</description>
		</method>
	</methods>
	<members>
		<member name="bullet_layers" type="int" setter="" getter="">
			The collision layers that stop shots, grenades and blasts. With [constant TRACES_HOSTED], [member cover_layers] do instead.
		</member>
		<member name="cover_layers" type="int" setter="" getter="">
			The collision layers of the floors and walls that characters stand on and take cover at. Make it the collision mask of their bodies, less the layers of other characters.
		</member>
		<member name="debug_draw" type="int" setter="" getter="">
			What is drawn over the game, as a sum of the [code]DRAW_[/code] constants.
		</member>
		<member name="endpoint" type="String" setter="" getter="">
			The address of a sidecar, such as [code]http://127.0.0.1:9460[/code]. If it is empty, the environment variable [code]DEFILADE_ENDPOINT[/code] counts. Without that, the rules run in the game. A token is taken from [code]DEFILADE_TOKEN[/code]. It is read when the match starts.
		</member>
		<member name="generate_cover_nodes" type="bool" setter="" getter="">
			Finds places for bots to fight from in the level, besides any [DefiladeCoverNode]. It needs [member navigation] or hosted [member traces], and is read when the match starts.
		</member>
		<member name="labels" type="Dictionary" setter="" getter="">
			What kind of match this is, such as [code]{"map": "harbour", "mode": "siege"}[/code]. A sidecar splits its metrics by them. There may be 8, with names in lower case. It is read when the match starts.
		</member>
		<member name="navigation" type="bool" setter="" getter="">
			Gives the rules a copy of the static colliders in [member cover_layers], from which they make paths: those of [StaticBody3D], [GridMap] and CSG nodes. Bots and the run to far cover need it to walk round things. With [constant TRACES_HOSTED] they always have the copy. It is read when the match starts.
		</member>
		<member name="random_seed" type="int" setter="" getter="">
			The seed of the spread of shots and of the choices of bots. It is read when the match starts.
		</member>
		<member name="record" type="bool" setter="" getter="">
			Keeps the last minute for [method save_recording]. A sidecar always does, and with this also writes the whole match to its folder of recordings. It is read when the match starts.
		</member>
		<member name="session_id" type="String" setter="" getter="">
			The match's name on a sidecar. If it is empty, one is made up.
		</member>
		<member name="sight_layers" type="int" setter="" getter="">
			The collision layers that bots cannot see through. With [constant TRACES_HOSTED], [member cover_layers] count instead.
		</member>
		<member name="traces" type="int" setter="" getter="">
			Who answers the rules' casts: one of the [code]TRACES_[/code] constants. It is read when the match starts.
		</member>
		<member name="tuning" type="DefiladeTuning" setter="" getter="">
			The settings that differ from the defaults. A change applies at the next tick.
		</member>
		<member name="max_wait_ms" type="float" setter="" getter="">
			The longest that a physics frame waits for a sidecar's result, in milliseconds. A later result is taken in a later frame. While [method is_sidecar_away], no frame waits at all.
		</member>
	</members>
	<signals>
		<signal name="event">
			<param index="0" name="event" type="Dictionary" />
			<description>
				Any event. It comes just before the signal of its kind.
			</description>
		</signal>
		<signal name="failed">
			<param index="0" name="cause" type="String" />
			<description>
				The match could not start, or cannot go on. The log has the same text. To try again, reload the scene.
			</description>
		</signal>
		<signal name="opened">
			<description>
				The match has started. Commands that were given before go with its first tick.
			</description>
		</signal>
		<signal name="ticked">
			<description>
				The actors have moved, and this frame's events have been emitted.
			</description>
		</signal>
		<!-- events -->
	</signals>
	<constants>
		<constant name="DRAW_COVER" value="1">
			A frame on the wall that each actor holds: green if it is low, blue if it is high, and yellow where it ends.
		</constant>
		<constant name="DRAW_PROBES" value="2">
			The casts of this frame. Those that hit are red.
		</constant>
		<constant name="DRAW_NODES" value="4">
			The cover nodes. Those that a bot holds are orange.
		</constant>
		<constant name="DRAW_PATHS" value="8">
			The ways that bots and runs to cover have yet to go.
		</constant>
		<constant name="TRACES_ENGINE" value="0">
			Godot's physics does, so the rules meet every collider as it is in this frame.
		</constant>
		<constant name="TRACES_HOSTED" value="1">
			The rules do, in their copy of the static colliders in [member cover_layers]. That takes far less time, but they meet no body that can move except the actors, and a collider that is added or freed counts a few frames later.
		</constant>
	</constants>
</class>
