// Prints what Uisfx.cs believes of uisfx.h, a fact a line.
using System;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;
using Uisfx;

static class Layout
{
    static string Snake(string name) => Regex.Replace(name, "(?<=.)[A-Z]", "_$0").ToUpperInvariant();

    static string PrefixOf(Type type) =>
        type == typeof(Result) ? "" :
        Snake(Regex.Replace(type.Name, "^(Voice|Stop)|Kind$", "")) + "_";

    /// <summary>How a value is passed: p for a pointer, d for a double, or an integer's bytes.</summary>
    static string KindOf(Type type)
    {
        if (type == typeof(void)) return "v";
        if (type == typeof(double)) return "d";
        if (type == typeof(UIntPtr)) return "z";
        if (type == typeof(IntPtr) || !type.IsValueType) return "p";
        return Marshal.SizeOf(type.IsEnum ? Enum.GetUnderlyingType(type) : type).ToString();
    }

    static void Main()
    {
        Console.WriteLine($"UISFX_UNSET {Native.Unset}");
        foreach (Type type in typeof(Engine).Assembly.GetTypes().Where(each => each.IsEnum))
            foreach (object value in Enum.GetValues(type))
                Console.WriteLine($"UISFX_{PrefixOf(type)}{Snake(value.ToString())} {(int)value}");

        var structs = typeof(Native).GetNestedTypes().Where(each => each.IsValueType).Append(typeof(Vec3));
        foreach (Type type in structs)
        {
            string name = type == typeof(Vec3) ? "uisfx_vec3" : type.Name;
            Console.WriteLine($"{name} {Marshal.SizeOf(type)}");
            foreach (FieldInfo field in type.GetFields())
                Console.WriteLine($"{name}.{field.Name.ToLowerInvariant()} {Marshal.OffsetOf(type, field.Name)} " +
                    KindOf(field.FieldType));
        }

        foreach (MethodInfo method in typeof(Native).GetMethods().Where(each => each.Name.StartsWith("uisfx_")))
            Console.WriteLine(string.Join(" ", method.GetParameters().Select(each => KindOf(each.ParameterType))
                .Prepend(KindOf(method.ReturnType)).Prepend(method.Name)));
    }
}
