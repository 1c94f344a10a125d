// Written by nat2test, which replaces this file on each run.
package exteriorlights;

/** The system, as the tests see it. Each test gets a new one, in its start state. */
public interface SystemUnderTest {
    enum Ignition { OFF, ON }

    enum Stalk { CENTRE, LEFT, RIGHT }

    enum HazardSwitch { OFF, ON }

    enum LightSwitch { OFF, ON }

    enum BrakePedal { RELEASED, PRESSED }

    enum DriverDoor { CLOSED, OPEN }

    enum LeftIndicator { OFF, ON }

    enum RightIndicator { OFF, ON }

    enum LowBeam { OFF, ON }

    enum BrakeLight { OFF, ON }

    enum ReminderChime { OFF, ON }

    /** The ignition. */
    void setIgnition(Ignition value);

    /** The stalk. */
    void setStalk(Stalk value);

    /** The hazard switch. */
    void setHazardSwitch(HazardSwitch value);

    /** The light switch. */
    void setLightSwitch(LightSwitch value);

    /** The brake pedal. */
    void setBrakePedal(BrakePedal value);

    /** The driver door. */
    void setDriverDoor(DriverDoor value);

    /** The left indicator. */
    LeftIndicator getLeftIndicator();

    /** The right indicator. */
    RightIndicator getRightIndicator();

    /** The low beam. */
    LowBeam getLowBeam();

    /** The brake light. */
    BrakeLight getBrakeLight();

    /** The reminder chime. */
    ReminderChime getReminderChime();

    /**
     * Runs one tick of 20 ms on the inputs as they are set, and returns once the outputs have settled.
     * The first call is the tick at time 0.
     */
    void step();
}
