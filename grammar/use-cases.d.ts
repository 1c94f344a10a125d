// `npm run build` compiles use-cases.ne to use-cases.js.
import type { CompiledRules } from 'nearley';

declare const rules: CompiledRules;
export = rules;
