// Real runs of the Java that is generated for use cases.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeWithJava, generated, junit } from './support/java';
import { ROOT } from './support/programs';
import { flow, table } from './support/use-cases';

const PHONE = `package simlock;
import java.util.Map;
public class Adapter implements Steps {
  int tries = 3;
  String sim = "Locked";
  void enter(int pin) { if (pin == 4711) sim = "Open"; else if (--tries == 0) sim = "Blocked"; }
  public void f1_uc01_1m() {}
  public void f1_uc01_2m() { enter(4711); }
  public int f1_uc01_1a(int pin) { enter(pin); return tries; }
  public void f1_uc01_1b() { enter(0); }
  public Map<String, Object> state() { return Map.of("sim", sim); }
}`;

describeWithJava('JUnit for use cases', () => {
  const simLock = () => generated('sim-lock.md', readFileSync(join(ROOT, 'requirements/sim-lock.md'), 'utf8'));

  test.each([
    ['', '', 0, / 3 tests successful/],
    ['tries = 3', 'tries = 4', 1, /Step 2, F1#UC01#1A: It says "Tries left: 2". ==> expected: <2> but was: <3>/],
    ['"Blocked"', '"Locked"', 1, /The final value of sim ==> expected: <Blocked> but was: <Locked>/],
  ])('a phone with "%s" changed to "%s" ends with %d', (right, wrong, status, message) => {
    const { stdout, status: own } = junit(simLock(), PHONE.replace(right, wrong));
    expect([stdout, own]).toEqual([expect.stringMatching(message), status]);
  });

  test('any names, types and lengths compile, and the starter says what is left to do', () => {
    const data = table('Variables', 'n | [0,300] | 0', 'set | Set of [1,2] | {}', 'größe | [0,9000000000] | 5');
    const steps = [
      String.raw`1.a | */ \\u000a "é" %Input class : Boolean, Input steps : Set of [1,2]% | <b>@x | $ $ %set := steps, Output steps, Output größe%`,
      '1-a | Do. | %n == 300% | $ %Output set%',
    ];
    const folder = generated(
      '2 class.md',
      `${data}## UC1: "*/\n${flow('', ...steps)}${flow('From: 1.a, 温 To: 1-a', '温 | Add. | %n < 300% | %n := n + 1%')}`,
    );
    expect(junit(folder).stdout).toContain('Implement F1#UC1#1.a in Adapter.java.');
  });
});
