namespace Defilade.V1
{
    public sealed partial class Shape
    {
        /// <summary>A box along the axes, between its lowest and its highest corner.</summary>
        public static Shape Block(string id, Vec3 min, Vec3 max) => new() { Id = id, Box = new() { Min = min, Max = max } };
    }
}
