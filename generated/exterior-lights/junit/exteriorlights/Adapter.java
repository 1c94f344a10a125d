// Connect these methods to your system. nat2test never replaces this file.
package exteriorlights;

public class Adapter implements SystemUnderTest {
    @Override
    public void setIgnition(Ignition value) {
        throw new UnsupportedOperationException("Connect Adapter.java to your system.");
    }

    @Override
    public void setStalk(Stalk value) {
        throw new UnsupportedOperationException("Connect Adapter.java to your system.");
    }

    @Override
    public void setHazardSwitch(HazardSwitch value) {
        throw new UnsupportedOperationException("Connect Adapter.java to your system.");
    }

    @Override
    public void setLightSwitch(LightSwitch value) {
        throw new UnsupportedOperationException("Connect Adapter.java to your system.");
    }

    @Override
    public void setBrakePedal(BrakePedal value) {
        throw new UnsupportedOperationException("Connect Adapter.java to your system.");
    }

    @Override
    public void setDriverDoor(DriverDoor value) {
        throw new UnsupportedOperationException("Connect Adapter.java to your system.");
    }

    @Override
    public LeftIndicator getLeftIndicator() {
        throw new UnsupportedOperationException("Connect Adapter.java to your system.");
    }

    @Override
    public RightIndicator getRightIndicator() {
        throw new UnsupportedOperationException("Connect Adapter.java to your system.");
    }

    @Override
    public LowBeam getLowBeam() {
        throw new UnsupportedOperationException("Connect Adapter.java to your system.");
    }

    @Override
    public BrakeLight getBrakeLight() {
        throw new UnsupportedOperationException("Connect Adapter.java to your system.");
    }

    @Override
    public ReminderChime getReminderChime() {
        throw new UnsupportedOperationException("Connect Adapter.java to your system.");
    }

    @Override
    public void step() {
        throw new UnsupportedOperationException("Connect Adapter.java to your system.");
    }
}
