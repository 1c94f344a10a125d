// Written by nat2test, which replaces this file on each run.
package turnindicator;

/** The system, as the tests see it. Each test gets a new one, in its start state. */
public interface SystemUnderTest {
    enum Stalk { CENTRE, LEFT, RIGHT }

    enum HazardSwitch { OFF, ON }

    enum LeftLamp { OFF, ON }

    enum RightLamp { OFF, ON }

    /** The supply, from 0.0 to 16.0 V in steps of 0.1. */
    void setSupply(double value);

    /** The stalk. */
    void setStalk(Stalk value);

    /** The hazard switch. */
    void setHazardSwitch(HazardSwitch value);

    /** The left lamp. */
    LeftLamp getLeftLamp();

    /** The right lamp. */
    RightLamp getRightLamp();

    /**
     * Runs one tick of 10 ms on the inputs as they are set, and returns once the outputs have settled.
     * The first call is the tick at time 0.
     */
    void step();
}
