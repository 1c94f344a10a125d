// Connect these methods to your system. nat2test never replaces this file.
package infusionpump;

public class Adapter implements SystemUnderTest {
    @Override
    public void setStartKey(StartKey value) {
        throw new UnsupportedOperationException("Connect Adapter.java to your system.");
    }

    @Override
    public void setStopKey(StopKey value) {
        throw new UnsupportedOperationException("Connect Adapter.java to your system.");
    }

    @Override
    public void setSilenceKey(SilenceKey value) {
        throw new UnsupportedOperationException("Connect Adapter.java to your system.");
    }

    @Override
    public void setLinePressure(int value) {
        throw new UnsupportedOperationException("Connect Adapter.java to your system.");
    }

    @Override
    public void setFlow(int value) {
        throw new UnsupportedOperationException("Connect Adapter.java to your system.");
    }

    @Override
    public void setAirSensor(AirSensor value) {
        throw new UnsupportedOperationException("Connect Adapter.java to your system.");
    }

    @Override
    public void setMains(Mains value) {
        throw new UnsupportedOperationException("Connect Adapter.java to your system.");
    }

    @Override
    public Motor getMotor() {
        throw new UnsupportedOperationException("Connect Adapter.java to your system.");
    }

    @Override
    public Alarm getAlarm() {
        throw new UnsupportedOperationException("Connect Adapter.java to your system.");
    }

    @Override
    public Buzzer getBuzzer() {
        throw new UnsupportedOperationException("Connect Adapter.java to your system.");
    }

    @Override
    public NurseCall getNurseCall() {
        throw new UnsupportedOperationException("Connect Adapter.java to your system.");
    }

    @Override
    public BatteryLamp getBatteryLamp() {
        throw new UnsupportedOperationException("Connect Adapter.java to your system.");
    }

    @Override
    public void step() {
        throw new UnsupportedOperationException("Connect Adapter.java to your system.");
    }
}
