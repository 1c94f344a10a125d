// The build's last step: bundles the command's own modules, and compiles the bundles to bytecode.
const { writeFileSync } = require('node:fs');
const { setFlagsFromString } = require('node:v8');
const { buildSync } = require('esbuild');
const { ENTRIES, pathOf, scriptOf } = require('../dist/cli/bundle');

for (const entry of ENTRIES) {
  buildSync({
    entryPoints: [require.resolve(`../src/cli/${entry}.ts`)],
    outfile: pathOf(entry, 'js'),
    bundle: true,
    platform: 'node',
    packages: 'external',
    banner: { js: '(function (require, __filename) { "use strict";' },
    footer: { js: '})' },
  });
  // V8 would compile each function only at its first call. It takes bytecode only if that was saved under the usual flags.
  setFlagsFromString('--no-lazy');
  const script = scriptOf(entry);
  setFlagsFromString('--lazy');
  writeFileSync(pathOf(entry, 'bytecode'), script.createCachedData());
}
