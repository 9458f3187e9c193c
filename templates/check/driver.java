// Calls the solution's method on each row of rows.txt, and writes answers.txt.

import java.io.File;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

class GametreeDriver {
    static boolean takesANumber;

    /** The arguments are "list" or "number", and then the spellings of the method's name. */
    public static void main(String[] arguments) throws Throwable {
        takesANumber = arguments[0].equals("number");
        Method method = find(Arrays.copyOfRange(arguments, 1, arguments.length));
        Files.write(Paths.get("called.txt"), (method.getDeclaringClass().getSimpleName() + "." + method.getName()).getBytes());
        method.setAccessible(true);
        boolean isStatic = Modifier.isStatic(method.getModifiers());
        try (PrintStream answers = new PrintStream("answers.txt")) {
            for (String line : Files.readAllLines(Paths.get("rows.txt"))) {
                int[] row = Arrays.stream(line.split(" ")).mapToInt(Integer::parseInt).toArray();
                Object owner = isStatic ? null : create(method.getDeclaringClass());
                Object answer = method.invoke(owner, convert(row, method.getParameterTypes()[0]));
                answers.println(answer instanceof String ? "\"" + answer + "\"" : answer);
            }
        } catch (InvocationTargetException wrapped) {
            throw wrapped.getCause();
        }
    }

    /** The first method of these names that takes just a row. The class Solution is asked first. */
    static Method find(String[] spellings) throws Exception {
        String[] files = new File(".").list((folder, name) -> name.endsWith(".class"));
        Arrays.sort(files, Comparator.comparing(name -> name.matches("(.*\\$)?Solution.class") ? "" : name));
        for (String file : files) {
            for (String name : spellings) {
                for (Method method : Class.forName(file.replace(".class", "")).getDeclaredMethods()) {
                    if (method.getName().equals(name) && takesARow(method)) return method;
                }
            }
        }
        throw new NoSuchMethodException(spellings[0] + (takesANumber ? "(int)" : "(int[])"));
    }

    static boolean takesARow(Method method) {
        return method.getParameterCount() == 1 && convert(new int[1], method.getParameterTypes()[0]) != null;
    }

    static Object convert(int[] row, Class<?> type) {
        if (takesANumber) return type == int.class || type == long.class ? row[0] : null;
        if (type == int[].class) return row;
        if (type == long[].class) return Arrays.stream(row).asLongStream().toArray();
        if (type == List.class) return Arrays.stream(row).boxed().collect(Collectors.toList());
        return null;
    }

    /** A new object. That of an inner class needs one of the class around it. */
    static Object create(Class<?> type) throws Exception {
        boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        Class<?> outer = type.getEnclosingClass();
        Constructor<?> make = isInner ? type.getDeclaredConstructor(outer) : type.getDeclaredConstructor();
        make.setAccessible(true);
        return isInner ? make.newInstance(create(outer)) : make.newInstance();
    }
}
