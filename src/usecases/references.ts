// Finds what `3M`, `UC02#3M` and `F1#UC02#3M` refer to.
import { refuse } from '../diagnostics/diagnostic';
import { listed } from '../diagnostics/english';
import { split, type Cell } from '../readers/cell';
import { Directory } from './directory';
import type { Feature, Step, UseCase } from './model';

function missing(noun: string, { text, place }: Cell, where = ''): never {
  return refuse({ code: 'unknown-step', message: `There is no ${noun} ${text}${where}.`, place });
}

export class References {
  readonly features = new Directory<Feature>('feature');
  private readonly useCases = new Map<Feature, Directory<UseCase>>();
  private readonly steps = new Map<UseCase, Directory<Step>>();

  useCasesOf(feature: Feature): Directory<UseCase> {
    return this.useCases.getOrInsertComputed(feature, () => new Directory('use case'));
  }

  stepsOf(useCase: UseCase): Directory<Step> {
    return this.steps.getOrInsertComputed(useCase, () => new Directory('step'));
  }

  useCase(cell: Cell, home: Feature): UseCase {
    return this.useCaseAt(this.parts(cell, 2), home);
  }

  /** A bare ID is a step of `home`; of a feature, the only one that has that ID. */
  step(cell: Cell, home: UseCase | Feature): Step {
    const parts = this.parts(cell, 3);
    const id = parts.pop()!;
    const feature = 'feature' in home ? home.feature : home;
    const useCase = parts.length > 0 ? this.useCaseAt(parts, feature) : 'feature' in home ? home : undefined;
    const own = useCase && this.stepsOf(useCase).find(id);
    if (own) return own;
    const others = parts.length > 0 ? [] : feature.useCases.flatMap((other) => this.stepsOf(other).all(id.text));
    if (!useCase && others.length === 1) return others[0];
    const names = listed(
      others.slice(0, 5).map((step) => `${step.flow.useCase.label}#${step.label}`),
      'or',
    );
    const { text, place } = id;
    if (!useCase && others.length > 1)
      refuse({ code: 'ambiguous', message: `Several use cases have a step ${text}.`, place, suggestion: names });
    const message = `There is no step ${text} in ${useCase?.label ?? `feature ${feature.id}`}.`;
    const advice = names ? `A step of another use case is written ${names}.` : undefined;
    return refuse({ code: 'unknown-step', message, place, advice });
  }

  private parts(cell: Cell, most: number): Cell[] {
    const parts = split(cell, /#/g);
    if (parts.length > 0 && parts.length <= most) return parts;
    return refuse({ code: 'syntax', message: `${cell.text} is no ID.`, place: cell.place });
  }

  private useCaseAt(parts: readonly Cell[], home: Feature): UseCase {
    const id = parts.at(-1)!;
    const feature = parts.length > 1 ? (this.features.find(parts[0]) ?? missing('feature', parts[0])) : home;
    const own = this.useCasesOf(feature).find(id);
    const others = own || parts.length > 1 ? [] : [...this.useCases.values()].flatMap((other) => other.all(id.text));
    return own ?? (others.length === 1 ? others[0] : missing('use case', id, ` in feature ${feature.id}`));
  }
}
