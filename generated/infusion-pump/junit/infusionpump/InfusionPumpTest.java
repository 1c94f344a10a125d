// Written by nat2test, which replaces this file on each run.
package infusionpump;

import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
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

class InfusionPumpTest {
    private static final String D_1 =
            "D-1: When the start key becomes pressed, and the alarm is none, and the stop key is released, the pump shall start the motor.";
    private static final String START_OF_ALARM =
            "No requirement has changed it from its start value. See D-2: When the stop key becomes pressed, the pump shall stop the motor and set the alarm to none.";
    private static final String S_1 =
            "S-1: While the alarm is not none and the silence timer is not running, the pump shall turn on the buzzer.";
    private static final String START_OF_NURSE_CALL =
            "No requirement has changed it from its start value. See S-5: When the buzzer becomes off, the pump shall turn off the nurse call.";
    private static final String START_OF_BATTERY_LAMP =
            "No requirement has changed it from its start value. See S-7: When the mains becomes present, the pump shall turn off the battery lamp.";
    private static final String A_2 =
            "A-2: When the air sensor becomes blocked 3 times within 1 minute, and the motor is running, the pump shall set the alarm to air.";
    private static final String D_3 =
            "D-3: When the alarm leaves none, the pump shall stop the motor.";
    private static final String A_1 =
            "A-1: If the motor is running and the alarm is none and the average of the line pressure over the last 10 seconds is above 500 mmHg, then the pump shall set the alarm to occlusion.";
    private static final String START_OF_MOTOR =
            "No requirement has changed it from its start value. See D-1: When the start key becomes pressed, and the alarm is none, and the stop key is released, the pump shall start the motor.";
    private static final String START_OF_BUZZER =
            "No requirement has changed it from its start value. See S-1: While the alarm is not none and the silence timer is not running, the pump shall turn on the buzzer.";
    private static final String A_3 =
            "A-3: If the motor is running and the alarm is none and the integral of the flow since the motor starts is at least the dose, then the pump shall set the alarm to complete.";
    private static final String S_4 =
            "S-4: When the buzzer becomes on, the pump shall turn on the nurse call after 1 minute.";
    private static final String D_2 =
            "D-2: When the stop key becomes pressed, the pump shall stop the motor and set the alarm to none.";
    private static final String S_2 =
            "S-2: When the silence key becomes pressed, and the alarm is not none, and the stop key is released, the pump shall start the silence timer.";
    private static final String S_5 =
            "S-5: When the buzzer becomes off, the pump shall turn off the nurse call.";
    private static final String S_6 =
            "S-6: When the mains becomes absent, the pump shall turn on the battery lamp between 1 and 2 seconds.";
    private static final String S_7 =
            "S-7: When the mains becomes present, the pump shall turn off the battery lamp.";

    private final Bench bench = new Bench(new Adapter());

    @Test
    @DisplayName("TC001: D-1 sets the motor to running only when it should; A-2 sets the alarm to air only when it should")
    void tc001D1SetsMotorToRunningOnlyWhenItShould() {
        // S-1 does not act when "the alarm is not none" is false.
        // D-1 does not act when "the start key becomes pressed" is false, since it is not so.
        bench.at(0.0)
                .expectMotor(Motor.STOPPED, D_1)
                .expectAlarm(Alarm.NONE, START_OF_ALARM)
                .expectBuzzer(Buzzer.OFF, S_1)
                .expectNurseCall(NurseCall.OFF, START_OF_NURSE_CALL)
                .expectBatteryLamp(BatteryLamp.OFF, START_OF_BATTERY_LAMP)
                .check();

        // D-1 does not act when "the stop key is released" is false.
        bench.at(0.1).setStartKey(StartKey.PRESSED).setStopKey(StopKey.PRESSED).expectMotor(Motor.STOPPED, D_1).check();

        // D-1 does not act when "the start key becomes pressed" is false, since it was so already.
        bench.at(0.2).setStopKey(StopKey.RELEASED).expectMotor(Motor.STOPPED, D_1).check();
        bench.at(0.3).setLinePressure(800).check();
        bench.at(0.4).setAirSensor(AirSensor.BLOCKED).check();
        bench.at(0.5).setAirSensor(AirSensor.CLEAR).check();
        bench.at(0.6).setAirSensor(AirSensor.BLOCKED).check();
        bench.at(0.7).setAirSensor(AirSensor.CLEAR).check();

        // A-2 does not act when "the motor is running" is false.
        bench.at(0.8).setAirSensor(AirSensor.BLOCKED).expectAlarm(Alarm.NONE, A_2).check();
        bench.at(0.9).setStartKey(StartKey.RELEASED).check();
        bench.at(1.0).check();

        // D-1 fires, and an output shows it.
        // D-2 does not act when "the stop key becomes pressed" is false, since it is not so.
        // D-3 does not act when "the alarm becomes not none" is false, since it is not so.
        // A-1 fires, and an output shows it.
        // S-1 fires, and an output shows it.
        // D-3 fires, and an output shows it.
        bench.at(1.1)
                .setStartKey(StartKey.PRESSED)
                .expectMotor(Motor.STOPPED, D_3)
                .expectAlarm(Alarm.OCCLUSION, A_1)
                .expectBuzzer(Buzzer.ON, S_1)
                .check();
        bench.at(1.2).setStartKey(StartKey.RELEASED).check();

        // D-1 does not act when "the alarm is none" is false.
        bench.at(1.3).setStartKey(StartKey.PRESSED).expectMotor(Motor.STOPPED, D_1).check();
    }

    @Test
    @DisplayName("TC002: A-1 does not set the alarm to occlusion when a condition fails; A-3 does not set the alarm to complete when a condition fails")
    void tc002A1DoesNotSetAlarmToOcclusionWhenAConditionFails() {
        bench.at(0.0)
                .expectMotor(Motor.STOPPED, START_OF_MOTOR)
                .expectAlarm(Alarm.NONE, START_OF_ALARM)
                .expectBuzzer(Buzzer.OFF, START_OF_BUZZER)
                .expectNurseCall(NurseCall.OFF, START_OF_NURSE_CALL)
                .expectBatteryLamp(BatteryLamp.OFF, START_OF_BATTERY_LAMP)
                .check();
        bench.at(0.1).setStartKey(StartKey.PRESSED).expectMotor(Motor.RUNNING, D_1).check();
        bench.at(10.1).setLinePressure(800).check();
        bench.at(15.8).setLinePressure(200).check();

        // A-1 does not act when "the average of the line pressure over the last 10 seconds is above 500 mmHg" is false, with the average as close to the limit as it can be.
        bench.at(15.9).setLinePressure(100).expectAlarm(Alarm.NONE, A_1).check();
        bench.at(16.0).setFlow(1200).check();
        bench.at(30.9).setFlow(1199).check();

        // A-3 does not act when "the integral of the flow since (the motor becomes started) is at least the dose" is false, with the integral as close to the limit as it can be.
        bench.at(31.0).setFlow(0).expectAlarm(Alarm.NONE, A_3).check();
    }

    @Test
    @DisplayName("TC003: A-1 sets the alarm to occlusion")
    void tc003A1SetsAlarmToOcclusion() {
        bench.at(0.0)
                .expectMotor(Motor.STOPPED, START_OF_MOTOR)
                .expectAlarm(Alarm.NONE, START_OF_ALARM)
                .expectBuzzer(Buzzer.OFF, START_OF_BUZZER)
                .expectNurseCall(NurseCall.OFF, START_OF_NURSE_CALL)
                .expectBatteryLamp(BatteryLamp.OFF, START_OF_BATTERY_LAMP)
                .check();
        bench.at(0.1).setStartKey(StartKey.PRESSED).expectMotor(Motor.RUNNING, D_1).check();
        bench.at(10.1).setLinePressure(800).check();
        bench.at(15.8).setLinePressure(201).check();

        // A-1 acts when "the average of the line pressure over the last 10 seconds is above 500 mmHg" is true, with the average as close to the limit as it can be.
        bench.at(15.9)
                .setLinePressure(100)
                .expectMotor(Motor.STOPPED, D_3)
                .expectAlarm(Alarm.OCCLUSION, A_1)
                .expectBuzzer(Buzzer.ON, S_1)
                .check();
    }

    @Test
    @DisplayName("TC004: A-2 sets the alarm to air")
    void tc004A2SetsAlarmToAir() {
        bench.at(0.0)
                .expectMotor(Motor.STOPPED, START_OF_MOTOR)
                .expectAlarm(Alarm.NONE, START_OF_ALARM)
                .expectBuzzer(Buzzer.OFF, START_OF_BUZZER)
                .expectNurseCall(NurseCall.OFF, START_OF_NURSE_CALL)
                .expectBatteryLamp(BatteryLamp.OFF, START_OF_BATTERY_LAMP)
                .check();
        bench.at(0.1).setStartKey(StartKey.PRESSED).expectMotor(Motor.RUNNING, D_1).check();
        bench.at(0.2).setAirSensor(AirSensor.BLOCKED).check();
        bench.at(0.3).setAirSensor(AirSensor.CLEAR).check();
        bench.at(0.4).setAirSensor(AirSensor.BLOCKED).check();
        bench.at(0.5).setAirSensor(AirSensor.CLEAR).check();

        // S-4 does not act when "the buzzer becomes on" is false, since it is not so.
        bench.at(60.1).expectNurseCall(NurseCall.OFF, S_4).check();

        // A-2 acts when "the air sensor becomes blocked 3 times within 1 minute" is true, with the last one just in time.
        bench.at(60.2)
                .setAirSensor(AirSensor.BLOCKED)
                .expectMotor(Motor.STOPPED, D_3)
                .expectAlarm(Alarm.AIR, A_2)
                .expectBuzzer(Buzzer.ON, S_1)
                .check();
    }

    @Test
    @DisplayName("TC005: A-3 sets the alarm to complete")
    void tc005A3SetsAlarmToComplete() {
        bench.at(0.0)
                .expectMotor(Motor.STOPPED, START_OF_MOTOR)
                .expectAlarm(Alarm.NONE, START_OF_ALARM)
                .expectBuzzer(Buzzer.OFF, START_OF_BUZZER)
                .expectNurseCall(NurseCall.OFF, START_OF_NURSE_CALL)
                .expectBatteryLamp(BatteryLamp.OFF, START_OF_BATTERY_LAMP)
                .check();
        bench.at(0.1).setStartKey(StartKey.PRESSED).expectMotor(Motor.RUNNING, D_1).check();
        bench.at(0.3).setFlow(1200).check();
        bench.at(15.2).check();

        // A-3 acts when "the integral of the flow since (the motor becomes started) is at least the dose" is true, with the integral as close to the limit as it can be.
        // A-3 fires, and an output shows it.
        bench.at(15.3)
                .setFlow(0)
                .expectMotor(Motor.STOPPED, D_3)
                .expectAlarm(Alarm.COMPLETE, A_3)
                .expectBuzzer(Buzzer.ON, S_1)
                .check();
    }

    @Test
    @DisplayName("TC006: S-1 sets the buzzer to on only when it should")
    void tc006S1SetsBuzzerToOnOnlyWhenItShould() {
        bench.at(0.0)
                .expectMotor(Motor.STOPPED, START_OF_MOTOR)
                .expectAlarm(Alarm.NONE, START_OF_ALARM)
                .expectBuzzer(Buzzer.OFF, START_OF_BUZZER)
                .expectNurseCall(NurseCall.OFF, START_OF_NURSE_CALL)
                .expectBatteryLamp(BatteryLamp.OFF, START_OF_BATTERY_LAMP)
                .check();
        bench.at(0.1).setStartKey(StartKey.PRESSED).expectMotor(Motor.RUNNING, D_1).check();
        bench.at(0.2).setLinePressure(800).check();
        bench.at(0.4)
                .expectMotor(Motor.RUNNING, D_3)
                .expectAlarm(Alarm.NONE, A_1)
                .expectBuzzer(Buzzer.OFF, S_1)
                .check();

        // S-2 does not act when "the silence key becomes pressed" is false, since it is not so.
        bench.at(0.5)
                .expectMotor(Motor.STOPPED, D_3)
                .expectAlarm(Alarm.OCCLUSION, A_1)
                .expectBuzzer(Buzzer.ON, S_1)
                .check();

        // S-1 (otherwise) fires, and an output shows it.
        // S-3 does not act when "the stop key becomes pressed" is false, since it is not so.
        // S-2 fires, and an output shows it.
        bench.at(0.6).setSilenceKey(SilenceKey.PRESSED).expectBuzzer(Buzzer.OFF, S_1).check();

        // S-4 drops its waiting write of the nurse call when another requirement that writes it starts.
        bench.at(60.5).expectNurseCall(NurseCall.OFF, S_4).check();
        bench.at(60.6).check();

        // S-1 does not act when "the silence timer is not running" is false, one tick before it expires.
        bench.at(120.5).expectBuzzer(Buzzer.OFF, S_1).check();

        // S-1 acts when "the silence timer is not running" is true, as it expires.
        // S-2 does not act when "the silence key becomes pressed" is false, since it was so already.
        bench.at(120.6).expectBuzzer(Buzzer.ON, S_1).check();
    }

    @Test
    @DisplayName("TC007: S-2 starts the silence timer only when it should")
    void tc007S2StartsSilenceTimerOnlyWhenItShould() {
        bench.at(0.0)
                .expectMotor(Motor.STOPPED, START_OF_MOTOR)
                .expectAlarm(Alarm.NONE, START_OF_ALARM)
                .expectBuzzer(Buzzer.OFF, START_OF_BUZZER)
                .expectNurseCall(NurseCall.OFF, START_OF_NURSE_CALL)
                .expectBatteryLamp(BatteryLamp.OFF, START_OF_BATTERY_LAMP)
                .check();
        bench.at(0.1).setSilenceKey(SilenceKey.PRESSED).check();
        bench.at(0.2).setStartKey(StartKey.PRESSED).expectMotor(Motor.RUNNING, D_1).check();
        bench.at(0.3).setLinePressure(800).check();
        bench.at(0.7)
                .expectMotor(Motor.RUNNING, D_3)
                .expectAlarm(Alarm.NONE, A_1)
                .expectBuzzer(Buzzer.OFF, S_1)
                .check();

        // S-2 does not act when "the alarm is not none" is false.
        bench.at(0.8)
                .expectMotor(Motor.STOPPED, D_3)
                .expectAlarm(Alarm.OCCLUSION, A_1)
                .expectBuzzer(Buzzer.ON, S_1)
                .check();
        bench.at(0.9).setSilenceKey(SilenceKey.RELEASED).check();
        bench.at(1.0)
                .setStopKey(StopKey.PRESSED)
                .setSilenceKey(SilenceKey.PRESSED)
                .expectAlarm(Alarm.NONE, D_2)
                .expectBuzzer(Buzzer.OFF, S_1)
                .check();

        // A-1 does not act when "the motor is running" is false.
        bench.at(1.1).setStartKey(StartKey.RELEASED).expectAlarm(Alarm.NONE, A_1).check();
        bench.at(1.2).setStopKey(StopKey.RELEASED).check();

        // S-2 does not act when "the stop key is released" is false.
        bench.at(1.3)
                .setStartKey(StartKey.PRESSED)
                .expectMotor(Motor.STOPPED, D_3)
                .expectAlarm(Alarm.OCCLUSION, A_1)
                .expectBuzzer(Buzzer.ON, S_1)
                .check();
        bench.at(1.4).setSilenceKey(SilenceKey.RELEASED).check();
        bench.at(1.5).setSilenceKey(SilenceKey.PRESSED).expectBuzzer(Buzzer.OFF, S_1).check();
        bench.at(1.6).setSilenceKey(SilenceKey.RELEASED).check();
        bench.at(1.7).setSilenceKey(SilenceKey.PRESSED).check();

        // S-2 starts the silence timer anew.
        bench.at(121.5).expectBuzzer(Buzzer.OFF, S_2).check();
    }

    @Test
    @DisplayName("TC008: S-3 stops the silence timer")
    void tc008S3StopsSilenceTimer() {
        bench.at(0.0)
                .expectMotor(Motor.STOPPED, START_OF_MOTOR)
                .expectAlarm(Alarm.NONE, START_OF_ALARM)
                .expectBuzzer(Buzzer.OFF, START_OF_BUZZER)
                .expectNurseCall(NurseCall.OFF, START_OF_NURSE_CALL)
                .expectBatteryLamp(BatteryLamp.OFF, START_OF_BATTERY_LAMP)
                .check();
        bench.at(0.1).setStartKey(StartKey.PRESSED).expectMotor(Motor.RUNNING, D_1).check();
        bench.at(0.2).setLinePressure(800).check();
        bench.at(0.4)
                .expectMotor(Motor.RUNNING, D_3)
                .expectAlarm(Alarm.NONE, A_1)
                .expectBuzzer(Buzzer.OFF, S_1)
                .check();
        bench.at(0.5)
                .expectMotor(Motor.STOPPED, D_3)
                .expectAlarm(Alarm.OCCLUSION, A_1)
                .expectBuzzer(Buzzer.ON, S_1)
                .check();
        bench.at(0.6).setSilenceKey(SilenceKey.PRESSED).expectBuzzer(Buzzer.OFF, S_1).check();
        bench.at(0.7).setStopKey(StopKey.PRESSED).expectAlarm(Alarm.NONE, D_2).check();
        bench.at(0.8).setStartKey(StartKey.RELEASED).check();
        bench.at(0.9).setStopKey(StopKey.RELEASED).check();

        // S-3 fires, and an output shows it.
        bench.at(1.0)
                .setStartKey(StartKey.PRESSED)
                .expectMotor(Motor.STOPPED, D_3)
                .expectAlarm(Alarm.OCCLUSION, A_1)
                .expectBuzzer(Buzzer.ON, S_1)
                .check();
    }

    @Test
    @DisplayName("TC009: S-5 sets the nurse call to off only when it should")
    void tc009S5SetsNurseCallToOffOnlyWhenItShould() {
        bench.at(0.0)
                .expectMotor(Motor.STOPPED, START_OF_MOTOR)
                .expectAlarm(Alarm.NONE, START_OF_ALARM)
                .expectBuzzer(Buzzer.OFF, START_OF_BUZZER)
                .expectNurseCall(NurseCall.OFF, START_OF_NURSE_CALL)
                .expectBatteryLamp(BatteryLamp.OFF, START_OF_BATTERY_LAMP)
                .check();
        bench.at(0.1).setStartKey(StartKey.PRESSED).expectMotor(Motor.RUNNING, D_1).check();
        bench.at(0.2).setLinePressure(800).check();
        bench.at(0.4)
                .expectMotor(Motor.RUNNING, D_3)
                .expectAlarm(Alarm.NONE, A_1)
                .expectBuzzer(Buzzer.OFF, S_1)
                .check();
        bench.at(0.5)
                .expectMotor(Motor.STOPPED, D_3)
                .expectAlarm(Alarm.OCCLUSION, A_1)
                .expectBuzzer(Buzzer.ON, S_1)
                .check();

        // S-4 does not write the nurse call before 60 s have passed.
        bench.at(60.4).expectNurseCall(NurseCall.OFF, S_4).check();

        // S-5 does not act when "the buzzer becomes off" is false, since it is not so.
        // S-4 has written the nurse call after 60 s.
        bench.at(60.5).expectNurseCall(NurseCall.ON, S_4).check();

        // S-5 fires, and an output shows it.
        bench.at(60.6)
                .setStopKey(StopKey.PRESSED)
                .expectAlarm(Alarm.NONE, D_2)
                .expectBuzzer(Buzzer.OFF, S_1)
                .expectNurseCall(NurseCall.OFF, S_5)
                .check();
    }

    @Test
    @DisplayName("TC010: S-6 sets the battery lamp to on between 1 s and 2 s only when it should; S-7 sets the battery lamp to off only when it should")
    void tc010S6SetsBatteryLampToOnBetween1SAnd2SOnlyWhenItShould() {
        bench.at(0.0)
                .expectMotor(Motor.STOPPED, START_OF_MOTOR)
                .expectAlarm(Alarm.NONE, START_OF_ALARM)
                .expectBuzzer(Buzzer.OFF, START_OF_BUZZER)
                .expectNurseCall(NurseCall.OFF, START_OF_NURSE_CALL)
                .expectBatteryLamp(BatteryLamp.OFF, START_OF_BATTERY_LAMP)
                .check();

        // S-6 does not act when "the mains becomes absent" is false, since it is not so.
        bench.at(2.0).expectBatteryLamp(BatteryLamp.OFF, S_6).check();
        bench.at(2.1).setMains(Mains.ABSENT).check();

        // S-6 does not write the battery lamp before 1 s have passed.
        bench.at(3.0).expectBatteryLamp(BatteryLamp.OFF, S_6).check();
        bench.at(3.1).permitBatteryLamp(S_6, BatteryLamp.OFF, BatteryLamp.ON).check();
        bench.at(4.0).permitBatteryLamp(S_6, BatteryLamp.OFF, BatteryLamp.ON).check();

        // S-6 fires, and an output shows it.
        // S-6 has written the battery lamp after 2 s.
        // S-7 does not act when "the mains becomes present" is false, since it is not so.
        bench.at(4.1).expectBatteryLamp(BatteryLamp.ON, S_6).check();

        // S-7 fires, and an output shows it.
        bench.at(4.2).setMains(Mains.PRESENT).expectBatteryLamp(BatteryLamp.OFF, S_7).check();
    }

    @Test
    @DisplayName("TC011: A-3 sets the alarm to complete")
    void tc011A3SetsAlarmToComplete() {
        bench.at(0.0)
                .expectMotor(Motor.STOPPED, START_OF_MOTOR)
                .expectAlarm(Alarm.NONE, START_OF_ALARM)
                .expectBuzzer(Buzzer.OFF, START_OF_BUZZER)
                .expectNurseCall(NurseCall.OFF, START_OF_NURSE_CALL)
                .expectBatteryLamp(BatteryLamp.OFF, START_OF_BATTERY_LAMP)
                .check();
        bench.at(0.1).setFlow(1).check();
        bench.at(0.3).setStartKey(StartKey.PRESSED).expectMotor(Motor.RUNNING, D_1).check();

        // A-3 takes the integral of the flow since (the motor becomes started) from the latest such event.
        bench.at(18000.1).expectAlarm(Alarm.NONE, A_3).check();
    }

    @Test
    @DisplayName("TC012: A-2 sets the alarm to air")
    void tc012A2SetsAlarmToAir() {
        bench.at(0.0)
                .expectMotor(Motor.STOPPED, START_OF_MOTOR)
                .expectAlarm(Alarm.NONE, START_OF_ALARM)
                .expectBuzzer(Buzzer.OFF, START_OF_BUZZER)
                .expectNurseCall(NurseCall.OFF, START_OF_NURSE_CALL)
                .expectBatteryLamp(BatteryLamp.OFF, START_OF_BATTERY_LAMP)
                .check();
        bench.at(0.1).setAirSensor(AirSensor.BLOCKED).check();
        bench.at(0.2).setAirSensor(AirSensor.CLEAR).check();
        bench.at(0.3).setAirSensor(AirSensor.BLOCKED).check();
        bench.at(0.4).setAirSensor(AirSensor.CLEAR).check();
        bench.at(0.5).setAirSensor(AirSensor.BLOCKED).check();
        bench.at(0.6).setStartKey(StartKey.PRESSED).expectMotor(Motor.RUNNING, D_1).check();
        bench.at(0.7).setAirSensor(AirSensor.CLEAR).check();

        // A-2 counts anew after "the air sensor becomes blocked 3 times within 1 minute".
        bench.at(0.8).setAirSensor(AirSensor.BLOCKED).expectAlarm(Alarm.NONE, A_2).check();
    }

    @Test
    @DisplayName("TC013: A-2 sets the alarm to air only when it should")
    void tc013A2SetsAlarmToAirOnlyWhenItShould() {
        bench.at(0.0)
                .expectMotor(Motor.STOPPED, START_OF_MOTOR)
                .expectAlarm(Alarm.NONE, START_OF_ALARM)
                .expectBuzzer(Buzzer.OFF, START_OF_BUZZER)
                .expectNurseCall(NurseCall.OFF, START_OF_NURSE_CALL)
                .expectBatteryLamp(BatteryLamp.OFF, START_OF_BATTERY_LAMP)
                .check();
        bench.at(0.1).setStartKey(StartKey.PRESSED).expectMotor(Motor.RUNNING, D_1).check();
        bench.at(0.2).setAirSensor(AirSensor.BLOCKED).check();
        bench.at(0.3).setAirSensor(AirSensor.CLEAR).check();
        bench.at(0.4).setAirSensor(AirSensor.BLOCKED).check();
        bench.at(0.5).setAirSensor(AirSensor.CLEAR).check();

        // A-2 does not act when "the air sensor becomes blocked 3 times within 1 minute" is false, with the last one a tick too late.
        bench.at(60.3).setAirSensor(AirSensor.BLOCKED).expectAlarm(Alarm.NONE, A_2).check();
        bench.at(60.4)
                .setStopKey(StopKey.PRESSED)
                .setAirSensor(AirSensor.CLEAR)
                .expectMotor(Motor.STOPPED, D_2)
                .check();
        bench.at(60.5).setStartKey(StartKey.RELEASED).check();
        bench.at(60.6).setStopKey(StopKey.RELEASED).check();
        bench.at(60.7).setStartKey(StartKey.PRESSED).expectMotor(Motor.RUNNING, D_1).check();
        bench.at(60.8).setAirSensor(AirSensor.BLOCKED).check();
        bench.at(60.9).setAirSensor(AirSensor.CLEAR).check();
        bench.at(120.4).setAirSensor(AirSensor.BLOCKED).check();
        bench.at(120.5).setAirSensor(AirSensor.CLEAR).check();

        // A-2 acts when "the air sensor becomes blocked 3 times within 1 minute" is true, after an earlier one has expired.
        bench.at(120.6)
                .setAirSensor(AirSensor.BLOCKED)
                .expectMotor(Motor.STOPPED, D_3)
                .expectAlarm(Alarm.AIR, A_2)
                .expectBuzzer(Buzzer.ON, S_1)
                .check();
    }

    @Test
    @DisplayName("TC014: S-4 sets the nurse call to on after 60 s")
    void tc014S4SetsNurseCallToOnAfter60S() {
        bench.at(0.0)
                .expectMotor(Motor.STOPPED, START_OF_MOTOR)
                .expectAlarm(Alarm.NONE, START_OF_ALARM)
                .expectBuzzer(Buzzer.OFF, START_OF_BUZZER)
                .expectNurseCall(NurseCall.OFF, START_OF_NURSE_CALL)
                .expectBatteryLamp(BatteryLamp.OFF, START_OF_BATTERY_LAMP)
                .check();
        bench.at(0.1).setAirSensor(AirSensor.BLOCKED).check();
        bench.at(0.2)
                .setStopKey(StopKey.PRESSED)
                .setSilenceKey(SilenceKey.PRESSED)
                .setAirSensor(AirSensor.CLEAR)
                .check();
        bench.at(0.3).setAirSensor(AirSensor.BLOCKED).check();
        bench.at(0.4).check();
        bench.at(0.5).setStopKey(StopKey.RELEASED).check();
        bench.at(0.6).setStartKey(StartKey.PRESSED).expectMotor(Motor.RUNNING, D_1).check();
        bench.at(0.7).setLinePressure(501).setAirSensor(AirSensor.CLEAR).check();
        bench.at(0.8).setSilenceKey(SilenceKey.RELEASED).check();
        bench.at(0.9)
                .setStartKey(StartKey.RELEASED)
                .setSilenceKey(SilenceKey.PRESSED)
                .setAirSensor(AirSensor.BLOCKED)
                .expectMotor(Motor.STOPPED, D_3)
                .expectAlarm(Alarm.AIR, A_2)
                .expectBuzzer(Buzzer.OFF, S_1)
                .check();
        bench.at(1.0).setStopKey(StopKey.PRESSED).expectAlarm(Alarm.NONE, D_2).check();
        bench.at(1.1).setStopKey(StopKey.RELEASED).check();
        bench.at(1.2).setStartKey(StartKey.PRESSED).expectMotor(Motor.RUNNING, D_1).check();
        bench.at(1.3).setAirSensor(AirSensor.CLEAR).check();
        bench.at(1.4).setAirSensor(AirSensor.BLOCKED).check();
        bench.at(1.5).setAirSensor(AirSensor.CLEAR).check();
        bench.at(1.6).setAirSensor(AirSensor.BLOCKED).check();
        bench.at(1.7).setAirSensor(AirSensor.CLEAR).check();
        bench.at(10.6)
                .expectMotor(Motor.RUNNING, D_3)
                .expectAlarm(Alarm.NONE, A_1)
                .expectBuzzer(Buzzer.OFF, S_1)
                .check();
        bench.at(10.7)
                .expectMotor(Motor.STOPPED, D_3)
                .expectAlarm(Alarm.OCCLUSION, A_1)
                .expectBuzzer(Buzzer.ON, S_1)
                .check();

        // S-4 waits anew for the nurse call when it starts again.
        bench.at(60.9).expectNurseCall(NurseCall.OFF, S_4).check();
    }

    @Test
    @DisplayName("TC015: D-1 sets the motor to running; A-1 sets the alarm to occlusion")
    void tc015D1SetsMotorToRunning() {
        bench.at(0.0)
                .expectMotor(Motor.STOPPED, START_OF_MOTOR)
                .expectAlarm(Alarm.NONE, START_OF_ALARM)
                .expectBuzzer(Buzzer.OFF, START_OF_BUZZER)
                .expectNurseCall(NurseCall.OFF, START_OF_NURSE_CALL)
                .expectBatteryLamp(BatteryLamp.OFF, START_OF_BATTERY_LAMP)
                .check();
        bench.at(0.1).setStopKey(StopKey.PRESSED).check();
        bench.at(0.2).setStartKey(StartKey.PRESSED).check();
        bench.at(0.3).setStartKey(StartKey.RELEASED).check();
        bench.at(0.4).setStopKey(StopKey.RELEASED).check();
        bench.at(0.5).setStartKey(StartKey.PRESSED).expectMotor(Motor.RUNNING, D_1).check();
        bench.at(0.6).setLinePressure(800).check();
        bench.at(1.5).setStopKey(StopKey.PRESSED).expectMotor(Motor.STOPPED, D_2).check();
    }

    @Test
    @DisplayName("TC016: A-1 sets the alarm to occlusion")
    void tc016A1SetsAlarmToOcclusion() {
        bench.at(0.0)
                .expectMotor(Motor.STOPPED, START_OF_MOTOR)
                .expectAlarm(Alarm.NONE, START_OF_ALARM)
                .expectBuzzer(Buzzer.OFF, START_OF_BUZZER)
                .expectNurseCall(NurseCall.OFF, START_OF_NURSE_CALL)
                .expectBatteryLamp(BatteryLamp.OFF, START_OF_BATTERY_LAMP)
                .check();
        bench.at(0.1).setStartKey(StartKey.PRESSED).expectMotor(Motor.RUNNING, D_1).check();
        bench.at(0.2).setAirSensor(AirSensor.BLOCKED).check();
        bench.at(0.3).setAirSensor(AirSensor.CLEAR).check();
        bench.at(0.4).setAirSensor(AirSensor.BLOCKED).check();
        bench.at(0.5).setAirSensor(AirSensor.CLEAR).check();
        bench.at(0.6).setLinePressure(800).check();
        bench.at(1.4).check();
        bench.at(1.5)
                .setAirSensor(AirSensor.BLOCKED)
                .expectMotor(Motor.STOPPED, D_3)
                .expectAlarm(Alarm.AIR, A_2)
                .expectBuzzer(Buzzer.ON, S_1)
                .check();
    }

    @Test
    @DisplayName("TC017: A-2 sets the alarm to air")
    void tc017A2SetsAlarmToAir() {
        bench.at(0.0)
                .expectMotor(Motor.STOPPED, START_OF_MOTOR)
                .expectAlarm(Alarm.NONE, START_OF_ALARM)
                .expectBuzzer(Buzzer.OFF, START_OF_BUZZER)
                .expectNurseCall(NurseCall.OFF, START_OF_NURSE_CALL)
                .expectBatteryLamp(BatteryLamp.OFF, START_OF_BATTERY_LAMP)
                .check();
        bench.at(0.1).setStartKey(StartKey.PRESSED).expectMotor(Motor.RUNNING, D_1).check();
        bench.at(0.2).setAirSensor(AirSensor.BLOCKED).check();
        bench.at(0.3).setAirSensor(AirSensor.CLEAR).check();
        bench.at(0.4).setAirSensor(AirSensor.BLOCKED).check();
        bench.at(0.5).setAirSensor(AirSensor.CLEAR).check();
        bench.at(0.6)
                .setStopKey(StopKey.PRESSED)
                .setAirSensor(AirSensor.BLOCKED)
                .expectMotor(Motor.STOPPED, D_2)
                .check();
    }

    @Test
    @DisplayName("TC018: A-3 sets the alarm to complete")
    void tc018A3SetsAlarmToComplete() {
        bench.at(0.0)
                .expectMotor(Motor.STOPPED, START_OF_MOTOR)
                .expectAlarm(Alarm.NONE, START_OF_ALARM)
                .expectBuzzer(Buzzer.OFF, START_OF_BUZZER)
                .expectNurseCall(NurseCall.OFF, START_OF_NURSE_CALL)
                .expectBatteryLamp(BatteryLamp.OFF, START_OF_BATTERY_LAMP)
                .check();
        bench.at(0.1).setStartKey(StartKey.PRESSED).expectMotor(Motor.RUNNING, D_1).check();
        bench.at(0.2).setAirSensor(AirSensor.BLOCKED).check();
        bench.at(0.3).setAirSensor(AirSensor.CLEAR).check();

        // A-2 does not act when "the air sensor becomes blocked 3 times within 1 minute" is false, with one too few.
        bench.at(0.4).setAirSensor(AirSensor.BLOCKED).expectAlarm(Alarm.NONE, A_2).check();
        bench.at(0.5).setAirSensor(AirSensor.CLEAR).check();
        bench.at(0.6).setFlow(1200).check();
        bench.at(15.5).check();

        // A-2 fires, and an output shows it.
        bench.at(15.6)
                .setAirSensor(AirSensor.BLOCKED)
                .expectMotor(Motor.STOPPED, D_3)
                .expectAlarm(Alarm.AIR, A_2)
                .expectBuzzer(Buzzer.ON, S_1)
                .check();
    }

    @Test
    @DisplayName("TC019: A-3 sets the alarm to complete")
    void tc019A3SetsAlarmToComplete() {
        bench.at(0.0)
                .expectMotor(Motor.STOPPED, START_OF_MOTOR)
                .expectAlarm(Alarm.NONE, START_OF_ALARM)
                .expectBuzzer(Buzzer.OFF, START_OF_BUZZER)
                .expectNurseCall(NurseCall.OFF, START_OF_NURSE_CALL)
                .expectBatteryLamp(BatteryLamp.OFF, START_OF_BATTERY_LAMP)
                .check();
        bench.at(0.1).setStartKey(StartKey.PRESSED).expectMotor(Motor.RUNNING, D_1).check();
        bench.at(0.2).setFlow(1200).check();
        bench.at(15.2).setStopKey(StopKey.PRESSED).expectMotor(Motor.STOPPED, D_2).check();
    }

    @Test
    @DisplayName("TC020: S-6 sets the battery lamp to on between 1 s and 2 s")
    void tc020S6SetsBatteryLampToOnBetween1SAnd2S() {
        bench.at(0.0)
                .expectMotor(Motor.STOPPED, START_OF_MOTOR)
                .expectAlarm(Alarm.NONE, START_OF_ALARM)
                .expectBuzzer(Buzzer.OFF, START_OF_BUZZER)
                .expectNurseCall(NurseCall.OFF, START_OF_NURSE_CALL)
                .expectBatteryLamp(BatteryLamp.OFF, START_OF_BATTERY_LAMP)
                .check();
        bench.at(0.1).setMains(Mains.ABSENT).check();
        bench.at(0.2).setMains(Mains.PRESENT).check();

        // S-6 drops its waiting write of the battery lamp when another requirement that writes it starts.
        bench.at(2.1).expectBatteryLamp(BatteryLamp.OFF, S_6).check();
        bench.at(2.2).check();
    }

    @Test
    @DisplayName("TC021: A-3 sets the alarm to complete only when it should")
    void tc021A3SetsAlarmToCompleteOnlyWhenItShould() {
        bench.at(0.0)
                .expectMotor(Motor.STOPPED, START_OF_MOTOR)
                .expectAlarm(Alarm.NONE, START_OF_ALARM)
                .expectBuzzer(Buzzer.OFF, START_OF_BUZZER)
                .expectNurseCall(NurseCall.OFF, START_OF_NURSE_CALL)
                .expectBatteryLamp(BatteryLamp.OFF, START_OF_BATTERY_LAMP)
                .check();
        bench.at(0.1).setFlow(1200).check();

        // A-3 does not act when "the motor is running" is false.
        bench.at(15.1).setStartKey(StartKey.PRESSED).expectMotor(Motor.RUNNING, D_1).check();
    }

    @Test
    @DisplayName("TC022: A-3 sets the alarm to complete")
    void tc022A3SetsAlarmToComplete() {
        bench.at(0.0)
                .expectMotor(Motor.STOPPED, START_OF_MOTOR)
                .expectAlarm(Alarm.NONE, START_OF_ALARM)
                .expectBuzzer(Buzzer.OFF, START_OF_BUZZER)
                .expectNurseCall(NurseCall.OFF, START_OF_NURSE_CALL)
                .expectBatteryLamp(BatteryLamp.OFF, START_OF_BATTERY_LAMP)
                .check();
        bench.at(0.1).setStartKey(StartKey.PRESSED).expectMotor(Motor.RUNNING, D_1).check();
        bench.at(0.2).setFlow(1200).check();
        bench.at(9.4).setLinePressure(800).check();
        bench.at(15.1)
                .expectMotor(Motor.RUNNING, D_3)
                .expectAlarm(Alarm.NONE, A_1)
                .expectBuzzer(Buzzer.OFF, S_1)
                .check();
        bench.at(15.2)
                .expectMotor(Motor.STOPPED, D_3)
                .expectAlarm(Alarm.OCCLUSION, A_1)
                .expectBuzzer(Buzzer.ON, S_1)
                .check();
    }

    @Test
    @DisplayName("TC023: S-5 sets the nurse call to off only when it should")
    void tc023S5SetsNurseCallToOffOnlyWhenItShould() {
        bench.at(0.0)
                .expectMotor(Motor.STOPPED, START_OF_MOTOR)
                .expectAlarm(Alarm.NONE, START_OF_ALARM)
                .expectBuzzer(Buzzer.OFF, START_OF_BUZZER)
                .expectNurseCall(NurseCall.OFF, START_OF_NURSE_CALL)
                .expectBatteryLamp(BatteryLamp.OFF, START_OF_BATTERY_LAMP)
                .check();
        bench.at(0.1).setStartKey(StartKey.PRESSED).expectMotor(Motor.RUNNING, D_1).check();
        bench.at(0.2).setLinePressure(800).check();
        bench.at(0.4)
                .expectMotor(Motor.RUNNING, D_3)
                .expectAlarm(Alarm.NONE, A_1)
                .expectBuzzer(Buzzer.OFF, S_1)
                .check();
        bench.at(0.5)
                .expectMotor(Motor.STOPPED, D_3)
                .expectAlarm(Alarm.OCCLUSION, A_1)
                .expectBuzzer(Buzzer.ON, S_1)
                .check();
        bench.at(0.6).setSilenceKey(SilenceKey.PRESSED).expectBuzzer(Buzzer.OFF, S_1).check();

        // S-4 does not act when "the buzzer becomes on" is false, since it was so already.
        bench.at(60.6).expectNurseCall(NurseCall.OFF, S_4).check();
        bench.at(120.5).check();
        bench.at(120.6).setStopKey(StopKey.PRESSED).expectAlarm(Alarm.NONE, D_2).expectBuzzer(Buzzer.OFF, S_1).check();
        bench.at(180.5).expectNurseCall(NurseCall.OFF, S_4).check();

        // S-4 fires, and an output shows it.
        // S-5 does not act when "the buzzer becomes off" is false, since it was so already.
        bench.at(180.6).expectNurseCall(NurseCall.ON, S_4).check();
        bench.at(180.7).setStartKey(StartKey.RELEASED).check();
        bench.at(180.8).setStopKey(StopKey.RELEASED).check();
        bench.at(180.9)
                .setStartKey(StartKey.PRESSED)
                .expectMotor(Motor.STOPPED, D_3)
                .expectAlarm(Alarm.OCCLUSION, A_1)
                .expectBuzzer(Buzzer.ON, S_1)
                .check();
    }

    @Test
    @DisplayName("TC024: D-1 does not set the motor to running when a condition fails")
    void tc024D1DoesNotSetMotorToRunningWhenAConditionFails() {
        bench.at(0.0)
                .expectMotor(Motor.STOPPED, START_OF_MOTOR)
                .expectAlarm(Alarm.NONE, START_OF_ALARM)
                .expectBuzzer(Buzzer.OFF, START_OF_BUZZER)
                .expectNurseCall(NurseCall.OFF, START_OF_NURSE_CALL)
                .expectBatteryLamp(BatteryLamp.OFF, START_OF_BATTERY_LAMP)
                .check();
        bench.at(0.1).setStartKey(StartKey.PRESSED).expectMotor(Motor.RUNNING, D_1).check();

        // D-2 fires, and an output shows it.
        bench.at(0.2).setStopKey(StopKey.PRESSED).expectMotor(Motor.STOPPED, D_2).check();
        bench.at(0.3).setStopKey(StopKey.RELEASED).check();
        bench.at(0.4).check();
    }
}
