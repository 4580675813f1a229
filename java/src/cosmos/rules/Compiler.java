package cosmos.rules;

import static cosmos.rules.TablesGenerated.MAX_NAME_LENGTH;
import static cosmos.rules.TablesGenerated.MAX_PROGRAM_WORDS;

import cosmos.core.Text;
import cosmos.core.Unicode;
import cosmos.core.Words;
import cosmos.rules.Doctrine.Instruction;
import cosmos.rules.Doctrine.Registers;
import cosmos.rules.TablesGenerated.MistakeKind;
import cosmos.rules.TablesGenerated.Operand;
import cosmos.rules.TablesGenerated.Operation;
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
 * Turns the text of a doctrine into instructions, in three passes: the source is cut into words,
 * labels and registers are collected, and the instructions are written.
 *
 * <p>Invariant: the first pass to meet a mistake reports it.
 *
 * <p>Specification: docs/spec/doctrines.md, "Compiling".
 */
public final class Compiler {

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
        if (tokens.size() == MAX_PROGRAM_WORDS) {
            throw token.blame(MistakeKind.TOO_MANY_WORDS);
        }
        if (Unicode.encode(name).length > MAX_NAME_LENGTH) {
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

    private static Operation operationOf(String word) {
        for (Operation operation : Operation.ALL) {
            if (operation.word().equals(word)) {
                return operation;
            }
        }
        return Operation.PUSH;
    }

    /** A word that is no operation pushes a value. */
    private Operation operationAt(int index) {
        return operationOf(tokens.get(index).name());
    }

    private static boolean isFreeName(String word) {
        return word.matches("[a-z_][a-z_0-9]*")
                && operationOf(word) == Operation.PUSH
                && Words.findName(word, Tactic.ALL).isEmpty()
                && Words.findName(word, Sensor.ALL).isEmpty();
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
        if (known >= Sensor.ALL.size()) {
            return;
        }
        if (known >= 0) {
            throw token.blame(MistakeKind.READ_ONLY);
        }
        if (!isFreeName(token.name())) {
            throw token.blame(MistakeKind.BAD_NAME);
        }
        if (registers.size() == Registers.COUNT) {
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
            for (int left = operation.operands(); left > 0; left--) {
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
        Optional<Sensor> sensor = Words.findName(token.name(), Sensor.ALL);
        if (sensor.isPresent()) {
            return new Instruction(Operation.RECALL, sensor.get().ordinal());
        }
        Optional<Tactic> tactic = Words.findName(token.name(), Tactic.ALL);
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
        if (operation.operand() == Operand.REGISTER) {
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
            int[] operands = new int[operation.operands()];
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
