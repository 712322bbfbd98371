namespace Defilade.V1
{
    public sealed partial class Vec3
    {
        /// <summary>A vector in the session's axes.</summary>
        public Vec3(double x, double y, double z) : this() => Set(x, y, z);

        /// <summary>Changes all three parts, so that one message can be sent again without garbage.</summary>
        public void Set(double x, double y, double z) => (X, Y, Z) = (x, y, z);
    }
}
