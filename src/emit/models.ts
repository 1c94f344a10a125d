// The model in other tools' formats.
import { beyondCpnTools, printCpnTools } from '../cpn/export/cpn-tools';
import { MlNames } from '../cpn/export/ml';
import { withoutAuxiliaries, withoutPriorities } from '../cpn/export/plain';
import { printPnml } from '../cpn/export/pnml';
import { testWriter, WRITER, WRITER_NAMES } from '../cpn/export/test-writer';
import { translate, type Translation } from '../cpn/translation/translate';
import { counted } from '../diagnostics/english';
import { refuse } from '../diagnostics/diagnostic';
import type { Specification } from '../dfrs/compile';
import { LAST_TICK, type Dfrs } from '../dfrs/model';
import { printDfrs } from '../dfrs/print';
import { DEFAULT_STEPS } from '../testgen/random-tests';
import { cell } from './csv';

export const NET_FORMATS = ['cpn', 'pnml'] as const;
export type NetFormat = (typeof NET_FORMATS)[number];
export type ModelFormat = 'dfrs' | NetFormat;

/** A net takes some 100 kB for each rule, so beyond this `generate` leaves it to `export`. */
const MOST_RULES_UNASKED = 200;

type Printed = { readonly text: string } | { readonly reason: string };

function printNet({ net, store }: Translation, format: NetFormat): Printed {
  const endless = store.dfrs.signals.find((_, signal) => store.ceilings[signal] === LAST_TICK);
  if (endless)
    return { reason: `the ${endless.name} is compared with another timer, so no finite colour set holds it` };
  if (format === 'pnml') return { text: printPnml(withoutPriorities(withoutAuxiliaries(net))) };
  const reason = beyondCpnTools(net);
  if (reason) return { reason };
  const names = new MlNames(net, WRITER_NAMES);
  return { text: printCpnTools(net, names, WRITER, testWriter(store, names, cell)) };
}

/** Throws an `InputError` with the reason if the format cannot hold the model. */
export function exportModel(specification: Specification, format: ModelFormat): string {
  const printed =
    format === 'dfrs'
      ? { text: printDfrs(specification) }
      : printNet(translate(specification.dfrs, DEFAULT_STEPS), format);
  return 'text' in printed
    ? printed.text
    : refuse({ code: 'not-supported', message: `This model cannot be written as ${format}: ${printed.reason}.` });
}

/** The net in each format for `models/`, or why it is left out. */
export function netsFor(dfrs: Dfrs): [NetFormat, Printed][] {
  const translation = dfrs.rules.length <= MOST_RULES_UNASKED ? translate(dfrs, DEFAULT_STEPS) : undefined;
  const tooLarge = (format: NetFormat): Printed => ({
    reason: `the net of more than ${counted(MOST_RULES_UNASKED, 'rule')} is a very large file; "nat2test export --to ${format}" writes it`,
  });
  return NET_FORMATS.map((format) => [format, translation ? printNet(translation, format) : tooLarge(format)]);
}
