// Written by nat2test, which replaces this file on each run.
package safetyinjection;

/** The system, as the tests see it. Each test gets a new one, in its start state. */
public interface SystemUnderTest {
    enum BlockKey { RELEASED, PRESSED }

    enum RestoreKey { RELEASED, PRESSED }

    enum PressureBand { LOW, REDUCED, NORMAL }

    enum BlockLamp { OFF, ON }

    enum InjectionPump { OFF, ON }

    /** The coolant pressure, from 0 to 200 bar. */
    void setCoolantPressure(int value);

    /** The block key. */
    void setBlockKey(BlockKey value);

    /** The restore key. */
    void setRestoreKey(RestoreKey value);

    /** The pressure band. */
    PressureBand getPressureBand();

    /** The block lamp. */
    BlockLamp getBlockLamp();

    /** The injection pump. */
    InjectionPump getInjectionPump();

    /**
     * Runs one tick of 100 ms on the inputs as they are set, and returns once the outputs have settled.
     * The first call is the tick at time 0.
     */
    void step();
}
