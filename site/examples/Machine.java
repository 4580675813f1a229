import java.util.ArrayDeque;

/** A stack machine with two operations. It prints the stack after each word. */
class Machine {
    public static void main(String[] args) {
        var stack = new ArrayDeque<Integer>();
        for (String word : "2 3 + 4 *".split(" ")) {
            switch (word) {
                case "+" -> stack.addLast(stack.removeLast() + stack.removeLast());
                case "*" -> stack.addLast(stack.removeLast() * stack.removeLast());
                default -> stack.addLast(Integer.parseInt(word));
            }
            System.out.println(word + " leaves " + stack);
        }
    }
}
