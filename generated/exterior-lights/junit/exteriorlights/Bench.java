// Written by nat2test, which replaces this file on each run.
package exteriorlights;

import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import org.junit.jupiter.api.function.Executable;
import exteriorlights.SystemUnderTest.BrakeLight;
import exteriorlights.SystemUnderTest.BrakePedal;
import exteriorlights.SystemUnderTest.DriverDoor;
import exteriorlights.SystemUnderTest.HazardSwitch;
import exteriorlights.SystemUnderTest.Ignition;
import exteriorlights.SystemUnderTest.LeftIndicator;
import exteriorlights.SystemUnderTest.LightSwitch;
import exteriorlights.SystemUnderTest.LowBeam;
import exteriorlights.SystemUnderTest.ReminderChime;
import exteriorlights.SystemUnderTest.RightIndicator;
import exteriorlights.SystemUnderTest.Stalk;

/** Drives the system tick by tick. An expected output must hold at every tick until another is expected. */
final class Bench {
    private static final BigDecimal TICK = new BigDecimal("0.02");

    private final SystemUnderTest system;
    private final Map<String, Executable> held = new LinkedHashMap<>();
    private long tick = -1;

    /** Puts the inputs at their start values. */
    Bench(SystemUnderTest system) {
        this.system = system;
        system.setIgnition(Ignition.OFF);
        system.setStalk(Stalk.CENTRE);
        system.setHazardSwitch(HazardSwitch.OFF);
        system.setLightSwitch(LightSwitch.OFF);
        system.setBrakePedal(BrakePedal.RELEASED);
        system.setDriverDoor(DriverDoor.CLOSED);
    }

    Bench setIgnition(Ignition value) {
        system.setIgnition(value);
        return this;
    }

    Bench setStalk(Stalk value) {
        system.setStalk(value);
        return this;
    }

    Bench setHazardSwitch(HazardSwitch value) {
        system.setHazardSwitch(value);
        return this;
    }

    Bench setLightSwitch(LightSwitch value) {
        system.setLightSwitch(value);
        return this;
    }

    Bench setBrakePedal(BrakePedal value) {
        system.setBrakePedal(value);
        return this;
    }

    Bench setDriverDoor(DriverDoor value) {
        system.setDriverDoor(value);
        return this;
    }

    Bench expectLeftIndicator(LeftIndicator value, String reason) {
        return expect("left indicator", system::getLeftIndicator, value, reason);
    }

    Bench expectRightIndicator(RightIndicator value, String reason) {
        return expect("right indicator", system::getRightIndicator, value, reason);
    }

    Bench expectLowBeam(LowBeam value, String reason) {
        return expect("low beam", system::getLowBeam, value, reason + " (Written by LB-2, LB-1 and LB-3.)");
    }

    Bench permitLowBeam(String reason, LowBeam... values) {
        return permit("low beam", system::getLowBeam, values, reason + " (Written by LB-2, LB-1 and LB-3.)");
    }

    Bench expectBrakeLight(BrakeLight value, String reason) {
        return expect("brake light", system::getBrakeLight, value, reason);
    }

    Bench permitBrakeLight(String reason, BrakeLight... values) {
        return permit("brake light", system::getBrakeLight, values, reason);
    }

    Bench expectReminderChime(ReminderChime value, String reason) {
        return expect("reminder chime", system::getReminderChime, value, reason);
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

    private <T> Bench permit(String output, Supplier<T> actual, T[] values, String reason) {
        held.put(output, () -> {
            T value = actual.get();
            assertPermitted(java.util.Arrays.asList(values).contains(value), output, value, java.util.Arrays.toString(values), reason);
        });
        return this;
    }

    private Bench permit(String output, DoubleSupplier actual, double[] values, double tolerance, String reason) {
        held.put(output, () -> {
            double value = actual.getAsDouble();
            boolean near = java.util.Arrays.stream(values).anyMatch(own -> Math.abs(own - value) <= tolerance);
            assertPermitted(near, output, value, java.util.Arrays.toString(values), reason);
        });
        return this;
    }

    private void assertPermitted(boolean permitted, String output, Object value, String values, String reason) {
        if (!permitted) {
            org.junit.jupiter.api.Assertions.fail(failure(output, reason) + " ==> expected one of " + values + " but was: <" + value + ">");
        }
    }
}
