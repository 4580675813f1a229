/** A recording holds commands, not results. Its meaning depends on the rules that replay it. */
class Replay {
    record Edition(int minePrice) {}

    static String replay(Edition edition, String commands) {
        int metal = 14;
        int mines = 0;
        for (String command : commands.split(" ")) {
            if (command.equals("mine") && metal >= edition.minePrice()) {
                metal -= edition.minePrice();
                mines++;
            } else if (command.equals("end")) {
                metal += 7 * mines;
            }
        }
        return mines + " mines and " + metal + " metal";
    }

    public static void main(String[] args) {
        String recording = "mine end end mine end mine end";
        System.out.println("as it was played: " + replay(new Edition(14), recording));
        System.out.println("with dearer mines: " + replay(new Edition(15), recording));
    }
}
