import java.io.*;
import java.lang.reflect.*;
import java.nio.charset.StandardCharsets;
import java.util.*;
import java.util.regex.*;
import java.util.stream.*;

/** The program under test. Each public method is a command. */
public class Account {
  private String owner;
  private int balance;

  public void open(String owner) {
    this.owner = owner;
    balance = 0;
  }

  public String getOwner() {
    return owner;
  }

  public int deposit(int amount) throws Exception {
    if (amount <= 0) throw new Exception("The amount must be positive");
    return balance += amount;
  }

  public static void main(String[] args) throws IOException {
    JsonLines.serve(new Account());
  }
}

/** Serves any object's public methods to monopoly-accept. It needs no library, and can be copied as it is. */
class JsonLines {
  /** A request holds only strings, nulls and the protocol's number, so its tokens are enough. */
  private static final Pattern TOKEN = Pattern.compile("\"((?:[^\"\\\\]++|\\\\.)*+)\"|null");
  private static final Pattern ESCAPE = Pattern.compile("\\\\(u....|.)");

  static void serve(Object facade) throws IOException {
    PrintStream replies = System.out;
    System.setOut(System.err);
    List<Method> commands = Arrays.stream(facade.getClass().getMethods())
        .filter(method -> method.getDeclaringClass() != Object.class && !Modifier.isStatic(method.getModifiers()))
        .collect(Collectors.toList());
    BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    for (String line; (line = requests.readLine()) != null; ) {
      // "id", ID, "protocol"   or   "id", ID, "command", NAME, "args", ARGUMENT...
      List<String> tokens = TOKEN.matcher(line).results().map(token -> unescape(token.group(1))).collect(Collectors.toList());
      String answer = tokens.get(2).equals("protocol")
          ? commands.stream().map(method -> quote(method.getName())).distinct().collect(Collectors.joining(",", "\"commands\":[", "]"))
          : call(facade, commands, tokens.get(3), tokens.subList(5, tokens.size()));
      replies.println("{\"id\":" + quote(tokens.get(1)) + "," + answer + "}");
      replies.flush();
    }
  }

  private static String call(Object facade, List<Method> commands, String name, List<String> args) {
    try {
      Method method = commands.stream()
          .filter(each -> each.getName().equals(name) && each.getParameterCount() == args.size())
          .findFirst()
          .orElseThrow(() -> new IllegalArgumentException(name + " does not take " + args.size() + " arguments"));
      Object[] values = new Object[args.size()];
      Arrays.setAll(values, index -> convert(args.get(index), method.getParameterTypes()[index]));
      Object result = method.invoke(facade, values);
      return "\"result\":" + (result == null ? "null" : quote(result.toString()));
    } catch (Exception thrown) {
      Throwable error = thrown instanceof InvocationTargetException ? thrown.getCause() : thrown;
      StringWriter trace = new StringWriter();
      error.printStackTrace(new PrintWriter(trace));
      return "\"error\":" + quote(String.valueOf(error.getMessage())) + ",\"trace\":" + quote(trace.toString());
    }
  }

  private static Object convert(String text, Class<?> type) {
    if (text == null && !type.isPrimitive()) return null;
    if (type == int.class || type == Integer.class) return Integer.valueOf(text);
    if (type == long.class || type == Long.class) return Long.valueOf(text);
    if (type == float.class || type == Float.class) return Float.valueOf(text);
    if (type == double.class || type == Double.class) return Double.valueOf(text);
    if (type == char.class || type == Character.class) return text.charAt(0);
    if (type == boolean.class || type == Boolean.class) return "true".equalsIgnoreCase(text) || "1".equals(text);
    return text;
  }

  private static String unescape(String text) {
    if (text == null) return null;
    return ESCAPE.matcher(text).replaceAll(match -> {
      String code = match.group(1);
      int letter = "bfnrt".indexOf(code);
      if (code.length() > 1) code = Character.toString(Integer.parseInt(code.substring(1), 16));
      return Matcher.quoteReplacement(letter < 0 ? code : "\b\f\n\r\t".substring(letter, letter + 1));
    });
  }

  /** Writes only ASCII, so the console's charset does not matter. */
  private static String quote(String text) {
    return text.chars()
        .mapToObj(c -> c < ' ' || c > '~' || c == '"' || c == '\\' ? String.format("\\u%04x", c) : Character.toString(c))
        .collect(Collectors.joining("", "\"", "\""));
  }
}
