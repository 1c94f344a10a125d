// requirements/turn-indicator.txt, as a programmer would write it. `step` runs every 10 ms.

const STEP_MS = 10;
const LEAST_VOLTS = 9;
const LIT_MS = 400;
const DARK_MS = 350;

interface Inputs {
  supply: number;
  stalk: string;
  hazard_switch: string;
}

function requestOf({ supply, stalk, hazard_switch }: Inputs): string {
  if (supply < LEAST_VOLTS) return 'none';
  if (hazard_switch === 'on') return 'both';
  return stalk === 'centre' ? 'none' : stalk;
}

export class Controller {
  readonly outputs = { left_lamp: 'off', right_lamp: 'off' };
  private request = 'none';
  private lit = false;
  private phaseMs = 0;

  step(inputs: Inputs): void {
    const request = requestOf(inputs);
    this.phaseMs += STEP_MS;
    if (request !== this.request && request !== 'none') this.enter(true);
    else if (this.lit && this.phaseMs >= LIT_MS) this.enter(false);
    else if (!this.lit && this.phaseMs >= DARK_MS && request !== 'none') this.enter(true);
    this.request = request;
    this.outputs.left_lamp = this.lit && (request === 'left' || request === 'both') ? 'on' : 'off';
    this.outputs.right_lamp = this.lit && (request === 'right' || request === 'both') ? 'on' : 'off';
  }

  private enter(lit: boolean): void {
    this.lit = lit;
    this.phaseMs = 0;
  }
}
