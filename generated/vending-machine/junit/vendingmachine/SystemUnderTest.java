// Written by nat2test, which replaces this file on each run.
package vendingmachine;

/** The system, as the tests see it. Each test gets a new one, in its start state. */
public interface SystemUnderTest {
    enum CoinSlot { EMPTY, OCCUPIED }

    enum Selection { NONE, TEA, COCOA }

    enum RefundLever { RELEASED, PULLED }

    enum MachineState { READY, PAID, POURING }

    enum Spout { OFF, TEA, COCOA }

    enum CoinReturn { CLOSED, OPEN }

    /** The coin slot. */
    void setCoinSlot(CoinSlot value);

    /** The selection. */
    void setSelection(Selection value);

    /** The refund lever. */
    void setRefundLever(RefundLever value);

    /** The machine state. */
    MachineState getMachineState();

    /** The spout. */
    Spout getSpout();

    /** The coin return. */
    CoinReturn getCoinReturn();

    /** The credit, from 0 to 2. */
    int getCredit();

    /**
     * Runs one tick of 1 s on the inputs as they are set, and returns once the outputs have settled.
     * The first call is the tick at time 0.
     */
    void step();
}
