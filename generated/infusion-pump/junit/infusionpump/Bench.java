// Written by nat2test, which replaces this file on each run.
package infusionpump;

import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import org.junit.jupiter.api.function.Executable;
import infusionpump.SystemUnderTest.AirSensor;
import infusionpump.SystemUnderTest.Alarm;
import infusionpump.SystemUnderTest.BatteryLamp;
import infusionpump.SystemUnderTest.Buzzer;
import infusionpump.SystemUnderTest.Mains;
import infusionpump.SystemUnderTest.Motor;
import infusionpump.SystemUnderTest.NurseCall;
import infusionpump.SystemUnderTest.SilenceKey;
import infusionpump.SystemUnderTest.StartKey;
import infusionpump.SystemUnderTest.StopKey;

/** Drives the system tick by tick. An expected output must hold at every tick until another is expected. */
final class Bench {
    private static final BigDecimal TICK = new BigDecimal("0.1");

    private final SystemUnderTest system;
    private final Map<String, Executable> held = new LinkedHashMap<>();
    private long tick = -1;

    /** Puts the inputs at their start values. */
    Bench(SystemUnderTest system) {
        this.system = system;
        system.setStartKey(StartKey.RELEASED);
        system.setStopKey(StopKey.RELEASED);
        system.setSilenceKey(SilenceKey.RELEASED);
        system.setLinePressure(100);
        system.setFlow(0);
        system.setAirSensor(AirSensor.CLEAR);
        system.setMains(Mains.PRESENT);
    }

    Bench setStartKey(StartKey value) {
        system.setStartKey(value);
        return this;
    }

    Bench setStopKey(StopKey value) {
        system.setStopKey(value);
        return this;
    }

    Bench setSilenceKey(SilenceKey value) {
        system.setSilenceKey(value);
        return this;
    }

    Bench setLinePressure(int value) {
        system.setLinePressure(value);
        return this;
    }

    Bench setFlow(int value) {
        system.setFlow(value);
        return this;
    }

    Bench setAirSensor(AirSensor value) {
        system.setAirSensor(value);
        return this;
    }

    Bench setMains(Mains value) {
        system.setMains(value);
        return this;
    }

    Bench expectMotor(Motor value, String reason) {
        return expect("motor", system::getMotor, value, reason + " (Written by D-1, D-2 and D-3.)");
    }

    Bench expectAlarm(Alarm value, String reason) {
        return expect("alarm", system::getAlarm, value, reason + " (Written by D-2, A-1, A-2 and A-3.)");
    }

    Bench expectBuzzer(Buzzer value, String reason) {
        return expect("buzzer", system::getBuzzer, value, reason);
    }

    Bench expectNurseCall(NurseCall value, String reason) {
        return expect("nurse call", system::getNurseCall, value, reason + " (Written by S-5 and S-4.)");
    }

    Bench expectBatteryLamp(BatteryLamp value, String reason) {
        return expect("battery lamp", system::getBatteryLamp, value, reason + " (Written by S-7 and S-6.)");
    }

    Bench permitBatteryLamp(String reason, BatteryLamp... values) {
        return permit("battery lamp", system::getBatteryLamp, values, reason + " (Written by S-7 and S-6.)");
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
