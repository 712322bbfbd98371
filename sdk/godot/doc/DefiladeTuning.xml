<?xml version="1.0" encoding="UTF-8" ?>
<class name="DefiladeTuning" inherits="Resource">
	<brief_description>
		The settings of a match: bodies, cover, weapons, bots and states.
	</brief_description>
	<description>
		Give it to [member DefiladeSession.tuning]. It holds the text of a tuning file, which names only what differs from the defaults. Each number, switch and choice is also a property that edits this text; rules, states and other tables are only in the text. Setting a property of a weapon or a profile that does not exist makes one. Lengths are in centimetres, as in a tuning file.
		[codeblock]
		tuning.set("cover/blind_fire", true)
		tuning.set("weapons/rifle/primary/damage", 20)
		tuning.set("profiles/heavy/body/run_speed_cm_s", 320)
		[/codeblock]
		To add a weapon or a profile in the inspector, name it in [member text], as in [code]profiles: {heavy: {}}[/code]. A profile has the same settings as the tuning itself. Picking a file for [b]Load From[/b] or [b]Save To[/b] calls [method load_file] or [method save_file].
		These are the settings under [code]weapons/NAME/[/code]:<!-- weapons -->
	</description>
	<methods>
		<method name="get_problem">
			<return type="String" />
			<description>
				What is wrong with [member text], with its line; empty if nothing is. Meanwhile a session keeps the last valid settings.
			</description>
		</method>
		<method name="load_file">
			<return type="int" />
			<param index="0" name="path" type="String" />
			<description>
				Replaces [member text] with a YAML or JSON file, and returns an [enum Error]. If the file is invalid, nothing changes and the log says why.
			</description>
		</method>
		<method name="save_file">
			<return type="int" />
			<param index="0" name="path" type="String" />
			<description>
				Writes [member text] to a file, which [code]defilade serve --tuning[/code] also reads, and returns an [enum Error]. Its name must end in [code].yaml[/code], [code].yml[/code] or [code].json[/code]. An invalid text is not written.
			</description>
		</method>
	</methods>
	<members>
		<member name="text" type="String" setter="" getter="">
			The tuning as YAML or JSON. Changing a setting through its property writes the text anew, without its comments.
		</member>
		<!-- settings -->
	</members>
</class>
