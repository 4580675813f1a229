using System.Text;
using System.Text.Encodings.Web;
using System.Text.Json;

namespace Cosmos.Ui;

/// <summary>Writes nested values without pairs of start and end calls.</summary>
internal static class Json
{
    /// <summary>One object on one line. No web page takes it in, so characters such as &lt; stay as they are.</summary>
    public static string Line(Action<Utf8JsonWriter> writeMembers)
    {
        using var bytes = new MemoryStream();
        using (var json = new Utf8JsonWriter(
            bytes, new JsonWriterOptions { Encoder = JavaScriptEncoder.UnsafeRelaxedJsonEscaping }))
        {
            json.WriteStartObject();
            writeMembers(json);
            json.WriteEndObject();
        }
        return Encoding.UTF8.GetString(bytes.ToArray());
    }

    public static void WriteOptional(this Utf8JsonWriter json, string key, int? number)
    {
        if (number is { } value)
        {
            json.WriteNumber(key, value);
        }
        else
        {
            json.WriteNull(key);
        }
    }

    public static void WriteObject(this Utf8JsonWriter json, string key, Action writeMembers)
    {
        json.WriteStartObject(key);
        writeMembers();
        json.WriteEndObject();
    }

    public static void WriteArray<T>(this Utf8JsonWriter json, string key, IEnumerable<T> items, Action<T> writeValue)
    {
        json.WriteStartArray(key);
        foreach (T item in items)
        {
            writeValue(item);
        }
        json.WriteEndArray();
    }

    public static void WriteObjects<T>(
        this Utf8JsonWriter json, string key, IEnumerable<T> items, Action<T> writeMembers) =>
        json.WriteArray(key, items, item =>
        {
            json.WriteStartObject();
            writeMembers(item);
            json.WriteEndObject();
        });

    public static void WriteAmounts(this Utf8JsonWriter json, string key, string[] ids, int[] amounts)
    {
        json.WriteStartObject(key);
        for (int index = 0; index < amounts.Length; index++)
        {
            json.WriteNumber(ids[index], amounts[index]);
        }
        json.WriteEndObject();
    }
}
