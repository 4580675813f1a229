/** Spends everything on mines, at a flat price and at one that rises with each level. */
class Growth {
    static int price(int mines, boolean rising) {
        return rising ? 14 * (mines + 1) : 14;
    }

    static int minesAfter(int turns, boolean rising) {
        int metal = 0;
        int mines = 1;
        for (int turn = 0; turn < turns; turn++) {
            metal += 4 * mines;
            while (metal >= price(mines, rising)) {
                metal -= price(mines, rising);
                mines++;
            }
        }
        return mines;
    }

    public static void main(String[] args) {
        for (int turns : new int[] {10, 20, 40}) {
            int flat = minesAfter(turns, false);
            int rising = minesAfter(turns, true);
            System.out.println("turn " + turns + ": flat " + flat + ", rising " + rising);
        }
    }
}
