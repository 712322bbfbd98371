using System;
using System.Collections.Generic;
using Defilade.V1;
using Google.Protobuf.Collections;

namespace Defilade
{
    /// <summary>
    /// The names behind the numbers in outputs and events. They are kept on this side of the native
    /// library, so a look-up makes no garbage and works inside a probe callback.
    /// </summary>
    public sealed class Names
    {
        private readonly Dictionary<NameTable, Table> _tables = new();

        internal Names() { }

        /// <summary>The name that has this number, if one has.</summary>
        public string? Text(NameTable table, uint number) =>
            _tables.TryGetValue(table, out Table known) && known.Texts.TryGetValue(number, out string text)
                ? text
                : null;

        /// <summary>
        /// The number that has this name, if one has. For an actor id that was used again, it is the
        /// latest handle. The case of an action is ignored.
        /// </summary>
        public uint? Number(NameTable table, string text) =>
            _tables.TryGetValue(table, out Table known) && known.Numbers.TryGetValue(text, out uint number)
                ? number
                : null;

        /// <summary>Whether a state permits an action, such as "Action.Weapon.Fire". No unknown one is.</summary>
        public bool Permitted(StateOutput? state, string action) =>
            state?.Permitted is { } bits
            && Number(NameTable.Actions, action) is uint bit
            && bit / 8 < bits.Length
            && ((bits[(int)(bit / 8)] >> (int)(bit % 8)) & 1) == 1;

        /// <summary>
        /// Whether a state has a tag or flag, or one beneath it: "State.Cover" matches "State.Cover.Low".
        /// Case is ignored.
        /// </summary>
        public bool HasTag(StateOutput? state, string name)
        {
            for (int index = 0; state is not null && index < state.Tags.Count; index++)
            {
                if (Text(NameTable.Tags, state.Tags[index]) is { } tag
                    && tag.StartsWith(name, StringComparison.OrdinalIgnoreCase)
                    && (tag.Length == name.Length || tag[name.Length] == '.'))
                {
                    return true;
                }
            }
            return false;
        }

        internal void Learn(RepeatedField<Name> names)
        {
            // A foreach would allocate its enumerator in every frame.
            for (int index = 0; index < names.Count; index++)
            {
                Name name = names[index];
                if (!_tables.TryGetValue(name.Table, out Table table))
                {
                    _tables[name.Table] = table = new Table(ignoresCase: name.Table == NameTable.Actions);
                }
                table.Texts[name.Number] = name.Text;
                table.Numbers[name.Text] = Math.Max(name.Number, table.Numbers.GetValueOrDefault(name.Text));
            }
        }

        private sealed class Table
        {
            internal Table(bool ignoresCase) =>
                Numbers = new(ignoresCase ? StringComparer.OrdinalIgnoreCase : StringComparer.Ordinal);

            internal Dictionary<uint, string> Texts { get; } = new();

            internal Dictionary<string, uint> Numbers { get; }
        }
    }
}
