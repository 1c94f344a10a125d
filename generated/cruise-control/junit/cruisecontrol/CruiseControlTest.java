// Written by nat2test, which replaces this file on each run.
package cruisecontrol;

import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import cruisecontrol.SystemUnderTest.Accelerator;
import cruisecontrol.SystemUnderTest.BrakePedal;
import cruisecontrol.SystemUnderTest.Chime;
import cruisecontrol.SystemUnderTest.CruiseMode;
import cruisecontrol.SystemUnderTest.DistanceWarning;
import cruisecontrol.SystemUnderTest.DriveRequest;
import cruisecontrol.SystemUnderTest.Ignition;
import cruisecontrol.SystemUnderTest.MainSwitch;
import cruisecontrol.SystemUnderTest.Radar;
import cruisecontrol.SystemUnderTest.Stalk;
import cruisecontrol.SystemUnderTest.StatusLamp;

class CruiseControlTest {
    private static final String CC_11 =
            "CC-11: If the cruise mode is overridden and the accelerator is released, then the controller shall set the cruise mode to active.";
    private static final String START_OF_TARGET_SPEED =
            "No requirement has changed it from its start value. See CC-4: When the cruise mode becomes off, the controller shall set the target speed to 0.";
    private static final String CC_22 =
            "CC-22: While the cruise mode is active and the vehicle speed is between the target speed minus 2 and the target speed plus 2, the controller shall set the drive request to hold.";
    private static final String CC_26 =
            "CC-26: While the cruise mode is standby or overridden, the display shall set the status lamp to white.";
    private static final String START_OF_DISTANCE_WARNING =
            "No requirement has changed it from its start value. See CC-24: While the gap is below 0.8 s and the vehicle speed is at least the lowest speed and the ignition is on, the display shall turn on the distance warning.";
    private static final String CC_30 =
            "CC-30: When the cruise mode becomes failed, the display shall turn on the chime and reset the chime timer.";
    private static final String CC_1 =
            "CC-1: While the cruise mode is off and the ignition is on, when the main switch becomes on, the controller shall set the cruise mode to standby.";
    private static final String CC_29 =
            "CC-29: When the cruise mode changes from active to standby, the display shall turn on the chime and reset the chime timer.";
    private static final String CC_18 =
            "CC-18: If the radar has been blocked for 2 seconds, and the cruise mode is standby, active or overridden, then the controller shall set the cruise mode to failed.";
    private static final String CC_28 =
            "CC-28: While the cruise mode is failed, the display shall set the status lamp to red.";
    private static final String CC_2 =
            "CC-2: When the main switch becomes off, and the cruise mode is not failed, the controller shall set the cruise mode to off.";
    private static final String CC_5 =
            "CC-5: When the stalk changes to set, and the cruise mode is standby, and the brake pedal is released, and the vehicle speed is between the lowest speed and the highest speed, the controller shall set the cruise mode to active and set the target speed to the vehicle speed.";
    private static final String CC_7 =
            "CC-7: When the stalk changes to set, and the cruise mode is overridden, and the vehicle speed is between the lowest speed and the highest speed, the controller shall set the target speed to the vehicle speed.";
    private static final String CC_3 =
            "CC-3: When the ignition becomes off, the controller shall set the cruise mode to off and set the slip count to 0.";
    private static final String CC_25 =
            "CC-25: While the cruise mode is off, the display shall turn off the status lamp.";
    private static final String START_OF_CRUISE_MODE =
            "No requirement has changed it from its start value. See CC-1: While the cruise mode is off and the ignition is on, when the main switch becomes on, the controller shall set the cruise mode to standby.";
    private static final String START_OF_DRIVE_REQUEST =
            "No requirement has changed it from its start value. See CC-19: While the cruise mode is not active, the controller shall set the drive request to none.";
    private static final String START_OF_STATUS_LAMP =
            "No requirement has changed it from its start value. See CC-25: While the cruise mode is off, the display shall turn off the status lamp.";
    private static final String START_OF_CHIME =
            "No requirement has changed it from its start value. See CC-29: When the cruise mode changes from active to standby, the display shall turn on the chime and reset the chime timer.";
    private static final String CC_10 =
            "CC-10: If the cruise mode is active and the accelerator is pressed, then the controller shall set the cruise mode to overridden.";
    private static final String CC_21 =
            "CC-21: While the cruise mode is active and the vehicle speed is above the target speed plus 2, the controller shall set the drive request to slow.";
    private static final String CC_27 =
            "CC-27: While the cruise mode is active, the display shall set the status lamp to green.";
    private static final String CC_8 =
            "CC-8: When the stalk changes to up, and the cruise mode is active, and the target speed is at most the highest speed minus 5, the controller shall increase the target speed by 5.";
    private static final String CC_20 =
            "CC-20: While the cruise mode is active and the vehicle speed is below the target speed minus 2, the controller shall set the drive request to accelerate.";
    private static final String CC_12 =
            "CC-12: When the brake pedal becomes pressed, and the cruise mode is active or overridden, the controller shall set the cruise mode to standby.";
    private static final String CC_19 =
            "CC-19: While the cruise mode is not active, the controller shall set the drive request to none.";
    private static final String CC_6 =
            "CC-6: When the stalk changes to resume, and the cruise mode is standby, and the brake pedal is released, and the target speed is above 0, and the vehicle speed is at least the lowest speed, the controller shall set the cruise mode to active.";
    private static final String CC_13 =
            "CC-13: When the stalk changes to cancel, and the cruise mode is active or overridden, the controller shall set the cruise mode to standby.";
    private static final String CC_9 =
            "CC-9: When the stalk changes to down, and the cruise mode is active, and the target speed is at least the lowest speed plus 5, the controller shall decrease the target speed by 5.";
    private static final String CC_16 =
            "CC-16: When the wheel slip becomes true, and the cruise mode is active, and the slip count is below 3, the controller shall set the cruise mode to standby and increment the slip count.";
    private static final String CC_15 =
            "CC-15: If the cruise mode is active and the vehicle speed is below the lowest speed minus 5, then the controller shall set the cruise mode to standby.";
    private static final String CC_4 =
            "CC-4: When the cruise mode becomes off, the controller shall set the target speed to 0.";
    private static final String CC_14 =
            "CC-14: If the cruise mode has been overridden for 60 seconds, then the controller shall set the cruise mode to standby.";
    private static final String CC_17 =
            "CC-17: When the slip count becomes 3, and the cruise mode is not off, the controller shall set the cruise mode to failed.";
    private static final String CC_23 =
            "CC-23: While the cruise mode is active and the gap is below the safe gap, the controller shall set the drive request to slow.";
    private static final String CC_24 =
            "CC-24: While the gap is below 0.8 s and the vehicle speed is at least the lowest speed and the ignition is on, the display shall turn on the distance warning.";
    private static final String CC_31 =
            "CC-31: If the chime is on and the chime timer is at least 750 ms, then the display shall turn off the chime.";

    private final Bench bench = new Bench(new Adapter());

    @Test
    @DisplayName("TC001: CC-1 sets the cruise mode to standby only when it should; CC-5 sets the cruise mode to active only when it should")
    void tc001Cc1SetsCruiseModeToStandbyOnlyWhenItShould() {
        // CC-22 does not act when "the cruise mode is active" is false.
        // CC-26 does not act when "the cruise mode is standby" is false.
        // CC-27 does not act when "the cruise mode is active" is false.
        // CC-28 does not act when "the cruise mode is failed" is false.
        // CC-11 does not act when "the cruise mode is overridden" is false.
        // CC-15 does not act when "the cruise mode is active" is false.
        // CC-30 does not act when "the cruise mode becomes failed" is false, since it is not so.
        bench.at(0.00)
                .expectCruiseMode(CruiseMode.OFF, CC_11)
                .expectTargetSpeed(0, START_OF_TARGET_SPEED)
                .expectDriveRequest(DriveRequest.NONE, CC_22)
                .expectStatusLamp(StatusLamp.OFF, CC_26)
                .expectDistanceWarning(DistanceWarning.OFF, START_OF_DISTANCE_WARNING)
                .expectChime(Chime.OFF, CC_30)
                .check();

        // CC-1 fires, and an output shows it.
        // CC-2 does not act when "the main switch becomes off" is false, since it is not so.
        // CC-3 does not act when "the ignition becomes off" is false, since it is not so.
        // CC-25 does not act when "the cruise mode is off" is false.
        // CC-26 acts when "the cruise mode is standby" is true.
        // CC-26 fires, and an output shows it.
        // CC-29 does not act when "the cruise mode was active" is false.
        bench.at(0.05)
                .setIgnition(Ignition.ON)
                .setMainSwitch(MainSwitch.ON)
                .expectCruiseMode(CruiseMode.STANDBY, CC_1)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .expectChime(Chime.OFF, CC_29)
                .check();
        bench.at(0.10).setRadar(Radar.BLOCKED).check();

        // CC-18 does not act when "the radar has been blocked for 2 seconds" is false, after 1.95 s.
        bench.at(2.05)
                .expectCruiseMode(CruiseMode.STANDBY, CC_18)
                .expectStatusLamp(StatusLamp.WHITE, CC_28)
                .expectChime(Chime.OFF, CC_30)
                .check();

        // CC-18 acts when "the radar has been blocked for 2 seconds" is true, after 2.00 s.
        // CC-18 acts when "the cruise mode is standby" is true.
        // CC-18 fires, and an output shows it.
        // CC-28 fires, and an output shows it.
        // CC-30 fires, and an output shows it.
        bench.at(2.10)
                .expectCruiseMode(CruiseMode.FAILED, CC_18)
                .expectStatusLamp(StatusLamp.RED, CC_28)
                .expectChime(Chime.ON, CC_30)
                .check();

        // CC-2 does not act when "the cruise mode is not failed" is false.
        bench.at(2.15).setMainSwitch(MainSwitch.OFF).expectCruiseMode(CruiseMode.FAILED, CC_2).check();

        // CC-1 does not act when "the cruise mode is off" is false.
        bench.at(2.20).setMainSwitch(MainSwitch.ON).expectCruiseMode(CruiseMode.FAILED, CC_1).check();
        bench.at(2.25).setVehicleSpeed(30).check();

        // CC-5 does not act when "the cruise mode is standby" is false.
        // CC-7 does not act when "the cruise mode is overridden" is false.
        bench.at(2.30).setStalk(Stalk.SET).expectCruiseMode(CruiseMode.FAILED, CC_5).expectTargetSpeed(0, CC_7).check();
        bench.at(2.35).setStalk(Stalk.NEUTRAL).check();

        // CC-3 fires, and an output shows it.
        // CC-25 fires, and an output shows it.
        bench.at(2.40)
                .setIgnition(Ignition.OFF)
                .expectCruiseMode(CruiseMode.OFF, CC_3)
                .expectStatusLamp(StatusLamp.OFF, CC_25)
                .check();
        bench.at(2.45).setMainSwitch(MainSwitch.OFF).check();

        // CC-18 does not act when "the cruise mode is standby" is false.
        // CC-5 does not act when "the stalk becomes set" is false, since it is not so.
        bench.at(2.50)
                .setIgnition(Ignition.ON)
                .setMainSwitch(MainSwitch.ON)
                .expectCruiseMode(CruiseMode.STANDBY, CC_1)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(2.55).setRadar(Radar.CLEAR).check();

        // CC-5 does not act when "the brake pedal is released" is false.
        bench.at(2.60).setStalk(Stalk.SET).setBrakePedal(BrakePedal.PRESSED).expectTargetSpeed(0, CC_5).check();
        bench.at(2.65).setStalk(Stalk.NEUTRAL).check();
        bench.at(2.70).setBrakePedal(BrakePedal.RELEASED).check();
        bench.at(2.75).setVehicleSpeed(29).check();

        // CC-5 does not act when "the vehicle speed is between the lowest speed and the highest speed" is false, with the vehicle speed at 29 km/h.
        bench.at(2.80).setStalk(Stalk.SET).expectCruiseMode(CruiseMode.STANDBY, CC_5).check();
    }

    @Test
    @DisplayName("TC002: CC-1 sets the cruise mode to standby only when it should; CC-10 sets the cruise mode to overridden only when it should; also CC-8, CC-13 and CC-9")
    void tc002Cc1SetsCruiseModeToStandbyOnlyWhenItShould() {
        bench.at(0.00)
                .expectCruiseMode(CruiseMode.OFF, START_OF_CRUISE_MODE)
                .expectTargetSpeed(0, START_OF_TARGET_SPEED)
                .expectDriveRequest(DriveRequest.NONE, START_OF_DRIVE_REQUEST)
                .expectStatusLamp(StatusLamp.OFF, START_OF_STATUS_LAMP)
                .expectDistanceWarning(DistanceWarning.OFF, START_OF_DISTANCE_WARNING)
                .expectChime(Chime.OFF, START_OF_CHIME)
                .check();

        // CC-1 does not act when "the ignition is on" is false.
        bench.at(0.05).setMainSwitch(MainSwitch.ON).expectCruiseMode(CruiseMode.OFF, CC_1).check();

        // CC-1 does not act when "the main switch becomes on" is false, since it was so already.
        bench.at(0.10).setIgnition(Ignition.ON).expectCruiseMode(CruiseMode.OFF, CC_1).check();

        // CC-1 does not act when "the main switch becomes on" is false, since it is not so.
        bench.at(0.15).setMainSwitch(MainSwitch.OFF).expectCruiseMode(CruiseMode.OFF, CC_1).check();

        // CC-10 does not act when "the cruise mode is active" is false.
        bench.at(0.20).setAccelerator(Accelerator.PRESSED).expectCruiseMode(CruiseMode.OFF, CC_10).check();
        bench.at(0.25)
                .setMainSwitch(MainSwitch.ON)
                .expectCruiseMode(CruiseMode.STANDBY, CC_1)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();

        // CC-21 does not act when "the cruise mode is active" is false.
        bench.at(0.30).setVehicleSpeed(30).expectDriveRequest(DriveRequest.NONE, CC_21).check();

        // CC-4 does not act when "the cruise mode becomes off" is false, since it is not so.
        // CC-5 acts when "the vehicle speed is between the lowest speed and the highest speed" is true, with the vehicle speed at 30 km/h.
        // CC-5 fires, and an output shows it.
        // CC-19 does not act when "the cruise mode is not active" is false.
        // CC-22 fires, and an output shows it.
        // CC-27 fires, and an output shows it.
        // CC-8 does not act when "the stalk becomes up" is false, since it is not so.
        // CC-12 does not act when "the brake pedal becomes pressed" is false, since it is not so.
        // CC-13 does not act when "the stalk becomes cancel" is false, since it is not so.
        // CC-16 does not act when "the wheel slip becomes true" is false, since it is not so.
        bench.at(0.35)
                .setStalk(Stalk.SET)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_5)
                .expectTargetSpeed(30, CC_5)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();

        // CC-10 does not act when "the accelerator is pressed" is false.
        // CC-29 does not act when "the cruise mode becomes standby" is false, since it is not so.
        bench.at(0.40)
                .setAccelerator(Accelerator.RELEASED)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_10)
                .expectChime(Chime.OFF, CC_29)
                .check();

        // CC-8 fires, and an output shows it.
        // CC-20 fires, and an output shows it.
        // CC-9 does not act when "the stalk becomes down" is false, since it is not so.
        bench.at(0.45)
                .setStalk(Stalk.UP)
                .expectTargetSpeed(35, CC_8)
                .expectDriveRequest(DriveRequest.ACCELERATE, CC_20)
                .check();

        // CC-8 does not act when "the stalk becomes up" is false, since it was so already.
        bench.at(0.50).expectTargetSpeed(35, CC_8).check();

        // CC-12 acts when "the brake pedal becomes pressed" is true.
        // CC-12 acts when "the cruise mode is active" is true.
        // CC-12 fires, and an output shows it.
        // CC-19 fires, and an output shows it.
        // CC-20 does not act when "the cruise mode is active" is false.
        // CC-29 fires, and an output shows it.
        bench.at(0.55)
                .setBrakePedal(BrakePedal.PRESSED)
                .expectCruiseMode(CruiseMode.STANDBY, CC_12)
                .expectDriveRequest(DriveRequest.NONE, CC_19)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .expectChime(Chime.ON, CC_29)
                .check();

        // CC-6 does not act when "the stalk becomes resume" is false, since it is not so.
        bench.at(0.60).setBrakePedal(BrakePedal.RELEASED).expectCruiseMode(CruiseMode.STANDBY, CC_6).check();
        bench.at(0.65).setVehicleSpeed(176).check();
        bench.at(0.70)
                .setStalk(Stalk.SET)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_5)
                .expectTargetSpeed(176, CC_5)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();

        // CC-8 does not act when "the target speed is at most the highest speed minus 5" is false, with the target speed at 176 km/h.
        bench.at(0.75).setStalk(Stalk.UP).check();

        // CC-13 acts when "the stalk becomes cancel" is true.
        // CC-13 acts when "the cruise mode is active" is true.
        // CC-13 fires, and an output shows it.
        bench.at(0.80)
                .setStalk(Stalk.CANCEL)
                .expectCruiseMode(CruiseMode.STANDBY, CC_13)
                .expectDriveRequest(DriveRequest.NONE, CC_19)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();

        // CC-9 does not act when "the cruise mode is active" is false.
        bench.at(0.85).setStalk(Stalk.DOWN).expectTargetSpeed(176, CC_9).check();
    }

    @Test
    @DisplayName("TC003: CC-2 sets the cruise mode to off; CC-12 sets the cruise mode to standby only when it should; also 5 other requirements")
    void tc003Cc2SetsCruiseModeToOff() {
        bench.at(0.00)
                .expectCruiseMode(CruiseMode.OFF, START_OF_CRUISE_MODE)
                .expectTargetSpeed(0, START_OF_TARGET_SPEED)
                .expectDriveRequest(DriveRequest.NONE, START_OF_DRIVE_REQUEST)
                .expectStatusLamp(StatusLamp.OFF, START_OF_STATUS_LAMP)
                .expectDistanceWarning(DistanceWarning.OFF, START_OF_DISTANCE_WARNING)
                .expectChime(Chime.OFF, START_OF_CHIME)
                .check();
        bench.at(0.05)
                .setIgnition(Ignition.ON)
                .setMainSwitch(MainSwitch.ON)
                .expectCruiseMode(CruiseMode.STANDBY, CC_1)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();

        // CC-2 fires, and an output shows it.
        bench.at(0.10)
                .setMainSwitch(MainSwitch.OFF)
                .expectCruiseMode(CruiseMode.OFF, CC_2)
                .expectStatusLamp(StatusLamp.OFF, CC_25)
                .check();

        // CC-12 does not act when "the cruise mode is active" is false.
        bench.at(0.15).setBrakePedal(BrakePedal.PRESSED).expectCruiseMode(CruiseMode.OFF, CC_12).check();

        // CC-13 does not act when "the cruise mode is active" is false.
        bench.at(0.20).setStalk(Stalk.CANCEL).expectCruiseMode(CruiseMode.OFF, CC_13).check();

        // CC-16 does not act when "the cruise mode is active" is false.
        bench.at(0.25).setWheelSlip(true).expectCruiseMode(CruiseMode.OFF, CC_16).check();
        bench.at(0.30)
                .setMainSwitch(MainSwitch.ON)
                .expectCruiseMode(CruiseMode.STANDBY, CC_1)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(0.35).setBrakePedal(BrakePedal.RELEASED).check();
        bench.at(0.40).setVehicleSpeed(30).check();

        // CC-16 does not act when "the wheel slip becomes true" is false, since it was so already.
        bench.at(0.45)
                .setStalk(Stalk.SET)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_5)
                .expectTargetSpeed(30, CC_5)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();

        // CC-15 does not act when "the vehicle speed is below the lowest speed minus 5" is false, with the vehicle speed at 25 km/h.
        bench.at(0.50).setVehicleSpeed(25).expectDriveRequest(DriveRequest.ACCELERATE, CC_20).check();

        // CC-15 acts when "the vehicle speed is below the lowest speed minus 5" is true, with the vehicle speed at 24 km/h.
        // CC-15 fires, and an output shows it.
        bench.at(0.55)
                .setVehicleSpeed(24)
                .expectCruiseMode(CruiseMode.STANDBY, CC_15)
                .expectDriveRequest(DriveRequest.NONE, CC_19)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .expectChime(Chime.ON, CC_29)
                .check();
        bench.at(0.60).setVehicleSpeed(29).check();

        // CC-6 does not act when "the vehicle speed is at least the lowest speed" is false, with the vehicle speed at 29 km/h.
        bench.at(0.65).setStalk(Stalk.RESUME).expectCruiseMode(CruiseMode.STANDBY, CC_6).check();

        // CC-6 does not act when "the stalk becomes resume" is false, since it was so already.
        bench.at(0.70).setVehicleSpeed(30).expectCruiseMode(CruiseMode.STANDBY, CC_6).check();
        bench.at(0.75).setStalk(Stalk.NEUTRAL).check();
        bench.at(0.80).setBrakePedal(BrakePedal.PRESSED).check();

        // CC-6 does not act when "the brake pedal is released" is false.
        bench.at(0.85).setStalk(Stalk.RESUME).expectCruiseMode(CruiseMode.STANDBY, CC_6).check();
        bench.at(0.90).setBrakePedal(BrakePedal.RELEASED).check();
        bench.at(0.95).setVehicleSpeed(181).check();

        // CC-5 does not act when "the vehicle speed is between the lowest speed and the highest speed" is false, with the vehicle speed at 181 km/h.
        bench.at(1.00).setStalk(Stalk.SET).check();
    }

    @Test
    @DisplayName("TC004: CC-4 sets the target speed to 0 km/h; CC-7 updates the target speed only when it should; also CC-6 and CC-14")
    void tc004Cc4SetsTargetSpeedTo0KmH() {
        bench.at(0.00)
                .expectCruiseMode(CruiseMode.OFF, START_OF_CRUISE_MODE)
                .expectTargetSpeed(0, START_OF_TARGET_SPEED)
                .expectDriveRequest(DriveRequest.NONE, START_OF_DRIVE_REQUEST)
                .expectStatusLamp(StatusLamp.OFF, START_OF_STATUS_LAMP)
                .expectDistanceWarning(DistanceWarning.OFF, START_OF_DISTANCE_WARNING)
                .expectChime(Chime.OFF, START_OF_CHIME)
                .check();
        bench.at(0.05)
                .setIgnition(Ignition.ON)
                .setMainSwitch(MainSwitch.ON)
                .expectCruiseMode(CruiseMode.STANDBY, CC_1)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(0.10).setVehicleSpeed(30).check();
        bench.at(0.15)
                .setStalk(Stalk.SET)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_5)
                .expectTargetSpeed(30, CC_5)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();

        // CC-4 fires, and an output shows it.
        bench.at(0.20)
                .setMainSwitch(MainSwitch.OFF)
                .expectCruiseMode(CruiseMode.OFF, CC_2)
                .expectTargetSpeed(0, CC_4)
                .expectDriveRequest(DriveRequest.NONE, CC_19)
                .expectStatusLamp(StatusLamp.OFF, CC_25)
                .check();
        bench.at(0.25)
                .setMainSwitch(MainSwitch.ON)
                .expectCruiseMode(CruiseMode.STANDBY, CC_1)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(0.30).setStalk(Stalk.NEUTRAL).check();
        bench.at(0.35)
                .setStalk(Stalk.SET)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_5)
                .expectTargetSpeed(30, CC_5)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();

        // CC-10 fires, and an output shows it.
        // CC-26 acts when "the cruise mode is overridden" is true.
        bench.at(0.40)
                .setAccelerator(Accelerator.PRESSED)
                .expectCruiseMode(CruiseMode.OVERRIDDEN, CC_10)
                .expectDriveRequest(DriveRequest.NONE, CC_19)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();

        // CC-7 does not act when "the stalk becomes set" is false, since it was so already.
        // CC-11 does not act when "the accelerator is released" is false.
        bench.at(0.45)
                .setVehicleSpeed(31)
                .expectCruiseMode(CruiseMode.OVERRIDDEN, CC_11)
                .expectTargetSpeed(30, CC_7)
                .check();

        // CC-7 does not act when "the stalk becomes set" is false, since it is not so.
        bench.at(0.50).setStalk(Stalk.NEUTRAL).expectTargetSpeed(30, CC_7).check();
        bench.at(0.55).setVehicleSpeed(29).check();

        // CC-7 does not act when "the vehicle speed is between the lowest speed and the highest speed" is false, with the vehicle speed at 29 km/h.
        bench.at(0.60).setStalk(Stalk.SET).expectTargetSpeed(30, CC_7).check();
        bench.at(0.65).setStalk(Stalk.NEUTRAL).check();
        bench.at(0.70).setVehicleSpeed(181).check();

        // CC-7 does not act when "the vehicle speed is between the lowest speed and the highest speed" is false, with the vehicle speed at 181 km/h.
        bench.at(0.75).setStalk(Stalk.SET).check();

        // CC-6 does not act when "the cruise mode is standby" is false.
        bench.at(0.80).setStalk(Stalk.RESUME).expectCruiseMode(CruiseMode.OVERRIDDEN, CC_6).check();

        // CC-14 does not act when "the cruise mode has been overridden for 60 seconds" is false, after 59.95 s.
        bench.at(60.35).expectCruiseMode(CruiseMode.OVERRIDDEN, CC_14).check();

        // CC-14 acts when "the cruise mode has been overridden for 60 seconds" is true, after 60.00 s.
        // CC-14 fires, and an output shows it.
        bench.at(60.40).expectCruiseMode(CruiseMode.STANDBY, CC_14).check();
    }

    @Test
    @DisplayName("TC005: CC-6 sets the cruise mode to active only when it should; CC-17 sets the cruise mode to failed only when it should; also CC-13")
    void tc005Cc6SetsCruiseModeToActiveOnlyWhenItShould() {
        bench.at(0.00)
                .expectCruiseMode(CruiseMode.OFF, START_OF_CRUISE_MODE)
                .expectTargetSpeed(0, START_OF_TARGET_SPEED)
                .expectDriveRequest(DriveRequest.NONE, START_OF_DRIVE_REQUEST)
                .expectStatusLamp(StatusLamp.OFF, START_OF_STATUS_LAMP)
                .expectDistanceWarning(DistanceWarning.OFF, START_OF_DISTANCE_WARNING)
                .expectChime(Chime.OFF, START_OF_CHIME)
                .check();
        bench.at(0.05)
                .setIgnition(Ignition.ON)
                .setMainSwitch(MainSwitch.ON)
                .expectCruiseMode(CruiseMode.STANDBY, CC_1)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(0.10).setVehicleSpeed(30).check();

        // CC-6 does not act when "the target speed is above 0" is false, with the target speed at 0 km/h.
        bench.at(0.15).setStalk(Stalk.RESUME).expectCruiseMode(CruiseMode.STANDBY, CC_6).check();
        bench.at(0.20)
                .setStalk(Stalk.SET)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_5)
                .expectTargetSpeed(30, CC_5)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();

        // CC-16 fires, and an output shows it.
        bench.at(0.25)
                .setWheelSlip(true)
                .expectCruiseMode(CruiseMode.STANDBY, CC_16)
                .expectDriveRequest(DriveRequest.NONE, CC_19)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .expectChime(Chime.ON, CC_29)
                .check();

        // CC-6 acts when "the vehicle speed is at least the lowest speed" is true, with the vehicle speed at 30 km/h.
        // CC-6 fires, and an output shows it.
        bench.at(0.30)
                .setStalk(Stalk.RESUME)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_6)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();
        bench.at(0.35).setWheelSlip(false).check();

        // CC-17 does not act when "the slip count becomes 3" is false, with the slip count at 2.
        bench.at(0.40)
                .setWheelSlip(true)
                .expectCruiseMode(CruiseMode.STANDBY, CC_16)
                .expectDriveRequest(DriveRequest.NONE, CC_19)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(0.45)
                .setStalk(Stalk.SET)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_5)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();
        bench.at(0.50).setWheelSlip(false).check();

        // CC-17 fires, and an output shows it.
        // CC-16 acts when "the slip count is below 3" is true, with the slip count at 2.
        // CC-17 acts when "the slip count becomes 3" is true, with the slip count at 3.
        bench.at(0.55)
                .setWheelSlip(true)
                .expectCruiseMode(CruiseMode.FAILED, CC_17)
                .expectDriveRequest(DriveRequest.NONE, CC_19)
                .expectStatusLamp(StatusLamp.RED, CC_28)
                .check();

        // CC-17 does not act when "the slip count becomes 3" is false, since it was so already.
        bench.at(0.60)
                .setIgnition(Ignition.OFF)
                .expectCruiseMode(CruiseMode.OFF, CC_3)
                .expectTargetSpeed(0, CC_4)
                .expectStatusLamp(StatusLamp.OFF, CC_25)
                .check();
        bench.at(0.65).setMainSwitch(MainSwitch.OFF).check();
        bench.at(0.70)
                .setIgnition(Ignition.ON)
                .setMainSwitch(MainSwitch.ON)
                .expectCruiseMode(CruiseMode.STANDBY, CC_1)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(0.75).setStalk(Stalk.NEUTRAL).check();
        bench.at(0.80)
                .setStalk(Stalk.SET)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_5)
                .expectTargetSpeed(30, CC_5)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();
        bench.at(0.85)
                .setAccelerator(Accelerator.PRESSED)
                .expectCruiseMode(CruiseMode.OVERRIDDEN, CC_10)
                .expectDriveRequest(DriveRequest.NONE, CC_19)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();

        // CC-13 acts when "the cruise mode is overridden" is true.
        bench.at(0.90).setStalk(Stalk.CANCEL).expectCruiseMode(CruiseMode.STANDBY, CC_13).check();
    }

    @Test
    @DisplayName("TC006: CC-7 updates the target speed; CC-11 sets the cruise mode to active; also CC-9 and CC-8")
    void tc006Cc7UpdatesTargetSpeed() {
        bench.at(0.00)
                .expectCruiseMode(CruiseMode.OFF, START_OF_CRUISE_MODE)
                .expectTargetSpeed(0, START_OF_TARGET_SPEED)
                .expectDriveRequest(DriveRequest.NONE, START_OF_DRIVE_REQUEST)
                .expectStatusLamp(StatusLamp.OFF, START_OF_STATUS_LAMP)
                .expectDistanceWarning(DistanceWarning.OFF, START_OF_DISTANCE_WARNING)
                .expectChime(Chime.OFF, START_OF_CHIME)
                .check();
        bench.at(0.05)
                .setIgnition(Ignition.ON)
                .setMainSwitch(MainSwitch.ON)
                .expectCruiseMode(CruiseMode.STANDBY, CC_1)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(0.10).setVehicleSpeed(30).check();
        bench.at(0.15)
                .setStalk(Stalk.SET)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_5)
                .expectTargetSpeed(30, CC_5)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();
        bench.at(0.20)
                .setAccelerator(Accelerator.PRESSED)
                .expectCruiseMode(CruiseMode.OVERRIDDEN, CC_10)
                .expectDriveRequest(DriveRequest.NONE, CC_19)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(0.25).setStalk(Stalk.NEUTRAL).check();
        bench.at(0.30).setVehicleSpeed(31).check();

        // CC-7 fires, and an output shows it.
        bench.at(0.35).setStalk(Stalk.SET).expectTargetSpeed(31, CC_7).check();
        bench.at(0.40).setStalk(Stalk.NEUTRAL).check();
        bench.at(0.45).setVehicleSpeed(30).check();

        // CC-7 acts when "the vehicle speed is between the lowest speed and the highest speed" is true, with the vehicle speed at 30 km/h.
        bench.at(0.50).setStalk(Stalk.SET).expectTargetSpeed(30, CC_7).check();
        bench.at(0.55).setStalk(Stalk.NEUTRAL).check();
        bench.at(0.60).setVehicleSpeed(180).check();

        // CC-7 acts when "the vehicle speed is between the lowest speed and the highest speed" is true, with the vehicle speed at 180 km/h.
        bench.at(0.65).setStalk(Stalk.SET).expectTargetSpeed(180, CC_7).check();

        // CC-11 fires, and an output shows it.
        bench.at(0.70)
                .setAccelerator(Accelerator.RELEASED)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_11)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();

        // CC-9 fires, and an output shows it.
        // CC-21 fires, and an output shows it.
        bench.at(0.75)
                .setStalk(Stalk.DOWN)
                .expectTargetSpeed(175, CC_9)
                .expectDriveRequest(DriveRequest.SLOW, CC_21)
                .check();

        // CC-8 acts when "the target speed is at most the highest speed minus 5" is true, with the target speed at 175 km/h.
        bench.at(0.80)
                .setStalk(Stalk.UP)
                .expectTargetSpeed(180, CC_8)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .check();
    }

    @Test
    @DisplayName("TC007: CC-9 lowers the target speed only when it should")
    void tc007Cc9LowersTargetSpeedOnlyWhenItShould() {
        bench.at(0.00)
                .expectCruiseMode(CruiseMode.OFF, START_OF_CRUISE_MODE)
                .expectTargetSpeed(0, START_OF_TARGET_SPEED)
                .expectDriveRequest(DriveRequest.NONE, START_OF_DRIVE_REQUEST)
                .expectStatusLamp(StatusLamp.OFF, START_OF_STATUS_LAMP)
                .expectDistanceWarning(DistanceWarning.OFF, START_OF_DISTANCE_WARNING)
                .expectChime(Chime.OFF, START_OF_CHIME)
                .check();
        bench.at(0.05)
                .setIgnition(Ignition.ON)
                .setMainSwitch(MainSwitch.ON)
                .expectCruiseMode(CruiseMode.STANDBY, CC_1)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(0.10).setVehicleSpeed(30).check();
        bench.at(0.15)
                .setStalk(Stalk.SET)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_5)
                .expectTargetSpeed(30, CC_5)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();
        bench.at(0.20)
                .setBrakePedal(BrakePedal.PRESSED)
                .expectCruiseMode(CruiseMode.STANDBY, CC_12)
                .expectDriveRequest(DriveRequest.NONE, CC_19)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .expectChime(Chime.ON, CC_29)
                .check();
        bench.at(0.25).setStalk(Stalk.NEUTRAL).check();
        bench.at(0.30).setBrakePedal(BrakePedal.RELEASED).check();
        bench.at(0.35).setVehicleSpeed(34).check();
        bench.at(0.40)
                .setStalk(Stalk.SET)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_5)
                .expectTargetSpeed(34, CC_5)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();

        // CC-9 does not act when "the target speed is at least the lowest speed plus 5" is false, with the target speed at 34 km/h.
        bench.at(0.45).setStalk(Stalk.DOWN).expectTargetSpeed(34, CC_9).check();
    }

    @Test
    @DisplayName("TC008: CC-9 lowers the target speed")
    void tc008Cc9LowersTargetSpeed() {
        bench.at(0.00)
                .expectCruiseMode(CruiseMode.OFF, START_OF_CRUISE_MODE)
                .expectTargetSpeed(0, START_OF_TARGET_SPEED)
                .expectDriveRequest(DriveRequest.NONE, START_OF_DRIVE_REQUEST)
                .expectStatusLamp(StatusLamp.OFF, START_OF_STATUS_LAMP)
                .expectDistanceWarning(DistanceWarning.OFF, START_OF_DISTANCE_WARNING)
                .expectChime(Chime.OFF, START_OF_CHIME)
                .check();
        bench.at(0.05)
                .setIgnition(Ignition.ON)
                .setMainSwitch(MainSwitch.ON)
                .expectCruiseMode(CruiseMode.STANDBY, CC_1)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(0.10).setVehicleSpeed(30).check();
        bench.at(0.15)
                .setStalk(Stalk.SET)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_5)
                .expectTargetSpeed(30, CC_5)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();
        bench.at(0.20)
                .setStalk(Stalk.UP)
                .expectTargetSpeed(35, CC_8)
                .expectDriveRequest(DriveRequest.ACCELERATE, CC_20)
                .check();

        // CC-9 acts when "the target speed is at least the lowest speed plus 5" is true, with the target speed at 35 km/h.
        bench.at(0.25)
                .setStalk(Stalk.DOWN)
                .expectTargetSpeed(30, CC_9)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .check();
    }

    @Test
    @DisplayName("TC009: CC-18 sets the cruise mode to failed")
    void tc009Cc18SetsCruiseModeToFailed() {
        bench.at(0.00)
                .expectCruiseMode(CruiseMode.OFF, START_OF_CRUISE_MODE)
                .expectTargetSpeed(0, START_OF_TARGET_SPEED)
                .expectDriveRequest(DriveRequest.NONE, START_OF_DRIVE_REQUEST)
                .expectStatusLamp(StatusLamp.OFF, START_OF_STATUS_LAMP)
                .expectDistanceWarning(DistanceWarning.OFF, START_OF_DISTANCE_WARNING)
                .expectChime(Chime.OFF, START_OF_CHIME)
                .check();
        bench.at(0.05)
                .setIgnition(Ignition.ON)
                .setMainSwitch(MainSwitch.ON)
                .expectCruiseMode(CruiseMode.STANDBY, CC_1)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(0.10).setVehicleSpeed(30).check();
        bench.at(0.15)
                .setStalk(Stalk.SET)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_5)
                .expectTargetSpeed(30, CC_5)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();
        bench.at(0.20)
                .setAccelerator(Accelerator.PRESSED)
                .expectCruiseMode(CruiseMode.OVERRIDDEN, CC_10)
                .expectDriveRequest(DriveRequest.NONE, CC_19)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(0.25).setRadar(Radar.BLOCKED).check();
        bench.at(2.20)
                .expectCruiseMode(CruiseMode.OVERRIDDEN, CC_18)
                .expectStatusLamp(StatusLamp.WHITE, CC_28)
                .expectChime(Chime.OFF, CC_30)
                .check();

        // CC-18 acts when "the cruise mode is overridden" is true.
        bench.at(2.25)
                .expectCruiseMode(CruiseMode.FAILED, CC_18)
                .expectStatusLamp(StatusLamp.RED, CC_28)
                .expectChime(Chime.ON, CC_30)
                .check();
    }

    @Test
    @DisplayName("TC010: CC-20 sets the drive request to accelerate only when it should; CC-21 sets the drive request to slow only when it should; also CC-23 and CC-22")
    void tc010Cc20SetsDriveRequestToAccelerateOnlyWhenItShould() {
        bench.at(0.00)
                .expectCruiseMode(CruiseMode.OFF, START_OF_CRUISE_MODE)
                .expectTargetSpeed(0, START_OF_TARGET_SPEED)
                .expectDriveRequest(DriveRequest.NONE, START_OF_DRIVE_REQUEST)
                .expectStatusLamp(StatusLamp.OFF, START_OF_STATUS_LAMP)
                .expectDistanceWarning(DistanceWarning.OFF, START_OF_DISTANCE_WARNING)
                .expectChime(Chime.OFF, START_OF_CHIME)
                .check();
        bench.at(0.05)
                .setIgnition(Ignition.ON)
                .setMainSwitch(MainSwitch.ON)
                .expectCruiseMode(CruiseMode.STANDBY, CC_1)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(0.10).setVehicleSpeed(30).check();
        bench.at(0.15)
                .setStalk(Stalk.SET)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_5)
                .expectTargetSpeed(30, CC_5)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();

        // CC-20 does not act when "the vehicle speed is below the target speed minus 2" is false, with vehicle_speed - target_speed = -2 km/h.
        bench.at(0.20).setVehicleSpeed(28).expectDriveRequest(DriveRequest.HOLD, CC_20).check();

        // CC-21 does not act when "the vehicle speed is above the target speed plus 2" is false, with vehicle_speed - target_speed = 2 km/h.
        bench.at(0.25).setVehicleSpeed(32).expectDriveRequest(DriveRequest.HOLD, CC_21).check();

        // CC-23 does not act when "the gap is below the safe gap" is false, with the gap at 1.8 s.
        bench.at(0.30).setGap(1.8).expectDriveRequest(DriveRequest.HOLD, CC_23).check();

        // CC-23 acts when "the gap is below the safe gap" is true, with the gap at 1.7 s.
        // CC-23 fires, and an output shows it.
        bench.at(0.35).setGap(1.7).expectDriveRequest(DriveRequest.SLOW, CC_23).check();

        // CC-22 does not act when "the vehicle speed is between the target speed minus 2 and the target speed plus 2" is false, with vehicle_speed - target_speed = -3 km/h.
        // CC-20 acts when "the vehicle speed is below the target speed minus 2" is true, with vehicle_speed - target_speed = -3 km/h.
        bench.at(0.40).setVehicleSpeed(27).setGap(1.8).expectDriveRequest(DriveRequest.ACCELERATE, CC_20).check();

        // CC-22 does not act when "the vehicle speed is between the target speed minus 2 and the target speed plus 2" is false, with vehicle_speed - target_speed = 3 km/h.
        // CC-21 acts when "the vehicle speed is above the target speed plus 2" is true, with vehicle_speed - target_speed = 3 km/h.
        bench.at(0.45).setVehicleSpeed(33).expectDriveRequest(DriveRequest.SLOW, CC_21).check();

        // CC-22 acts when "the vehicle speed is between the target speed minus 2 and the target speed plus 2" is true, with vehicle_speed - target_speed = 2 km/h.
        bench.at(0.50).setVehicleSpeed(32).expectDriveRequest(DriveRequest.HOLD, CC_22).check();
        bench.at(0.55)
                .setMainSwitch(MainSwitch.OFF)
                .expectCruiseMode(CruiseMode.OFF, CC_2)
                .expectTargetSpeed(0, CC_4)
                .expectDriveRequest(DriveRequest.NONE, CC_19)
                .expectStatusLamp(StatusLamp.OFF, CC_25)
                .check();

        // CC-23 does not act when "the cruise mode is active" is false.
        bench.at(0.60).setGap(1.7).expectDriveRequest(DriveRequest.NONE, CC_23).check();
        bench.at(0.65)
                .setMainSwitch(MainSwitch.ON)
                .expectCruiseMode(CruiseMode.STANDBY, CC_1)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(0.70).setStalk(Stalk.NEUTRAL).check();
        bench.at(0.75)
                .setStalk(Stalk.SET)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_5)
                .expectTargetSpeed(32, CC_5)
                .expectDriveRequest(DriveRequest.SLOW, CC_23)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();
        bench.at(0.80).setVehicleSpeed(29).setGap(1.8).expectDriveRequest(DriveRequest.ACCELERATE, CC_20).check();

        // CC-22 acts when "the vehicle speed is between the target speed minus 2 and the target speed plus 2" is true, with vehicle_speed - target_speed = -2 km/h.
        bench.at(0.85).setVehicleSpeed(30).expectDriveRequest(DriveRequest.HOLD, CC_22).check();
    }

    @Test
    @DisplayName("TC011: CC-24 sets the distance warning to on only when it should; CC-24 (otherwise) sets the distance warning to off")
    void tc011Cc24SetsDistanceWarningToOnOnlyWhenItShould() {
        bench.at(0.00)
                .expectCruiseMode(CruiseMode.OFF, START_OF_CRUISE_MODE)
                .expectTargetSpeed(0, START_OF_TARGET_SPEED)
                .expectDriveRequest(DriveRequest.NONE, START_OF_DRIVE_REQUEST)
                .expectStatusLamp(StatusLamp.OFF, START_OF_STATUS_LAMP)
                .expectDistanceWarning(DistanceWarning.OFF, START_OF_DISTANCE_WARNING)
                .expectChime(Chime.OFF, START_OF_CHIME)
                .check();
        bench.at(0.05).setVehicleSpeed(30).check();
        bench.at(0.10).setIgnition(Ignition.ON).check();

        // CC-24 does not act when "the gap is below 0.8 s" is false, with the gap at 0.8 s.
        bench.at(0.15).setGap(0.8).expectDistanceWarning(DistanceWarning.OFF, CC_24).check();
        bench.at(0.20).setVehicleSpeed(29).check();

        // CC-24 does not act when "the vehicle speed is at least the lowest speed" is false, with the vehicle speed at 29 km/h.
        bench.at(0.25).setGap(0.7).expectDistanceWarning(DistanceWarning.OFF, CC_24).check();
        bench.at(0.30).setIgnition(Ignition.OFF).check();

        // CC-24 does not act when "the ignition is on" is false.
        bench.at(0.35).setVehicleSpeed(30).expectDistanceWarning(DistanceWarning.OFF, CC_24).check();

        // CC-24 acts when "the gap is below 0.8 s" is true, with the gap at 0.7 s.
        // CC-24 acts when "the vehicle speed is at least the lowest speed" is true, with the vehicle speed at 30 km/h.
        // CC-24 fires, and an output shows it.
        bench.at(0.40).setIgnition(Ignition.ON).expectDistanceWarning(DistanceWarning.ON, CC_24).check();

        // CC-24 (otherwise) fires, and an output shows it.
        bench.at(0.45).setGap(0.8).expectDistanceWarning(DistanceWarning.OFF, CC_24).check();
    }

    @Test
    @DisplayName("TC012: CC-30 sets the chime to on only when it should")
    void tc012Cc30SetsChimeToOnOnlyWhenItShould() {
        bench.at(0.00)
                .expectCruiseMode(CruiseMode.OFF, START_OF_CRUISE_MODE)
                .expectTargetSpeed(0, START_OF_TARGET_SPEED)
                .expectDriveRequest(DriveRequest.NONE, START_OF_DRIVE_REQUEST)
                .expectStatusLamp(StatusLamp.OFF, START_OF_STATUS_LAMP)
                .expectDistanceWarning(DistanceWarning.OFF, START_OF_DISTANCE_WARNING)
                .expectChime(Chime.OFF, START_OF_CHIME)
                .check();
        bench.at(0.05)
                .setIgnition(Ignition.ON)
                .setMainSwitch(MainSwitch.ON)
                .expectCruiseMode(CruiseMode.STANDBY, CC_1)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(0.10).setRadar(Radar.BLOCKED).check();
        bench.at(2.05)
                .expectCruiseMode(CruiseMode.STANDBY, CC_18)
                .expectStatusLamp(StatusLamp.WHITE, CC_28)
                .expectChime(Chime.OFF, CC_30)
                .check();
        bench.at(2.10)
                .expectCruiseMode(CruiseMode.FAILED, CC_18)
                .expectStatusLamp(StatusLamp.RED, CC_28)
                .expectChime(Chime.ON, CC_30)
                .check();

        // CC-31 does not act when "the chime timer is at least 750 ms" is false, with the chime timer at 0.70 s.
        bench.at(2.80).expectChime(Chime.ON, CC_31).check();

        // CC-30 does not act when "the cruise mode becomes failed" is false, since it was so already.
        // CC-31 acts when "the chime timer is at least 750 ms" is true, with the chime timer at 0.75 s.
        // CC-31 fires, and an output shows it.
        bench.at(2.85).expectChime(Chime.OFF, CC_31).check();
    }

    @Test
    @DisplayName("TC013: CC-17 sets the cruise mode to failed only when it should")
    void tc013Cc17SetsCruiseModeToFailedOnlyWhenItShould() {
        bench.at(0.00)
                .expectCruiseMode(CruiseMode.OFF, START_OF_CRUISE_MODE)
                .expectTargetSpeed(0, START_OF_TARGET_SPEED)
                .expectDriveRequest(DriveRequest.NONE, START_OF_DRIVE_REQUEST)
                .expectStatusLamp(StatusLamp.OFF, START_OF_STATUS_LAMP)
                .expectDistanceWarning(DistanceWarning.OFF, START_OF_DISTANCE_WARNING)
                .expectChime(Chime.OFF, START_OF_CHIME)
                .check();
        bench.at(0.05)
                .setIgnition(Ignition.ON)
                .setMainSwitch(MainSwitch.ON)
                .expectCruiseMode(CruiseMode.STANDBY, CC_1)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(0.10).setVehicleSpeed(30).check();
        bench.at(0.15)
                .setStalk(Stalk.SET)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_5)
                .expectTargetSpeed(30, CC_5)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();
        bench.at(0.20)
                .setWheelSlip(true)
                .expectCruiseMode(CruiseMode.STANDBY, CC_16)
                .expectDriveRequest(DriveRequest.NONE, CC_19)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .expectChime(Chime.ON, CC_29)
                .check();
        bench.at(0.25)
                .setStalk(Stalk.RESUME)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_6)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();
        bench.at(0.30).setWheelSlip(false).check();
        bench.at(0.35)
                .setWheelSlip(true)
                .expectCruiseMode(CruiseMode.STANDBY, CC_16)
                .expectDriveRequest(DriveRequest.NONE, CC_19)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(0.40)
                .setStalk(Stalk.SET)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_5)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();
        bench.at(0.45).setWheelSlip(false).check();

        // CC-17 does not act when "the cruise mode is not off" is false.
        bench.at(0.50)
                .setMainSwitch(MainSwitch.OFF)
                .setWheelSlip(true)
                .expectCruiseMode(CruiseMode.OFF, CC_2)
                .expectTargetSpeed(0, CC_4)
                .expectDriveRequest(DriveRequest.NONE, CC_19)
                .expectStatusLamp(StatusLamp.OFF, CC_25)
                .check();
    }

    @Test
    @DisplayName("TC014: CC-16 sets the cruise mode to standby only when it should")
    void tc014Cc16SetsCruiseModeToStandbyOnlyWhenItShould() {
        bench.at(0.00)
                .expectCruiseMode(CruiseMode.OFF, START_OF_CRUISE_MODE)
                .expectTargetSpeed(0, START_OF_TARGET_SPEED)
                .expectDriveRequest(DriveRequest.NONE, START_OF_DRIVE_REQUEST)
                .expectStatusLamp(StatusLamp.OFF, START_OF_STATUS_LAMP)
                .expectDistanceWarning(DistanceWarning.OFF, START_OF_DISTANCE_WARNING)
                .expectChime(Chime.OFF, START_OF_CHIME)
                .check();
        bench.at(0.05)
                .setIgnition(Ignition.ON)
                .setMainSwitch(MainSwitch.ON)
                .expectCruiseMode(CruiseMode.STANDBY, CC_1)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(0.10).setVehicleSpeed(30).check();
        bench.at(0.15)
                .setStalk(Stalk.SET)
                .setRadar(Radar.BLOCKED)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_5)
                .expectTargetSpeed(30, CC_5)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();
        bench.at(0.20)
                .setWheelSlip(true)
                .expectCruiseMode(CruiseMode.STANDBY, CC_16)
                .expectDriveRequest(DriveRequest.NONE, CC_19)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .expectChime(Chime.ON, CC_29)
                .check();
        bench.at(0.25)
                .setStalk(Stalk.RESUME)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_6)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();
        bench.at(0.90).expectChime(Chime.ON, CC_31).check();
        bench.at(0.95).expectChime(Chime.OFF, CC_31).check();
        bench.at(1.35).setWheelSlip(false).check();
        bench.at(1.40)
                .setWheelSlip(true)
                .expectCruiseMode(CruiseMode.STANDBY, CC_16)
                .expectDriveRequest(DriveRequest.NONE, CC_19)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .expectChime(Chime.ON, CC_29)
                .check();
        bench.at(1.45)
                .setStalk(Stalk.SET)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_5)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();
        bench.at(1.50).setWheelSlip(false).check();
        bench.at(1.55).setVehicleSpeed(158).expectDriveRequest(DriveRequest.SLOW, CC_21).check();
        bench.at(1.60)
                .setMainSwitch(MainSwitch.OFF)
                .setBrakePedal(BrakePedal.PRESSED)
                .setWheelSlip(true)
                .expectCruiseMode(CruiseMode.OFF, CC_2)
                .expectTargetSpeed(0, CC_4)
                .expectDriveRequest(DriveRequest.NONE, CC_19)
                .expectStatusLamp(StatusLamp.OFF, CC_25)
                .check();
        bench.at(1.65)
                .setMainSwitch(MainSwitch.ON)
                .setStalk(Stalk.CANCEL)
                .expectCruiseMode(CruiseMode.STANDBY, CC_1)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(1.70)
                .setStalk(Stalk.SET)
                .setBrakePedal(BrakePedal.RELEASED)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_5)
                .expectTargetSpeed(158, CC_5)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();
        bench.at(1.75).setWheelSlip(false).check();

        // CC-16 does not act when "the slip count is below 3" is false, with the slip count at 3.
        bench.at(1.80).setWheelSlip(true).check();
    }

    @Test
    @DisplayName("TC015: CC-12 sets the cruise mode to standby")
    void tc015Cc12SetsCruiseModeToStandby() {
        bench.at(0.00)
                .expectCruiseMode(CruiseMode.OFF, START_OF_CRUISE_MODE)
                .expectTargetSpeed(0, START_OF_TARGET_SPEED)
                .expectDriveRequest(DriveRequest.NONE, START_OF_DRIVE_REQUEST)
                .expectStatusLamp(StatusLamp.OFF, START_OF_STATUS_LAMP)
                .expectDistanceWarning(DistanceWarning.OFF, START_OF_DISTANCE_WARNING)
                .expectChime(Chime.OFF, START_OF_CHIME)
                .check();
        bench.at(0.05)
                .setIgnition(Ignition.ON)
                .setMainSwitch(MainSwitch.ON)
                .expectCruiseMode(CruiseMode.STANDBY, CC_1)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(0.10)
                .setMainSwitch(MainSwitch.OFF)
                .expectCruiseMode(CruiseMode.OFF, CC_2)
                .expectStatusLamp(StatusLamp.OFF, CC_25)
                .check();
        bench.at(0.15).setBrakePedal(BrakePedal.PRESSED).check();
        bench.at(0.20).setStalk(Stalk.CANCEL).check();
        bench.at(0.25)
                .setMainSwitch(MainSwitch.ON)
                .setStalk(Stalk.SET)
                .setBrakePedal(BrakePedal.RELEASED)
                .setVehicleSpeed(44)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_5)
                .expectTargetSpeed(44, CC_5)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();
        bench.at(0.30)
                .setAccelerator(Accelerator.PRESSED)
                .expectCruiseMode(CruiseMode.OVERRIDDEN, CC_10)
                .expectDriveRequest(DriveRequest.NONE, CC_19)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();

        // CC-12 acts when "the cruise mode is overridden" is true.
        bench.at(0.35)
                .setStalk(Stalk.UP)
                .setBrakePedal(BrakePedal.PRESSED)
                .setAccelerator(Accelerator.RELEASED)
                .expectCruiseMode(CruiseMode.STANDBY, CC_12)
                .expectTargetSpeed(44, CC_12)
                .check();
    }

    @Test
    @DisplayName("TC016: CC-3 sets the cruise mode to off; CC-5 sets the cruise mode to active")
    void tc016Cc3SetsCruiseModeToOff() {
        bench.at(0.00)
                .expectCruiseMode(CruiseMode.OFF, START_OF_CRUISE_MODE)
                .expectTargetSpeed(0, START_OF_TARGET_SPEED)
                .expectDriveRequest(DriveRequest.NONE, START_OF_DRIVE_REQUEST)
                .expectStatusLamp(StatusLamp.OFF, START_OF_STATUS_LAMP)
                .expectDistanceWarning(DistanceWarning.OFF, START_OF_DISTANCE_WARNING)
                .expectChime(Chime.OFF, START_OF_CHIME)
                .check();
        bench.at(0.05)
                .setIgnition(Ignition.ON)
                .setMainSwitch(MainSwitch.ON)
                .expectCruiseMode(CruiseMode.STANDBY, CC_1)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(0.10)
                .setIgnition(Ignition.OFF)
                .expectCruiseMode(CruiseMode.OFF, CC_3)
                .expectStatusLamp(StatusLamp.OFF, CC_25)
                .check();
        bench.at(0.15).setMainSwitch(MainSwitch.OFF).check();
        bench.at(0.20)
                .setIgnition(Ignition.ON)
                .setMainSwitch(MainSwitch.ON)
                .expectCruiseMode(CruiseMode.STANDBY, CC_1)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(0.25).setVehicleSpeed(30).check();
        bench.at(0.30)
                .setStalk(Stalk.SET)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_5)
                .expectTargetSpeed(30, CC_5)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();
        bench.at(0.35)
                .setWheelSlip(true)
                .expectCruiseMode(CruiseMode.STANDBY, CC_16)
                .expectDriveRequest(DriveRequest.NONE, CC_19)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .expectChime(Chime.ON, CC_29)
                .check();
        bench.at(0.40)
                .setStalk(Stalk.RESUME)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_6)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();
        bench.at(0.45).setWheelSlip(false).check();
        bench.at(0.50)
                .setWheelSlip(true)
                .expectCruiseMode(CruiseMode.STANDBY, CC_16)
                .expectDriveRequest(DriveRequest.NONE, CC_19)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(0.55)
                .setIgnition(Ignition.OFF)
                .setStalk(Stalk.SET)
                .expectCruiseMode(CruiseMode.OFF, CC_3)
                .expectTargetSpeed(0, CC_4)
                .expectStatusLamp(StatusLamp.OFF, CC_25)
                .check();
        bench.at(0.60).setMainSwitch(MainSwitch.OFF).check();
        bench.at(0.65)
                .setIgnition(Ignition.ON)
                .setMainSwitch(MainSwitch.ON)
                .expectCruiseMode(CruiseMode.STANDBY, CC_1)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(0.70).setStalk(Stalk.NEUTRAL).check();
        bench.at(0.75)
                .setMainSwitch(MainSwitch.OFF)
                .setStalk(Stalk.SET)
                .expectCruiseMode(CruiseMode.OFF, CC_2)
                .expectTargetSpeed(0, CC_4)
                .expectStatusLamp(StatusLamp.OFF, CC_25)
                .check();
    }

    @Test
    @DisplayName("TC017: CC-5 sets the cruise mode to active; CC-9 lowers the target speed")
    void tc017Cc5SetsCruiseModeToActive() {
        bench.at(0.00)
                .expectCruiseMode(CruiseMode.OFF, START_OF_CRUISE_MODE)
                .expectTargetSpeed(0, START_OF_TARGET_SPEED)
                .expectDriveRequest(DriveRequest.NONE, START_OF_DRIVE_REQUEST)
                .expectStatusLamp(StatusLamp.OFF, START_OF_STATUS_LAMP)
                .expectDistanceWarning(DistanceWarning.OFF, START_OF_DISTANCE_WARNING)
                .expectChime(Chime.OFF, START_OF_CHIME)
                .check();
        bench.at(0.05)
                .setIgnition(Ignition.ON)
                .setMainSwitch(MainSwitch.ON)
                .expectCruiseMode(CruiseMode.STANDBY, CC_1)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(0.10).setRadar(Radar.BLOCKED).check();
        bench.at(0.15).setVehicleSpeed(30).check();
        bench.at(2.05).check();
        bench.at(2.10)
                .setStalk(Stalk.SET)
                .expectCruiseMode(CruiseMode.FAILED, CC_18)
                .expectTargetSpeed(30, CC_5)
                .expectStatusLamp(StatusLamp.RED, CC_28)
                .expectChime(Chime.ON, CC_30)
                .check();
        bench.at(2.15).setStalk(Stalk.DOWN).check();
    }

    @Test
    @DisplayName("TC018: CC-6 sets the cruise mode to active; CC-11 sets the cruise mode to active; also CC-10 and CC-12")
    void tc018Cc6SetsCruiseModeToActive() {
        bench.at(0.00)
                .expectCruiseMode(CruiseMode.OFF, START_OF_CRUISE_MODE)
                .expectTargetSpeed(0, START_OF_TARGET_SPEED)
                .expectDriveRequest(DriveRequest.NONE, START_OF_DRIVE_REQUEST)
                .expectStatusLamp(StatusLamp.OFF, START_OF_STATUS_LAMP)
                .expectDistanceWarning(DistanceWarning.OFF, START_OF_DISTANCE_WARNING)
                .expectChime(Chime.OFF, START_OF_CHIME)
                .check();
        bench.at(0.05)
                .setIgnition(Ignition.ON)
                .setMainSwitch(MainSwitch.ON)
                .expectCruiseMode(CruiseMode.STANDBY, CC_1)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(0.10).setVehicleSpeed(30).check();
        bench.at(0.15)
                .setStalk(Stalk.SET)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_5)
                .expectTargetSpeed(30, CC_5)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();
        bench.at(0.20)
                .setBrakePedal(BrakePedal.PRESSED)
                .expectCruiseMode(CruiseMode.STANDBY, CC_12)
                .expectDriveRequest(DriveRequest.NONE, CC_19)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .expectChime(Chime.ON, CC_29)
                .check();
        bench.at(0.25).setBrakePedal(BrakePedal.RELEASED).check();
        bench.at(0.30)
                .setIgnition(Ignition.OFF)
                .setStalk(Stalk.RESUME)
                .expectCruiseMode(CruiseMode.OFF, CC_3)
                .expectTargetSpeed(0, CC_4)
                .expectStatusLamp(StatusLamp.OFF, CC_25)
                .check();
        bench.at(0.35).setMainSwitch(MainSwitch.OFF).check();
        bench.at(0.40)
                .setIgnition(Ignition.ON)
                .setMainSwitch(MainSwitch.ON)
                .expectCruiseMode(CruiseMode.STANDBY, CC_1)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(0.45)
                .setStalk(Stalk.SET)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_5)
                .expectTargetSpeed(30, CC_5)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();
        bench.at(0.50)
                .setAccelerator(Accelerator.PRESSED)
                .expectCruiseMode(CruiseMode.OVERRIDDEN, CC_10)
                .expectDriveRequest(DriveRequest.NONE, CC_19)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(0.55)
                .setMainSwitch(MainSwitch.OFF)
                .setAccelerator(Accelerator.RELEASED)
                .expectCruiseMode(CruiseMode.OFF, CC_2)
                .expectTargetSpeed(0, CC_4)
                .expectStatusLamp(StatusLamp.OFF, CC_25)
                .check();
        bench.at(0.60)
                .setMainSwitch(MainSwitch.ON)
                .expectCruiseMode(CruiseMode.STANDBY, CC_1)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(0.65).setStalk(Stalk.NEUTRAL).check();
        bench.at(0.70)
                .setStalk(Stalk.SET)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_5)
                .expectTargetSpeed(30, CC_5)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();
        bench.at(0.75)
                .setIgnition(Ignition.OFF)
                .setAccelerator(Accelerator.PRESSED)
                .expectCruiseMode(CruiseMode.OFF, CC_3)
                .expectTargetSpeed(0, CC_4)
                .expectDriveRequest(DriveRequest.NONE, CC_19)
                .expectStatusLamp(StatusLamp.OFF, CC_25)
                .check();
        bench.at(0.80).setMainSwitch(MainSwitch.OFF).check();
        bench.at(0.85)
                .setIgnition(Ignition.ON)
                .setMainSwitch(MainSwitch.ON)
                .expectCruiseMode(CruiseMode.STANDBY, CC_1)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(0.90).setStalk(Stalk.NEUTRAL).check();
        bench.at(0.95)
                .setStalk(Stalk.SET)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_5)
                .expectTargetSpeed(30, CC_5)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .expectChime(Chime.OFF, CC_31)
                .check();
        bench.at(1.00)
                .setMainSwitch(MainSwitch.OFF)
                .expectCruiseMode(CruiseMode.OFF, CC_2)
                .expectTargetSpeed(0, CC_4)
                .expectDriveRequest(DriveRequest.NONE, CC_19)
                .expectStatusLamp(StatusLamp.OFF, CC_25)
                .check();
        bench.at(1.05)
                .setMainSwitch(MainSwitch.ON)
                .expectCruiseMode(CruiseMode.STANDBY, CC_1)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(1.10).setStalk(Stalk.NEUTRAL).check();
        bench.at(1.15)
                .setStalk(Stalk.SET)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_5)
                .expectTargetSpeed(30, CC_5)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();
        bench.at(1.20)
                .setIgnition(Ignition.OFF)
                .setBrakePedal(BrakePedal.PRESSED)
                .setAccelerator(Accelerator.RELEASED)
                .expectCruiseMode(CruiseMode.OFF, CC_3)
                .expectTargetSpeed(0, CC_4)
                .expectDriveRequest(DriveRequest.NONE, CC_19)
                .expectStatusLamp(StatusLamp.OFF, CC_25)
                .check();
    }

    @Test
    @DisplayName("TC019: CC-6 sets the cruise mode to active; CC-13 sets the cruise mode to standby; also CC-15")
    void tc019Cc6SetsCruiseModeToActive() {
        bench.at(0.00)
                .expectCruiseMode(CruiseMode.OFF, START_OF_CRUISE_MODE)
                .expectTargetSpeed(0, START_OF_TARGET_SPEED)
                .expectDriveRequest(DriveRequest.NONE, START_OF_DRIVE_REQUEST)
                .expectStatusLamp(StatusLamp.OFF, START_OF_STATUS_LAMP)
                .expectDistanceWarning(DistanceWarning.OFF, START_OF_DISTANCE_WARNING)
                .expectChime(Chime.OFF, START_OF_CHIME)
                .check();
        bench.at(0.05)
                .setIgnition(Ignition.ON)
                .setMainSwitch(MainSwitch.ON)
                .expectCruiseMode(CruiseMode.STANDBY, CC_1)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(0.10).setVehicleSpeed(30).check();
        bench.at(0.15)
                .setStalk(Stalk.SET)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_5)
                .expectTargetSpeed(30, CC_5)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();
        bench.at(0.20)
                .setBrakePedal(BrakePedal.PRESSED)
                .expectCruiseMode(CruiseMode.STANDBY, CC_12)
                .expectDriveRequest(DriveRequest.NONE, CC_19)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .expectChime(Chime.ON, CC_29)
                .check();
        bench.at(0.25).setBrakePedal(BrakePedal.RELEASED).check();
        bench.at(0.30)
                .setMainSwitch(MainSwitch.OFF)
                .setStalk(Stalk.RESUME)
                .expectCruiseMode(CruiseMode.OFF, CC_2)
                .expectTargetSpeed(0, CC_4)
                .expectStatusLamp(StatusLamp.OFF, CC_25)
                .check();
        bench.at(0.35)
                .setMainSwitch(MainSwitch.ON)
                .expectCruiseMode(CruiseMode.STANDBY, CC_1)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(0.40)
                .setStalk(Stalk.SET)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_5)
                .expectTargetSpeed(30, CC_5)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();
        bench.at(0.45)
                .setIgnition(Ignition.OFF)
                .setStalk(Stalk.CANCEL)
                .expectCruiseMode(CruiseMode.OFF, CC_3)
                .expectTargetSpeed(0, CC_4)
                .expectDriveRequest(DriveRequest.NONE, CC_19)
                .expectStatusLamp(StatusLamp.OFF, CC_25)
                .check();
        bench.at(0.50).setMainSwitch(MainSwitch.OFF).check();
        bench.at(0.55)
                .setIgnition(Ignition.ON)
                .setMainSwitch(MainSwitch.ON)
                .expectCruiseMode(CruiseMode.STANDBY, CC_1)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(0.60)
                .setStalk(Stalk.SET)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_5)
                .expectTargetSpeed(30, CC_5)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();
        bench.at(0.65)
                .setMainSwitch(MainSwitch.OFF)
                .setStalk(Stalk.CANCEL)
                .expectCruiseMode(CruiseMode.OFF, CC_2)
                .expectTargetSpeed(0, CC_4)
                .expectDriveRequest(DriveRequest.NONE, CC_19)
                .expectStatusLamp(StatusLamp.OFF, CC_25)
                .check();
        bench.at(0.70)
                .setMainSwitch(MainSwitch.ON)
                .expectCruiseMode(CruiseMode.STANDBY, CC_1)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(0.75)
                .setStalk(Stalk.SET)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_5)
                .expectTargetSpeed(30, CC_5)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();
        bench.at(0.80)
                .setIgnition(Ignition.OFF)
                .setVehicleSpeed(24)
                .expectCruiseMode(CruiseMode.OFF, CC_3)
                .expectTargetSpeed(0, CC_4)
                .expectDriveRequest(DriveRequest.NONE, CC_19)
                .expectStatusLamp(StatusLamp.OFF, CC_25)
                .check();
        bench.at(0.85).setMainSwitch(MainSwitch.OFF).check();
        bench.at(0.90)
                .setIgnition(Ignition.ON)
                .setMainSwitch(MainSwitch.ON)
                .expectCruiseMode(CruiseMode.STANDBY, CC_1)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(0.95).setStalk(Stalk.NEUTRAL).expectChime(Chime.OFF, CC_31).check();
        bench.at(1.00).setVehicleSpeed(30).check();
        bench.at(1.05)
                .setStalk(Stalk.SET)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_5)
                .expectTargetSpeed(30, CC_5)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();
        bench.at(1.10)
                .setMainSwitch(MainSwitch.OFF)
                .setVehicleSpeed(24)
                .expectCruiseMode(CruiseMode.OFF, CC_2)
                .expectTargetSpeed(0, CC_4)
                .expectDriveRequest(DriveRequest.NONE, CC_19)
                .expectStatusLamp(StatusLamp.OFF, CC_25)
                .check();
    }

    @Test
    @DisplayName("TC020: CC-6 sets the cruise mode to active")
    void tc020Cc6SetsCruiseModeToActive() {
        bench.at(0.00)
                .expectCruiseMode(CruiseMode.OFF, START_OF_CRUISE_MODE)
                .expectTargetSpeed(0, START_OF_TARGET_SPEED)
                .expectDriveRequest(DriveRequest.NONE, START_OF_DRIVE_REQUEST)
                .expectStatusLamp(StatusLamp.OFF, START_OF_STATUS_LAMP)
                .expectDistanceWarning(DistanceWarning.OFF, START_OF_DISTANCE_WARNING)
                .expectChime(Chime.OFF, START_OF_CHIME)
                .check();
        bench.at(0.05)
                .setIgnition(Ignition.ON)
                .setMainSwitch(MainSwitch.ON)
                .expectCruiseMode(CruiseMode.STANDBY, CC_1)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(0.10).setVehicleSpeed(30).check();
        bench.at(0.15)
                .setStalk(Stalk.SET)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_5)
                .expectTargetSpeed(30, CC_5)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();
        bench.at(0.20)
                .setBrakePedal(BrakePedal.PRESSED)
                .expectCruiseMode(CruiseMode.STANDBY, CC_12)
                .expectDriveRequest(DriveRequest.NONE, CC_19)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .expectChime(Chime.ON, CC_29)
                .check();
        bench.at(0.25).setRadar(Radar.BLOCKED).check();
        bench.at(0.30).setBrakePedal(BrakePedal.RELEASED).check();
        bench.at(0.90).expectChime(Chime.ON, CC_31).check();
        bench.at(0.95).expectChime(Chime.OFF, CC_31).check();
        bench.at(2.20).check();
        bench.at(2.25)
                .setStalk(Stalk.RESUME)
                .expectCruiseMode(CruiseMode.FAILED, CC_18)
                .expectStatusLamp(StatusLamp.RED, CC_28)
                .expectChime(Chime.ON, CC_30)
                .check();
    }

    @Test
    @DisplayName("TC021: CC-10 sets the cruise mode to overridden; CC-18 sets the cruise mode to failed")
    void tc021Cc10SetsCruiseModeToOverridden() {
        bench.at(0.00)
                .expectCruiseMode(CruiseMode.OFF, START_OF_CRUISE_MODE)
                .expectTargetSpeed(0, START_OF_TARGET_SPEED)
                .expectDriveRequest(DriveRequest.NONE, START_OF_DRIVE_REQUEST)
                .expectStatusLamp(StatusLamp.OFF, START_OF_STATUS_LAMP)
                .expectDistanceWarning(DistanceWarning.OFF, START_OF_DISTANCE_WARNING)
                .expectChime(Chime.OFF, START_OF_CHIME)
                .check();
        bench.at(0.05)
                .setIgnition(Ignition.ON)
                .setMainSwitch(MainSwitch.ON)
                .expectCruiseMode(CruiseMode.STANDBY, CC_1)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(0.10).setVehicleSpeed(30).check();
        bench.at(0.15)
                .setStalk(Stalk.SET)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_5)
                .expectTargetSpeed(30, CC_5)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();
        bench.at(0.20).setRadar(Radar.BLOCKED).check();
        bench.at(2.15).check();
        bench.at(2.20)
                .setAccelerator(Accelerator.PRESSED)
                .expectCruiseMode(CruiseMode.FAILED, CC_18)
                .expectDriveRequest(DriveRequest.NONE, CC_19)
                .expectStatusLamp(StatusLamp.RED, CC_28)
                .expectChime(Chime.ON, CC_30)
                .check();
        bench.at(2.25)
                .setIgnition(Ignition.OFF)
                .expectCruiseMode(CruiseMode.OFF, CC_3)
                .expectTargetSpeed(0, CC_4)
                .expectStatusLamp(StatusLamp.OFF, CC_25)
                .check();
        bench.at(2.30).setMainSwitch(MainSwitch.OFF).check();
        bench.at(2.35)
                .setIgnition(Ignition.ON)
                .setMainSwitch(MainSwitch.ON)
                .expectCruiseMode(CruiseMode.STANDBY, CC_1)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(2.40).setStalk(Stalk.NEUTRAL).setRadar(Radar.CLEAR).check();
        bench.at(2.45)
                .setStalk(Stalk.SET)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_5)
                .expectTargetSpeed(30, CC_5)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();
        bench.at(2.50)
                .setStalk(Stalk.CANCEL)
                .expectCruiseMode(CruiseMode.STANDBY, CC_13)
                .expectDriveRequest(DriveRequest.NONE, CC_19)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(2.55).setRadar(Radar.BLOCKED).check();
        bench.at(3.20).expectChime(Chime.ON, CC_31).check();
        bench.at(3.25).expectChime(Chime.OFF, CC_31).check();
        bench.at(4.55)
                .setIgnition(Ignition.OFF)
                .expectCruiseMode(CruiseMode.OFF, CC_3)
                .expectTargetSpeed(0, CC_4)
                .expectStatusLamp(StatusLamp.OFF, CC_25)
                .check();
        bench.at(4.60).setMainSwitch(MainSwitch.OFF).check();
        bench.at(4.65)
                .setIgnition(Ignition.ON)
                .setMainSwitch(MainSwitch.ON)
                .expectCruiseMode(CruiseMode.STANDBY, CC_1)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(4.70)
                .setMainSwitch(MainSwitch.OFF)
                .expectCruiseMode(CruiseMode.OFF, CC_2)
                .expectStatusLamp(StatusLamp.OFF, CC_25)
                .check();
    }

    @Test
    @DisplayName("TC022: CC-10 sets the cruise mode to overridden; CC-16 sets the cruise mode to standby")
    void tc022Cc10SetsCruiseModeToOverridden() {
        bench.at(0.00)
                .expectCruiseMode(CruiseMode.OFF, START_OF_CRUISE_MODE)
                .expectTargetSpeed(0, START_OF_TARGET_SPEED)
                .expectDriveRequest(DriveRequest.NONE, START_OF_DRIVE_REQUEST)
                .expectStatusLamp(StatusLamp.OFF, START_OF_STATUS_LAMP)
                .expectDistanceWarning(DistanceWarning.OFF, START_OF_DISTANCE_WARNING)
                .expectChime(Chime.OFF, START_OF_CHIME)
                .check();
        bench.at(0.05)
                .setIgnition(Ignition.ON)
                .setMainSwitch(MainSwitch.ON)
                .expectCruiseMode(CruiseMode.STANDBY, CC_1)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(0.10).setVehicleSpeed(30).check();
        bench.at(0.15)
                .setStalk(Stalk.SET)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_5)
                .expectTargetSpeed(30, CC_5)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();
        bench.at(0.20)
                .setAccelerator(Accelerator.PRESSED)
                .setVehicleSpeed(24)
                .expectCruiseMode(CruiseMode.STANDBY, CC_15)
                .expectDriveRequest(DriveRequest.NONE, CC_19)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .expectChime(Chime.ON, CC_29)
                .check();
        bench.at(0.25).setVehicleSpeed(30).check();
        bench.at(0.30)
                .setStalk(Stalk.RESUME)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_6)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();
        bench.at(0.35).setAccelerator(Accelerator.RELEASED).setRadar(Radar.BLOCKED).check();
        bench.at(0.90).expectChime(Chime.ON, CC_31).check();
        bench.at(0.95).expectChime(Chime.OFF, CC_31).check();
        bench.at(2.30).check();
        bench.at(2.35)
                .setWheelSlip(true)
                .expectCruiseMode(CruiseMode.FAILED, CC_18)
                .expectDriveRequest(DriveRequest.NONE, CC_19)
                .expectStatusLamp(StatusLamp.RED, CC_28)
                .expectChime(Chime.ON, CC_30)
                .check();
    }

    @Test
    @DisplayName("TC023: CC-10 sets the cruise mode to overridden; CC-11 sets the cruise mode to active; also CC-14")
    void tc023Cc10SetsCruiseModeToOverridden() {
        bench.at(0.00)
                .expectCruiseMode(CruiseMode.OFF, START_OF_CRUISE_MODE)
                .expectTargetSpeed(0, START_OF_TARGET_SPEED)
                .expectDriveRequest(DriveRequest.NONE, START_OF_DRIVE_REQUEST)
                .expectStatusLamp(StatusLamp.OFF, START_OF_STATUS_LAMP)
                .expectDistanceWarning(DistanceWarning.OFF, START_OF_DISTANCE_WARNING)
                .expectChime(Chime.OFF, START_OF_CHIME)
                .check();
        bench.at(0.05)
                .setIgnition(Ignition.ON)
                .setMainSwitch(MainSwitch.ON)
                .expectCruiseMode(CruiseMode.STANDBY, CC_1)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(0.10).setVehicleSpeed(30).check();
        bench.at(0.15)
                .setStalk(Stalk.SET)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_5)
                .expectTargetSpeed(30, CC_5)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();
        bench.at(0.20)
                .setAccelerator(Accelerator.PRESSED)
                .setWheelSlip(true)
                .expectCruiseMode(CruiseMode.STANDBY, CC_16)
                .expectDriveRequest(DriveRequest.NONE, CC_19)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .expectChime(Chime.ON, CC_29)
                .check();
        bench.at(0.25)
                .setStalk(Stalk.RESUME)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_6)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();
        bench.at(0.30)
                .expectCruiseMode(CruiseMode.OVERRIDDEN, CC_10)
                .expectDriveRequest(DriveRequest.NONE, CC_19)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(0.90).expectChime(Chime.ON, CC_31).check();
        bench.at(0.95).expectChime(Chime.OFF, CC_31).check();
        bench.at(60.25).check();
        bench.at(60.30).setAccelerator(Accelerator.RELEASED).expectCruiseMode(CruiseMode.STANDBY, CC_14).check();
        bench.at(60.35)
                .setStalk(Stalk.SET)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_5)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();
        bench.at(60.40)
                .setAccelerator(Accelerator.PRESSED)
                .expectCruiseMode(CruiseMode.OVERRIDDEN, CC_10)
                .expectDriveRequest(DriveRequest.NONE, CC_19)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(118.40).setRadar(Radar.BLOCKED).check();
        bench.at(120.35)
                .expectCruiseMode(CruiseMode.OVERRIDDEN, CC_18)
                .expectStatusLamp(StatusLamp.WHITE, CC_28)
                .expectChime(Chime.OFF, CC_30)
                .check();
        bench.at(120.40)
                .expectCruiseMode(CruiseMode.FAILED, CC_18)
                .expectStatusLamp(StatusLamp.RED, CC_28)
                .expectChime(Chime.ON, CC_30)
                .check();
    }

    @Test
    @DisplayName("TC024: CC-11 sets the cruise mode to active")
    void tc024Cc11SetsCruiseModeToActive() {
        bench.at(0.00)
                .expectCruiseMode(CruiseMode.OFF, START_OF_CRUISE_MODE)
                .expectTargetSpeed(0, START_OF_TARGET_SPEED)
                .expectDriveRequest(DriveRequest.NONE, START_OF_DRIVE_REQUEST)
                .expectStatusLamp(StatusLamp.OFF, START_OF_STATUS_LAMP)
                .expectDistanceWarning(DistanceWarning.OFF, START_OF_DISTANCE_WARNING)
                .expectChime(Chime.OFF, START_OF_CHIME)
                .check();
        bench.at(0.05)
                .setIgnition(Ignition.ON)
                .setMainSwitch(MainSwitch.ON)
                .expectCruiseMode(CruiseMode.STANDBY, CC_1)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(0.10).setVehicleSpeed(30).check();
        bench.at(0.15)
                .setStalk(Stalk.SET)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_5)
                .expectTargetSpeed(30, CC_5)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();
        bench.at(0.20)
                .setAccelerator(Accelerator.PRESSED)
                .expectCruiseMode(CruiseMode.OVERRIDDEN, CC_10)
                .expectDriveRequest(DriveRequest.NONE, CC_19)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(0.25)
                .setIgnition(Ignition.OFF)
                .setAccelerator(Accelerator.RELEASED)
                .expectCruiseMode(CruiseMode.OFF, CC_3)
                .expectTargetSpeed(0, CC_4)
                .expectStatusLamp(StatusLamp.OFF, CC_25)
                .check();
    }

    @Test
    @DisplayName("TC025: CC-11 sets the cruise mode to active")
    void tc025Cc11SetsCruiseModeToActive() {
        bench.at(0.00)
                .expectCruiseMode(CruiseMode.OFF, START_OF_CRUISE_MODE)
                .expectTargetSpeed(0, START_OF_TARGET_SPEED)
                .expectDriveRequest(DriveRequest.NONE, START_OF_DRIVE_REQUEST)
                .expectStatusLamp(StatusLamp.OFF, START_OF_STATUS_LAMP)
                .expectDistanceWarning(DistanceWarning.OFF, START_OF_DISTANCE_WARNING)
                .expectChime(Chime.OFF, START_OF_CHIME)
                .check();
        bench.at(0.05)
                .setIgnition(Ignition.ON)
                .setMainSwitch(MainSwitch.ON)
                .expectCruiseMode(CruiseMode.STANDBY, CC_1)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(0.10).setVehicleSpeed(30).check();
        bench.at(0.15)
                .setStalk(Stalk.SET)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_5)
                .expectTargetSpeed(30, CC_5)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();
        bench.at(0.20)
                .setAccelerator(Accelerator.PRESSED)
                .expectCruiseMode(CruiseMode.OVERRIDDEN, CC_10)
                .expectDriveRequest(DriveRequest.NONE, CC_19)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(0.25).setRadar(Radar.BLOCKED).check();
        bench.at(2.20).check();
        bench.at(2.25)
                .setAccelerator(Accelerator.RELEASED)
                .expectCruiseMode(CruiseMode.FAILED, CC_18)
                .expectStatusLamp(StatusLamp.RED, CC_28)
                .expectChime(Chime.ON, CC_30)
                .check();
    }

    @Test
    @DisplayName("TC026: CC-11 sets the cruise mode to active")
    void tc026Cc11SetsCruiseModeToActive() {
        bench.at(0.00)
                .expectCruiseMode(CruiseMode.OFF, START_OF_CRUISE_MODE)
                .expectTargetSpeed(0, START_OF_TARGET_SPEED)
                .expectDriveRequest(DriveRequest.NONE, START_OF_DRIVE_REQUEST)
                .expectStatusLamp(StatusLamp.OFF, START_OF_STATUS_LAMP)
                .expectDistanceWarning(DistanceWarning.OFF, START_OF_DISTANCE_WARNING)
                .expectChime(Chime.OFF, START_OF_CHIME)
                .check();
        bench.at(0.05)
                .setIgnition(Ignition.ON)
                .setMainSwitch(MainSwitch.ON)
                .expectCruiseMode(CruiseMode.STANDBY, CC_1)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(0.10).setVehicleSpeed(30).check();
        bench.at(0.15)
                .setStalk(Stalk.SET)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_5)
                .expectTargetSpeed(30, CC_5)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();
        bench.at(0.20)
                .setAccelerator(Accelerator.PRESSED)
                .expectCruiseMode(CruiseMode.OVERRIDDEN, CC_10)
                .expectDriveRequest(DriveRequest.NONE, CC_19)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(0.25)
                .setStalk(Stalk.CANCEL)
                .setAccelerator(Accelerator.RELEASED)
                .expectCruiseMode(CruiseMode.STANDBY, CC_13)
                .check();
    }

    @Test
    @DisplayName("TC027: CC-12 sets the cruise mode to standby")
    void tc027Cc12SetsCruiseModeToStandby() {
        bench.at(0.00)
                .expectCruiseMode(CruiseMode.OFF, START_OF_CRUISE_MODE)
                .expectTargetSpeed(0, START_OF_TARGET_SPEED)
                .expectDriveRequest(DriveRequest.NONE, START_OF_DRIVE_REQUEST)
                .expectStatusLamp(StatusLamp.OFF, START_OF_STATUS_LAMP)
                .expectDistanceWarning(DistanceWarning.OFF, START_OF_DISTANCE_WARNING)
                .expectChime(Chime.OFF, START_OF_CHIME)
                .check();
        bench.at(0.05)
                .setIgnition(Ignition.ON)
                .setMainSwitch(MainSwitch.ON)
                .expectCruiseMode(CruiseMode.STANDBY, CC_1)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(0.10).setVehicleSpeed(30).check();
        bench.at(0.15)
                .setStalk(Stalk.SET)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_5)
                .expectTargetSpeed(30, CC_5)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();
        bench.at(0.20).setRadar(Radar.BLOCKED).check();
        bench.at(2.15).check();
        bench.at(2.20)
                .setBrakePedal(BrakePedal.PRESSED)
                .expectCruiseMode(CruiseMode.FAILED, CC_18)
                .expectDriveRequest(DriveRequest.NONE, CC_19)
                .expectStatusLamp(StatusLamp.RED, CC_28)
                .expectChime(Chime.ON, CC_30)
                .check();
    }

    @Test
    @DisplayName("TC028: CC-13 sets the cruise mode to standby")
    void tc028Cc13SetsCruiseModeToStandby() {
        bench.at(0.00)
                .expectCruiseMode(CruiseMode.OFF, START_OF_CRUISE_MODE)
                .expectTargetSpeed(0, START_OF_TARGET_SPEED)
                .expectDriveRequest(DriveRequest.NONE, START_OF_DRIVE_REQUEST)
                .expectStatusLamp(StatusLamp.OFF, START_OF_STATUS_LAMP)
                .expectDistanceWarning(DistanceWarning.OFF, START_OF_DISTANCE_WARNING)
                .expectChime(Chime.OFF, START_OF_CHIME)
                .check();
        bench.at(0.05)
                .setIgnition(Ignition.ON)
                .setMainSwitch(MainSwitch.ON)
                .expectCruiseMode(CruiseMode.STANDBY, CC_1)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(0.10).setVehicleSpeed(30).check();
        bench.at(0.15)
                .setStalk(Stalk.SET)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_5)
                .expectTargetSpeed(30, CC_5)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();
        bench.at(0.20).setRadar(Radar.BLOCKED).check();
        bench.at(2.15).check();
        bench.at(2.20)
                .setStalk(Stalk.CANCEL)
                .expectCruiseMode(CruiseMode.FAILED, CC_18)
                .expectDriveRequest(DriveRequest.NONE, CC_19)
                .expectStatusLamp(StatusLamp.RED, CC_28)
                .expectChime(Chime.ON, CC_30)
                .check();
    }

    @Test
    @DisplayName("TC029: CC-14 sets the cruise mode to standby")
    void tc029Cc14SetsCruiseModeToStandby() {
        bench.at(0.00)
                .expectCruiseMode(CruiseMode.OFF, START_OF_CRUISE_MODE)
                .expectTargetSpeed(0, START_OF_TARGET_SPEED)
                .expectDriveRequest(DriveRequest.NONE, START_OF_DRIVE_REQUEST)
                .expectStatusLamp(StatusLamp.OFF, START_OF_STATUS_LAMP)
                .expectDistanceWarning(DistanceWarning.OFF, START_OF_DISTANCE_WARNING)
                .expectChime(Chime.OFF, START_OF_CHIME)
                .check();
        bench.at(0.05)
                .setIgnition(Ignition.ON)
                .setMainSwitch(MainSwitch.ON)
                .expectCruiseMode(CruiseMode.STANDBY, CC_1)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(0.10).setVehicleSpeed(30).check();
        bench.at(0.15)
                .setStalk(Stalk.SET)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_5)
                .expectTargetSpeed(30, CC_5)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();
        bench.at(0.20)
                .setAccelerator(Accelerator.PRESSED)
                .expectCruiseMode(CruiseMode.OVERRIDDEN, CC_10)
                .expectDriveRequest(DriveRequest.NONE, CC_19)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(60.20)
                .setIgnition(Ignition.OFF)
                .expectCruiseMode(CruiseMode.OFF, CC_3)
                .expectTargetSpeed(0, CC_4)
                .expectStatusLamp(StatusLamp.OFF, CC_25)
                .check();
    }

    @Test
    @DisplayName("TC030: CC-14 sets the cruise mode to standby")
    void tc030Cc14SetsCruiseModeToStandby() {
        bench.at(0.00)
                .expectCruiseMode(CruiseMode.OFF, START_OF_CRUISE_MODE)
                .expectTargetSpeed(0, START_OF_TARGET_SPEED)
                .expectDriveRequest(DriveRequest.NONE, START_OF_DRIVE_REQUEST)
                .expectStatusLamp(StatusLamp.OFF, START_OF_STATUS_LAMP)
                .expectDistanceWarning(DistanceWarning.OFF, START_OF_DISTANCE_WARNING)
                .expectChime(Chime.OFF, START_OF_CHIME)
                .check();
        bench.at(0.05)
                .setIgnition(Ignition.ON)
                .setMainSwitch(MainSwitch.ON)
                .expectCruiseMode(CruiseMode.STANDBY, CC_1)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(0.10).setVehicleSpeed(30).check();
        bench.at(0.15)
                .setStalk(Stalk.SET)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_5)
                .expectTargetSpeed(30, CC_5)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();
        bench.at(0.20)
                .setAccelerator(Accelerator.PRESSED)
                .expectCruiseMode(CruiseMode.OVERRIDDEN, CC_10)
                .expectDriveRequest(DriveRequest.NONE, CC_19)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(60.20)
                .setMainSwitch(MainSwitch.OFF)
                .expectCruiseMode(CruiseMode.OFF, CC_2)
                .expectTargetSpeed(0, CC_4)
                .expectStatusLamp(StatusLamp.OFF, CC_25)
                .check();
    }

    @Test
    @DisplayName("TC031: CC-15 sets the cruise mode to standby")
    void tc031Cc15SetsCruiseModeToStandby() {
        bench.at(0.00)
                .expectCruiseMode(CruiseMode.OFF, START_OF_CRUISE_MODE)
                .expectTargetSpeed(0, START_OF_TARGET_SPEED)
                .expectDriveRequest(DriveRequest.NONE, START_OF_DRIVE_REQUEST)
                .expectStatusLamp(StatusLamp.OFF, START_OF_STATUS_LAMP)
                .expectDistanceWarning(DistanceWarning.OFF, START_OF_DISTANCE_WARNING)
                .expectChime(Chime.OFF, START_OF_CHIME)
                .check();
        bench.at(0.05)
                .setIgnition(Ignition.ON)
                .setMainSwitch(MainSwitch.ON)
                .expectCruiseMode(CruiseMode.STANDBY, CC_1)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(0.10).setVehicleSpeed(30).check();
        bench.at(0.15)
                .setStalk(Stalk.SET)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_5)
                .expectTargetSpeed(30, CC_5)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();
        bench.at(0.20).setRadar(Radar.BLOCKED).check();
        bench.at(2.15).check();

        // CC-18 acts when "the cruise mode is active" is true.
        bench.at(2.20)
                .setVehicleSpeed(24)
                .expectCruiseMode(CruiseMode.FAILED, CC_18)
                .expectDriveRequest(DriveRequest.NONE, CC_19)
                .expectStatusLamp(StatusLamp.RED, CC_28)
                .expectChime(Chime.ON, CC_30)
                .check();
    }

    @Test
    @DisplayName("TC032: CC-16 sets the cruise mode to standby")
    void tc032Cc16SetsCruiseModeToStandby() {
        bench.at(0.00)
                .expectCruiseMode(CruiseMode.OFF, START_OF_CRUISE_MODE)
                .expectTargetSpeed(0, START_OF_TARGET_SPEED)
                .expectDriveRequest(DriveRequest.NONE, START_OF_DRIVE_REQUEST)
                .expectStatusLamp(StatusLamp.OFF, START_OF_STATUS_LAMP)
                .expectDistanceWarning(DistanceWarning.OFF, START_OF_DISTANCE_WARNING)
                .expectChime(Chime.OFF, START_OF_CHIME)
                .check();
        bench.at(0.05)
                .setIgnition(Ignition.ON)
                .setMainSwitch(MainSwitch.ON)
                .expectCruiseMode(CruiseMode.STANDBY, CC_1)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(0.10).setVehicleSpeed(30).check();
        bench.at(0.15)
                .setStalk(Stalk.SET)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_5)
                .expectTargetSpeed(30, CC_5)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();
        bench.at(0.20)
                .setIgnition(Ignition.OFF)
                .setWheelSlip(true)
                .expectCruiseMode(CruiseMode.OFF, CC_3)
                .expectTargetSpeed(0, CC_4)
                .expectDriveRequest(DriveRequest.NONE, CC_19)
                .expectStatusLamp(StatusLamp.OFF, CC_25)
                .check();
    }

    @Test
    @DisplayName("TC033: CC-20 sets the drive request to accelerate")
    void tc033Cc20SetsDriveRequestToAccelerate() {
        bench.at(0.00)
                .expectCruiseMode(CruiseMode.OFF, START_OF_CRUISE_MODE)
                .expectTargetSpeed(0, START_OF_TARGET_SPEED)
                .expectDriveRequest(DriveRequest.NONE, START_OF_DRIVE_REQUEST)
                .expectStatusLamp(StatusLamp.OFF, START_OF_STATUS_LAMP)
                .expectDistanceWarning(DistanceWarning.OFF, START_OF_DISTANCE_WARNING)
                .expectChime(Chime.OFF, START_OF_CHIME)
                .check();
        bench.at(0.05)
                .setIgnition(Ignition.ON)
                .setMainSwitch(MainSwitch.ON)
                .expectCruiseMode(CruiseMode.STANDBY, CC_1)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(0.10).setVehicleSpeed(30).check();
        bench.at(0.15)
                .setStalk(Stalk.SET)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_5)
                .expectTargetSpeed(30, CC_5)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();
        bench.at(0.20).setVehicleSpeed(27).setGap(1.7).expectDriveRequest(DriveRequest.SLOW, CC_23).check();
    }

    @Test
    @DisplayName("TC034: CC-22 sets the drive request to hold")
    void tc034Cc22SetsDriveRequestToHold() {
        bench.at(0.00)
                .expectCruiseMode(CruiseMode.OFF, START_OF_CRUISE_MODE)
                .expectTargetSpeed(0, START_OF_TARGET_SPEED)
                .expectDriveRequest(DriveRequest.NONE, START_OF_DRIVE_REQUEST)
                .expectStatusLamp(StatusLamp.OFF, START_OF_STATUS_LAMP)
                .expectDistanceWarning(DistanceWarning.OFF, START_OF_DISTANCE_WARNING)
                .expectChime(Chime.OFF, START_OF_CHIME)
                .check();
        bench.at(0.05)
                .setIgnition(Ignition.ON)
                .setMainSwitch(MainSwitch.ON)
                .setStalk(Stalk.SET)
                .setVehicleSpeed(30)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_5)
                .expectTargetSpeed(30, CC_5)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();
    }

    @Test
    @DisplayName("TC035: CC-3 sets the cruise mode to off")
    void tc035Cc3SetsCruiseModeToOff() {
        bench.at(0.00)
                .expectCruiseMode(CruiseMode.OFF, START_OF_CRUISE_MODE)
                .expectTargetSpeed(0, START_OF_TARGET_SPEED)
                .expectDriveRequest(DriveRequest.NONE, START_OF_DRIVE_REQUEST)
                .expectStatusLamp(StatusLamp.OFF, START_OF_STATUS_LAMP)
                .expectDistanceWarning(DistanceWarning.OFF, START_OF_DISTANCE_WARNING)
                .expectChime(Chime.OFF, START_OF_CHIME)
                .check();
        bench.at(0.05)
                .setIgnition(Ignition.ON)
                .setMainSwitch(MainSwitch.ON)
                .expectCruiseMode(CruiseMode.STANDBY, CC_1)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(0.10)
                .setIgnition(Ignition.OFF)
                .expectCruiseMode(CruiseMode.OFF, CC_3)
                .expectStatusLamp(StatusLamp.OFF, CC_25)
                .check();
        bench.at(0.15).setMainSwitch(MainSwitch.OFF).check();
        bench.at(0.20)
                .setIgnition(Ignition.ON)
                .setMainSwitch(MainSwitch.ON)
                .expectCruiseMode(CruiseMode.STANDBY, CC_1)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(0.25).setVehicleSpeed(30).check();
        bench.at(0.30)
                .setStalk(Stalk.SET)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_5)
                .expectTargetSpeed(30, CC_5)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();
        bench.at(0.35)
                .setWheelSlip(true)
                .expectCruiseMode(CruiseMode.STANDBY, CC_16)
                .expectDriveRequest(DriveRequest.NONE, CC_19)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .expectChime(Chime.ON, CC_29)
                .check();
        bench.at(0.40)
                .setStalk(Stalk.RESUME)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_6)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();
        bench.at(0.45).setWheelSlip(false).check();
        bench.at(0.50)
                .setIgnition(Ignition.OFF)
                .expectCruiseMode(CruiseMode.OFF, CC_3)
                .expectTargetSpeed(0, CC_4)
                .expectDriveRequest(DriveRequest.NONE, CC_19)
                .expectStatusLamp(StatusLamp.OFF, CC_25)
                .check();
        bench.at(0.55).setMainSwitch(MainSwitch.OFF).check();
        bench.at(0.60)
                .setIgnition(Ignition.ON)
                .setMainSwitch(MainSwitch.ON)
                .expectCruiseMode(CruiseMode.STANDBY, CC_1)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(0.65)
                .setStalk(Stalk.SET)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_5)
                .expectTargetSpeed(30, CC_5)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();
        bench.at(0.70)
                .setWheelSlip(true)
                .expectCruiseMode(CruiseMode.STANDBY, CC_16)
                .expectDriveRequest(DriveRequest.NONE, CC_19)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(0.75)
                .setStalk(Stalk.RESUME)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_6)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();
        bench.at(0.80).setWheelSlip(false).check();
        bench.at(0.85)
                .setWheelSlip(true)
                .expectCruiseMode(CruiseMode.STANDBY, CC_16)
                .expectDriveRequest(DriveRequest.NONE, CC_19)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
    }

    @Test
    @DisplayName("TC036: CC-6 sets the cruise mode to active")
    void tc036Cc6SetsCruiseModeToActive() {
        bench.at(0.00)
                .expectCruiseMode(CruiseMode.OFF, START_OF_CRUISE_MODE)
                .expectTargetSpeed(0, START_OF_TARGET_SPEED)
                .expectDriveRequest(DriveRequest.NONE, START_OF_DRIVE_REQUEST)
                .expectStatusLamp(StatusLamp.OFF, START_OF_STATUS_LAMP)
                .expectDistanceWarning(DistanceWarning.OFF, START_OF_DISTANCE_WARNING)
                .expectChime(Chime.OFF, START_OF_CHIME)
                .check();
        bench.at(0.05).setVehicleSpeed(30).check();
        bench.at(0.10).check();
        bench.at(0.15).check();
        bench.at(0.20)
                .setIgnition(Ignition.ON)
                .setMainSwitch(MainSwitch.ON)
                .expectCruiseMode(CruiseMode.STANDBY, CC_1)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(0.25).check();
        bench.at(0.30)
                .setStalk(Stalk.SET)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_5)
                .expectTargetSpeed(30, CC_5)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();
        bench.at(0.35)
                .setWheelSlip(true)
                .expectCruiseMode(CruiseMode.STANDBY, CC_16)
                .expectDriveRequest(DriveRequest.NONE, CC_19)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .expectChime(Chime.ON, CC_29)
                .check();
        bench.at(0.40).setStalk(Stalk.NEUTRAL).check();
        bench.at(0.45)
                .setStalk(Stalk.SET)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_5)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();
        bench.at(0.50).setWheelSlip(false).check();
        bench.at(0.55)
                .setWheelSlip(true)
                .expectCruiseMode(CruiseMode.STANDBY, CC_16)
                .expectDriveRequest(DriveRequest.NONE, CC_19)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(0.60).setStalk(Stalk.UP).setWheelSlip(false).check();
        bench.at(0.65)
                .setStalk(Stalk.RESUME)
                .setWheelSlip(true)
                .expectCruiseMode(CruiseMode.FAILED, CC_17)
                .expectDriveRequest(DriveRequest.NONE, CC_19)
                .expectStatusLamp(StatusLamp.RED, CC_28)
                .check();
    }

    @Test
    @DisplayName("TC037: CC-8 raises the target speed")
    void tc037Cc8RaisesTargetSpeed() {
        bench.at(0.00)
                .expectCruiseMode(CruiseMode.OFF, START_OF_CRUISE_MODE)
                .expectTargetSpeed(0, START_OF_TARGET_SPEED)
                .expectDriveRequest(DriveRequest.NONE, START_OF_DRIVE_REQUEST)
                .expectStatusLamp(StatusLamp.OFF, START_OF_STATUS_LAMP)
                .expectDistanceWarning(DistanceWarning.OFF, START_OF_DISTANCE_WARNING)
                .expectChime(Chime.OFF, START_OF_CHIME)
                .check();
        bench.at(0.05)
                .setIgnition(Ignition.ON)
                .setMainSwitch(MainSwitch.ON)
                .expectCruiseMode(CruiseMode.STANDBY, CC_1)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(0.10).setVehicleSpeed(30).check();
        bench.at(0.15)
                .setStalk(Stalk.SET)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_5)
                .expectTargetSpeed(30, CC_5)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();
        bench.at(0.20)
                .setAccelerator(Accelerator.PRESSED)
                .expectCruiseMode(CruiseMode.OVERRIDDEN, CC_10)
                .expectDriveRequest(DriveRequest.NONE, CC_19)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(0.25).setStalk(Stalk.NEUTRAL).check();
        bench.at(0.30).setVehicleSpeed(31).check();
        bench.at(0.35).setStalk(Stalk.SET).expectTargetSpeed(31, CC_7).check();
        bench.at(0.40).setStalk(Stalk.NEUTRAL).check();
        bench.at(0.45).setVehicleSpeed(30).check();
        bench.at(0.50).setStalk(Stalk.SET).expectTargetSpeed(30, CC_7).check();
        bench.at(0.55).setStalk(Stalk.NEUTRAL).check();
        bench.at(0.60).setVehicleSpeed(180).check();
        bench.at(0.65).setStalk(Stalk.SET).expectTargetSpeed(180, CC_7).check();
        bench.at(0.70)
                .setAccelerator(Accelerator.RELEASED)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_11)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();
        bench.at(0.75)
                .setStalk(Stalk.DOWN)
                .expectTargetSpeed(175, CC_9)
                .expectDriveRequest(DriveRequest.SLOW, CC_21)
                .check();
        bench.at(0.80)
                .setAccelerator(Accelerator.PRESSED)
                .expectCruiseMode(CruiseMode.OVERRIDDEN, CC_10)
                .expectDriveRequest(DriveRequest.NONE, CC_19)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(0.85).setStalk(Stalk.UP).check();
        bench.at(0.90)
                .setAccelerator(Accelerator.RELEASED)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_11)
                .expectDriveRequest(DriveRequest.SLOW, CC_21)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();
    }

    @Test
    @DisplayName("TC038: CC-9 lowers the target speed only when it should")
    void tc038Cc9LowersTargetSpeedOnlyWhenItShould() {
        bench.at(0.00)
                .expectCruiseMode(CruiseMode.OFF, START_OF_CRUISE_MODE)
                .expectTargetSpeed(0, START_OF_TARGET_SPEED)
                .expectDriveRequest(DriveRequest.NONE, START_OF_DRIVE_REQUEST)
                .expectStatusLamp(StatusLamp.OFF, START_OF_STATUS_LAMP)
                .expectDistanceWarning(DistanceWarning.OFF, START_OF_DISTANCE_WARNING)
                .expectChime(Chime.OFF, START_OF_CHIME)
                .check();
        bench.at(0.05)
                .setIgnition(Ignition.ON)
                .setMainSwitch(MainSwitch.ON)
                .expectCruiseMode(CruiseMode.STANDBY, CC_1)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(0.10).setRadar(Radar.BLOCKED).check();
        bench.at(0.15).setVehicleSpeed(30).check();
        bench.at(2.05).check();
        bench.at(2.10)
                .setStalk(Stalk.SET)
                .expectCruiseMode(CruiseMode.FAILED, CC_18)
                .expectTargetSpeed(30, CC_5)
                .expectStatusLamp(StatusLamp.RED, CC_28)
                .expectChime(Chime.ON, CC_30)
                .check();
        bench.at(2.15)
                .setIgnition(Ignition.OFF)
                .expectCruiseMode(CruiseMode.OFF, CC_3)
                .expectTargetSpeed(0, CC_4)
                .expectStatusLamp(StatusLamp.OFF, CC_25)
                .check();
        bench.at(2.20).setMainSwitch(MainSwitch.OFF).check();
        bench.at(2.25)
                .setIgnition(Ignition.ON)
                .setMainSwitch(MainSwitch.ON)
                .expectCruiseMode(CruiseMode.STANDBY, CC_1)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(2.30).setStalk(Stalk.NEUTRAL).setRadar(Radar.CLEAR).check();
        bench.at(2.35)
                .setStalk(Stalk.SET)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_5)
                .expectTargetSpeed(30, CC_5)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();
        bench.at(2.40)
                .setAccelerator(Accelerator.PRESSED)
                .expectCruiseMode(CruiseMode.OVERRIDDEN, CC_10)
                .expectDriveRequest(DriveRequest.NONE, CC_19)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(2.45).setStalk(Stalk.NEUTRAL).check();
        bench.at(2.50).setVehicleSpeed(35).check();
        bench.at(2.55).setStalk(Stalk.SET).expectTargetSpeed(35, CC_7).check();
        bench.at(2.60).setStalk(Stalk.DOWN).check();

        // CC-9 does not act when "the stalk becomes down" is false, since it was so already.
        bench.at(2.65)
                .setAccelerator(Accelerator.RELEASED)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_11)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();
    }

    @Test
    @DisplayName("TC039: CC-5 sets the cruise mode to active only when it should")
    void tc039Cc5SetsCruiseModeToActiveOnlyWhenItShould() {
        bench.at(0.00)
                .expectCruiseMode(CruiseMode.OFF, START_OF_CRUISE_MODE)
                .expectTargetSpeed(0, START_OF_TARGET_SPEED)
                .expectDriveRequest(DriveRequest.NONE, START_OF_DRIVE_REQUEST)
                .expectStatusLamp(StatusLamp.OFF, START_OF_STATUS_LAMP)
                .expectDistanceWarning(DistanceWarning.OFF, START_OF_DISTANCE_WARNING)
                .expectChime(Chime.OFF, START_OF_CHIME)
                .check();
        bench.at(0.05).setAccelerator(Accelerator.PRESSED).check();
        bench.at(0.10)
                .setIgnition(Ignition.ON)
                .setMainSwitch(MainSwitch.ON)
                .expectCruiseMode(CruiseMode.STANDBY, CC_1)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(0.15).check();
        bench.at(0.20).check();
        bench.at(0.25).setAccelerator(Accelerator.RELEASED).setVehicleSpeed(30).check();
        bench.at(0.30)
                .setStalk(Stalk.SET)
                .setRadar(Radar.BLOCKED)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_5)
                .expectTargetSpeed(30, CC_5)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();
        bench.at(0.35)
                .setWheelSlip(true)
                .expectCruiseMode(CruiseMode.STANDBY, CC_16)
                .expectDriveRequest(DriveRequest.NONE, CC_19)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .expectChime(Chime.ON, CC_29)
                .check();
        bench.at(0.40).check();
        bench.at(1.05).check();
        bench.at(1.10).setRadar(Radar.CLEAR).expectChime(Chime.OFF, CC_31).check();
        bench.at(1.15)
                .setStalk(Stalk.RESUME)
                .setRadar(Radar.BLOCKED)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_6)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();
        bench.at(1.20).check();
        bench.at(2.30).setWheelSlip(false).check();
        bench.at(2.35)
                .setWheelSlip(true)
                .expectCruiseMode(CruiseMode.STANDBY, CC_16)
                .expectDriveRequest(DriveRequest.NONE, CC_19)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .expectChime(Chime.ON, CC_29)
                .check();

        // CC-8 does not act when "the cruise mode is active" is false.
        bench.at(2.40)
                .setMainSwitch(MainSwitch.OFF)
                .setStalk(Stalk.UP)
                .expectCruiseMode(CruiseMode.OFF, CC_2)
                .expectTargetSpeed(0, CC_4)
                .expectStatusLamp(StatusLamp.OFF, CC_25)
                .check();
        bench.at(2.45)
                .setMainSwitch(MainSwitch.ON)
                .expectCruiseMode(CruiseMode.STANDBY, CC_1)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(2.50).setStalk(Stalk.NEUTRAL).check();

        // CC-5 acts when "the vehicle speed is between the lowest speed and the highest speed" is true, with the vehicle speed at 180 km/h.
        bench.at(2.55)
                .setStalk(Stalk.SET)
                .setVehicleSpeed(180)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_5)
                .expectTargetSpeed(180, CC_5)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();
        bench.at(2.60).setStalk(Stalk.NEUTRAL).setWheelSlip(false).check();
        bench.at(2.65)
                .setStalk(Stalk.SET)
                .setWheelSlip(true)
                .expectCruiseMode(CruiseMode.FAILED, CC_17)
                .expectDriveRequest(DriveRequest.NONE, CC_19)
                .expectStatusLamp(StatusLamp.RED, CC_28)
                .check();
    }

    @Test
    @DisplayName("TC040: CC-5 does not set the cruise mode to active when a condition fails")
    void tc040Cc5DoesNotSetCruiseModeToActiveWhenAConditionFails() {
        bench.at(0.00)
                .expectCruiseMode(CruiseMode.OFF, START_OF_CRUISE_MODE)
                .expectTargetSpeed(0, START_OF_TARGET_SPEED)
                .expectDriveRequest(DriveRequest.NONE, START_OF_DRIVE_REQUEST)
                .expectStatusLamp(StatusLamp.OFF, START_OF_STATUS_LAMP)
                .expectDistanceWarning(DistanceWarning.OFF, START_OF_DISTANCE_WARNING)
                .expectChime(Chime.OFF, START_OF_CHIME)
                .check();
        bench.at(0.05).setVehicleSpeed(30).check();
        bench.at(0.10).setStalk(Stalk.SET).check();
    }

    @Test
    @DisplayName("TC041: CC-7 does not update the target speed when a condition fails; CC-15 does not set the cruise mode to standby when a condition fails; also CC-16")
    void tc041Cc7DoesNotUpdateTargetSpeedWhenAConditionFails() {
        bench.at(0.00)
                .expectCruiseMode(CruiseMode.OFF, START_OF_CRUISE_MODE)
                .expectTargetSpeed(0, START_OF_TARGET_SPEED)
                .expectDriveRequest(DriveRequest.NONE, START_OF_DRIVE_REQUEST)
                .expectStatusLamp(StatusLamp.OFF, START_OF_STATUS_LAMP)
                .expectDistanceWarning(DistanceWarning.OFF, START_OF_DISTANCE_WARNING)
                .expectChime(Chime.OFF, START_OF_CHIME)
                .check();
        bench.at(0.05)
                .setIgnition(Ignition.ON)
                .setMainSwitch(MainSwitch.ON)
                .expectCruiseMode(CruiseMode.STANDBY, CC_1)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(0.10).setVehicleSpeed(30).check();
        bench.at(0.15)
                .setStalk(Stalk.SET)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_5)
                .expectTargetSpeed(30, CC_5)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();
        bench.at(0.20)
                .setStalk(Stalk.UP)
                .expectTargetSpeed(35, CC_8)
                .expectDriveRequest(DriveRequest.ACCELERATE, CC_20)
                .check();
        bench.at(0.25).setStalk(Stalk.NEUTRAL).check();
        bench.at(0.30).setStalk(Stalk.SET).check();
        bench.at(0.35)
                .setAccelerator(Accelerator.PRESSED)
                .expectCruiseMode(CruiseMode.OVERRIDDEN, CC_10)
                .expectDriveRequest(DriveRequest.NONE, CC_19)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(0.40).setVehicleSpeed(24).check();
        bench.at(0.45).setWheelSlip(true).check();
        bench.at(0.50)
                .setBrakePedal(BrakePedal.PRESSED)
                .setAccelerator(Accelerator.RELEASED)
                .expectCruiseMode(CruiseMode.STANDBY, CC_12)
                .check();
        bench.at(0.55).setWheelSlip(false).check();
        bench.at(0.60).setWheelSlip(true).check();
        bench.at(0.65).setBrakePedal(BrakePedal.RELEASED).check();

        // CC-5 does not act when "the stalk becomes set" is false, since it was so already.
        bench.at(0.70).setVehicleSpeed(30).expectCruiseMode(CruiseMode.STANDBY, CC_5).check();
        bench.at(0.75)
                .setStalk(Stalk.RESUME)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_6)
                .expectDriveRequest(DriveRequest.ACCELERATE, CC_20)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();
        bench.at(0.80).setWheelSlip(false).check();
        bench.at(0.85)
                .setWheelSlip(true)
                .expectCruiseMode(CruiseMode.STANDBY, CC_16)
                .expectDriveRequest(DriveRequest.NONE, CC_19)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .expectChime(Chime.ON, CC_29)
                .check();
        bench.at(0.90)
                .setStalk(Stalk.SET)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_5)
                .expectTargetSpeed(30, CC_5)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();
        bench.at(0.95).setWheelSlip(false).check();
        bench.at(1.00)
                .setWheelSlip(true)
                .expectCruiseMode(CruiseMode.STANDBY, CC_16)
                .expectDriveRequest(DriveRequest.NONE, CC_19)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
    }

    @Test
    @DisplayName("TC042: CC-23 does not set the drive request to slow when a condition fails")
    void tc042Cc23DoesNotSetDriveRequestToSlowWhenAConditionFails() {
        bench.at(0.00)
                .expectCruiseMode(CruiseMode.OFF, START_OF_CRUISE_MODE)
                .expectTargetSpeed(0, START_OF_TARGET_SPEED)
                .expectDriveRequest(DriveRequest.NONE, START_OF_DRIVE_REQUEST)
                .expectStatusLamp(StatusLamp.OFF, START_OF_STATUS_LAMP)
                .expectDistanceWarning(DistanceWarning.OFF, START_OF_DISTANCE_WARNING)
                .expectChime(Chime.OFF, START_OF_CHIME)
                .check();
        bench.at(0.05)
                .setIgnition(Ignition.ON)
                .setMainSwitch(MainSwitch.ON)
                .expectCruiseMode(CruiseMode.STANDBY, CC_1)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(0.10).setVehicleSpeed(30).check();
        bench.at(0.15)
                .setStalk(Stalk.SET)
                .expectCruiseMode(CruiseMode.ACTIVE, CC_5)
                .expectTargetSpeed(30, CC_5)
                .expectDriveRequest(DriveRequest.HOLD, CC_22)
                .expectStatusLamp(StatusLamp.GREEN, CC_27)
                .check();
        bench.at(0.20)
                .setAccelerator(Accelerator.PRESSED)
                .expectCruiseMode(CruiseMode.OVERRIDDEN, CC_10)
                .expectDriveRequest(DriveRequest.NONE, CC_19)
                .expectStatusLamp(StatusLamp.WHITE, CC_26)
                .check();
        bench.at(0.25).setGap(1.7).check();
    }
}
