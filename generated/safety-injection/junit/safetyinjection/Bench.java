// Written by nat2test, which replaces this file on each run.
package safetyinjection;

import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import org.junit.jupiter.api.function.Executable;
import safetyinjection.SystemUnderTest.BlockKey;
import safetyinjection.SystemUnderTest.BlockLamp;
import safetyinjection.SystemUnderTest.InjectionPump;
import safetyinjection.SystemUnderTest.PressureBand;
import safetyinjection.SystemUnderTest.RestoreKey;

/** Drives the system tick by tick. An expected output must hold at every tick until another is expected. */
final class Bench {
    private static final BigDecimal TICK = new BigDecimal("0.1");

    private final SystemUnderTest system;
    private final Map<String, Executable> held = new LinkedHashMap<>();
    private long tick = -1;

    /** Puts the inputs at their start values. */
    Bench(SystemUnderTest system) {
        this.system = system;
        system.setCoolantPressure(155);
        system.setBlockKey(BlockKey.RELEASED);
        system.setRestoreKey(RestoreKey.RELEASED);
    }

    Bench setCoolantPressure(int value) {
        system.setCoolantPressure(value);
        return this;
    }

    Bench setBlockKey(BlockKey value) {
        system.setBlockKey(value);
        return this;
    }

    Bench setRestoreKey(RestoreKey value) {
        system.setRestoreKey(value);
        return this;
    }

    Bench expectPressureBand(PressureBand value, String reason) {
        return expect("pressure band", system::getPressureBand, value, reason + " (Written by SI-1, SI-2 and SI-3.)");
    }

    Bench expectBlockLamp(BlockLamp value, String reason) {
        return expect("block lamp", system::getBlockLamp, value, reason + " (Written by SI-4, SI-5 and SI-6.)");
    }

    Bench expectInjectionPump(InjectionPump value, String reason) {
        return expect("injection pump", system::getInjectionPump, value, reason + " (Written by SI-7 and SI-8.)");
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
