package cosmos.rules;

import cosmos.core.Text;
import cosmos.core.Unicode;
import cosmos.core.Words;
import cosmos.rules.Doctrine.Instruction;
import cosmos.rules.TablesGenerated.MistakeKind;
import cosmos.rules.TablesGenerated.Sensor;
import cosmos.rules.TablesGenerated.Tactic;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.StringJoiner;

/**
 * Three passes, of which the first to meet a mistake reports it: the source is cut into words,
 * labels and registers are collected, and then the instructions are written.
 */
public final class Compiler {
    private static final int MAX_WORDS = 256;
    private static final int MAX_NAME_BYTES = 24;

    /** The name is the word in lower case, without a label's colon. */
    private record Token(String written, String name, int line, int column) {
        DoctrineMistake blame(MistakeKind kind) {
            return new DoctrineMistake(kind, written, line, column);
        }
    }

    private final List<Token> tokens = new ArrayList<>();
    private final Map<String, Integer> labels = new LinkedHashMap<>();
    private final List<String> registers = new ArrayList<>();

    private Compiler() {
        for (Sensor sensor : Sensor.ALL) {
            registers.add(sensor.id());
        }
    }

    private static boolean isLabel(String written) {
        return written.endsWith(":");
    }

    private void addWord(String written, int line, int column) throws DoctrineMistake {
        String name = isLabel(written) ? written.substring(0, written.length() - 1) : written;
        Token token = new Token(written, Words.lowerCase(name), line, column);
        if (tokens.size() == MAX_WORDS) {
            throw token.blame(MistakeKind.TOO_MANY_WORDS);
        }
        if (Unicode.encode(name).length > MAX_NAME_BYTES) {
            throw token.blame(MistakeKind.LONG_WORD);
        }
        tokens.add(token);
    }

    private void scanWords(String source) throws DoctrineMistake {
        int number = 0;
        for (String line : Text.split(source, '\n')) {
            number++;
            int comment = line.indexOf('#');
            String code = comment < 0 ? line : line.substring(0, comment);
            int start = Words.skipSpaces(code, 0);
            while (start < code.length()) {
                int end = Words.skipWord(code, start);
                addWord(code.substring(start, end), number, 1 + code.codePointCount(0, start));
                start = Words.skipSpaces(code, end);
            }
        }
    }

    /** A word that is no operation pushes a value. */
    private Operation operationAt(int index) {
        return Words.findName(tokens.get(index).name(), Operation.WORDED).orElse(Operation.PUSH);
    }

    private static int countOperands(Operation operation) {
        return switch (operation) {
            case BRANCH -> 2;
            case JUMP, IF, STORE, RECALL -> 1;
            default -> 0;
        };
    }

    private static boolean isFreeName(String word) {
        return word.matches("[a-z_][a-z_0-9]*")
                && Words.findName(word, Operation.WORDED).isEmpty()
                && Words.findName(word, List.of(Tactic.ALL)).isEmpty()
                && Words.findName(word, List.of(Sensor.ALL)).isEmpty();
    }

    private void declareLabel(Token token, int place) throws DoctrineMistake {
        if (!isFreeName(token.name())) {
            throw token.blame(MistakeKind.BAD_NAME);
        }
        if (labels.putIfAbsent(token.name(), place) != null) {
            throw token.blame(MistakeKind.REPEATED_LABEL);
        }
    }

    private void declareRegister(Token token) throws DoctrineMistake {
        int known = registers.indexOf(token.name());
        if (known >= Sensor.ALL.length) {
            return;
        }
        if (known >= 0) {
            throw token.blame(MistakeKind.READ_ONLY);
        }
        if (!isFreeName(token.name())) {
            throw token.blame(MistakeKind.BAD_NAME);
        }
        if (registers.size() == Doctrine.REGISTER_COUNT) {
            throw token.blame(MistakeKind.TOO_MANY_REGISTERS);
        }
        registers.add(token.name());
    }

    private void collectNames() throws DoctrineMistake {
        int place = 0;
        int next = 0;
        while (next < tokens.size()) {
            Token first = tokens.get(next);
            Operation operation = operationAt(next++);
            if (isLabel(first.written())) {
                declareLabel(first, place);
                continue;
            }
            place++;
            for (int left = countOperands(operation); left > 0; left--) {
                if (next == tokens.size() || isLabel(tokens.get(next++).written())) {
                    throw first.blame(MistakeKind.NO_NAME);
                }
            }
            if (operation == Operation.STORE) {
                declareRegister(tokens.get(next - 1));
            }
        }
    }

    private static Instruction compileValue(Token token) throws DoctrineMistake {
        Optional<Sensor> sensor = Words.findName(token.name(), List.of(Sensor.ALL));
        if (sensor.isPresent()) {
            return new Instruction(Operation.RECALL, sensor.get().ordinal());
        }
        Optional<Tactic> tactic = Words.findName(token.name(), List.of(Tactic.ALL));
        if (tactic.isPresent()) {
            return new Instruction(Operation.PUSH, tactic.get().ordinal());
        }
        OptionalLong number = Words.parseNumber(token.name(), Integer.MIN_VALUE, Integer.MAX_VALUE);
        if (number.isPresent()) {
            return new Instruction(Operation.PUSH, (int) number.getAsLong());
        }
        boolean startsAsNumber = token.name().matches("(?s)-?[0-9].*");
        throw token.blame(startsAsNumber ? MistakeKind.BAD_NUMBER : MistakeKind.UNKNOWN_WORD);
    }

    private int compileOperand(Operation operation, Token token) throws DoctrineMistake {
        if (operation == Operation.STORE || operation == Operation.RECALL) {
            if (!registers.contains(token.name())) {
                throw token.blame(MistakeKind.UNKNOWN_REGISTER);
            }
            return registers.indexOf(token.name());
        }
        if (!labels.containsKey(token.name())) {
            throw token.blame(MistakeKind.UNKNOWN_LABEL);
        }
        return labels.get(token.name());
    }

    private List<Instruction> writeCode() throws DoctrineMistake {
        List<Instruction> code = new ArrayList<>();
        int next = 0;
        while (next < tokens.size()) {
            Token first = tokens.get(next);
            Operation operation = operationAt(next++);
            if (isLabel(first.written())) {
                continue;
            }
            int[] operands = new int[countOperands(operation)];
            for (int place = 0; place < operands.length; place++) {
                operands[place] = compileOperand(operation, tokens.get(next++));
            }
            code.add(
                    operation == Operation.PUSH
                            ? compileValue(first)
                            : new Instruction(operation, operands));
        }
        return code;
    }

    private String keepSource() {
        StringJoiner source = new StringJoiner(" ");
        for (Token token : tokens) {
            source.add(Words.lowerCase(token.written()));
        }
        return source.toString();
    }

    /** The source has LF line ends. */
    public static Doctrine compileDoctrine(String source) throws DoctrineMistake {
        Compiler compiler = new Compiler();
        compiler.scanWords(source);
        if (compiler.tokens.isEmpty()) {
            throw new DoctrineMistake(MistakeKind.EMPTY, "", 1, 1);
        }
        compiler.collectNames();
        return new Doctrine(compiler.keepSource(), compiler.writeCode());
    }
}
