// Runs vectors against a controller, tick by tick. Usage: replay.js CONTROLLER.js VECTORS.json. The status is 1 at the first difference.
const path = require('node:path');

const [{ Controller }, tests] = process.argv.slice(2).map((file) => require(path.resolve(file)));
for (const [number, rows] of tests.entries()) {
  const controller = new Controller();
  rows.forEach(({ tick: first, inputs, outputs }, at) => {
    for (let tick = first; tick < (rows[at + 1]?.tick ?? first + 1); tick++) {
      controller.step(inputs);
      const wrong = Object.keys(outputs).find((name) => outputs[name] !== controller.outputs[name]);
      if (!wrong) continue;
      console.error(
        `Test ${number + 1}, tick ${tick}: ${wrong} is ${controller.outputs[wrong]}, not ${outputs[wrong]}.`,
      );
      process.exit(1);
    }
  });
}
