// Written by nat2test, which replaces this file on each run.
package doorchime;

import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import org.junit.jupiter.api.function.Executable;
import doorchime.SystemUnderTest.Chime;
import doorchime.SystemUnderTest.Door;

/** Drives the system tick by tick. An expected output must hold at every tick until another is expected. */
final class Bench {
    private static final BigDecimal TICK = new BigDecimal("1.0");

    private final SystemUnderTest system;
    private final Map<String, Executable> held = new LinkedHashMap<>();
    private long tick = -1;

    /** Puts the inputs at their start values. */
    Bench(SystemUnderTest system) {
        this.system = system;
        system.setDoor(Door.CLOSED);
        system.setSpeed(0);
    }

    Bench setDoor(Door value) {
        system.setDoor(value);
        return this;
    }

    Bench setSpeed(int value) {
        system.setSpeed(value);
        return this;
    }

    Bench expectChime(Chime value, String reason) {
        return expect("chime", system::getChime, value, reason);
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
