package monopolyaccept;

import java.io.*;
import java.lang.reflect.*;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.*;

/**
 * Serves a facade's public methods over JSON lines, calling them as the Java EasyAccept does.
 * Its arguments are the facade's class, and the milliseconds that a command may take.
 *
 * It keeps to Java 8, and uses no lambda or regular expression, since the first of either slows the start.
 */
public final class FacadeHost {
  private static final long START_MILLIS = 4000;
  private static final OutputStream OUT = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out));
  private static final Map<String, List<Method>> COMMANDS = new TreeMap<>();

  private static Class<?> type;
  private static Object facade;
  /** The request at hand, or null between two. */
  private static volatile String pendingId;
  private static volatile long deadline;

  public static void main(String[] arguments) throws IOException {
    BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    long millis = Long.parseLong(arguments[1]);
    takeOverConsole();
    watch(Thread.currentThread(), millis);
    for (String line; (line = requests.readLine()) != null; ) {
      // "id", ID, "protocol"   or   "id", ID, "command", NAME, "args", ARGUMENT...
      List<String> words = wordsOf(line);
      boolean isGreeting = words.get(2).equals("protocol");
      deadline = now() + millis + (isGreeting ? START_MILLIS : 0);
      pendingId = words.get(1);
      String answer;
      try {
        answer = isGreeting ? load(arguments[0]) : call(words.get(3), words.subList(5, words.size()));
      } catch (Throwable thrown) {
        answer = failure(thrown);
      }
      pendingId = null;
      reply(words.get(1), answer);
    }
    // The facade may have left threads running.
    System.exit(0);
  }

  /** Prints share the stream of the replies, so each is known to belong to its command. The facade reads no input. */
  private static void takeOverConsole() throws IOException {
    PrintStream prints = new PrintStream(OUT, false, "UTF-8") {
      @Override public void close() {}
    };
    System.setOut(prints);
    System.setErr(prints);
    System.setIn(new ByteArrayInputStream(new byte[0]));
  }

  /** Says where the facade is when it runs out of time, or ends the JVM in mid-command. */
  private static void watch(final Thread worker, final long millis) {
    Thread watchdog = new Thread() {
      @Override public void run() {
        try {
          for (String id; ; Thread.sleep(50)) {
            OUT.flush();
            if ((id = pendingId) == null || now() < deadline || !id.equals(pendingId)) continue;
            String what = worker.getState() == State.RUNNABLE ? "seems to be in an endless loop: it was still running" : "seems to be stuck: it was still waiting";
            String seconds = BigDecimal.valueOf(millis, 3).stripTrailingZeros().toPlainString();
            reply(id, field("fatal", "The facade " + what + " after " + seconds + " s (see --timeout)" + at(worker.getStackTrace())));
            return;
          }
        } catch (IOException | InterruptedException gone) {
          Runtime.getRuntime().halt(1);
        }
      }
    };
    watchdog.setDaemon(true);
    watchdog.start();
    Runtime.getRuntime().addShutdownHook(new Thread() {
      @Override public void run() {
        try {
          String id = pendingId;
          if (id != null) reply(id, field("fatal", "The facade exited: it called System.exit" + at(worker.getStackTrace())));
          OUT.flush();
        } catch (IOException gone) {
          // Nobody is listening.
        }
      }
    });
  }

  private static String load(String name) throws Throwable {
    try {
      type = Class.forName(name, false, FacadeHost.class.getClassLoader());
    } catch (ClassNotFoundException missing) {
      return field("fatal", "The class " + name + " is not on the class path");
    }
    for (Method method : type.getMethods()) {
      if (!COMMANDS.containsKey(method.getName())) COMMANDS.put(method.getName(), new ArrayList<Method>());
      COMMANDS.get(method.getName()).add(method);
    }
    try {
      Constructor<?> constructor = type.getDeclaredConstructor();
      constructor.setAccessible(true);
      facade = constructor.newInstance();
    } catch (NoSuchMethodException | InstantiationException none) {
      return field("fatal", "The class " + name + " needs a constructor without parameters, and must not be abstract");
    }
    StringJoiner names = new StringJoiner(",", "\"commands\":[", "]");
    for (String command : COMMANDS.keySet()) names.add(quoted(command));
    return names.toString();
  }

  private static String call(String name, List<String> texts) throws Throwable {
    List<Method> methods = COMMANDS.get(name);
    String refusal = null;
    for (Method method : inOrder(methods)) {
      if (method.getParameterCount() != texts.size()) continue;
      Class<?>[] types = method.getParameterTypes();
      Object[] values = new Object[types.length];
      int index = 0;
      try {
        for (; index < types.length; index++) values[index] = converted(texts.get(index), boxed(types[index]));
      } catch (RuntimeException bad) {
        if (refusal == null) refusal = "Problems during Type Conversion - " + texts.get(index) + " to " + boxed(types[index]);
        continue;
      }
      if (!Modifier.isPublic(method.getDeclaringClass().getModifiers())) method.setAccessible(true);
      Object result = method.invoke(facade, values);
      return field("result", result == null ? null : result.toString());
    }
    if (refusal != null) return field("error", refusal);
    StringJoiner known = new StringJoiner(" and ", "the facade has ", "");
    for (Method method : methods) known.add(signatureOf(method));
    return field("unknown", known.toString());
  }

  /** Reflection promises no order, and a verdict must not depend on it. */
  private static List<Method> inOrder(List<Method> methods) {
    if (methods.size() > 1) {
      Collections.sort(methods, new Comparator<Method>() {
        @Override public int compare(Method one, Method other) {
          return one.toString().compareTo(other.toString());
        }
      });
    }
    return methods;
  }

  private static String signatureOf(Method method) {
    StringJoiner parameters = new StringJoiner(", ", method.getName() + "(", ")");
    for (Class<?> parameter : method.getParameterTypes()) parameters.add(parameter.getSimpleName());
    return parameters.toString();
  }

  private static Class<?> boxed(Class<?> type) {
    if (type == int.class) return Integer.class;
    return type.isPrimitive() ? Array.get(Array.newInstance(type, 1), 0).getClass() : type;
  }

  private static Object converted(String text, Class<?> type) {
    if (type == String.class) return text;
    if (type == Integer.class) return Integer.valueOf(text);
    if (type == Boolean.class) return Boolean.valueOf(text);
    if (type == Long.class) return Long.valueOf(text);
    if (type == Short.class) return Short.valueOf(text);
    if (type == Byte.class) return Byte.valueOf(text);
    if (type == Double.class) return Double.valueOf(text);
    if (type == Float.class) return Float.valueOf(text);
    if (type == BigDecimal.class) return new BigDecimal(text);
    if (type == Character.class && text.length() == 1) return text.charAt(0);
    throw new IllegalArgumentException();
  }

  private static String failure(Throwable caught) {
    boolean isWrapped = caught instanceof InvocationTargetException || caught instanceof ExceptionInInitializerError;
    Throwable thrown = isWrapped && caught.getCause() != null ? caught.getCause() : caught;
    StackTraceElement[] frames = thrown.getStackTrace();
    if (thrown instanceof OutOfMemoryError) {
      facade = null;
      return field("fatal", "The facade ran out of memory" + at(frames));
    }
    String name = thrown.getClass().getName();
    String message = thrown.getMessage();
    return field("error", message == null ? "(no message: exception = " + name + ")" : message)
        + "," + field("exception", name) + "," + field("origin", ownFrame(frames)) + "," + field("trace", traceOf(thrown));
  }

  /** Each of an exception's causes, down to where this class called the facade. */
  private static String traceOf(Throwable thrown) {
    StringBuilder trace = new StringBuilder();
    for (int depth = 0; thrown != null && depth < 5; thrown = thrown.getCause(), depth++) {
      trace.append(depth == 0 ? "" : "\nCaused by: ").append(thrown);
      StackTraceElement[] frames = thrown.getStackTrace();
      for (int index = 0; index < Math.min(frames.length, 50); index++) {
        String name = frames[index].getClassName();
        if (name.contains(".reflect.") || name.equals(FacadeHost.class.getName())) break;
        trace.append("\n\tat ").append(frames[index]);
      }
    }
    return trace.toString();
  }

  private static String at(StackTraceElement[] frames) {
    String frame = ownFrame(frames);
    return frame == null ? "" : ", at " + frame;
  }

  /** The top frame whose class was loaded from where the facade was, and so is neither the JDK's nor a library's. */
  private static String ownFrame(StackTraceElement[] frames) {
    for (StackTraceElement frame : frames) {
      try {
        Class<?> owner = Class.forName(frame.getClassName(), false, FacadeHost.class.getClassLoader());
        if (type == null || owner.getProtectionDomain() != type.getProtectionDomain()) continue;
        return frame.getClassName() + "." + frame.getMethodName() + "(" + frame.getFileName() + ":" + frame.getLineNumber() + ")";
      } catch (ClassNotFoundException | LinkageError generated) {
        // The JVM makes classes of its own, for lambdas and reflection.
      }
    }
    return null;
  }

  private static long now() {
    return System.nanoTime() / 1000000;
  }

  private static void reply(String id, String fields) throws IOException {
    OUT.write(("{" + field("id", id) + "," + fields + "}\n").getBytes(StandardCharsets.US_ASCII));
    OUT.flush();
  }

  private static String field(String name, String value) {
    return "\"" + name + "\":" + (value == null ? "null" : quoted(value));
  }

  private static String quoted(String text) {
    StringBuilder json = new StringBuilder("\"");
    for (char letter : text.toCharArray()) {
      if (letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\') json.append(letter);
      else json.append("\\u").append(Integer.toHexString(0x10000 + letter).substring(1));
    }
    return json.append('"').toString();
  }

  /** The strings and nulls of a request, which is all that it holds beside the protocol's number. */
  private static List<String> wordsOf(String line) {
    List<String> words = new ArrayList<>();
    char[] letters = line.toCharArray();
    for (int at = 0; at < letters.length; at++) {
      if (letters[at] == 'n') words.add(null);
      if (letters[at] != '"') continue;
      StringBuilder word = new StringBuilder();
      while (letters[++at] != '"') {
        if (letters[at] != '\\') word.append(letters[at]);
        else if (letters[++at] != 'u') word.append("\b\f\n\r\t\"\\".charAt("bfnrt\"\\".indexOf(letters[at])));
        else word.append((char) Integer.parseInt(line.substring(at + 1, (at += 4) + 1), 16));
      }
      words.add(word.toString());
    }
    return words;
  }
}
