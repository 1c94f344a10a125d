// Written by nat2test, which replaces this file on each run.
package vendingmachine;

import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import org.junit.jupiter.api.function.Executable;
import vendingmachine.SystemUnderTest.CoinReturn;
import vendingmachine.SystemUnderTest.CoinSlot;
import vendingmachine.SystemUnderTest.MachineState;
import vendingmachine.SystemUnderTest.RefundLever;
import vendingmachine.SystemUnderTest.Selection;
import vendingmachine.SystemUnderTest.Spout;

/** Drives the system tick by tick. An expected output must hold at every tick until another is expected. */
final class Bench {
    private static final BigDecimal TICK = new BigDecimal("1.0");

    private final SystemUnderTest system;
    private final Map<String, Executable> held = new LinkedHashMap<>();
    private long tick = -1;

    /** Puts the inputs at their start values. */
    Bench(SystemUnderTest system) {
        this.system = system;
        system.setCoinSlot(CoinSlot.EMPTY);
        system.setSelection(Selection.NONE);
        system.setRefundLever(RefundLever.RELEASED);
    }

    Bench setCoinSlot(CoinSlot value) {
        system.setCoinSlot(value);
        return this;
    }

    Bench setSelection(Selection value) {
        system.setSelection(value);
        return this;
    }

    Bench setRefundLever(RefundLever value) {
        system.setRefundLever(value);
        return this;
    }

    Bench expectMachineState(MachineState value, String reason) {
        return expect("machine state", system::getMachineState, value, reason + " (Written by VM-2, VM-3, VM-4, VM-5 and VM-6.)");
    }

    Bench expectSpout(Spout value, String reason) {
        return expect("spout", system::getSpout, value, reason + " (Written by VM-3 and VM-4.)");
    }

    Bench expectCoinReturn(CoinReturn value, String reason) {
        return expect("coin return", system::getCoinReturn, value, reason + " (Written by VM-5, VM-6 and VM-7.)");
    }

    Bench expectCredit(int value, String reason) {
        return expect("credit", system::getCredit, value, reason + " (Written by VM-1, VM-3, VM-5 and VM-6.)");
    }

    /** Lets time pass, checking the outputs at every tick, and begins the step at this time in seconds. */
    Bench at(double seconds) {
        for (long target = Math.round(seconds / TICK.doubleValue()); tick + 1 < target; ) {
            check();
        }
        return this;
    }

    /** Runs the step's tick, and checks the outputs. */
    void check() {
        tick++;
        system.step();
        assertAll(held.values());
    }

    /** Accepts any value of an output until one is expected again. */
    Bench ignore(String output) {
        held.remove(output);
        return this;
    }

    private <T> Bench expect(String output, Supplier<T> actual, T expected, String reason) {
        held.put(output, () -> assertEquals(expected, actual.get(), () -> failure(output, reason)));
        return this;
    }

    private Bench expect(String output, DoubleSupplier actual, double expected, double tolerance, String reason) {
        held.put(output, () -> assertEquals(expected, actual.getAsDouble(), tolerance, () -> failure(output, reason)));
        return this;
    }

    private String failure(String output, String reason) {
        String time = TICK.multiply(BigDecimal.valueOf(tick)).toPlainString();
        return "At " + time + " s the " + output + " is wrong. " + reason;
    }
}
