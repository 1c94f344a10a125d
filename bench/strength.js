// What the suites of the examples catch of the mistakes that mutants.js makes in their text.
const fs = require('node:fs');
const path = require('node:path');
const { strengthOf } = require('./mutants');

console.log('| Document | Coverage | Rows | Mutants | Killed | Missed |\n| --- | --- | --- | --- | --- | --- |');
for (const name of ['safety-injection', 'turn-indicator', 'vending-machine', 'exterior-lights', 'infusion-pump']) {
  const text = fs.readFileSync(path.join(__dirname, '../requirements', `${name}.txt`), 'utf8');
  for (const coverage of ['conditions', 'mutants']) {
    const { rows, mutants, killed, missed } = strengthOf(text, { coverage });
    console.log(`| ${[name, `\`${coverage}\``, rows, mutants, killed, missed.length].join(' | ')} |`);
  }
}
