// `npm run build` compiles requirements.ne to requirements.js.
import type { CompiledRules } from 'nearley';

declare const rules: CompiledRules;
export = rules;
