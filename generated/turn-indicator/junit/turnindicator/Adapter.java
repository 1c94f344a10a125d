// Connect these methods to your system. nat2test never replaces this file.
package turnindicator;

public class Adapter implements SystemUnderTest {
    @Override
    public void setSupply(double value) {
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
    public LeftLamp getLeftLamp() {
        throw new UnsupportedOperationException("Connect Adapter.java to your system.");
    }

    @Override
    public RightLamp getRightLamp() {
        throw new UnsupportedOperationException("Connect Adapter.java to your system.");
    }

    @Override
    public void step() {
        throw new UnsupportedOperationException("Connect Adapter.java to your system.");
    }
}
