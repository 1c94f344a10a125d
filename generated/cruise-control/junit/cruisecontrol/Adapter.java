// Connect these methods to your system. nat2test never replaces this file.
package cruisecontrol;

public class Adapter implements SystemUnderTest {
    @Override
    public void setIgnition(Ignition value) {
        throw new UnsupportedOperationException("Connect Adapter.java to your system.");
    }

    @Override
    public void setMainSwitch(MainSwitch value) {
        throw new UnsupportedOperationException("Connect Adapter.java to your system.");
    }

    @Override
    public void setStalk(Stalk value) {
        throw new UnsupportedOperationException("Connect Adapter.java to your system.");
    }

    @Override
    public void setBrakePedal(BrakePedal value) {
        throw new UnsupportedOperationException("Connect Adapter.java to your system.");
    }

    @Override
    public void setAccelerator(Accelerator value) {
        throw new UnsupportedOperationException("Connect Adapter.java to your system.");
    }

    @Override
    public void setVehicleSpeed(int value) {
        throw new UnsupportedOperationException("Connect Adapter.java to your system.");
    }

    @Override
    public void setGap(double value) {
        throw new UnsupportedOperationException("Connect Adapter.java to your system.");
    }

    @Override
    public void setRadar(Radar value) {
        throw new UnsupportedOperationException("Connect Adapter.java to your system.");
    }

    @Override
    public void setWheelSlip(boolean value) {
        throw new UnsupportedOperationException("Connect Adapter.java to your system.");
    }

    @Override
    public CruiseMode getCruiseMode() {
        throw new UnsupportedOperationException("Connect Adapter.java to your system.");
    }

    @Override
    public int getTargetSpeed() {
        throw new UnsupportedOperationException("Connect Adapter.java to your system.");
    }

    @Override
    public DriveRequest getDriveRequest() {
        throw new UnsupportedOperationException("Connect Adapter.java to your system.");
    }

    @Override
    public StatusLamp getStatusLamp() {
        throw new UnsupportedOperationException("Connect Adapter.java to your system.");
    }

    @Override
    public DistanceWarning getDistanceWarning() {
        throw new UnsupportedOperationException("Connect Adapter.java to your system.");
    }

    @Override
    public Chime getChime() {
        throw new UnsupportedOperationException("Connect Adapter.java to your system.");
    }

    @Override
    public void step() {
        throw new UnsupportedOperationException("Connect Adapter.java to your system.");
    }
}
