// Written by nat2test, which replaces this file on each run.
package infusionpump;

/** The system, as the tests see it. Each test gets a new one, in its start state. */
public interface SystemUnderTest {
    enum StartKey { RELEASED, PRESSED }

    enum StopKey { RELEASED, PRESSED }

    enum SilenceKey { RELEASED, PRESSED }

    enum AirSensor { CLEAR, BLOCKED }

    enum Mains { PRESENT, ABSENT }

    enum Motor { STOPPED, RUNNING }

    enum Alarm { NONE, OCCLUSION, AIR, COMPLETE }

    enum Buzzer { OFF, ON }

    enum NurseCall { OFF, ON }

    enum BatteryLamp { OFF, ON }

    /** The start key. */
    void setStartKey(StartKey value);

    /** The stop key. */
    void setStopKey(StopKey value);

    /** The silence key. */
    void setSilenceKey(SilenceKey value);

    /** The line pressure, from 0 to 800 mmHg. */
    void setLinePressure(int value);

    /** The flow, from 0 to 1200 ml/h. */
    void setFlow(int value);

    /** The air sensor. */
    void setAirSensor(AirSensor value);

    /** The mains. */
    void setMains(Mains value);

    /** The motor. */
    Motor getMotor();

    /** The alarm. */
    Alarm getAlarm();

    /** The buzzer. */
    Buzzer getBuzzer();

    /** The nurse call. */
    NurseCall getNurseCall();

    /** The battery lamp. */
    BatteryLamp getBatteryLamp();

    /**
     * Runs one tick of 100 ms on the inputs as they are set, and returns once the outputs have settled.
     * The first call is the tick at time 0.
     */
    void step();
}
