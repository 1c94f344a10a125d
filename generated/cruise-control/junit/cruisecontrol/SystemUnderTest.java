// Written by nat2test, which replaces this file on each run.
package cruisecontrol;

/** The system, as the tests see it. Each test gets a new one, in its start state. */
public interface SystemUnderTest {
    enum Ignition { OFF, ON }

    enum MainSwitch { OFF, ON }

    enum Stalk { NEUTRAL, SET, RESUME, UP, DOWN, CANCEL }

    enum BrakePedal { RELEASED, PRESSED }

    enum Accelerator { RELEASED, PRESSED }

    enum Radar { CLEAR, BLOCKED }

    enum CruiseMode { OFF, STANDBY, ACTIVE, OVERRIDDEN, FAILED }

    enum DriveRequest { NONE, ACCELERATE, HOLD, SLOW }

    enum StatusLamp { OFF, WHITE, GREEN, RED }

    enum DistanceWarning { OFF, ON }

    enum Chime { OFF, ON }

    /** The ignition. */
    void setIgnition(Ignition value);

    /** The main switch. */
    void setMainSwitch(MainSwitch value);

    /** The stalk. */
    void setStalk(Stalk value);

    /** The brake pedal. */
    void setBrakePedal(BrakePedal value);

    /** The accelerator. */
    void setAccelerator(Accelerator value);

    /** The vehicle speed, from 0 to 250 km/h. */
    void setVehicleSpeed(int value);

    /** The gap, from 0.0 to 5.0 s in steps of 0.1. */
    void setGap(double value);

    /** The radar. */
    void setRadar(Radar value);

    /** The wheel slip. */
    void setWheelSlip(boolean value);

    /** The cruise mode. */
    CruiseMode getCruiseMode();

    /** The target speed, from 0 to 180 km/h. */
    int getTargetSpeed();

    /** The drive request. */
    DriveRequest getDriveRequest();

    /** The status lamp. */
    StatusLamp getStatusLamp();

    /** The distance warning. */
    DistanceWarning getDistanceWarning();

    /** The chime. */
    Chime getChime();

    /**
     * Runs one tick of 50 ms on the inputs as they are set, and returns once the outputs have settled.
     * The first call is the tick at time 0.
     */
    void step();
}
