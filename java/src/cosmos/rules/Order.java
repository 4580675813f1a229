package cosmos.rules;

/** Ships that will cross the lane between two systems, on their way to a destination. */
public record Order(int from, int to, int destination, Ships ships) {
    Order withShips(Ships others) {
        return new Order(from, to, destination, others);
    }
}
