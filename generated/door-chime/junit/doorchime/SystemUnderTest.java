// Written by nat2test, which replaces this file on each run.
package doorchime;

/** The system, as the tests see it. Each test gets a new one, in its start state. */
public interface SystemUnderTest {
    enum Door { CLOSED, OPEN }

    enum Chime { OFF, ON }

    /** The door. */
    void setDoor(Door value);

    /** The speed, from 0 to 11 km/h. */
    void setSpeed(int value);

    /** The chime. */
    Chime getChime();

    /**
     * Runs one tick of 1 s on the inputs as they are set, and returns once the outputs have settled.
     * The first call is the tick at time 0.
     */
    void step();
}
