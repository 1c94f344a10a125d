// Connect these methods to your system. nat2test never replaces this file.
package simlock;

public class Adapter implements Steps {
    @Override
    public void f1_uc01_1m() {
        throw new UnsupportedOperationException("Implement F1#UC01#1M in Adapter.java.");
    }

    @Override
    public void f1_uc01_2m() {
        throw new UnsupportedOperationException("Implement F1#UC01#2M in Adapter.java.");
    }

    @Override
    public int f1_uc01_1a(int pin) {
        throw new UnsupportedOperationException("Implement F1#UC01#1A in Adapter.java.");
    }

    @Override
    public void f1_uc01_1b() {
        throw new UnsupportedOperationException("Implement F1#UC01#1B in Adapter.java.");
    }
}
