<?xml version="1.0" encoding="UTF-8" ?>
<class name="DefiladeCoverNode" inherits="Marker3D">
	<brief_description>
		A place for bots to fight from.
	</brief_description>
	<description>
		A [DefiladeSession] finds such places in the level by itself. Add one by hand where it finds none, or to give a sentry a post. Put it on the floor, about 40 cm behind the cover, with -Z pointing over that at the threat. Commands such as [code]reserve_node[/code] know it by its name. It can be added, moved and freed during a match.
	</description>
	<members>
		<member name="angle_limit" type="float" setter="" getter="">
			The width of the arc about its forward that all threats must be in, in degrees.
		</member>
		<member name="edge" type="int" setter="" getter="">
			At high cover: the end of the wall that a bot attacks round, as seen facing the wall.
		</member>
		<member name="layer" type="int" setter="" getter="">
			A bot that is given layers takes only the nodes of those. See [member DefiladeActor.spawn_options].
		</member>
		<member name="node_type" type="int" setter="" getter="">
			What a bot does here. It hides crouched and attacks several times over, or does so once, or never crouches.
		</member>
		<member name="without_line_of_fire" type="int" setter="" getter="">
			Whether a bot that can hit nobody from here leaves for a place from which it can.
		</member>
	</members>
</class>
