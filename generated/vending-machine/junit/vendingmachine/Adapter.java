// Connect these methods to your system. nat2test never replaces this file.
package vendingmachine;

public class Adapter implements SystemUnderTest {
    @Override
    public void setCoinSlot(CoinSlot value) {
        throw new UnsupportedOperationException("Connect Adapter.java to your system.");
    }

    @Override
    public void setSelection(Selection value) {
        throw new UnsupportedOperationException("Connect Adapter.java to your system.");
    }

    @Override
    public void setRefundLever(RefundLever value) {
        throw new UnsupportedOperationException("Connect Adapter.java to your system.");
    }

    @Override
    public MachineState getMachineState() {
        throw new UnsupportedOperationException("Connect Adapter.java to your system.");
    }

    @Override
    public Spout getSpout() {
        throw new UnsupportedOperationException("Connect Adapter.java to your system.");
    }

    @Override
    public CoinReturn getCoinReturn() {
        throw new UnsupportedOperationException("Connect Adapter.java to your system.");
    }

    @Override
    public int getCredit() {
        throw new UnsupportedOperationException("Connect Adapter.java to your system.");
    }

    @Override
    public void step() {
        throw new UnsupportedOperationException("Connect Adapter.java to your system.");
    }
}
