// requirements/safety-injection.txt, as a programmer would write it. `step` runs every 100 ms.

const STEP_MS = 100;
const TRIP_BAR = 118;
const PERMIT_BAR = 138;
const DEBOUNCE_MS = 500;

interface Inputs {
  coolant_pressure: number;
  block_key: string;
  restore_key: string;
}

function bandOf(pressure: number): string {
  if (pressure < TRIP_BAR) return 'low';
  return pressure < PERMIT_BAR ? 'reduced' : 'normal';
}

export class Controller {
  readonly outputs = { pressure_band: 'normal', block_lamp: 'off', injection_pump: 'off' };
  private wasBlocking = false;
  private wasRestoring = false;
  private lowMs = 0;

  step(inputs: Inputs): void {
    const out = this.outputs;
    const band = bandOf(inputs.coolant_pressure);
    const blocking = inputs.block_key === 'pressed';
    const restoring = inputs.restore_key === 'pressed';
    this.lowMs = out.pressure_band === 'low' ? this.lowMs + STEP_MS : 0;
    out.pressure_band = band;

    if (restoring || band === 'normal') out.block_lamp = 'off';
    else if (band === 'reduced' && blocking && !this.wasBlocking) out.block_lamp = 'on';

    if (band === 'low') {
      if (this.lowMs >= DEBOUNCE_MS && out.block_lamp === 'off') out.injection_pump = 'on';
    } else if (restoring && !this.wasRestoring) out.injection_pump = 'off';

    this.wasBlocking = blocking;
    this.wasRestoring = restoring;
  }
}
