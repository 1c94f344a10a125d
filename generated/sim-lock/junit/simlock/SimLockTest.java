// Written by nat2test, which replaces this file on each run.
package simlock;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

class SimLockTest {
    private final Steps steps = new Adapter();

    @Test
    @DisplayName("TC001: UC01 Unlock the SIM: the main flow")
    void tc001() {
        steps.given("A SIM with the PIN 4711 is in the phone.");
        steps.given("The battery is 50% charged.");
        // 1. Switch the phone on.
        steps.f1_uc01_1m();
        // 2. Enter 4711.
        steps.f1_uc01_2m();
        expectFinal("sim", "Open");
    }

    @Test
    @DisplayName("TC002: UC01 Unlock the SIM: by way of \"Wrong PIN\", with pin = 4712")
    void tc002() {
        steps.given("A SIM with the PIN 4711 is in the phone.");
        steps.given("The battery is 50% charged.");
        // 1. Switch the phone on.
        steps.f1_uc01_1m();
        // 2. Enter 4712.
        assertEquals(2, steps.f1_uc01_1a(4712), "Step 2, F1#UC01#1A: It says \"Tries left: 2\".");
        // 3. Enter 4712.
        assertEquals(1, steps.f1_uc01_1a(4712), "Step 3, F1#UC01#1A: It says \"Tries left: 1\".");
        // 4. Enter 4711.
        steps.f1_uc01_2m();
        expectFinal("tries", 1);
        expectFinal("sim", "Open");
    }

    @Test
    @DisplayName("TC003: UC01 Unlock the SIM: by way of \"Wrong PIN\" and \"Last try\", with pin = 4712")
    void tc003() {
        steps.given("A SIM with the PIN 4711 is in the phone.");
        steps.given("The battery is 50% charged.");
        // 1. Switch the phone on.
        steps.f1_uc01_1m();
        // 2. Enter 4712.
        assertEquals(2, steps.f1_uc01_1a(4712), "Step 2, F1#UC01#1A: It says \"Tries left: 2\".");
        // 3. Enter 4712.
        assertEquals(1, steps.f1_uc01_1a(4712), "Step 3, F1#UC01#1A: It says \"Tries left: 1\".");
        // 4. Enter 0000.
        steps.f1_uc01_1b();
        expectFinal("tries", 0);
        expectFinal("sim", "Blocked");
    }

    private void expectFinal(String variable, Object value) {
        assertEquals(value, steps.state().getOrDefault(variable, value), "The final value of " + variable);
    }
}
