// Connect these methods to your system. nat2test never replaces this file.
package doorchime;

public class Adapter implements SystemUnderTest {
    @Override
    public void setDoor(Door value) {
        throw new UnsupportedOperationException("Connect Adapter.java to your system.");
    }

    @Override
    public void setSpeed(int value) {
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
