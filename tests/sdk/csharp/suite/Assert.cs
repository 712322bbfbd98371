using System.Runtime.CompilerServices;

namespace Defilade.Suite;

internal static class Assert
{
    public static void True(bool holds, [CallerArgumentExpression(nameof(holds))] string what = "")
    {
        if (!holds)
        {
            throw new InvalidOperationException($"not true: {what}");
        }
    }

    public static void Equal<T>(T got, T wanted, [CallerArgumentExpression(nameof(got))] string what = "") =>
        True(EqualityComparer<T>.Default.Equals(got, wanted), $"{what} is {wanted}; it is {got}");

    public static void Near(double got, double wanted, double within) =>
        True(Math.Abs(got - wanted) <= within, $"{got} is within {within} of {wanted}");

    public static T Throws<T>(Action call, [CallerArgumentExpression(nameof(call))] string what = "")
        where T : Exception
    {
        try
        {
            call();
        }
        catch (T thrown)
        {
            return thrown;
        }
        throw new InvalidOperationException($"no {typeof(T).Name} from {what}");
    }
}
