// Checks the three cells of a step.
import { refuse, type Diagnostics } from '../diagnostics/diagnostic';
import { counted } from '../diagnostics/english';
import { allOf, apply, variable, YES, type Binding, type Expression } from '../expressions/expression';
import { partOf, type Cell } from '../readers/cell';
import type { StepText } from '../readers/use-cases/document';
import type { Data } from './data';
import { Directory } from './directory';
import type { Flow, Input, Step, Typed, Update, Variable } from './model';
import type { Term } from './notation';
import { listedRequirements, partsOf, sentenceOf, unescaped, type Parts } from './prose';
import { extensionOf, includes, type Type } from './types';
import { Typing } from './typing';

const HOMES: ReadonlyMap<string, string> = new Map([
  ['input', 'An Input belongs in the action.'],
  ['output', 'An Output belongs in the system response.'],
  ['assignment', 'An assignment belongs in the system response.'],
]);

function misplaced({ kind, cell, operands }: Term): never {
  const assigns = kind === '==' && operands[0].kind === 'name';
  const message = HOMES.get(kind) ?? 'This is no Input, Output or assignment, and a guard belongs in the system state.';
  const suggestion = assigns ? `${operands[0].cell.text} := ${operands[1].cell.text}` : undefined;
  return refuse({
    code: 'syntax',
    message,
    place: cell.place,
    suggestion,
    advice: kind === 'name' ? 'A % that is prose may be written \\%.' : undefined,
  });
}

/** The conditions of a cell, all of which must hold. */
export function conditionOf(notation: readonly Cell[], typing: Typing): Expression {
  const terms = typing.parse(notation);
  return allOf(terms.map((term) => (HOMES.has(term.kind) ? misplaced(term) : typing.as('boolean', term).value)));
}

class StepCheck {
  readonly inputs: Input[] = [];
  readonly bindings: Binding[] = [];
  readonly outputs: Typed[] = [];
  readonly updates = new Map<string, Update>();
  readonly typing: Typing;
  private readonly locals = new Directory<Input>('input');
  /** By variable: its latest assignment in the step. */
  private readonly assigned = new Map<string, { readonly name: string; readonly type: Type }>();

  constructor(
    private readonly data: Data,
    private readonly variables: ReadonlyMap<string, Variable>,
  ) {
    this.typing = new Typing((name) => this.meaning(name), data.phrases);
  }

  input(term: Term): void {
    if (term.kind !== 'input') misplaced(term);
    const [{ cell: name }, declared, ...rest] = term.operands;
    const [from, such] = ['from', 'such'].map((kind) => rest.find((own) => own.kind === kind)?.operands[0]);
    if (this.data.isDeclared(name.text) || this.variables.has(name.text)) {
      const advice = `Give the input another name, and assign it in the response: %${name.text} := x%`;
      refuse({
        code: 'repeated',
        message: `${name.text} is a variable or constant already.`,
        place: name.place,
        advice,
      });
    }
    this.data.claim(name);
    this.data.inputs.add(name.text);
    const type = this.data.inputType(declared);
    const input = {
      name: name.text,
      type,
      from: from ? this.among(from, type, name) : extensionOf(type),
      condition: YES,
    };
    this.locals.add(name, input);
    this.inputs.push(such ? { ...input, condition: this.typing.as('boolean', such).value } : input);
  }

  respond(term: Term, previous?: Term): void {
    if (term.kind === 'assignment') return this.assign(term);
    const listed = previous && previous.kind !== 'assignment' && term.kind !== '==' && term.kind !== 'input';
    if (term.kind !== 'output' && !listed) misplaced(term);
    this.outputs.push(this.typing.of(term.kind === 'output' ? term.operands[0] : term));
  }

  /** The elements of a set, or for an input that is a set, its subsets. */
  private among(from: Term, type: Type, name: Cell): Expression {
    const element = type.kind === 'set' ? type.of : type;
    const set = this.typing.fitting(from, { kind: 'set', of: element }, name.text);
    const fits = set.type.kind === 'set' && includes(element, set.type.of);
    const elements = fits ? set.value : apply('inter', set.value, extensionOf(element));
    return type.kind === 'set' ? apply('subsets', elements) : elements;
  }

  private assign({ operands: [{ cell: name }, term], cell }: Term): void {
    const meant = this.locals.find(name) ? undefined : this.data.meaning(name).value;
    if (meant?.kind !== 'variable')
      refuse({
        code: 'not-writable',
        message: `${name.text} is no variable, so it cannot be assigned.`,
        place: name.place,
      });
    const target = this.variables.get(meant.name);
    // A variable whose declaration is wrong has been reported.
    if (!target) return;
    const { value, type } = this.typing.fitting(term, target.type, target.label);
    const own = `${this.assigned.get(target.name)?.name ?? target.name}'`;
    const mayEscape = !includes(target.type, type);
    this.bindings.push({ name: own, value });
    this.assigned.set(target.name, { name: own, type: mayEscape ? type : target.type });
    this.updates.set(target.name, { variable: target, value: variable(own), mayEscape, place: cell.place });
  }

  private meaning(name: Cell): Omit<Typed, 'label'> {
    const input = this.locals.has(name.text) || !this.data.isDeclared(name.text) ? this.local(name) : undefined;
    const meant = input ? { value: variable(input.name), type: input.type } : this.data.meaning(name);
    const later = meant.value.kind === 'variable' ? this.assigned.get(meant.value.name) : undefined;
    return later ? { value: variable(later.name), type: later.type } : meant;
  }

  /** A value of exactly that name comes before an input that differs in case. */
  private local(name: Cell): Input | undefined {
    return this.locals.has(name.text) || !this.data.isValue(name.text) ? this.locals.find(name) : undefined;
  }
}

const NO_PARTS: Parts = { prose: '', notation: [], requirements: [] };

/** A step with errors is still a step, so that links to it add none. */
export function checkStep(
  text: StepText,
  flow: Flow,
  data: Data,
  variables: ReadonlyMap<string, Variable>,
  diagnostics: Diagnostics,
): Step {
  const check = new StepCheck(data, variables);
  const [action, state, response] = [text.action, text.state, text.response].map(
    (cell) => diagnostics.attempt(() => partsOf(cell, cell === text.state)) ?? NO_PARTS,
  );
  let guard: Expression | undefined;
  const checked = diagnostics.attempt(() => {
    for (const term of check.typing.parse(action.notation)) check.input(term);
    if (state.notation.length > 0) guard = diagnostics.attempt(() => conditionOf(state.notation, check.typing));
    check.typing.parse(response.notation).forEach((term, index, terms) => check.respond(term, terms[index - 1]));
    return action !== NO_PARTS;
  });
  const { inputs, bindings, outputs, updates } = check;
  const said = sentenceOf(
    response.prose,
    outputs.map((output) => output.label),
  );
  if (!said && checked) {
    const at = text.response.text.lastIndexOf('$');
    diagnostics.add({
      code: 'output',
      message: `This $ has no Output to fill it: the response has ${counted(outputs.length, 'output')}.`,
      place: partOf(text.response, at, at + 1).place,
      advice: 'Add one, as in %Output x%. A $ that is prose may be written \\$.',
    });
  }
  const names = inputs.map((input) => input.name);
  const listed = text.requirements ? listedRequirements(text.requirements) : [];
  return {
    id: `${flow.useCase.id}#${text.id.text}`,
    label: text.id.text,
    place: text.id.place,
    flow,
    // In an action, a $ beyond the inputs is prose.
    action: sentenceOf(action.prose, names) ?? sentenceOf(action.prose.replace(/(?<!\\)\$/g, '\\$&'), names)!,
    inputs,
    state: unescaped(state.prose),
    guard,
    response: said ?? [],
    bindings,
    outputs,
    updates: [...updates.values()],
    requirements: [...new Set([...[action, state, response].flatMap((parts) => parts.requirements), ...listed])],
    before: [],
    after: { calls: [], exits: [] },
  };
}
