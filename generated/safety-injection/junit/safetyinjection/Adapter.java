// Connect these methods to your system. nat2test never replaces this file.
package safetyinjection;

public class Adapter implements SystemUnderTest {
    @Override
    public void setCoolantPressure(int value) {
        throw new UnsupportedOperationException("Connect Adapter.java to your system.");
    }

    @Override
    public void setBlockKey(BlockKey value) {
        throw new UnsupportedOperationException("Connect Adapter.java to your system.");
    }

    @Override
    public void setRestoreKey(RestoreKey value) {
        throw new UnsupportedOperationException("Connect Adapter.java to your system.");
    }

    @Override
    public PressureBand getPressureBand() {
        throw new UnsupportedOperationException("Connect Adapter.java to your system.");
    }

    @Override
    public BlockLamp getBlockLamp() {
        throw new UnsupportedOperationException("Connect Adapter.java to your system.");
    }

    @Override
    public InjectionPump getInjectionPump() {
        throw new UnsupportedOperationException("Connect Adapter.java to your system.");
    }

    @Override
    public void step() {
        throw new UnsupportedOperationException("Connect Adapter.java to your system.");
    }
}
