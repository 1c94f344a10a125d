// Written by nat2test, which replaces this file on each run.
package exteriorlights;

import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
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

class ExteriorLightsTest {
    private static final String START_OF_LEFT_INDICATOR =
            "No requirement has changed it from its start value. See FL-5: While the flasher is on, and the direction is left or the hazard switch is on, the controller shall turn on the left indicator.";
    private static final String START_OF_RIGHT_INDICATOR =
            "No requirement has changed it from its start value. See FL-6: While the flasher is on, and the direction is right or the hazard switch is on, the controller shall turn on the right indicator.";
    private static final String START_OF_LOW_BEAM =
            "No requirement has changed it from its start value. See LB-2: When the light switch becomes off, the controller shall turn off the low beam.";
    private static final String START_OF_BRAKE_LIGHT =
            "No requirement has changed it from its start value. See BL-1: While the brake pedal is pressed, the controller shall turn on the brake light within 60 ms.";
    private static final String START_OF_REMINDER_CHIME =
            "No requirement has changed it from its start value. See LB-4: When the ignition becomes off and then the driver door opens within 30 seconds, unless the light switch becomes off in between, and the light switch is on, the controller shall turn on the reminder chime for 2 seconds.";
    private static final String TS_2 =
            "TS-2: When the stalk changes to right, and the ignition is on, the controller shall set the direction to right and start the tip timer.";
    private static final String TS_1 =
            "TS-1: When the stalk changes to left, and the ignition is on, the controller shall set the direction to left and start the tip timer.";
    private static final String FL_5 =
            "FL-5: While the flasher is on, and the direction is left or the hazard switch is on, the controller shall turn on the left indicator.";
    private static final String FL_6 =
            "FL-6: While the flasher is on, and the direction is right or the hazard switch is on, the controller shall turn on the right indicator.";
    private static final String FL_3 =
            "FL-3: While the blinking is true, the controller shall toggle the flasher every 500 ms.";
    private static final String FL_1 =
            "FL-1: While the direction is not none or the hazard switch is on, the blinking shall be set to true.";
    private static final String BL_1 =
            "BL-1: While the brake pedal is pressed, the controller shall turn on the brake light within 60 ms.";
    private static final String LB_1 =
            "LB-1: When (the light switch is on and the ignition is on) occurs, the controller shall turn on the low beam within 200 ms.";
    private static final String LB_3 =
            "LB-3: When the ignition becomes off, and the light switch is on, the controller shall turn off the low beam after 30 seconds.";
    private static final String LB_2 =
            "LB-2: When the light switch becomes off, the controller shall turn off the low beam.";
    private static final String LB_4 =
            "LB-4: When the ignition becomes off and then the driver door opens within 30 seconds, unless the light switch becomes off in between, and the light switch is on, the controller shall turn on the reminder chime for 2 seconds.";

    private final Bench bench = new Bench(new Adapter());

    @Test
    @DisplayName("TC001: TS-1 sets the direction to left only when it should; TS-2 sets the direction to right only when it should; also TS-3")
    void tc001Ts1SetsDirectionToLeftOnlyWhenItShould() {
        bench.at(0.00)
                .expectLeftIndicator(LeftIndicator.OFF, START_OF_LEFT_INDICATOR)
                .expectRightIndicator(RightIndicator.OFF, START_OF_RIGHT_INDICATOR)
                .expectLowBeam(LowBeam.OFF, START_OF_LOW_BEAM)
                .expectBrakeLight(BrakeLight.OFF, START_OF_BRAKE_LIGHT)
                .expectReminderChime(ReminderChime.OFF, START_OF_REMINDER_CHIME)
                .check();
        bench.at(0.02).check();

        // TS-2 does not act when "the ignition is on" is false.
        bench.at(0.04).setStalk(Stalk.RIGHT).expectRightIndicator(RightIndicator.OFF, TS_2).check();

        // TS-1 does not act when "the stalk becomes left" is false, since it is not so.
        // TS-2 does not act when "the stalk becomes right" is false, since it was so already.
        bench.at(0.06)
                .setIgnition(Ignition.ON)
                .expectLeftIndicator(LeftIndicator.OFF, TS_1)
                .expectRightIndicator(RightIndicator.OFF, TS_2)
                .check();

        // TS-2 does not act when "the stalk becomes right" is false, since it is not so.
        // TS-1 fires, and an output shows it.
        // TS-4 does not act when "the ignition becomes off" is false, since it is not so.
        // FL-1 acts when "the direction is not none" is true.
        // FL-1 fires, and an output shows it.
        // FL-2 fires, and an output shows it.
        // FL-4 does not act when "the blinking becomes false" is false, since it is not so.
        // FL-5 acts when "the flasher is on" is true.
        // FL-5 acts when "the direction is left" is true.
        // FL-5 fires, and an output shows it.
        // FL-6 does not act when "the direction is right" is false.
        bench.at(0.08)
                .setStalk(Stalk.LEFT)
                .expectLeftIndicator(LeftIndicator.ON, FL_5)
                .expectRightIndicator(RightIndicator.OFF, FL_6)
                .check();

        // FL-5 (otherwise) fires, and an output shows it.
        // TS-2 fires, and an output shows it.
        // FL-5 does not act when "the direction is left" is false.
        // FL-6 acts when "the flasher is on" is true.
        // FL-6 acts when "the direction is right" is true.
        // FL-6 fires, and an output shows it.
        bench.at(0.10)
                .setStalk(Stalk.RIGHT)
                .expectLeftIndicator(LeftIndicator.OFF, FL_5)
                .expectRightIndicator(RightIndicator.ON, FL_6)
                .check();
        bench.at(0.12).setStalk(Stalk.CENTRE).check();
        bench.at(0.50).check();

        // FL-3 does not write the flasher before 500 ms have passed.
        bench.at(0.56).expectRightIndicator(RightIndicator.ON, FL_3).check();

        // FL-6 (otherwise) fires, and an output shows it.
        // FL-2 does not act when "the blinking becomes true" is false, since it was so already.
        // FL-3 has written the flasher after 500 ms.
        // FL-3 fires, and an output shows it.
        // FL-6 does not act when "the flasher is on" is false.
        bench.at(0.58).expectRightIndicator(RightIndicator.OFF, FL_6).check();
        bench.at(1.06).expectRightIndicator(RightIndicator.OFF, FL_6).check();

        // FL-3 has written the flasher again after another 500 ms.
        bench.at(1.08).expectRightIndicator(RightIndicator.ON, FL_6).check();
        bench.at(1.56).expectRightIndicator(RightIndicator.ON, FL_6).check();
        bench.at(1.58).expectRightIndicator(RightIndicator.OFF, FL_6).check();
        bench.at(2.06).expectRightIndicator(RightIndicator.OFF, FL_6).check();
        bench.at(2.08).expectRightIndicator(RightIndicator.ON, FL_6).check();
        bench.at(2.56).expectRightIndicator(RightIndicator.ON, FL_6).check();
        bench.at(2.58).expectRightIndicator(RightIndicator.OFF, FL_6).check();
        bench.at(3.06).expectRightIndicator(RightIndicator.OFF, FL_6).check();

        // TS-2 starts the tip timer.
        // TS-2 starts the tip timer anew.
        // TS-3 does not act when "the tip timer is not running" is false, one tick before it expires.
        bench.at(3.08).expectRightIndicator(RightIndicator.ON, FL_6).check();

        // TS-3 does not act when "the stalk is centre" is false.
        bench.at(3.10)
                .setStalk(Stalk.LEFT)
                .expectLeftIndicator(LeftIndicator.ON, FL_5)
                .expectRightIndicator(RightIndicator.OFF, FL_6)
                .check();

        // TS-1 starts the tip timer.
        // TS-1 starts the tip timer anew.
        bench.at(3.12).setStalk(Stalk.CENTRE).expectLeftIndicator(LeftIndicator.ON, TS_1).check();
        bench.at(3.56).expectLeftIndicator(LeftIndicator.ON, FL_5).check();

        // FL-5 does not act when "the flasher is on" is false.
        bench.at(3.58).expectLeftIndicator(LeftIndicator.OFF, FL_5).check();
        bench.at(4.06).expectLeftIndicator(LeftIndicator.OFF, FL_5).check();
        bench.at(4.08).expectLeftIndicator(LeftIndicator.ON, FL_5).check();
        bench.at(4.56).expectLeftIndicator(LeftIndicator.ON, FL_5).check();
        bench.at(4.58).expectLeftIndicator(LeftIndicator.OFF, FL_5).check();
        bench.at(5.06).expectLeftIndicator(LeftIndicator.OFF, FL_5).check();
        bench.at(5.08).expectLeftIndicator(LeftIndicator.ON, FL_5).check();
        bench.at(5.56).expectLeftIndicator(LeftIndicator.ON, FL_5).check();
        bench.at(5.58).expectLeftIndicator(LeftIndicator.OFF, FL_5).check();
        bench.at(6.06).expectLeftIndicator(LeftIndicator.OFF, FL_5).check();
        bench.at(6.08).expectLeftIndicator(LeftIndicator.ON, FL_5).check();

        // TS-3 acts when "the tip timer is not running" is true, as it expires.
        // TS-3 fires, and an output shows it.
        bench.at(6.10).expectLeftIndicator(LeftIndicator.OFF, FL_5).check();
    }

    @Test
    @DisplayName("TC002: FL-1 sets the blinking to true only when it should; FL-1 (otherwise) sets the blinking to false")
    void tc002Fl1SetsBlinkingToTrueOnlyWhenItShould() {
        bench.at(0.00)
                .expectLeftIndicator(LeftIndicator.OFF, START_OF_LEFT_INDICATOR)
                .expectRightIndicator(RightIndicator.OFF, START_OF_RIGHT_INDICATOR)
                .expectLowBeam(LowBeam.OFF, START_OF_LOW_BEAM)
                .expectBrakeLight(BrakeLight.OFF, START_OF_BRAKE_LIGHT)
                .expectReminderChime(ReminderChime.OFF, START_OF_REMINDER_CHIME)
                .check();

        // FL-1 acts when "the hazard switch is on" is true.
        // FL-5 acts when "the hazard switch is on" is true.
        // FL-6 acts when "the hazard switch is on" is true.
        bench.at(0.08)
                .setHazardSwitch(HazardSwitch.ON)
                .expectLeftIndicator(LeftIndicator.ON, FL_5)
                .expectRightIndicator(RightIndicator.ON, FL_6)
                .check();

        // FL-1 does not act when "the direction is not none" is false.
        bench.at(0.50).expectLeftIndicator(LeftIndicator.ON, FL_1).check();
        bench.at(0.52)
                .setHazardSwitch(HazardSwitch.OFF)
                .expectLeftIndicator(LeftIndicator.OFF, FL_5)
                .expectRightIndicator(RightIndicator.OFF, FL_6)
                .check();
        bench.at(0.54)
                .setHazardSwitch(HazardSwitch.ON)
                .expectLeftIndicator(LeftIndicator.ON, FL_5)
                .expectRightIndicator(RightIndicator.ON, FL_6)
                .check();

        // FL-1 (otherwise) fires, and an output shows it.
        bench.at(0.58).expectLeftIndicator(LeftIndicator.ON, FL_1).check();
    }

    @Test
    @DisplayName("TC003: BL-1 sets the brake light to on within 60 ms only when it should; BL-1 (otherwise) sets the brake light to off within 60 ms")
    void tc003Bl1SetsBrakeLightToOnWithin60MsOnlyWhenItShould() {
        bench.at(0.00)
                .expectLeftIndicator(LeftIndicator.OFF, START_OF_LEFT_INDICATOR)
                .expectRightIndicator(RightIndicator.OFF, START_OF_RIGHT_INDICATOR)
                .expectLowBeam(LowBeam.OFF, START_OF_LOW_BEAM)
                .expectBrakeLight(BrakeLight.OFF, START_OF_BRAKE_LIGHT)
                .expectReminderChime(ReminderChime.OFF, START_OF_REMINDER_CHIME)
                .check();
        bench.at(0.08).setBrakePedal(BrakePedal.PRESSED).permitBrakeLight(BL_1, BrakeLight.OFF, BrakeLight.ON).check();
        bench.at(0.12).permitBrakeLight(BL_1, BrakeLight.OFF, BrakeLight.ON).check();

        // BL-1 fires, and an output shows it.
        // BL-1 has written the brake light after 60 ms.
        bench.at(0.14).expectBrakeLight(BrakeLight.ON, BL_1).check();
        bench.at(0.16).setBrakePedal(BrakePedal.RELEASED).permitBrakeLight(BL_1, BrakeLight.OFF, BrakeLight.ON).check();
        bench.at(0.20).permitBrakeLight(BL_1, BrakeLight.OFF, BrakeLight.ON).check();

        // BL-1 (otherwise) fires, and an output shows it.
        // BL-1 does not act when "the brake pedal is pressed" is false.
        // BL-1 (otherwise) has written the brake light after 60 ms.
        bench.at(0.22).expectBrakeLight(BrakeLight.OFF, BL_1).check();
    }

    @Test
    @DisplayName("TC004: LB-1 sets the low beam to on within 200 ms only when it should; LB-3 sets the low beam to off after 30 s only when it should; also LB-2")
    void tc004Lb1SetsLowBeamToOnWithin200MsOnlyWhenItShould() {
        bench.at(0.00)
                .expectLeftIndicator(LeftIndicator.OFF, START_OF_LEFT_INDICATOR)
                .expectRightIndicator(RightIndicator.OFF, START_OF_RIGHT_INDICATOR)
                .expectLowBeam(LowBeam.OFF, START_OF_LOW_BEAM)
                .expectBrakeLight(BrakeLight.OFF, START_OF_BRAKE_LIGHT)
                .expectReminderChime(ReminderChime.OFF, START_OF_REMINDER_CHIME)
                .check();

        // LB-1 does not act when "(the light switch is on and the ignition is on) occurs" is false, since it is not so.
        bench.at(0.20).expectLowBeam(LowBeam.OFF, LB_1).check();
        bench.at(0.22).setIgnition(Ignition.ON).check();
        bench.at(0.24).setLightSwitch(LightSwitch.ON).permitLowBeam(LB_1, LowBeam.OFF, LowBeam.ON).check();
        bench.at(0.42).permitLowBeam(LB_1, LowBeam.OFF, LowBeam.ON).check();

        // LB-1 fires, and an output shows it.
        // LB-2 does not act when "the light switch becomes off" is false, since it is not so.
        // LB-1 has written the low beam after 200 ms.
        bench.at(0.44).expectLowBeam(LowBeam.ON, LB_1).check();
        bench.at(0.46).setIgnition(Ignition.OFF).check();
        bench.at(30.24).check();

        // LB-3 does not write the low beam before 30 s have passed.
        bench.at(30.44).expectLowBeam(LowBeam.ON, LB_3).check();

        // LB-3 does not act when "the ignition becomes off" is false, since it was so already.
        // LB-3 fires, and an output shows it.
        // LB-3 has written the low beam after 30 s.
        bench.at(30.46).expectLowBeam(LowBeam.OFF, LB_3).check();
        bench.at(30.48).setIgnition(Ignition.ON).permitLowBeam(LB_1, LowBeam.OFF, LowBeam.ON).check();
        bench.at(30.66).permitLowBeam(LB_1, LowBeam.OFF, LowBeam.ON).check();
        bench.at(30.68).expectLowBeam(LowBeam.ON, LB_1).check();

        // LB-3 does not act when "the ignition becomes off" is false, since it is not so.
        bench.at(60.48).expectLowBeam(LowBeam.ON, LB_3).check();

        // LB-2 fires, and an output shows it.
        bench.at(60.50).setLightSwitch(LightSwitch.OFF).expectLowBeam(LowBeam.OFF, LB_2).check();
    }

    @Test
    @DisplayName("TC005: LB-1 sets the low beam to on within 200 ms")
    void tc005Lb1SetsLowBeamToOnWithin200Ms() {
        bench.at(0.00)
                .expectLeftIndicator(LeftIndicator.OFF, START_OF_LEFT_INDICATOR)
                .expectRightIndicator(RightIndicator.OFF, START_OF_RIGHT_INDICATOR)
                .expectLowBeam(LowBeam.OFF, START_OF_LOW_BEAM)
                .expectBrakeLight(BrakeLight.OFF, START_OF_BRAKE_LIGHT)
                .expectReminderChime(ReminderChime.OFF, START_OF_REMINDER_CHIME)
                .check();
        bench.at(0.08).setIgnition(Ignition.ON).check();
        bench.at(0.10).setLightSwitch(LightSwitch.ON).permitLowBeam(LB_1, LowBeam.OFF, LowBeam.ON).check();
        bench.at(0.12).setLightSwitch(LightSwitch.OFF).expectLowBeam(LowBeam.OFF, LB_1).check();

        // LB-1 drops its waiting write of the low beam when another requirement that writes it starts.
        bench.at(0.30).expectLowBeam(LowBeam.OFF, LB_1).check();
    }

    @Test
    @DisplayName("TC006: LB-4 sets the reminder chime to on for 2 s only when it should")
    void tc006Lb4SetsReminderChimeToOnFor2SOnlyWhenItShould() {
        bench.at(0.00)
                .expectLeftIndicator(LeftIndicator.OFF, START_OF_LEFT_INDICATOR)
                .expectRightIndicator(RightIndicator.OFF, START_OF_RIGHT_INDICATOR)
                .expectLowBeam(LowBeam.OFF, START_OF_LOW_BEAM)
                .expectBrakeLight(BrakeLight.OFF, START_OF_BRAKE_LIGHT)
                .expectReminderChime(ReminderChime.OFF, START_OF_REMINDER_CHIME)
                .check();
        bench.at(0.08).setIgnition(Ignition.ON).check();
        bench.at(0.10).setIgnition(Ignition.OFF).check();

        // LB-4 does not act when "the ignition becomes off and then the driver door becomes open within 30 seconds, unless the light switch becomes off in between" is false, with the second event one tick too late.
        bench.at(30.12)
                .setLightSwitch(LightSwitch.ON)
                .setDriverDoor(DriverDoor.OPEN)
                .expectReminderChime(ReminderChime.OFF, LB_4)
                .check();
        bench.at(30.14).setLightSwitch(LightSwitch.OFF).setDriverDoor(DriverDoor.CLOSED).check();
        bench.at(30.16).setIgnition(Ignition.ON).check();
        bench.at(30.18).setIgnition(Ignition.OFF).check();

        // LB-4 does not act when "the light switch is on" is false.
        bench.at(30.20).setDriverDoor(DriverDoor.OPEN).expectReminderChime(ReminderChime.OFF, LB_4).check();
        bench.at(30.22).setDriverDoor(DriverDoor.CLOSED).check();

        // LB-4 does not act when "the ignition becomes off and then the driver door becomes open within 30 seconds, unless the light switch becomes off in between" is false, since the first event has counted already.
        bench.at(30.24)
                .setLightSwitch(LightSwitch.ON)
                .setDriverDoor(DriverDoor.OPEN)
                .expectReminderChime(ReminderChime.OFF, LB_4)
                .check();
        bench.at(30.26).setIgnition(Ignition.ON).permitLowBeam(LB_1, LowBeam.OFF, LowBeam.ON).check();
        bench.at(30.44).permitLowBeam(LB_1, LowBeam.OFF, LowBeam.ON).check();
        bench.at(30.46).expectLowBeam(LowBeam.ON, LB_1).check();

        // LB-4 does not act when "the ignition becomes off and then the driver door becomes open within 30 seconds, unless the light switch becomes off in between" is false, with the first event alone.
        bench.at(30.48).setIgnition(Ignition.OFF).expectReminderChime(ReminderChime.OFF, LB_4).check();
        bench.at(30.50).setLightSwitch(LightSwitch.OFF).expectLowBeam(LowBeam.OFF, LB_2).check();
        bench.at(30.52).setDriverDoor(DriverDoor.CLOSED).check();
        bench.at(30.54).setLightSwitch(LightSwitch.ON).check();

        // LB-4 does not act when "the ignition becomes off and then the driver door becomes open within 30 seconds, unless the light switch becomes off in between" is false, since it was cancelled in between.
        bench.at(30.56).setDriverDoor(DriverDoor.OPEN).expectReminderChime(ReminderChime.OFF, LB_4).check();
        bench.at(30.58).setIgnition(Ignition.ON).permitLowBeam(LB_1, LowBeam.OFF, LowBeam.ON).check();
        bench.at(30.76).permitLowBeam(LB_1, LowBeam.OFF, LowBeam.ON).check();
        bench.at(30.78).expectLowBeam(LowBeam.ON, LB_1).check();
        bench.at(30.80).setIgnition(Ignition.OFF).check();
        bench.at(30.82).setDriverDoor(DriverDoor.CLOSED).check();
        bench.at(60.78).check();

        // LB-4 acts when "the ignition becomes off and then the driver door becomes open within 30 seconds, unless the light switch becomes off in between" is true, with the second event just in time.
        // LB-4 fires, and an output shows it.
        bench.at(60.80)
                .setDriverDoor(DriverDoor.OPEN)
                .expectLowBeam(LowBeam.OFF, LB_3)
                .expectReminderChime(ReminderChime.ON, LB_4)
                .check();
    }

    @Test
    @DisplayName("TC007: LB-4 sets the reminder chime to on for 2 s only when it should")
    void tc007Lb4SetsReminderChimeToOnFor2SOnlyWhenItShould() {
        bench.at(0.00)
                .expectLeftIndicator(LeftIndicator.OFF, START_OF_LEFT_INDICATOR)
                .expectRightIndicator(RightIndicator.OFF, START_OF_RIGHT_INDICATOR)
                .expectLowBeam(LowBeam.OFF, START_OF_LOW_BEAM)
                .expectBrakeLight(BrakeLight.OFF, START_OF_BRAKE_LIGHT)
                .expectReminderChime(ReminderChime.OFF, START_OF_REMINDER_CHIME)
                .check();

        // LB-4 does not act when "the ignition becomes off and then the driver door becomes open within 30 seconds, unless the light switch becomes off in between" is false, with the second event alone.
        bench.at(0.08)
                .setLightSwitch(LightSwitch.ON)
                .setDriverDoor(DriverDoor.OPEN)
                .expectReminderChime(ReminderChime.OFF, LB_4)
                .check();
        bench.at(0.10).setIgnition(Ignition.ON).permitLowBeam(LB_1, LowBeam.OFF, LowBeam.ON).check();
        bench.at(0.28).permitLowBeam(LB_1, LowBeam.OFF, LowBeam.ON).check();
        bench.at(0.30).expectLowBeam(LowBeam.ON, LB_1).check();
        bench.at(0.32).setIgnition(Ignition.OFF).check();
        bench.at(0.34).setDriverDoor(DriverDoor.CLOSED).check();
        bench.at(0.36).setDriverDoor(DriverDoor.OPEN).expectReminderChime(ReminderChime.ON, LB_4).check();

        // LB-4 does not take the reminder chime back before 2 s have passed.
        bench.at(2.34).expectReminderChime(ReminderChime.ON, LB_4).check();

        // LB-4 has taken the reminder chime back after 2 s.
        bench.at(2.36).setIgnition(Ignition.ON).expectReminderChime(ReminderChime.OFF, LB_4).check();
        bench.at(2.58).setIgnition(Ignition.OFF).check();
        bench.at(2.60).setDriverDoor(DriverDoor.CLOSED).check();
        bench.at(2.62).setDriverDoor(DriverDoor.OPEN).expectReminderChime(ReminderChime.ON, LB_4).check();
        bench.at(2.64).setIgnition(Ignition.ON).check();
        bench.at(2.86).setIgnition(Ignition.OFF).check();
        bench.at(2.88).setDriverDoor(DriverDoor.CLOSED).check();
        bench.at(2.90).setDriverDoor(DriverDoor.OPEN).check();

        // LB-4 waits anew for the reminder chime when it starts again.
        bench.at(4.62).expectReminderChime(ReminderChime.ON, LB_4).check();
    }

    @Test
    @DisplayName("TC008: FL-2 sets the flasher to on only when it should")
    void tc008Fl2SetsFlasherToOnOnlyWhenItShould() {
        bench.at(0.00)
                .expectLeftIndicator(LeftIndicator.OFF, START_OF_LEFT_INDICATOR)
                .expectRightIndicator(RightIndicator.OFF, START_OF_RIGHT_INDICATOR)
                .expectLowBeam(LowBeam.OFF, START_OF_LOW_BEAM)
                .expectBrakeLight(BrakeLight.OFF, START_OF_BRAKE_LIGHT)
                .expectReminderChime(ReminderChime.OFF, START_OF_REMINDER_CHIME)
                .check();
        bench.at(0.02)
                .setHazardSwitch(HazardSwitch.ON)
                .expectLeftIndicator(LeftIndicator.ON, FL_5)
                .expectRightIndicator(RightIndicator.ON, FL_6)
                .check();

        // FL-2 does not act when "the blinking becomes true" is false, since it is not so.
        // FL-4 fires, and an output shows it.
        bench.at(0.04)
                .setIgnition(Ignition.ON)
                .setStalk(Stalk.LEFT)
                .setHazardSwitch(HazardSwitch.OFF)
                .expectLeftIndicator(LeftIndicator.OFF, FL_5)
                .expectRightIndicator(RightIndicator.OFF, FL_6)
                .check();
    }

    @Test
    @DisplayName("TC009: FL-3 does not toggle the flasher when a condition fails")
    void tc009Fl3DoesNotToggleFlasherWhenAConditionFails() {
        bench.at(0.00)
                .expectLeftIndicator(LeftIndicator.OFF, START_OF_LEFT_INDICATOR)
                .expectRightIndicator(RightIndicator.OFF, START_OF_RIGHT_INDICATOR)
                .expectLowBeam(LowBeam.OFF, START_OF_LOW_BEAM)
                .expectBrakeLight(BrakeLight.OFF, START_OF_BRAKE_LIGHT)
                .expectReminderChime(ReminderChime.OFF, START_OF_REMINDER_CHIME)
                .check();
        bench.at(0.02)
                .setIgnition(Ignition.ON)
                .setStalk(Stalk.LEFT)
                .expectLeftIndicator(LeftIndicator.ON, FL_5)
                .check();
        bench.at(0.04)
                .setIgnition(Ignition.OFF)
                .setStalk(Stalk.CENTRE)
                .setHazardSwitch(HazardSwitch.ON)
                .expectRightIndicator(RightIndicator.ON, FL_6)
                .check();
        bench.at(0.50).check();

        // FL-3 does not act when "the blinking is true" is false.
        bench.at(0.52)
                .setIgnition(Ignition.ON)
                .setStalk(Stalk.LEFT)
                .setHazardSwitch(HazardSwitch.OFF)
                .expectLeftIndicator(LeftIndicator.ON, FL_5)
                .expectRightIndicator(RightIndicator.OFF, FL_6)
                .check();
    }

    @Test
    @DisplayName("TC010: LB-3 sets the low beam to off after 30 s")
    void tc010Lb3SetsLowBeamToOffAfter30S() {
        bench.at(0.00)
                .expectLeftIndicator(LeftIndicator.OFF, START_OF_LEFT_INDICATOR)
                .expectRightIndicator(RightIndicator.OFF, START_OF_RIGHT_INDICATOR)
                .expectLowBeam(LowBeam.OFF, START_OF_LOW_BEAM)
                .expectBrakeLight(BrakeLight.OFF, START_OF_BRAKE_LIGHT)
                .expectReminderChime(ReminderChime.OFF, START_OF_REMINDER_CHIME)
                .check();
        bench.at(0.02).setLightSwitch(LightSwitch.ON).check();
        bench.at(0.04).setIgnition(Ignition.ON).permitLowBeam(LB_1, LowBeam.OFF, LowBeam.ON).check();
        bench.at(0.22).permitLowBeam(LB_1, LowBeam.OFF, LowBeam.ON).check();
        bench.at(0.24).expectLowBeam(LowBeam.ON, LB_1).check();
        bench.at(0.26).setIgnition(Ignition.OFF).check();
        bench.at(0.28).setIgnition(Ignition.ON).check();

        // LB-3 drops its waiting write of the low beam when another requirement that writes it starts.
        bench.at(30.26).expectLowBeam(LowBeam.ON, LB_3).check();
    }

    @Test
    @DisplayName("TC011: TS-1 sets the direction to left only when it should; TS-2 sets the direction to right; also TS-4 and TS-3")
    void tc011Ts1SetsDirectionToLeftOnlyWhenItShould() {
        bench.at(0.00)
                .expectLeftIndicator(LeftIndicator.OFF, START_OF_LEFT_INDICATOR)
                .expectRightIndicator(RightIndicator.OFF, START_OF_RIGHT_INDICATOR)
                .expectLowBeam(LowBeam.OFF, START_OF_LOW_BEAM)
                .expectBrakeLight(BrakeLight.OFF, START_OF_BRAKE_LIGHT)
                .expectReminderChime(ReminderChime.OFF, START_OF_REMINDER_CHIME)
                .check();

        // TS-1 does not act when "the ignition is on" is false.
        bench.at(0.08).setStalk(Stalk.LEFT).expectLeftIndicator(LeftIndicator.OFF, TS_1).check();
        bench.at(0.10).setIgnition(Ignition.ON).check();
        bench.at(0.12).setStalk(Stalk.CENTRE).check();
        bench.at(0.14).setStalk(Stalk.RIGHT).expectRightIndicator(RightIndicator.ON, FL_6).check();
        bench.at(0.16).setIgnition(Ignition.OFF).expectRightIndicator(RightIndicator.OFF, FL_6).check();
        bench.at(0.18).setIgnition(Ignition.ON).check();
        bench.at(0.20).setStalk(Stalk.LEFT).expectLeftIndicator(LeftIndicator.ON, FL_5).check();
        bench.at(0.68).expectLeftIndicator(LeftIndicator.ON, FL_5).check();
        bench.at(0.70).expectLeftIndicator(LeftIndicator.OFF, FL_5).check();
        bench.at(1.18).expectLeftIndicator(LeftIndicator.OFF, FL_5).check();
        bench.at(1.20).expectLeftIndicator(LeftIndicator.ON, FL_5).check();
        bench.at(1.68).expectLeftIndicator(LeftIndicator.ON, FL_5).check();
        bench.at(1.70).expectLeftIndicator(LeftIndicator.OFF, FL_5).check();
        bench.at(2.18).expectLeftIndicator(LeftIndicator.OFF, FL_5).check();
        bench.at(2.20).expectLeftIndicator(LeftIndicator.ON, FL_5).check();
        bench.at(2.68).expectLeftIndicator(LeftIndicator.ON, FL_5).check();
        bench.at(2.70).expectLeftIndicator(LeftIndicator.OFF, FL_5).check();
        bench.at(3.18).expectLeftIndicator(LeftIndicator.OFF, FL_5).check();
        bench.at(3.20).expectLeftIndicator(LeftIndicator.ON, FL_5).check();
    }

    @Test
    @DisplayName("TC012: BL-1 sets the brake light to on within 60 ms")
    void tc012Bl1SetsBrakeLightToOnWithin60Ms() {
        bench.at(0.00)
                .expectLeftIndicator(LeftIndicator.OFF, START_OF_LEFT_INDICATOR)
                .expectRightIndicator(RightIndicator.OFF, START_OF_RIGHT_INDICATOR)
                .expectLowBeam(LowBeam.OFF, START_OF_LOW_BEAM)
                .expectBrakeLight(BrakeLight.OFF, START_OF_BRAKE_LIGHT)
                .expectReminderChime(ReminderChime.OFF, START_OF_REMINDER_CHIME)
                .check();
        bench.at(0.10).setBrakePedal(BrakePedal.PRESSED).permitBrakeLight(BL_1, BrakeLight.OFF, BrakeLight.ON).check();
        bench.at(0.12).setBrakePedal(BrakePedal.RELEASED).check();
        bench.at(0.14).setBrakePedal(BrakePedal.PRESSED).check();
        bench.at(0.18).permitBrakeLight(BL_1, BrakeLight.OFF, BrakeLight.ON).check();
        bench.at(0.20).expectBrakeLight(BrakeLight.ON, BL_1).check();
    }

    @Test
    @DisplayName("TC013: LB-4 sets the reminder chime to on for 2 s")
    void tc013Lb4SetsReminderChimeToOnFor2S() {
        bench.at(0.00)
                .expectLeftIndicator(LeftIndicator.OFF, START_OF_LEFT_INDICATOR)
                .expectRightIndicator(RightIndicator.OFF, START_OF_RIGHT_INDICATOR)
                .expectLowBeam(LowBeam.OFF, START_OF_LOW_BEAM)
                .expectBrakeLight(BrakeLight.OFF, START_OF_BRAKE_LIGHT)
                .expectReminderChime(ReminderChime.OFF, START_OF_REMINDER_CHIME)
                .check();
        bench.at(0.02).setDriverDoor(DriverDoor.OPEN).check();
        bench.at(0.04).setIgnition(Ignition.ON).check();
        bench.at(0.06).setIgnition(Ignition.OFF).check();
        bench.at(0.08).setLightSwitch(LightSwitch.ON).check();
    }

    @Test
    @DisplayName("TC014: LB-4 sets the reminder chime to on for 2 s")
    void tc014Lb4SetsReminderChimeToOnFor2S() {
        bench.at(0.00)
                .expectLeftIndicator(LeftIndicator.OFF, START_OF_LEFT_INDICATOR)
                .expectRightIndicator(RightIndicator.OFF, START_OF_RIGHT_INDICATOR)
                .expectLowBeam(LowBeam.OFF, START_OF_LOW_BEAM)
                .expectBrakeLight(BrakeLight.OFF, START_OF_BRAKE_LIGHT)
                .expectReminderChime(ReminderChime.OFF, START_OF_REMINDER_CHIME)
                .check();
        bench.at(0.02).setIgnition(Ignition.ON).check();
        bench.at(0.04).setIgnition(Ignition.OFF).check();
        bench.at(0.08)
                .setLightSwitch(LightSwitch.ON)
                .setDriverDoor(DriverDoor.OPEN)
                .expectReminderChime(ReminderChime.ON, LB_4)
                .check();
    }

    @Test
    @DisplayName("TC015: LB-4 sets the reminder chime to on for 2 s")
    void tc015Lb4SetsReminderChimeToOnFor2S() {
        bench.at(0.00)
                .expectLeftIndicator(LeftIndicator.OFF, START_OF_LEFT_INDICATOR)
                .expectRightIndicator(RightIndicator.OFF, START_OF_RIGHT_INDICATOR)
                .expectLowBeam(LowBeam.OFF, START_OF_LOW_BEAM)
                .expectBrakeLight(BrakeLight.OFF, START_OF_BRAKE_LIGHT)
                .expectReminderChime(ReminderChime.OFF, START_OF_REMINDER_CHIME)
                .check();
        bench.at(0.02).setIgnition(Ignition.ON).check();
        bench.at(0.04)
                .setLightSwitch(LightSwitch.ON)
                .setDriverDoor(DriverDoor.OPEN)
                .permitLowBeam(LB_1, LowBeam.OFF, LowBeam.ON)
                .check();
    }

    @Test
    @DisplayName("TC016: TS-1 sets the direction to left only when it should; TS-2 does not set the direction to right when a condition fails")
    void tc016Ts1SetsDirectionToLeftOnlyWhenItShould() {
        bench.at(0.00)
                .expectLeftIndicator(LeftIndicator.OFF, START_OF_LEFT_INDICATOR)
                .expectRightIndicator(RightIndicator.OFF, START_OF_RIGHT_INDICATOR)
                .expectLowBeam(LowBeam.OFF, START_OF_LOW_BEAM)
                .expectBrakeLight(BrakeLight.OFF, START_OF_BRAKE_LIGHT)
                .expectReminderChime(ReminderChime.OFF, START_OF_REMINDER_CHIME)
                .check();
        bench.at(0.08)
                .setIgnition(Ignition.ON)
                .setStalk(Stalk.LEFT)
                .expectLeftIndicator(LeftIndicator.ON, FL_5)
                .check();

        // TS-4 fires, and an output shows it.
        bench.at(0.10).setIgnition(Ignition.OFF).expectLeftIndicator(LeftIndicator.OFF, FL_5).check();

        // TS-1 does not act when "the stalk becomes left" is false, since it was so already.
        bench.at(0.12).setIgnition(Ignition.ON).expectLeftIndicator(LeftIndicator.OFF, TS_1).check();
        bench.at(0.14).check();
        bench.at(0.16).setStalk(Stalk.RIGHT).expectRightIndicator(RightIndicator.ON, FL_6).check();
        bench.at(0.18).setIgnition(Ignition.OFF).expectRightIndicator(RightIndicator.OFF, FL_6).check();
        bench.at(0.20).setIgnition(Ignition.ON).check();
        bench.at(0.22).check();
    }
}
