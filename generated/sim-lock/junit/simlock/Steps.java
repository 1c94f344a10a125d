// Written by nat2test, which replaces this file on each run.
package simlock;

import java.util.Map;

/** Each method takes its step on the system, and throws if the response is wrong. Each test gets a new one, in the start state. */
public interface Steps {
    /**
     * F1#UC01#1M: Switch the phone on.<br>
     * State: The battery is 50% charged.<br>
     * Check: It asks for the PIN.
     */
    void f1_uc01_1m();

    /**
     * F1#UC01#2M: Enter 4711.<br>
     * Check: The home screen appears.
     */
    void f1_uc01_2m();

    /**
     * F1#UC01#1A: Enter pin.<br>
     * Check: It says "Tries left: tries".
     *
     * @return what the system shows for tries
     */
    int f1_uc01_1a(int pin);

    /**
     * F1#UC01#1B: Enter 0000.<br>
     * Check: It asks for the PUK.
     */
    void f1_uc01_1b();

    /** Brings about a set-up or initial condition that the document gives in prose. */
    default void given(String condition) {}

    /** The variables that can be read from the system, by name. At the end of a test, those that are here are checked. */
    default Map<String, Object> state() {
        return Map.of();
    }
}
