/** Measures a game that is fair by construction: each of three players wins a third. */
class Samples {
    public static void main(String[] args) {
        long state = 7;
        for (int games : new int[] {20, 200, 2000}) {
            int lowest = 100;
            int highest = 0;
            for (int sample = 0; sample < 10; sample++) {
                int wins = 0;
                for (int game = 0; game < games; game++) {
                    state = state * 48271 % 2147483647; // toy dice
                    wins += state % 3 == 0 ? 1 : 0;
                }
                lowest = Math.min(lowest, 100 * wins / games);
                highest = Math.max(highest, 100 * wins / games);
            }
            String range = "from " + lowest + "% to " + highest + "%";
            System.out.println("ten samples of " + games + " games: " + range);
        }
    }
}
